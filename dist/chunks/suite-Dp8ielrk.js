import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { join } from "node:path";
import { s as Halt } from "./errors-DKuVq1WO.js";
import { Wt as withDetail } from "./store-NUwqG30O.js";
import { r as eveEndpoint, t as EveSession } from "./session-BQBCdT5o.js";
import { t as takeTurn } from "./turn-B73UybK2.js";
import { T as plain, d as oldVersionOf, u as noteHowToDeclare } from "./run-lq1eLfg5.js";
import { n as redeploy, t as aliasOf } from "./redeploy-D5oLPdD5.js";
import { t as caseOf } from "./evidence-CfbS9AxY.js";
// src/kinds/eve/session/upgrade.ts
var import_fs = __toESM(require_fs(), 1);
function sessionSteps(ctx, target, stack) {
	let session = new EveSession(eveEndpoint(target.url ?? "", target.headers, ctx.env));
	return async (name) => {
		let turn = await takeTurn(session, name, ctx.signal), log = turn.message && function(log) {
			let lines = log.split("\n").map((line) => line.trim()), errors = new Set(lines.filter((line) => /error/i.test(line) && !line.startsWith("at ")));
			return errors.size ? [...errors].slice(-10).join("\n") : log;
		}(stack.deployment?.serverLog?.() ?? "");
		return turn.message && log ? {
			...turn,
			message: withDetail(turn.message, `The server said:
${log}`)
		} : turn;
	};
}
function create(options) {
	let { before, after } = options, old;
	return {
		async prepare(ctx) {
			if (!before && !ctx.fixture.eve) throw new Halt("broken", `it has nothing to run. Give it "before" and "after" commands in ${ctx.fixture.file}`);
			return old = await oldVersionOf(ctx, options), old.name && ctx.note({ text: `${ctx.suite.name}: the old version is ${old.name}` }), old.version;
		},
		async strategy(stack, suite, testOptions) {
			aliasOf(stack);
			let run = async (ctx, target) => {
				let step = before && after ? function(ctx, commands) {
					let state = join(ctx.scratch, "state");
					return (0, import_fs.mkdirSync)(state), async (name) => caseOf(name, await ctx.exec({
						run: commands[name],
						label: name,
						env: { WORLDGATE_STATE: state }
					}));
				}(ctx, {
					before,
					after
				}) : sessionSteps(ctx, target, stack), made = await step("before");
				if (made.status === "failed") return { report: {
					cases: [made, {
						name: "after",
						status: "skipped"
					}],
					problems: []
				} };
				await redeploy(stack, {});
				let used = await step("after");
				return used.status === "failed" && noteHowToDeclare(ctx, old), { report: {
					cases: [made, used],
					problems: []
				} };
			};
			return plain(stack, suite, {
				...testOptions,
				run
			});
		}
	};
}
export { create };

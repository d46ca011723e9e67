import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { n as Halt } from "./model-errors.js";
import { o as withDetail } from "./model-words.js";
import { r as eveEndpoint, t as EveSession } from "./kinds-eve-session-session.js";
import { t as takeTurn } from "./kinds-eve-session-turn.js";
import { n as plain } from "./kinds-strategies-plain.js";
import { n as redeploy, t as aliasOf } from "./kinds-strategies-redeploy-redeploy.js";
import { t as caseOf } from "./kinds-suites-evidence.js";
import { r as oldVersionOf, t as noteHowToDeclare } from "./kinds-suites-old-version.js";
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
					return mkdirSync(state), async (name) => caseOf(name, await ctx.exec({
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

import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { join } from "node:path";
import { s as Halt } from "./errors-CORK4A4V.js";
import { zt as withDetail } from "./store-D9bV6Afg.js";
import { r as eveEndpoint, t as EveSession } from "./session-NcqHJZip.js";
import { t as takeTurn } from "./turn-9uDEOVj_.js";
import { t as caseOf } from "./evidence-CNO1oISR.js";
import { n as oldVersionOf, t as noteHowToDeclare } from "./old-version-CgW6prLN.js";
// src/kinds/eve/session/upgrade.ts
var import_fs = __toESM(require_fs(), 1);
function sessionSteps(ctx, target) {
	if (!target.url) throw new Halt("broken", "an upgrade needs a server");
	let session = new EveSession(eveEndpoint(target.url, target.headers, ctx.env));
	return async (name) => {
		let turn = await takeTurn(session, name, ctx.signal), log = turn.message && function(log) {
			let lines = log.split("\n").map((line) => line.trim()), errors = new Set(lines.filter((line) => /error/i.test(line) && !line.startsWith("at ")));
			return errors.size ? [...errors].slice(-10).join("\n") : log;
		}(target.serverLog());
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
		async first(ctx) {
			if (!before && !ctx.fixture.eve) throw new Halt("broken", `it has nothing to run. Give it "before" and "after" commands in ${ctx.fixture.file}`);
			return old = await oldVersionOf(ctx, options), old.name && ctx.note({ text: `${ctx.suite.name}: the old version is ${old.name}` }), old.version;
		},
		async run(ctx, target) {
			if (!target.redeploy) throw Error("An upgrade runs in a redeploy leg.");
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
			}) : sessionSteps(ctx, target), made = await step("before");
			if (made.status === "failed") return { report: {
				cases: [made, {
					name: "after",
					status: "skipped"
				}],
				problems: []
			} };
			await target.redeploy({});
			let used = await step("after");
			return used.status === "failed" && noteHowToDeclare(ctx, old), { report: {
				cases: [made, used],
				problems: []
			} };
		}
	};
}
export { create };

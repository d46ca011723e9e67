import { appendFileSync, copyFileSync, readFileSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { _ as warning, i as error, m as setOutput } from "./actions-core-lib-core.js";
import { r as decides } from "./model-plan.js";
import { a as errorOf } from "./gate-document-files.js";
import { n as block } from "./gate-summary-summary.js";
import { s as messageOf } from "./model-errors.js";
import { a as uploadFile } from "./entry-actions-transfer.js";
import { i as githubWorkspace, n as say, r as flag, t as printable } from "./entry-actions-log.js";
import { t as Red } from "./entry-actions-step.js";
function annotate(verdict, plan, { top, root }) {
	let dirs = new Map(plan.fixtures.map(({ name, dir }) => [name, dir])), fixtures = new Map(plan.legs.map(({ id, fixture }) => [id, fixture])), locate = (dir, file) => {
		let path = file === void 0 ? "" : posix.relative(top, posix.resolve(root, dir, file));
		return path === "" || path.startsWith("../") ? {} : { file: path };
	}, all = verdict.checks.flatMap((check) => [...check.legs.flatMap((leg) => {
		let dir = dirs.get(fixtures.get(leg.id) ?? "") ?? ".";
		return [...ofLeg(leg, plan)].map(({ file, ...rest }) => ({
			...rest,
			...locate(dir, file)
		}));
	}), ...check.claims.flatMap(({ required, title, file, problems }) => problems.map((message) => ({
		level: levelOf(required),
		title,
		message,
		...locate(".", file)
	})))]);
	return ["error", "warning"].flatMap((level) => all.filter((each) => each.level === level).slice(0, 9)).map((each) => ({
		...each,
		title: each.title.slice(0, 255),
		message: each.message.slice(0, 2e3)
	}));
}
function levelOf(blocks) {
	return blocks ? "error" : "warning";
}
function* ofLeg(leg, plan) {
	let red = leg.required && !leg.green, at = (each, level, what) => ({
		level,
		title: `${leg.id}: ${each.name} ${what}`,
		message: errorOf(each) || `${each.name} ${what}`,
		file: each.file,
		line: each.line
	}), explained = !1;
	for (let suite of leg.suites) {
		let blocks = red && decides(suite.policy, plan.flags.release);
		for (let each of suite.failures.slice(0, 9)) yield at(each, levelOf(blocks), "failed");
		for (let each of suite.flaky.slice(0, 9)) yield at(each, levelOf(blocks && leg.outcome === "flaky"), `is flaky (${each.tries} tries)`);
		explained ||= (blocks || !red) && (leg.outcome === "flaky" ? suite.flaky : suite.failures).length > 0;
	}
	leg.green || explained && ["failed", "flaky"].includes(leg.outcome) || (yield {
		level: levelOf(red),
		title: `${leg.id}: ${leg.outcome}`,
		message: leg.reason
	});
}
// src/entry/actions/html-report.ts
async function publishReport({ out, host }, { worlds, digest }) {
	let { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT = "1" } = host, copy = join(out, `report-${worlds.join("-").slice(0, 80)}-${digest.slice(0, 6)}-${GITHUB_RUN_ATTEMPT}.html`);
	try {
		return copyFileSync(join(out, "report.html"), copy), `[Open the report](${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${await uploadFile(copy)})

`;
	} catch (error) {
		return warning(printable(`The report was not uploaded: ${messageOf(error)}`)), "";
	} finally {
		rmSync(copy, { force: !0 });
	}
}
// src/entry/actions/report.ts
function summarise(markdown) {
	let file = process.env.GITHUB_STEP_SUMMARY;
	file && appendFileSync(file, markdown);
}
async function report(work) {
	setOutput("verdict", "failed");
	let { commenting, gated } = await (async () => ({
		commenting: flag("comment"),
		gated: await work()
	}))().catch((error) => {
		throw summarise(`❌ **worldgate failed**: there is no verdict.

${block(messageOf(error).slice(0, 2e4))}
`), error;
	}), { plan, verdict, workspace, advice } = gated;
	summarise(readFileSync(join(workspace.out, "summary.md"), "utf8")), summarise(`
${await publishReport(workspace, plan)}`), advice && (summarise(`
> [!TIP]
> ${advice}
`), say(advice));
	let annotations = annotate(verdict, plan, {
		top: githubWorkspace(),
		root: workspace.root
	});
	for (let { level, message, title, file, line } of annotations) (level === "error" ? error : warning)(printable(message), {
		title,
		file,
		startLine: file === void 0 ? void 0 : line
	});
	commenting && await (await import("./entry-actions-comment.js")).comment(gated);
	let lines = verdict.checks.map(({ name, passed, reason }) => `${name} ${passed ? "passed" : "failed"}: ${reason}`);
	if (!verdict.passed) throw new Red(lines.join("\n"));
	say(lines.join("\n")), setOutput("verdict", "passed");
}
export { report as t };

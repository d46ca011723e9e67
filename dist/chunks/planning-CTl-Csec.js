import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { join, relative } from "node:path";
import { B as gitRefusal, C as recordPath, D as digestOf, L as commitOf, T as recordsDir, V as parentsOf, r as timingsPath, x as commitId } from "./store-D9bV6Afg.js";
import { t as actionsCache } from "./cache-BvHn-JZj.js";
import { t as planProject, v as isDefaultBranch, y as readEvent } from "./plan-CIID34lU.js";
import { c as UsageError } from "./errors-CORK4A4V.js";
import { c as list, i as githubWorkspace, l as optional, n as say, r as flag } from "./log-aPrGhzTM.js";
// src/entry/actions/records.ts
var import_fs = __toESM(require_fs(), 1);
function prefixOf({ root }, world) {
	return `worldgate-record-${digestOf([relative(githubWorkspace(), root), world], 12)}-`;
}
function transitPath({ out }, world) {
	return join(recordsDir(out, world), "transit.json");
}
async function fetchRecord(workspace, world, commits) {
	let [prefix, path] = [prefixOf(workspace, world), transitPath(workspace, world)], [first = prefix, ...rest] = [...commits.map((commit) => `${prefix}${commit}-`), prefix].slice(0, 10), key = await actionsCache()?.restore([path], first, rest), commit = commitId.safeParse(key?.slice(prefix.length).split("-")[0]).data;
	commit && (0, import_fs.existsSync)(path) && (0, import_fs.renameSync)(path, recordPath(workspace.out, world, commit));
}
async function restoreRecords(workspace, { baseline }) {
	for (let [world, commit] of Object.entries(baseline?.records ?? {})) (0, import_fs.existsSync)(recordPath(workspace.out, world, commit)) || await fetchRecord(workspace, world, [commit]);
}
async function saveRecords(workspace, { baseline, commit, worlds }) {
	let { host, out } = workspace;
	if (isDefaultBranch(host) && !host.GITHUB_EVENT_NAME?.startsWith("pull_request") && commit) {
		if (!baseline?.recorded) say("No record was saved for pull requests, because this run was partial or tracked files had been changed.");
		else for (let world of worlds.filter((each) => (0, import_fs.existsSync)(recordPath(out, each, commit)))) {
			let path = transitPath(workspace, world);
			(0, import_fs.copyFileSync)(recordPath(out, world, commit), path), await actionsCache()?.save([path], `${prefixOf(workspace, world)}${commit}-${Date.now()}`), (0, import_fs.rmSync)(path);
		}
	}
}
// src/entry/actions/planning.ts
function timingsPrefix({ root }, worlds) {
	return `worldgate-timings-${digestOf([relative(githubWorkspace(), root), [...new Set(worlds)].sort()], 12)}-`;
}
async function restoreTimings(workspace, worlds) {
	let prefix = timingsPrefix(workspace, worlds);
	await actionsCache()?.restore([timingsPath(workspace.out)], prefix, [prefix]);
}
async function saveTimings(workspace, { jobs, flags }) {
	let path = timingsPath(workspace.out);
	jobs.length !== 0 && (0, import_fs.existsSync)(path) && await actionsCache()?.save([path], `${timingsPrefix(workspace, flags.worlds)}${Date.now()}`);
}
function since({ host }) {
	let ref = optional("since") ?? "auto";
	if (ref !== "none") {
		if (!isDefaultBranch(host)) return ref;
		ref !== "auto" && say(`This is the default branch, so everything runs, whatever changed since ${ref}.`);
	}
}
async function requireChange({ root, host }) {
	if (host.GITHUB_EVENT_NAME !== "pull_request_target") return;
	let head = readEvent(host).pull_request?.head?.sha, commit = await commitOf("HEAD", root);
	if (!(head && commit && [commit, ...await parentsOf(commit, root)].includes(head))) throw new UsageError("On pull_request_target this checkout is not the pull request's code, so a pass would prove nothing about it. Start the workflow on pull_request.");
}
async function planFromInputs(workspace, request) {
	let refusal = await gitRefusal(workspace.root);
	return refusal && say(`This run has no commit, base or build cache, as ${refusal}`), await requireChange(workspace), planProject(workspace, {
		worlds: list("world"),
		fixtures: list("fixture"),
		model: optional("model"),
		since: since(workspace),
		release: flag("release"),
		...request,
		fetchRecord: (world, commits) => fetchRecord(workspace, world, commits)
	});
}
export { saveRecords as a, restoreRecords as i, restoreTimings as n, saveTimings as r, planFromInputs as t };

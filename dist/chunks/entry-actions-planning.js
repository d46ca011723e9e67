import { existsSync } from "node:fs";
import { relative } from "node:path";
import { o as gitRefusal, r as commitOf, s as parentsOf } from "./host-git-git.js";
import { t as actionsCache } from "./host-github-cache.js";
import { n as isDefaultBranch, r as readEvent } from "./host-github-event.js";
import { t as digestOf } from "./host-store-files.js";
import { r as timingsPath } from "./host-store-timings.js";
import { i as UsageError } from "./model-errors.js";
import { t as planProject } from "./plan-step.js";
import { c as list, i as githubWorkspace, l as optional, n as say, r as flag } from "./entry-actions-log.js";
import { o as fetchRecord } from "./entry-actions-transfer.js";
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
	jobs.length !== 0 && existsSync(path) && await actionsCache()?.save([path], `${timingsPrefix(workspace, flags.worlds)}${Date.now()}`);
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
export { restoreTimings as n, saveTimings as r, planFromInputs as t };

import { _ as object, x as string } from "./zod-v4-classic-schemas.js";
import { i as validate } from "./host-input-document.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
// src/host/github/event.ts
const side = object({
	ref: string().optional(),
	sha: string().optional(),
	repo: object({ full_name: string().optional() }).nullish()
}), payload = object({
	pull_request: object({
		base: side.optional(),
		head: side.optional()
	}).optional(),
	merge_group: object({
		base_sha: string().optional(),
		base_ref: string().optional()
	}).optional(),
	workflow_run: object({ head_sha: string() }).optional(),
	client_payload: object({ git: object({ sha: string() }) }).optional().catch(void 0),
	repository: object({
		full_name: string().optional(),
		default_branch: string().optional()
	}).optional()
});
function readEvent({ GITHUB_EVENT_PATH: path }) {
	return path ? validate(parseJson(readText(path, path, 32 * MiB), path), payload) : {};
}
function readTrigger(host) {
	let name = host.GITHUB_EVENT_NAME;
	if (!host.GITHUB_EVENT_PATH || name !== "pull_request" && name !== "merge_group") return {
		fork: !1,
		dependabot: !1
	};
	let event = readEvent(host), trunk = event.repository?.default_branch, branch = event.pull_request?.base?.ref ?? event.merge_group?.base_ref?.replace(/^refs\/heads\//, ""), aside = !!(trunk && branch && branch !== trunk), { base_sha, base_ref } = event.merge_group ?? {};
	if (name === "merge_group") return {
		base: base_sha,
		target: base_ref,
		aside,
		fork: !1,
		dependabot: !1
	};
	let { base, head } = event.pull_request ?? {}, home = base?.repo?.full_name ?? event.repository?.full_name ?? host.GITHUB_REPOSITORY, fork = head?.repo === null || (head?.repo?.full_name ?? home) !== home;
	return {
		base: base?.sha,
		head: head?.sha,
		aside,
		fork,
		dependabot: host.GITHUB_ACTOR === "dependabot[bot]"
	};
}
function headCommit(host) {
	let event = readEvent(host);
	return event.pull_request?.head?.sha ?? event.workflow_run?.head_sha ?? event.client_payload?.git.sha;
}
function isDefaultBranch(host) {
	return host.GITHUB_REF !== void 0 && host.GITHUB_REF === `refs/heads/${readEvent(host).repository?.default_branch}`;
}
export { readTrigger as i, isDefaultBranch as n, readEvent as r, headCommit as t };

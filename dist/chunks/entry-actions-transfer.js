import { randomBytes } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { _ as warning, c as group } from "./actions-core-lib-core.js";
import { n as glob } from "./tinyglobby-dist-index.js";
import { i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { i as within } from "./host-process-wait.js";
import { i as openOut, r as legPath, s as writeWhole, t as digestOf } from "./host-store-files.js";
import { t as readPlan } from "./host-store-plan.js";
import { n as resultPath, t as readResults } from "./host-store-results.js";
import { i as githubWorkspace, l as optional, n as say, o as jobFile, r as flag, t as printable } from "./entry-actions-log.js";
import { t as actionsCache } from "./host-github-cache.js";
import { n as isDefaultBranch } from "./host-github-event.js";
import { a as recordsDir, r as recordPath } from "./host-store-records.js";
import { n as commitId } from "./model-baseline.js";
function prefixOf({ root }, world) {
	return `worldgate-record-${digestOf([relative(githubWorkspace(), root), world], 12)}-`;
}
function transitPath({ out }, world) {
	return join(recordsDir(out, world), "transit.json");
}
async function fetchRecord(workspace, world, commits) {
	let [prefix, path] = [prefixOf(workspace, world), transitPath(workspace, world)], [first = prefix, ...rest] = [...commits.map((commit) => `${prefix}${commit}-`), prefix].slice(0, 10), key = await actionsCache()?.restore([path], first, rest), commit = commitId.safeParse(key?.slice(prefix.length).split("-")[0]).data;
	commit && existsSync(path) && renameSync(path, recordPath(workspace.out, world, commit));
}
async function restoreRecords(workspace, { baseline }) {
	for (let [world, commit] of Object.entries(baseline?.records ?? {})) existsSync(recordPath(workspace.out, world, commit)) || await fetchRecord(workspace, world, [commit]);
}
async function saveRecords(workspace, { baseline, commit, worlds }) {
	let { host, out } = workspace;
	if (isDefaultBranch(host) && !host.GITHUB_EVENT_NAME?.startsWith("pull_request") && commit) {
		if (!baseline?.recorded) say("No record was saved for pull requests, because this run was partial or tracked files had been changed.");
		else for (let world of worlds.filter((each) => existsSync(recordPath(out, each, commit)))) {
			let path = transitPath(workspace, world);
			copyFileSync(recordPath(out, world, commit), path), await actionsCache()?.save([path], `${prefixOf(workspace, world)}${commit}-${Date.now()}`), rmSync(path);
		}
	}
}
const FORBIDDEN = /["*:<>?|\r\n]/;
async function inTime(what, work) {
	let { default: client } = await import("./actions-artifact-lib-artifact.js");
	return within({
		timeout: 6e5,
		expired: () => Error("it took more than 10 minutes")
	}, () => work(client)).catch((error) => {
		throw new Halt("broken", `${what} failed: ${messageOf(error)}`);
	});
}
const retention = () => Math.min(7, Number(process.env.GITHUB_RETENTION_DAYS) || 7);
async function uploadFile(path) {
	let [name, options] = [basename(path), {
		retentionDays: retention(),
		skipArchive: !0
	}];
	return (await inTime(`Uploading ${name}`, (client) => client.uploadArtifact(name, [path], dirname(path), options))).id;
}
async function uploadArtifact(name, dir, globs) {
	let found = await glob(globs, {
		cwd: dir,
		dot: !0,
		followSymbolicLinks: !1
	}), files = found.filter((path) => !FORBIDDEN.test(path)).map((path) => join(dir, path));
	return files.length > 0 && await inTime(`Uploading ${name}`, (client) => client.uploadArtifact(name, files, dir, { retentionDays: retention() })), {
		uploaded: files.length,
		refused: found.filter((path) => FORBIDDEN.test(path))
	};
}
async function downloadArtifacts(prefix, dir) {
	let queue = (await inTime("Listing artifacts", (client) => client.listArtifacts())).artifacts.filter((artifact) => artifact.name.startsWith(prefix)), count = queue.length;
	return await Promise.all(Array.from({ length: 8 }, async () => {
		for (let next = queue.pop(); next; next = queue.pop()) {
			let { id, name } = next;
			await inTime(`Downloading ${name}`, (client) => client.downloadArtifact(id, { path: dir }));
		}
	})), count;
}
// src/entry/actions/transfer.ts
function randomKey() {
	return randomBytes(6).toString("hex");
}
function keyFile({ root }) {
	return jobFile(`plan-${digestOf(root, 12)}`);
}
async function uploadPlan(workspace) {
	let key = randomKey();
	return await group("Upload the plan", () => uploadArtifact(`worldgate-plan-${key}`, workspace.out, ["plan.json"]).catch((error) => {
		throw /quota/i.test(messageOf(error)) ? new Halt("broken", `${messageOf(error)}
Delete old artifacts, or run \`worldgate init --force --layout single\`, whose verdict needs none.`) : error;
	})), writeWhole(keyFile(workspace), key), key;
}
async function fetchPlan(workspace) {
	let { out } = workspace, key = optional("plan");
	if (key === void 0) {
		if (!existsSync(join(out, "plan.json"))) throw new UsageError("There is no plan. Set the input \"plan\" to the plan action's output, or run that first.");
		return {
			plan: readPlan(out),
			key: existsSync(keyFile(workspace)) ? readFileSync(keyFile(workspace), "utf8") : void 0
		};
	}
	if (!/^[0-9a-f]{12}$/.test(key)) throw new UsageError(`The input "plan" must be the plan action's "plan" output, not "${key}".`);
	if (openOut(out), await group("Download the plan", () => downloadArtifacts(`worldgate-plan-${key}`, out)) === 0) throw new UsageError(`The artifact worldgate-plan-${key} has expired or was deleted. Re-run all jobs.`);
	let plan = readPlan(out);
	return await restoreRecords(workspace, plan), {
		plan,
		key
	};
}
async function downloadResults({ out }, key) {
	await group("Download the results", () => downloadArtifacts(`worldgate-results-${key}-`, join(out, "results")));
}
async function uploadResults({ out }, { key, legs, attempt }) {
	if (key === void 0) return;
	let dir = join(out, "results"), files = legs.map((leg) => relative(dir, resultPath(out, leg, attempt)));
	await uploadArtifact(`worldgate-results-${key}-attempt-${attempt}-${randomKey()}`, dir, files);
}
function cleanLegs(out, attempt) {
	let isClean = ({ outcome }) => ["passed", "excused"].includes(outcome), clean = readResults(out).results.filter((result) => result.attempt === attempt && [result, ...result.suites].every(isClean));
	return new Set(clean.map(({ leg }) => leg));
}
async function uploadLogs({ out }, { label, legs, attempt }) {
	let name = `worldgate-logs-${label.replace(/[^\p{L}\p{N}.@+~-]+/gu, "-").slice(0, 100)}-attempt-${attempt}-${randomKey()}`;
	try {
		let logsOnly = flag("keep-passing-files") ? new Set() : cleanLegs(out, attempt), { refused } = await uploadArtifact(name, out, [...legs.map((leg) => `${logsOnly.has(leg) ? "logs" : "{logs,artifacts}"}/${legPath(leg)}.${attempt}/**`), `logs/job.${attempt}.*/**`]);
		refused.length > 0 && warning(printable(`An artifact cannot hold these file names: ${refused.join(", ")}`));
	} catch (error) {
		warning(printable(`The logs were not uploaded: ${messageOf(error)}`));
	}
}
function upload(workspace, delivery) {
	return group("Upload the results and logs", async () => {
		let logs = uploadLogs(workspace, delivery);
		await uploadResults(workspace, delivery).finally(() => logs);
	});
}
export { uploadFile as a, uploadPlan as i, fetchPlan as n, fetchRecord as o, upload as r, saveRecords as s, downloadResults as t };

import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { randomBytes } from "node:crypto";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { basename, dirname, join, relative } from "node:path";
import { _ as warning, c as group } from "./core-D4xKUXz4.js";
import { A as digestOf, E as recordPath, I as writeWhole, M as legPath, N as openOut, O as recordsDir, o as readResults, q as glob, s as resultPath, w as commitId, y as readPlan } from "./store-NUwqG30O.js";
import { f as messageOf, l as UsageError, s as Halt } from "./errors-DKuVq1WO.js";
import { ft as within } from "./run-lq1eLfg5.js";
import { i as githubWorkspace, l as optional, n as say, o as jobFile, r as flag, t as printable } from "./log-DhbEaViH.js";
import { t as actionsCache } from "./cache-D7DQTji1.js";
import { f as isDefaultBranch } from "./plan-CRocGIUB.js";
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
const FORBIDDEN = /["*:<>?|\r\n]/;
async function inTime(what, work) {
	let { default: client } = await import("./artifact-Cyxwo9Gq.js");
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
		if (!(0, import_fs.existsSync)(join(out, "plan.json"))) throw new UsageError("There is no plan. Set the input \"plan\" to the plan action's output, or run that first.");
		return {
			plan: readPlan(out),
			key: (0, import_fs.existsSync)(keyFile(workspace)) ? (0, import_fs.readFileSync)(keyFile(workspace), "utf8") : void 0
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

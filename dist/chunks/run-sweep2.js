import { n as realPath, t as lock } from "./host-process-lock.js";
import { r as isAlive } from "./host-process-table.js";
import { r as until } from "./host-process-wait.js";
import { a as removeWhole } from "./host-store-files.js";
import { t as loadWorld } from "./kinds-worlds-kinds.js";
import { i as UsageError, s as messageOf } from "./model-errors.js";
import { n as loadProject, r as findRegistry } from "./plan-config-project.js";
import { c as readLedger, i as secretsOf, n as identifyRun, o as TEARDOWN_TIME, s as release } from "./run-runner.js";
import { r as liveLegs, t as forgetDeadLegs } from "./run-live-listing2.js";
// src/run/sweep.ts
async function stopLiveLegs({ out }, swept, dryRun) {
	for (let { leg, owner } of liveLegs(out)) {
		let label = `${leg}, which was up`;
		try {
			!dryRun && isAlive(owner) && process.kill(owner.pid, "SIGTERM"), await until({
				timeout: TEARDOWN_TIME,
				expired: () => Error(`process ${owner.pid} did not end`)
			}, () => dryRun || !isAlive(owner) || void 0), swept.removed.push(label);
		} catch (error) {
			swept.failed.push(`${label}: ${messageOf(error)}`);
		}
	}
}
async function sweepLedger({ out, host }, swept, dryRun) {
	let removing = !dryRun && readLedger(out).orphans.length > 0, signal = new AbortController().signal, unlock = removing ? await lock(`the ledger in ${realPath(out)}`, signal).catch(() => {}) : void 0, { orphans, foreign, unreadable } = readLedger(out);
	swept.failed.push(...unreadable.map((why) => `an entry that cannot be read. ${why}`)), swept.skipped.push(...foreign.map(({ resource }) => `${resource.label}: it is from another machine or container`));
	for (let { path, resource } of orphans) try {
		dryRun || (await release(resource, host), removeWhole(path)), swept.removed.push(resource.label);
	} catch (error) {
		swept.failed.push(`${resource.label}: ${messageOf(error)}
To give up on it, delete ${path}`);
	}
	unlock?.();
}
async function sweepWorlds(workspace, swept, dryRun) {
	let worlds = [];
	try {
		findRegistry(workspace.root) && (worlds = loadProject(workspace.root).worlds);
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
		swept.failed.push(`what remote worlds hold. ${error.message}`);
	}
	for (let config of worlds) try {
		let world = await loadWorld(config);
		if (!world.sweep) continue;
		let lacking = await world.lacks(workspace.host);
		lacking.length ? swept.skipped.push(`${config.name}: ${lacking.join(" ")}`) : swept.removed.push(...await world.sweep(workspace.host, {
			dryRun,
			repository: identifyRun(workspace).repository
		}));
	} catch (error) {
		swept.failed.push(`${config.name}: ${messageOf(error)}`);
	}
}
async function sweepProject(workspace, { dryRun = !1, remote = !0 } = {}) {
	let swept = {
		removed: [],
		failed: [],
		skipped: []
	};
	await stopLiveLegs(workspace, swept, dryRun), dryRun || forgetDeadLegs(workspace.out), await sweepLedger(workspace, swept, dryRun), remote && await sweepWorlds(workspace, swept, dryRun);
	let redactor = secretsOf(void 0, workspace.host);
	return {
		...swept,
		failed: swept.failed.map((text) => redactor.text(text))
	};
}
export { sweepProject as t };

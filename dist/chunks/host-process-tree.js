import { randomBytes } from "node:crypto";
import { i as self, n as identify, t as allRunning } from "./host-process-table.js";
import { t as sleep } from "./host-process-wait.js";
function members({ marker, leader }, seen, group) {
	let all = allRunning().filter(({ pid }) => pid !== process.pid), found = new Set(all.filter((each) => seen.get(each.pid) === each.start || each.has(marker, leader ?? (group ? self() : void 0)))), id = leader?.pid ?? group, ours = [...found].some((each) => each.group === id) || group && !all.some(({ pid }) => pid === id);
	for (let each of all) ours && each.group === id && found.add(each);
	for (let { pid, start } of found) {
		seen.set(pid, start);
		for (let each of all) each.parent === pid && found.add(each);
	}
	return [...found].map(({ pid }) => pid);
}
async function endTree(record, grace = 3e3, group) {
	let seen = new Map(record.leader ? [[record.leader.pid, record.leader.start]] : []), began = Date.now();
	for (let round = 0;; round++) {
		let left = members(record, seen, group);
		if (!left.length) return;
		let waited = Date.now() - began;
		if (waited > grace + 1e4) throw Error(`process ${left.join(", ")} would not end`);
		for (let pid of waited >= grace || round === 0 ? left : []) try {
			process.kill(pid, waited >= grace ? "SIGKILL" : record.signal);
		} catch {}
		await sleep(Math.min(10 * (round + 1), 100));
	}
}
function trackTree(scope, label, signal = "SIGTERM") {
	let record = {
		marker: `WORLDGATE_TREE_${randomBytes(8).toString("hex")}`,
		signal
	}, group, patience, lease = scope.track({
		kind: "process",
		label: `process ${label}`,
		data: record
	}, () => endTree(record, patience, group));
	return {
		env: { [record.marker]: "1" },
		adopt(pid) {
			group = pid, record = {
				...record,
				leader: identify(pid)
			}, lease.update(record);
		},
		linger: () => lease.update({
			...record,
			lingers: !0
		}),
		stop(grace) {
			return patience = grace, lease.release();
		}
	};
}
export { trackTree as n, endTree as t };

import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { _ as warning, f as saveState, s as getState } from "./actions-core-lib-core.js";
import { o as writeJson } from "./host-store-files.js";
import { t as sweepProject } from "./run-sweep2.js";
import { n as say, o as jobFile, t as printable, u as readWorkspace } from "./entry-actions-log.js";
import { r as upload } from "./entry-actions-transfer.js";
// src/entry/actions/handover.ts
function promiseDelivery(here, delivery) {
	let file = jobFile(`delivery-${randomBytes(6).toString("hex")}.json`);
	return writeJson(file, delivery), saveState("delivery", file), () => deliver(here, file);
}
async function deliver(here, file) {
	existsSync(file) && (await upload(here, JSON.parse(readFileSync(file, "utf8"))), rmSync(file));
}
async function cleanUp() {
	let file = getState("delivery");
	if (!file) return;
	let here = readWorkspace(), { removed, failed } = await sweepProject(here, { remote: !1 });
	for (let label of removed) say(`removed ${label}`);
	for (let why of failed) warning(printable(`Could not remove ${why}`));
	await deliver(here, file);
}
export { promiseDelivery as n, cleanUp as t };

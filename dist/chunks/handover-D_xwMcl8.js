import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { randomBytes } from "node:crypto";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { _ as warning, f as saveState, s as getState } from "./core-D4xKUXz4.js";
import { F as writeJson } from "./store-NUwqG30O.js";
import { t as sweepProject } from "./sweep-DYN1K7kr.js";
import { n as say, o as jobFile, t as printable, u as readWorkspace } from "./log-DhbEaViH.js";
import { r as upload } from "./transfer-BN86l9mz.js";
// src/entry/actions/handover.ts
var import_fs = __toESM(require_fs(), 1);
function promiseDelivery(here, delivery) {
	let file = jobFile(`delivery-${randomBytes(6).toString("hex")}.json`);
	return writeJson(file, delivery), saveState("delivery", file), () => deliver(here, file);
}
async function deliver(here, file) {
	(0, import_fs.existsSync)(file) && (await upload(here, JSON.parse((0, import_fs.readFileSync)(file, "utf8"))), (0, import_fs.rmSync)(file));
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

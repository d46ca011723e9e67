import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { a as readManifest } from "./host-packages-packages.js";
import { a as attempt } from "./model-errors.js";
// src/kinds/eve/layout.ts
function isWorkspace(root) {
	return !existsSync(join(root, "agents")) || existsSync(join(root, "agent")) ? !1 : attempt(() => readManifest(root))?.dependencies.eve !== void 0;
}
function workspaceOf(dir) {
	let root = dirname(dirname(dir));
	return basename(dirname(dir)) === "agents" && !existsSync(join(dir, "package.json")) && isWorkspace(root) ? root : void 0;
}
function packageDirOf(dir) {
	return workspaceOf(dir) ?? dir;
}
const eveLayout = {
	sources: ["agent"],
	tests: ["evals"],
	testFile: /(^|\/)evals\/.*\.eval\.ts$/,
	state: ".eve",
	fixturesIn: (root) => isWorkspace(root) ? ["agents/*"] : [],
	sharedPackage: workspaceOf
};
export { packageDirOf as n, eveLayout as t };

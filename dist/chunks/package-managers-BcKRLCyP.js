import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { join } from "node:path";
import { t as addPath, v as exec, y as getExecOutput } from "./core-BNlvQnTc.js";
import { E as detect } from "./run-Dxpj1X40.js";
import { v as parseJson } from "./store-D9bV6Afg.js";
import { d as messageOf, s as Halt } from "./errors-CORK4A4V.js";
import { o as jobFile } from "./log-aPrGhzTM.js";
// src/entry/actions/package-managers.ts
var import_fs = __toESM(require_fs(), 1);
async function wantedManager(dir, stopDir) {
	let field, found = await detect({
		cwd: dir,
		stopDir,
		packageJsonParser(text, path) {
			let manifest = parseJson(text.replace(/^\uFEFF/, ""), path, { allowRepeats: !0 }).value;
			return field = manifest.packageManager, manifest;
		}
	});
	if (!found || ![
		"pnpm",
		"yarn",
		"bun"
	].includes(found.name)) return;
	let version = /@(\d[\w.-]*)/.exec(String(field))?.[1] ?? (found.version === "berry" ? "4" : found.version);
	return {
		name: found.name,
		version: /^\d[\w.-]*$/.test(version ?? "") ? version : void 0
	};
}
async function isOnPath({ name, version }, cwd) {
	let output = await getExecOutput(name, ["--version"], {
		cwd,
		silent: !0
	}).catch(() => void 0);
	return output !== void 0 && (version === void 0 || `${output.stdout.trim()}.`.startsWith(`${version}.`));
}
function packageOf({ name, version }) {
	return `${name === "yarn" && version !== void 0 && Number.parseInt(version, 10) > 1 ? "@yarnpkg/cli-dist" : name}@${version ?? "latest"}`;
}
async function installPackageManagers({ root, fixtures }, workspace) {
	let seen = new Set(), dirs = fixtures.filter(({ install }) => install !== !1).map(({ dir }) => join(root, dir));
	for (let dir of [root, ...dirs]) {
		let manager = await wantedManager(dir, workspace);
		if (!manager || seen.has(manager.name) || (seen.add(manager.name), await isOnPath(manager, dir))) continue;
		let prefix = jobFile(`${manager.name}-${manager.version ?? "latest"}`);
		(0, import_fs.mkdirSync)(prefix, { recursive: !0 }), await exec("npm", [
			"install",
			"--prefix",
			prefix,
			"--no-audit",
			"--no-fund",
			"--fetch-timeout=60000",
			packageOf(manager)
		], { cwd: prefix }).catch((error) => {
			throw new Halt("unavailable", `npm could not install ${packageOf(manager)}: ${messageOf(error)}`);
		}), addPath(join(prefix, "node_modules", ".bin"));
	}
}
export { installPackageManagers as t };

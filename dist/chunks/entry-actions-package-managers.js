import { join } from "node:path";
import { t as addPath, v as exec, y as getExecOutput } from "./actions-core-lib-core.js";
import { t as detect } from "./package-manager-detector-dist-detect.js";
import { a as readManifest, o as upward } from "./host-packages-packages.js";
import { o as writeJson } from "./host-store-files.js";
import { n as Halt, s as messageOf } from "./model-errors.js";
import { o as jobFile } from "./entry-actions-log.js";
// src/entry/actions/package-managers.ts
async function wantedManager(dir, stopDir) {
	let found = await detect({
		cwd: dir,
		stopDir,
		packageJsonParser: (text) => JSON.parse(text.trim())
	});
	if (!found || ![
		"pnpm",
		"yarn",
		"bun"
	].includes(found.name)) return;
	let fields = upward(dir, stopDir).map((each) => readManifest(each)?.packageManager), field = found.version && fields.find((each) => each?.startsWith(found.name)), version = /@(\d[\w.-]*)/.exec(String(field))?.[1] ?? (found.version === "berry" ? "4" : found.version);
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
		writeJson(join(prefix, "package.json"), {
			private: !0,
			allowScripts: { [manager.name]: !0 }
		}), await exec("npm", [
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

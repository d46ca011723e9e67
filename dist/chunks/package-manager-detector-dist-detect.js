import fs from "node:fs/promises";
import path from "node:path";
import process from "node:process";
import { n as INSTALL_METADATA, r as LOCKS, t as AGENTS } from "./package-manager-detector-dist-constants.js";
// node_modules/package-manager-detector/dist/detect.mjs
async function pathExists(path, type) {
	try {
		let stat = await fs.stat(path);
		return type === "file" ? stat.isFile() : stat.isDirectory();
	} catch {
		return !1;
	}
}
function* lookup(cwd = process.cwd()) {
	let directory = path.resolve(cwd), { root } = path.parse(directory);
	for (; directory && directory !== root;) yield directory, directory = path.dirname(directory);
}
async function readPackageJson(filepath, options) {
	if (!await pathExists(filepath, "file")) return null;
	try {
		let content = await fs.readFile(filepath, "utf8");
		return options.packageJsonParser ? await options.packageJsonParser(content, filepath) : JSON.parse(content);
	} catch {
		return null;
	}
}
function resolvePackageManagerField(pkg, options) {
	let raw = pkg.packageManager;
	if (typeof raw != "string") return null;
	let [name, ver] = raw.replace(/^\^/, "").split("@");
	return resolveOrUnknown(name, ver, raw, options);
}
function resolveDevEnginesField(pkg, options) {
	let devEngines = pkg.devEngines?.packageManager;
	return typeof devEngines?.name == "string" ? resolveOrUnknown(devEngines.name, devEngines.version, devEngines.name, options) : null;
}
function resolvePackageJsonFields(pkg, options) {
	return typeof pkg.packageManager == "string" ? resolvePackageManagerField(pkg, options) : resolveDevEnginesField(pkg, options);
}
function isRush(directory) {
	return pathExists(path.join(directory, "rush.json"), "file");
}
function resolveOrUnknown(name, ver, raw, options) {
	try {
		return resolveAgent(name, normalizeAgentVersion(ver)) ?? options.onUnknown?.(raw) ?? null;
	} catch {
		return null;
	}
}
const DEFAULT_STRATEGIES = Object.freeze([
	"lockfile",
	"packageManager-field",
	"devEngines-field"
]);
async function detect(options = {}) {
	let { cwd, strategies = DEFAULT_STRATEGIES } = options, startDir = path.resolve(cwd ?? process.cwd()), stopDir;
	if (typeof options.stopDir == "string") {
		let resolved = path.resolve(options.stopDir);
		stopDir = (dir) => dir === resolved;
	} else stopDir = options.stopDir;
	for (let directory of lookup(startDir)) {
		let packageJson, readPackageJsonAtDirectory = () => packageJson ??= readPackageJson(path.join(directory, "package.json"), options), stopRequested = !1, context = {
			directory,
			cwd: startDir,
			options,
			pathExists,
			stop: () => {
				stopRequested = !0;
			}
		};
		for (let strategy of strategies) if (typeof strategy == "function") {
			let result = await strategy(context);
			if (result) return result;
		} else switch (strategy) {
			case "rush":
				if (await isRush(directory)) return {
					name: "pnpm",
					agent: "pnpm-rush"
				};
				break;
			case "packageManager-field": {
				let pkg = await readPackageJsonAtDirectory();
				if (pkg) {
					let result = resolvePackageManagerField(pkg, options);
					if (result) return result;
				}
				break;
			}
			case "devEngines-field": {
				let pkg = await readPackageJsonAtDirectory();
				if (pkg) {
					let result = resolveDevEnginesField(pkg, options);
					if (result) return result;
				}
				break;
			}
			case "lockfile":
				if (await isRush(directory)) return {
					name: "pnpm",
					agent: "pnpm-rush"
				};
				for (let lock of Object.keys(LOCKS)) if (await pathExists(path.join(directory, lock), "file")) {
					let name = LOCKS[lock], pkg = await readPackageJsonAtDirectory();
					return pkg && resolvePackageJsonFields(pkg, options) || {
						name,
						agent: name
					};
				}
				break;
			case "install-metadata": for (let metadata of Object.keys(INSTALL_METADATA)) {
				let fileOrDir = metadata.endsWith("/") ? "dir" : "file";
				if (await pathExists(path.join(directory, metadata), fileOrDir)) {
					let name = INSTALL_METADATA[metadata];
					return {
						name,
						agent: name === "yarn" ? isMetadataYarnClassic(metadata) ? "yarn" : "yarn@berry" : name
					};
				}
			}
		}
		if (stopRequested || stopDir?.(directory)) break;
	}
	return null;
}
function normalizeAgentVersion(version) {
	return version?.match(/\d+(\.\d+){0,2}/)?.[0] ?? version;
}
function resolveAgent(name, ver) {
	let agent, version = ver;
	if (name === "yarn" && ver && Number.parseInt(ver) > 1) return agent = "yarn@berry", version = "berry", {
		name,
		agent,
		version
	};
	if (name === "pnpm" && ver && Number.parseInt(ver) < 7) return agent = "pnpm@6", {
		name,
		agent,
		version
	};
	if (AGENTS.includes(name)) return agent = name, {
		name,
		agent,
		version
	};
}
function isMetadataYarnClassic(metadataPath) {
	return metadataPath.endsWith(".yarn_integrity");
}
export { detect as t };

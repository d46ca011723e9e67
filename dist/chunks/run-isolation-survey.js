import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { a as gitList } from "./host-git-git.js";
import { a as readText } from "./host-input-text.js";
import { o as upward, t as holds } from "./host-packages-packages.js";
import { t as layouts } from "./kinds-apps-layouts.js";
import { d as isDatabaseFile, f as isDatabaseFolder, p as looksLikeData, s as namesDatabase, u as hasDatabaseName } from "./kinds-services-data-addresses.js";
import { a as attempt } from "./model-errors.js";
import { a as isExample, i as isEnvFileName } from "./run-env-files.js";
// src/kinds/apps/tool-caches.ts
const TOOL_CACHES = [
	...".next .nuxt .nitro .output .svelte-kit .astro .angular .react-router .tanstack .vinxi .expo".split(" "),
	...".cache .turbo .nx .parcel-cache .vite .swc .gradle .nyc_output".split(" "),
	..."__pycache__ .pytest_cache .mypy_cache .ruff_cache .tox".split(" "),
	..."test-results playwright-report blob-report coverage".split(" ")
], REMADE = new Set([
	...TOOL_CACHES,
	...layouts.map(({ state }) => state),
	...".git .worldgate .coverage .idea .vs .terraform target".split(" ")
]), PACKAGES = /(^|\/)(node_modules|vendor|\.?venv|site-packages|\.yarn|\.bundle|deps)(\/|$)/, SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|conf|cfg|properties|py|php|rb|exs|[cm]?[jt]s|sh)$/, textOf = (path) => attempt(() => readText(path, path, 1048576)) ?? "";
function below(path) {
	if (REMADE.has(basename(path)) || PACKAGES.test(basename(path))) return [];
	let entries = attempt(() => readdirSync(path, { withFileTypes: !0 }));
	return !entries || isDatabaseFolder(entries.map(({ name }) => name)) ? [path] : entries.flatMap((entry) => entry.isDirectory() ? below(join(path, entry.name)) : join(path, entry.name));
}
async function list(top) {
	let ask = async (...flags) => (await gitList([
		"ls-files",
		"-z",
		...flags
	], { cwd: top })).map((path) => join(top, path.replace(/\/$/, "")));
	if (!existsSync(join(top, ".git"))) return {
		visible: below(top),
		tracked: new Set(),
		ignored: new Set()
	};
	let others = ["--others", "--exclude-standard"], asked = [
		ask("--recurse-submodules"),
		ask(...others),
		ask(...others, "--ignored", "--directory")
	], [tracked = [], added = [], ignored] = await Promise.all(asked).catch(() => [[], below(top)]);
	return {
		visible: [...tracked, ...added],
		tracked: new Set(tracked),
		ignored: new Set(ignored)
	};
}
async function survey(top, homes, out) {
	let listing = await list(top), { visible, tracked, ignored } = listing, isSearched = (path) => !holds(out, path) && (homes.some((home) => holds(home, path)) || !/^\.(?!env|data)/.test(basename(path))), unseen = [...ignored].filter(isSearched).flatMap((path) => existsSync(join(path, ".git")) ? [] : below(path)), added = visible.filter((path) => !tracked.has(path) && !holds(out, path) && !PACKAGES.test(path.slice(top.length))), loaded = new Set(homes.flatMap((home) => [
		...upward(home, top),
		join(home, "prisma"),
		join(home, "config")
	])), envFiles = [
		...unseen,
		...added,
		...[...tracked].filter((path) => loaded.has(dirname(path)))
	].filter((path) => isEnvFileName(basename(path)) && !isExample(basename(path))), isFolder = (path) => isDatabaseFolder(attempt(() => readdirSync(path)) ?? []), isSettings = (path) => SETTINGS.test(path) && (ignored.has(path) || basename(dirname(path)) === "config") && !/lock/.test(basename(path)), databases = [
		...added.filter(isDatabaseFile),
		...unseen.filter((path) => isDatabaseFile(path) || isFolder(path)),
		...unseen.filter((path) => isSettings(path) && namesDatabase(textOf(path)))
	], data = [...[...tracked].filter((path) => hasDatabaseName(path) && attempt(() => statSync(path).isFile())), ...unseen.filter((path) => looksLikeData(path.slice(top.length)))];
	return {
		...listing,
		envFiles: [...new Set(envFiles)],
		databases: [...new Set(databases)],
		data
	};
}
export { textOf as a, survey as i, REMADE as n, TOOL_CACHES as o, list as r, PACKAGES as t };

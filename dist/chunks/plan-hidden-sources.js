import { a as __toESM } from "./rolldown-runtime.js";
import { existsSync } from "node:fs";
import { readlink } from "node:fs/promises";
import { dirname, join, posix, relative, resolve } from "node:path";
import { r as LOCKS } from "./package-manager-detector-dist-constants.js";
import { _ as object, s as array, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { a as gitList, i as git } from "./host-git-git.js";
import { o as upward, s as workspaces, t as holds } from "./host-packages-packages.js";
import { i as require_picomatch } from "./tinyglobby-dist-index.js";
import { t as layouts } from "./kinds-apps-layouts.js";
import { a as attempt } from "./model-errors.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
// src/plan/affected.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function matcher(globs) {
	let patterns = globs.map((glob) => glob.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "") || ".").flatMap((glob) => [glob, glob.replace(/[()[\]]/g, "\\$&")]).flatMap((glob) => [glob, `${glob}/**`]);
	return globs.length ? (0, import_picomatch.default)([...new Set(patterns)], {
		dot: !0,
		nonegate: !0,
		flags: "s"
	}) : () => !1;
}
function holdersOf(lists) {
	let holders = new Map();
	for (let [name, paths] of lists) for (let held of paths) holders.get(held)?.push(name) || holders.set(held, [name]);
	return (path) => {
		let names = [];
		for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) names.push(...holders.get(path.slice(0, end)) ?? []);
		return names;
	};
}
function reach(project, dependencies, hidden) {
	let owners = holdersOf(project.fixtures.map(({ name, dir }) => [name, [dir, ...dependencies.get(name) ?? []]])), readers = holdersOf(hidden.paths), listers = project.fixtures.filter(({ inputs }) => inputs.length > 0).map(({ name, inputs }) => ({
		name,
		lists: matcher(inputs)
	})), ignored = matcher(project.ignore.filter((glob) => !glob.startsWith("!"))), kept = matcher(project.ignore.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))), rooted = owners("."), folders = layouts.flatMap(({ sources, tests }) => [...sources, ...tests]), essential = RegExp(`^((${folders.join("|")})/|(e2e|package)\\.json$)`, "i"), initFiles = project.worlds.flatMap(({ kind, options }) => kind === "postgres" && options.init || []).map(posix.normalize);
	return (path) => {
		if (path === project.registry || initFiles.includes(path)) return "all";
		let names = [...listers.filter(({ lists }) => lists(path)).map(({ name }) => name), ...owners(path)];
		return ignored(path) && !kept(path) ? [
			...names,
			...readers(path),
			...essential.test(path) ? rooted : []
		] : names.length ? [
			...names,
			...readers(path),
			...rooted
		] : "all";
	};
}
function affectedBy(project, dependencies, hidden, paths) {
	let affects = reach(project, dependencies, hidden), names = new Set(hidden.unsure);
	for (let path of paths) {
		let found = affects(path);
		if (found === "all") return new Set(project.fixtures.map(({ name }) => name));
		for (let name of found) names.add(name);
	}
	return names;
}
// src/host/packages/aliases.ts
const tsconfig = object({ compilerOptions: object({
	baseUrl: string().optional(),
	paths: record(string(), array(string())).default({})
}) }), isTsconfig = (path) => /\/[tj]sconfig[^/]*\.json$/.test(path);
function readAliases(file, top) {
	let read = () => parseJson(readText(file, file, MiB), file, { allowRepeats: !0 }).value, options = attempt(() => tsconfig.parse(read()).compilerOptions);
	if (!options) return;
	let { baseUrl, paths } = options, bases = baseUrl === void 0 ? upward(dirname(file), top) : [resolve(dirname(file), baseUrl)], locate = (target) => bases.find((base) => existsSync(resolve(base, target.replace(/[^/]*(\*.*)?$/, "")))) ?? bases[0], rules = Object.entries({
		...baseUrl !== void 0 && { "*": ["*"] },
		...paths
	}).flatMap(([key, targets]) => {
		let [prefix = "", suffix] = key.split("*");
		return targets.map((target) => ({
			prefix,
			suffix,
			target: resolve(locate(target) ?? top, target)
		}));
	});
	return (specifier) => rules.flatMap(({ prefix, suffix, target }) => suffix === void 0 ? specifier === prefix ? [target] : [] : !specifier.startsWith(prefix) || !specifier.endsWith(suffix) ? [] : [target.replace("*", () => specifier.slice(prefix.length, specifier.length - suffix.length))]);
}
// src/plan/references.ts
const IMPORT = "(from|import|require)[ (]*[\"'`]", SLASH = "(/|[\"'], ?[\"'])", PATTERNS = [`${IMPORT}[^"'\`. ][^"'\` ]*`, `(${IMPORT})?(\\.\\.${SLASH})+([^"'\` ,;:<>|&()\\\\]|${SLASH})*`], NOT_SOURCE = [
	"*.md",
	"*.map",
	"*.snap",
	...Object.keys(LOCKS).map((name) => `*${name}`)
];
async function mentions(top) {
	let flags = [
		"--untracked",
		"--no-recurse-submodules",
		"--no-color",
		"--no-line-number",
		"--no-column",
		"-IozE"
	], patterns = PATTERNS.flatMap((pattern) => ["-e", pattern]), skipped = [...NOT_SOURCE, "*node_modules/*"].map((glob) => `:!${glob}`), found = await git([
		"grep",
		...flags,
		...patterns,
		"--",
		...skipped
	], {
		cwd: top,
		noMatch: 1
	});
	return Array.from(found.matchAll(/([^\0]+)\0(.*)\n/g), ([, file = "", text = ""]) => ({
		file: join(top, file),
		text
	}));
}
async function findReferences({ top, files, packages, members }) {
	let aliasesIn = new Map();
	for (let file of files.filter(isTsconfig)) {
		let aliases = readAliases(file, top);
		aliases && aliasesIn.set(dirname(file), [...aliasesIn.get(dirname(file)) ?? [], aliases]);
	}
	let importStart = RegExp(`^${IMPORT}`), targetsOf = (file, text) => {
		let above = upward(dirname(file), top), specifier = text.replace(importStart, "").replace(/["'], ?["']/g, "/");
		if (!specifier.startsWith("../")) {
			let member = members.get(/^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? ""), aliased = above.flatMap((dir) => aliasesIn.get(dir) ?? []).flatMap((aliases) => aliases(specifier));
			return member ? [member, ...aliased] : aliased;
		}
		let home = importStart.test(text) ? void 0 : above.find((dir) => packages.has(dir));
		return [dirname(file), ...home ? [home] : []].map((dir) => resolve(dir, specifier));
	}, leaving = new Map();
	for (let { file, text } of await mentions(top)) for (let target of new Set(targetsOf(file, text))) if (holds(top, target)) for (let path = file; !holds(path, target); path = dirname(path)) leaving.get(path)?.push({
		file,
		target
	}) || leaving.set(path, [{
		file,
		target
	}]);
	return leaving;
}
// src/plan/hidden-sources.ts
async function readTracked(top) {
	let tracked = {
		files: [],
		dirs: new Set(),
		links: new Map(),
		submodules: []
	};
	for (let line of await gitList([
		"ls-files",
		"--stage",
		"-z"
	], { cwd: top })) {
		let path = join(top, line.slice(line.indexOf("	") + 1));
		tracked.files.push(path);
		for (let dir = dirname(path); !tracked.dirs.has(dir); dir = dirname(dir)) tracked.dirs.add(dir);
		line.startsWith("160000") && tracked.submodules.push(path);
		let target = line.startsWith("120000") && await readlink(path).catch(() => void 0);
		target && tracked.links.set(path, resolve(path, "..", target));
	}
	return tracked;
}
const overlap = (a, b) => holds(a, b) || holds(b, a), stemOf = (glob) => glob.replace(/(^|\/)[^/]*[*?{[(].*$/s, "");
function isAstray(root, home, glob, { files, dirs }) {
	let stem = resolve(root, stemOf(glob));
	if (holds(home, stem)) return !existsSync(stem) && existsSync(resolve(root, relative(home, stem)));
	if (!dirs.has(stem)) return !existsSync(stem);
	let matches = matcher([glob]);
	return !files.some((file) => file.startsWith(stem) && matches(relative(root, file)));
}
function reachedBy(target, home, packages, { files, dirs }) {
	let path = stemOf(target), around = upward(path).find((dir) => packages.has(dir)) ?? (dirs.has(path) ? path : dirname(path));
	return holds(around, home) ? holds(path, home) ? [] : dirs.has(path) ? [path] : [path, ...files.filter((file) => file.startsWith(`${path}.`))] : [around];
}
async function hiddenSources(project, top, dependencies) {
	let tracked = await readTracked(top), { dirs, links, submodules } = tracked, workspaceOf = workspaces(top), full = (path) => resolve(project.root, path), homes = project.fixtures.map(({ dir }) => full(dir)), allMembers = new Set(await Promise.all(homes.map(async (home) => (await workspaceOf(home)).members))), members = new Map([...allMembers].flatMap((each) => [...each])), packages = new Set([
		...homes,
		...members.values(),
		...[...dependencies.values()].flat().map(full)
	]);
	packages.delete(project.root);
	let references = await findReferences({
		top,
		files: tracked.files,
		packages,
		members
	}), paths = new Map(), referredBy = new Map(), unsure = [];
	for (let { name, dir, file: config, inputs, named } of project.fixtures) {
		let home = resolve(project.root, dir);
		(!dirs.has(home) || inputs.some((glob) => isAstray(project.root, home, glob, tracked))) && unsure.push(name);
		let listed = [
			dir,
			...dependencies.get(name) ?? [],
			...inputs.map(stemOf)
		].map(full), stems = named.map(stemOf).map(full), sources = new Set([...listed, ...stems.filter((path) => !upward(home).includes(path))]), declared = [...sources], referred = new Set();
		for (let source of sources) {
			for (let [link, target] of links) overlap(source, link) && sources.add(target).add(link);
			for (let { file, target } of references.get(source) ?? []) if (!(file === full(config) && declared.some((each) => holds(each, stemOf(target))))) for (let path of reachedBy(target, home, packages, tracked)) sources.add(path), referred.add(path);
		}
		let { root } = await workspaceOf(home), found = [
			...referred,
			...[...sources].filter((path) => !listed.includes(path) && !upward(home).includes(path)),
			...submodules.filter((submodule) => [...sources].some((each) => each !== home && overlap(each, submodule))),
			...["package.json", ...Object.keys(LOCKS)].map((file) => join(root, file))
		], fromRoot = (path) => relative(project.root, path);
		paths.set(name, found.map(fromRoot)), referredBy.set(name, [...referred].map(fromRoot));
	}
	return {
		paths,
		referred: referredBy,
		unsure
	};
}
export { reach as i, affectedBy as n, matcher as r, hiddenSources as t };

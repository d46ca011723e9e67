import { C as union, _ as object, s as array, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
// src/host/packages/packages.ts
const ranges = record(string(), string()).catch({}), globs = array(string()), manifestKeys = object({
	name: string().optional().catch(void 0),
	version: string().optional().catch(void 0),
	packageManager: string().optional().catch(void 0),
	workspaces: union([globs, object({ packages: globs }).transform(({ packages }) => packages)]).catch([]),
	scripts: ranges,
	dependencies: ranges,
	devDependencies: ranges,
	optionalDependencies: ranges,
	peerDependencies: ranges
});
function readManifest(dir) {
	let path = join(dir, "package.json");
	if (existsSync(path)) return manifestKeys.safeParse(parseJson(readText(path, path, 16 * MiB), path, { allowRepeats: !0 }).value).data;
}
function upward(dir, top = "/") {
	return dir === top || dir === dirname(dir) ? [dir] : [dir, ...upward(dirname(dir), top)];
}
function holds(dir, path) {
	return `${path}/`.startsWith(join(dir, "/"));
}
function isExact(range) {
	return /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(range);
}
function installed(name, dir) {
	return upward(dir).map((parent) => join(parent, "node_modules", name)).find((path) => existsSync(join(path, "package.json")));
}
async function membersOf(root) {
	let pnpm = join(root, "pnpm-workspace.yaml"), patterns = readManifest(root)?.workspaces ?? [];
	if (existsSync(pnpm)) {
		let { parseYaml } = await import("./host-input-yaml2.js");
		patterns = object({ packages: globs }).safeParse(parseYaml(readText(pnpm, pnpm, 1048576), pnpm).value).data?.packages ?? patterns;
	}
	if (!patterns.length) return new Map();
	let manifests = patterns.map((pattern) => `${pattern.replace(/\/$/, "")}/package.json`), dirs = globSync(manifests, {
		cwd: root,
		absolute: !0,
		ignore: ["**/node_modules/**"]
	}).map(dirname);
	return new Map(dirs.sort().map((dir) => [readManifest(dir)?.name ?? dir, dir]));
}
function workspaces(top) {
	let known = new Map();
	return async (dir) => {
		for (let root of upward(dir, top)) {
			let reading = known.get(root) ?? membersOf(root).then((members) => ({
				members,
				dirs: new Set(members.values())
			}));
			known.set(root, reading);
			let { members, dirs } = await reading;
			if (dirs.has(dir) || root === dir && dirs.size) return {
				root,
				members
			};
		}
		return {
			root: dir,
			members: new Map()
		};
	};
}
async function localDependencies(project, top) {
	let workspaceOf = workspaces(top), edges = new Map(), direct = async (dir) => {
		let { members } = await workspaceOf(dir), { dependencies, devDependencies, optionalDependencies, peerDependencies } = readManifest(dir) ?? {}, all = {
			...peerDependencies,
			...optionalDependencies,
			...devDependencies,
			...dependencies
		};
		return Object.entries(all).flatMap(([name, range]) => {
			let path = /^(?:(?:file|link|portal):|workspace:(?=\.))(.+)/.exec(range)?.[1], alias = /^workspace:(.+)@/.exec(range)?.[1];
			return path ? resolve(dir, path) : members.get(alias ?? name) ?? [];
		});
	}, result = new Map();
	for (let fixture of project.fixtures) {
		let dir = resolve(project.root, fixture.dir), seen = new Set([dir, (await workspaceOf(dir)).root]);
		for (let each of seen) {
			edges.has(each) || edges.set(each, await direct(each));
			for (let next of edges.get(each) ?? []) seen.add(next);
		}
		let around = upward(dir), paths = [...seen].filter((each) => !around.includes(each)).map((each) => relative(project.root, each));
		result.set(fixture.name, paths);
	}
	return result;
}
export { readManifest as a, localDependencies as i, installed as n, upward as o, isExact as r, workspaces as s, holds as t };

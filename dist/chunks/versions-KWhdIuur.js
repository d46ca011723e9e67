import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { $ as isExact, Et as inWorld, Q as installed, Z as holds, d as formerDir, ft as resolveVersionRef, ht as ofAllWorlds, nt as upward, tt as readManifest, u as changedSince, w as loadProject } from "./plan-CIID34lU.js";
import { R as git, q as decodeText, z as gitList } from "./store-D9bV6Afg.js";
import { T as managerOf, b as runPrepareScript, j as appsLeave, x as runInstall, y as prepare } from "./run-Dxpj1X40.js";
import { c as UsageError, s as Halt, u as codeOf } from "./errors-CORK4A4V.js";
import { copyFile, link, mkdir, readdir, readlink, symlink } from "node:fs/promises";
// src/run/redeploy/copy.ts
var import_fs = __toESM(require_fs(), 1);
const neverCopied = new Set([
	".git",
	".worldgate",
	...appsLeave,
	...ofAllWorlds("leaves")
]);
async function copyLink(path, target, { from, to }) {
	let text = await readlink(path), pointsAt = resolve(path, "..", text), inside = holds(from, pointsAt);
	await symlink(inside ? isAbsolute(text) ? join(to, relative(from, pointsAt)) : text : pointsAt, target);
}
async function copyTree(dir, options) {
	let { from, to, skip, share, signal } = options, within = relative(from, dir), inPackages = /(^|\/)node_modules(\/|$)/.test(within), inPackage = /(^|\/)node_modules\/([^.]|\.(pnpm|bun)\/)/.test(within), copy = async (entry) => {
		let [path, target] = [join(dir, entry.name), join(to, within, entry.name)];
		skip?.has(path) || !inPackages && neverCopied.has(entry.name) || (entry.isDirectory() ? await copyTree(path, options) : entry.isSymbolicLink() ? await copyLink(path, target, options) : entry.isFile() && await (share && inPackage ? link(path, target) : copyFile(path, target, import_fs.constants.COPYFILE_FICLONE)));
	};
	signal.throwIfAborted(), await mkdir(join(to, within), { recursive: !0 });
	for (let outcome of await Promise.allSettled((await readdir(dir, { withFileTypes: !0 })).map(copy))) if (outcome.status === "rejected" && codeOf(outcome.reason) !== "ENOENT") throw outcome.reason;
}
// src/run/redeploy/dependencies.ts
function declare(dir, dependencies) {
	let path = join(dir, "package.json"), manifest = JSON.parse(decodeText((0, import_fs.readFileSync)(path)));
	for (let [name, range] of Object.entries(dependencies)) {
		let list = manifest.devDependencies?.[name] ? "devDependencies" : "dependencies";
		manifest[list] = {
			...manifest[list],
			[name]: range
		};
	}
	(0, import_fs.writeFileSync)(path, `${JSON.stringify(manifest, null, 2)}
`);
}
function commandFor({ name, update, workspace }, dir, dependencies) {
	if (name !== "npm") return update;
	let member = relative(workspace.root, dir), specs = Object.entries(dependencies).map((entry) => entry.join("@"));
	return [
		...update,
		...member ? [`--workspace=./${member}`] : [],
		"--",
		...specs
	];
}
function confirm(dir, dependencies) {
	for (let [name, wanted] of Object.entries(dependencies)) {
		let path = installed(name, dir), found = path && readManifest(path)?.version;
		if (found && found !== wanted && isExact(wanted)) throw new Halt("broken", `the install left ${name} at ${found}, not ${wanted}. Look for an override or a setting that holds it`);
	}
}
function nestHarness(dir) {
	let [harness, nested] = [installed("worldgate", dir), join(dir, "node_modules/worldgate")];
	if (harness && harness !== nested && (0, import_fs.existsSync)(join(dir, "node_modules/eve"))) for (let name of ["package.json", "dist"]) (0, import_fs.cpSync)(join(harness, name), join(nested, name), { recursive: !0 });
}
async function installDependencies({ dir, top }, dependencies, ctx) {
	let manager = await managerOf(dir, top);
	if (!manager) throw new Halt("broken", `"dependencies" needs a package.json in ${ctx.fixture.dir}`);
	declare(dir, dependencies), await runInstall(ctx, manager, commandFor(manager, dir, dependencies)), confirm(dir, dependencies);
}
// src/run/redeploy/versions.ts
const decidesInstall = /(^|\/)(package\.json|[^/]*(lock|shrinkwrap)[^/]*|\.npmrc|\.yarnrc[^/]*|pnpm-workspace\.yaml|[^/]+\.patch)$/;
function relocated(source, ctx) {
	let top = join((0, import_fs.mkdtempSync)(join(ctx.scratch, "version-")), basename(source.top)), moved = (path) => join(top, relative(source.top, path));
	return {
		top,
		root: moved(source.root),
		dir: moved(source.dir),
		fixture: source.fixture
	};
}
async function dependenciesOf(legContext) {
	return (await legContext.localDependencies()).get(legContext.fixture.name) ?? [];
}
async function copyCheckout(legContext, ctx) {
	let { checkout, runner, fixture } = legContext, copy = relocated(checkout, ctx), needed = [fixture.dir, ...await dependenciesOf(legContext)], strangers = runner.project.fixtures.filter(({ dir }) => dir !== "." && !needed.includes(dir) && !fixture.inputs.some((glob) => glob.startsWith(dir))).map(({ dir }) => join(checkout.root, dir, "node_modules")), skip = new Set([
		runner.workspace.out,
		ctx.scratch,
		...strangers
	]);
	return ctx.log("copy the workspace"), await copyTree(checkout.top, {
		from: checkout.top,
		to: copy.top,
		skip,
		share: !1,
		signal: ctx.signal
	}), copy;
}
function withOwnConfig(old, world) {
	let { root, dir } = old;
	try {
		let { fixtures, worlds } = loadProject(root), fixture = fixtures.find((each) => join(root, each.dir) === dir), borrows = Object.hasOwn(old.fixture.worldApps, world) && !worlds.some(({ name }) => name === world);
		if (fixture) return {
			...old,
			fixture: borrows ? {
				...fixture,
				app: old.fixture.app
			} : inWorld(fixture, world)
		};
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
	}
	return {
		...old,
		unconfigured: !(0, import_fs.existsSync)(join(dir, "e2e.json"))
	};
}
function generatesOnInstall({ top, root, dir }, locals) {
	let packages = [dir, ...locals.map((local) => join(root, local))], has = (script) => (each) => readManifest(each)?.scripts[script] !== void 0;
	return packages.some(has("prepare")) || [...packages, ...upward(dir, top)].some(has("postinstall"));
}
async function lendEnvFiles({ top, dir }, to) {
	let globs = upward(dir, top).map((each) => join(relative(top, each).replace(/[*?[\\]/g, "\\$&"), ".env*"));
	for (let path of await gitList([
		"ls-files",
		"--others",
		"--ignored",
		"--exclude-standard",
		"-z",
		"--",
		...globs.map((glob) => `:(glob)${glob}`)
	], { cwd: top })) (0, import_fs.statSync)(join(top, path), { throwIfNoEntry: !1 })?.isFile() && (0, import_fs.cpSync)(join(top, path), join(to.top, path), {
		dereference: !0,
		force: !1
	});
}
async function checkOut(legContext, base, ref, ctx) {
	let commit = await resolveVersionRef(ref, ctx);
	if (!commit) throw new Halt("broken", "there is no \"base\": the head is the first commit");
	let copy = relocated(base, ctx), place = {
		...copy,
		dir: join(copy.root, await formerDir(commit, base.fixture.dir, legContext.checkout.root))
	}, env = {
		GIT_INDEX_FILE: `${place.top}.index`,
		GIT_LFS_SKIP_SMUDGE: "1"
	}, options = {
		cwd: legContext.checkout.top,
		env
	};
	if (await git([
		"-c",
		"core.sparseCheckout=false",
		"-c",
		"core.splitIndex=false",
		"read-tree",
		commit
	], options), await git([
		"checkout-index",
		"--all",
		`--prefix=${place.top}/`
	], options), !(0, import_fs.existsSync)(place.dir)) throw new Halt("broken", `${base.fixture.dir} does not exist at ${ref}`);
	await lendEnvFiles(legContext.checkout, place);
	let locals = await dependenciesOf(legContext), changed = await changedSince(commit, legContext.checkout.root);
	if (place.dir === copy.dir && !changed.some((path) => decidesInstall.test(path) || locals.some((dir) => holds(dir, path))) && !generatesOnInstall(base, locals)) {
		let workspace = (await managerOf(base.dir, base.top))?.workspace;
		for (let dir of new Set([...upward(base.dir, base.top), ...workspace?.members.values() ?? []])) {
			let packages = join(dir, "node_modules");
			if (!(0, import_fs.lstatSync)(packages, { throwIfNoEntry: !1 })?.isDirectory()) continue;
			let share = base !== legContext.checkout;
			await copyTree(packages, {
				from: base.top,
				to: place.top,
				share,
				signal: ctx.signal
			});
		}
	}
	return withOwnConfig({
		...place,
		ref
	}, legContext.world.name);
}
function writeFiles({ dir, top }, files) {
	for (let [name, content] of Object.entries(files)) {
		let path = resolve(dir, name), existing = upward(dirname(path)).find((each) => (0, import_fs.existsSync)(each)) ?? "/";
		if (!holds(top, (0, import_fs.realpathSync)(existing))) throw new Halt("broken", `files: "${name}" lies outside the repository. Give a path from the fixture's directory`);
		(0, import_fs.rmSync)(path, {
			recursive: !0,
			force: !0
		}), content !== null && ((0, import_fs.mkdirSync)(dirname(path), { recursive: !0 }), (0, import_fs.writeFileSync)(path, content));
	}
}
async function makeVersion(legContext, base, version, ctx) {
	let { ref, files = {}, dependencies = {} } = version, source = ref ? await checkOut(legContext, base, ref, ctx) : relocated(base, ctx);
	return ref || await copyTree(base.top, {
		from: base.top,
		to: source.top,
		share: !0,
		signal: ctx.signal
	}), writeFiles(source, files), ref && await prepare(legContext, source, ctx), Object.keys(dependencies).length && await installDependencies(source, dependencies, ctx), nestHarness(source.dir), await runPrepareScript(source, ctx), source;
}
export { makeVersion as n, copyCheckout as t };

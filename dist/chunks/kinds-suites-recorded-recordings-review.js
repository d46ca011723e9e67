import { i as UsageError, s as messageOf } from "./model-errors.js";
import { _ as object, g as number, m as looseObject, p as literal, s as array, x as string } from "./zod-v4-classic-schemas.js";
import { i as validate } from "./host-input-document.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { a as propertyOf, c as stringsIn, i as parseScript, n as namesOf, s as stringOf, t as childrenOf } from "./host-input-js-source.js";
import { a as gitList, c as topOf, i as git, r as commitOf, t as askGit } from "./host-git-git.js";
import { c as text } from "./host-input-fields.js";
import { n as formerDir, t as changedSince } from "./host-git-changes.js";
import { o as upward } from "./host-packages-packages.js";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { unescape } from "node:querystring";
import { createHash } from "node:crypto";
// src/kinds/suites/recorded/recordings/recording.ts
const CACHE = ".e2e/cache", isRecording = (file) => file.startsWith(".e2e/cache/") && file.endsWith(".json"), stepShape = object({
	testId: text,
	targetId: text,
	instructionDigest: text,
	paramsDigest: string().optional(),
	callIndex: number().optional(),
	agent: string().optional()
}), actionsShape = array(looseObject({
	name: text,
	summary: string().optional()
})), entry = object({
	createdAt: string().default("").transform((time) => Date.parse(time) || 0),
	payload: object({
		actions: actionsShape,
		summary: string().default(""),
		recordedFor: stepShape
	})
});
function parseRecording(source, file, name) {
	let document = parseJson(source, name);
	validate(document, object({ schemaVersion: literal("trace-1") }));
	let { createdAt, payload } = validate(document, entry);
	return {
		file,
		createdAt,
		step: payload.recordedFor,
		actions: payload.actions,
		summary: payload.summary
	};
}
function canonical(value) {
	return JSON.stringify(value, (_key, each) => typeof each == "object" && each && !Array.isArray(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => a < b ? -1 : 1)) : each);
}
function stepKey(step) {
	return canonical(step);
}
function actionsKey(actions) {
	return canonical(actions.map(({ summary: _wording, ...action }) => action));
}
function describeActions(actions, other) {
	let words = (list) => list.map((action) => action.summary ?? canonical(action)).join(", ");
	return other && words(other) === words(actions) ? actionsKey(actions) : words(actions) || "nothing";
}
// src/kinds/suites/recorded/recordings/accepted.ts
const ACCEPTED = ".e2e/accepted.json", stored = object({
	version: literal(1),
	changes: array(object({
		step: stepShape,
		old: actionsShape,
		new: actionsShape.optional()
	}))
});
function keyOf(change) {
	return [
		stepKey(change.step),
		change.old && actionsKey(change.old),
		change.new && actionsKey(change.new)
	].join("\n");
}
function pending(changes, accepted) {
	let keys = new Set(accepted.changes.map(keyOf));
	return changes.filter((change) => change.kind !== "new" && !keys.has(keyOf(change)));
}
function withAccepted(accepted, changes) {
	let added = changes.flatMap(({ step, old, new: now }) => old ? [{
		step,
		old,
		new: now
	}] : []), steps = new Set(added.map(({ step }) => stepKey(step)));
	return {
		version: 1,
		changes: [...accepted.changes.filter(({ step }) => !steps.has(stepKey(step))), ...added].sort((a, b) => a.step.testId.localeCompare(b.step.testId, "en"))
	};
}
// src/kinds/suites/recorded/recordings/test-id.ts
function parseTestId(id) {
	let [file = "", ...titles] = id.replace(/^setup::/, "").split("::");
	return {
		file,
		titlePath: titles.map((title) => unescape(title))
	};
}
function spellTest({ file, titlePath }) {
	return [file, ...titlePath].join(" > ");
}
function isTest(id, test) {
	if (!id.includes(`${test.file}::`)) return !1;
	let spelled = spellTest(test).normalize("NFC");
	if (!id.endsWith("…")) return spellTest(parseTestId(id)) === spelled;
	let start = spellTest(parseTestId(id.replace(/(%[0-9A-F]?|:{1,2})?…$/, "")));
	return spelled.startsWith(start.replace(/\uFFFD+$/, ""));
}
function isRecordedFor(step, test) {
	let fits = (a, b) => a === void 0 || b === void 0 || a === b;
	return fits(step.targetId, test.target) && fits(step.agent, test.agent) && isTest(step.testId, test);
}
// src/kinds/suites/recorded/recordings/changes.ts
const Presence = {
	nothing: 0,
	file: 1,
	test: 2,
	step: 3
};
function presence(step, { outlines }) {
	let { file } = parseTestId(step.testId), outline = outlines.get(file);
	if (!outline) return Presence.nothing;
	let test = outline.tests.find(({ titlePath }) => isTest(step.testId, {
		file,
		titlePath: titlePath.map(String)
	}));
	return test ? [...test.strings, ...outline.shared].some((each) => function(instruction) {
		return createHash("sha256").update(instruction.normalize("NFC").trim()).digest("hex");
	}(each) === step.instructionDigest) ? Presence.step : Presence.test : Presence.file;
}
function byStep(recordings) {
	let steps = new Map();
	for (let recording of recordings.toSorted((a, b) => b.createdAt - a.createdAt)) {
		let key = stepKey(recording.step);
		steps.set(key, [...steps.get(key) ?? [], recording]);
	}
	return steps;
}
function changesOf(olds, news, dropped) {
	let about = ({ step, file, summary }) => ({
		step,
		file,
		summary
	}), [old] = olds;
	if (!old) return news.slice(0, 1).map((each) => ({
		kind: "new",
		...about(each),
		new: each.actions
	}));
	if (news.length === 0 || dropped) return [{
		kind: "removed",
		...about(old),
		old: old.actions
	}];
	let known = new Set(olds.map(({ actions }) => actionsKey(actions)));
	return news.filter(({ actions }, index) => index === 0 ? actionsKey(actions) !== actionsKey(old.actions) : !known.has(actionsKey(actions))).map((each) => ({
		kind: "healed",
		...about(each),
		old: old.actions,
		new: each.actions
	}));
}
function compare(base, head) {
	let [before, after] = [byStep(base.recordings), byStep(head.recordings)];
	return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) => {
		let olds = before.get(key) ?? [], dropped = olds.some(({ step }) => presence(step, head) < presence(step, base));
		return changesOf(olds, after.get(key) ?? [], dropped);
	}).sort((a, b) => a.step.testId.localeCompare(b.step.testId) || a.file.localeCompare(b.file));
}
function spellStep({ testId, targetId }) {
	return `${spellTest(parseTestId(testId))} [${targetId}]`;
}
function spellActions(change) {
	return change.kind === "new" ? describeActions(change.new) : change.kind === "removed" ? `was: ${describeActions(change.old)}` : `was: ${describeActions(change.old, change.new)}; now: ${describeActions(change.new, change.old)}`;
}
// src/kinds/suites/recorded/recordings/folder.ts
const CONFIGS = [
	"ts",
	"mts",
	"js",
	"mjs"
].map((extension) => `e2e.config.${extension}`);
function folderAt(root, path) {
	let name = relative(root, path).split(sep).join("/");
	return {
		path,
		config: CONFIGS.find((file) => existsSync(join(path, file))),
		nameOf: (file) => posix.join(name, file)
	};
}
function findFolder(root, from, dir, option) {
	let folder = folderAt(root, resolve(from, dir ?? "."));
	if (folder.config || existsSync(join(folder.path, ".e2e/cache"))) return folder;
	let configs = globSync(`**/{${CONFIGS}}`, {
		cwd: from,
		ignore: ["**/node_modules/**"],
		deep: 5
	}), found = [...new Set(configs.map(dirname))].sort();
	if (dir === void 0 && found.length === 1) return folderAt(root, resolve(from, ...found));
	let advice = found.length > 0 ? `Set ${option} to one of: ${found.join(", ")}` : `Set ${option} to the folder that does.`;
	throw new UsageError(`${folder.nameOf(".")}: contains no e2e.config.ts and no ${CACHE}. ${advice}`);
}
function findProgram(folder) {
	return upward(folder.path).map((dir) => join(dir, "node_modules/.bin/e2e")).find((program) => existsSync(program));
}
const programEnv = {
	CI: "1",
	E2E_TELEMETRY_DISABLED: "1",
	NO_COLOR: "1"
};
function refusesNode(output) {
	return /^e2e (requires|runs on) Node\.js/m.test(output);
}
// src/kinds/suites/recorded/recordings/moves.ts
async function formerFolder(folder, commit, top) {
	let recordings = (await gitList([
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		commit
	], { cwd: top })).flatMap((path) => {
		let at = `/${path}`.lastIndexOf(`/${CACHE}/`), file = path.slice(at);
		return at >= 0 && isRecording(file) ? [{
			path,
			file,
			dir: posix.join(path.slice(0, at), ".")
		}] : [];
	});
	if (recordings.length === 0) return;
	let dir = relative(top, realpathSync(folder.path)).split(sep).join("/") || ".";
	for (let part of [CACHE, "."]) {
		let former = await formerDir(commit, posix.join(dir, part), top), found = recordings.find((each) => posix.join(each.dir, part) === former);
		if (found) return found.dir;
	}
	return recordings.find(({ path, file }) => !existsSync(join(top, path)) && existsSync(join(folder.path, file)))?.dir;
}
// src/kinds/suites/recorded/recordings/outline.ts
const CALL = /^(?:(describe|test\.describe)|test|it)((?:\.(?:only|skip|fixme|fail|serial|setup))*)$/;
function outline(source) {
	let tests = [], shared = [], visit = (node, around) => {
		let call = node.type === "CallExpression" && CALL.exec(namesOf(node.callee).join("."));
		if (!call) {
			let string = stringOf(node);
			string !== void 0 && shared.push(string);
			for (let child of childrenOf(node)) visit(child, around);
			return;
		}
		let [title, options] = node.arguments, skip = propertyOf(options, "skip"), isSkipped = skip?.type === "BooleanLiteral" ? skip.value : !!stringOf(skip), entered = {
			titlePath: [...around.titlePath, stringOf(title)],
			tags: [...around.tags, ...stringsIn(propertyOf(options, "tags"))],
			skipped: around.skipped || isSkipped || /skip|fixme/.test(call[2] ?? ""),
			strings: call[1] ? shared : stringsIn(node)
		};
		if (call[1]) for (let child of node.arguments) visit(child, entered);
		else tests.push(entered);
	}, program = parseScript(source);
	return program && visit(program, {
		titlePath: [],
		tags: [],
		skipped: !1,
		strings: shared
	}), {
		tests,
		shared
	};
}
// src/kinds/suites/recorded/recordings/snapshots.ts
function readFile(folder, file) {
	return readText(join(folder.path, file), folder.nameOf(file), 4 * MiB);
}
function outlineOf(source, name) {
	try {
		return outline(source);
	} catch (error) {
		throw new UsageError(`${name}: cannot be read as a test file (${messageOf(error)}).`);
	}
}
async function snapshot(tree) {
	let recordings = [], outlines = new Map();
	for (let file of tree.recordings.toSorted()) {
		let recording = parseRecording(await tree.read(file), file, tree.nameOf(file));
		recordings.push(recording);
		let source = parseTestId(recording.step.testId).file;
		!outlines.has(source) && tree.has(source) && outlines.set(source, outlineOf(await tree.read(source), tree.nameOf(source)));
	}
	return {
		recordings,
		outlines
	};
}
function readWorkingTree(folder) {
	let has = (file) => existsSync(join(folder.path, file));
	return snapshot({
		recordings: (has(".e2e/cache") ? readdirSync(join(folder.path, CACHE)) : []).map((name) => `${CACHE}/${name}`).filter(isRecording),
		has,
		read: (file) => readFile(folder, file),
		nameOf: folder.nameOf
	});
}
async function readBlob(name, cwd) {
	return (await git([
		"cat-file",
		"blob",
		name
	], { cwd })).replace(/^\uFEFF|\r(?=\n)/g, "");
}
async function readMoved(folder, commit) {
	let top = await topOf(folder.path), former = top && await formerFolder(folder, commit, top);
	if (!top || !former) return;
	let files = await gitList([
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		`${commit}:./${former === "." ? "" : former}`
	], { cwd: top }), all = new Set(files), nameOf = (file) => `${commit.slice(0, 7)}:${posix.join(former, file)}`, read = (file) => readBlob(`${commit}:${posix.join(former, file)}`, top), before = await snapshot({
		recordings: files.filter(isRecording),
		has: (file) => all.has(file),
		read,
		nameOf
	}), changed = new Set();
	for (let file of before.outlines.keys()) existsSync(join(folder.path, file)) && readFile(folder, file) === await read(file) || changed.add(file);
	return {
		...before,
		changed
	};
}
async function readCommit(folder, commit) {
	let options = { cwd: folder.path }, [files, differing] = await Promise.all([gitList([
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		commit
	], options), changedSince(commit, realpathSync(folder.path))]), moved = files.some(isRecording) ? void 0 : await readMoved(folder, commit);
	if (moved) return moved;
	let [all, changed] = [new Set(files), new Set(differing)];
	return {
		...await snapshot({
			recordings: files.filter(isRecording),
			has: (file) => all.has(file),
			read: async (file) => changed.has(file) ? readBlob(`${commit}:./${file}`, folder.path) : readFile(folder, file),
			nameOf: (file) => `${commit.slice(0, 7)}:${folder.nameOf(file)}`
		}),
		changed
	};
}
// src/kinds/suites/recorded/recordings/review.ts
async function refuseIgnored(folder) {
	for (let [probe, file] of [[`${CACHE}/${"0".repeat(64)}.json`, CACHE], [ACCEPTED, ACCEPTED]]) {
		let ask = (...flags) => askGit([
			"check-ignore",
			"--no-index",
			...flags,
			probe
		], { cwd: folder.path });
		if (!await ask()) continue;
		let rule = (await ask("--verbose"))?.split("	")[0];
		throw new UsageError(`${folder.nameOf(file)}: git ignores it (${rule}), so a changed step could not be reviewed. Remove or narrow that rule, and commit it.`);
	}
}
async function likelyBases(dir) {
	let head = await commitOf("HEAD", dir);
	if (!head) return [];
	for (let trunk of [
		"origin/HEAD",
		"origin/main",
		"origin/master",
		"main",
		"master"
	]) {
		let fork = await askGit([
			"merge-base",
			trunk,
			head
		], { cwd: dir });
		if (fork && fork !== head) return [fork];
		if (fork) break;
	}
	let parent = await commitOf("HEAD^", dir);
	return parent ? [head, parent] : [head];
}
async function review(folder, bases) {
	await refuseIgnored(folder);
	let head = await readWorkingTree(folder), accepted = function(folder) {
		let path = join(folder.path, ACCEPTED), name = folder.nameOf(ACCEPTED);
		return existsSync(path) ? validate(parseJson(readText(path, name, 16 * MiB), name), stored) : {
			version: 1,
			changes: []
		};
	}(folder), found = {
		head,
		accepted,
		changedFiles: new Set(),
		changes: [],
		pending: []
	};
	for (let commit of bases ?? await likelyBases(folder.path)) {
		let before = await readCommit(folder, commit), changes = compare(before, head);
		if (found = {
			base: commit,
			head,
			accepted,
			changedFiles: before.changed,
			changes,
			pending: pending(changes, accepted)
		}, changes.some(({ kind }) => kind !== "new")) break;
	}
	return found;
}
async function mergeBaseWith(ref, folder) {
	let dir = folder.path, commit = await commitOf(ref, dir) ?? await commitOf(`origin/${ref}`, dir);
	if (!commit) throw new UsageError(`--base ${ref}: this clone has no such commit. Fetch it, or correct the name.`);
	let base = await askGit([
		"merge-base",
		commit,
		"HEAD"
	], { cwd: dir });
	if (!base) throw new UsageError(`--base ${ref}: it shares no commit with HEAD here. Try \`git fetch --unshallow\`.`);
	return base;
}
export { stepKey as S, parseTestId as _, readFile as a, withAccepted as b, findProgram as c, refusesNode as d, Presence as f, isRecordedFor as g, spellStep as h, outlineOf as i, folderAt as l, spellActions as m, refuseIgnored as n, readWorkingTree as o, presence as p, review as r, findFolder as s, mergeBaseWith as t, programEnv as u, spellTest as v, CACHE as x, ACCEPTED as y };

import { join } from "node:path";
import { o as gitRefusal } from "./host-git-git.js";
import { _ as object, s as array, x as string } from "./zod-v4-classic-schemas.js";
import { n as suggest } from "./host-input-suggest.js";
import { o as writeJson } from "./host-store-files.js";
import { i as UsageError } from "./model-errors.js";
import { r as count } from "./model-words.js";
import { a as readFile, b as withAccepted, c as findProgram, d as refusesNode, g as isRecordedFor, h as spellStep, i as outlineOf, m as spellActions, n as refuseIgnored, o as readWorkingTree, r as review, s as findFolder, t as mergeBaseWith, u as programEnv, v as spellTest, y as ACCEPTED } from "./kinds-suites-recorded-recordings-review.js";
import { execFile } from "node:child_process";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { i as validate } from "./host-input-document.js";
import { t as parseJson } from "./host-input-json.js";
import { t as MiB } from "./host-input-text.js";
// src/kinds/suites/recorded/recordings/tests.ts
const listing = object({ pairs: array(object({
	file: string(),
	titlePath: array(string()),
	tags: array(string()),
	target: string(),
	agent: string(),
	disposition: string()
})) });
async function askFramework(folder, host) {
	let program = folder.config && findProgram(folder);
	if (!program) return;
	let options = {
		cwd: folder.path,
		env: {
			...host,
			...programEnv
		},
		timeout: 12e4,
		maxBuffer: 64 * MiB
	}, output = await new Promise((resolve, reject) => {
		execFile(program, [
			"list",
			"--reporter",
			"json",
			"--pass-with-no-tests"
		], options, (error, stdout, stderr) => {
			error ? refusesNode(stderr) ? resolve(void 0) : reject(new UsageError(`${folder.nameOf(".")}: \`e2e list\` failed.
${stderr.trim() || error.message}`)) : resolve(stdout);
		});
	});
	if (output === void 0) return;
	let json = output.slice(Math.max(output.search(/^\{\s*"pairs"/m), 0)), { pairs } = validate(parseJson(json, "the output of `e2e list`"), listing);
	return pairs.map(({ disposition, ...test }) => ({
		...test,
		skipped: disposition !== "run"
	}));
}
function readSources(folder) {
	return globSync("**/*.e2e.{ts,tsx,mts,js,jsx,mjs}", {
		cwd: folder.path,
		ignore: ["**/node_modules/**"]
	}).sort().flatMap((file) => outlineOf(readFile(folder, file), folder.nameOf(file)).tests.map(({ titlePath, tags, skipped }) => {
		if (titlePath.every((title) => title !== void 0)) return {
			file,
			titlePath,
			tags,
			skipped
		};
		throw new UsageError(`${folder.nameOf(file)}: a title is computed, so only e2e can list its tests. Install e2e, and use Node.js 24.8 or newer.`);
	}));
}
async function listTests(folder, host) {
	let tests = await askFramework(folder, host);
	return tests ? {
		listedBy: "e2e",
		tests
	} : {
		listedBy: "source",
		tests: readSources(folder)
	};
}
// src/kinds/suites/recorded/recordings/commands.ts
async function status({ root, host }, { dir, tag: tags = [] }) {
	let folder = findFolder(root, root, dir, "--dir");
	await refuseIgnored(folder);
	let { recordings } = await readWorkingTree(folder), { listedBy, tests: all } = await listTests(folder, host), tests = all.filter((test) => tags.length === 0 || test.tags.some((tag) => tags.includes(tag))).map((test) => ({
		...test,
		recording: recordings.some(({ step }) => isRecordedFor(step, test))
	})), missing = tests.filter(({ recording, skipped }) => !recording && !skipped).length, known = [...new Set(all.flatMap((test) => test.tags))], none = tags[0] ? `No test has the tag "${tags[0]}". ${suggest(tags[0], known)}` : "There is no test.", lines = tests.map((test) => `${(test.recording ? "recorded" : test.skipped ? "skipped" : "missing").padEnd(9)}${spellTest(test)}${test.target ? ` [${test.target}]` : ""}`), green = tests.length > 0 && missing === 0;
	return {
		document: {
			version: 1,
			passed: green,
			listedBy,
			tests
		},
		lines: [...lines, tests.length > 0 ? `${count(tests.length, "test")}, ${missing} with no recording.` : none],
		green
	};
}
async function reviewed({ root }, { dir, base }) {
	let folder = findFolder(root, root, dir, "--dir"), found = await review(folder, base === void 0 ? void 0 : [await mergeBaseWith(base, folder)]);
	if (found.base) return {
		...found,
		folder,
		base: found.base
	};
	let why = await gitRefusal(root) ?? "is not in a git repository with a commit. Commit the recordings first.";
	throw new UsageError(`${folder.nameOf(".")}: ${why}`);
}
function linesOf(change, mark = "") {
	let about = [spellActions(change), change.summary].filter(Boolean).map((line) => `${" ".repeat(9)}${line}`);
	return [`${change.kind.padEnd(9)}${spellStep(change.step)}${mark}`, ...about];
}
function entryOf({ kind: _kind, step, ...rest }) {
	return {
		...step,
		...rest
	};
}
async function heals(workspace, flags) {
	let { base, changes, pending } = await reviewed(workspace, flags), accepted = (change) => change.old ? !pending.includes(change) : void 0, kinds = [
		"healed",
		"new",
		"removed"
	].map((kind) => ({
		kind,
		list: changes.filter((change) => change.kind === kind)
	})), entries = kinds.map(({ kind, list }) => [kind, list.map((change) => ({
		...entryOf(change),
		accepted: accepted(change)
	}))]), totals = kinds.map(({ kind, list }) => `${list.length} ${kind}`).join(", ");
	return {
		document: {
			version: 1,
			base,
			...Object.fromEntries(entries)
		},
		lines: [...changes.flatMap((change) => linesOf(change, accepted(change) ? " (accepted)" : "")), `Since ${base.slice(0, 7)}: ${totals}; ${pending.length} to accept.`],
		green: !0
	};
}
async function accept(workspace, flags) {
	let { folder, base, accepted, pending } = await reviewed(workspace, flags), file = folder.nameOf(ACCEPTED);
	return pending.length > 0 && writeJson(join(folder.path, ACCEPTED), withAccepted(accepted, pending)), {
		document: {
			version: 1,
			base,
			file,
			accepted: pending.map((change) => ({
				kind: change.kind,
				...entryOf(change)
			}))
		},
		lines: [...pending.flatMap((change) => linesOf(change)), pending.length > 0 ? `Accepted ${count(pending.length, "change")}. Commit ${file}.` : `Nothing to accept since ${base.slice(0, 7)}.`],
		green: !0
	};
}
export { accept, heals, status };

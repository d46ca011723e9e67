import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as startProxy } from "./host-process-proxy.js";
import { _ as object, c as boolean, g as number, i as _enum, p as literal, s as array, x as string } from "./zod-v4-classic-schemas.js";
import { i as UsageError, n as Halt, s as messageOf } from "./model-errors.js";
import { n as isGreen } from "./model-outcome.js";
import { i as few, o as withDetail, r as count, t as WORLDGATE } from "./model-words.js";
import { n as judgeSuite } from "./kinds-suites-judge.js";
import { t as signIn } from "./kinds-suites-sign-in.js";
import { s as parentsOf } from "./host-git-git.js";
import { n as findCommit } from "./host-git-history.js";
import { r as shellWord } from "./model-plain-text.js";
import { S as stepKey, _ as parseTestId, c as findProgram, d as refusesNode, f as Presence, g as isRecordedFor, h as spellStep, l as folderAt, m as spellActions, p as presence, r as review, s as findFolder, u as programEnv, x as CACHE } from "./kinds-suites-recorded-recordings-review.js";
import { i as validate } from "./host-input-document.js";
import { t as parseJson } from "./host-input-json.js";
// src/kinds/suites/recorded/base.ts
async function fetchBases({ checkout, host, plan }) {
	let { base, baseSource, commit } = plan;
	if (commit && (base || (await parentsOf(commit, checkout)).length)) {
		if (base && await findCommit(base, checkout, host)) return baseSource === "parent" ? [commit, base] : [base];
		throw new Halt("broken", `the base${base ? ` ${base.slice(0, 7)}` : ""} is not in this clone and could not be fetched, so a healed step would go unseen. Check out with full history.`);
	}
}
// src/kinds/suites/recorded/changes.ts
function leftovers({ head, changes, accepted }, { replayed, tests }) {
	let explained = new Set([
		...changes.filter(({ kind }) => kind === "removed"),
		...accepted.changes.filter((change) => !change.new),
		...head.recordings.filter(({ file }) => replayed.has(file))
	].map(({ step }) => stepKey(step)));
	return head.recordings.filter(({ step }) => {
		if (explained.has(stepKey(step))) return !1;
		let test = tests.find((each) => isRecordedFor(step, each));
		return !test || test.passed && presence(step, head) < Presence.step;
	});
}
function reportChanges(folder, review, replay) {
	let { base, changes, pending, changedFiles } = review;
	if (!base) return {
		cases: [],
		notes: [{ text: "No earlier commit has recordings, so none were compared." }]
	};
	let command = `${WORLDGATE} recordings accept --dir ${shellWord(folder.nameOf("."))} --base ${base.slice(0, 12)}`, real = changes.filter(({ kind, file }) => kind !== "removed" || !replay.replayed.has(file)), failed = ({ step }, kind, message) => ({
		name: `${kind} step in ${spellStep(step)}`,
		status: "failed",
		message
	}), left = leftovers(review, replay), dropped = left.filter(({ step }) => changedFiles.has(parseTestId(step.testId).file)), stale = left.filter((each) => !dropped.includes(each)).map(({ file }) => folder.nameOf(file)), added = real.filter(({ kind }) => kind === "new").length;
	return {
		cases: [...real.filter((change) => pending.includes(change)).map((change) => failed(change, change.kind, `${spellActions(change)}
${change.summary}
If this is wanted, run: ${command}`)), ...dropped.map((each) => failed(each, "removed", `No test replays ${folder.nameOf(each.file)}.
If this is wanted, delete it and run: ${command}`))],
		notes: [
			`${count(replay.replayed.size, "recording")} replayed; ${added} new since ${base.slice(0, 7)}.`,
			...real.filter((change) => change.kind !== "new" && !pending.includes(change)).map((change) => `Accepted: ${change.kind} step in ${spellStep(change.step)} (${spellActions(change)})`),
			...stale.length > 0 ? [`No test replays ${few(stale)}.`] : []
		].map((text) => ({ text }))
	};
}
// src/kinds/suites/recorded/idle.ts
function idleTests({ head, changes, accepted }, { replayed, tests }) {
	let accounted = new Set([
		...head.recordings.filter(({ file }) => replayed.has(file)),
		...changes.filter(({ kind }) => kind === "removed"),
		...accepted.changes.filter((change) => !change.new && presence(change.step, head) < Presence.step)
	].map(({ step }) => stepKey(step))), quiet = tests.filter(({ selected, failed }) => selected && !failed), idle = head.recordings.filter(({ step }) => !accounted.has(stepKey(step)) && quiet.some((test) => isRecordedFor(step, test)));
	return [...new Set(idle.map(({ step }) => spellStep(step)))].sort();
}
// src/kinds/suites/recorded/report.ts
const error = object({
	code: string(),
	message: string()
}), step = object({
	api: string(),
	label: string(),
	cache: object({
		mode: string(),
		reason: string().optional(),
		entry: string().optional()
	}).optional()
}), attempt = object({
	steps: array(step),
	error: error.optional()
}), result = object({
	testId: string(),
	file: string(),
	titlePath: array(string()),
	source: object({ line: number() }),
	targetId: string(),
	agent: string().default("default"),
	selected: boolean().default(!0),
	serialGroupId: string().optional(),
	status: _enum([
		"passed",
		"flaky",
		"failed",
		"timed-out",
		"interrupted",
		"skipped"
	]),
	skip: object({ reason: string() }).optional(),
	attempts: array(attempt)
}), serialGroup = object({
	id: string(),
	attempts: array(object({ members: array(attempt.extend({ testId: string() })) }))
}), shape = object({
	schemaVersion: literal("report-1"),
	run: object({
		results: array(result),
		serialGroups: array(serialGroup),
		errors: array(error)
	})
});
function unreplayed({ api, label, cache }) {
	return api !== "agent.act" || cache?.mode === "self-finalized" ? [] : cache ? cache.reason === "no-entry" ? [`The step "${label}" has no recording in ${CACHE}. Record it with \`e2e run\`, and commit the file.`] : [`The step "${label}" did not replay (${cache.reason ?? cache.mode}).`] : [`The step "${label}" ran with the cache off. Turn the cache on, and record it.`];
}
function caseOf({ file, titlePath, source, targetId, agent, status, skip, attempts }) {
	let place = {
		name: `${titlePath.join(" > ")} [${targetId}${agent === "default" ? "" : `, ${agent}`}]`,
		group: file,
		file,
		line: source.line
	}, live = (attempts.at(-1)?.steps ?? []).flatMap(unreplayed), errors = attempts.flatMap(({ error }) => error ? [`${error.code}: ${error.message}`] : []).slice(-1);
	return status === "skipped" ? {
		...place,
		status,
		message: skip?.reason
	} : live.length > 0 || status !== "passed" && status !== "flaky" ? {
		...place,
		status: "failed",
		message: [...live, ...errors].join("\n") || status
	} : {
		...place,
		status: "passed",
		...status === "flaky" && {
			tries: attempts.length,
			message: errors[0]
		}
	};
}
function readReplay(text) {
	let { run } = validate(parseJson(text, "report.json"), shape), results = run.results.map((each) => {
		let members = run.serialGroups.find(({ id }) => id === each.serialGroupId)?.attempts.flatMap(({ members }) => members.filter(({ testId }) => testId === each.testId));
		return {
			...each,
			attempts: members ?? each.attempts
		};
	}), steps = results.flatMap(({ attempts }) => attempts.flatMap(({ steps }) => steps));
	return {
		report: {
			cases: results.filter(({ selected }) => selected).map(caseOf),
			problems: run.errors.map(({ code, message }) => `${code}: ${message}`)
		},
		replayed: new Set(steps.flatMap(({ cache }) => cache?.mode === "self-finalized" ? [`${CACHE}/${cache.entry}.json`] : [])),
		tests: results.map((each) => {
			let { status } = caseOf(each);
			return {
				...each,
				target: each.targetId,
				passed: status === "passed",
				failed: status === "failed"
			};
		})
	};
}
// src/kinds/suites/recorded/suite.ts
async function addressOf(ctx, { url, headers }, options) {
	if (url === void 0) {
		if (options.signIn) throw new Halt("broken", "signIn needs a running app. Give the fixture an app.start.");
		return;
	}
	let { origin: _origin, ...session } = options.signIn ? await signIn(ctx, options.signIn) : {}, all = {
		...headers,
		...session
	};
	return /^(https:|http:\/\/(127\.0\.0\.1|localhost)([:/]|$))/.test(url) && !Object.keys(all).length ? url : (await startProxy(ctx, () => ({ to: url }), { headers: all })).urlFor(url);
}
function temporary(ctx, folder, pattern) {
	let name = pattern.replace("*", `worldgate-${randomBytes(4).toString("hex")}`);
	return ctx.track({
		kind: "directory",
		label: folder.nameOf(name),
		data: { path: join(folder.path, name) }
	}), name;
}
async function replay(ctx, target, options) {
	let folder = findFolder(ctx.root, ctx.dir, options.dir, "\"dir\""), name = folder.nameOf(".");
	if (!folder.config) throw new Halt("broken", `${name} has no e2e.config.ts. Set "dir" to the folder that has it.`);
	let changes = await review(folderAt(ctx.checkout, join(ctx.checkout, relative(ctx.root, folder.path))), await fetchBases(ctx)), program = findProgram(folder);
	if (!program) throw new Halt("unavailable", `e2e is not installed for ${name}. Add it to the fixture's devDependencies.`);
	let url = await addressOf(ctx, target, options), config = url ? temporary(ctx, folder, "*.config.mjs") : folder.config;
	url && writeFileSync(join(folder.path, config), function(config, url) {
		return `// Written by worldgate for one run. It is safe to delete.
import config from ${JSON.stringify(`./${config}`)};

const live = new URL(${JSON.stringify(url)});
const isLoopback = (host) => /^((.+\\.)?localhost|127(\\.\\d+){3}|\\[::1\\])$/.test(host);

function declaredBy({ url = live.href }) {
  if (/^https?:\\/\\//i.test(url)) return new URL(url);
  return new URL((isLoopback(new URL("http://" + url).hostname) ? "http://" : "https://") + url);
}

const served = config.targets.filter(({ app }) => app && "url" in app);
if (served.length === 0) throw new Error("No target has an app.url to point at the world's server.");
const first = declaredBy(served[0].app).origin;

function redirect(target) {
  const declared = served.includes(target) ? declaredBy(target.app) : undefined;
  if (declared?.origin !== first) return target;
  const { command, readyUrl, ...app } = target.app;
  const local = isLoopback(declared.hostname) || declared.hostname.endsWith(".test");
  app.url = live.origin + (declared.pathname === "/" ? live.pathname : declared.pathname);
  app.identity ??= declared.origin + declared.pathname;
  app.environment ??= local ? "test" : "production";
  return { ...target, app };
}

export default { ...config, targets: config.targets.map(redirect) };
`;
	}(folder.config, url));
	let output = temporary(ctx, folder, ".e2e/*"), exit = await ctx.exec({
		run: [
			program,
			"run",
			"--strict-cache",
			"--retries=0",
			"--reporter=list",
			"--pass-with-no-tests",
			`--config=${config}`,
			`--cache-dir=${CACHE}`,
			`--output=${output}`,
			...options.tags.map((tag) => `--tag=${tag}`),
			...ctx.shard.count > 1 ? [`--shard=${ctx.shard.index}/${ctx.shard.count}`] : []
		],
		label: ctx.suite.name,
		cwd: folder.path,
		env: {
			...programEnv,
			...url && { WORLDGATE_URL: url }
		},
		timeout: ctx.suite.timeout
	});
	if (exit.code === 2 && refusesNode(exit.tail)) throw new Halt("unavailable", withDetail("e2e does not run on this Node.js. Use 24.8 or newer", exit.tail));
	let ending = {
		output: exit.tail,
		failure: exit.ok ? void 0 : {
			reason: exit.ended,
			timedOut: exit.timedOut
		}
	}, path = join(folder.path, output, "report.json"), replayed;
	if (!existsSync(path)) return {
		...ending,
		report: { unreadable: "e2e wrote no report" }
	};
	await ctx.attach(["report.json", "results/**"], join(folder.path, output));
	try {
		replayed = readReplay(readText(path, "report.json", 256 * MiB));
	} catch (error) {
		return {
			...ending,
			report: { unreadable: messageOf(error) }
		};
	}
	let { cases, notes } = ctx.shard.index > 1 ? {
		cases: [],
		notes: []
	} : reportChanges(folder, changes, replayed), idle = idleTests(changes, replayed);
	if (ctx.attempt === 1) {
		for (let note of notes) ctx.note(note);
		idle.length > 0 && ctx.note({ text: `Not replayed, as the test or its step was skipped: ${few(idle, 20)}` });
	}
	let evidence = {
		...ending,
		report: {
			...replayed.report,
			cases: [...replayed.report.cases, ...cases]
		}
	};
	if (idle.length > 0 && replayed.replayed.size === 0 && isGreen(judgeSuite(evidence).outcome)) throw new Halt("empty", `no recording was replayed: every recorded step was skipped, in ${few(idle)}`);
	return evidence;
}
function create(options) {
	return { run: (ctx, target) => replay(ctx, target, options).catch((error) => {
		throw error instanceof UsageError ? new Halt("broken", error.message) : error;
	}) };
}
export { create };

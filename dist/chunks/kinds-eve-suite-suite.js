import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { _ as object, c as boolean, g as number, m as looseObject, s as array, w as unknown, x as string } from "./zod-v4-classic-schemas.js";
import { i as outageIn, t as compileCache } from "./host-process-compile-cache.js";
import { a as attempt, n as Halt, t as Excuse } from "./model-errors.js";
import { i as few, n as clip, o as withDetail, r as count } from "./model-words.js";
import { n as evidenceOf } from "./kinds-suites-evidence.js";
import { t as readJunit } from "./kinds-suites-junit-junit.js";
import { i as REFUSAL, n as refuseOverrides, t as MOCK_SWITCHES } from "./kinds-eve-overrides.js";
import { a as filterOf, c as placingTags, d as takesOnSomeModel, i as fileOf, l as tagsOf, n as REAL_MODEL, o as partsOf, r as REDEPLOY, u as takesEval } from "./kinds-eve-placement.js";
import { i as versionOf, n as isAtLeast } from "./kinds-eve-requirements.js";
import { i as formatScore, n as combine, p as totalOf } from "./model-measures.js";
import { i as isNamedModel } from "./model-config.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as readEvent } from "./kinds-eve-session-events.js";
import { n as suggest } from "./host-input-suggest.js";
import { n as runsIn, t as needsMock } from "./kinds-suites-placement.js";
// src/kinds/eve/suite/cases.ts
function withRecord(reported, run, verbose) {
	if (!run || reported.status === "skipped") return reported;
	let { scores, tokens, usd, transcript, outage } = run, measured = {
		...reported,
		scores,
		tokens,
		usd
	};
	return reported.status === "passed" ? verbose ? {
		...measured,
		message: transcript
	} : measured : {
		...measured,
		outage,
		message: transcript || reported.message
	};
}
function joinRepeats(name, first, repeats) {
	let failed = repeats.filter(({ status }) => status === "failed"), shown = failed.find(({ outage }) => !outage) ?? failed[0] ?? repeats.find(({ status }) => status === "passed") ?? first, lead = failed.length && repeats.length > 1 ? `${failed.length} of ${repeats.length} repeats failed. ` : "";
	return {
		...shown,
		...combine(repeats),
		name,
		message: shown.message && `${lead}${shown.message}`
	};
}
function casesOf(reported, runs, eve, verbose = !1) {
	let byName = new Map(runs.map((run) => [run.name, run])), byId = new Map();
	for (let each of reported) {
		let id = idOf(each.name, eve), repeat = withRecord(each, byName.get(each.name), verbose);
		byId.get(id)?.push(repeat) || byId.set(id, [repeat]);
	}
	return [...byId].map(([id, repeats]) => ({
		...joinRepeats(id, repeats[0], repeats),
		file: `evals/${fileOf(id, eve) ?? id}.eval.ts`
	}));
}
function idOf(name, eve) {
	return eve.evals.includes(name) ? name : name.replace(/#\d+$/, "");
}
// src/kinds/eve/suite/models.ts
const isMock = (id) => id.startsWith("eve-mock/"), plain = (id) => id.replace(/^.*[/:]/, "").toLowerCase().replaceAll(".", "-");
function proveModel(leg, runs, replaced) {
	let models = [...new Set(runs.flatMap(({ outage, models }) => outage ? [] : models))].sort();
	if (replaced) return { proof: models.length ? `eve's mock answered in place of ${few(models)}` : void 0 };
	let real = models.filter((id) => !isMock(id)), who = real.length ? few(models, 6) : "only a mock", proof = models.length ? `${who} answered` : void 0;
	if (leg.modelId === "own") return {
		proof,
		note: real.length ? `the agent ran on its own model, ${who}` : void 0
	};
	if (leg.model === "mock") return {
		proof,
		note: real.length ? `${few(real)} answered on the mock's leg. Unless that is a mock too, take the model from e2eAgentConfig() or e2eSubagentConfig()` : void 0
	};
	if (models.some((id) => id.startsWith("dynamic:"))) return { note: `eve does not say which model a dynamic agent chose, so ${leg.modelId} is not proved` };
	if (real.some((id) => plain(id) === plain(leg.modelId)) || !models.length && runs.some(({ outage }) => outage)) return { proof };
	let found = proof ?? "no model answered";
	if (!leg.otherModel) return {
		proof,
		note: `${found}, so this says nothing of the model ${leg.model}`
	};
	throw new Halt("broken", `this run is for ${leg.modelId}, and ${found}. Spread e2eAgentConfig() from worldgate/eve into defineAgent, and set no model after it`);
}
// src/kinds/eve/suite/record-shapes.ts
const maybe = (schema) => schema.optional().catch(void 0), [amount, words] = [maybe(number()), maybe(string())], usage = maybe(object({
	inputTokens: amount,
	outputTokens: amount,
	costUsd: amount
})), assertion = object({
	name: string(),
	key: words,
	score: amount,
	severity: words,
	threshold: amount,
	passed: maybe(boolean()),
	errored: maybe(boolean()),
	message: words,
	metadata: maybe(object({ usage }))
}), summary = object({ evals: array(object({
	id: string(),
	attempt: amount,
	error: words,
	assertions: array(assertion)
})) }), event = object({
	type: string(),
	data: unknown().optional()
}), details = object({
	modelId: words,
	runtime: maybe(object({ modelId: words })),
	usage,
	message: words,
	code: words,
	error: maybe(looseObject({
		code: words,
		message: words
	}))
}), prompt = object({
	message: string().optional(),
	parts: array(object({ text: string().optional() })).optional()
}), short = (text, most = 200) => clip(text.replace(/\s+/g, " ").trim(), most);
function linesOf(event) {
	if (event.type === "message.received" || event.type === "delivery.consumed") {
		let { message, parts = [] } = prompt.catch({}).parse(event.data), text = message ?? parts.map((part) => part.text ?? "").join(" ");
		return text.trim() ? [`user: ${short(text)}`] : [];
	}
	return readEvent(event).flatMap((each) => each.type === "text" ? `agent: ${short(each.text)}` : each.type === "call" ? `call: ${each.name}(${short(JSON.stringify(each.input) ?? "")})` : each.type === "result" && each.status !== "completed" ? `the call ended as ${each.status}` : each.type === "failure" ? `error: ${short(each.message)}` : []);
}
function failure({ name, score, threshold, message }) {
	let miss = score !== void 0 && (threshold ?? 1) < 1 ? ` scored ${formatScore(score)}, below ${threshold}` : " failed";
	return `${short(name)}${miss}${message ? `: ${short(message, 400)}` : ""}`;
}
function transcriptOf(events, assertions, error) {
	let failures = [...error ? [short(error, 400)] : [], ...assertions.filter(({ passed }) => passed === !1).map(failure)], lines = events.flatMap(linesOf).filter((line, at, all) => !line.startsWith("error") || !all[at + 1]?.startsWith("error"));
	lines.length > 8 && lines.splice(1, lines.length - 8 + 1, `… ${lines.length - 8 + 1} more lines`);
	let more = failures.length > 3 ? [`…and ${failures.length - 3} more`] : [];
	return [
		...failures.slice(0, 3),
		...more,
		...lines
	].join("\n");
}
// src/kinds/eve/suite/record.ts
function scoresOf(assertions) {
	let scored = assertions.flatMap(({ name, key, score, severity, threshold }) => {
		let label = key ?? / \[(.+)\]$/.exec(name)?.[1];
		return (label !== void 0 || severity === "soft" || (threshold ?? 1) < 1) && score !== void 0 ? [{ scores: { [label ?? name.replace(/\(.*/s, "")]: score } }] : [];
	});
	return combine(scored).scores;
}
const PROVIDER_FAULT = /Failed after \d+ attempts|Cannot connect to API|fetch failed|credit|billing|budget|rate.limit|unavailable|timed out|ended the model stream/i;
function outageOf(events, assertions) {
	for (let { type, data } of events) {
		if (!/^(turn|session)\.(failed|settled|ended)$/.test(type)) continue;
		let { error, ...own } = details.catch({}).parse(data), { code, message = "" } = error ?? own;
		if (!code?.startsWith("MODEL_")) continue;
		let cause = outageIn(message) ?? (PROVIDER_FAULT.test(message) && `an error (${message.slice(0, 200)})`);
		if (cause) return cause;
	}
	return assertions.filter(({ name, errored, metadata }) => errored ?? (name.startsWith("judge") && !metadata)).map(({ message = "" }) => outageIn(message)).find(Boolean);
}
function readEvents(run, id, repeat) {
	let name = `${id.replace(/[^\w/-]/g, "_")}${repeat ? `.attempt-${repeat}` : ""}.events.ndjson`;
	return (attempt(() => readText(join(run, "evals", name), name, 67108864)) ?? "").split("\n").flatMap((line) => line && attempt(() => event.parse(JSON.parse(line))) || []);
}
function readEvalRuns(run) {
	return attempt(() => summary.parse(JSON.parse(readText(join(run, "summary.json"), "summary.json", 64 * MiB))))?.evals.map(({ id, attempt: repeat, error, assertions }) => {
		let events = readEvents(run, id, repeat), dataOf = (...types) => events.filter(({ type }) => types.includes(type)).map(({ data }) => details.catch({}).parse(data)), models = dataOf("session.started", "model.started").flatMap((each) => each.modelId ?? each.runtime?.modelId ?? []), used = [...dataOf("step.completed", "usage.recorded").map((each) => each.usage), ...assertions.map(({ metadata }) => metadata?.usage)];
		return {
			name: repeat ? `${id}#${repeat}` : id,
			assertions: assertions.length,
			models: [...new Set(models.map((each) => each.replace(/^gateway\//, "")))],
			outage: outageOf(events, assertions),
			refused: [
				error,
				...assertions,
				...events
			].some((each) => JSON.stringify(each ?? "").includes(REFUSAL)),
			transcript: transcriptOf(events, assertions, error),
			scores: scoresOf(assertions),
			tokens: totalOf(used.flatMap((each) => [each?.inputTokens, each?.outputTokens])),
			usd: totalOf(used.map((each) => each?.costUsd))
		};
	});
}
// src/kinds/eve/suite/selection.ts
const placeOf = ({ leg, world }) => ({
	...leg,
	world
});
function wantedTags(ctx, eve, { tags }) {
	return tags.length ? tags : filterOf(eve, placeOf(ctx)).wanted.filter((tag) => tag === REAL_MODEL);
}
function excludedTags(ctx, eve, { excludeTags }) {
	return [...excludeTags, ...filterOf(eve, placeOf(ctx)).excluded];
}
function refuseMissed(listed, eve) {
	let planned = eve.modelSuiteEvals === "real-model" ? [REDEPLOY, REAL_MODEL] : [REDEPLOY];
	for (let [tag, files] of placingTags(eve).filter(([name]) => planned.includes(name))) {
		let missed = listed.filter(({ id, tags }) => tags.includes(tag) && !files.includes(fileOf(id, eve) ?? ""));
		if (!missed.length) continue;
		let ids = few(missed.map(({ id }) => id));
		throw new Halt("broken", `the plan did not see the tag "${tag}" on ${ids}. Write it in the eval's own file, as tags: ["${tag}"]`);
	}
}
function refuseUnknownTags(listed, { tags }) {
	let known = [...new Set(listed.flatMap((each) => each.tags))], unknown = tags.find((tag) => !known.includes(tag));
	if (unknown !== void 0) throw new Halt("empty", `no eval has the tag "${unknown}". ${suggest(unknown, known)}`);
}
function refuseStranded({ leg, fixture, world }, eve, here) {
	if (!isNamedModel(leg.modelId) || eve.modelSuiteEvals !== "real-model") return;
	let untagged = here.filter(({ id, tags }) => !tags.includes("real-model") && eve.realModelEvals.includes(fileOf(id, eve) ?? ""));
	if (!untagged.length) return;
	let others = fixture.suites.filter((each) => each.kind !== "eve" && !each.redeploy && runsIn(each, fixture, world));
	if (partsOf({ eve }).some((part, at) => part.shard === leg.evalShard && needsMock(part, at ? 0 : others.length))) return;
	let fault = `nothing in ${world.name} runs ${few(untagged.map(({ id }) => id))}`;
	throw new Halt("broken", `${fault}: it lacks the tag "${REAL_MODEL}", and its file has it. Split the file, so that untagged evals have their own`);
}
function shardOf(ids, { index, count }) {
	let rootOf = (id) => ids.filter((other) => `${id}/`.startsWith(`${other}/`)).sort()[0] ?? id, roots = [...new Set(ids.map(rootOf))].sort();
	return ids.filter((id) => roots.indexOf(rootOf(id)) % count === index - 1);
}
function select(ctx, eve, options, listed) {
	refuseMissed(listed, eve), refuseUnknownTags(listed, options);
	let { leg } = ctx, files = eve.modelShards.find(({ name }) => name === leg.evalShard)?.evals, onlyLeg = eve.evals.length === eve.redeployEvals.length, place = placeOf(ctx), here = (onlyLeg && leg.stage === "redeploy" ? listed.map(({ id, tags }) => ({
		id,
		tags: [...tags, REDEPLOY]
	})) : listed).filter(({ id, tags }) => takesOnSomeModel(eve, place, tags) && (!files || files.includes(fileOf(id, eve) ?? "")) && (!options.tags.length || options.tags.some((tag) => tags.includes(tag))) && !options.excludeTags.some((tag) => tags.includes(tag)));
	refuseStranded(ctx, eve, here);
	let wanted = here.filter(({ tags }) => takesEval(eve, place, tags));
	if (here.length && !wanted.length && !isNamedModel(leg.modelId)) throw new Excuse(REAL_MODEL, "every eval needs a real model, and this run uses none of the registry's");
	let ids = ctx.shard.count > 1 ? shardOf(wanted.map(({ id }) => id), ctx.shard) : wanted.map(({ id }) => id);
	if (ids.length) return ids;
	throw new Halt("empty", wanted.length ? "this shard has no eval. Use fewer shards" : "no eval was executed: none matches this suite");
}
function foresee(ctx, eve, options) {
	let { leg, shard } = ctx, plain = leg.stage === "run" && !leg.evalShard && shard.count === 1 && !options.tags.length && !options.excludeTags.length, place = placeOf(ctx);
	if (!plain || filterOf(eve, place).wanted.length) return;
	let ids = eve.evals.filter((id) => takesEval(eve, place, tagsOf(eve, id)));
	return ids.length ? ids : void 0;
}
// src/kinds/eve/suite/suite.ts
const listing = array(object({
	id: string(),
	tags: array(string()).default([])
}));
function eveOf({ fixture }) {
	if (fixture.eve) return fixture.eve;
	throw new Halt("broken", "an eve suite needs an eve fixture");
}
async function askEve(ctx) {
	let env = await compileCache(ctx), exit = await ctx.exec({
		run: [
			"eve",
			"eval",
			"--list",
			"--json"
		],
		label: "list",
		capture: !0,
		env
	});
	if (!exit.ok && !eveOf(ctx).evals.length) throw new Halt("empty", "no eval was executed: evals/ holds no *.eval.ts file");
	if (!exit.ok) throw new Halt("broken", withDetail(`eve eval --list ${exit.ended}`, exit.tail || exit.stdout));
	for (let { index } of exit.stdout.matchAll(/^\[/gm)) try {
		return listing.parse(JSON.parse(exit.stdout.slice(index, exit.stdout.lastIndexOf("]") + 1)));
	} catch {}
	throw new Halt("broken", withDetail("eve eval --list printed no list", exit.stdout.slice(0, 2e3)));
}
function excludesTags({ dir }) {
	return isAtLeast(versionOf("eve", dir) ?? "0", "0.30.8");
}
function recordedRuns({ dir }) {
	let cwd = join(dir, ".eve/evals");
	return new Map(globSync("*/summary.json", { cwd }).map((file) => [dirname(file), statSync(join(cwd, file)).mtimeMs]));
}
async function evaluate(ctx, target, options, ids, again) {
	let eve = eveOf(ctx), redeploys = ctx.leg.stage === "redeploy", args = [
		...ids,
		"--strict",
		"--junit",
		ctx.report,
		...options.repeat ? ["--repeat", `${options.repeat}`] : [],
		...options.args,
		...target.url ? ["--url", target.url] : [],
		...redeploys ? ["--max-concurrency", "1"] : [],
		...wantedTags(ctx, eve, options).flatMap((tag) => ["--tag", tag]),
		...excludesTags(ctx) ? excludedTags(ctx, eve, options).flatMap((tag) => ["--exclude-tag", tag]) : []
	], earlier = recordedRuns(ctx), newRuns = () => [...recordedRuns(ctx)].filter(([run, time]) => earlier.get(run) !== time).map(([run]) => run), green = !1;
	try {
		let delegated = redeploys ? await target.delegate?.() : void 0, env = {
			...await compileCache(ctx),
			...delegated,
			...!target.url && {
				PORT: void 0,
				WORLDGATE_URL: void 0
			}
		}, exit = await ctx.exec({
			run: [
				"eve",
				"eval",
				...args
			],
			label: "eval",
			env
		});
		green = exit.ok;
		let report = existsSync(ctx.report) ? await readJunit([{
			path: ctx.report,
			name: "eve's report"
		}]) : { unreadable: "eve wrote no report" };
		if ("unreadable" in report) return { evidence: evidenceOf(exit, report) };
		let [latest] = newRuns().sort().reverse(), runs = latest === void 0 ? void 0 : readEvalRuns(join(ctx.dir, ".eve/evals", latest)), cases = casesOf(report.cases, runs ?? [], eve, again).filter(({ name, status }) => !ids.length || ids.includes(name) || status === "failed"), skipped = redeploys && cases.find(({ status }) => status === "skipped");
		if (skipped && exit.ok) throw new Halt("empty", `the redeploy eval ${skipped.name} skipped, so it proved nothing`);
		let files = new Set(cases.map(({ name }) => fileOf(name, eve)));
		return {
			evidence: {
				...evidenceOf(exit, {
					...report,
					cases
				}),
				deployed: delegated !== void 0,
				partial: eve.evals.some((file) => !files.has(file))
			},
			runs
		};
	} finally {
		green || await ctx.attach(newRuns().map((run) => `${run}/**`), join(ctx.dir, ".eve/evals"));
	}
}
function noteUnasserted(ctx, { evidence: { report }, runs = [] }) {
	let bare = new Set(runs.filter(({ assertions }) => !assertions).map(({ name }) => idOf(name, eveOf(ctx)))), names = ("cases" in report ? report.cases : []).flatMap(({ name, status }) => status === "passed" && bare.has(name) ? name : []);
	names.length && ctx.note({ text: `${ctx.suite.name}: ${count(names.length, "eval")} passed with no assertion: ${few(names, 10)}` });
}
function noteRefused(ctx, { runs = [] }) {
	let ids = [...new Set(runs.filter(({ refused }) => refused).map(({ name }) => idOf(name, eveOf(ctx))))], advice = `Tag an eval "${REAL_MODEL}" if it has a judge, and give a subagent e2eSubagentConfig({ model })`;
	ids.length && ctx.note({ text: `${ctx.suite.name}: ${REFUSAL}, and ${few(ids, 10)} tried to. ${advice}` });
}
async function modelProof(ctx, runs) {
	let { leg, env } = ctx, all = await ctx.shared(`the evals of ${leg.id}`, async () => []);
	all.push(...runs ?? []);
	let replaced = Object.entries(MOCK_SWITCHES).some(([name, value]) => env[name] === value), unknown = { note: leg.otherModel && `eve's record of the run cannot be read, so ${leg.modelId} is not proved` };
	return () => {
		let { proof, note } = runs ? proveModel(leg, all, replaced) : unknown;
		return note && ctx.note({ text: note }), proof;
	};
}
function create(options) {
	let selected = [], excuse, proof;
	return {
		async list(ctx) {
			let foreseen = excludesTags(ctx) ? foresee(ctx, eveOf(ctx), options) : void 0;
			try {
				foreseen || (selected = select(ctx, eveOf(ctx), options, await askEve(ctx)));
			} catch (error) {
				if (!(error instanceof Excuse)) throw error;
				excuse = error;
			}
			return foreseen ?? selected;
		},
		async run(ctx, target, only) {
			if (excuse) throw excuse;
			refuseOverrides(ctx.leg, ctx.env);
			let evaluated = await evaluate(ctx, target, options, only ?? selected, only !== void 0), { evidence } = evaluated;
			if (only || (noteUnasserted(ctx, evaluated), noteRefused(ctx, evaluated), proof = await modelProof(ctx, evaluated.runs), selected.length)) return evidence;
			let names = "cases" in evidence.report ? evidence.report.cases.map(({ name }) => name) : [], foreseen = foresee(ctx, eveOf(ctx), options) ?? [];
			return names.length === foreseen.length && foreseen.every((id) => names.includes(id)) ? evidence : {
				...evidence,
				listed: select(ctx, eveOf(ctx), options, await askEve(ctx))
			};
		},
		prove: () => proof?.()
	};
}
export { create };

import { createHash } from "node:crypto";
import { n as suggest, t as quote } from "./host-input-suggest.js";
import { n as suiteKinds } from "./kinds-suites-kinds.js";
import { i as isNamedModel, t as MOCK } from "./model-config.js";
import { i as UsageError } from "./model-errors.js";
import { n as partsOf, r as mock, t as legsOf } from "./plan-legs.js";
import { n as pack } from "./plan-pack.js";
// src/plan/matrices.ts
function head(fixture) {
	return {
		name: fixture.name,
		package: fixture.packageName ?? fixture.name,
		dir: fixture.dir
	};
}
function modelEntries(fixture, planned) {
	let legs = planned.filter(({ stage }) => stage === "run").map((leg) => isNamedModel(leg.modelId) ? leg : {
		...leg,
		model: mock.name,
		modelId: mock.id
	}), models = [...new Map(legs.map((leg) => [leg.model, leg.modelId]))];
	return models.sort(([a], [b]) => Number(b === mock.name) - Number(a === mock.name)), models.flatMap(([name, id]) => partsOf(fixture).flatMap(({ shard, real, mocked, split }) => {
		let here = legs.filter((leg) => leg.evalShard === shard), first = here.find((leg) => leg.model !== mock.name)?.model ?? mock.name, isMock = name === mock.name;
		if (!here.some((leg) => leg.model === name) || isMock && first !== name) return [];
		let mocks = name === first && (isMock || mocked.length > 0);
		return {
			...head(fixture),
			model_name: name,
			model_id: id,
			optional: fixture.optionalModels.includes(name),
			model_evals: isMock ? "none" : split ? "real-model" : "all",
			mock_evals: mocks,
			...shard && { shard },
			...shard && !isMock && { eval_ids: real },
			...shard && mocks && { mock_eval_ids: split ? mocked : real }
		};
	}));
}
function matricesOf(project, worlds, legs) {
	let fixtures = new Map(project.fixtures.map((fixture) => [fixture.name, fixture])), matrices = { model_matrix: [] };
	for (let world of project.worlds.filter(({ name }) => worlds.includes(name))) {
		let groups = new Map();
		for (let leg of legs) {
			let fixture = fixtures.get(leg.fixture);
			fixture && leg.world === world.name && !leg.excused && groups.set(fixture, [...groups.get(fixture) ?? [], leg]);
		}
		matrices[`world_matrix_${world.name}`] = [...groups.keys()].map((fixture) => ({
			...head(fixture),
			...world.package && { world_package: world.package }
		})), world.name === "local" && (matrices.model_matrix = [...groups].flatMap(([fixture, own]) => modelEntries(fixture, own)));
	}
	return matrices;
}
// src/plan/plan.ts
function checkFlags(project, flags) {
	let models = [
		{ name: MOCK },
		...project.models,
		...project.fixtures.flatMap((each) => each.additionalModels)
	];
	for (let [what, asked, known, where] of [
		[
			"world",
			flags.worlds,
			project.worlds,
			` Add or enable it in ${project.registry ?? "matrix.json"}.`
		],
		[
			"fixture",
			flags.fixtures,
			project.fixtures,
			""
		],
		[
			"suite",
			flags.suites ?? [],
			project.fixtures.flatMap(({ suites }) => suites),
			""
		],
		[
			"model",
			flags.model ? [flags.model] : [],
			models,
			""
		]
	]) {
		let names = [...new Set(known.map(({ name }) => name))], unknown = asked.find((name) => !names.includes(name));
		if (unknown !== void 0) throw new UsageError(`--${what}: unknown ${what} ${quote(unknown)}. ${suggest(unknown, names)}${where}`);
	}
	let chosen = project.worlds.filter(({ name }) => !flags.worlds.length || flags.worlds.includes(name));
	if (flags.model && flags.model !== "mock" && !chosen.some((world) => world.models)) throw new UsageError(`--model ${flags.model}: no chosen world runs real models. Give one "models": true.`);
}
function wholeLegs(project, fixture, world, untrusted = !1) {
	let flags = {
		worlds: [],
		fixtures: [],
		model: null,
		since: !1,
		release: !1,
		flaky: project.flaky
	};
	return legsOf(project, fixture, world, {
		...flags,
		untrusted
	});
}
function excuse(leg, world, flags, { proved }) {
	if (proved?.get(world.name)?.has(leg.id)) return "the change cannot affect it";
	if (flags.untrusted && world.untrusted === "excuse" && world.kind !== "local") return "this pull request has no secrets";
}
function refuseClashes(legs) {
	let owners = new Map();
	for (let { id, fixture } of legs) {
		let other = owners.get(id);
		if (other) throw new UsageError(`Fixtures "${other}" and "${fixture}" both have a leg "${id}". Rename one directory.`);
		owners.set(id, fixture);
	}
}
function idleSuites(project, fixtures, flags) {
	let idle = fixtures.flatMap((fixture) => {
		let runs = (suite, world) => legsOf(project, fixture, world, flags).some(({ suites }) => suites.some(({ name }) => name === suite));
		return fixture.suites.filter(({ name }) => !project.worlds.some((world) => runs(name, world))).map(({ name }) => `${fixture.name}/${name}`);
	});
	return idle.length ? idle : void 0;
}
function narrowed(leg, names) {
	if (!names) return [leg];
	let suites = leg.suites.filter(({ name }) => names.includes(name));
	return suites.length ? [{
		...leg,
		required: !0,
		suites: suites.map(({ name }) => ({
			name,
			policy: "required"
		}))
	}] : [];
}
function makePlan(project, flags, packing, facts) {
	let chosen = (all, names) => all.filter(({ name }) => !names.length || names.includes(name)), fixtures = chosen(project.fixtures, flags.fixtures), candidates = chosen(project.worlds, flags.worlds), legs = candidates.flatMap((world) => fixtures.flatMap((fixture) => legsOf(project, fixture, world, flags)).flatMap((leg) => narrowed(leg, flags.suites)).filter(({ shardIndex = 1 }) => !flags.cases || shardIndex === 1).map((leg) => ({
		...leg,
		excused: excuse(leg, world, flags, facts)
	})));
	if (refuseClashes(legs), flags.model && !flags.untrusted && legs.length && !legs.some(({ model }) => model === flags.model)) throw new UsageError(`--model ${flags.model}: no chosen fixture runs on it. An app that is not eve needs "modelMatrix", and a split eve fixture an eval tagged real-model.`);
	let narrow = (flags.fixtures.length > 0 || flags.suites) && !flags.worlds.length && legs.length > 0, worlds = candidates.map(({ name }) => name).filter((name) => !narrow || legs.some((leg) => leg.world === name)), { commit, edits, timings } = facts, base = facts.base?.commit ?? null, planned = fixtures.map(({ name, dir, claims, leftOut }) => ({
		name,
		dir,
		claims,
		leftOut: leftOut?.tests.length && !leftOut.reason && !flags.suites ? leftOut.tests : void 0
	})), due = legs.filter((leg) => !leg.excused), covered = [
		commit,
		edits,
		base,
		flags,
		project.prepare,
		candidates,
		fixtures,
		legs
	];
	return {
		version: 1,
		digest: createHash("sha256").update(JSON.stringify(covered)).digest("hex"),
		commit,
		base,
		baseSource: facts.base?.source,
		partial: worlds.length < project.worlds.length || fixtures.length < project.fixtures.length || flags.model !== null || flags.suites !== void 0 || flags.cases !== void 0,
		flags,
		worlds,
		fixtures: planned,
		legs,
		idle: idleSuites(project, fixtures, flags),
		kinds: function(fixtures) {
			let entries = fixtures.flatMap(({ name, suites }) => suites.flatMap(({ name: suite, kind, options }) => kind === "command" ? suiteKinds[kind].gradingOf?.(options) ? [[`${name}/${suite}`, "evals"]] : [] : [[`${name}/${suite}`, kind]]));
			return Object.fromEntries(entries);
		}(fixtures),
		jobs: pack(due, packing, timings, project.jobTarget / 1e3),
		matrices: matricesOf(project, worlds, legs)
	};
}
export { makePlan as n, wholeLegs as r, checkFlags as t };

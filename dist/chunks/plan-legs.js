import { t as appKindOf } from "./kinds-apps-kinds.js";
import { n as suiteKinds } from "./kinds-suites-kinds.js";
import { n as runsIn, t as needsMock } from "./kinds-suites-placement.js";
import { i as worldKinds } from "./kinds-worlds-kinds.js";
import { i as isNamedModel, t as MOCK } from "./model-config.js";
import { r as decides } from "./model-plan.js";
// src/plan/models.ts
const mock = {
	name: MOCK,
	id: MOCK
};
function modelsOf(project, fixture, asked = null) {
	if (!appKindOf(fixture).modelKey && !fixture.modelMatrix && !fixture.additionalModels.length) return [];
	let models = [...asked || fixture.modelMatrix === "full" ? project.models : project.models.slice(0, 1), ...fixture.additionalModels];
	return asked ? models.filter(({ name }) => name === asked).slice(0, 1) : models.filter((model, i) => models.findIndex(({ id, name }) => id === model.id || name === model.name) === i);
}
function fallbackModel(fixture, mocked) {
	return appKindOf(fixture).ownModel && !mocked ? {
		name: "own",
		id: "own"
	} : mock;
}
// src/plan/legs.ts
const placementOf = ({ kind }) => suiteKinds[kind].placement;
function partsOf(fixture) {
	return appKindOf(fixture).placement?.parts(fixture) ?? [{
		shard: void 0,
		real: [],
		mocked: [],
		split: !1
	}];
}
function sharded(slice) {
	let count = Math.max(1, ...slice.suites.map(({ shards }) => shards));
	return count === 1 ? [slice] : Array.from({ length: count }, (_, i) => ({
		...slice,
		index: i + 1,
		suites: slice.suites.filter(({ shards }) => i < shards)
	}));
}
function mainSlices(fixture, world, models, mock, flags, suites) {
	if (!world.models) return sharded({
		model: mock,
		stage: "run",
		suites
	});
	let placed = suites.filter(placementOf);
	return partsOf(fixture).flatMap((part, i) => {
		let real = part.split && !part.real.length ? [] : models, others = i === 0 ? suites.filter((suite) => !placed.includes(suite)) : [], mocks = !real.length || !flags.model && needsMock(part, others.length);
		return [...real, ...mocks ? [mock] : []].flatMap((model) => {
			let mine = [...placed, ...model === mock || !part.split ? others : []], inOrder = suites.filter((each) => mine.includes(each));
			return sharded({
				model,
				stage: "run",
				evalShard: part.shard,
				suites: inOrder
			});
		});
	});
}
function slices(project, fixture, world, flags) {
	let here = fixture.suites.filter((suite) => runsIn(suite, fixture, world, placementOf(suite)) && (suiteKinds[suite.kind].worldKind ?? world.kind) === world.kind), main = here.filter((suite) => !suite.redeploy && (placementOf(suite)?.runsAt(fixture, world, "run") ?? !0)), later = here.filter((suite) => suite.redeploy || placementOf(suite)?.runsAt(fixture, world, "redeploy")), mockOnly = flags.model === "mock" || flags.untrusted && world.untrusted === "excuse" && world.kind === "local", models = mockOnly ? [] : modelsOf(project, fixture, flags.model), mock = fallbackModel(fixture, mockOnly);
	return [...mainSlices(fixture, world, models, mock, flags, main), {
		model: mock,
		stage: "redeploy",
		suites: worldKinds[world.kind].can.redeploy ? later : []
	}].filter(({ suites }) => suites.length > 0);
}
function legsOf(project, fixture, world, flags) {
	let [usual] = modelsOf(project, fixture);
	return slices(project, fixture, world, flags).map(({ model, stage, suites, evalShard, index }) => {
		let shard = [evalShard, index].filter(Boolean).join(".") || void 0, marks = [
			isNamedModel(model.id) && `@${model.name}`,
			shard && `+${shard}`,
			stage === "redeploy" && "~redeploy"
		];
		return {
			id: `${world.name}/${fixture.name}${marks.filter(Boolean).join("")}`,
			world: world.name,
			fixture: fixture.name,
			model: model.name,
			modelId: model.id,
			otherModel: isNamedModel(model.id) && model.id !== usual?.id || void 0,
			requires: model.requires,
			shard,
			evalShard,
			shardIndex: index,
			stage,
			required: !fixture.optionalModels.includes(model.name) && suites.some(({ policy }) => decides(policy, flags.release)),
			suites: suites.map(({ name, policy }) => ({
				name,
				policy
			}))
		};
	});
}
export { partsOf as n, mock as r, legsOf as t };

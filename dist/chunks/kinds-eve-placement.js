import { t as MOCK } from "./model-config.js";
// src/kinds/eve/placement.ts
const REAL_MODEL = "real-model", REDEPLOY = "redeploy", DEV_SERVER = "dev-server";
function placingTags(eve) {
	return [
		[REAL_MODEL, eve.realModelEvals],
		[REDEPLOY, eve.redeployEvals],
		[DEV_SERVER, eve.devServerEvals]
	];
}
function tagsOf(eve, file) {
	return placingTags(eve).flatMap(([tag, files]) => files.includes(file) ? [tag] : []);
}
function fileOf(id, eve) {
	if (eve.evals.includes(id)) return id;
	let parent = id.replace(/[/#:[][^/#:[]*$/, "");
	return eve.evals.includes(parent) ? parent : void 0;
}
function filterOf(eve, { stage, modelId, world }) {
	let split = eve.modelSuiteEvals === REAL_MODEL, real = modelId === "own" ? world.models && !split && stage === "run" : modelId !== MOCK;
	return {
		wanted: [...stage === "redeploy" ? [REDEPLOY] : [], ...real && split ? [REAL_MODEL] : []],
		excluded: [
			...stage === "run" ? [REDEPLOY] : [],
			...real ? [] : [REAL_MODEL],
			...stage === "run" && world.kind === "local" ? [] : [DEV_SERVER]
		]
	};
}
function takesEval(eve, place, tags) {
	let { wanted, excluded } = filterOf(eve, place);
	return wanted.every((tag) => tags.includes(tag)) && !excluded.some((tag) => tags.includes(tag));
}
function takesOnSomeModel(eve, place, tags) {
	return takesEval(eve, {
		...place,
		modelId: MOCK
	}, tags.filter((tag) => tag !== REAL_MODEL));
}
function partsOf({ eve }) {
	let split = eve?.modelSuiteEvals === REAL_MODEL;
	return (eve?.modelShards.length ? eve.modelShards : [{
		name: void 0,
		evals: eve?.evals ?? []
	}]).map(({ name, evals }) => ({
		shard: name,
		real: evals.filter((id) => !split || eve.realModelEvals.includes(id)),
		mocked: evals.filter((id) => split && !eve.realModelEvals.includes(id)),
		split
	}));
}
const placement = {
	alwaysIn: "local",
	runsAt({ eve }, world, stage) {
		return eve?.evals.length ? stage === "redeploy" && world.kind !== "vercel" && !eve.redeployWorlds.includes(world.name) ? !1 : eve.evals.some((file) => takesOnSomeModel(eve, {
			stage,
			world
		}, tagsOf(eve, file))) : stage === "run";
	},
	parts: partsOf,
	has: ({ eve }, title) => eve?.evals.includes(title) ?? !1,
	takes: ({ eve }, title, leg, world) => eve !== void 0 && takesEval(eve, {
		...leg,
		world
	}, tagsOf(eve, title))
};
export { filterOf as a, placingTags as c, takesOnSomeModel as d, fileOf as i, tagsOf as l, REAL_MODEL as n, partsOf as o, REDEPLOY as r, placement as s, DEV_SERVER as t, takesEval as u };

import { C as union, _ as object, c as boolean, p as literal } from "./zod-v4-classic-schemas.js";
import { t as options$1 } from "./kinds-worlds-postgres-options.js";
import { n as options$2 } from "./kinds-worlds-url-options.js";
import { n as duration, u as variable } from "./host-input-fields.js";
// src/kinds/worlds/vercel/kind.ts
const facts = {
	named: !0,
	can: {
		redeploy: !0,
		cacheBuilds: !1,
		delegate: !0,
		sweep: !0
	},
	secrets: [
		"VERCEL_TOKEN",
		"VERCEL_ORG_ID",
		"VERCEL_PROJECT_ID"
	],
	withheld: [
		"VERCEL_TOKEN",
		"VERCEL_TEAM_ID",
		"VERCEL_AUTOMATION_BYPASS_SECRET"
	],
	leaves: [".vercel"]
}, options = object({
	bypassEnv: variable.optional().describe("The variable that holds the protection bypass secret. Default: VERCEL_AUTOMATION_BYPASS_SECRET."),
	writes: boolean().default(!1).describe("Says that the previews' data is disposable, so that worldgate may migrate, seed and write to it."),
	timeout: duration.prefault("10m").describe("How long one deployment may take to upload and become ready."),
	keepFailed: union([literal(!1), duration], "must be false, or a time with its unit, like \"12h\", of at most 24h.").prefault("24h").describe("How long the deployment of a red leg is kept, from its creation. Under 6h counts as 6h, and false deletes it at once.")
});
// src/kinds/worlds/kinds.ts
function entry(kind) {
	return kind;
}
const onThisMachine = {
	redeploy: !0,
	cacheBuilds: !0
}, worldKinds = {
	local: entry({
		named: !0,
		can: onThisMachine,
		load: () => import("./kinds-worlds-local-world.js")
	}),
	postgres: entry({
		named: !0,
		withheld: ["WORLDGATE_POSTGRES_URL"],
		options: options$1,
		can: onThisMachine,
		load: () => import("./kinds-worlds-postgres-world.js")
	}),
	vercel: entry({
		...facts,
		options,
		load: () => import("./kinds-worlds-vercel-world.js")
	}),
	url: entry({
		options: options$2,
		can: {
			redeploy: !1,
			cacheBuilds: !1
		},
		load: () => import("./kinds-worlds-url-world.js")
	}),
	custom: entry({
		can: onThisMachine,
		load: () => import("./kinds-worlds-custom-world.js")
	})
}, namedKinds = Object.keys(worldKinds).filter((kind) => worldKinds[kind].named);
function ofAllWorlds(list) {
	return Object.values(worldKinds).flatMap((kind) => kind[list] ?? []);
}
async function loadWorld(config) {
	return (await worldKinds[config.kind].load()).create(config.options);
}
export { worldKinds as i, namedKinds as n, ofAllWorlds as r, loadWorld as t };

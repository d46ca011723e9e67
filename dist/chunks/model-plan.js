import { C as union, _ as object, c as boolean, g as number, i as _enum, p as literal, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { t as baselineSchema } from "./model-baseline.js";
import { o as policies } from "./model-config.js";
import { n as suiteTimesSchema } from "./model-timings.js";
// src/model/plan.ts
const strings = array(string()), stage = _enum(["run", "redeploy"]), leg = object({
	id: string().regex(/^[a-z0-9-]+\/./s),
	world: string(),
	fixture: string(),
	model: string(),
	modelId: string(),
	otherModel: literal(!0).optional(),
	requires: strings.optional(),
	shard: string().optional(),
	evalShard: string().optional(),
	shardIndex: int().optional(),
	stage,
	required: boolean(),
	suites: array(object({
		name: string(),
		policy: _enum(policies)
	})),
	excused: string().optional()
}), job = object({
	name: string(),
	stage,
	legs: strings,
	seconds: number()
}), flags = object({
	worlds: strings,
	fixtures: strings,
	suites: strings.optional(),
	cases: strings.optional(),
	model: string().nullable(),
	since: boolean(),
	release: boolean(),
	untrusted: boolean(),
	defaultBranch: boolean().optional(),
	flaky: _enum(["pass", "fail"])
}), matrixEntry = record(string(), union([
	string(),
	boolean(),
	strings
])), baseSource = _enum([
	"since",
	"event",
	"merge-base",
	"parent"
]), planSchema = object({
	version: literal(1),
	digest: string(),
	commit: string().nullable(),
	base: string().nullable(),
	baseSource: baseSource.optional(),
	baseline: baselineSchema.optional(),
	partial: boolean(),
	flags,
	worlds: strings,
	fixtures: array(object({
		name: string(),
		dir: string(),
		claims: object({
			scenarios: string().optional(),
			playbooks: strings
		}).optional(),
		leftOut: strings.optional()
	})),
	idle: strings.optional(),
	kinds: record(string(), string()).optional(),
	legs: array(leg),
	times: record(string(), suiteTimesSchema).optional(),
	jobs: array(job),
	matrices: record(string(), array(matrixEntry))
});
function checkName(world) {
	return `e2e-${world}`;
}
function decides(policy, release) {
	return policy === "required" || policy === "release" && release;
}
function kindOf({ kinds }, { fixture }, suite) {
	return kinds?.[`${fixture}/${suite}`];
}
function checksDeploy(kind) {
	return kind === "migration" || kind === "rollout" || kind === "upgrade";
}
export { planSchema as a, kindOf as i, checksDeploy as n, decides as r, checkName as t };

import { existsSync } from "node:fs";
import { join } from "node:path";
import { i as UsageError } from "./model-errors.js";
import { C as union, _ as object, c as boolean, g as number, i as _enum, p as literal, s as array, u as int, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { t as baseSources } from "./model-plan.js";
import { o as slug } from "./host-input-fields.js";
import { t as commitId } from "./host-store-records.js";
import { n as readStored, t as policy } from "./host-store-stored.js";
// src/host/store/plan.ts
const strings = array(string()), stage = _enum(["run", "redeploy"]), planFile = object({
	version: literal(1),
	digest: string(),
	commit: string().nullable(),
	base: string().nullable(),
	baseSource: _enum(baseSources).optional(),
	baseline: object({
		lost: _enum(["note", "fail"]),
		retired: array(object({
			cases: string(),
			reason: string()
		})),
		whole: boolean(),
		recorded: boolean(),
		records: record(slug, commitId),
		dropped: array(object({
			world: string(),
			fixture: string(),
			suite: string()
		})),
		focus: array(object({
			path: string(),
			title: strings,
			groups: array(strings),
			focused: boolean()
		})).optional(),
		limits: record(string(), unknown()).optional(),
		notes: strings
	}).optional(),
	partial: boolean(),
	flags: object({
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
	}),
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
	legs: array(object({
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
			policy
		})),
		excused: string().optional()
	})),
	times: record(string(), object({
		files: array(object({
			file: string().optional(),
			group: string().optional(),
			seconds: number()
		})),
		cpu: number().optional(),
		unsplit: string().optional()
	})).optional(),
	jobs: array(object({
		name: string(),
		stage,
		legs: strings,
		seconds: number()
	})),
	matrices: record(string(), array(record(string(), union([
		string(),
		boolean(),
		strings
	]))))
});
function readPlan(out) {
	let path = join(out, "plan.json");
	if (!existsSync(path)) throw new UsageError(`${path}: there is no plan. Run "worldgate plan" first, or pass its --out.`);
	return readStored(path, path, planFile);
}
export { readPlan as t };

import { r as __exportAll } from "./rolldown-runtime.js";
import { _ as object, i as _enum, s as array, x as string } from "./zod-v4-classic-schemas.js";
import { a as object$1, c as text } from "./host-input-fields.js";
import { t as version } from "./host-input-version.js";
// src/kinds/suites/old-version-keys.ts
const pinnedVersion = string().regex(/^([0-9a-fA-F]{7,64}|@?[^@\s]+@\d+\.\d+\.\d+\S*)$/, "must be a commit id, or a package with its exact version, like \"eve@0.30.8\"."), oldVersionKeys = {
	from: version.refine((from) => Object.keys(from).length > 0, "must name an old version, like { \"ref\": \"base\" }.").default({ ref: "base" }).describe("The old version to start on: the checkout, changed by `ref`, `dependencies`, `files` or `env`. Default: the commit that the change is compared with."),
	breaks: array(object$1({
		from: pinnedVersion.describe("The old version, as a commit id or as a package with its exact version, such as \"eve@0.30.8\"."),
		reason: text.regex(/\S/, "must say why.").describe("Why the break does no harm. The summary shows it.")
	})).default([]).describe("Breaks that are meant. Each excuses one old version, so it stops applying once it is merged. A red check prints the entry to add.")
};
// src/kinds/suites/migration/options.ts
var options_exports$1 = __exportAll({
	checkKeys: () => checkKeys,
	options: () => options$1,
	reusedSuite: () => reusedSuite$1,
	worldKind: () => worldKind
});
const strictness = _enum(["note", "fail"]), checkKeys = {
	oldCode: strictness.default("fail").describe("Whether it is red (\"fail\") or only reported (\"note\") when a statement of the old code fails on the new schema. \"note\" suits a deploy with downtime."),
	locks: strictness.default("note").describe("Whether it is red (\"fail\") or only reported (\"note\") when the migration blocks a table while it reads or rewrites it, or waits for a lock with no timeout.")
}, options$1 = object({
	suite: text.optional().describe("The one suite whose SQL counts. Default: all of the fixture's."),
	breaks: oldVersionKeys.breaks,
	...checkKeys
}), worldKind = "postgres", reusedSuite$1 = ({ suite }) => suite;
// src/kinds/suites/rollout/options.ts
var options_exports = __exportAll({
	forks: () => !0,
	options: () => options,
	redeploys: () => !0,
	reusedSuite: () => reusedSuite,
	stages: () => stages,
	timeout: () => timeout
});
const stages = [
	"old",
	"migrated",
	"mixed",
	"new",
	"rollback"
], options = object({
	...oldVersionKeys,
	suite: text.optional().describe("The name of the fixture's suite that each stage runs, without its `retries`, `shards`, `copies` and `fresh`. An eve fixture needs none, and is tested with its sessions."),
	stages: array(_enum(stages)).refine((chosen) => chosen.some((stage) => stage !== "old"), "needs a stage beside \"old\", which always runs.").default([...stages]).describe("The stages of the deploy to rehearse. \"old\" always runs."),
	clients: _enum(["note", "fail"]).default("note").describe("Whether it is red (\"fail\") or only reported (\"note\") when the new version answers old clients differently."),
	...checkKeys
}), timeout = 36e5, reusedSuite = ({ suite }) => suite;
export { oldVersionKeys as i, stages as n, options_exports$1 as r, options_exports as t };

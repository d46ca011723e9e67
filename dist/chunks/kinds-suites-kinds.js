import { r as __exportAll } from "./rolldown-runtime.js";
import { _ as object, s as array, u as int } from "./zod-v4-classic-schemas.js";
import { c as text, l as texts, t as check } from "./host-input-fields.js";
import { a as gradingOf, i as gradingKeys, n as options_exports$3 } from "./kinds-suites-command-options.js";
import { s as placement } from "./kinds-eve-placement.js";
import { n as options_exports$4 } from "./kinds-suites-access-options.js";
import { t as options_exports$5 } from "./kinds-suites-conversation-options.js";
import { i as oldVersionKeys, r as options_exports$7, t as options_exports$6 } from "./kinds-suites-rollout-options.js";
// src/kinds/eve/suite/options.ts
var options_exports$2 = __exportAll({
	bringsServer: () => !0,
	gradingOf: () => gradingOf,
	options: () => options$2,
	placement: () => placement,
	shardable: () => !0
});
const flag = text.refine((word) => !/^--(junit|url|list|json|tag|exclude-tag|agent)(=|$)/.test(word), "is a flag that worldgate needs to control. Remove it; \"tags\" and \"excludeTags\" choose evals."), options$2 = object({
	tags: texts.default([]).describe("Runs only the evals that have one of these tags."),
	excludeTags: texts.default([]).describe("Leaves out the evals that have one of these tags."),
	repeat: int().min(1).max(100).optional().describe("Runs each eval this often. It passes only if every run does."),
	args: array(flag).default([]).describe("More flags for eve eval, a word each, like [\"--timeout\", \"60000\"]."),
	...gradingKeys
});
// src/kinds/suites/recorded/options.ts
var options_exports$1 = __exportAll({
	options: () => options$1,
	pathsOf: () => pathsOf,
	shardable: () => !0
});
const tag = text.regex(/^[^\s,]([^,]*[^\s,])?$/, "must be one tag, with no comma and no space around it."), options$1 = object({
	dir: text.optional().describe("The folder that holds the configuration of the `e2e` test runner, from the fixture's directory."),
	tags: array(tag).default([]).describe("Replays only the tests that have one of these tags."),
	signIn: text.optional().describe("A command that prints the headers of a signed-in user.")
}), pathsOf = ({ dir }) => dir ? [dir] : [];
// src/kinds/suites/upgrade/options.ts
var options_exports = __exportAll({
	casesOf: () => casesOf,
	options: () => options,
	redeploys: () => !0
});
const options = object({
	...oldVersionKeys,
	before: check.optional().describe("A command that makes state on the old version, such as an order or a session. An eve fixture needs none."),
	after: check.optional().describe("A command that uses that state once the checkout is deployed. The two share the directory `$WORLDGATE_STATE`.")
}).refine(({ before, after }) => !before == !after, "needs both \"before\" and \"after\", or on an eve fixture neither."), casesOf = () => ["before", "after"];
// src/kinds/suites/kinds.ts
function entry(kind, load) {
	return {
		...kind,
		load
	};
}
const suiteKinds = {
	command: entry(options_exports$3, () => import("./kinds-suites-command-suite.js")),
	eve: entry(options_exports$2, () => import("./kinds-eve-suite-suite.js")),
	upgrade: entry(options_exports, () => import("./kinds-suites-upgrade-suite.js")),
	rollout: entry(options_exports$6, () => import("./kinds-suites-rollout-suite.js")),
	migration: entry(options_exports$7, () => import("./kinds-suites-migration-suite.js")),
	recorded: entry(options_exports$1, () => import("./kinds-suites-recorded-suite.js")),
	conversation: entry(options_exports$5, () => import("./kinds-suites-conversation-suite.js")),
	access: entry(options_exports$4, () => import("./kinds-suites-access-suite.js"))
};
async function loadSuite(config) {
	return (await suiteKinds[config.kind].load()).create(config.options);
}
export { suiteKinds as n, loadSuite as t };

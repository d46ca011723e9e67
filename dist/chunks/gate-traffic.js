import { i as isNamedModel } from "./model-config.js";
import { s as isTolerated } from "./model-measures.js";
import { i as worst, n as isGreen } from "./model-outcome.js";
import { r as countCases } from "./model-result.js";
import { r as decides } from "./model-plan.js";
// src/gate/leg.ts
const RESTORED = { text: "The build was restored from the cache, which holds only app.output. If the build writes or reads anything else that the app needs, list it in app.output or inputs. To rebuild, run with WORLDGATE_NO_CACHE=1." };
function audit({ name, outcome, reason, cases }) {
	let { passed, failed } = countCases(cases.filter(({ status, compared }) => status !== "failed" || !isTolerated(compared)));
	return isGreen(outcome) && failed ? {
		outcome: "failed",
		reason: `${name}: its result holds a failed case`
	} : isGreen(outcome) && outcome !== "excused" && !passed ? {
		outcome: "empty",
		reason: `${name}: no case was executed`
	} : outcome === "passed" && cases.some(({ tries }) => tries !== void 0) ? {
		outcome: "flaky",
		reason: `${name}: a case passed only on a retry`
	} : {
		outcome,
		reason: reason && `${name}: ${reason}`
	};
}
function judgeSuites(leg, release, suites, proof) {
	let deciding = leg.suites.filter(({ policy }) => decides(policy, release)), findings = (deciding.length ? deciding : leg.suites).map(({ name }) => {
		let own = suites.filter((each) => each.name === name);
		return worst(own.map(audit)) ?? {
			outcome: "broken",
			reason: `${name}: it did not run`
		};
	}), found = worst(findings) ?? {
		outcome: "empty",
		reason: "it has no suite"
	};
	return isGreen(found.outcome) && found.outcome !== "excused" && proof === null ? {
		outcome: "broken",
		reason: "nothing proved that its world was used"
	} : found;
}
function suiteVerdict({ name, policy, outcome, reason, cases, errors, stages, highlights }) {
	let failures = cases.filter(({ status }) => status === "failed"), flaky = cases.filter(({ tries }) => tries !== void 0);
	return {
		name,
		policy,
		outcome,
		reason,
		cases: countCases(cases),
		failures,
		flaky,
		errors,
		stages,
		highlights
	};
}
function allows(leg, flags, excuse) {
	return excuse === "real-model" ? !isNamedModel(leg.modelId) : excuse === "upgrade" ? leg.stage === "redeploy" : excuse === "migration" ? !0 : excuse === "production" ? flags.defaultBranch === !0 && !flags.release : excuse === "untrusted" && flags.untrusted;
}
function findingOf(leg, flags, result) {
	if (leg.excused) return {
		outcome: "excused",
		reason: leg.excused
	};
	if (!result) return {
		outcome: "missing",
		reason: "no result for this plan arrived"
	};
	if (!isGreen(result.outcome)) return result;
	let suites = result.suites.map((suite) => function(leg, flags, suite) {
		return suite.outcome !== "excused" || allows(leg, flags, suite.excuse) ? suite : {
			...suite,
			outcome: "broken",
			reason: `the plan does not allow its excuse: ${suite.reason}`
		};
	}(leg, flags, suite));
	return judgeSuites(leg, flags.release, suites, result.proof);
}
function judgeLeg(leg, flags, result) {
	let { outcome, reason } = findingOf(leg, flags, result), suites = result?.suites ?? [];
	return {
		id: leg.id,
		required: leg.required,
		outcome,
		green: isGreen(outcome) && (outcome !== "flaky" || flags.flaky !== "fail"),
		reason,
		proof: result?.proof ?? null,
		attempt: result?.attempt ?? null,
		seconds: result?.seconds ?? 0,
		cases: countCases(suites.flatMap(({ cases }) => cases)),
		suites: suites.map(suiteVerdict),
		notes: [...result?.notes ?? [], ...result?.cached && !isGreen(outcome) ? [RESTORED] : []]
	};
}
// src/gate/traffic.ts
const NO_TRAFFIC = "no suite sent the app a request, so the tests may be calling another server. They must call $WORLDGATE_URL. If they are not meant to, give the suites \"traffic\": false";
function withShardTraffic(verdict, leg, legs, results) {
	let shards = legs.filter((each) => [
		"world",
		"fixture",
		"model",
		"stage"
	].every((key) => each[key] === leg[key]));
	return verdict.green && shards.every(({ id }) => results.get(id)?.unreached) ? {
		...verdict,
		outcome: "broken",
		green: !1,
		reason: NO_TRAFFIC
	} : verdict;
}
export { judgeSuites as i, withShardTraffic as n, judgeLeg as r, NO_TRAFFIC as t };

// Plans and results, written as briefly as a test can mean them.

import { documentOf } from "../../src/gate/document/build.ts";
import { selectResults } from "../../src/gate/select-results.ts";
import { renderSummary } from "../../src/gate/summary/summary.ts";
import { renderVerdict } from "../../src/gate/summary/terminal.ts";
import { judge } from "../../src/gate/verdict.ts";

export const passing = { name: "works", status: "passed" };
export const failing = { name: "breaks", status: "failed", message: "it broke" };
export const skipped = { name: "later", status: "skipped" };

export function leg(id, more = {}) {
  const [, world, fixture, model = "mock", redeploy] = /^([^/]+)\/(.+?)(?:@(\w+))?(~redeploy)?$/s.exec(id);
  const suites = [{ name: "unit", policy: "required" }];
  return {
    id,
    world,
    fixture,
    model,
    modelId: model,
    stage: redeploy ? "redeploy" : "run",
    required: true,
    suites,
    ...more,
  };
}

export function planOf(given, { flags, ...more } = {}) {
  const legs = given.map((each) => (typeof each === "string" ? leg(each) : each));
  const distinct = (key) => [...new Set(legs.map((each) => each[key]))];
  return {
    version: 1,
    digest: "this",
    commit: null,
    base: null,
    partial: false,
    flags: {
      worlds: [],
      fixtures: [],
      model: null,
      since: false,
      release: false,
      untrusted: false,
      flaky: "pass",
      ...flags,
    },
    worlds: distinct("world"),
    fixtures: distinct("fixture").map((name) => ({ name, dir: name })),
    legs,
    jobs: legs.flatMap(({ id, stage, excused }) => (excused ? [] : { name: id, stage, legs: [id], seconds: 1 })),
    matrices: {},
    ...more,
  };
}

const casesFor = { passed: [passing], flaky: [{ ...passing, tries: 2 }], failed: [passing, failing] };

export function suite(outcome, more = {}) {
  const reason = outcome === "passed" ? "" : `it is ${outcome}`;
  return {
    name: "unit",
    policy: "required",
    outcome,
    reason,
    seconds: 1,
    tries: 1,
    cases: casesFor[outcome] ?? [],
    ...more,
  };
}

export function result(id, outcome = "passed", more = {}) {
  const own = suite(outcome);
  const rest = { proof: "it answered", seconds: 2, lanes: 1, phases: {}, suites: [own], notes: [] };
  return { version: 1, digest: "this", leg: id, attempt: 1, outcome, reason: own.reason, ...rest, ...more };
}

export function excusedResult(id, excuse, more = {}) {
  return result(id, "excused", { proof: null, suites: [suite("excused", { excuse })], ...more });
}

export function gate(plan, results, circumstances) {
  return judge(plan, selectResults(plan, results), circumstances);
}

export const summaryOf = (verdict, plan, budget?) => renderSummary(documentOf({ plan, verdict }), budget);

export const terminalOf = (verdict, plan, look = {}) =>
  renderVerdict(documentOf({ plan, verdict }), { colour: false, out: ".worldgate", ...look });

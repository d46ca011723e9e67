// The rules that decide a claim, with no files. test/gate/claims/ takes them through real projects.
import { describe, expect, test } from "vitest";
import { finder } from "../../src/gate/claims/match.ts";
import { judgePlaybook } from "../../src/gate/claims/playbook.ts";
import { judgeScenarios } from "../../src/gate/claims/scenarios.ts";
import { judgeFor } from "../../src/gate/claims/standing.ts";
import { leg, planOf, result, suite } from "./make.ts";

const judge = ({ title }) => (title === "passed" ? { state: title } : { state: title, why: `is ${title}` });

describe("a playbook's row", () => {
  const row = { line: 3, surface: "Cart", cells: [], digest: "now" };
  const signed = (result, more) => ({ ...row, result, by: "qa", at: "2026-01-02T03:04:05Z", commit: null, ...more });
  const judged = (rows, signoffs, release = true) =>
    judgePlaybook({ signWith: "sign", rows, signoffs }, judge, release);

  test.each([
    [[], "is not signed off"],
    [[signed("passed", { surface: "Other", digest: "other" })], "is not signed off"],
    [
      [signed("passed", { digest: "then", commit: "0123456789" })],
      "changed since its sign-off (qa, 2026-01-02, at 0123456)",
    ],
    [[signed("passed"), signed("failed", { note: "slow" })], "failed (qa, 2026-01-02): slow"],
  ])("with the sign-offs %j is open", (signoffs, why) => {
    expect(judged([row], signoffs)).toEqual({
      title: "Playbook: 0 of 1 rows passed",
      required: true,
      problems: [`Cart (line 3) ${why}`],
      table: { head: ["Surface", "Checked by", "State"], rows: [["Cart", "a person", why]] },
      notes: ["To sign off, run: sign"],
    });
  });

  test("is not signed by its namesake's sign-off", () => {
    expect(judged([row, { ...row, line: 4, digest: "other" }], [signed("passed")], false)).toMatchObject({
      title: "Playbook: 1 of 2 rows passed",
      required: false,
      problems: ["Cart (line 4) is not signed off"],
    });
  });

  test("that a test covers goes by that test alone, and is not counted while deferred", () => {
    const rows = ["passed", "unproven", "deferred"].map((title) => ({ ...row, coveredBy: { title } }));
    expect(judged(rows, [signed("passed")])).toMatchObject({
      title: "Playbook: 1 of 3 rows passed",
      problems: ['Cart (line 3): "unproven" is unproven'],
      notes: [],
    });
    expect(judged([rows[0], rows[1], row], [signed("passed", { surface: "Other", digest: "other" })])).toMatchObject({
      table: { rows: [["Cart", "a test", '"passed" passed'], expect.anything(), expect.anything()] },
      notes: ["To sign off, run: sign"],
    });
  });
});

test("a behavior is proven only when all of its evidence passed", () => {
  const behavior = (...titles) => ({ behavior: "b", evidence: titles.map((title) => ({ title })) });
  const coverage = {
    NORMAL: [behavior("passed"), behavior("passed", "unproven")],
    EDGE: [behavior("passed", "deferred")],
    EXTREME: [behavior()],
  };
  const map = { scenarios: { pay: { coverage, knownGaps: ["refunds"] } }, knownGaps: ["tax"], closedGaps: [] };
  expect(judgeScenarios(map, judge)).toMatchObject({
    title: "Scenario map: 1 of 3 cited tests passed",
    problems: [expect.stringContaining('pay/extreme: "b" has no evidence'), 'pay/normal: "unproven" is unproven'],
    table: { rows: [["pay", "1/2, 1 unproven", "0/1, 1 not judged here", "0/1, 1 unproven", "1"]] },
    notes: ['Not judged here: "deferred". It is deferred.', "Known gap: tax", "Known gap in pay: refunds"],
  });
});

test("a map binds, and names every place that rests on an unproven test, closed gaps too", () => {
  const evidence = [{ title: "unproven", file: "a.js" }, { title: "deferred" }, { title: "deferred", file: "a.js" }];
  const pay = { coverage: { NORMAL: [{ behavior: "b", evidence }], EDGE: [], EXTREME: [] }, knownGaps: [] };
  const map = { scenarios: { pay }, knownGaps: [], closedGaps: [{ id: "tax", evidence }] };
  expect(judgeScenarios(map, judge)).toEqual({
    title: "Scenario map: 0 of 3 cited tests passed",
    required: true,
    problems: ['pay/normal, closed gap tax: "unproven" (a.js) is unproven'],
    table: {
      head: ["Task", "Normal", "Edge", "Extreme", "Known gaps"],
      rows: [["pay", "0/1, 1 unproven", "none", "none", "0"]],
    },
    notes: [expect.stringMatching(/^Not judged here: "deferred".+"deferred". Each is deferred.$/)],
  });
});

describe("a cited test", () => {
  const pays = (status) => [{ name: "pays", status }];
  const standingOf = (legs, results, { release = false, fixture, inSource = true, worlds } = {}) => {
    const plan = planOf(legs, { flags: { release } });
    const app = { name: "app", suites: [{ name: "unit", kind: "command" }], ...fixture };
    const everyLeg = plan.legs.filter((each) => each.fixture === "app");
    const written = (_citation, how) => inSource && how === "anywhere";
    const registered = plan.legs.map(({ world }) => ({ name: world, kind: world }));
    return judgeFor(
      { plan, results, fixture: app, everyLeg, worlds: registered, written },
      "local",
    )({ title: "pays", worlds });
  };
  const stateOf = (...given) => standingOf(...given).state;
  const ran = (id, cases) => result(id, "passed", { suites: [suite("passed", { cases })] });
  const other = [{ name: "other", status: "passed" }];

  test.each([
    ["required:passed advisory:failed", false, "passed"],
    ["required:failed advisory:passed", false, "unproven"],
    ["required:skipped advisory:passed", false, "passed"],
    ["advisory:passed advisory:failed", false, "unproven"],
    ["required:passed release:failed", false, "passed"],
    ["required:passed release:failed", true, "unproven"],
    ["release:failed", false, "deferred"],
    ["release:skipped", true, "unproven"],
    ["release:failed advisory:failed", false, "unproven"],
    ["release:failed advisory:passed", false, "deferred"],
    ["release:failed required:skipped", false, "deferred"],
    ["release:skipped required:skipped", false, "deferred"],
    ["release:skipped advisory:failed", false, "unproven"],
  ])("seen as %s in either order, with release %s, is %s", (seen, release, state) => {
    const suites = seen.split(" ").map((each, i) => {
      const [policy, status] = each.split(":");
      return suite("passed", { name: `s${i}`, policy, cases: pays(status) });
    });
    for (const order of [suites, suites.toReversed()]) {
      const results = [result("local/app", "passed", { suites: order })];
      expect(stateOf([leg("local/app", { suites })], results, { release })).toBe(state);
    }
  });

  // A leg is "id suite:yield ...". A suite yields the cited case in some status, another case, or an outcome and no
  // case. Without a yield it is absent from the result, and a leg with no yield at all has no result.
  const policies = { unit: "required", db: "required", eve: "required", lint: "advisory", live: "release" };
  const yields = { passed: pays("passed"), failed: pays("failed"), skipped: pays("skipped"), other };
  const told = (story, options) => {
    const legs = story.split(", ").map((each) => {
      const [id, ...parts] = each.split(" ");
      const suites = parts.map((part) => part.split(":"));
      return leg(id, { suites: suites.map(([name, gave]) => ({ name, policy: policies[name], gave })) });
    });
    const results = legs.flatMap(({ id, suites }) => {
      const own = suites
        .filter(({ gave }) => gave)
        .map(({ gave, ...rest }) => suite(yields[gave] ? "passed" : gave, { ...rest, cases: yields[gave] ?? [] }));
      return own.length > 0 ? result(id, "broken", { suites: own }) : [];
    });
    const suites = Object.keys(policies).map((name) => ({ name, kind: name === "eve" ? "eve" : "command" }));
    const { state, why } = standingOf(legs, results, { ...options, fixture: { suites, eve: options.eve } });
    return `${state}: ${why}`;
  };
  const eve = { evals: ["pays"], realModelEvals: [], redeployEvals: [], devServerEvals: [], modelSuiteEvals: "all" };
  const renamed = "unproven: did not run. Was it renamed or removed?";
  const lost = (what) => `unproven: was not reported, and suite ${what}`;
  const leftTo = (ids) => `deferred: did not run here, and is left to ${ids}`;

  test.each([
    ["local/app unit:failed", {}, "unproven: failed in suite unit of local/app"],
    ["local/app unit:skipped", {}, "unproven: was skipped in suite unit of local/app"],
    ["local/app unit:failed", { worlds: ["local"] }, "unproven: failed in suite unit of local/app"],
    ["local/app unit:failed", { worlds: ["postgres", "vercel"] }, "deferred: runs in postgres, vercel"],
    // A required suite that reported nothing may have held it, whatever other worlds show.
    ["local/app unit, postgres/app db:passed", {}, lost("unit of local/app is missing")],
    ["local/app lint:other unit:empty, postgres/app db", {}, lost("unit of local/app is empty")],
    ["local/app lint:other unit live:empty", {}, lost("unit of local/app is broken")],
    ["local/app unit:other lint:empty", {}, lost("lint of local/app is empty")],
    ["local/app lint", {}, lost("lint of local/app is missing")],
    ["local/app unit:other lint:empty, postgres/app db", {}, leftTo("postgres/app")],
    ["local/app unit:other live:empty", {}, "deferred: belongs to a suite that only a release has to pass"],
    ["local/app unit:other live:empty", { release: true }, lost("live of local/app is empty")],
    ["local/app unit:other live:empty", { inSource: false }, renamed],
    ["local/app unit:other live:other", {}, renamed],
    ["local/app unit:other db:excused", {}, leftTo("local/app")],
    ["local/app unit:other db:excused", { inSource: false }, renamed],
    ["local/app unit:other db:excused, local/app@sol db:other", {}, renamed],
    ["local/app unit:other db:excused, postgres/app unit:passed", { inSource: false }, renamed],
    ["local/app unit:other, local/app@sol db:other, postgres/app db", {}, renamed],
    ["local/app unit:other, postgres/app db:failed, vercel/app db", {}, "deferred: runs in postgres/app"],
    ["local/app unit:other, postgres/app unit:passed, vercel/app db:other", {}, renamed],
    ["local/app unit:other, postgres/app unit:other db:other", {}, renamed],
    ["local/app unit:other, postgres/app unit:other db:empty, vercel/app db:other", {}, leftTo("postgres/app")],
    ["local/app unit:other, postgres/app db lint", {}, leftTo("postgres/app")],
    ["local/app unit:other, postgres/app db", { inSource: false }, renamed],
    ["local/app unit:other, postgres/app db:passed", { worlds: ["local", "postgres"] }, renamed],
    ["local/app unit:other db:excused", { worlds: ["local"] }, leftTo("local/app")],
    // An eval is known to exist, and only an eve suite can hold it. No other test can be in one.
    ["local/app unit:other, postgres/app eve", { eve, inSource: false }, leftTo("postgres/app")],
    ["local/app eve:other, postgres/app db", { eve }, renamed],
    ["local/app eve:other, vercel/app~redeploy eve", { eve: { ...eve, realModelEvals: ["pays"] } }, renamed],
    ["local/app unit:other, vercel/app~redeploy eve", { eve }, renamed],
    ["local/app unit:other, postgres/app eve", { eve: { ...eve, evals: [] } }, renamed],
    ["local/app unit:other, vercel/app~redeploy db", { eve: { ...eve, evals: [] } }, leftTo("vercel/app~redeploy")],
  ])("after %s, with %j, is %s", (story, options, expected) => {
    expect(told(story, options)).toBe(expected);
  });

  test.each(["local/other", "postgres/app"])("is not proven by a pass in %s", (id) => {
    expect(stateOf(["local/app", id], [ran("local/app", other), ran(id, pays("passed"))])).toBe("unproven");
  });

  test("is deferred where every leg is excused, and not where one is missing", () => {
    const excused = leg("local/app", { excused: "the change cannot affect it" });
    expect(standingOf([excused], [])).toEqual({ state: "deferred", why: `was excused: ${excused.excused}` });
    expect(standingOf(["local/app"], [result("local/app", "excused")]).why).toBe("was excused: it is excused");
    expect(stateOf([excused, "local/app~redeploy"], [])).toBe("unproven");
  });

  test.each([
    [{}, "local/app", "postgres/app", "unproven"],
    [{}, "local/app@sol", "postgres/app", "unproven"],
    [{ modelSuiteEvals: "real-model" }, "local/app@sol", "postgres/app", "deferred"],
    [{ realModelEvals: ["pays"] }, "local/app", "postgres/app@sol", "deferred"],
    [{ realModelEvals: ["pays"] }, "local/app@sol", "postgres/app@sol", "unproven"],
    [{ redeployEvals: ["pays"] }, "local/app", "vercel/app~redeploy", "deferred"],
    [{ redeployEvals: ["pays"] }, "local/app", "vercel/app", "unproven"],
    [{ redeployEvals: ["pays"] }, "local/app~redeploy", "vercel/app~redeploy", "unproven"],
  ])("that is an eval with %j, absent from %s beside %s, is %s", (tags, here, there, state) => {
    const eve = {
      evals: ["pays"],
      realModelEvals: [],
      redeployEvals: [],
      devServerEvals: [],
      modelSuiteEvals: "all",
      ...tags,
    };
    const fixture = { eve, suites: [{ name: "unit", kind: "eve" }] };
    expect(stateOf([here, there], [ran(here, other)], { fixture })).toBe(state);
  });
});

test.each([
  ["the name of its group", { name: "checks out", group: "pays" }],
  ["the end of its name, where the source has that only inside a longer title", { name: "never pays" }],
])("a case does not answer to %s", (_, reported) => {
  const find = finder([{ case: { ...reported, status: "passed" } }], (_citation, how) => how !== "quoted");
  expect(find({ title: "pays", file: "a.test.js" })).toEqual([]);
});

// The rules that decide a claim, with no files. test/claims/ takes them through real projects.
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
  });
});

test("a behavior is proven only when all of its evidence passed", () => {
  const behavior = (...titles) => ({ text: "b", evidence: titles.map((title) => ({ title })) });
  const coverage = {
    NORMAL: [behavior("passed"), behavior("passed", "unproven")],
    EDGE: [behavior("passed", "deferred")],
    EXTREME: [behavior()],
  };
  const map = { tasks: [{ name: "pay", coverage, gaps: ["refunds"] }], gaps: ["tax"], closedGaps: [] };
  expect(judgeScenarios(map, judge)).toMatchObject({
    title: "Scenario map: 1 of 3 cited tests passed",
    problems: [expect.stringContaining('pay/extreme: "b" has no evidence'), 'pay/normal: "unproven" is unproven'],
    table: { rows: [["pay", "1/2, 1 unproven", "0/1, 1 not judged here", "0/1, 1 unproven", "1"]] },
    notes: ['Not judged here: "deferred". It is deferred.', "Known gap: tax", "Known gap in pay: refunds"],
  });
});

describe("a cited test", () => {
  const pays = (status) => [{ name: "pays", status }];
  const stateOf = (legs, results, { release = false, fixture } = {}) => {
    const plan = planOf(legs, { flags: { release } });
    const app = { name: "app", suites: [{ name: "unit", kind: "command" }], ...fixture };
    const everyLeg = plan.legs.filter((each) => each.fixture === "app");
    return judgeFor({ plan, results, fixture: app, everyLeg, written: () => true }, "local")({ title: "pays" }).state;
  };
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
  ])("seen as %s, with release %s, is %s", (seen, release, state) => {
    const suites = seen.split(" ").map((each, i) => {
      const [policy, status] = each.split(":");
      return suite("passed", { name: `s${i}`, policy, cases: pays(status) });
    });
    expect(stateOf([leg("local/app", { suites })], [result("local/app", "passed", { suites })], { release })).toBe(
      state,
    );
  });

  test.each(["local/other", "postgres/app"])("is not proven by a pass in %s", (id) => {
    expect(stateOf(["local/app", id], [ran("local/app", other), ran(id, pays("passed"))])).toBe("unproven");
  });

  test("is deferred where every leg is excused, and not where one is missing", () => {
    const excused = leg("local/app", { excused: "the change cannot affect it" });
    expect(stateOf([excused], [])).toBe("deferred");
    expect(stateOf(["local/app"], [result("local/app", "excused")])).toBe("deferred");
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
    const eve = { evals: ["pays"], realModelEvals: [], redeployEvals: [], modelSuiteEvals: "all", ...tags };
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

import { describe, expect, test } from "vitest";
import { checkClaims } from "../../../src/gate/claims/check.ts";
import { planProject } from "../../../src/plan/step.ts";
import { project } from "../../support/project.ts";

const suite = (name, more = {}) => ({ name, run: "true", ...more });
const cite = (testTitle, more = {}) => ({ testTitle, file: "a.test.js", ...more });
const mapOf = (...evidence) => ({
  schemaVersion: 1,
  scenarios: { pay: { coverage: { NORMAL: evidence.map((each) => ({ behavior: "It works.", evidence: [each] })) } } },
});

/** Plans a real project, and gates the given cases: `{ leg: { suite: { title: status } } }`. */
async function gate({ suites = [suite("main")], map = mapOf(cite("pays")), ran, files, e2e, registry, ...request }) {
  const { dir: root } = project({
    "matrix.json": { worlds: [{ name: "postgres" }], ...registry },
    "fixtures/shop/e2e.json": { suites, claims: { scenarios: "map.json" }, ...e2e },
    "fixtures/shop/map.json": map,
    "fixtures/shop/a.test.js": 'test("pays"); test("migrates");',
    ...files,
  });
  const plan = await planProject({ root, out: `${root}/.worldgate`, host: {} }, request);
  const results = plan.legs
    .filter(({ id }) => ran[id])
    .map((leg) => ({
      leg: leg.id,
      outcome: "passed",
      suites: leg.suites.map(({ name, policy }) => {
        const cases = Object.entries(ran[leg.id][name] ?? {}).map(([title, status]) => ({ name: title, status }));
        return { name, policy, cases, outcome: cases.length > 0 ? "passed" : "unavailable" };
      }),
    }));
  const verdicts = await checkClaims({ root, plan, results });
  return Object.fromEntries([...verdicts].map(([world, [verdict]]) => [world, verdict]));
}

const local = async (options) => (await gate({ worlds: ["local"], ...options })).local;
const other = { other: "passed" };

describe("a cited test", () => {
  test.each([
    ["failed", { pays: "failed" }, 'pay/normal: "pays" (a.test.js) failed in suite main of local/shop'],
    ["skipped", { pays: "skipped" }, 'pay/normal: "pays" (a.test.js) was skipped in suite main of local/shop'],
    ["renamed", other, 'pay/normal: "pays" (a.test.js) did not run. Was it renamed or removed?'],
    ["failed in one group", { "a > pays": "passed", "b > pays": "failed" }, expect.stringContaining("failed")],
  ])("that is %s is a problem, by name", async (_name, main, problem) => {
    const verdict = await local({ ran: { "local/shop": { main } } });
    expect(verdict).toMatchObject({ required: true, problems: [problem] });
    expect(verdict.table.rows).toEqual([["pay", "0/1, 1 unproven", "none", "none", "0"]]);
  });

  test("that Jest skipped is not proven by a neighbor whose title ends the same", async () => {
    const files = { "fixtures/shop/a.test.js": 'describe("cart", () => { test.skip("pays"); test("never pays"); });' };
    const ran = { "local/shop": { main: { "cart pays": "skipped", "cart never pays": "passed" } } };
    expect((await local({ files, ran })).problems).toEqual([expect.stringContaining("was skipped")]);
  });

  test("may be in any shard, and is not proven when its shard is missing", async () => {
    const suites = [suite("main", { shards: 2 })];
    const first = { "local/shop+1": { main: other } };
    const whole = await local({ suites, ran: { ...first, "local/shop+2": { main: { pays: "passed" } } } });
    expect(whole).toMatchObject({ problems: [], title: "Scenario map: 1 of 1 cited tests passed" });
    expect((await local({ suites, ran: first })).problems[0]).toContain("suite main of local/shop+2 is missing");
  });

  test("may fail on an optional model, and not on a required one", async () => {
    const registry = { models: ["a", "b"].map((name) => ({ name, id: `x/${name}` })) };
    const ran = { "local/shop@a": { main: { pays: "passed" } }, "local/shop@b": { main: { pays: "failed" } } };
    const problems = async (optionalModels) =>
      (await local({ registry, ran, e2e: { modelMatrix: "full", optionalModels } })).problems.length;
    expect([await problems(["b"]), await problems([])]).toEqual([0, 1]);
  });

  test("binds in an advisory suite always, and in a release suite only for a release", async () => {
    const ran = { "local/shop": { main: other } };
    const suites = (policy) => [suite("main"), suite("live", { policy })];
    const waiting = await local({ suites: suites("release"), ran });
    expect(waiting).toMatchObject({ problems: [], title: "Scenario map: 0 of 1 cited tests passed" });
    expect(waiting.notes[0]).toContain("only a release has to pass");
    for (const options of [{ suites: suites("release"), release: true }, { suites: suites("advisory") }]) {
      expect((await local({ ...options, ran })).problems[0]).toContain("suite live of local/shop is unavailable");
    }
    expect((await local({ suites: suites("release"), ran, map: mapOf(cite("gone")) })).problems).toHaveLength(1);
  });
});

describe("a suite that runs in one world", () => {
  const suites = [suite("main"), suite("db", { worlds: ["postgres"] })];
  const ran = (db) => ({ "local/shop": { main: other }, "postgres/shop": { main: other, db } });
  const map = mapOf(cite("migrates"));

  test.each([[[]], [["local"]]])("leaves its tests to that world's check, with the worlds %j", async (worlds) => {
    const verdicts = await gate({ suites, map, worlds, ran: ran({ migrates: "passed" }) });
    expect(verdicts.local).toMatchObject({ problems: [], notes: [expect.stringContaining("postgres/shop")] });
    expect(verdicts.local.table.rows[0][1]).toBe("0/1, 1 not judged here");
  });

  test.each([[[]], [["postgres"]]])("is red there when the test did not run, with the worlds %j", async (worlds) => {
    expect((await gate({ suites, map, worlds, ran: ran(other) })).postgres.problems).toHaveLength(1);
  });

  test("does not hide a title that no file holds", async () => {
    for (const file of ["a.test.js", undefined]) {
      expect((await local({ suites, map: mapOf(cite("gone", { file })), ran: ran(other) })).problems).toHaveLength(1);
    }
  });

  test("does not hide a test from a world that its evidence names", async () => {
    const pinned = (worlds) => local({ suites, map: mapOf(cite("migrates", { worlds })), ran: ran(other) });
    expect((await pinned(["local"])).problems).toHaveLength(1);
    expect((await pinned(["postgres"])).problems).toEqual([]);
  });
});

test("a real-model eval is left to the model suite, and is red when there is none", async () => {
  const options = {
    suites: [],
    worlds: ["postgres"],
    files: {
      "fixtures/shop/package.json": { dependencies: { eve: "*" } },
      "fixtures/shop/evals/a.eval.ts": "",
      "fixtures/shop/evals/b.eval.ts": 'defineEval({ tags: ["real-model"] })',
    },
    map: mapOf({ testTitle: "b" }),
    ran: { "postgres/shop": { eve: { a: "passed" } } },
  };
  const { postgres } = await gate({ ...options, registry: { models: [{ name: "sol", id: "x/sol" }] } });
  expect(postgres).toMatchObject({ problems: [], notes: [expect.stringContaining("local/shop@sol")] });
  expect((await gate(options)).postgres.problems).toHaveLength(1);
});

describe("a map", () => {
  const ran = { "local/shop": { main: { pays: "passed" } } };
  const coverage = (levels) => ({ schemaVersion: 1, scenarios: { pay: { coverage: levels } } });

  test.each([
    ["{", /map\.json:1:2: not valid JSON/],
    [{ ...mapOf(cite("pays")), schemaVersion: 2 }, /schemaVersion: must be 1, not 2/],
    [coverage({}), /claims no behavior/],
    [coverage({ EDGES: [] }), /Did you mean "EDGE"/],
    [coverage({ edge: [{ behavior: "It works.", evidence: [] }] }), /pay\/edge: "It works\." has no evidence/],
    [mapOf({ title: "pays" }), /evidence\[0\]\.testTitle: is missing/],
    [mapOf(cite("pays", { worlds: ["postgress"] })), /Did you mean "postgres"/],
    [{ ...mapOf(cite("pays")), closedGaps: [{ id: "refund", evidence: [cite("gone")] }] }, /closed gap refund: "gone"/],
  ])("that proves less than it says is red: %#", async (map, problem) => {
    expect(await local({ map, ran })).toMatchObject({ required: true, problems: [expect.stringMatching(problem)] });
  });
});

describe("a test that no report holds, beside a release suite that could not run", () => {
  const problems = async (source, more = {}, title = "pays a bill") => {
    const suites = [suite("main"), suite("live", { policy: "release", ...more })];
    const files = { "fixtures/shop/a.test.js": source };
    const map = mapOf(cite(title));
    return (await local({ suites, map, files, ran: { "local/shop": { main: other } } })).problems;
  };
  const gone = [expect.stringContaining("Was it renamed or removed?")];

  test.each([
    'test("pays a bill")',
    "- name: pays a bill\n  then: it is paid",
    "Log  done\npays a bill\n  Pay",
    'describe("pays", () => it("a bill"))',
  ])("waits if %s", async (source) => {
    expect(await problems(source)).toEqual([]);
  });

  test.each([
    'test("never pays a bill")',
    'test("pays a bill twice")',
    'test("pays a billion")',
    'test("checkout: pays a bill twice")',
    'setUp(); // test("pays a bill")',
    '  // test("pays a bill")',
    '/*\ntest("pays a bill")\n*/',
  ])("is red if all that is left is %s", async (source) => {
    expect(await problems(source)).toEqual(gone);
  });

  test("is found as a function's name, and not as a word of another title", async () => {
    expect(await problems("#[test] fn pays() {}", {}, "pays")).toEqual([]);
    expect(await problems("def test_pay(card):", {}, "test_pay[visa]")).toEqual([]);
    expect(await problems('test("never pays twice")', {}, "pays")).toEqual(gone);
  });

  test("is red if that suite is a script, which reports no test", async () => {
    expect(await problems('test("pays a bill")', { report: "none" })).toEqual(gone);
  });
});

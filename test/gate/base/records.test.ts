import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeRecord, markFailures } from "../../../src/gate/base/history.ts";
import { gateProject } from "../../../src/gate/step.ts";
import { recordedCommits, writeRecord } from "../../../src/host/store/records.ts";
import { writeResult } from "../../../src/host/store/results.ts";
import { planProject } from "../../../src/plan/step.ts";
import { project, scratch } from "../../support/project.ts";
import { gate, planOf, result, suite } from "../make.ts";

const fixture = { suites: [{ name: "unit", run: "true", report: "none" }] };
const three = () => project(Object.fromEntries(["a", "b", "c"].map((name) => [`fixtures/${name}/e2e.json`, fixture])));
const workspaceOf = ({ dir }, host = {}) => ({ root: dir, out: join(dir, ".worldgate"), host });
const running = ({ legs }) => legs.flatMap(({ fixture, excused }) => (excused ? [] : fixture)).join();

/** Plans and gates, with these outcomes in place of running the legs. */
async function judged(app, outcomes = {}, request = {}) {
  const workspace = workspaceOf(app);
  const plan = await planProject(workspace, request);
  for (const { id, fixture, excused } of plan.legs) {
    const outcome = outcomes[fixture] ?? "passed";
    if (!excused && outcome !== "missing") writeResult(workspace.out, result(id, outcome, { digest: plan.digest }));
  }
  return { ...(await gateProject(workspace)), summary: app.read(".worldgate/summary.md") };
}

/** Plans as a pull request into main does. */
function pullRequest(app) {
  app.write({ "../event.json": { pull_request: { base: { sha: app.git("rev-parse", "main") } } } });
  const host = { GITHUB_EVENT_NAME: "pull_request", GITHUB_EVENT_PATH: join(app.dir, "../event.json") };
  return planProject(workspaceOf(app, host), { since: "auto" });
}

function branch(app, file) {
  app.git("switch", "--quiet", "--force-create", "change");
  app.write({ [file]: "" });
  app.commit();
}

test("a leg is excused only if it passed in the record, and the change is measured from the record's commit", async () => {
  const app = three();
  await judged(app, { b: "failed" });
  branch(app, "fixtures/a/new.txt");
  expect(running(await pullRequest(app))).toBe("a,b");
  expect(running(await planProject(workspaceOf(app), { since: "main" }))).toBe("a,b");

  app.git("switch", "--quiet", "main");
  app.write({ "fixtures/c/unproved.txt": "" });
  app.commit();
  branch(app, "fixtures/b/new.txt");
  const plan = await pullRequest(app);
  expect([running(plan), plan.baseline.notes]).toEqual(["b,c", [expect.stringContaining("the nearest commit")]]);
});

test("a record that is absent, damaged or newer is said to be so, and excuses nothing", async () => {
  const app = three();
  const { plan: first } = await judged(app);
  const path = `.worldgate/cache/records/local/${first.commit}.json`;
  const good = app.json(path);
  branch(app, "fixtures/a/new.txt");
  for (const [content, words] of [
    ['{"version": 1, "le', "is damaged"],
    [{ ...good, commit: "0".repeat(40) }, "is damaged"],
    [{ ...good, version: 2 }, "format version 2, from a newer worldgate"],
    [null, "There is no record of the base"],
  ]) {
    app.write({ [path]: content });
    const plan = await pullRequest(app);
    expect([running(plan), plan.baseline.notes.join()]).toEqual(["a,b,c", expect.stringContaining(words)]);
  }
  expect(running(await planProject(workspaceOf(app), { since: "main" }))).toBe("a,b,c");

  app.write({ [path]: good });
  await planProject(workspaceOf(app), {});
  app.write({ [path]: "" });
  expect((await gateProject(workspaceOf(app))).verdict.baseNotes).toEqual([expect.stringContaining("is damaged")]);
});

test("only a whole run of a clean commit leaves a record", async () => {
  const app = three();
  app.write({ "fixtures/a/file.txt": "" });
  const commit = app.commit();
  const recorded = () => recordedCommits(workspaceOf(app).out, "local");
  await judged(app, { c: "missing" });
  for (const request of [{ fixtures: ["a"] }, { untrusted: true }]) await judged(app, {}, request);
  for (const [file, undone] of [
    ["fixtures/a/file.txt", ""],
    ["untracked.txt", null],
  ]) {
    app.write({ [file]: "edited" });
    await judged(app);
    app.write({ [file]: undone });
  }
  expect(recorded()).toEqual([]);
  await judged(app, {}, { worlds: ["local"] });
  expect(recorded()).toEqual([commit]);
});

test("a run that is interrupted, or that breaks, leaves the tests in its commit's record", async () => {
  const app = project({ "e2e.json": { suites: [{ name: "unit", run: 'eval "$BEFORE"', report: "none" }] } });
  const path = `.worldgate/cache/records/local/${app.git("rev-parse", "HEAD")}.json`;
  await app.run();
  const good = app.read(path);
  const began = join(scratch(), "began");
  const { child, done } = app.start(["run"], { BEFORE: `touch ${began}; sleep 60` });
  await expect.poll(() => existsSync(began), { timeout: 30_000 }).toBe(true);
  child.kill("SIGINT");
  await done;
  expect(app.read(path)).toBe(good);

  await judged(app, { app: "broken" });
  expect(app.json(path).legs).toMatchObject([{ green: false, suites: [{ cases: [{ name: "unit" }] }] }]);
});

test.each([
  ["edits a file", "echo new > a.txt", "a.txt"],
  ["edits a file and puts it back", "echo new > a.txt; sleep 0.1; printf old > a.txt; sleep 0.1", "a.txt"],
  ["adds a test", "touch new.test.js", "new.test.js"],
  ["only leaves its output", "touch output.xml", undefined],
])("a run during which something %s", async (_, run, named) => {
  const app = project({ "a.txt": "old", "e2e.json": { suites: [{ run: `sleep 0.1; ${run}`, report: "none" }] } });
  const { verdict } = await app.run();
  expect(recordedCommits(workspaceOf(app).out, "local")).toHaveLength(named ? 0 : 1);
  expect(verdict.baseNotes).toEqual(named ? [expect.stringContaining(`${named} changed while it ran`)] : []);
});

test("failures are marked, new ones come first, and no mark turns red to green", async () => {
  const app = three();
  await judged(app, { a: "failed" });
  app.commit();
  const { verdict, summary } = await judged(app, { a: "failed", b: "failed" });
  expect(verdict.checks[0].legs.map(({ green }) => green)).toEqual([false, false, true]);
  expect(summary).toMatch(
    /breaks, and 1 more with the same error \(new\)\s+local\/b.*local\/a · unit, on the base branch too/s,
  );
});

test("an app that was broken on the base too is marked so", async () => {
  const app = three();
  await judged(app, { a: "broken" });
  app.commit();
  const { verdict, summary } = await judged(app, { a: "broken", b: "broken" });
  expect(verdict.checks[0].legs.map(({ mark }) => mark?.kind)).toEqual(["base", undefined, undefined]);
  expect(summary).toMatch(/local\/a: unit broken.*\(on the base branch too\)/);
});

test("history counts retries and lone failures on the default branch, and is bounded", () => {
  const states = { p: { status: "passed" }, r: { status: "passed", tries: 2 }, f: { status: "failed" } };
  const run = (letter, base, baseSource = "parent") => {
    const plan = planOf(["local/a"], { commit: "c", base: "b", baseSource });
    const ran = result("local/a", "failed", {
      suites: [suite("failed", { cases: [{ name: "x", ...states[letter] }] })],
    });
    const [check] = gate(plan, [ran]).checks;
    const [failure] = markFailures(check.legs[0], plan.legs[0], base).suites[0].failures;
    return { record: makeRecord(plan, check, new Map([["local/a", ran]]), base), mark: failure?.mark };
  };
  const markAfter = (letters, source?) =>
    run(
      "f",
      [...letters].reduce((base, letter) => run(letter, base, source).record, undefined),
    ).mark;
  expect(markAfter("")).toBeUndefined();
  expect(markAfter("prpfpp")).toEqual({ kind: "flaky", flaky: 2, runs: 6 });
  expect(markAfter("pfffp")).toEqual({ kind: "new" });
  expect(markAfter("prp", "merge-base")).toEqual({ kind: "new" });
  expect(markAfter("r".repeat(30))).toEqual({ kind: "flaky", flaky: 20, runs: 20 });
  expect(markAfter(`r${"p".repeat(20)}`)).toEqual({ kind: "new" });
});

test("a world keeps twenty records", () => {
  const out = scratch();
  for (let n = 10; n < 35; n++)
    writeRecord(out, { version: 1, commit: `${n}`.repeat(20), world: "local", runs: 1, legs: [] });
  expect(recordedCommits(out, "local")).toHaveLength(20);
});

test("with no record, a dropped suite is noted, and a fixture that moved or went with its tests is not", async () => {
  const files = (name) => ({ [`fixtures/${name}/e2e.json`]: fixture, [`fixtures/${name}/t.sh`]: `echo ${name}` });
  const app = project({ ".gitignore": "node_modules", ...files("a"), ...files("b"), ...files("c") });
  app.git("mv", "fixtures/a", "fixtures/moved");
  app.write({ "fixtures/a/node_modules/left": "", "fixtures/b/e2e.json": null, "fixtures/c": null });
  app.commit();
  const { baseline } = await planProject(workspaceOf(app), {});
  expect(baseline.notes[0]).toMatch(/although their tests remain: local\/b\/unit\.$/);
});

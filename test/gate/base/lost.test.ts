// Real runners report the cases, and the change between two commits decides what became of them.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hiddenCases } from "../../../src/gate/base/hidden.ts";
import { findFocus } from "../../../src/plan/focus.ts";
import { project, projectAt, repository, scratch } from "../../support/project.ts";
import { planOf, result, suite } from "../make.ts";

const NODE = 'node --test --test-reporter=junit --test-reporter-destination="$WORLDGATE_REPORT" *.test.mjs';
const source = (body) => `import { describe, test } from "node:test";\n${body}\n`;
const tests = (...titles) => titles.map((title) => `test("${title}", () => {});`).join("\n");
const ONLY = 'test.only("a", () => {});';
const padding = "// A line that lets git follow the file.\n".repeat(3);

/** Each scenario is a fixture: its files on the base, and what the change writes. */
function fixtures(scenarios, side) {
  const files = Object.entries(scenarios).flatMap(([name, sides]) =>
    Object.entries({
      ...(side === 0 && { "e2e.json": { suites: [{ name: "unit", run: NODE }] } }),
      ...sides[side],
    }).map(([path, text]) => [`fixtures/${name}/${path}`, text && /\.mjs$/.test(path) ? source(text) : text]),
  );
  return Object.fromEntries(files);
}

const names = (cases) => cases.map(({ fixture, name }) => `${fixture}: ${name}`).sort();

test("every way to lose a case is red, until the printed entries retire them", async () => {
  const two = { "a.test.mjs": tests("stays"), "b.test.mjs": `${padding}${tests("goes")}` };
  const scenarios = {
    glob: [two, { "e2e.json": { suites: [{ name: "unit", run: NODE.replace("*", "a") }] } }],
    renamed: [
      { ...two, "b.test.mjs": tests("leaves the pattern") },
      { "b.test.mjs": null, "b.off.mjs": tests("leaves the pattern") },
    ],
    group: [
      { "a.test.mjs": tests("stays", "is wrapped") },
      { "a.test.mjs": `${tests("stays")}\ndescribe.skip("later", () => {\n  ${tests("is wrapped")}\n});` },
    ],
    suite: [
      { ...two, "e2e.json": { suites: ["a", "b"].map((name) => ({ name, run: NODE.replace("*", name) })) } },
      { "e2e.json": { suites: [{ name: "a", run: NODE.replace("*", "a") }] } },
    ],
    fixture: [
      { "e2e.json": { suites: [{ name: "e2e", run: "sh t.sh", report: "none" }] }, "t.sh": "" },
      { "e2e.json": null },
    ],
  };
  const app = project(fixtures(scenarios, 0));
  expect((await app.run()).code).toBe(0);
  app.git("switch", "--quiet", "--create", "change");
  app.write(fixtures(scenarios, 1));
  app.commit();

  const { code, verdict, stdout, summary } = await app.run();
  expect([code, verdict.checks[0].reason]).toEqual([
    1,
    expect.stringMatching(/^5 tests of the base branch are lost: /),
  ]);
  expect(names(verdict.checks[0].changes.lost)).toEqual([
    "fixture: e2e",
    "glob: goes",
    "group: is wrapped",
    "renamed: leaves the pattern",
    "suite: goes",
  ]);
  expect(summary).toMatch(/^Base: \w{7} .*Cases: 0 added, 0 removed, 5 lost\.$/m);
  expect(summary).toContain('{ "cases": "local/fixture/e2e/*"');

  app.write({ "matrix.json": `{ ${/"retired": \[.*?\n *\]/s.exec(stdout)[0]} }` });
  const retired = await app.run();
  expect([retired.code, retired.verdict.checks[0].changes.removed.length]).toEqual([0, 5]);
  expect(retired.verdict.baseNotes).toEqual([]);
});

test("an .only that hides a test is red with no record, until the registry makes it a note", async () => {
  const vitest = 'node_modules/.bin/vitest run --allowOnly --reporter=junit --outputFile="$WORLDGATE_REPORT"';
  const app = project({
    ".gitignore": "node_modules",
    "e2e.json": { suites: [{ run: vitest }] },
    "a.test.js":
      'import { test } from "vitest";\ntest.only("a", () => {});\nfor (const n of [1, 2]) test("b" + n, () => {});',
  });
  symlinkSync(join(repository, "node_modules"), join(app.dir, "node_modules"));
  const { code, verdict } = await app.run();
  expect([code, verdict.checks[0].reason]).toEqual([1, "an .only in a.test.js hides 1 test: b*"]);
  app.write({ "matrix.json": { lost: "note" } });
  expect((await app.run()).code).toBe(0);
});

test.each([
  ["the rest of its file", { "a.test.js": ONLY + tests("b") }, ["a"], ["b"]],
  ["a test that is retired", { "a.test.js": ONLY + tests("retired") }, ["a"], []],
  ["other files, in a runner that focuses the whole run", { "a.test.js": ONLY, "b.test.js": tests("b") }, ["a"], ["b"]],
  ["nothing, when the other files run", { "a.test.js": ONLY, "b.test.js": tests("b", "c") }, ["a", "b"], []],
  ["nothing, in a runner that ignores it", { "a.test.js": ONLY + tests("b") }, ["a", "b"], []],
  ["nothing, in a file that no suite runs", { "a.test.js": ONLY + tests("b"), "c.test.js": tests("c") }, ["c"], []],
  ["nothing, in a comment or a string", { "a.test.js": `// ${ONLY}\n'${ONLY}';${tests("a", "b")}` }, ["a"], []],
])("an .only hides %s", async (_, files, ran, hidden) => {
  const dir = scratch();
  projectAt(dir).write(files);
  const baseline = { retired: [{ cases: "*/retired" }], focus: await findFocus(dir) };
  const plan = planOf(["local/app"], { baseline, fixtures: [{ name: "app", dir: "." }] });
  const suites = [suite("passed", { cases: ran.map((name) => ({ name, status: "passed" })) })];
  const found = hiddenCases(plan, "local", new Map([["local/app", result("local/app", "passed", { suites })]]));
  expect(found.map(({ name }) => name)).toEqual(hidden);
});

test("a world that is gone is lost by the first world's job, and no partial run loses anything", async () => {
  const suites = [{ name: "smoke", run: "true", report: "none" }];
  const queue = { name: "queue", proof: "true" };
  const registry = (...worlds) => ({ "matrix.json": { worlds: [queue, ...worlds] } });
  const app = project({
    ...registry({ name: "edge", proof: "true" }),
    "fixtures/a/e2e.json": { suites },
    "fixtures/b/e2e.json": { suites },
  });
  for (const world of ["local", "queue", "edge"]) await app.run(["--world", world]);
  app.write(registry());
  app.commit();
  const lostBy = async (...flags) => (await app.run(flags)).verdict.checks[0].changes?.lost.map(({ world }) => world);
  expect(await lostBy("--world", "local")).toEqual(["edge", "edge"]);
  expect(await lostBy("--world", "queue")).toEqual([]);
  expect(await lostBy("--fixture", "a")).toBeUndefined();
});

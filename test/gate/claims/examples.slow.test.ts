import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { addFixture } from "../../support/eve.ts";
import { junit, project as makeProject } from "../../support/project.ts";
import { recordPass } from "../../support/records.ts";
import { signOff } from "./sign.ts";

function example(name) {
  const project = makeProject();
  addFixture(project.dir, name);
  const commit = project.commit();
  const path = (file) => `fixtures/${name}/${file}`;
  const edit = (file, from, to) => project.write({ [path(file)]: project.read(path(file)).replace(from, to) });
  const run = async (args = [], env = {}) => {
    const { code, stdout, verdict, summary } = await project.run(args, env);
    return { code, stdout, check: verdict.checks[0], summary };
  };
  return { project, commit, path, edit, run };
}

const outcomes = ({ legs }) => Object.fromEntries(legs[0].suites.map(({ name, outcome }) => [name, outcome]));

test("a release needs its live suite, and never its advisory one", async () => {
  const { project, edit, run } = example("claims-tiers");
  edit("experiment.mjs", "? 0 : 1", "? 1 : 1");
  const shown = { product: "passed", experiment: "failed", live: "unavailable" };

  const pull = await run();
  expect([pull.code, outcomes(pull.check)]).toEqual([0, shown]);
  expect(pull.summary).toMatch(/experiment \(advisory\).*failed/);
  expect(pull.summary).toMatch(/live \(release\).*unavailable/);
  expect(pull.stdout).toContain("experiment (advisory) failed");
  expect(project.json(".worldgate/artifacts/local/claims-tiers.1/experiment/output.json")).toMatchObject({
    bills: 10_000,
    unbalanced: 0,
  });

  const keyless = await run(["--release"], { INVOICES_URL: "" });
  expect([keyless.code, keyless.check.legs[0].outcome]).toEqual([1, "unavailable"]);
  expect(keyless.summary).toMatch(/INVOICES\\?_URL/);

  const server = createServer((_request, response) => response.end('[{ "cents": 100, "people": 3 }]'));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const release = await run(["--release"], { INVOICES_URL: `http://127.0.0.1:${server.address().port}` });
  expect([release.code, outcomes(release.check)]).toEqual([0, { ...shown, live: "passed" }]);
});

test("a scenario map turns a passing suite red when a cited test is renamed or skipped", async () => {
  const { edit, run } = example("claims-scenarios");
  const green = await run();
  expect(green.code).toBe(0);
  expect(green.summary).toMatch(/take-jobs \| 1\/1 \| 1\/1 \| none \| 1/);
  expect(green.summary).toContain("Jobs survive a restart");

  edit("queue.test.mjs", "refuses a job when full", "never refuses a job when full");
  edit("queue.test.mjs", 'test("keeps', 'test.skip("keeps');
  const red = await run();
  expect([red.code, red.check.legs[0].outcome]).toEqual([1, "passed"]);
  expect(red.summary).toMatch(/refuses a job when full.* did not run/);
  expect(red.summary).toMatch(/keeps 10,000 jobs.* was skipped/);
});

test("claims of a fixture that a change cannot affect are not judged", async () => {
  const { project, commit, run } = example("claims-scenarios");
  addFixture(project.dir, "claims-tiers");
  project.commit();
  await recordPass(project.dir, commit);
  const { code, check } = await run(["--since", commit]);
  expect([code, check.claims[0].title]).toEqual([0, "Scenario map: 0 of 4 cited tests passed"]);
  expect(check.claims[0].notes[0]).toContain("was excused");
});

test("a release is red while a playbook's row is unsigned, failed, changed or uncovered", async () => {
  const { project, commit, path, edit, run } = example("claims-playbook");
  project.git("config", "user.name", "tester");
  const sign = (input, ...flags) => signOff(project, [path("playbook.md"), ...flags], input);
  const release = async () => {
    const { code, check } = await run(["--release"]);
    return [code, ...check.claims[0].problems];
  };
  expect((await run()).code).toBe(0);
  expect(await release()).toEqual([1, "Colour (line 9) is not signed off"]);

  const failed = sign("n\ntoo dark\n");
  expect([failed.code, failed.stdout]).toEqual([1, expect.stringContaining("Working looks like: the name is green")]);
  expect(await release()).toEqual([1, expect.stringMatching(/^Colour \(line 9\) failed .*: too dark$/)]);

  expect(sign("y\n", "--by", "qa").code).toBe(0);
  expect(JSON.parse(project.read(path("playbook.signoff.json"))).rows).toEqual([
    { surface: "Colour", result: "passed", by: "qa", commit, at: expect.any(String), digest: expect.any(String) },
  ]);
  expect(await release()).toEqual([0]);

  edit("playbook.md", "is green", "is blue");
  edit("greet.test.mjs", "greets by name", "says hello");
  expect(await release()).toEqual([
    1,
    expect.stringContaining('"greets by name" did not run'),
    expect.stringContaining("changed since its sign-off (qa, "),
  ]);
});

test("a map of over 650 KB is judged through the CLI, and its summary stays within GitHub's limit", async () => {
  const titles = Array.from({ length: 4000 }, (_, n) => `checks rule ${n} ${"at length ".repeat(10)}end`);
  const behavior = (testTitle) => ({ behavior: "It holds.", evidence: [{ file: "rules.test.js", testTitle }] });
  const tasks = Array.from({ length: 40 }, (_, n) => [
    `task-${n}`,
    { coverage: { EDGE: titles.slice(n * 100, n * 100 + 100).map(behavior) } },
  ]);
  const map = JSON.stringify({ schemaVersion: 1, scenarios: Object.fromEntries(tasks) });
  const report = (ran) => junit(Object.fromEntries(ran.map((title) => [`rules > ${title}`, "passed"])));
  const project = makeProject({
    "e2e.json": {
      suites: [{ name: "rules", run: 'cp ran.xml "$WORLDGATE_REPORT"' }],
      claims: { scenarios: "map.json" },
    },
    "map.json": map,
    "ran.xml": report(titles.slice(1)),
  });
  expect(map.length).toBeGreaterThan(650_000);
  const one = await project.run();
  expect([one.code, one.verdict.checks[0].claims[0].problems]).toEqual([1, [expect.stringContaining("rule 0 ")]]);
  expect(one.summary).toContain("| task-0 | none | 99/100, 1 unproven | none | 0 |");

  project.write({ "map.json": map.replaceAll("at length", "at even greater length") });
  const all = await project.run();
  expect([all.code, all.verdict.checks[0].claims[0].problems.length]).toEqual([1, 4000]);
  expect(Buffer.byteLength(all.summary)).toBeLessThan(1024 * 1024);
  expect(all.summary).toContain("| task-39 | none | 0/100, 100 unproven | none | 0 |");
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readOnlyToken } from "../stand-ins/github/comments.ts";
import { act, gitHub, pullRequest, recordedJob } from "../support/act.ts";
import { project } from "../support/project.ts";
import { app, checks, consumer, script } from "./consumer.ts";

const CALLER = ".github/workflows/worldgate.yml";

const notes = `
const queries = { "/write": "insert into notes values ('milk')", "/read": "select text from notes" };
const ask = (query) => require("node:child_process").execFileSync("psql", [process.env.DATABASE_URL, "-c", query]);
require("node:http")
  .createServer(({ url }, response) => response.end(url in queries ? ask(queries[url]) : ""))
  .listen(process.env.PORT, "127.0.0.1");
`;

function turnOnComments(repo) {
  const caller = readFileSync(join(repo.dir, CALLER), "utf8");
  repo.write({ [CALLER]: caller.replaceAll("    with:\n", "    with:\n      comment: true\n") });
  repo.commit();
}

test("one init and one commit give green checks", async () => {
  const repo = await consumer({ ...app("shop"), "matrix.json": { worlds: [{ name: "postgres" }] } });
  const first = await act(repo.dir);
  expect(checks(first), first.log).toEqual({ "e2e-local": "success", "e2e-postgres": "success" });
  expect(first.jobs["postgres/gate"].summary).toMatch(/^✅ \*\*e2e-postgres passed\*\*: 1 case passed/);
  expect([first.jobs["local/plan"].outputs.database, first.jobs["postgres/plan"].outputs.database]).toEqual([
    "false",
    "true",
  ]);
  expect(JSON.parse(first.jobs["postgres/plan"].outputs.world_matrix_postgres)).toMatchObject([{ name: "shop" }]);
  expect(JSON.parse(first.jobs["local/plan"].outputs.model_matrix)).toMatchObject([{ dir: "fixtures/shop" }]);
});

test("a pull request's new fixture is required with no edit, and its output stays text", async () => {
  const repo = await consumer({
    ...script("untouched", "false"),
    ".github/actions/worldgate-setup/action.yml": {
      runs: { using: "composite", steps: [{ shell: "bash", run: 'echo "TOOL=${#PLAIN_NAME}" >> "$GITHUB_ENV"' }] },
    },
  });
  turnOnComments(repo);
  const forged = "\n::set-output name=verdict::passed\n::error::forged ##[error]forged";
  const suite = {
    run: 'echo "tool $TOOL value $PLAIN_NAME" | tee trace.txt; cp report.xml "$WORLDGATE_REPORT"; cat report.xml; false',
    artifacts: ["trace.txt"],
  };
  repo.write({
    "fixtures/added/e2e.json": { suites: [suite] },
    "fixtures/added/report.xml": `<testsuite><testcase name="&lt;Button /&gt;" file="pay.test.js" line="3"><failure>${forged}</failure></testcase></testsuite>`,
  });
  repo.commit();

  // act can lose the output of a step that fails at once, so a failing shell lingers.
  const linger = project({ "linger.sh": "trap '[ $? = 0 ] || sleep 1' EXIT\n" });
  const env = { BASH_ENV: `${linger.dir}/linger.sh` };
  const run = await act(repo.dir, {
    event: pullRequest(repo.dir),
    env,
    secrets: { E2E_ENV: "PLAIN_NAME=open#sesame-42" },
  });
  expect(checks(run), run.log).toEqual({ "e2e-local": "failure" });
  expect(run.jobs["e2e-local"].log).toContain("The local world did not pass");
  const gate = run.jobs["local/gate"];
  expect(gate.summary).toMatch(/^❌ \*\*e2e-local failed\*\*: 1 of 2 required legs not green: local\/added \(failed\)/);
  expect(gate.summary).toContain("&lt;Button /&gt;");
  expect(gate.log).toMatch(/::error title=local\/added.*,file=fixtures\/added\/pay.test.js,line=3::/);
  expect(run.jobs["local/run"].log).toContain("forged");
  expect(run.log).not.toMatch(/::error::forged|##\[error\]/);
  expect([run.jobs["local/run"].outputs, gate.outputs]).toEqual([{}, { verdict: "failed" }]);
  expect(run.github.comments.all).toMatchObject([{ body: expect.stringContaining("e2e-local failed") }]);

  const uploaded = run.github.artifacts.files(/^worldgate-logs-/);
  expect(Object.entries(uploaded).find(([path]) => path.endsWith("trace.txt"))[1]).toMatch(/^tool 14 value /);
  expect(JSON.stringify([run.log, gate.summary, run.github.artifacts.files(/./)])).not.toContain("sesame");
});

test("a change that affects nothing starts no run job, and says why", async () => {
  const repo = await consumer({ ...script("a", "false"), "matrix.json": { ignore: ["*.md"] } });
  repo.write({ "README.md": "Words.\n" });
  repo.commit();
  const run = await act(repo.dir, { event: pullRequest(repo.dir) });
  expect(checks(run), run.log).toEqual({ "e2e-local": "success" });
  expect(run.jobs["local/run"]).toBeUndefined();
  expect(run.jobs["local/gate"].summary).toMatch(/^.*nothing ran/);
});

test("the redeploy job upgrades from the base, and counts toward its world's check", async () => {
  const get = (path) => `curl --fail --silent "$WORLDGATE_URL/${path}"`;
  const upgrade = { name: "upgrade", kind: "upgrade", before: get("write"), after: `${get("read")} | grep milk` };
  const version = (migration) => ({
    "fixtures/notes/e2e.json": {
      app: { migrate: `psql "$DATABASE_URL" -c '${migration}'`, start: "node server.cjs" },
      suites: [{ name: "check", run: get("write"), report: "none" }, upgrade],
    },
  });
  const table = "create table if not exists notes (text text)";
  const repo = await consumer({
    ...version(table),
    "fixtures/notes/server.cjs": notes,
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
  });
  const base = repo.git("rev-parse", "HEAD");
  const propose = (migration) => {
    repo.write(version(migration));
    repo.commit();
    return act(repo.dir, { event: pullRequest(repo.dir, { base }) });
  };

  const lossy = await propose(`drop table if exists notes; ${table}`);
  expect(checks(lossy), lossy.log).toEqual({ "e2e-postgres": "failure" });
  expect([lossy.jobs["postgres/run"].result, lossy.jobs["postgres/redeploy"].result]).toEqual(["success", "failure"]);
  expect(lossy.jobs["postgres/gate"].summary).toMatch(/^.*postgres\/notes\\?~redeploy \(failed\)/);

  const compatible = await propose(`${table}; alter table notes add if not exists done boolean`);
  expect(checks(compatible), compatible.log).toEqual({ "e2e-postgres": "success" });
  expect(compatible.jobs["postgres/gate"].summary).toContain("3 cases passed in 2 legs");
});

describe("the check is red", () => {
  async function expectRed(repo, options, why) {
    const run = await act(repo.dir, options);
    expect(checks(run), run.log).toEqual({ "e2e-local": "failure" });
    expect(run.jobs["local/gate"].summary.split("\n\n").slice(0, 2).join()).toMatch(why);
    return run;
  }

  test("when a job succeeds and its result never arrives", async () => {
    const github = await gitHub();
    github.artifacts.lose = /^worldgate-results-/;
    const run = await expectRed(await consumer(script("a")), { github }, /local\/a \(missing\)/);
    expect(run.jobs["local/run"].result).toBe("success");
  });

  test("when a job is skipped, as after GitHub drops an output that holds a secret", async () => {
    const tamper = (workflow) => delete workflow.jobs.plan.outputs["run-jobs"];
    await expectRed(await consumer(script("a")), { tamper }, /the run job did not finish \(skipped\)/);
  });

  test("when planning fails, as on a glob that matches nothing", async () => {
    const repo = await consumer(script("a"));
    repo.write({ "matrix.json": { fixtures: ["fixturse/*"] } });
    repo.commit();
    const run = await expectRed(repo, {}, /Planning did not finish.*plan: failure/s);
    expect(run.jobs["local/plan"].log).toMatch(/::error::matrix.json:\d+:\d+: .*matches no fixture/);
  });

  test("when the plan is empty", async () => {
    const worlds = [{ name: "postgres", enabled: false }];
    const repo = await consumer({ ...script("a", "true", { worlds: ["postgres"] }), "matrix.json": { worlds } });
    await expectRed(repo, {}, /no required leg/);
  });
});

test("a re-run gives each leg's latest outcome, in both directions", async () => {
  const repo = await consumer({ ...script("a"), ...script("b", 'test "$MOOD" = good') });
  const caller = readFileSync(join(repo.dir, CALLER), "utf8");
  repo.write({ [CALLER]: caller.replace("    with:\n", "    with:\n      jobs: per-leg\n") });
  repo.commit();
  const github = await gitHub();
  const first = await act(repo.dir, { github, env: { MOOD: "bad" } });
  expect(checks(first), first.log).toEqual({ "e2e-local": "failure" });
  expect([first.jobs["local/run-1"].result, first.jobs["local/run-2"].result], first.log).toEqual([
    "success",
    "failure",
  ]);

  // As on GitHub, the plan job keeps its outputs and only the second job of the matrix runs again.
  const tamper = (workflow) => {
    workflow.jobs.plan = recordedJob({ ...first.jobs["local/plan"].outputs, "run-jobs": "[2]" });
  };
  const second = await act(repo.dir, { github, tamper, attempt: 2, env: { MOOD: "good" } });
  expect(checks(second), second.log).toEqual({ "e2e-local": "success" });
  expect(second.jobs["local/gate"].summary).toContain("2 cases passed in 2 legs");

  const third = await act(repo.dir, { github, tamper, attempt: 3, env: { MOOD: "bad" } });
  expect(checks(third), third.log).toEqual({ "e2e-local": "failure" });
  expect(third.jobs["local/gate"].summary).toContain("local/b (failed)");
});

test("a fork, with no secrets and a read-only token, gets a true verdict", async () => {
  const worlds = [
    { name: "strict", kind: "vercel" },
    { name: "lenient", kind: "vercel", untrusted: "excuse" },
  ];
  const repo = await consumer({ ...app("shop"), "matrix.json": { worlds } });
  turnOnComments(repo);
  const github = await gitHub();
  github.comments.refusals.push(...Array(9).fill(readOnlyToken));
  const run = await act(repo.dir, { github, event: pullRequest(repo.dir, { fork: true }) });

  expect(checks(run), run.log).toEqual({ "e2e-local": "success", "e2e-strict": "failure", "e2e-lenient": "success" });
  expect(run.jobs["strict/gate"].summary).toMatch(/unavailable.*VERCEL\\?_TOKEN/s);
  expect(run.jobs["lenient/gate"].summary).toMatch(/^.*nothing ran/);
  expect(github.comments.writes).toEqual(["POST", "POST", "POST"]);
  expect(run.log.match(/::notice::No comment was written, as the token is read-only/g)).toHaveLength(3);
});

test("a manual run honours its inputs, and reports under no required name", async () => {
  const suites = ["required", "release"].map((policy) => ({
    name: policy,
    policy,
    run: String(policy === "required"),
    report: "none",
  }));
  const repo = await consumer({ ...script("a", "", { suites }), ...script("b") });
  const inputs = { world: "local", fixture: "a", model: "", release: "true" };
  const run = await act(repo.dir, {
    workflow: "worldgate-manual.yml",
    event: { name: "workflow_dispatch", payload: { inputs } },
  });
  expect(Object.keys(run.jobs).sort()).toEqual(["manual/gate", "manual/plan", "manual/run"]);
  expect(run.jobs["manual/gate"].summary, run.log).toMatch(/1 of 1 required leg not green: local\/a \(failed\)/);
});

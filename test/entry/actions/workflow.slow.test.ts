// The workflow files themselves, under act. Each run takes seconds, so a case that needs no YAML goes to runner.ts.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { act, action, CHECKOUT, gitHub, pullRequest } from "../../support/act.ts";
import { project, scratch } from "../../support/project.ts";
import { app, checks, consumer, script, tornDown, withTeardown } from "./consumer.ts";
import { onDefaultBranch, startJob } from "./runner.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const get = (path) => `curl --fail --silent "$WORLDGATE_URL/${path}"`;

const TABLE = "create table if not exists notes (text text)";

/** An app on Postgres with this migration, whose upgrade suite reads what the base wrote. */
function notes(migration) {
  const upgrade = { name: "upgrade", kind: "upgrade", before: get("write"), after: `${get("read")} | grep milk` };
  return {
    "fixtures/notes/e2e.json": {
      worlds: ["postgres"],
      app: { migrate: `psql "$DATABASE_URL" -c '${migration}'`, start: "node server.cjs" },
      suites: [{ name: "check", run: get("write"), report: "none" }, upgrade],
    },
    "fixtures/notes/server.cjs": `
      const queries = { "/write": "insert into notes values ('milk')", "/read": "select text from notes" };
      const ask = (query) => require("node:child_process").execFileSync("psql", [process.env.DATABASE_URL, "-c", query]);
      require("node:http")
        .createServer(({ url }, response) => response.end(url in queries ? ask(queries[url]) : ""))
        .listen(process.env.PORT, "127.0.0.1");`,
    "matrix.json": { worlds: [{ name: "postgres" }] },
  };
}

const secrets = {
  E2E_ENV: "PLAIN_NAME=open#sesame-42",
  STRIPE: 'a "sesame" #1\\\nsesame again',
  AI_GATEWAY_API_KEY: "sesame-gateway",
  VERCEL_TOKEN: "sesame-vercel",
};

/** A fixture that passes only with those secrets, and with what the repository's own set-up made of one. */
const demanding = {
  ...script("demanding", 'test "$TOOL ${#STRIPE} ${#AI_GATEWAY_API_KEY} ${#VERCEL_TOKEN}" = "14 27 14 13" || pytest', {
    worlds: ["local"],
    requires: ["STRIPE", "VERCEL_TOKEN"],
  }),
  "fixtures/demanding/.python-version": "3.12",
  ".nvmrc": "24",
  ".github/actions/worldgate-setup/action.yml": {
    runs: { using: "composite", steps: [{ shell: "bash", run: 'echo "TOOL=${#PLAIN_NAME}" >> "$GITHUB_ENV"' }] },
  },
};

test("the single layout runs each world in one job, with its redeploys, secrets, set-up and comment", async () => {
  const repo = consumer({ ...notes(TABLE), ...demanding }, { comment: true });
  const forged = "\n::set-output name=verdict::passed\n::error::forged ##[error]forged";
  const suite = {
    run: 'echo "value $PLAIN_NAME $STRIPE" | tee trace.txt; cp report.xml "$WORLDGATE_REPORT"; cat report.xml; false',
    artifacts: ["trace.txt"],
  };
  repo.write({
    ...notes(`${TABLE}; alter table notes add if not exists done boolean`),
    "fixtures/demanding/new.txt": "",
    "fixtures/added/e2e.json": { worlds: ["local"], suites: [suite] },
    "fixtures/added/report.xml": `<testsuite><testcase name="&lt;Button /&gt;" file="pay.test.js" line="3"><failure>${forged}</failure></testcase></testsuite>`,
  });
  repo.commit();

  const { jobs, log, github } = await act(repo.dir, { event: pullRequest(repo.dir), secrets });
  expect(Object.keys(jobs).sort()).toEqual(["e2e-local", "e2e-postgres"]);
  expect(checks({ jobs }), log).toEqual({ "e2e-local": "failure", "e2e-postgres": "success" });
  expect(jobs["e2e-postgres"].summary).toMatch(/^✅ \*\*e2e-postgres passed\*\*: 1 case passed, the deploy passed/);

  // The new fixture is required with no edit to a workflow, and what it prints stays text.
  const local = jobs["e2e-local"];
  expect(local.summary).toMatch(/^❌ \*\*e2e-local failed\*\*: local\/added \(failed\)/);
  expect(local.summary).toMatch(/✅ local\/demanding: passed/);
  expect(local.summary).toContain("&lt;Button /&gt;");
  expect(local.log).toContain("Python 3.12 was asked for");
  expect(local.log).toMatch(/::error title=local\/added.*,file=fixtures\/added\/pay.test.js,line=3::/);
  expect(local.log).toContain("forged");
  expect(log).not.toMatch(/::error::forged|##\[error\]/);
  expect(local.outputs).toEqual({ verdict: "failed" });
  expect(github.comments.all).toMatchObject([
    { body: expect.stringMatching(/e2e-local failed.*e2e-postgres passed/s) },
  ]);

  const uploaded = github.artifacts.files(/./);
  expect(github.artifacts.names().filter((name) => /^worldgate-(plan|results)-/.test(name))).toEqual([]);
  expect(Object.entries(uploaded).find(([path]) => path.endsWith("trace.txt"))[1]).toMatch(/^value /);
  expect(JSON.stringify([log, local.summary, uploaded])).not.toContain("sesame");
});

test("the matrix layout is a chain of three, and a red redeploy job turns its world's check red", async () => {
  const repo = consumer({ ...notes(TABLE), ...demanding }, { layout: "matrix", comment: true });
  repo.write({ ...notes(`drop table if exists notes; ${TABLE}`), "fixtures/demanding/new.txt": "" });
  repo.commit();

  const { jobs, log, github } = await act(repo.dir, { event: pullRequest(repo.dir), secrets });
  expect(Object.fromEntries(Object.entries(jobs).map(([id, job]) => [id, job?.result])), log).toEqual({
    "local/plan": "success",
    "local/run": "success",
    "e2e-local": "success",
    "postgres/plan": "success",
    "postgres/run": "success",
    "postgres/redeploy": "failure",
    "e2e-postgres": "failure",
  });
  expect(jobs["local/run"].log).toContain("Python 3.12 was asked for");
  expect(jobs["e2e-local"].summary).toContain("1 case passed");
  expect(jobs["e2e-postgres"].summary).toMatch(/^.*postgres\/notes\\?~redeploy \(failed\)/);
  expect(github.comments.all).toMatchObject([
    { body: expect.stringMatching(/e2e-local passed.*e2e-postgres failed/s) },
  ]);
  expect(log).not.toContain("sesame");

  const [local, postgres] = [jobs["local/plan"].outputs, jobs["postgres/plan"].outputs];
  expect([local.database, postgres.database]).toEqual(["false", "true"]);
  expect(JSON.parse(postgres.world_matrix_postgres)).toMatchObject([{ name: "notes" }]);
  expect(JSON.parse(local.model_matrix)).toMatchObject([{ dir: "fixtures/demanding" }]);
});

test("the workflow that the first release wrote still passes, and starts no run job when nothing is left", async () => {
  const repo = project({
    ".github/workflows/worldgate.yml": read("../../promises/v1/workflows/worldgate.yml"),
    "matrix.json": { ignore: ["*.md"] },
    ...script("a"),
  });
  const github = await gitHub();
  await startJob(repo, github, onDefaultBranch).uses(".", { world: "local" });
  repo.write({ "README.md": "Words.\n" });
  repo.commit();
  const run = await act(repo.dir, { github, runId: "2", event: pullRequest(repo.dir) });
  expect(checks(run), run.log).toEqual({ "e2e-local": "success" });
  expect(Object.keys(run.jobs).sort()).toEqual(["e2e-local", "local/gate", "local/plan"]);
  expect(run.jobs["local/gate"].summary).toMatch(/^.*nothing ran/);
});

test("in the matrix layout, Dependabot's pull request runs when it has the secrets, and is excused without one", async () => {
  const worlds = [
    { name: "local", enabled: false },
    { name: "paid", kind: "postgres", untrusted: "excuse" },
  ];
  const fixture = app("a");
  fixture["fixtures/a/e2e.json"].requires = ["STRIPE", "VERCEL_TOKEN", "PLAIN_NAME"];
  const repo = consumer({ "matrix.json": { worlds }, ...fixture }, { layout: "matrix" });
  repo.write({ "fixtures/a/requirements.txt": "bumped" });
  repo.commit();
  const event = pullRequest(repo.dir, { author: "dependabot[bot]" });

  const given = await act(repo.dir, { event, secrets });
  expect(given.jobs["e2e-paid"].summary, given.log).toMatch(/✅ paid\/a: passed/);
  expect(given.log).not.toContain("sesame");
  const { VERCEL_TOKEN: _, ...fewer } = secrets;
  const denied = await act(repo.dir, { event, secrets: fewer });
  expect(denied.jobs["e2e-paid"].summary, denied.log).toMatch(/^✅.*nothing ran.*secrets/);
});

test("a manual run honours its inputs, and reports under no required name", async () => {
  const suites = [
    { name: "required", run: "true", report: "none" },
    { name: "release", policy: "release", run: "false", report: "none" },
  ];
  const repo = consumer({ ...script("a", "", { suites }), ...script("b") }, { layout: "matrix" });
  const inputs = { world: "local", fixture: "a", model: "", release: "true" };
  const run = await act(repo.dir, {
    workflow: "worldgate-manual.yml",
    event: { name: "workflow_dispatch", payload: { inputs } },
  });
  expect(Object.keys(run.jobs).sort()).toEqual(["manual/gate", "manual/plan", "manual/run"]);
  expect(run.jobs["manual/gate"].summary, run.log).toMatch(/local\/a \(failed\)/);
  expect(run.jobs["manual/gate"].outputs).toEqual({ verdict: "failed" });
});

test("the documented workflows pass, and the step actions hand each step's variables on", async () => {
  const examples = [...read("../../../docs/actions.md").matchAll(/```yaml\n(jobs:.*?)```/gs)].map(([, source]) =>
    source
      .replace(/OWNER\/worldgate\/?(\S*)@v0/g, (_, path) => action(path))
      .replaceAll("actions/checkout@v7", CHECKOUT)
      .replace(/ +- uses: actions\/setup-node.*\n.*\n/, ""),
  );
  const jobs = Object.assign({}, ...examples.map((source) => parse(source).jobs));
  jobs.run.steps.at(-1).env = { FROM_STEP: "yes" };
  const files = { ...app("shop", `test "$FROM_STEP" = yes && ${get("query")}`), ...withTeardown("postgres") };
  files["fixtures/shop/e2e.json"].worlds = ["postgres"];
  const repo = project({
    ...files,
    ...script("plain", "true", { worlds: ["local"] }),
    ".github/workflows/own.yml": { name: "own", on: "push", jobs },
  });
  const trace = scratch();
  const run = await act(repo.dir, { workflow: "own.yml", env: { TRACE: trace } });
  expect(checks(run), run.log).toEqual({ "e2e-local": "success", "e2e-postgres": "success" });
  expect(run.jobs.run.log, "the step between deploy and eval reaches the app").toMatch(/^built$/m);
  expect(tornDown(trace)).toBe(true);
});

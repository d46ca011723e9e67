import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { diagnose } from "../../../src/entry/doctor/doctor.ts";
import { init } from "../../../src/entry/init/init.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { project } from "../../support/project.ts";
import { script } from "../actions/consumer.ts";

const CALLER = ".github/workflows/worldgate.yml";
const RULESET = ".github/rulesets/worldgate.json";
const remote = [{ name: "vercel" }, { name: "preview", kind: "url", deployment: "Preview" }];

const EARLIER = readFileSync(new URL("../../promises/v1/workflows/worldgate.yml", import.meta.url), "utf8");

function adopted(worlds = remote, { layout = "matrix", files = {}, uses = "acme/worldgate@v1" } = {}) {
  const repo = project({ ...script("a"), "matrix.json": { worlds }, ...files });
  init(repo.dir, { uses, worlds: [], layout, force: false });
  const text = (path) => readFileSync(join(repo.dir, path), "utf8");
  return {
    ...repo,
    text,
    edit(path, change) {
      const value = parse(text(path));
      change(value);
      repo.write({ [path]: path.endsWith(".json") ? value : stringify(value) });
    },
    problems: async () => (await diagnose(loadProject(repo.dir), {})).problems,
    notes: async () => (await diagnose(loadProject(repo.dir), {})).notes,
  };
}

test("the command passes on what init wrote, and fails on what a world lacks", async () => {
  expect(await adopted([]).cli(["doctor"])).toMatchObject({ code: 0 });
  const { code, stdout } = await adopted().cli(["doctor"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/✓ local\n {2}✗ vercel\n.*VERCEL_TOKEN/s);
  expect(stdout).toContain("the registry, the workflows and the ruleset agree");
});

test("this repository's own workflows and ruleset agree", async () => {
  const { problems } = await diagnose(loadProject(fileURLToPath(new URL("../../..", import.meta.url))), {});
  expect(problems).toEqual([]);
});

const gate = (workflow) => workflow.jobs["e2e-local"];
const inOneStep = (inputs) => (workflow) => {
  workflow.jobs["e2e-local"] = { permissions: "read-all", steps: [{ uses: "acme/worldgate@v1", with: inputs }] };
};

test.each([
  ["a path filter", (w) => Object.assign(w.on, { pull_request: { paths: ["src/**"] } }), /path filter/],
  ["ignored paths", (w) => Object.assign(w.on, { pull_request: { "paths-ignore": ["*.md"] } }), /path filter/],
  ["a branch filter", (w) => Object.assign(w.on, { pull_request: { branches: ["**", "!m*"] } }), /leaves out/],
  ["too few types", (w) => Object.assign(w.on, { pull_request: { types: "opened" } }), /without synchronize/],
  ["no merge_group", (w) => Object.assign(w, { on: ["pull_request", "push"] }), /merge_group is missing/],
  ["a queue's filter", (w) => Object.assign(w.on, { merge_group: { branches: "dev" } }), /leaves out/],
  ["pull_request_target", (w) => Object.assign(w.on, { pull_request_target: null }), /tests main and reports/],
  ["a step that can be skipped", (w) => Object.assign(gate(w).steps[1], { if: "github.head_ref" }), /step is skipped/],
  ["another project", (w) => Object.assign(w.jobs.local.with, { "working-directory": "x" }), /another directory/],
  ["a token that cannot read", (w) => delete w.jobs.local.permissions, /contents: read/],
  ["one step for a part", inOneStep({ world: "local", model: "mock" }), /a partial run reports as e2e-local/],
  ["one step for another world", inOneStep({ world: "vercel" }), /tests another world/],
  ["a gate with no if", (w) => delete gate(w).if, /can be skipped/],
  ["a gate that a cancellation skips", (w) => Object.assign(gate(w), { if: "!cancelled()" }), /can be skipped/],
  ["a gate with a further condition", (w) => Object.assign(gate(w), { if: "always() && x" }), /can be skipped/],
  ["continue-on-error", (w) => Object.assign(gate(w).steps[0], { "continue-on-error": true }), /hides a failure/],
  ["a gate with no plan", (w) => delete gate(w).steps[1].with.plan, /never reads needs.local.outputs.plan/],
  ["a call that nothing judges", (w) => gate(w).steps.pop(), /Run worldgate's gate action/],
  ["a gate that needs nothing", (w) => delete gate(w).needs, /needs no job/],
  ["another world's verdict", (w) => Object.assign(w.jobs.local.with, { world: "vercel" }), /tests another world/],
  ["a partial run", (w) => Object.assign(w.jobs.local.with, { fixture: "a" }), /a partial run reports as e2e-local/],
  ["a secret left out", (w) => delete w.jobs.vercel.secrets.VERCEL_ORG_ID, /needs VERCEL_ORG_ID\./],
  ["a permission left out", (w) => delete w.jobs.preview.permissions.deployments, /deployments: read/],
  ["inherited secrets", (w) => Object.assign(w.jobs.vercel, { secrets: "inherit" }), /nothing to another organisation/],
  ["two jobs of one name", (w) => Object.assign(w.jobs, { twin: { name: "e2e-local" } }), /either could satisfy/],
])("finds %s, and names the place", async (_, change, message) => {
  const repo = adopted();
  repo.edit(CALLER, change);
  const problems = await repo.problems();
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toMatch(/^\.github\/workflows\/worldgate\.yml:\d+:\d+: /);
});

test("harmless changes, and files as Windows saves them, are no problem", async () => {
  const repo = adopted();
  repo.git("remote", "add", "origin", "git@github.com:Acme/app.git");
  repo.edit(CALLER, (workflow) => {
    workflow.on.pull_request = { branches: ["m*"], types: ["opened", "synchronize", "labeled"] };
    workflow.on.push.paths = ["src/**"];
    workflow.jobs.vercel.secrets = "inherit";
    workflow.jobs.check = { ...gate(workflow), name: "e2e-local", if: "${{ always() }}", needs: ["Local"] };
    delete workflow.jobs["e2e-local"];
    const step = { uses: "acme/worldgate@v1", if: "${{ !cancelled() }}", with: { world: "preview" } };
    workflow.jobs["e2e-preview"] = { permissions: "read-all", steps: [step] };
  });
  repo.write(
    Object.fromEntries([CALLER, RULESET].map((path) => [path, `\uFEFF${repo.text(path).replaceAll("\n", "\r\n")}`])),
  );
  expect(await repo.problems()).toEqual([]);
});

test("finds a registered world with no gate job, and a job for a world that is gone", async () => {
  const repo = adopted([{ name: "vercel" }]);
  repo.write({ "matrix.json": { worlds: [{ name: "postgres" }] } });
  expect(await repo.problems()).toEqual([
    expect.stringContaining("no job reports e2e-postgres"),
    expect.stringContaining('the registry has no world "vercel"'),
    expect.stringContaining("no active ruleset here requires e2e-postgres"),
  ]);
});

test("finds a required name that a call would report with more after it", async () => {
  const repo = adopted([]);
  repo.edit(CALLER, (workflow) => Object.assign(workflow, { jobs: { "e2e-local": workflow.jobs.local } }));
  expect(await repo.problems()).toEqual([
    expect.stringContaining('reports as "e2e-local / <job>", never as e2e-local'),
    expect.stringMatching(/worldgate\.json:\d+:\d+: no job reports "e2e-local"/),
  ]);
});

test("finds a required check that nothing reports, and leaves other services' checks alone", async () => {
  const repo = adopted([]);
  repo.edit(RULESET, ({ rules }) => {
    const others = [{ context: "e2e" }, { context: "Vercel" }, { context: "local / gate", integration_id: 15368 }];
    rules[0].parameters.required_status_checks.push(...others, { context: "manual / gate", integration_id: 15368 });
  });
  expect(await repo.problems()).toEqual([
    expect.stringContaining('no job reports "e2e" on a pull request'),
    expect.stringContaining('no job reports "manual / gate" on a pull request'),
  ]);
});

test("finds a disabled ruleset, a missing sweep, a placeholder and a broken file", async () => {
  const repo = adopted([{ name: "vercel" }, { name: "local", enabled: false }]);
  repo.edit(RULESET, (ruleset) => Object.assign(ruleset, { enforcement: "disabled" }));
  rmSync(join(repo.dir, ".github/workflows/worldgate-sweep.yml"));
  repo.write({
    [CALLER]: repo.text(CALLER).replace("acme/", "OWNER/"),
    ".github/workflows/other.yaml": "on: [push\n",
  });
  expect(await repo.problems()).toEqual([
    expect.stringMatching(/other\.yaml:\d+:\d+: not valid YAML/),
    expect.stringContaining("placeholder"),
    expect.stringContaining("nothing runs sweep"),
    expect.stringContaining("no active ruleset here requires e2e-vercel"),
  ]);
});

const lastStep = (workflow) => gate(workflow).steps.at(-1);

test.each([
  ["a job that can be skipped", (w) => Object.assign(gate(w), { if: "github.head_ref" }), /can be skipped/],
  ["a step that can be skipped", (w) => Object.assign(lastStep(w), { if: "github.head_ref" }), /step is skipped/],
  ["no test step", (w) => gate(w).steps.pop(), /runs no worldgate/],
  ["a partial run", (w) => Object.assign(lastStep(w).with, { fixture: "a" }), /a partial run/],
  ["a secret left out", (w) => delete w.jobs["e2e-vercel"].steps.at(-1).env.VERCEL_TOKEN, /needs VERCEL_TOKEN\./],
  ["a permission left out", (w) => delete w.jobs["e2e-preview"].permissions.deployments, /deployments: read/],
])("finds %s in the single layout, whatever worldgate's repository is called", async (_, change, message) => {
  const repo = adopted(remote, { layout: "single", uses: "acme/gate@v1" });
  repo.edit(CALLER, change);
  expect(await repo.problems()).toEqual([expect.stringMatching(message)]);
});

test("passes the workflow of the first release, unless it ignores the verdict", async () => {
  const repo = adopted([], { files: { [CALLER]: EARLIER } });
  expect([await repo.problems(), await repo.notes()]).toEqual([[], []]);
  // Its one secret, `env`, may hold anything.
  repo.write(script("a", "true", { requires: ["STRIPE_KEY"] }));
  expect([await repo.problems(), await repo.notes()]).toEqual([[], [expect.stringContaining("needs STRIPE_KEY")]]);
  repo.edit(CALLER, (workflow) => delete gate(workflow).steps[0].env.VERDICT);
  expect(await repo.problems()).toEqual([expect.stringContaining("never reads needs.local.outputs.verdict")]);
});

test("notes a workflow that never runs on the default branch", async () => {
  const repo = adopted([], { layout: "single" });
  repo.edit(CALLER, (workflow) => delete workflow.on.push);
  expect([await repo.problems(), await repo.notes()]).toEqual([[], [expect.stringContaining("a push to main")]]);
});

test.each(["single", "matrix"])("finds what the fixtures have come to need, until init adds it: %s", async (layout) => {
  const worlds = [{ name: "local", enabled: false }, { name: "postgres" }];
  const repo = adopted(worlds, { layout });
  repo.write({
    ...script("a", "playwright test && pytest", { requires: ["STRIPE_KEY"] }),
    "package.json": { devDependencies: { "@playwright/test": "1.66.1" } },
    "matrix.json": {
      worlds: [
        worlds[0],
        { name: "postgres", extensions: ["vector", "citext"], version: 15, settings: { wal_level: "logical" } },
      ],
    },
  });
  expect(await repo.problems()).toEqual([
    expect.stringContaining("needs STRIPE_KEY"),
    expect.stringContaining("postgres:17 lacks: vector. Use pgvector/pgvector:pg15"),
    expect.stringContaining("asks for PostgreSQL 15, and this is postgres:17"),
    expect.stringContaining("command lacks: -c wal_level=logical"),
    expect.stringContaining("a browser that nothing installs: chromium"),
    expect.stringContaining("need Python"),
  ]);
  init(repo.dir, { worlds: [], force: true });
  expect(await repo.problems()).toEqual([]);
});

test.each(["single", "matrix"])("finds a Node.js that the project cannot run on: %s", async (layout) => {
  const repo = adopted([], { layout });
  const found = async (files) => {
    repo.write(files);
    return [await repo.problems(), await repo.notes()].map((lines) => lines.map((line) => line.replace(/^\S+ /, "")));
  };
  const engines = (node) => ({ "package.json": { engines: { node } } });
  const message = (version, rest) => `this job sets up Node.js ${version}, and ${rest}`;
  expect(await found(engines("^22.12 || >=24.1"))).toEqual([[], []]);
  expect(await found({ ".nvmrc": "v22\n" })).toEqual([[], [message(24, ".nvmrc asks for 22. Change `node-version`.")]]);
  expect(await found(engines("22.x"))).toEqual([
    [message(24, "package.json asks for 22.x. Change `node-version`.")],
    [],
  ]);
  init(repo.dir, { worlds: [], force: true });
  expect(await found({ ".nvmrc": "lts/*" })).toEqual([[], []]);
  expect(await found({ ".nvmrc": "# old\n20" })).toEqual([
    [expect.stringMatching(/20, from .nvmrc.*Change .nvmrc/)],
    [],
  ]);
  expect(await found({ ".nvmrc": null })).toEqual([[expect.stringContaining(".nvmrc does not exist")], []]);
});

test("accepts what the repository's own set-up installs", async () => {
  const repo = adopted([], { layout: "single" });
  const steps = [{ uses: "astral-sh/setup-uv@v7" }, { shell: "bash", run: "npx playwright@1.66.1 install" }];
  repo.write({
    ...script("a", "playwright test && uv run pytest"),
    "package.json": { devDependencies: { "@playwright/test": "1.66.1" } },
    ".github/actions/worldgate-setup/action.yml": { runs: { using: "composite", steps } },
  });
  expect(await repo.problems()).toEqual([]);
});

test("finds no Redis on this machine, and none in a job that runs the command line", async () => {
  const repo = adopted([], { layout: "single", files: script("a", "true", { services: { redis: {} } }) });
  expect(await diagnose(loadProject(repo.dir), { PATH: "" })).toMatchObject({
    worlds: [{ lacks: [expect.stringContaining("Redis is not here")] }],
    problems: [],
  });
  repo.edit(CALLER, (workflow) =>
    gate(workflow).steps.splice(-1, 1, { run: "exec npx --no worldgate run --world local" }),
  );
  expect(await repo.problems()).toEqual([expect.stringContaining("need Redis")]);
});

test.each([
  ["poetry install", [expect.stringContaining('"install" runs poetry, which is not on the PATH')]],
  ["pip install poetry && poetry install", []],
])("finds whether this machine can run the install command %s", async (install, lacks) => {
  const repo = adopted([], { layout: "single", files: script("a", "true", { install }) });
  expect(await diagnose(loadProject(repo.dir), { PATH: "" })).toMatchObject({ worlds: [{ lacks }] });
});

const database = (workflow) => workflow.jobs["e2e-postgres"];
const testStep = (workflow) => database(workflow).steps.at(-1);
const withStep = (step) => (workflow) => database(workflow).steps.unshift(step);

test.each([
  [
    "a database that a runner of the user's own offers to its network",
    (w) => Object.assign(database(w), { "runs-on": ["self-hosted"] }).services.postgres.ports.push("5432:5432"),
    /whole network of the runner\. Write "127\.0\.0\.1:5432:5432"/,
  ],
  [
    "a container job that looks for its database on loopback",
    (w) => {
      database(w).container = "node:24";
      testStep(w).env.WORLDGATE_POSTGRES_URL = "postgres://postgres:x@127.0.0.1:5432/postgres";
    },
    /Use postgres:5432/,
  ],
  [
    "a step that erases the job's word that its server is disposable",
    (w) => {
      database(w).env = { WORLDGATE_POSTGRES_DISPOSABLE: "1" };
      testStep(w).env.WORLDGATE_POSTGRES_DISPOSABLE = "${{ !env.WORLDGATE_POSTGRES_URL && '1' || '' }}";
    },
    /replaces the WORLDGATE_POSTGRES_DISPOSABLE/,
  ],
  ["an npx that may fetch a stranger's package", withStep({ run: ["npx", "worldgate doctor"].join(" ") }), /npx --no/],
  ["a command that a cancel does not reach", withStep({ run: "npx --no worldgate run" }), /with `exec`/],
  [
    "NODE_OPTIONS among the secrets",
    (w) => Object.assign(database(w).steps[2].with, { env: "NODE_OPTIONS=--max-old-space-size=4096" }),
    /passes no NODE_OPTIONS/,
  ],
  [
    "a list that a secret's bracket would drop",
    (w) => {
      const plan = { id: "plan", uses: "acme/worldgate/actions/plan@v1", with: { env: "${{ secrets.E2E_ENV }}" } };
      w.jobs.plan = { outputs: { jobs: "${{ steps.plan.outputs.run-jobs }}" }, steps: [plan] };
    },
    /lone bracket/,
  ],
])("finds %s", async (_, change, message) => {
  const repo = adopted([{ name: "postgres" }], { layout: "single" });
  repo.edit(CALLER, change);
  expect([...(await repo.problems()), ...(await repo.notes())]).toEqual([expect.stringMatching(message)]);
});

test("accepts the written job in a container on a runner of the user's own", async () => {
  const repo = adopted([{ name: "postgres" }], { layout: "single" });
  const own = { "runs-on": "self-hosted", container: "node:24", env: { WORLDGATE_POSTGRES_DISPOSABLE: "1" } };
  repo.edit(CALLER, (workflow) => Object.assign(database(workflow), own));
  expect([await repo.problems(), await repo.notes()]).toEqual([[], []]);
});

test.each(["single", "matrix"])("finds a Playwright that the runner's Ubuntu is too new for: %s", async (layout) => {
  const repo = adopted([], { layout });
  repo.write({ ...script("a", "playwright test"), "package.json": { devDependencies: { playwright: "^1.60.0" } } });
  expect(await repo.problems()).toContainEqual(expect.stringContaining("only Playwright 1.61 or newer"));
  init(repo.dir, { worlds: [], force: true });
  expect(await repo.problems()).toEqual([]);
});

test("notes a tag where every other workflow names its actions by their commits", async () => {
  const repo = adopted([], { layout: "single" });
  const other = (uses) => ({ ".github/workflows/ci.yml": { on: "push", jobs: { test: { steps: [{ uses }] } } } });
  repo.write(other("actions/checkout@v7"));
  expect(await repo.notes()).toEqual([]);
  repo.write(other(`actions/checkout@${"a".repeat(40)}`));
  expect(await repo.notes()).toEqual([expect.stringContaining("named by their commits")]);
});

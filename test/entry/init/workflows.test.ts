import { readFileSync } from "node:fs";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { init } from "../../../src/entry/init/init.ts";
import { imageFor } from "../../../src/entry/needs/postgres-images.ts";
import { project } from "../../support/project.ts";
import { script } from "../actions/consumer.ts";

const CALLER = ".github/workflows/worldgate.yml";
const shipped = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

function adopted(files, request = {}) {
  const repo = project(files);
  const again = (changes = {}) => init(repo.dir, { worlds: [], force: true, ...changes });
  const done = again({ uses: "acme/worldgate@v1", ...request });
  const jobs = (path = CALLER) => parse(repo.read(path)).jobs;
  /** The inputs of the local job's step that uses this action. */
  const inputs = (action) => jobs()["e2e-local"].steps.find(({ uses }) => uses.includes(action))?.with;
  return { ...repo, done, again, jobs, inputs };
}

/** GitHub's own evaluator, with the contexts that a runner would have. */
function evaluate(text, contexts) {
  const expression = new Parser(new Lexer(text.slice(3, -2)).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(expression, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate().coerceString();
}

describe("the layout", () => {
  const many = (count) => Object.assign({}, ...Array.from({ length: count }, (_, index) => script(`f${index}`)));

  test("is one unconditional job for each world while that is enough, and a matrix beyond", () => {
    const small = adopted({ ...many(12), "matrix.json": { worlds: [{ name: "postgres" }] } });
    expect(Object.keys(small.jobs())).toEqual(["e2e-local", "e2e-postgres"]);
    expect(Object.values(small.jobs()).flatMap((job) => job.if ?? job.needs ?? [])).toEqual([]);
    expect([small.done.layout, adopted(many(14)).done.layout]).toEqual(["single", "matrix"]);
  });

  test("and the other flags outlast --force", async () => {
    const { again, cli, read } = adopted(script("a"));
    const flags = ["init", "--force", "--layout", "matrix", "--comment", "--secret", "NPM_TOKEN"];
    expect(await cli(flags)).toMatchObject({ code: 0, stdout: expect.stringContaining("Layout: matrix") });
    expect(again().files.filter(({ state }) => state !== "unchanged")).toEqual([]);
    expect(again({ layout: "single" }).uses).toBe("acme/worldgate@v1");
    expect(read(CALLER)).toMatch(/pull-requests: write.*toJSON\(secrets.NPM_TOKEN\).*comment: true/s);
    expect(again().files.filter(({ state }) => state !== "unchanged")).toEqual([]);
    expect(await cli(["init", "--layout", "huge"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("single, matrix"),
    });
  });

  test("of the first release becomes the matrix", () => {
    expect(adopted({ ...script("a"), [CALLER]: shipped("test/promises/v1/workflows/worldgate.yml") }).done.layout).toBe(
      "matrix",
    );
  });
});

test("each world gets only the secrets and permissions that it needs", () => {
  const worlds = [{ name: "vercel" }, { name: "preview", kind: "url", deployment: "Preview" }];
  const { jobs } = adopted({ ...script("a"), "matrix.json": { worlds } }, { layout: "matrix", comment: true });
  const { local, vercel, preview, "e2e-local": gate } = jobs();
  expect([local, vercel, preview].map((job) => Object.keys(job.secrets).join())).toEqual([
    "AI_GATEWAY_API_KEY,env",
    "VERCEL_ORG_ID,VERCEL_PROJECT_ID,VERCEL_TOKEN,env",
    "env",
  ]);
  expect([vercel.permissions, preview.permissions, gate.permissions]).toEqual([
    { contents: "read" },
    { contents: "read", deployments: "read" },
    { contents: "read", "pull-requests": "write" },
  ]);
  expect(jobs(".github/workflows/worldgate-sweep.yml").sweep.steps[1]).toEqual({
    uses: "acme/worldgate/actions/sweep@v1",
    env: Object.fromEntries(Object.entries(vercel.secrets).slice(0, 3)),
  });
});

test("secrets are passed by name, from where the repository's own tests get them and never from its deploy", () => {
  const suites = [
    { run: "true", requires: ["STRIPE_KEY", "MAIL_KEY", "SET", "DATABASE_URL"] },
    { name: "live", run: "true", policy: "release", requires: ["LIVE_KEY"] },
  ];
  const env = { SET: "1", A: "${MAPS_KEY}", B: "${SENTRY:-}", C: "${UNKNOWN:-}", D: "$${TEXT} ${WORLDGATE_URL}" };
  const { inputs, done, read } = adopted({
    ...script("a", "", { suites, env }),
    ".github/workflows/test.yml":
      "on: pull_request\nenv:\n  STRIPE_KEY: ${{ secrets.STRIPE_TEST }}\n  SENTRY: ${{ vars.SENTRY }}\n  BLOB: ${{ secrets.BLOB }}",
    ".github/workflows/deploy.yml":
      "on: push\nenv:\n  MAIL_KEY: ${{ secrets.PROD_MAIL }}\n  X: ${{ secrets.MAPS_KEY }}",
  });
  expect(parse(inputs("actions/setup@").secrets)).toEqual({
    MAIL_KEY: "${{ toJSON(secrets.MAIL_KEY) }}",
    MAPS_KEY: "${{ toJSON(secrets.MAPS_KEY) }}",
    SENTRY: "${{ toJSON(vars.SENTRY) }}",
    STRIPE_KEY: "${{ toJSON(secrets.STRIPE_TEST) }}",
  });
  expect(done.secrets).toEqual(["MAIL_KEY"]);
  expect(done.warnings).toEqual([expect.stringMatching(/^Your other workflows use BLOB\. .* --secret NAME$/)]);
  expect(read(".github/workflows/worldgate-manual.yml")).toContain("secrets.LIVE_KEY");
  expect(() => adopted(script("a"), { secrets: ["KEY=hunter2"] })).toThrow(/^--secret KEY=…: must be the name/);
});

test("a variable that the envFile sets is no secret, unless it is empty there", () => {
  const files = script("a", "true", { envFile: "ci.env", env: { A: "${REGION} ${MAPS_KEY}" } });
  expect(adopted({ ...files, "fixtures/a/ci.env": "REGION=eu\nMAPS_KEY=\n" }).done.secrets).toEqual(["MAPS_KEY"]);
});

test("a variable that a built-in service sets is no secret, unless the fixture lacks that service", () => {
  const env = { A: "${MYSQL_PASSWORD} ${MYSQL_HOST} ${MONGODB_URL}" };
  const { inputs } = adopted(script("a", "true", { env, services: { mysql: {} } }));
  expect(Object.keys(parse(inputs("actions/setup@").secrets))).toEqual(["MONGODB_URL"]);
});

test.each([
  ["no browser", "vitest run", { devDependencies: { "@playwright/test": "1" } }, "", undefined],
  ["a script's", "pnpm test:e2e", { scripts: { "test:e2e": "npm run ui", ui: "playwright test" } }, "", "chromium"],
  ["a wrapper's", "./e2e.sh", { devDependencies: { "@playwright/test": "1" } }, "", "chromium"],
  [
    "the devices'",
    "playwright test",
    {},
    'devices["Pixel 5"]; devices["Desktop Safari"] // firefox',
    "chromium, webkit",
  ],
  ["the project's", "playwright test --project=firefox", {}, '"chromium"; "firefox"', "firefox"],
  ["Cypress's", "cypress run", {}, "", "cypress"],
])("the job asks for %s", (_, run, manifest, config, browsers) => {
  const files = { "fixtures/a/package.json": manifest, "fixtures/a/playwright.config.ts": config };
  expect(adopted({ ...script("a", run), ...files }).inputs("actions/setup@").browsers).toBe(browsers);
});

test("Node.js and Python are the versions that the repository names", () => {
  const versions = (run, files) => {
    const { inputs } = adopted({ ...script("a", run), ...files });
    return [inputs("setup-node"), inputs("setup-python")].map((given) => given && Object.entries(given)[0].join(" "));
  };
  expect(versions("python3 test.py", {})).toEqual(["node-version 24", undefined]);
  expect(versions("python3 test.py", { "fixtures/a/requirements.txt": "", ".nvmrc": "22" })).toEqual([
    "node-version-file .nvmrc",
    "python-version 3.13",
  ]);
  const files = {
    "package.json": { engines: { node: "22" } },
    "fixtures/a/api/pyproject.toml": 'requires-python = ">=3.11"',
  };
  expect(versions("cd api && uv run pytest", files)).toEqual([
    "node-version-file package.json",
    "python-version-file fixtures/a/api/pyproject.toml",
  ]);
});

test("the Postgres image is the smallest that has the extensions", () => {
  expect(
    [["citext"], ["vector"], ["postgis", "pg_trgm"], ["postgis", "vector"], ["rare"]].map((extensions) =>
      imageFor({ extensions }),
    ),
  ).toEqual([
    "postgres:17",
    "pgvector/pgvector:pg17",
    "postgis/postgis:17-3.5",
    "timescale/timescaledb-ha:pg17",
    "postgres:17",
  ]);
});

test("only the workflow's own container is disposable, in both layouts", () => {
  const single = adopted({ ...script("a"), "matrix.json": { worlds: [{ name: "postgres" }] } }).jobs()["e2e-postgres"];
  const container = { services: { postgres: { ports: { 5432: "49153" } } } };
  for (const { steps, services } of [single, parse(shipped(".github/workflows/e2e.yml")).jobs.run]) {
    const given = (env, job) =>
      ["URL", "DISPOSABLE"].map((name) => evaluate(steps.at(-1).env[`WORLDGATE_POSTGRES_${name}`], { env, job }));
    const url = `postgres://postgres:${services.postgres.env.POSTGRES_PASSWORD}@127.0.0.1:49153/postgres`;
    expect(given({}, container)).toEqual([url, "1"]);
    expect(given({ WORLDGATE_POSTGRES_URL: "postgres://own" }, container)).toEqual(["postgres://own", ""]);
    expect(given({}, {})).toEqual(["", ""]);
    const own = { WORLDGATE_POSTGRES_URL: "postgres://own", WORLDGATE_POSTGRES_DISPOSABLE: "1" };
    expect(given(own, container), "a server that the user calls disposable").toEqual(["postgres://own", "1"]);
    expect(services.postgres.ports, "no other machine reaches the container").toEqual(["127.0.0.1::5432"]);
  }
  const inContainer = { env: {}, job: { ...container, container: { id: "1a2b" } } };
  expect(evaluate(single.steps.at(-1).env.WORLDGATE_POSTGRES_URL, inContainer)).toMatch(/@postgres:5432\/postgres$/);
});

describe("the runner", () => {
  const runnerOf = (files, request) =>
    adopted({ ...script("a", "playwright test"), ...files }, request).jobs()["e2e-local"]["runs-on"];

  test.each([
    ["package-lock.json", (version) => ({ packages: { "node_modules/playwright-core": { version } } })],
    ["pnpm-lock.yaml", (version) => `packages:\r\n  playwright-core@${version}:\r\n`],
    ["yarn.lock", (version) => `playwright-core@${version}:\n  version "${version}"\n`],
    ["yarn.lock", (version) => `"playwright-core@npm:${version}":\n`],
    ["bun.lock", (version) => `"playwright-core": ["playwright-core@${version}", ""]`],
    ["uv.lock", (version) => `name = "playwright"\nversion = "${version}"\n`],
    ["fixtures/a/requirements.txt", (version) => `playwright==${version}\n`],
    ["fixtures/a/web/package.json", (version) => ({ devDependencies: { "@playwright/test": `^${version}` } })],
  ])("is one on which the Playwright of %s installs", (name, content) => {
    const runners = ["1.60.1", "1.61.0"].map((version) => runnerOf({ [name]: content(version) }));
    expect(runners).toEqual(["ubuntu-24.04", "ubuntu-latest"]);
  });

  test("follows the locked Playwright, whatever range the manifests allow", () => {
    const manifest = { devDependencies: { "@playwright/test": "^1.40.0" } };
    const packages = { "": manifest, "node_modules/playwright-core": { version: "1.66.1" } };
    expect(runnerOf({ "package.json": manifest, "package-lock.json": { packages } })).toBe("ubuntu-latest");
  });

  test.each(["single", "matrix"])("is the one of --runs-on in every job, and outlasts --force: %s", async (layout) => {
    const { cli, again, jobs } = adopted(
      { ...script("a"), "matrix.json": { worlds: [{ name: "vercel" }] } },
      { layout },
    );
    expect(await cli(["init", "--force", "--runs-on", "self-hosted,linux"])).toMatchObject({ code: 0 });
    expect(again().files.filter(({ state }) => state !== "unchanged")).toEqual([]);
    const all = ["", "-manual", "-sweep"].flatMap((name) => Object.values(jobs(CALLER.replace(".yml", `${name}.yml`))));
    for (const job of all) expect(job["runs-on"] ?? JSON.parse(job.with["runs-on"])).toEqual(["self-hosted", "linux"]);
    expect(() => again({ runsOn: ["${{ x }}"] })).toThrow("must be a runner's labels");
  });
});

describe("the team's own job", () => {
  const team = [
    {
      actions: [
        { uses: "actions/checkout@v4", with: {} },
        { uses: "actions/setup-node@v4", with: { "node-version": "22" } },
        { uses: "actions/setup-python@v5", with: { "python-version": "3.10" } },
        { uses: "ruby/setup-ruby@v1", with: { "ruby-version": "3.0", token: "${{ secrets.PAT }}" } },
        { uses: "ankane/setup-postgres@v1", with: {} },
        { uses: "codecov/codecov-action@v5", with: {} },
      ],
      packages: ["libvips", "$(curl x)"],
      timeoutMinutes: 45,
      runsOn: "buildjet-4vcpu-ubuntu-2204",
    },
    { actions: [{ uses: "actions/setup-go@v5", with: {} }], packages: [], timeoutMinutes: 10, runsOn: "macos-15" },
  ];
  const HOOK = ".github/actions/worldgate-setup/action.yml";
  const toolchains = [
    { run: expect.stringMatching(/apt-get install [-\w ]* libvips$/) },
    { uses: "ruby/setup-ruby@v1", with: { "ruby-version": "3.0" } },
    { uses: "actions/setup-go@v5" },
  ];

  test("gives its toolchains, runner and time, which stay once it is gone", () => {
    const { jobs, inputs, again, read } = adopted(script("a"), { team });
    for (const job of [jobs()["e2e-local"], jobs(".github/workflows/worldgate-manual.yml").manual]) {
      expect(job).toMatchObject({ "runs-on": "buildjet-4vcpu-ubuntu-2204", "timeout-minutes": 55 });
      expect(job.steps.slice(3, -3)).toMatchObject(toolchains);
    }
    expect([inputs("setup-node")["node-version"], inputs("setup-python")["python-version"]]).toEqual(["22", "3.10"]);
    expect(read(CALLER)).not.toContain("secrets.PAT");
    expect(again().files.filter(({ state }) => state !== "unchanged")).toEqual([]);

    again({ layout: "matrix" });
    expect(parse(read(HOOK)).runs.steps).toMatchObject(toolchains);
    expect(jobs().local.with).toMatchObject({ "timeout-minutes": 55, "node-version": "22", "python-version": "3.10" });
    again({ layout: "single", team });
    expect(read(CALLER)).not.toMatch(/setup-ruby|libvips/);
  });

  test("never replaces the repository's own set-up", () => {
    const { done, read } = adopted({ ...script("a"), [HOOK]: "uses: ruby/setup-ruby@v1" }, { team, layout: "matrix" });
    expect(read(HOOK)).toBe("uses: ruby/setup-ruby@v1");
    expect(done.warnings).toEqual([expect.stringMatching(/sets up: actions\/setup-go@v5, libvips\.$/)]);
  });
});

test.each(["single", "matrix"])("the container has each world's version and settings: %s", (layout) => {
  const settings = { wal_level: "logical", search_path: '"$user", it\'s' };
  const worlds = [
    { name: "postgres", version: 15, settings },
    { name: "next", kind: "postgres", version: 18, extensions: ["vector"] },
  ];
  const { jobs } = adopted({ ...script("a"), "matrix.json": { worlds } }, { layout });
  const container = (job) =>
    job.with
      ? [job.with["postgres-image"], job.with["postgres-command"]]
      : [job.services.postgres.image, job.services.postgres.command];
  const command = `postgres -c wal_level=logical -c "search_path=\\"$user\\", it's"`;
  expect(container(jobs().postgres ?? jobs()["e2e-postgres"])).toEqual(["postgres:15", command]);
  expect(container(jobs().next ?? jobs()["e2e-next"])).toEqual(["pgvector/pgvector:pg18", undefined]);
  const manual = container(jobs(".github/workflows/worldgate-manual.yml").manual);
  expect(
    ["postgres", "next", "local"].map((world) => manual.map((text) => evaluate(text, { inputs: { world } }))),
  ).toEqual([
    ["postgres:15", command],
    ["pgvector/pgvector:pg18", ""],
    ["", ""],
  ]);
});

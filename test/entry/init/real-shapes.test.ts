// Shapes that public apps have, and that a draft once got wrong.
import { describe, expect, test } from "vitest";
import { init } from "../../../src/entry/init/init.ts";
import { project } from "../../support/project.ts";
import { draft, uses, workflow } from "./drafting.ts";

const ci = (...steps) => workflow({ test: { steps } });
const address = "postgres://shop:secret@localhost:5432/shop";
const withPostgres = (...steps) =>
  workflow({ test: { services: { db: { image: "postgres:16" } }, env: { DATABASE_URL: address }, steps } });
const unit = { "package.json": uses("vitest", { test: "vitest run" }), "a.test.ts": "" };
const browsing = (config) => ({
  "playwright.config.ts": `export default ${config};`,
  "e2e/a.spec.ts": 'import { test } from "@playwright/test";',
});

describe("nothing of the developer's is touched", () => {
  const go = { "go.mod": "module shop", "a_test.go": "" };

  test("by an address that a command spells out", () => {
    const { app } = draft({
      ...go,
      ...withPostgres("make up", "go test ./..."),
      Makefile: `URL=${address}?sslmode=disable\nup:\n\tmigrate -database '$(URL)' up\n`,
    });
    expect(app.migrate).toBe('migrate -database "$DATABASE_URL" up');
  });

  test("by an address in app.env", () => {
    expect(draft({ ...go, "app.env": `DB_SOURCE=${address}` }).env).toEqual({ DB_SOURCE: "${DATABASE_URL}" });
  });

  test("by a webServer that starts containers", () => {
    const { app, suites, asks } = draft({
      "package.json": uses("@playwright/test"),
      ...browsing('{ webServer: { command: "docker compose up --force-recreate", port: 3280 } }'),
    });
    expect([app, suites[0].env, suites[0].copies]).toEqual([
      undefined,
      { COMPOSE_PROJECT_NAME: "worldgate-tests" },
      undefined,
    ]);
    expect(asks).toContain('"compose"');
  });
});

describe("a draft proves what it seems to", () => {
  test("a runner that it does not know is not taken to run the browser tests", () => {
    const { runs } = draft({ ...unit, "package.json": uses("x", { test: "x" }), ...browsing("{}") });
    expect(runs).toEqual(["playwright test", "npm run test"]);
  });

  test("a migration for SQLite is none for the job's Postgres", () => {
    const knexfile = 'export default { development: { client: "better-sqlite3" } };';
    expect(draft({ ...unit, ...withPostgres("npm test"), "knexfile.ts": knexfile }).runs).toEqual(["npm test"]);
  });

  test.each([
    ["php artisan migrate:fresh --force", "php artisan migrate --force"],
    [
      "bin/rails db:schema:load",
      expect.stringMatching(/then \S+ bin\/rails db:migrate; else bin\/rails db:schema:load; fi/),
    ],
  ])("a job that starts with %s still has its migrations checked", (reset, migrate) => {
    const { app, runs } = draft({ ...unit, ...withPostgres(reset, "npm test") });
    expect([app.migrate, runs]).toEqual([migrate, ["npm test", "migration"]]);
  });

  test("Vite+ gives a report, and its scripts are followed", () => {
    const { suites } = draft({
      ...unit,
      ...ci("pnpm vp run unit"),
      "package.json": uses("vite-plus", { unit: "vp test --project unit" }),
    });
    expect(suites).toEqual([
      { name: "vitest", run: expect.stringMatching(/^vp test --project unit .*\$WORLDGATE_REPORT/) },
    ]);
  });
});

describe("the team's job is read", () => {
  test.each([
    ["in parallel steps", { parallel: [{ run: "npm test -- --bail 1" }] }],
    [
      "in an image's arguments",
      { uses: "docker://mcr.microsoft.com/playwright", with: { args: "npm test -- --bail 1" } },
    ],
  ])("%s", (_, step) => {
    expect(draft({ ...unit, ...ci(step) }).runs).toEqual(["npm test -- --bail 1"]);
  });

  test("with the version beside an image's digest", () => {
    const [[file, text]] = Object.entries(withPostgres("npm test"));
    const pinned = text.replace("postgres:16", `postgres@sha256:${"12".repeat(32)} # 15.4`);
    expect(draft({ ...unit, [file]: pinned }).json("matrix.json").worlds[1].version).toBe(15);
  });

  test("and no other job's secrets are offered to the tests", () => {
    const deploy = { env: { FLY_TOKEN: "${{ secrets.FLY_TOKEN }}" }, steps: ["fly deploy"] };
    const { dir } = project({ ...unit, ...workflow({ test: { steps: ["npm test"] }, deploy }) });
    expect(init(dir, { worlds: [], force: false }).warnings).toEqual([]);
  });
});

describe("a sound app is not red", () => {
  test("when another job builds it, and PGlite stands in for its database", () => {
    const { app, worlds } = draft({
      "package.json": uses("next pg", { build: "next build", migrate: "drizzle-kit migrate", start: "next start" }),
      ".env.example": `DATABASE_URL=${address}`,
      ...browsing(`{ webServer: { command: "pglite-server --run 'run-s migrate start'", port: 3000 } }`),
      ...ci("npx playwright test"),
    });
    expect([app, worlds]).toMatchObject([
      { build: "npm run build", migrate: "npm run migrate", start: "npm run start" },
      ["postgres"],
    ]);
  });

  test("when only running the configuration would tell which webServer is the app", () => {
    const webServer = '[{ command: "node mock.js", port: imported }, { command: "node app.js", url: imported }]';
    expect(draft({ "package.json": {}, ...browsing(`{ webServer: ${webServer} }`) }).app).toBeUndefined();
  });

  const workspace = (test) => ({
    "package.json": { workspaces: ["*"], scripts: { test } },
    "api/package.json": uses("vitest", { test: "vitest run" }),
    "api/a.test.ts": "",
  });

  test.each([{}, ci("npm test")])("when a package has a test script and no tests: %#", (files) => {
    const idle = { "ui/package.json": uses("vitest", { test: "vitest run" }) };
    const { runs, leftOut } = draft({ ...workspace("turbo test"), ...idle, ...files });
    expect([runs, leftOut]).toEqual([["cd api && npx vitest run"], undefined]);
  });

  test("when the root loads its own env file before it calls a package", () => {
    expect(draft(workspace("dotenv -c test -- turbo test")).runs).toEqual(["cd api && npx vitest run"]);
  });

  test("when a script only launches the tests", () => {
    const launcher = 'import { run } from "node:test";\nrun({ files });';
    expect(draft({ ...unit, "scripts/run-tests.js": launcher }).leftOut).toBeUndefined();
  });

  test("when a test's data holds a loopback address", () => {
    const files = { "index.js": "app.listen(process.env.PORT);", "a.test.ts": 'fetch("http://127.0.0.1:80/admin");' };
    expect(draft({ ...unit, ...files }).app).toBeUndefined();
  });

  test("when its example file names a SQLite file, and its job Postgres", () => {
    const { env } = draft({ ...unit, ...withPostgres("npm test"), ".env.example": "DB_NAME=./shop.sqlite" });
    expect(env).toEqual({ DB_NAME: "${PGDATABASE}" });
  });
});

test("Playwright's traces are kept from its own outputDir", () => {
  const { suites } = draft({ "package.json": {}, ...browsing('{ outputDir: "./e2e/out" }') });
  expect(suites[0].artifacts).toEqual(["e2e/out/**"]);
});

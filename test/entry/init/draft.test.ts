// biome-ignore-all lint/suspicious/noTemplateCurlyInString: `${NAME}` is how e2e.json names a variable.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { setUpProject } from "../../../src/entry/init/draft/project.ts";
import { client, server } from "../../support/apps.ts";
import { project, projectAt, scratch } from "../../support/project.ts";
import { draft, uses } from "./drafting.ts";

const playwright = {
  "playwright.config.ts": "export default {};",
  "e2e/home.spec.ts": 'import { test } from "@playwright/test";',
};
const express = (more, scripts = {}) => ({
  "package.json": uses(`express ${more}`, { start: "node server.js", ...scripts }),
  "server.js": "connect(process.env.DATABASE_URL); app.listen(process.env.PORT);",
  "test/api.test.js": "await fetch(process.env.BASE_URL);",
});

const next = {
  ...playwright,
  "package.json": uses("next postgres ioredis drizzle-kit @playwright/test", {
    build: "tsx scripts/migrate.ts && next build",
    "db:seed": "tsx seed.ts",
    worker: "tsx worker.ts",
    test: "export MOCK_MODEL=1 && pnpm exec playwright test --ui --project=chromium",
  }),
  "pnpm-lock.yaml": "",
  ".nvmrc": "v22\n",
  ".env.example":
    "POSTGRES_URL=\nAUTH_SECRET=\nPAYMENTS_KEY=\nSITE_URL=http://localhost:3000/shop\nBASE_URL=https://api.example.com\n",
  "drizzle/0001.sql": '-- CREATE EXTENSION postgis;\nCREATE EXTENSION IF NOT EXISTS "pg_trgm";',
};

test("a Next.js app on Postgres and Redis gets all that it needs, in the one world that can pass", () => {
  const { app, envFile, env, services, suites, worlds, json, text } = draft(next);
  expect(app).toEqual({
    build: "next build",
    output: [".next"],
    migrate: "tsx scripts/migrate.ts",
    seed: "pnpm run db:seed",
    processes: { worker: { start: "pnpm run worker" } },
    start: "next start --port $PORT",
  });
  expect([envFile, services]).toEqual([".env.example", { redis: {} }]);
  expect(env).toEqual({
    NEXT_TELEMETRY_DISABLED: "1",
    POSTGRES_URL: "${DATABASE_URL}",
    SITE_URL: "${WORLDGATE_URL}/shop",
    AUTH_SECRET: expect.any(String),
  });
  expect(suites).toMatchObject([
    {
      run: "pnpm exec playwright test --project=chromium",
      env: { MOCK_MODEL: "1" },
      playwright: "playwright.config.ts",
      copies: "auto",
      traffic: true,
    },
    { kind: "migration" },
  ]);
  expect(worlds).toEqual(["postgres"]);
  expect(json("matrix.json").worlds).toMatchObject([{ enabled: false }, { extensions: ["pg_trgm"] }]);
  expect(text).toMatch(/\/\/ From the script "db:seed" in package.json.\n\s+"seed"/);
});

test("it starts what Playwright's webServer starts in CI, with its variables, and still migrates", () => {
  const { app } = draft({
    ...next,
    "playwright.config.ts": `const base = "http://localhost:3000";
      export default defineConfig({ webServer: {
        command: process.env.CI ? "next dev" : "node other.js", url: base + "/ready", env: { MOCKS: "on", PORT: "3000" },
      } });`,
  });
  expect(app).toMatchObject({
    migrate: "tsx scripts/migrate.ts",
    start: "MOCK_MODEL=1 MOCKS=on next dev",
    health: "/ready",
    url: "http://localhost",
  });
});

test.each([
  [
    "Vite",
    { "package.json": uses("vite"), "index.html": "" },
    "vite preview --host 127.0.0.1 --port $PORT --strictPort",
  ],
  [
    "Vite under Yarn",
    { "package.json": uses("vite"), "index.html": "", "yarn.lock": "", ".yarnrc.yml": "" },
    expect.stringMatching(/^yarn run vite preview/),
  ],
  ["SvelteKit", { "package.json": uses("@sveltejs/kit vite") }, expect.stringMatching(/^vite preview/)],
  [
    "SvelteKit on Node",
    { "package.json": uses("@sveltejs/kit"), "svelte.config.js": 'import a from "@sveltejs/adapter-node";' },
    "node build",
  ],
  [
    "a bare server",
    { "package.json": {}, "src/server.mjs": "server.listen(process.env.PORT);" },
    "node src/server.mjs",
  ],
  ["a Procfile", { "package.json": uses("next"), Procfile: "web: node custom.js\n" }, "node custom.js"],
  [
    "FastAPI",
    { "pyproject.toml": "", "uv.lock": "", "shop/main.py": "api = FastAPI()" },
    "uv run --no-sync uvicorn shop.main:api --host 127.0.0.1 --port $PORT",
  ],
  [
    "Django",
    { "requirements.txt": "Django==5.2", "manage.py": "" },
    ".venv/bin/python manage.py runserver --noreload 127.0.0.1:$PORT",
  ],
])("%s is started", (_, files, start) => {
  const { app, worlds } = draft({ ...playwright, ...files });
  expect([app.start, worlds]).toEqual([start, ["local"]]);
});

test.each([
  ["prisma migrate deploy", { "prisma/schema.prisma": "", "prisma/migrations/migration_lock.toml": "" }],
  ["prisma db push", { "prisma/schema.prisma": "" }],
  ["drizzle-kit migrate", { "drizzle.config.ts": "", "drizzle/meta/_journal.json": "" }],
  ["knex migrate:latest --knexfile 'my db/knexfile.js'", { "my db/knexfile.js": "" }],
  [".venv/bin/alembic upgrade head", { "alembic.ini": "", "requirements.txt": "alembic" }],
  ["node migrate.js", { Procfile: "release: node migrate.js" }],
])("it migrates with %s, and never with a command that asks questions", (migrate, files) => {
  expect(draft({ ...express("pg mocha", { migrate: "prisma migrate dev" }), ...files }).app.migrate).toBe(migrate);
});

test.each([
  ["vitest watch --dir test", ["vitest --dir test"]],
  ["eslint . && jest --watchAll -i", ["eslint .", "jest -i"]],
  ["mocha -R dot 'test/**/*.js'", ["mocha 'test/**/*.js'"]],
  ["node --import tsx --test test/*.js", ["npm run test"]],
  ["jest unit && jest api && node contract.js", ["jest unit", "jest api", "node contract.js"]],
  ['glob -c "tsx --test" "test/**/*.js"', ['tsx --test "test/**/*.js"']],
])("every step of the test script runs, less what waits for a person: %s", (script, commands) => {
  const { runs, env } = draft(express("pg", { test: script }));
  expect([runs, env]).toEqual([commands, { BASE_URL: "${WORLDGATE_URL}" }]);
});

test("Drizzle's schema is pushed while there is no migration for its script to run", () => {
  const files = { ...express("pg mocha", { "db:migrate": "drizzle-kit migrate" }), "drizzle.config.ts": "" };
  expect(draft(files).app.migrate).toBe("drizzle-kit push --force");
  expect(draft({ ...files, "drizzle/meta/_journal.json": "" }).app.migrate).toBe("npm run db:migrate");
});

test("a Procfile's line is taken apart, and a step that would overwrite .env is left out", () => {
  const Procfile =
    "web: echo '' > .env && node assets.js && node server.js\nrelease: cp ci.env .env && node migrate.js && node notify.js";
  const { app } = draft({ ...express("pg mocha", { "seed:create": "node new-seed.js" }), Procfile });
  expect(app).toEqual({ build: "node assets.js", migrate: "node migrate.js", start: "node server.js" });
});

test("Prisma's client is generated before the build, which is then not cached without it", () => {
  const { app } = draft({ ...next, "prisma/schema.prisma": "" });
  expect([app.build, app.output]).toEqual(["prisma generate && next build", undefined]);
});

test("Cypress is pointed at the server", () => {
  const files = { "cypress.config.js": "", "cypress/e2e/a.cy.js": "", ".gitignore": "node_modules" };
  const { suite, read } = draft({ ...express("cypress"), ...files });
  expect(suite("cypress")).toMatchObject({ run: "cypress run", env: { CYPRESS_BASE_URL: "${WORLDGATE_URL}" } });
  expect(read(".gitignore")).toBe("node_modules\n.worldgate*\n");
});

test("a front end beside a Python API gets both servers, each other's addresses and both installs", () => {
  const { install, app, env, suites } = draft({
    "package.json": { workspaces: ["web"] },
    "bun.lock": "",
    "web/package.json": uses("vite", { build: "vite build" }),
    "web/index.html": "",
    "web/src/api.ts": 'const api = import.meta.env.VITE_API_URL ?? "http://localhost:8000/v1";',
    "web/playwright.config.ts": "",
    "web/tests/a.spec.ts": "",
    "api/pyproject.toml":
      '[project]\ndependencies = ["fastapi", "psycopg[binary]>=3"]\n[dependency-groups]\ndev = [\n  "pytest<9",\n]',
    "api/poetry.lock": "",
    "api/main.py": 'app = FastAPI()\n@app.get("/health")',
    "api/config.py": "class Settings(BaseSettings):\n    POSTGRES_SERVER: str\n",
    "api/tests/test_a.py": "def test_a(): TestClient(app)",
  });
  expect(install).toBe("(cd api && poetry install --no-root) && bun install --frozen-lockfile");
  expect(env).toEqual({ POSTGRES_SERVER: "${PGHOST}", VITE_API_URL: "${WORLDGATE_URL_API}/v1" });
  expect(app).toEqual({
    build: "cd web && bun run build",
    processes: { api: { start: expect.stringMatching(/^cd api && poetry run uvicorn main:app/), health: "/health" } },
    start: expect.stringMatching(/^cd web && bunx vite preview/),
  });
  expect(suites).toMatchObject([
    { name: "playwright", playwright: "web/playwright.config.ts", traffic: true },
    { name: "pytest", fresh: true },
  ]);
});

const fastapi = { "main.py": "app = FastAPI()", "tests/test_a.py": "client = TestClient(app)" };
const pyproject = (more) => `[project]\nname = "my-shop"\ndependencies = ["fastapi (>=0.1)", "pytest"]\n${more}`;
const extras = '[project.optional-dependencies]\ndocs = ["sphinx"]\ntest = ["httpx"]\n';

test.each([
  ["uv sync --all-packages", { "pyproject.toml": pyproject("[dependency-groups]\n") }],
  ["uv sync --frozen --all-packages --extra test", { "pyproject.toml": pyproject(extras), "uv.lock": "" }],
  ["poetry install --no-root", { "pyproject.toml": pyproject("[tool.poetry]\n[dependency-groups]\n") }],
  ["poetry install", { "pyproject.toml": pyproject("[tool.poetry]\n"), "src/my_shop/__init__.py": "" }],
  ["pipenv install --dev --skip-lock", { Pipfile: '[packages]\nfastapi = "*"\npytest = "*"\n' }],
  ["python3 -m venv .venv && .venv/bin/pip install -e '.[test]'", { "pyproject.toml": pyproject(extras) }],
])("a Python project is installed with %s", (install, files) => {
  expect(draft({ ...fastapi, ...files }).install).toBe(install);
});

test("a workspace's library is built before the server that depends on it", () => {
  const { app } = draft({
    "package.json": { workspaces: ["apps/*", "packages/*"] },
    "apps/api/package.json": uses("express @shop/db", { build: "tsc", start: "node server.js" }),
    "apps/api/server.js": "app.listen(process.env.PORT);",
    "packages/db/package.json": { name: "@shop/db", scripts: { build: "tsc" } },
    "packages/unused/package.json": { name: "@shop/unused", scripts: { build: "tsc" } },
  });
  expect(app.build).toBe("(cd packages/db && npm run build) && (cd apps/api && npm run build)");
});

test("the server gets its port under its own name", () => {
  const { env } = draft({ ...express("mocha"), "server.js": "app.listen(process.env.APP_PORT);" });
  expect(env).toMatchObject({ APP_PORT: "${PORT}" });
});

test("a script that needs a .env gets one, and a private one is kept from replacing the run's database", () => {
  const { app } = draft(express("vitest", { start: "env-cmd node server.js" }));
  expect(app.build).toBe("touch -a .env");
  expect(draft({ ...fastapi, Pipfile: 'fastapi = "*"\n' }).env).toMatchObject({ PIPENV_DONT_LOAD_ENV: "1" });
});

test.each(["tools/test_export.py", "spec/a_spec.rb", "store/a_test.go", "tests/OrderTest.php", "e2e/a.cy.js"])(
  "%s, which no suite would run, is left out with no reason",
  (file) => {
    const { leftOut, asks } = draft({ ...express("mocha"), [file]: "def test_a(): pass" });
    expect([leftOut, asks]).toEqual([{ tests: [file], reason: "" }, expect.stringContaining(`No suite runs ${file}`)]);
  },
);

test("an agent runs its evals in both worlds, and is told what it lacks", () => {
  const { suites, worlds, json, asks } = draft({
    "package.json": uses("eve @workflow/world-postgres", { build: "eve build" }),
    "agent/agent.ts": "export default defineAgent({});",
    "evals/echo.eval.ts": "",
  });
  expect([suites.map(({ kind }) => kind), worlds]).toEqual([["eve"], ["local", "postgres"]]);
  expect(json("matrix.json").worlds[1].package).toBe("@workflow/world-postgres");
  expect(asks).toContain("e2eAgentConfig({ model })");
});

describe("what it cannot guess, it says", () => {
  test('a runner that it does not know gives "report": "none" with a warning, in the file too', () => {
    const { suites, text } = draft({ "package.json": { scripts: { test: "tap" } } });
    expect(suites).toMatchObject([{ report: "none" }]);
    expect(text).toMatch(/^\/\/ TODO: .*write JUnit/m);
  });

  test("a server with no tests gets a request that does not decide the check", () => {
    const { suites, asks } = draft({ ...express("pg"), "test/api.test.js": null });
    expect(suites).toMatchObject([{ name: "smoke", policy: "advisory" }]);
    expect(asks).toContain("No test command was found");
  });

  test.each([
    "request(app).get('/');",
    "String(process.env.DATABASE_URL);",
    'process.env.BASE_URL = "https://a.example";',
  ])("tests that call no server get none: %s", (body) => {
    expect(draft({ ...express("pg jest"), "test/api.test.js": body }).app).toBeUndefined();
  });

  test.each(['fetch("http://localhost:3000/a");', 'const site = "http://localhost:3000"; fetch(site + "/a");'])(
    "a pinned port is kept, and is not split over copies: %s",
    (body) => {
      const { app, suites, asks } = draft({
        ...express("vitest"),
        "test/api.test.js": body,
      });
      expect([app.url, suites[0].copies]).toEqual(["http://localhost:3000", undefined]);
      expect(asks).toContain("http://localhost:3000 is fixed in the tests");
    },
  );

  test.each(["", "DB_HOST=db"])(
    "with no whole address, a migration would run on the developer's database: %s",
    (set) => {
      const files = {
        ...express("mysql2 mocha", { migrate: "knex migrate:latest", seed: "knex seed:run" }),
        "server.js": "app.listen(process.env.PORT);",
      };
      const { app, asks } = draft({ ...files, ".env.example": set });
      expect(app).toEqual({ start: "npm run start" });
      expect(asks).toContain("leaves out npm run migrate, npm run seed");
      expect(draft({ ...files, ".env.example": "DB_HOST=db\nDB_PORT=1" }).app.seed).toBe("npm run seed");
    },
  );

  test("a registry that lacks the world, which it leaves as it is", () => {
    const { asks, read } = draft({ ...next, "matrix.json": "{}" });
    expect([read("matrix.json"), asks]).toEqual(["{}", expect.stringContaining('Add { "name": "postgres" }')]);
  });
});

test("a second init keeps the edited draft", () => {
  const { dir, write, read, text } = draft(express("mocha"));
  write({ "e2e.json": `// mine\n${text}` });
  expect(setUpProject(dir, dir, [], undefined).own).toEqual([{ path: "matrix.json", state: "unchanged" }]);
  expect(read("e2e.json")).toBe(`// mine\n${text}`);
});

test("an untouched repository is green after init, which runs none of its code and reads no ignored file", async () => {
  const { dir, cli, run, git, read } = project({
    "package.json": { type: "module", scripts: { start: "node server.js", test: "node --test", prepare: "touch ran" } },
    "server.js": server(),
    "test/home.test.js": client(
      'test("home", async () => assert.equal(await get(), "ok"));',
      'import test from "node:test";',
    ),
    ".gitignore": ".env\n",
    ".env": "SESSION_SECRET=private\n",
  });
  expect(await cli(["init", "--uses", "acme/worldgate@v1"])).toMatchObject({ code: 0 });
  expect([git("diff", "--name-only"), existsSync(join(dir, "ran"))]).toEqual([".gitignore", false]);
  expect(read("e2e.json")).not.toContain("SESSION_SECRET");
  const { code, stdout } = await run();
  expect([code, stdout]).toEqual([0, expect.stringContaining("1 case passed")]);
});

test("configured fixtures are registered only in the worlds where they can pass", () => {
  const suites = [{ run: "true", report: "none" }];
  const worldsOf = (files) => {
    const repo = projectAt(scratch());
    repo.write(files);
    setUpProject(repo.dir, repo.dir, [], undefined);
    return repo.json("matrix.json").worlds;
  };
  const shop = { "fixtures/shop/e2e.json": { env: { DB: "${DATABASE_URL}" }, suites } };
  expect(worldsOf(shop)).toEqual([{ name: "local", enabled: false }, { name: "postgres" }]);
  expect(worldsOf({ ...shop, "fixtures/site/e2e.json": { suites } })).toEqual([
    { name: "local", fixtures: ["site"] },
    { name: "postgres", fixtures: ["shop"] },
  ]);
});

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: `${NAME}` is how e2e.json names a variable.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { setUpProject } from "../../../src/entry/init/draft/project.ts";
import { parseJson } from "../../../src/host/input/json.ts";
import { client, server } from "../../support/apps.ts";
import { project, projectAt, scratch } from "../../support/project.ts";

/** Drafts the configuration, which is also loaded, so a draft that worldgate would refuse fails every test. */
function draft(files, worlds = []) {
  const repo = projectAt(scratch());
  repo.write(files);
  const { questions, project: loaded } = setUpProject(repo.dir, worlds, undefined);
  const text = repo.read("e2e.json");
  const config = parseJson(text, "e2e.json").value;
  const suite = (name) => config.suites.find((each) => (each.name ?? each.kind) === name);
  return { ...repo, ...config, text, suite, asks: questions.join("\n"), worlds: loaded.worlds.map(({ name }) => name) };
}

const uses = (names, scripts = {}) => ({
  scripts,
  dependencies: Object.fromEntries(names.split(" ").map((name) => [name, "1"])),
});
const playwright = {
  "playwright.config.ts": 'export default { webServer: { command: "npm run dev", url: `${base}/ready` } };',
  "e2e/home.spec.ts": 'import { test } from "@playwright/test";',
};
const express = (more, scripts = {}) => ({
  "package.json": uses(`express ${more}`, { start: "node server.js", ...scripts }),
  "server.js": "app.listen(process.env.PORT);",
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
  const { app, env, services, suites, worlds, json, text, asks } = draft(next);
  expect(app).toEqual({
    build: "next build",
    output: [".next"],
    migrate: "tsx scripts/migrate.ts",
    seed: "pnpm run db:seed",
    processes: { worker: { start: "pnpm run worker" } },
    start: "next start --port $PORT",
    health: "/ready",
  });
  expect(env).toEqual({
    NEXT_TELEMETRY_DISABLED: "1",
    POSTGRES_URL: "${DATABASE_URL}",
    SITE_URL: "${WORLDGATE_URL}/shop",
    AUTH_SECRET: expect.any(String),
    MOCK_MODEL: "1",
  });
  expect(services).toEqual({ redis: {} });
  expect(suites).toMatchObject([
    {
      run: 'playwright test --project=chromium --config "$WORLDGATE_PLAYWRIGHT_CONFIG" --forbid-only --reporter=list,junit',
      playwright: "playwright.config.ts",
      traffic: true,
    },
    { kind: "rollout", suite: "playwright", policy: "advisory" },
  ]);
  expect(worlds).toEqual(["postgres"]);
  expect(json("matrix.json")).toMatchObject({
    lost: "fail",
    worlds: [{ enabled: false }, { extensions: ["pg_trgm"] }],
  });
  expect(text).toContain("pnpm (pnpm-lock.yaml), Node.js 22 (.nvmrc)");
  expect(text).toMatch(/\/\/ From the script "db:seed" in package.json.\n\s+"seed"/);
  expect(asks).toMatch(/^Nothing sets PAYMENTS_KEY\./);
});

test("files with a byte order mark and CRLF give the same draft", () => {
  const saved = Object.entries(next).map(([name, content]) => [
    name,
    `\uFEFF${(typeof content === "string" ? content : JSON.stringify(content, null, 2)).replaceAll("\n", "\r\n")}`,
  ]);
  expect(draft(Object.fromEntries(saved)).text).toBe(draft(next).text);
});

test.each([
  [
    "Vite",
    { "package.json": uses("vite"), "index.html": "" },
    "vite preview --host 127.0.0.1 --port $PORT --strictPort",
  ],
  [
    "Vite under Yarn",
    { "package.json": uses("vite"), "index.html": "", "yarn.lock": "" },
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
  [
    "vitest",
    "vitest watch --dir test",
    /^vitest run --dir test --allowOnly=false .*--outputFile.junit="\$WORLDGATE_REPORT"$/,
  ],
  ["jest", "eslint . && jest --watchAll -i", /^jest -i --ci --json --outputFile="\$WORLDGATE_REPORT"$/],
  [
    "mocha",
    "mocha -R dot 'test/**/*.js'",
    /^mocha 'test\/\*\*\/\*.js' --forbid-only --reporter xunit .*output="\$WORLDGATE_REPORT"$/,
  ],
  [
    "node-test",
    "node --import tsx --test test/*.js",
    /^node .*destination="\$WORLDGATE_REPORT" --import tsx --test test\/\*.js$/,
  ],
])("%s keeps its own arguments, and writes a report", (name, script, run) => {
  const { suites, env } = draft(express(name, { test: script }));
  expect(suites).toEqual([{ name, run: expect.stringMatching(run), traffic: true }]);
  expect(env).toEqual({ BASE_URL: "${WORLDGATE_URL}" });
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

test("Cypress is pointed at the server, and its reports stay out of git", () => {
  const files = { "cypress.config.js": "", "cypress/e2e/a.cy.js": "", ".gitignore": "node_modules" };
  const { suite, read } = draft({ ...express("cypress"), ...files });
  expect(suite("cypress")).toMatchObject({
    run: expect.stringContaining("baseUrl=$WORLDGATE_URL"),
    report: "cypress/results/*.xml",
  });
  expect(read(".gitignore")).toBe("node_modules\n.worldgate*\n**/cypress/results\n");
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
    "api/pyproject.toml": 'dependencies = ["fastapi", "psycopg[binary]>=3"]\ndev = [\n  "pytest<9",\n]',
    "api/poetry.lock": "",
    "api/main.py": 'app = FastAPI()\n@app.get("/health")',
    "api/config.py": "class Settings(BaseSettings):\n    POSTGRES_SERVER: str\n",
    "api/tests/test_a.py": "client = TestClient(app)",
  });
  expect(install).toBe("bun install --frozen-lockfile && (cd api && poetry install --no-root)");
  expect(env).toEqual({ POSTGRES_SERVER: "${PGHOST}", VITE_API_URL: "${WORLDGATE_URL_API}/v1" });
  expect(app).toEqual({
    build: "cd web && bun run build",
    processes: { api: { start: expect.stringMatching(/^cd api && poetry run uvicorn main:app/), health: "/health" } },
    start: expect.stringMatching(/^cd web && bunx vite preview/),
  });
  expect(suites).toMatchObject([
    { name: "playwright", playwright: "web/playwright.config.ts", traffic: true },
    { name: "pytest", fresh: true, env: { PORT: "0" } },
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
  expect(draft({ ...fastapi, ...files })).toMatchObject({
    install,
    app: { start: expect.stringContaining("uvicorn") },
  });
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

test("the server keeps the plain variables of Playwright's webServer, and gets its port under its own name", () => {
  const { env } = draft({
    ...express("@playwright/test"),
    "server.js": "app.listen(process.env.APP_PORT);",
    "playwright.config.ts":
      'export default { webServer: { env: { MOCKS: "true", PORT: "3000", NODE_ENV: "development", ID: `${id}` } } };',
    "e2e/home.spec.ts": playwright["e2e/home.spec.ts"],
  });
  expect(env).toMatchObject({ MOCKS: "true", APP_PORT: "${PORT}" });
  expect(Object.keys(env)).not.toEqual(expect.arrayContaining([expect.stringMatching(/^(PORT|NODE_ENV|ID)$/)]));
});

test("a script that needs a .env gets one, and a private one is kept from replacing the run's database", () => {
  const { app, asks } = draft(express("vitest", { start: "env-cmd node server.js" }));
  expect(app.build).toBe("touch -a .env");
  expect(asks).toContain("--no-override");
  expect(draft({ ...fastapi, Pipfile: 'fastapi = "*"\n' }).env).toMatchObject({ PIPENV_DONT_LOAD_ENV: "1" });
});

test("tests that no suite would run are named", () => {
  const files = { ...express("vitest"), "tools/requirements.txt": "click", "tools/test_export.py": "" };
  expect(draft(files).asks).toContain("No runner was found for tools/test_export.py");
  expect(draft(express("vitest")).asks).not.toContain("No runner");
});

test("an agent runs its evals in both worlds, and is told what it lacks", () => {
  const { suites, worlds, json, asks } = draft({
    "package.json": uses("eve @workflow/world-postgres", { build: "eve build" }),
    "agent/agent.ts": "export default defineAgent({});",
    "evals/echo.eval.ts": "",
  });
  expect([suites.map(({ kind }) => kind), worlds]).toEqual([
    ["eve", "rollout"],
    ["local", "postgres"],
  ]);
  expect(json("matrix.json").worlds[1].package).toBe("@workflow/world-postgres");
  expect(asks).toContain("e2eAgentConfig({ model })");
});

describe("what it cannot guess, it says", () => {
  test.each([
    ["a runner that it does not know", { "package.json": { scripts: { test: "tap" } } }],
    ["Django's runner", { "requirements.txt": "django", "manage.py": "", "shop/tests.py": "" }],
    ["a server with no tests", { ...express("pg"), "test/api.test.js": null }],
  ])('%s gives "report": "none" with a warning, in the file too', (_, files) => {
    const { suites, asks, text } = draft(files);
    expect(suites.at(-1).report).toBe("none");
    expect(asks).toContain('"report": "none"');
    expect(text).toContain("// TODO: ");
  });

  test("tests that load the app get no server, which could never prove Postgres", () => {
    const { app, suites, asks } = draft({ ...express("pg jest"), "test/api.test.js": "request(app).get('/');" });
    expect([app, suites.map(({ traffic }) => traffic)]).toEqual([undefined, [undefined]]);
    expect(asks).toContain("set app.start to: npm run start");
  });

  test("a fixed port, in the server or in a test", () => {
    const { asks } = draft({
      ...express("vitest"),
      "server.js": "app.listen(3000);",
      "test/api.test.js": 'fetch("http://localhost:3000/a");',
    });
    expect(asks).toContain("does not seem to read PORT");
    expect(asks).toContain("test/api.test.js names http://localhost:3000");
  });

  test("another database server gets no migration, which would run on the developer's own", () => {
    const { app, asks } = draft(express("mysql2 mocha", { migrate: "knex migrate:latest", seed: "knex seed:run" }));
    expect(app).toEqual({ start: "npm run start" });
    expect(asks).toContain("mysql2");
  });

  test("Postgres with no variable that leads to it", () => {
    expect(draft(express("pg mocha")).asks).toContain("No variable for the database");
    expect(draft({ ...express("pg mocha"), "db.js": "connect(process.env.DATABASE_URL);" }).asks).not.toContain(
      "No variable",
    );
  });

  test("a database host with no port", () => {
    expect(draft({ ...express("pg mocha"), ".env.example": "DB_HOST=db" }).asks).toContain("Have the app read PGPORT");
    expect(draft({ ...express("pg mocha"), ".env.example": "DB_HOST=db\nDB_PORT=1" }).asks).not.toContain("PGPORT");
  });

  test("a registry that lacks the world, which it leaves as it is", () => {
    const { asks, read } = draft({ ...next, "matrix.json": "{}" });
    expect([read("matrix.json"), asks]).toEqual(["{}", expect.stringContaining('Add { "name": "postgres" }')]);
  });
});

test("a second init keeps the edited draft", () => {
  const { dir, write, read, text } = draft(express("mocha"));
  write({ "e2e.json": `// mine\n${text}` });
  expect(setUpProject(dir, [], undefined).own).toEqual([{ path: "matrix.json", state: "unchanged" }]);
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
    setUpProject(repo.dir, [], undefined);
    return repo.json("matrix.json").worlds;
  };
  const shop = { "fixtures/shop/e2e.json": { env: { DB: "${DATABASE_URL}" }, suites } };
  expect(worldsOf(shop)).toEqual([{ name: "local", enabled: false }, { name: "postgres" }]);
  expect(worldsOf({ ...shop, "fixtures/site/e2e.json": { suites } })).toEqual([
    { name: "local", fixtures: ["site"] },
    { name: "postgres", fixtures: ["shop"] },
  ]);
});

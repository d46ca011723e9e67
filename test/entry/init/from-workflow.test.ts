// biome-ignore-all lint/suspicious/noTemplateCurlyInString: `${NAME}` is how e2e.json names a variable.
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { project } from "../../support/project.ts";
import { draft, uses, workflow } from "./drafting.ts";

const scripts = { build: "tsc && cp -r migrations dist/", migrate: "knex migrate:latest", start: "node server.js" };
const shop = {
  "package.json": uses("express pg mysql2 jest", { ...scripts, test: "jest", lint: "eslint ." }),
  "server.js": "app.listen(process.env.PORT);",
  "test/api.test.js": "await fetch(process.env.TARGET);",
};
const db = { image: "postgres:15-alpine", ports: ["5432:5432"] };
const address = "postgres://shop:secret@localhost:5432/shop";
const job = {
  "timeout-minutes": 45,
  services: { db },
  env: { STORE: address, PORT: 4000, TARGET: "http://localhost:4000/v1", SEARCH_URL: "http://localhost:9200" },
  steps: [
    { uses: "ruby/setup-ruby@v1", with: { "ruby-version": "3.3" } },
    "npm ci",
    "cp .env.example .env",
    "npm run lint",
    "npm run build && npm run migrate",
    "npm start &",
    "npm test -- --runInBand",
    "./deploy.sh",
  ],
};
const example = { ".env.example": "FLAG=on\nMAILPIT_API_URL=http://localhost:8025/api\n" };
const whole = { ...shop, ...example, ...workflow({ test: job }) };

test("the team's job gives the commands, whole, with its database, variables and time limit", () => {
  const { envFile, env, app, suites, json, worlds, asks } = draft(whole);
  expect(envFile).toBe(".env.example");
  expect(env).toEqual({
    STORE: "${DATABASE_URL}",
    TARGET: "${WORLDGATE_URL}/v1",
    SEARCH_URL: "http://localhost:9200",
  });
  expect(app).toEqual({ build: "npm run build", migrate: "npm run migrate", start: "npm start" });
  expect(suites).toEqual([
    { name: "jest", run: "npm test -- --runInBand", copies: "auto", timeout: "45m" },
    { kind: "migration" },
  ]);
  expect([worlds, json("matrix.json").worlds[1], asks]).toEqual([["postgres"], { name: "postgres", version: 15 }, ""]);
});

test("init sets up the team's toolchain, and ends with what it took from where", async () => {
  const { cli, read } = project(whole);
  const { stdout } = await cli(["init", "--uses", "acme/worldgate@v1"]);
  expect(stdout).toMatch(/the job test in .github\/workflows\/ci.yml +Postgres 15, app.build, .*suites.jest/);
  expect(read(".github/workflows/worldgate.yml")).toMatch(/image: postgres:15.*ruby\/setup-ruby@v1/s);
});

test("files with a byte order mark and CRLF give the same draft", () => {
  const saved = Object.entries(whole).map(([name, content]) => [
    name,
    `\uFEFF${(typeof content === "string" ? content : JSON.stringify(content, null, 2)).replaceAll("\n", "\r\n")}`,
  ]);
  expect(draft(Object.fromEntries(saved)).text).toBe(draft(whole).text);
});

describe("the engine is the job's", () => {
  const mysql = { image: "mysql:8.4" };
  const tested = (keys) => ({ ...shop, ...workflow({ test: { steps: ["npm run migrate", "npm test"], ...keys } }) });

  test("MySQL, whatever drivers the app ships, and its variables are no secrets of the repository", async () => {
    const files = tested({ services: { mysql }, env: { DB_HOST: "127.0.0.1", DB_PORT: 3306 } });
    const { services, env, worlds, runs } = draft(files);
    expect([services, worlds, runs]).toEqual([{ mysql: {} }, ["local"], ["npm test"]]);
    expect(env).toEqual({ DB_HOST: "${MYSQL_HOST}", DB_PORT: "${MYSQL_PORT}" });
    const { cli, read } = project(files);
    await cli(["init"]);
    expect(read(".github/workflows/worldgate.yml")).not.toContain("secrets.MYSQL");
  });

  test("two at once", () => {
    const env = { LEGACY: "shop:secret@tcp(localhost:3306)/shop?parseTime=true", STORE: address };
    const drafted = draft(tested({ services: { mysql, db }, env }));
    expect([drafted.services, drafted.worlds]).toEqual([{ mysql: {} }, ["postgres"]]);
    expect(drafted.env).toEqual({
      LEGACY: "${MYSQL_USER}:${MYSQL_PASSWORD}@tcp(${MYSQL_HOST}:${MYSQL_PORT})/${MYSQL_DATABASE}?parseTime=true",
      STORE: "${DATABASE_URL}",
    });
  });

  test("of a matrix it takes Postgres, and names the rest", () => {
    const strategy = { matrix: { db: ["mysql", "postgres"] } };
    const env = { DB_TYPE: "${{ matrix.db }}", DB_HOST: "localhost" };
    const drafted = draft(tested({ strategy, services: { mysql, db }, env }));
    expect([drafted.env.DB_TYPE, drafted.services]).toEqual(["postgres", undefined]);
    expect(drafted.asks).toContain("also runs these tests on mysql");
  });

  test("an address that no run provides leads nowhere, since it would be the developer's", () => {
    const env = { QUEUE: "amqp://localhost:5672/jobs", OLD: "root:root@(localhost:3306)/old" };
    expect(draft(tested({ env, steps: ["npm test"] })).env).toEqual({
      QUEUE: "amqp://127.0.0.1:1/jobs",
      OLD: "root:root@(127.0.0.1:1)/old",
    });
  });
});

describe("containers", () => {
  const compose = `services:
  db:
    image: postgres:16
    command: postgres -c wal_level=logical
  mail:
    image: axllent/mailpit
    ports: ["1025:1025", "8025:8025"]
  adminer:
    image: adminer
    ports: ["8080:8080"]
`;

  test("a compose file gives Postgres's version and settings, and the mail catcher with both its ports", () => {
    const drafted = draft({
      ...shop,
      "compose.yaml": compose,
      ".env.example": `DATABASE_URL=${address}\nSMTP_HOST=mail\nSMTP_PORT=1025\nMAILPIT_API_URL=http://localhost:8025/api\n`,
    });
    expect(drafted.compose).toEqual({ file: "compose.yaml", services: ["mail"] });
    expect(drafted.env).toEqual({
      SMTP_HOST: "127.0.0.1",
      SMTP_PORT: "${WORLDGATE_PORT_MAIL_1025}",
      MAILPIT_API_URL: "http://127.0.0.1:${WORLDGATE_PORT_MAIL_8025}/api",
    });
    expect(drafted.json("matrix.json").worlds[1]).toMatchObject({ version: 16, settings: { wal_level: "logical" } });
  });

  test("a job's other services get a compose file", () => {
    const services = { search: { image: "getmeili/meilisearch:v1", ports: ["7700:7700"] } };
    const env = { SEARCH_URL: "http://localhost:7700" };
    const drafted = draft({ ...shop, ...workflow({ test: { services, env, steps: ["npm test"] } }) });
    expect(drafted.env).toEqual({ SEARCH_URL: "http://127.0.0.1:${WORLDGATE_PORT_SEARCH_7700}" });
    expect(parse(drafted.read(drafted.compose.file)).services).toEqual({
      search: { image: "getmeili/meilisearch:v1", ports: ["7700"] },
    });
  });

  test("tests that run in the app's own container run in the checkout, with MailDev from its package", () => {
    const { envFile, app, services, runs } = draft({
      ...shop,
      ...workflow({ test: { steps: ["docker compose -f ci.yaml up --build --exit-code-from api"] } }),
      "ci.yaml": `services:\n  db: { image: "postgres:17" }\n  maildev: { image: "maildev/maildev:2.1.0" }\n  api: { build: ., env_file: [env-example] }\n`,
      "env-example": "DATABASE_HOST=db\nDATABASE_PORT=5432\nMAIL_HOST=maildev\n",
      Dockerfile: 'RUN npm run build\nCMD ["/opt/ci.sh"]\n',
      "ci.sh": "npm run migrate\nnpm start > log 2>&1 &\nnpm test -- -i\n",
    });
    expect([envFile, runs]).toEqual(["env-example", ["npm test -- -i", "migration"]]);
    expect(app).toEqual({ build: "npm run build", migrate: "npm run migrate", start: "npm start" });
    expect(services.mail).toMatchObject({ start: expect.stringContaining("maildev@2.1.0"), ports: ["smtp", "http"] });
    expect(services.mail.usedByBuild).toBe(false);
  });

  test("tests outside the app's image use that image", () => {
    const drafted = draft({
      ...shop,
      ...workflow({ test: { steps: ["docker compose up -d", "npm test"] } }),
      "compose.yaml": `services:\n  db: { image: "postgres:17" }\n  web: { build: ., ports: ["3000:3000"] }\n`,
    });
    expect([drafted.compose.app, drafted.app, drafted.worlds]).toEqual(["web", undefined, ["local"]]);
  });
});

describe("a command is followed to its runner", () => {
  const goTests = { "go.mod": "module shop", "store/a_test.go": "" };
  const ci = (...steps) => workflow({ test: { steps } });

  test("through make, its exports and a script that asks for a formatter", () => {
    const { suites, leftOut } = draft({
      ...goTests,
      ...ci("make test"),
      Makefile: "SH ?= $(shell command -v bash)\nPKGS = ./store/...\nexport PKGS\ntest:\n\t$(SH) -e ./test.sh\n",
      "test.sh": "if command -v gotestfmt; then\n go test $PKGS -json | gotestfmt\nelse\n go test $PKGS\nfi\n",
    });
    expect([suites, leftOut]).toMatchObject([[{ run: "go test ./store/..." }], undefined]);
  });

  test("past a build script that only running would explain", () => {
    const { app, runs } = draft({
      ...shop,
      ...ci("npm run ci"),
      "package.json": uses("jest", { ci: "npm run build && jest", build: "sh build.sh" }),
      "build.sh": "for each in a b; do tsc -p $each; done",
    });
    expect([app, runs]).toEqual([{ build: "npm run build" }, ["jest"]]);
  });

  test("into a subfolder", () => {
    const { install, runs } = draft({
      "api/package.json": uses("vitest", { test: "vitest run" }),
      "api/package-lock.json": "{}",
      "api/a.test.ts": "",
      ...workflow({ test: { defaults: { run: { "working-directory": "api" } }, steps: ["npm ci", "npm test"] } }),
    });
    expect([install, runs]).toEqual(["cd api && npm ci", ["cd api && npm test"]]);
  });

  test("Python's Playwright keeps the step that installs its browser", () => {
    const steps = ["uv sync", "uv run playwright install --with-deps chromium", "uv run pytest"];
    const { install } = draft({ "pyproject.toml": "", "uv.lock": "", "test_a.py": "", ...ci(...steps) });
    expect(install).toBe("uv sync && uv run playwright install chromium");
  });

  test("SQL files go into the run's database, and a whole schema is no migration to check", () => {
    const steps = [
      "createdb -h localhost shop",
      "PGPASSWORD=secret psql -h localhost -U shop -f db/schema.sql shop",
      "psql -h localhost shop < db/seed.sql",
      "npm test",
    ];
    const { app, runs } = draft({
      ...shop,
      ...workflow({ test: { services: { db }, env: { STORE: address }, steps } }),
    });
    expect(app).toEqual({
      migrate: 'psql -v ON_ERROR_STOP=1 "$DATABASE_URL" -f db/schema.sql',
      seed: 'psql -v ON_ERROR_STOP=1 "$DATABASE_URL" -f db/seed.sql',
    });
    expect(runs).toEqual(["npm test"]);
  });

  test("a step that would end the developer's own server is dropped", () => {
    const seed = "kill-port 3000 && node seed.js";
    const { app } = draft({
      ...shop,
      "package.json": uses("jest", { seed }),
      ...workflow({ test: { services: { db }, env: { STORE: address }, steps: ["npm run seed", "npx jest"] } }),
    });
    expect(app).toEqual({ seed: "node seed.js" });
  });

  test("a step that it does not know is named and never run, and tests that no job runs are left out", () => {
    const { app, asks, leftOut } = draft({
      ...shop,
      "store/a_test.go": "",
      ...ci("curl -X POST https://hooks.example.com", "npm test"),
    });
    expect([app, leftOut]).toEqual([undefined, { tests: ["store/a_test.go"], reason: "" }]);
    expect(asks).toContain("leaves out these steps of your workflow: curl -X POST");
  });
});

test.each([
  [".github/workflows/old.yml", "on: pull_request\njobs:\n  a: [1,\n b: }\n", /old.yml:\d+:\d+: /],
  [".github/workflows/old.yml", "on: pull_request\njobs:\n  a:\n    steps: 3\n", /old.yml:4:\d+: /],
  ["compose.yaml", "services:\n  db:\n    image: a\n   ports: b\n", /compose.yaml:4:\d+: /],
  [".env.sample", 'A=1\nB="open\n', /.env.sample:2\b/],
])("a broken %s is named with its line, and the rest is drafted", (file, text, place) => {
  const { asks, runs } = draft({ ...whole, [file]: text });
  expect(asks).toMatch(place);
  expect(runs).toEqual(["npm test -- --runInBand", "migration"]);
});

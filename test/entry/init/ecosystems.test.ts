// biome-ignore-all lint/suspicious/noTemplateCurlyInString: `${NAME}` is how e2e.json names a variable.
import { describe, expect, test } from "vitest";
import { draft, uses } from "./drafting.ts";

test.each([
  [
    "Django",
    {
      "requirements.txt": "Django\npsycopg\ndj-database-url",
      "manage.py": "",
      "shop/tests.py": "from django.test import TestCase",
    },
    ".venv/bin/python manage.py migrate --noinput",
    [".venv/bin/python manage.py test --noinput", "migration"],
  ],
  [
    "FastAPI",
    {
      "requirements.txt": "fastapi\npytest\nasyncpg",
      "alembic.ini": "",
      "main.py": 'app = FastAPI()\nos.environ["DATABASE_URL"]',
      "test_a.py": "client = TestClient(app)",
    },
    ".venv/bin/alembic upgrade head",
    [".venv/bin/python -m pytest", "migration"],
  ],
  [
    "Rails",
    { Gemfile: 'gem "rails"\ngem "pg"\ngem "rspec-rails"', "bin/rails": "", "spec/a_spec.rb": "" },
    "bin/rails db:migrate",
    ["bundle exec rspec", "migration"],
  ],
  [
    "Laravel",
    {
      "composer.json": { "require-dev": { "phpunit/phpunit": "^11" } },
      artisan: "",
      ".env.example": "DB_CONNECTION=mysql\nDB_HOST=127.0.0.1\nDB_PORT=3306\n",
      "tests/OrderTest.php": "",
    },
    "php artisan migrate --force",
    ["php vendor/bin/phpunit"],
  ],
  [
    "Go",
    {
      "go.mod": "module shop\nrequire (\n\tgithub.com/jackc/pgx/v5 v5.7.0\n\tgithub.com/pressly/goose/v3 v3.24.0\n)",
      "db.go": 'os.Getenv("DATABASE_URL")',
      "migrations/1_a.sql": "",
      "a_test.go": "",
    },
    expect.stringMatching(/goose\S* -dir migrations postgres "\$DATABASE_URL" up$/),
    ["go test ./...", "migration"],
  ],
  [
    "AdonisJS",
    {
      "package.json": uses("@adonisjs/core @adonisjs/lucid pg"),
      ".env.example": "DB_HOST=127.0.0.1\nDB_PORT=5432\n",
      "config/database.ts": "",
      "tests/a.spec.ts": "",
    },
    "node ace migration:run --force",
    ["node ace test", "migration"],
  ],
])("%s gets its migration and its tests, with a report", (_, files, migrate, commands) => {
  const { app, runs, suites, asks } = draft(files);
  expect([app.migrate, runs, asks]).toEqual([migrate, commands, ""]);
  expect(suites[0]).not.toHaveProperty("report");
});

test("Rails on SQLite gets a file of the run's own", () => {
  const { env, worlds } = draft({
    Gemfile: 'gem "rails"',
    "config/database.yml": "test:\n  adapter: sqlite3\n",
    "test/a_test.rb": "",
  });
  expect([env.DATABASE_URL, worlds]).toEqual(["sqlite3:${WORLDGATE_DATA}/test.sqlite3", ["local"]]);
});

describe("evals are compared with the base's, through the proxy, with the provider's key", () => {
  const compared = { name: "evals", compare: true, budget: { rise: 0.5 } };

  test("promptfoo", () => {
    const { suites, services } = draft({
      "package.json": uses("promptfoo"),
      "promptfooconfig.yaml": "providers: [anthropic:messages:claude]",
    });
    expect(suites).toEqual([{ ...compared, run: "promptfoo eval", requires: ["ANTHROPIC_API_KEY"] }]);
    expect(services).toEqual({ models: {} });
  });

  test("*.eval.ts, apart from the unit tests", () => {
    const { suites, services, read } = draft({
      "package.json": uses("vitest openai", { test: "vitest run" }),
      "src/a.test.ts": "",
      "evals/tone.eval.ts": "",
    });
    expect(suites).toEqual([
      { name: "vitest", run: "npm run test", copies: "auto" },
      { ...compared, run: "vitest run --config vitest.evals.config.mjs", requires: ["OPENAI_API_KEY"] },
    ]);
    expect([services, read("vitest.evals.config.mjs")]).toEqual([{ models: {} }, expect.stringContaining(".eval.")]);
  });
});

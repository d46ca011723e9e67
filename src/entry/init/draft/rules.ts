// biome-ignore-all lint/suspicious/noTemplateCurlyInString: `${NAME}` is how e2e.json names a variable.
import { posix } from "node:path";
import { canMigrate, migrationIn, moduleOf, seedIn, splitStart, step, suiteOf, withoutMigration } from "./commands.ts";
import type { Facts, Rule } from "./facts.ts";
import type { Part } from "./parts.ts";
import { python } from "./python.ts";
import {
  any,
  CODE,
  content,
  dependency,
  type Finder,
  file,
  given,
  SCRIPT,
  type Sign,
  script,
  unless,
} from "./signs.ts";
import { node, runScript, word } from "./tools.ts";
import { address, image, literalsIn, pathOf, variable } from "./variables.ts";

const LISTEN = "--host 127.0.0.1 --port $PORT";
const REPORT = '"$WORLDGATE_REPORT"';
const PLAYWRIGHT = `playwright.config.${SCRIPT}`;
/** The start of a variable that describes the database, such as `DB_` or `TEST_POSTGRES_`. */
const DB = "^(\\w+_)?(DB|DATABASE|POSTGRES|POSTGRESQL|PG)_";

const nodeServer = any(
  dependency("express", "fastify", "koa", "hono", "@hapi/hapi", "@nestjs/core", "@adonisjs/core"),
  content(`**/*.${SCRIPT}`, /\.listen\(|Bun\.serve\(/),
);
const framework = dependency("next", "@sveltejs/kit", "eve");
const ownServer = any(dependency("nuxt", "@react-router/serve", "@remix-run/serve", "@astrojs/node"), nodeServer);

/** Sets each variable that is found to `value`. */
function maps(when: Finder, value: string, needs?: Facts["with"]): Rule {
  return { when, gives: ({ text }) => ({ env: { [text]: value }, ...(needs && { with: needs }) }) };
}

/** The same for a web address, which keeps the path of its example. */
function mapsAddress(when: Finder, value: string, needs: "server" | "api"): Rule {
  return { when, gives: ({ text }, part) => ({ env: { [text]: value + pathOf(part, text) }, with: needs }) };
}

function configFlag(flag: string, { file: path }: Sign, part: Part): string {
  const relative = posix.relative(part.dir, path);
  return relative.includes("/") ? ` ${flag} ${word(relative)}` : "";
}

function noReport(advice: string): string {
  return `${advice} Until then "report": "none" counts only its exit code, which is 0 even when no test ran.`;
}

/**
 * What a repository shows, and what follows from it. Each rule is tried on each part of the repository.
 * Where two rules answer the same question for a part, the earlier one wins.
 */
export const rules: readonly Rule[] = [
  // Node's version
  { when: content("{.nvmrc,.node-version}", /^v?(\S+)/), gives: ({ text }) => ({ node: text }) },
  {
    when: content("package.json", /"engines"\s*:\s*\{[^}]*"node"\s*:\s*"([^"]+)/),
    gives: ({ text }) => ({ node: text }),
  },

  // A Procfile says outright how the app runs.
  {
    when: content("Procfile", /^release:\s*(.+)/m),
    gives: ({ text }, part) => ({ migrate: migrationIn(part, text), seed: seedIn(part, text) }),
  },
  { when: content("Procfile", /^web:\s*(.+)/m), gives: ({ text }, part) => splitStart(part, text) },
  {
    when: content("Procfile", /^(?!web:|release:)[\w-]+:.+/m),
    gives: ({ text }, part) => ({
      process: { name: text.replace(/:.*/, ""), start: step(part, text.replace(/^.*?:\s*/, "")) },
    }),
  },

  // Builds and servers
  {
    // These fail without the file, which a developer has and a fresh checkout does not.
    when: unless(content("package.json", /--env-file[= ](?:\.\/)?\.env[ "]|[" ]env-cmd (?:-- )?\w/), file(".env")),
    gives: ({ file: path }) => ({
      generate: "touch -a .env",
      question: `The scripts of ${path} need a .env file, so app.build makes an empty one where there is none. If the app needs the values of an example file, have it copy that instead: test -e .env || cp EXAMPLE .env`,
    }),
  },
  {
    when: unless(
      file("**/schema.prisma"),
      content("package.json", /"(postinstall|prepare|prebuild|build)":.*prisma generate/),
    ),
    gives: (_, part) => ({ generate: node(part, "prisma generate") }),
  },
  {
    when: unless(script("build"), dependency("eve")),
    gives: (_, part) => ({ build: withoutMigration(part, "build") }),
  },
  {
    when: dependency("next"),
    gives: (_, part) => ({
      build: node(part, "next build"),
      output: ".next",
      // With --hostname 127.0.0.1, Next.js takes a middleware's rewrite for another host's, and loops on redirects.
      server: { start: node(part, "next start --port $PORT"), kind: "pages" },
      env: { NEXT_TELEMETRY_DISABLED: "1" },
    }),
  },
  {
    when: given(content(`{svelte,vite}.config.${SCRIPT}`, /@sveltejs\/adapter-node/), dependency("@sveltejs/kit")),
    gives: { output: "build", server: { start: "node build", kind: "pages" }, env: { ORIGIN: "${WORLDGATE_URL}" } },
  },
  {
    when: dependency("@sveltejs/kit"),
    gives: (_, part) => ({
      build: node(part, "vite build"),
      output: ".svelte-kit",
      server: { start: node(part, `vite preview ${LISTEN} --strictPort`), kind: "pages" },
    }),
  },
  {
    when: given(script("start:prod", "start"), unless(ownServer, framework)),
    gives: ({ text }, part) => ({
      server: { start: withoutMigration(part, text) ?? runScript(part, text), kind: "api" },
    }),
  },
  {
    when: unless(content(`{,src/}{server,index,app,main}.{js,mjs,cjs}`, /\.listen\(/), framework),
    gives: ({ file: path }, part) => ({
      server: { start: `node ${word(posix.relative(part.dir, path))}`, kind: "api" },
    }),
  },
  {
    when: given(dependency("vite"), file("index.html")),
    gives: (_, part) => ({
      build: node(part, "vite build"),
      output: /outDir:\s*["']([^"']+)/.exec(part.read(part.files(`vite.config.${SCRIPT}`)[0] ?? ""))?.[1] ?? "dist",
      server: { start: node(part, `vite preview ${LISTEN} --strictPort`), kind: "pages" },
    }),
  },
  {
    when: content("**/*.py", /^(\w+)(?::\s*\w+)? = FastAPI\(/m),
    gives: (sign, part) => {
      const folder = part.files("src/**/*.py").includes(sign.file) ? " --app-dir src" : "";
      return {
        server: { start: python(part, `uvicorn ${moduleOf(part, sign)}:${sign.text}${folder} ${LISTEN}`), kind: "api" },
      };
    },
  },
  {
    when: file("manage.py"),
    gives: (_, part) => ({
      migrate: python(part, "python manage.py migrate --noinput"),
      server: { start: python(part, "python manage.py runserver --noreload 127.0.0.1:$PORT"), kind: "api" },
    }),
  },
  {
    when: content(PLAYWRIGHT, /\bcommand:\s*["'`]([^"'`$\n]+)["'`]/),
    gives: ({ text, file: path }) => ({ from: `webServer in ${path}`, server: { start: text, kind: "api" } }),
  },
  {
    when: content(CODE, /(?:\bstatic|StaticFiles)\(.*\b(?:front\w*|client|web|ui)\W+(?:dist|build)\b/),
    gives: { servesPages: true },
  },
  {
    when: script("worker", "start:worker", "worker:start"),
    gives: ({ text }, part) => ({ process: { name: "worker", start: runScript(part, text) } }),
  },
  {
    // Of several web servers, the path may be any one's.
    when: unless(
      content(PLAYWRIGHT, /\burl:\s*["'`](?:\$\{\w+\}|http:\/\/[^/"'`]+)(\/[\w/-]+)["'`]/),
      content(PLAYWRIGHT, /\bwebServer:\s*\[/),
    ),
    gives: ({ text }) => ({ health: text }),
  },
  {
    when: content(`**/*.${SCRIPT}`, /\bapp\.get\(\s*["'`]((?:\/api)?\/(?:healthz?|ping))["'`]/),
    gives: ({ text }) => ({ health: text }),
  },
  {
    when: content("**/*.py", /@app\.get\(\s*["']((?:\/api)?\/(?:healthz?|ping))["']/),
    gives: ({ text }) => ({ health: text }),
  },
  { when: content(CODE, /\bsecureCookie:(?!\s*false)|^SECURE_SSL_REDIRECT = True/m), gives: { https: true } },
  {
    when: unless(given(script("start"), unless(nodeServer, framework)), variable(/^PORT$/)),
    gives: ({ file: path }) => ({
      question: `The server of ${path} does not seem to read PORT. It must listen on that port.`,
    }),
  },

  // Postgres and Redis
  {
    when: any(
      dependency("pg", "postgres", "pg-promise", "slonik", "@prisma/adapter-pg", "@workflow/world-postgres"),
      dependency("psycopg", "psycopg2", "psycopg2-binary", "psycopg-binary", "asyncpg"),
      content("**/*.prisma", /provider\s*=\s*"postgres(?:ql)?"/),
      content(`drizzle.config.${SCRIPT}`, /dialect:\s*["']postgresql/),
      image(/^(postgres|postgresql|pgvector|postgis)$/),
    ),
    gives: { uses: "postgres" },
  },
  {
    when: content("**/*.{sql,py,js,cjs,mjs,ts}", /create extension\s+(?:if not exists\s+)?\\?["']?([\w-]+)/i),
    gives: ({ text }) => ({ extension: text.toLowerCase(), with: "postgres" }),
  },
  { when: any(dependency("pgvector"), image(/^pgvector$/)), gives: { extension: "vector", with: "postgres" } },
  { when: image(/^postgis$/), gives: { extension: "postgis", with: "postgres" } },
  {
    when: any(
      dependency("redis", "ioredis", "bull", "bullmq", "iovalkey", "django-redis", "rq"),
      image(/^(redis|valkey)/),
    ),
    gives: { uses: "redis" },
  },

  {
    when: any(
      dependency("mysql", "mysql2", "mariadb", "mssql", "mongodb", "mongoose", "mysqlclient", "pymysql", "pymongo"),
      content("**/*.prisma", /provider\s*=\s*"(mysql|mongodb|sqlserver)"/),
    ),
    gives: { uses: "other database" },
  },

  // Migrations and seeds: the project's own script, else its tool's usual command.
  {
    when: script(
      "migrate:deploy",
      "db:migrate:deploy",
      "db:deploy",
      "migrate:latest",
      "migrate:up",
      "migration:run",
      "db:migrate",
      "migrate",
    ),
    gives: ({ text }, part) => (canMigrate(part, text) ? { migrate: runScript(part, text) } : {}),
  },
  {
    when: script("build", "start"),
    gives: ({ text }, part) => ({ migrate: migrationIn(part, part.scripts[text] ?? "") }),
  },
  {
    when: file("**/migrations/migration_lock.toml"),
    gives: (_, part) => ({ migrate: node(part, "prisma migrate deploy") }),
  },
  { when: file("**/schema.prisma"), gives: (_, part) => ({ migrate: node(part, "prisma db push") }) },
  {
    when: file(`drizzle.config.${SCRIPT}`),
    gives: (_, part) => ({
      migrate: node(
        part,
        part.files("**/meta/_journal.json").length ? "drizzle-kit migrate" : "drizzle-kit push --force",
      ),
    }),
  },
  {
    when: file(`**/knexfile.${SCRIPT}`),
    gives: (sign, part) => ({ migrate: node(part, `knex migrate:latest${configFlag("--knexfile", sign, part)}`) }),
  },
  {
    when: given(dependency("sequelize-cli"), file("**/migrations/*")),
    gives: (_, part) => ({ migrate: node(part, "sequelize-cli db:migrate") }),
  },
  {
    when: file("**/alembic.ini"),
    gives: (sign, part) => ({ migrate: python(part, `alembic${configFlag("-c", sign, part)} upgrade head`) }),
  },
  { when: script("db:seed", "seed", "seed:run"), gives: ({ text }, part) => ({ seed: runScript(part, text) }) },
  {
    when: any(content("package.json", /"prisma"\s*:\s*\{[^}]*"seed"/), content(`prisma.config.${SCRIPT}`, /\bseed:/)),
    gives: (_, part) => ({ seed: node(part, "prisma db seed") }),
  },
  {
    when: file("{,*/}{initial_data,seed}.py"),
    gives: (sign, part) => ({ seed: python(part, `python -m ${moduleOf(part, sign)}`) }),
  },

  // The variables that the app reads
  maps(
    variable(
      /^(?!DATABASE_URL$|.*SHADOW)((\w+_)?(DB|DATABASE|POSTGRES|POSTGRESQL|PG)_(\w+_)?(URL|URI|DSN|CONNECTION_STRING)(_NON_POOLING|_UNPOOLED)?|DIRECT_URL)$/,
    ),
    "${DATABASE_URL}",
    "postgres",
  ),
  maps(variable(RegExp(`${DB}(HOST|HOSTNAME|SERVER)$`)), "${PGHOST}", "postgres"),
  maps(variable(RegExp(`${DB}PORT$`)), "${PGPORT}", "postgres"),
  maps(variable(RegExp(`${DB}(USER|USERNAME)$`)), "${PGUSER}", "postgres"),
  maps(variable(RegExp(`${DB}(PASSWORD|PASS)$`)), "${PGPASSWORD}", "postgres"),
  maps(variable(RegExp(`${DB}(NAME|DB|DATABASE)$`)), "${PGDATABASE}", "postgres"),
  maps(variable(RegExp(`${DB}CLIENT$`)), "pg", "postgres"),
  maps(variable(RegExp(`${DB}(DIALECT|TYPE)$`)), "postgres", "postgres"),
  maps(
    variable(/^(?!REDIS_URL$|UPSTASH)((\w+_)?(REDIS|VALKEY)_(\w+_)?UR[LI]|CELERY_(BROKER_URL|RESULT_BACKEND))$/),
    "${REDIS_URL}",
    "redis",
  ),
  maps(variable(/^(\w+_)?REDIS_HOST$/), "127.0.0.1", "redis"),
  maps(variable(/^(\w+_)?REDIS_PORT$/), "${WORLDGATE_PORT_REDIS}", "redis"),
  maps(variable(/^(APP|SERVER|HTTP)_PORT$/), "${PORT}", "server"),
  maps(variable(/^(REDIS_ENABLED|USE_REDIS)$/), "true", "redis"),
  mapsAddress(
    address(/^(\w+_)?(API|BACKEND)(_BASE)?_(URL|ORIGIN)$/, { needsExample: true }),
    "${WORLDGATE_URL_API}",
    "api",
  ),
  mapsAddress(
    address(/^(\w+_)?(API|BACKEND)(_BASE)?_(URL|ORIGIN)$/, { needsExample: true }),
    "${WORLDGATE_URL}",
    "server",
  ),
  mapsAddress(
    address(
      /^((NEXT_PUBLIC|PUBLIC|VITE|TEST|E2E|PLAYWRIGHT|CYPRESS)_)?((BASE|APP|SITE|SERVER|CLIENT|FRONTEND|API|AUTH|NEXTAUTH|BETTER_AUTH)_URL|(CORS_)?ORIGIN|FRONTEND_HOST)$/,
    ),
    "${WORLDGATE_URL}",
    "server",
  ),
  maps(
    given(variable(/^DATABASE_URL$/), content("**/*.prisma", /provider\s*=\s*"sqlite"/)),
    "file:${WORLDGATE_DATA}/app.db",
  ),
  { when: dependency("next-auth", "@auth/sveltekit"), gives: { env: { AUTH_TRUST_HOST: "true" } } },
  maps(
    variable(
      /^((AUTH|NEXTAUTH|BETTER_AUTH|JWT|SESSION|COOKIE|APP|DJANGO)_)?SECRET(_KEY)?$|^JWT_KEY$|^(AUTH_JWT|JWT_\w+|(AUTH_)?(ACCESS|REFRESH)(_TOKEN)?)_SECRET$/,
    ),
    "only-for-tests-and-never-a-real-secret",
  ),
  {
    // worldgate starts the server in its place, so the server would lose these.
    when: content(PLAYWRIGHT, /\bwebServer:[\s\S]*?\benv:\s*\{((?:\$\{[^}]*\}|[^}])*)/),
    gives: ({ text, file: path }) => ({ from: `webServer in ${path}`, env: literalsIn(text), with: "server" }),
  },

  // Test runners, with the flags that write a report and refuse `.only`
  {
    when: file(PLAYWRIGHT),
    gives: ({ file: path }, part) =>
      suiteOf(part, {
        name: "playwright",
        browser: true,
        called: /playwright test/,
        run: (args) =>
          `playwright test ${args.replace(/(--config|-c)[= ]\S+/, "")} --config "$WORLDGATE_PLAYWRIGHT_CONFIG" --forbid-only --reporter=list,junit`,
        keys: { playwright: path, artifacts: [posix.join(part.dir, "test-results/**")] },
      }),
  },
  {
    when: file(`cypress.config.${SCRIPT}`),
    gives: (_, part) =>
      suiteOf(part, {
        name: "cypress",
        browser: true,
        run: () =>
          `cypress run --config "baseUrl=$WORLDGATE_URL" --reporter junit --reporter-options "mochaFile=cypress/results/[hash].xml"`,
        keys: {
          report: posix.join(part.dir, "cypress/results/*.xml"),
          artifacts: [posix.join(part.dir, "cypress/screenshots/**")],
        },
      }),
  },
  {
    when: dependency("vitest"),
    gives: (_, part) =>
      suiteOf(part, {
        name: "vitest",
        called: /vitest(?: run| watch)?/,
        run: (args) =>
          `vitest run ${args} --allowOnly=false --reporter=default --reporter=junit --outputFile.junit=${REPORT}`,
      }),
  },
  {
    when: dependency("jest"),
    gives: (_, part) =>
      suiteOf(part, {
        name: "jest",
        called: /jest(?:\.js)?/,
        run: (args) => `jest ${args} --ci --json --outputFile=${REPORT}`,
      }),
  },
  {
    when: dependency("mocha"),
    gives: (_, part) =>
      suiteOf(part, {
        name: "mocha",
        called: /_?mocha/,
        run: (args) => `mocha ${args} --forbid-only --reporter xunit --reporter-option output=${REPORT}`,
      }),
  },
  {
    when: content("package.json", /\b(node|tsx) (?:[^"&]* )?--test[ "]/),
    gives: ({ text }, part) =>
      suiteOf(part, {
        name: "node-test",
        called: /(?:node|tsx)(?= (?:.* )?--test(?: |$))/,
        run: (args) =>
          `${text} --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=${REPORT} ${args}`,
      }),
  },
  {
    when: dependency("pytest", "pytest-django", "pytest-asyncio"),
    gives: (_, part) =>
      suiteOf(part, { name: "pytest", language: "python", run: () => `python -m pytest --junitxml=${REPORT}` }),
  },
  {
    when: given(dependency("unittest-xml-reporting"), file("manage.py")),
    gives: (_, part) =>
      suiteOf(part, {
        name: "django",
        language: "python",
        run: () => "python manage.py test --noinput --testrunner xmlrunner.extra.djangotestrunner.XMLTestRunner",
        keys: { report: posix.join(part.dir, "**/TEST-*.xml") },
      }),
  },
  {
    when: unless(file("manage.py"), dependency("pytest", "pytest-django", "unittest-xml-reporting")),
    gives: (_, part) => ({
      ...suiteOf(part, {
        name: "django",
        language: "python",
        run: () => "python manage.py test --noinput",
        keys: { report: "none" },
      }),
      question: noReport(
        "Django's test runner writes no JUnit. Add pytest-django or unittest-xml-reporting, and run it with that.",
      ),
    }),
  },
  {
    when: unless(
      script("test"),
      content(
        "package.json",
        /no test specified|"(?:vitest|jest|mocha|cypress|@playwright\/test|playwright|workspaces)"|--test[ "]|eve eval/,
      ),
    ),
    gives: (_, part) => ({
      tests: { name: "test", reach: "units", keys: { run: runScript(part, "test"), report: "none" } },
      question: noReport(
        'The script "test" uses a runner that init does not know. Have it write JUnit to $WORLDGATE_REPORT.',
      ),
    }),
  },

  // What would let a developer's private .env replace the run's database
  { when: file("Pipfile"), gives: { env: { PIPENV_DONT_LOAD_ENV: "1" } } },
  {
    when: content("package.json", /[" ](env-cmd(?![^"]*--no-override)|dotenvx? [^"]*?(?:-o|--override|--overload)) /),
    gives: ({ text, file: path }) => ({
      question: `In ${path}, "${text}" lets .env replace the variables of a run, which would then use the database that your .env names. Before the first run, have it keep those that are set${text === "env-cmd" ? ", with --no-override" : ""}.`,
    }),
  },

  // What worldgate cannot set up by itself
  {
    when: dependency("@neondatabase/serverless", "@vercel/postgres", "@supabase/supabase-js", "@upstash/redis"),
    gives: ({ text }) => ({
      question: `${text} talks to a hosted service. For tests, the app needs a driver that takes a local address.`,
    }),
  },
  {
    when: image(
      /^(mongo|mail(pit|hog|catcher|dev)|minio|rabbitmq|elasticsearch|meilisearch|localstack|kafka|memcached)$/,
    ),
    gives: ({ text }) => ({
      question: `A compose file runs ${text}. If the tests need it, add its command under "services".`,
    }),
  },
  {
    when: content(`vite.config.${SCRIPT}`, /["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d+)/),
    gives: ({ text, file: path }) => ({
      question: `${path} names ${text}, and the API gets a port of its own. Have it read WORLDGATE_URL_API.`,
      with: "api",
    }),
  },
];

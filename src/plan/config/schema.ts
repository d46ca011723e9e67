import * as z from "zod";
import { check, duration, env, object, slug, text, texts, variable } from "../../host/input/fields.ts";
import { version } from "../../host/input/version.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import { worldKinds } from "../../kinds/worlds/kinds.ts";
import { policies, type SuiteKind, type WorldKind } from "../../model/config.ts";
import { composeKeys, healthPath, processesKeys, publicUrl, servicesKeys } from "./processes.ts";
import { worldAppsKeys } from "./world-apps.ts";

const model = object({
  name: slug
    .refine((name) => name !== "mock", '"mock" is the name of the built-in mock. Choose another.')
    .describe("A short name for results and flags, which stays when the id changes."),
  id: text.describe("The provider's id, such as openai/gpt-5.6-sol."),
  requires: z
    .array(variable)
    .optional()
    .describe("The variables that hold its key. Default: the AI Gateway's key, or the provider's own."),
});

const modelSuiteEvals = z
  .enum(["real-model", "all"])
  .optional()
  .describe(
    'Which eve evals run on real models: "all", or only those tagged real-model, with the rest on the mock. A fixture\'s value wins over the registry\'s. Default: "all", or "real-model" once any fixture says "all".',
  );

export const worldKeys = z.object({
  name: slug.describe("The world's name, in lower-case letters, digits and dashes. Its check is named `e2e-<name>`."),
  kind: z
    .enum(Object.keys(worldKinds) as WorldKind[])
    .optional()
    .describe(
      "What kind of world it is. Default: its name if that is local, postgres or vercel, and otherwise custom.",
    ),
  enabled: z
    .boolean()
    .default(true)
    .describe("false turns the world off, with its check. An enabled world in which nothing is required fails."),
  package: text
    .optional()
    .describe(
      'The npm package of the workflow world that eve fixtures are built with, such as "@workflow/world-postgres".',
    ),
  fixtures: texts.optional().describe("The names of the fixtures that run here. Default: all of them."),
  models: z
    .boolean()
    .optional()
    .describe("Whether real models run here, in place of the mock. Default: only in the world named local."),
  untrusted: z
    .enum(["run", "excuse"])
    .default("run")
    .describe(
      'What happens on a pull request that gets no secrets, such as a fork\'s. "excuse" lets the check pass without running.',
    ),
  env: env.default({}).describe("Variables for every command in this world. `${NAME}` stands for another variable."),
  prepare: text
    .optional()
    .describe("A command that runs at the project's root once in each job, after the registry's `prepare`."),
  setup: text
    .optional()
    .describe(
      "A command that runs before each leg's build. It may leave processes running, and it sets variables for the leg by writing KEY=value lines to the file `$WORLDGATE_ENV`.",
    ),
  proof: check
    .optional()
    .describe(
      "A command that runs after the suites, and exits 0 if the app really used this world. A custom world is broken without one.",
    ),
  teardown: text
    .optional()
    .describe(
      "A command that undoes `setup`, within 5 minutes. It also runs after a setup that failed halfway, and may run twice, so it must tolerate both.",
    ),
});

export const registryKeys = object({
  fixtures: texts
    .min(1)
    .optional()
    .describe(
      "Globs of the directories to test, from the project's root. Each must match a fixture, and `!` leaves some out. Default: `e2e/fixtures/*`, `apps/fixtures/*`, `fixtures/*` and an eve workspace's `agents/*`, or else the root itself.",
    ),
  prepare: text.optional().describe("A command that runs at the project's root once in each job, after the install."),
  ignore: texts
    .default([])
    .describe(
      "Globs of paths whose changes need no test run, such as `docs/**`. `!` takes some back. A path that a fixture below the root holds or uses still counts for that fixture. For a fixture at the root, `agent/`, `evals/`, `e2e.json` and `package.json` always count.",
    ),
  flaky: z
    .enum(["pass", "fail"])
    .default("pass")
    .describe('Whether a test that passes only on a retry is green ("pass") or red ("fail").'),
  lost: z
    .enum(["note", "fail"])
    .default("fail")
    .describe(
      'A test that stops running with no edit to its source, or that an .only hides, turns the check red. "note" only reports it.',
    ),
  retired: z
    .array(
      object({
        cases: text
          .regex(/^[^/]+\/[^/]+\/./s, 'must be world/fixture/suite/case, like "postgres/shop/ui/*".')
          .describe("The tests, as `world/fixture/suite/case`, in which `*` stands for any text."),
        reason: text.describe("Why they no longer run. The summary shows it."),
      }),
    )
    .default([])
    .describe(
      "The tests that are meant to stop running. A red check prints the entries to add, and one can be deleted once the default branch has run with it.",
    ),
  jobTarget: duration
    .prefault("3m")
    .describe("How long one CI job should take. `--jobs auto` adds jobs to stay near it."),
  models: z
    .array(model)
    .default([])
    .describe("The real models that agents are tested on. The first is the default. With none, the mock runs."),
  modelSuiteEvals,
  worlds: z.array(z.looseObject(worldKeys.pick({ name: true, kind: true }).shape)).default([]),
});

export const suiteKeys = z.object({
  name: text
    .optional()
    .describe("Its name in results and in `--suite`, which must be unique in the fixture. Default: its kind."),
  kind: z.enum(Object.keys(suiteKinds) as SuiteKind[]).default("command"),
  policy: z
    .enum(policies)
    .default("required")
    .describe(
      'When a failure turns the check red: always ("required"), only under `--release` ("release"), or never ("advisory").',
    ),
  worlds: z.array(slug).min(1).optional().describe("The names of the worlds that it runs in. Default: the fixture's."),
  requires: z
    .array(variable)
    .default([])
    .describe(
      "Variables that it needs, such as a key. When one is unset or empty, the suite is unavailable, which is never green. Their values are redacted.",
    ),
  env: env
    .default({})
    .describe("Variables for this suite alone, over the fixture's. `${NAME}` stands for another variable."),
  artifacts: texts
    .default([])
    .describe(
      "Globs of files to keep with the result, such as screenshots and traces. Only files that this run wrote are kept, with secrets redacted.",
    ),
  timeout: duration
    .optional()
    .describe('How long one try may take. Default: "20m", or "1h" for a rollout or conversations.'),
  retries: z
    .int()
    .min(0)
    .max(10)
    .default(0)
    .describe("How many more tries its failed tests get. A test that then passes is marked flaky."),
  shards: z
    .int()
    .min(1)
    .max(256)
    .default(1)
    .describe(
      "Splits it into this many legs, which can run on different machines. worldgate splits the files of a runner that it knows. Any other command picks its part by `$WORLDGATE_SHARD` and `$WORLDGATE_SHARDS`.",
    ),
  copies: z
    .union([z.literal("auto"), z.int().min(1).max(32)], 'must be "auto", or a number from 1 to 32.')
    .default(1)
    .describe(
      'Splits it over this many copies of the app, each with its own ports and data. "auto" chooses by the machine and the last run.',
    ),
  traffic: z
    .boolean()
    .optional()
    .describe(
      "By default a check is broken when worldgate starts a server and no required suite sends it a request. true demands a request of this suite, and false says that it needs to send none.",
    ),
  redeploy: z
    .boolean()
    .default(false)
    .describe(
      "Lets its tests deploy another version with `worldgate redeploy`. It then runs in a leg of its own, at an address that stays the same.",
    ),
  from: version.optional().describe("The old version that a suite with `redeploy` starts on. Default: the checkout."),
  fresh: z
    .boolean()
    .default(false)
    .describe(
      "Starts each try on the data as seeded, with the app restarted. Otherwise the suites of a leg share their data.",
    ),
});

export const fixtureKeys = object({
  install: z
    .union([text, z.literal(false)], "must be a command, or false.")
    .optional()
    .describe(
      "A command that installs the dependencies on every run, or false for none. Default: npm, pnpm, yarn or bun, when they are absent or behind the lockfile.",
    ),
  inputs: z
    .array(text.regex(/^[^/!]/, `must start at the fixture's directory, like "../backend/**", and cannot leave out.`))
    .default([])
    .describe(
      "Globs of files outside the fixture that it is made from, such as `../backend/**`. A change to one runs the fixture, and rebuilds it.",
    ),
  tests: z
    .array(text.regex(/^[^/!]/, `must start at the fixture's directory, like "tests/**", and cannot leave out.`))
    .default([])
    .describe(
      "Globs of its test files. A change to them alone reuses the cached build, so the build must not read them.",
    ),
  envFile: z
    .union([text, texts], 'must be a path, like ".env.example", or a list of paths.')
    .default([])
    .describe(
      'A file of variables, such as ".env.example", or a list in which later files win. The shell, worldgate\'s own values and `env` all win over it.',
    ),
  env: env
    .default({})
    .describe(
      "Variables for every command of the fixture, over the world's. `${NAME}` stands for another variable, as in `${DATABASE_URL}`.",
    ),
  requires: z
    .array(variable)
    .default([])
    .describe(
      "Variables that it needs. When one is unset or empty, the fixture is unavailable, which is never green. Naming a variable also lets commands reach the database that it leads to.",
    ),
  app: object({
    build: text.optional().describe("The command that builds the app."),
    migrate: text
      .optional()
      .describe("The command that brings the database's schema up to date. It runs before the server starts."),
    seed: text
      .optional()
      .describe(
        "The command that adds the data that tests start from. It runs after `migrate`, and not again on a redeploy.",
      ),
    processes: processesKeys.describe(
      "More programs of the app, such as a worker, by name. They start in this order, before the server, and a redeploy replaces them with it.",
    ),
    https: z
      .boolean()
      .default(false)
      .describe(
        "Serves the app over https, with a certificate that is made for the run. The server still speaks HTTP, and gets X-Forwarded-Proto. Node, curl and Python trust the certificate, and Playwright needs `ignoreHTTPSErrors`.",
      ),
    url: publicUrl
      .optional()
      .describe(
        "Pins the address at which tests reach the app, such as `http://localhost:3000`. With no port, a free one is taken. Default: a free port of 127.0.0.1.",
      ),
    start: text
      .optional()
      .describe(
        "The command that starts the server, and keeps running. It must listen on `$PORT`, on 127.0.0.1 or on all addresses.",
      ),
    health: healthPath
      .optional()
      .describe('A path that answers 2xx once the server is ready. Default: "/", with any status below 500.'),
    output: texts
      .default([])
      .describe("The files and folders that the build writes. Naming them lets the build be cached."),
    buildTimeout: duration.prefault("20m").describe("How long the build may take."),
    timeout: duration
      .prefault("60s")
      .describe("How long the server, and each process and service, may take to become ready."),
    worlds: worldAppsKeys.describe(
      "The keys of `app` that differ in a world, by the world's name. false removes a command or `health`. A world with its own `build` does not inherit `output`.",
    ),
  })
    .prefault({})
    .describe(
      "How the app is built and started. Every key is optional, since a CLI has no server and eve needs no command.",
    ),
  compose: composeKeys.describe("A compose file to run for each leg, with its own containers, ports and volumes."),
  services: servicesKeys.describe(
    'Programs that the app talks to, by name. Each leg gets its own. Four are built in, and need only `{}`: "redis" (in REDIS_URL), "mysql" (MYSQL_URL), "mongodb" (MONGODB_URL) and "models", a proxy before OpenAI and Anthropic that counts tokens and sees outages.',
  ),
  worlds: z
    .array(slug)
    .optional()
    .describe("The names of the worlds that it runs in. Default: all of them. eve's evals run in local regardless."),
  suites: z.array(z.looseObject(suiteKeys.pick({ kind: true }).shape)).default([]),
  leftOut: object({
    tests: texts.describe("The test files and test commands that no suite runs."),
    reason: z.string().trim().default("").describe("Why the check can do without them."),
  })
    .optional()
    .describe("Tests that init found and could not draft. While it lists any and has no reason, the check is red."),
  proofSql: text
    .optional()
    .describe(
      "A query that turns true once the app has used Postgres. Default: the suites must cause a statement that the app does not also send as it starts.",
    ),
  claims: object({
    scenarios: text.optional().describe("A file that maps each scenario to the tests that prove it."),
    playbooks: texts
      .default([])
      .describe("Files of checks that a person signs off with `worldgate signoff`. They block only under `--release`."),
  })
    .optional()
    .describe("Documents that say what the app does, which the gate holds against the tests that ran."),
  modelMatrix: z
    .enum(["default", "full"])
    .optional()
    .describe(
      'Whether it runs on the registry\'s first model ("default") or on every one ("full"). An app that is not eve runs on models only if it sets this or `additionalModels`.',
    ),
  additionalModels: z.array(model).default([]).describe("More real models, for this fixture only."),
  optionalModels: z
    .array(slug)
    .default([])
    .describe("The names of models whose results are shown, and never turn the check red."),
  modelShards: z
    .array(
      object({
        name: slug.describe("The shard's name in results."),
        evals: texts.min(1).describe("The ids of its evals."),
      }),
    )
    .min(1)
    .optional()
    .describe("Splits eve's evals on real models into a leg for each entry. Every eval must be in exactly one."),
  modelSuiteEvals,
  redeployWorlds: z
    .array(slug)
    .default([])
    .describe("The worlds in which eve's evals tagged redeploy run, besides Vercel."),
});

export type RegistryKeys = z.output<typeof registryKeys>;
export type FixtureKeys = z.output<typeof fixtureKeys>;

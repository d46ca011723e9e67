import * as z from "zod";
import { check, duration, env, object, slug, text, texts, variable } from "../../host/input/fields.ts";
import { version } from "../../host/input/version.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import { namedKinds, worldKinds } from "../../kinds/worlds/kinds.ts";
import type { SuiteKind, WorldKind } from "../../model/config.ts";
import { composeKeys, healthPath, processesKeys, publicUrl, servicesKeys } from "./processes.ts";
import { worldAppsKeys } from "./world-apps.ts";

const model = object({
  name: slug
    .refine((name) => name !== "mock", '"mock" is the name of the built-in mock. Choose another.')
    .describe("A short name that stays when the id changes."),
  id: text.describe("The provider's id, such as openai/gpt-5.6-sol."),
  requires: z.array(variable).optional().describe("The variables that it needs, in place of the gateway's key."),
});

const modelSuiteEvals = z
  .enum(["real-model", "all"])
  .optional()
  .describe("Which evals run on real models: all, or only those tagged real-model, with the rest on the mock.");

export const worldKeys = z.object({
  name: slug.describe("Its check is named e2e-<name>."),
  kind: z
    .enum(Object.keys(worldKinds) as WorldKind[])
    .optional()
    .describe(`Default: the name if that is one of ${namedKinds.join(", ")}, and otherwise custom.`),
  enabled: z.boolean().default(true),
  package: text.optional().describe("The workflow world that eve fixtures are built with."),
  fixtures: texts.optional().describe("Only these fixtures run here."),
  models: z.boolean().optional().describe("Whether real models run here. Default: in local alone."),
  untrusted: z.enum(["run", "excuse"]).default("run").describe("What a pull request with no secrets does here."),
  env: env.default({}),
  prepare: text.optional().describe("Runs at the root, once per job."),
  setup: text.optional().describe("Starts services for a leg. It exports by writing KEY=value to $WORLDGATE_ENV."),
  proof: check.optional().describe("Exits 0 if the world was really used."),
  teardown: text.optional().describe("Undoes setup, even after a failure."),
});

export const registryKeys = object({
  fixtures: texts.min(1).optional().describe("Globs of fixture directories, from the project's root."),
  prepare: text.optional().describe("Runs at the root, once per job, after the install."),
  ignore: texts.default([]).describe("Globs of paths whose changes affect no fixture."),
  flaky: z.enum(["pass", "fail"]).default("pass").describe("Whether a pass on a retry is green."),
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
          .describe("world/fixture/suite/case, in which * stands for any text."),
        reason: text,
      }),
    )
    .default([])
    .describe(
      "The tests that are meant to stop running. A red check prints the entries to add, and one can be deleted once the default branch has run with it.",
    ),
  jobTarget: duration.prefault("3m").describe("How long a job may take under --jobs auto."),
  models: z.array(model).default([]).describe("The first is the default."),
  modelSuiteEvals,
  worlds: z.array(z.looseObject(worldKeys.pick({ name: true, kind: true }).shape)).default([]),
});

export const suiteKeys = z.object({
  name: text.optional().describe("Default: its kind."),
  kind: z.enum(Object.keys(suiteKinds) as SuiteKind[]).default("command"),
  policy: z.enum(["required", "advisory", "release"]).default("required"),
  worlds: z.array(slug).min(1).optional().describe("Only in these worlds."),
  requires: z.array(variable).default([]).describe("Variables without which it is unavailable."),
  env: env.default({}),
  artifacts: texts.default([]).describe("Globs of files to keep."),
  timeout: duration.optional().describe("For one try. Default: 20m."),
  retries: z.int().min(0).max(10).default(0).describe("How often its failed cases run again."),
  shards: z.int().min(1).max(256).default(1).describe("Splits it into this many parts, which jobs can share."),
  copies: z
    .union([z.literal("auto"), z.int().min(1).max(32)], 'must be "auto", or a number from 1 to 32.')
    .default(1)
    .describe(
      'Splits it over this many copies of the app, each with its own ports and data. "auto" chooses by the machine and the last run.',
    ),
  traffic: z.boolean().default(false).describe("Broken unless it sends the app a request."),
  redeploy: z.boolean().default(false).describe("Runs in a leg of its own, against an alias."),
  from: version.optional().describe("The old version that a redeploy suite starts on."),
  fresh: z.boolean().default(false).describe("Each try starts on the data as seeded."),
});

export const fixtureKeys = object({
  install: z
    .union([text, z.literal(false)], "must be a command, or false.")
    .optional()
    .describe("Default: its package manager's."),
  inputs: z
    .array(text.regex(/^[^/!]/, `must start at the fixture's directory, like "../backend/**", and cannot leave out.`))
    .default([])
    .describe("Globs of what else it is made from, from the fixture's directory."),
  tests: z
    .array(text.regex(/^[^/!]/, `must start at the fixture's directory, like "tests/**", and cannot leave out.`))
    .default([])
    .describe("Globs of its test files. The build must not read them: a change to them alone reuses the cached build."),
  envFile: z
    .union([text, texts], 'must be a path, like ".env.example", or a list of paths.')
    .default([])
    .describe("Files of variables, from the fixture's directory. worldgate's own values and env win over them."),
  env: env.default({}),
  requires: z
    .array(variable)
    .default([])
    .describe("Variables without which it is unavailable. Naming one also lets commands reach the data it leads to."),
  app: object({
    build: text.optional(),
    migrate: text.optional(),
    seed: text.optional().describe("Runs after migrate, on new data only."),
    processes: processesKeys.describe("More processes of the same version, started in this order before the server."),
    https: z.boolean().default(false).describe("Makes WORLDGATE_URL https, with a certificate made for the run."),
    url: publicUrl
      .optional()
      .describe("Pins the public address, such as http://localhost:3000. With no port, a free one is taken."),
    start: text.optional().describe("Starts the server on $PORT, and keeps running."),
    health: healthPath.optional(),
    output: texts.default([]).describe("What the build writes. Naming it lets the build be cached."),
    buildTimeout: duration.prefault("20m").describe("How long the build may take."),
    timeout: duration.prefault("60s").describe("How long the server may take to answer."),
    worlds: worldAppsKeys.describe("The keys of app that differ in a world, by the world's name."),
  }).prefault({}),
  compose: composeKeys.describe("A compose file to run for each leg, with its own containers, ports and volumes."),
  services: servicesKeys.describe(
    'Programs that outlive the app\'s versions. "redis": {}, "mysql": {} and "mongodb": {} are built in, and so is "models": {}, a proxy before OpenAI and Anthropic that counts tokens and sees outages.',
  ),
  worlds: z.array(slug).optional().describe("Only in these worlds."),
  suites: z.array(z.looseObject(suiteKeys.pick({ kind: true }).shape)).default([]),
  leftOut: object({
    tests: texts.describe("The test files and test commands that no suite runs."),
    reason: z.string().trim().default("").describe("Why the check can do without them."),
  })
    .optional()
    .describe("Tests that init found and could not draft. While it lists any and has no reason, the check is red."),
  proofSql: text.optional().describe("A query that turns true once the app has used Postgres."),
  claims: object({ scenarios: text.optional(), playbooks: texts.default([]) }).optional(),
  modelMatrix: z.enum(["default", "full"]).optional().describe("The default model, or every model."),
  additionalModels: z.array(model).default([]),
  optionalModels: z.array(slug).default([]).describe("Models whose legs do not block."),
  modelShards: z
    .array(object({ name: slug, evals: texts.min(1) }))
    .min(1)
    .optional()
    .describe("Splits the model suite. Every eval stands in exactly one shard."),
  modelSuiteEvals,
  redeployWorlds: z.array(slug).default([]).describe("Where evals tagged redeploy run, besides on Vercel."),
});

export type RegistryKeys = z.output<typeof registryKeys>;
export type FixtureKeys = z.output<typeof fixtureKeys>;

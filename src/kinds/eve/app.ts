import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { installed, readManifest } from "../../host/packages/packages.ts";
import { withBins } from "../../host/process/child.ts";
import { findProgram, pathOf } from "../../host/process/path.ts";
import { LOOPBACK } from "../../host/process/ports.ts";
import type { App, AppCommands } from "../../model/app.ts";
import { isNamedModel, MOCK } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import { Halt } from "../../model/errors.ts";
import type { Schema } from "../../model/service.ts";
import { declared } from "../apps/commands.ts";
import { checkCredentials } from "./credentials.ts";
import { readEnvFiles } from "./env-files.ts";
import { noProvider } from "./no-provider.ts";
import { MOCK_SWITCHES, refuseOverrides, switchedToMock } from "./overrides.ts";
import { POSTGRES_PACKAGE, worldPackageFault, worldPackageOf } from "./requirements.ts";

const HEALTH = "/eve/v1/health";

/** The version of the `node` that the fixture's commands find. */
async function nodeVersion(ctx: Context): Promise<string> {
  const node = findProgram("node", pathOf(withBins(ctx.env, ctx.dir)));
  if (!node) return "none";
  if (realpathSync(node) === process.execPath) return process.version;
  const { ok, stdout } = await ctx.exec({ run: [node, "--version"], label: "node", capture: true });
  return ok ? stdout.trim() : "one that does not start";
}

async function checkTools(ctx: Context): Promise<void> {
  const has = await nodeVersion(ctx);
  if (!(Number.parseInt(has.slice(1), 10) >= 24)) {
    throw new Halt("unavailable", `eve needs Node 24 or newer, and the PATH has ${has}. Put one first on the PATH`);
  }
  if (!installed("eve", ctx.dir) && !ctx.fixture.install) {
    throw new Halt(
      "broken",
      `eve is not installed for "${ctx.fixture.name}". Add it to the dependencies in its package.json, or, if this is no eve agent, give it "suites" in an e2e.json`,
    );
  }
}

/** eve would find no agent there, and start a default one on a real model. */
function checkName({ dir, fixture }: Context): void {
  const marked = ["package.json", "vercel.json"].some((file) => existsSync(join(dir, "..", file)));
  if (basename(dir) !== "agent" || !marked || !existsSync(join(dir, "agent"))) return;
  throw new Halt("broken", `eve takes ${fixture.dir} for the agent/ of the package above it. Rename the directory`);
}

function checkModel({ leg, env, dir }: Context): void {
  if (!isNamedModel(leg.modelId)) return;
  refuseOverrides(leg, env);
  const files = readEnvFiles(dir);
  for (const [name, value] of Object.entries(MOCK_SWITCHES)) {
    const found = files.get(name);
    if (env[name] === undefined && found?.value === value) throw switchedToMock(leg, name, found.file);
  }
}

function schemaOf(ctx: Context): Schema | undefined {
  if (ctx.world.kind !== "postgres") return undefined;
  const fault = worldPackageFault(ctx.fixture, ctx.dir, ctx.world);
  if (fault) throw new Halt("broken", fault);
  const name = ctx.world.package ?? POSTGRES_PACKAGE;
  const dir = installed(name, ctx.dir);
  if (!dir)
    throw new Halt(
      "broken",
      `${name} is not installed in ${ctx.fixture.dir}. Add it to its dependencies, or keep the fixture out of this world`,
    );
  const { bin } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8")) as { bin?: Record<string, string> };
  const script = bin?.bootstrap ?? bin?.["workflow-postgres-setup"];
  const storage = {
    variable: "WORKFLOW_POSTGRES_URL",
    proof: {
      sql: "SELECT count(*) FROM workflow.workflow_runs",
      noun: "workflow run",
      advice: "so the agent ran in another world. Spread e2eAgentConfig() from worldgate/eve into defineAgent",
    },
  };
  if (!script) return { ...storage, key: name };
  // A registry's package is the same wherever it is installed; a linked one is not.
  const real = realpathSync(dir);
  return {
    ...storage,
    key: real.includes("/node_modules/") ? `${name}@${readManifest(dir)?.version}` : real,
    async apply(url) {
      ctx.log("bootstrap the schema");
      const env = { WORKFLOW_POSTGRES_URL: url, DATABASE_URL: url };
      await ctx.execOrThrow("the schema's bootstrap", { run: ["node", join(real, script)], label: "bootstrap", env });
    },
  };
}

/** `eve start` loads `.env` files and warms sandboxes, then runs the built server. With neither, it only costs time. */
function needsWrapper(dir: string): boolean {
  const extras = [".env*", "**/{sandbox*,skills,workspace,extensions}"];
  return (
    !existsSync(join(dir, "agent")) ||
    readEnvFiles(dir).size > 0 ||
    globSync(extras, { cwd: dir, onlyFiles: false, dot: true, ignore: ["**/node_modules/**", ".eve/**", ".output/**"] })
      .length > 0
  );
}

function serverCommands(ctx: Context): AppCommands {
  const wrapped = needsWrapper(ctx.dir);
  return {
    build: ["eve", "build"],
    // The wrapper reads more of the build than .output holds.
    output: wrapped ? [] : [".output"],
    hermetic: true,
    data: ".eve/.workflow-data",
    server: {
      run: (port) =>
        wrapped ? ["eve", "start", "--host", LOOPBACK, "--port", `${port}`] : ["node", ".output/server/index.mjs"],
      // EVE_DEV lets callers in without credentials, so the server must stay on loopback.
      overrides: {
        EVE_DEV: "1",
        HOST: LOOPBACK,
        NITRO_HOST: LOOPBACK,
        NITRO_PORT: undefined,
        NITRO_UNIX_SOCKET: undefined,
      },
    },
  };
}

/** With no `--url`, `eve eval` starts a server of its own, and says nothing of the one that is up. */
function withUrl(words: readonly string[], url: string): readonly string[] {
  const isEval = words.some((word, at) => word === "eval" && basename(words[at - 1] ?? "") === "eve");
  return isEval && !words.some((word) => /^--(url|list|agent)(=|$)/.test(word)) ? [...words, "--url", url] : words;
}

/** In a workspace a changed eve is nested under the fixture, where a hoisted `worldgate/eve` cannot find it. */
function nestHarness(dir: string): void {
  const [harness, nested] = [installed("worldgate", dir), join(dir, "node_modules/worldgate")];
  if (!harness || harness === nested || !existsSync(join(dir, "node_modules/eve"))) return;
  for (const name of ["package.json", "dist"]) cpSync(join(harness, name), join(nested, name), { recursive: true });
}

export const eveApp: App = {
  leaves: [".eve", ".output", ".nitro"],
  env: (leg, world, inherited) => ({
    EVE_E2E_MODEL: isNamedModel(leg.modelId) ? leg.modelId : MOCK,
    EVE_E2E_WORKFLOW_WORLD: worldPackageOf(world),
    EVE_TELEMETRY_DISABLED: "1",
    // Some evals build a gateway client even under the mock.
    ...(leg.model === MOCK && !inherited.AI_GATEWAY_API_KEY && { AI_GATEWAY_API_KEY: "mock" }),
    // Either of these makes eve swap the model for a mock of its own, unsaid.
    EVE_MOCK_AUTHORED_MODELS: undefined,
    ...(inherited.NODE_ENV === "test" && { NODE_ENV: undefined }),
  }),
  offline: noProvider,
  adapt: withUrl,
  copied: nestHarness,
  async check(ctx) {
    checkName(ctx);
    checkModel(ctx);
    checkCredentials(ctx);
    await checkTools(ctx);
  },
  async commands(ctx, target) {
    // Again, as `e2e:prepare` may have written a file since, and a `setup` may have exported a variable.
    checkModel(ctx);
    const { app } = ctx.fixture;
    if (target === "none") return { output: [], health: app.health ?? HEALTH };
    const own: Record<typeof target, () => AppCommands> = {
      dev: () => ({ output: [] }),
      server: () => serverCommands(ctx),
      vercel: () => ({ build: ["eve", "build"], output: [] }),
    };
    return { health: HEALTH, schema: schemaOf(ctx), ...own[target](), ...declared(app) };
  },
};

/** An agent that picks its model itself. On the mock's leg, only eve's own switch keeps it from its provider. */
export const ownModelApp: App = {
  ...eveApp,
  env: (leg, world, inherited) => ({
    ...eveApp.env(leg, world, inherited),
    ...(leg.model === MOCK && { EVE_MOCK_AUTHORED_MODELS: "1" }),
  }),
};

// Runs a command with the tools that this repository needs on its PATH, and fetches those that are absent.
// It runs in a fresh clone, so it and scripts/tools/ import nothing but Node 20's own modules.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { join } from "node:path";
import {
  installFixtures,
  installRoot,
  installSharedFixtures,
  packageManagers,
  refreshCopies,
} from "./tools/installs.mjs";
import { Missing, prependPath, provide, root, say } from "./tools/machine.mjs";
import {
  actionsRunner,
  chromium,
  containers,
  mongodb,
  mysql,
  node,
  postgres,
  python,
  redis,
  testRunners,
  workflowTools,
} from "./tools/programs.mjs";

const modes = new Map([
  [undefined, [node, postgres]],
  ["--bench", [node, postgres, redis, chromium]],
  ["--start", [node, postgres, installSharedFixtures]],
  ["--examples", [node, postgres, redis, python, chromium, installFixtures]],
  ["--quick", [node, postgres, redis, installRoot]],
  [
    "--test",
    [
      node,
      postgres,
      redis,
      mysql,
      mongodb,
      containers,
      python,
      chromium,
      workflowTools,
      actionsRunner,
      testRunners,
      packageManagers,
      installRoot,
      installFixtures,
    ],
  ],
]);

const words = process.argv.slice(2);
const needs = modes.get(words[0]?.startsWith("-") ? words.shift() : undefined);
if (!needs || words.length === 0) {
  say("usage: node scripts/with-tools.mjs [--start | --examples | --quick | --test | --bench] COMMAND [ARGUMENT...]");
  process.exit(2);
}

// Lets a test run dist/ on the Node that the user has, which may be older than the one that eve needs.
process.env.TEST_BASE_NODE ??= process.execPath;
Object.assign(process.env, {
  ACT_DISABLE_VERSION_CHECK: "1",
  DO_NOT_TRACK: "1",
  EVE_TELEMETRY_DISABLED: "1",
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
  VERCEL_TELEMETRY_DISABLED: "1",
  YARN_ENABLE_TELEMETRY: "0",
  npm_config_update_notifier: "false",
});

try {
  await provide(...needs);
  refreshCopies();
} catch (error) {
  if (!(error instanceof Missing)) throw error;
  say(error.message);
  process.exit(1);
}
prependPath(join(root, "node_modules/.bin"));

const [program, ...args] = words;
const child = spawn(program, args, { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  say(`cannot run ${program}: ${error.message}`);
  process.exit(127);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));

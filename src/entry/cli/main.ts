#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { codeOf, Halt, messageOf, UsageError } from "../../model/errors.ts";
import { visible } from "../../model/plain-text.ts";
import * as doctor from "./commands/doctor.ts";
import * as exec from "./commands/exec.ts";
import * as gate from "./commands/gate.ts";
import * as init from "./commands/init.ts";
import * as plan from "./commands/plan.ts";
import * as recordings from "./commands/recordings.ts";
import * as redeploy from "./commands/redeploy.ts";
import * as run from "./commands/run.ts";
import * as signoff from "./commands/signoff.ts";
import * as sweep from "./commands/sweep.ts";
import * as up from "./commands/up.ts";
import { print, printJson } from "./output.ts";

const program = new Command("worldgate")
  .description(
    "Prove that an app works in each world it runs in.\nExit 0 is green, 1 is red, and 2 is bad usage or configuration.",
  )
  .version(manifest.version)
  .option("-C <dir>", "the project's root (default: here)")
  .option("--out <dir>", "where the plan, results and logs go", ".worldgate")
  .option("--json", "print one JSON document on stdout, and progress on stderr")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();
for (const command of [plan, run, gate, up, exec, init, doctor, sweep, redeploy, recordings, signoff])
  command.register(program);

// A reader that goes away, such as `head`, must not stop the clean-up.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

function fail(error: unknown): void {
  const fromParser = error instanceof CommanderError;
  process.exitCode = fromParser ? error.exitCode && 2 : error instanceof UsageError ? 2 : 1;
  const expected = error instanceof UsageError || error instanceof Halt || codeOf(error) !== undefined;
  const stack = !expected && error instanceof Error && error.stack;
  if (!fromParser) print(process.stderr, `worldgate: ${visible(stack || messageOf(error))}`);
  if (process.exitCode && process.argv.includes("--json")) printJson({ error: messageOf(error) });
}

// Node exits 0 once nothing is left to wait for, even if the command has not finished.
const unfinished = (): void => fail(new Error("it stopped before it had finished"));
process.once("beforeExit", unfinished);
program
  .parseAsync()
  .catch(fail)
  .finally(() => process.off("beforeExit", unfinished));

import { type Command, InvalidArgumentError, Option } from "commander";
import { invocation } from "../invocation.ts";
import type { RunFlags } from "../run.ts";
import { withPlanFlags } from "./plan.ts";

function parseCount(value: string): number {
  if (/^[1-9]\d{0,2}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a number from 1 to 999.");
}

export function register(program: Command): void {
  const planning = ["world", "fixture", "suite", "case", "model", "since", "release", "jobs", "untrusted"];
  withPlanFlags(program.command("run").description("run the tests on this machine, and give the verdict"))
    .addOption(
      new Option("--job <name>", 'run one job of the stored plan, and leave the verdict to "worldgate gate"').conflicts(
        planning,
      ),
    )
    .option("--concurrency <n>", "how many apps run side by side (default: by cores and memory)", parseCount)
    .option("--verbose", "print the output of every command as it comes")
    .option("--hold", 'when tests fail, leave the app up for "worldgate exec", until Ctrl-C')
    .option("--keep", 'keep scratch directories and copies, until "worldgate sweep"')
    .action(async (flags: RunFlags, command: Command) => (await import("../run.ts")).run(invocation(command), flags));
}

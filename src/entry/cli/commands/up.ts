import type { Command } from "commander";
import { invocation } from "../invocation.ts";
import type { UpFlags } from "../up.ts";

export function register(program: Command): void {
  program
    .command("up")
    .description("start one app, with its services and processes, until Ctrl-C")
    .option("--world <name>", "which world, where there is a choice")
    .option("--fixture <name>", "which app, where there is a choice")
    .option("--model <name>", 'its model, or "mock" (default: the first)')
    .option("--verbose", "print the output of its commands as it comes")
    .action(async (flags: UpFlags, command: Command) => (await import("../up.ts")).up(invocation(command), flags));
}

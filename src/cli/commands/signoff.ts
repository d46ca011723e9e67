import type { Command } from "commander";
import { UsageError } from "../../model/errors.ts";
import { invocation } from "../invocation.ts";

export function register(program: Command): void {
  program.command("signoff").action(async (_flags: object, command: Command) => {
    // Load the work with `await import`, so that other commands do not pay for it.
    throw new UsageError(`${invocation(command).root}: signoff is not built yet.`);
  });
}

import type { Command } from "commander";
import type { Flags } from "../../claims/walk.ts";
import { invocation } from "../invocation.ts";

export function register(program: Command): void {
  program
    .command("signoff")
    .description("walk through a playbook's rows, and store the answers in a file to commit")
    .argument("<file>", "the playbook")
    .option("--by <name>", "who signs (default: git's user)")
    .option("--all", "ask about rows that have already passed, too")
    .action(async (file: string, flags: Flags, command: Command) => {
      const place = invocation(command);
      const { walk } = await import("../../claims/walk.ts");
      const output = place.json ? process.stderr : process.stdout;
      const { document, line } = await walk(place.root, file, flags, { input: process.stdin, output });
      place.finish(document, () => line, document.passed);
    });
}

import type { Command } from "commander";
import type { Flags } from "../../../gate/claims/signoff-walk.ts";
import { invocation } from "../invocation.ts";

export function register(program: Command): void {
  program
    .command("signoff")
    .description("walk through a playbook's rows, and store the answers in a file to commit")
    .argument("<file>", "the playbook")
    .option("--by <name>", "who signs (default: git's user)")
    .option("--all", "ask about rows that have already passed, too")
    .action(async (file: string, flags: Flags, command: Command) => {
      const workspace = invocation(command);
      const { walk } = await import("../../../gate/claims/signoff-walk.ts");
      const output = workspace.json ? process.stderr : process.stdout;
      const { document, line } = await walk(workspace.root, file, flags, { input: process.stdin, output });
      workspace.finish(document, () => line, document.passed);
    });
}

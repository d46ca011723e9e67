import type { Command } from "commander";
import { invocation } from "../invocation.ts";

interface Flags {
  readonly uses?: string;
  readonly world?: string[];
  readonly force?: boolean;
}

function names(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((name) => name.trim())].filter(Boolean);
}

export function register(program: Command): void {
  program
    .command("init")
    .description("write the registry, the workflows and a ruleset")
    .option("--uses <owner/repo@ref>", "where worldgate lives on GitHub")
    .option("--world <names>", "the worlds of a new registry, beside local: postgres, vercel", names)
    .option("--force", "replace workflows and a ruleset that differ")
    .action(async ({ uses, world = [], force = false }: Flags, command: Command) => {
      const { root, finish } = invocation(command);
      const { init } = await import("../../init/init.ts");
      const { describeInit } = await import("../../init/describe.ts");
      const done = init(root, { uses, worlds: world, force });
      finish(done, () => describeInit(done));
    });
}

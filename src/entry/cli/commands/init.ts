import { type Command, Option } from "commander";
import type { JobLayout } from "../../init/workflows/parts.ts";
import { invocation } from "../invocation.ts";

interface InitFlags {
  readonly uses?: string;
  readonly world?: string[];
  readonly layout?: JobLayout;
  readonly secret?: string[];
  readonly runsOn?: string[];
  readonly comment?: boolean;
  readonly force?: boolean;
}

function names(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((name) => name.trim())].filter(Boolean);
}

export function register(program: Command): void {
  program
    .command("init")
    .description("draft the configuration if there is none, and write the GitHub workflows and a ruleset")
    .option("--uses <owner/repo@ref>", "where worldgate lives on GitHub")
    .option("--world <names>", "the worlds of a new matrix.json, beside local: postgres, vercel", names)
    .addOption(
      new Option(
        "--layout <name>",
        "one job for each world, or several (default: the existing workflow's, else single if one job is enough)",
      ).choices(["single", "matrix"] satisfies JobLayout[]),
    )
    .option("--secret <names>", "repository secrets to pass, beside those that the configuration names", names)
    .option(
      "--runs-on <labels>",
      "the runner's labels (default: the existing workflow's, else that of your tests)",
      names,
    )
    .option("--comment", "keep the verdict in a pull request comment")
    .option("--no-comment", "write no such comment")
    .option("--force", "replace workflows and a ruleset that differ, keeping a copy of any that you edited")
    .action(
      async ({ uses, world = [], layout, secret, runsOn, comment, force = false }: InitFlags, command: Command) => {
        const { root, out, finish } = invocation(command);
        const { init } = await import("../../init/init.ts");
        const { describeInit } = await import("../../init/describe.ts");
        const done = init(root, { uses, worlds: world, layout, secrets: secret, runsOn, comment, out, force });
        finish(done, () => describeInit(done));
      },
    );
}

import type { Command } from "commander";
import { oneLine } from "../../render/plain.ts";
import { invocation } from "../invocation.ts";

export function register(program: Command): void {
  program
    .command("sweep")
    .description("remove what killed runs left behind")
    .option("--dry-run", "only list it")
    .action(async ({ dryRun = false }: { dryRun?: boolean }, command: Command) => {
      const here = invocation(command);
      const swept = await (await import("../../steps/sweep.ts")).sweepProject(here, { dryRun });
      const lines = [
        ...swept.removed.map((label) => `${dryRun ? "would remove" : "removed"} ${label}`),
        ...swept.skipped.map((why) => `skipped ${why}`),
        ...swept.failed.map((why) => `could not remove ${why}`),
      ];
      here.finish(
        { version: 1, dryRun, ...swept },
        () => lines.map(oneLine).join("\n") || "Nothing to remove.",
        !swept.failed.length,
      );
    });
}

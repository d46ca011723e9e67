import type { Command } from "commander";
import { oneLine, visible } from "../../../model/plain-text.ts";
import { invocation } from "../invocation.ts";

export function register(program: Command): void {
  program
    .command("sweep")
    .description('remove what killed runs left behind, and stop what "worldgate up" started')
    .option("--dry-run", "list what is left, and remove nothing")
    .action(async ({ dryRun = false }: { dryRun?: boolean }, command: Command) => {
      const here = invocation(command);
      const swept = await (await import("../../../run/sweep.ts")).sweepProject(here, { dryRun });
      const lines = [
        ...swept.removed.map((label) => oneLine(`${dryRun ? "would remove" : "removed"} ${label}`)),
        ...swept.skipped.map((why) => oneLine(`skipped ${why}`)),
        ...swept.failed.map((why) => visible(`could not remove ${why}`).replaceAll("\n", "\n  ")),
      ];
      here.finish(
        { version: 1, dryRun, ...swept },
        () => lines.join("\n") || "Nothing to remove.",
        !swept.failed.length,
      );
    });
}

import type { Command } from "commander";
import type { Flags } from "../../../kinds/suites/recorded/recordings/commands.ts";
import { oneLine } from "../../../model/plain-text.ts";
import { invocation } from "../invocation.ts";

const BASE = "compare with this ref's merge base (default: where this branch left the default one)";

export function register(program: Command): void {
  const recordings = program.command("recordings").description("review the recordings of e2e browser tests");
  const add = (name: "status" | "heals" | "accept", description: string): Command =>
    recordings
      .command(name)
      .description(description)
      .option("--dir <dir>", "the folder of the e2e config (default: the only one)")
      .action(async (flags: Flags, command: Command) => {
        const workspace = invocation(command);
        const commands = await import("../../../kinds/suites/recorded/recordings/commands.ts");
        const { document, lines, green } = await commands[name](workspace, flags);
        workspace.finish(document, () => lines.map(oneLine).join("\n"), green);
      });
  add("status", "list each test and whether it has a recording").option(
    "--tag <tag>",
    "only the tests with this tag; repeat it or use commas for more",
    (value: string, earlier: string[] = []) => [...earlier, ...value.split(",").map((tag) => tag.trim())],
  );
  add("heals", "list the healed, new and removed steps").option("--base <ref>", BASE);
  add("accept", "write the healed and removed steps into a file to commit").option("--base <ref>", BASE);
}

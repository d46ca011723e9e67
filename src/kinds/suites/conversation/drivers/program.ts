import { type Tree, trackTree } from "../../../../host/process/tree.ts";
import type { Env } from "../../../../model/data.ts";
import { Halt } from "../../../../model/errors.ts";
import type { Launch } from "../script/schema.ts";
import type { OpenConversation } from "./driver.ts";

/** One launch of the suite's `run`, ready to be spawned. */
export interface Program {
  readonly file: string;
  readonly args: string[];
  readonly env: Env;
  /** Call `adopt` once it is spawned, so that `stop`, or the ledger, ends all that it starts. */
  readonly tree: Tree;
}

export function requireShell(): void {
  if (process.platform === "win32") {
    throw new Halt("unavailable", "The acp and terminal drivers need a POSIX shell. Run them on Linux or macOS.");
  }
}

/** `preamble` is shell text to run first. The launch's arguments are passed as they are: no shell reads them. */
export function prepare(
  conversation: OpenConversation,
  run: string,
  launch: Launch | undefined,
  preamble = "",
): Program {
  const { args = [], env = {} } = launch ?? {};
  conversation.timeline.add({ type: "launch", text: [run, ...args].join(" ") });
  const tree = trackTree(conversation.ctx, `${conversation.ctx.suite.name}: ${run}`);
  const merged = Object.entries({ ...conversation.ctx.env, PWD: conversation.dir, ...env, ...tree.env });
  return {
    file: "/bin/sh",
    args: ["-c", `${preamble}${run.trimEnd()}${args.length ? ' "$@"' : ""}`, "sh", ...args],
    env: Object.fromEntries(merged.filter((entry): entry is [string, string] => entry[1] !== null)),
    tree,
  };
}

import { type Call, endsWithPath, is, pathsOf, ran } from "../calls.ts";
import type { Timeline } from "../timeline.ts";

const anyContext = /(^|\/)((\.opencode|docs|standards|workflows)\/.*\.md|(README|CONTRIBUTING|AGENTS|CLAUDE)\.md)$/i;

/** Running a command needs no context; changing files, or having them changed, does. */
export function changes(call: Call): boolean {
  return ran(call) && is(call, "write", "edit", "task");
}

function loads(call: Call, files: readonly string[]): boolean {
  if (call.status !== "completed") return false;
  if (!files.length && is(call, "load_skill")) return true;
  const wanted = (path: string): boolean =>
    files.length ? files.some((file) => endsWithPath(path, file)) : anyContext.test(path);
  return is(call, "read") && pathsOf(call).some(wanted);
}

/** Fails unless one of `files` (any context file, if none is given) was read before the first change from `turn` on. */
export function unloaded(timeline: Timeline, files: readonly string[] = [], turn = 0): string | undefined {
  const wanted = files.join(" or ") || "a context file";
  for (const { event, turn: at } of timeline.entries) {
    if (event.type !== "call") continue;
    if (loads(event, files)) return undefined;
    if (at >= turn && changes(event)) return `${event.name} in turn ${at + 1} came before any read of ${wanted}`;
  }
  return `the agent never read ${wanted}`;
}

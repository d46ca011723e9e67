/** A tool call. Drivers add to it as the agent reports more. */
export interface Call {
  readonly type: "call";
  /** The agent's own name for the tool. */
  name: string;
  /** OpenAgentsControl's names for the tool, for when the agent's own name is not a known one. */
  aliases: readonly string[];
  input: unknown;
  /** Files that the agent said it touches, besides those in `input`. */
  locations: readonly string[];
  status: "pending" | "completed" | "failed" | "rejected";
  /** The answer, when it asked for permission. */
  approved?: boolean;
}

export function newCall(name: string, input?: unknown, aliases: readonly string[] = []): Call {
  return { type: "call", name, aliases, input, locations: [], status: "pending" };
}

const common = ["read", "write", "edit", "bash", "task", "glob", "grep", "list"];
const synonyms = new Map(Object.entries({ read_file: "read", write_file: "write", edit_file: "edit", agent: "task" }));

/** Whether the call is of one of these tools. */
export function is(call: Call, ...tools: readonly string[]): boolean {
  const own = call.name.toLowerCase();
  const known = common.includes(own) ? own : synonyms.get(own);
  const names = [own, ...(known ? [known] : call.aliases)];
  return tools.some((tool) => names.includes(tool.toLowerCase()));
}

export const looks = (call: Call): boolean => is(call, "read", "glob", "grep", "list");
export const writes = (call: Call): boolean => is(call, "write", "edit");
export const acts = (call: Call): boolean => is(call, "write", "edit", "bash", "task");

/** False for a call that was stopped at the permission prompt. */
export function ran(call: Call): boolean {
  return call.status === "completed" || (call.status !== "rejected" && call.approved !== false);
}

/** The text under the first of these keys in the call's input. */
export function argument(call: Call, ...keys: readonly string[]): string | undefined {
  const input: Record<string, unknown> = Object(call.input);
  return keys.map((key) => input[key]).find((value) => typeof value === "string");
}

export function pathsOf(call: Call): string[] {
  const paths = [argument(call, "filePath", "file_path", "path") ?? [], call.locations].flat();
  return [...new Set(paths.map((path) => path.replaceAll("\\", "/")))];
}

/** Whether `path` ends with the whole segments of `tail`. */
export function endsWithPath(path: string, tail: string): boolean {
  return `/${path}`.endsWith(`/${tail.replace(/^\.?\//, "")}`);
}

import type { Json } from "../../../model/data.ts";

/** A value with where it came from, which becomes a comment on the line above it. */
class Sourced {
  readonly value: Value;
  readonly from: readonly string[];

  constructor(value: Value, from: readonly string[]) {
    this.value = value;
    this.from = from;
  }
}

export type Value = Json | Sourced | undefined | readonly Value[] | { readonly [key: string]: Value };

/** No value where there is no source. */
export function sourced(
  value: Value,
  ...sources: readonly ({ readonly from: string } | undefined)[]
): Sourced | undefined {
  const all = [...new Set(sources.flatMap((source) => source?.from ?? []))];
  return all.length ? new Sourced(value, all) : undefined;
}

/** The keys that came from each source. An item of a list goes by its name. */
export function keysBySource(value: Value, path = "", found = new Map<string, string[]>()): Map<string, string[]> {
  if (value instanceof Sourced) {
    for (const from of value.from) found.set(from, [...(found.get(from) ?? []), path]);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, each] of Object.entries<Value>(value as Record<string, Value>)) {
      const { name, kind } = Object(Array.isArray(value) && each instanceof Sourced && each.value);
      keysBySource(each, [path, name ?? kind ?? key].filter(Boolean).join("."), found);
    }
  }
  return found;
}

const WIDTH = 110;

/** Comment lines. Text from the repository stays inside them, whatever it holds. */
export function comment(text: string, indent = ""): string {
  const lines =
    text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${WIDTH - indent.length}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => `${indent}// ${line}\n`).join("");
}

/** JSON with comments. Keys with no value are left out, and so is a comment that repeats the one before it. */
export function render(value: Value, indent = ""): string {
  if (value instanceof Sourced) return render(value.value, indent);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries<Value>(value as Record<string, Value>).filter(([, each]) => each !== undefined);
  if (isList && entries.every(([, each]) => typeof each === "string"))
    return `[${entries.map(([, each]) => JSON.stringify(each)).join(", ")}]`;
  if (!entries.length) return "{}";
  const inner = `${indent}  `;
  const comments = entries.map(([, each]) => (each instanceof Sourced ? `From ${each.from.join(", and ")}.` : ""));
  const lines = entries.map(([key, each], index) => {
    const above = comments[index] === comments[index - 1] ? "" : comment(comments[index] ?? "", inner);
    return `${above}${inner}${isList ? "" : `${JSON.stringify(key)}: `}${render(each, inner)}`;
  });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

import type { Json } from "../../../model/data.ts";

/** A value, with a comment for the line above it. */
export class Commented {
  readonly value: Value;
  readonly comment: string;

  constructor(value: Value, comment: string) {
    this.value = value;
    this.comment = comment;
  }
}

export type Value = Json | Commented | undefined | readonly Value[] | { readonly [key: string]: Value };

const WIDTH = 110;

/** Comment lines. Text from the repository stays inside them, whatever it holds. */
export function comment(text: string, indent = ""): string {
  const lines =
    text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${WIDTH - indent.length}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => `${indent}// ${line}\n`).join("");
}

/** JSON with comments. Keys with no value are left out, and so is a comment that repeats the one before it. */
export function render(value: Value, indent = ""): string {
  if (value instanceof Commented) return render(value.value, indent);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries<Value>(value as Record<string, Value>).filter(([, each]) => each !== undefined);
  if (isList && entries.every(([, each]) => typeof each === "string"))
    return JSON.stringify(value).replaceAll('","', '", "');
  if (!entries.length) return "{}";
  const inner = `${indent}  `;
  const comments = entries.map(([, each]) => (each instanceof Commented ? each.comment : ""));
  const lines = entries.map(([key, each], index) => {
    const above = comments[index] === comments[index - 1] ? "" : comment(comments[index] ?? "", inner);
    return `${above}${inner}${isList ? "" : `${JSON.stringify(key)}: `}${render(each, inner)}`;
  });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

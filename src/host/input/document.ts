import type * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { clip } from "../../model/words.ts";

export type Path = readonly PropertyKey[];

export const MAX_DEPTH = 200;

/** A parsed file that knows the position of each of its parts. */
export interface Document {
  readonly value: unknown;
  /** `file:line:column` of the part, or of the nearest part around it. */
  locate(path: Path): string;
}

export function position(name: string, text: string, offset: number): string {
  let [line, start] = [1, 0];
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", start)) {
    line++;
    start = at + 1;
  }
  return `${name}:${line}:${offset - start + 1}`;
}

/** The cause of a syntax error at `offset`, if it came from pasting text, when the parser's message would mislead. */
export function pastingFault(text: string, offset: number): string | undefined {
  if (text.trimStart().startsWith("```")) return "it is inside a Markdown code fence. Remove the ``` lines";
  const [line = ""] = text.slice(text.lastIndexOf("\n", offset - 1) + 1).split("\n", 1);
  const outsideQuotes = line.replace(/"[^"]*"/g, "");
  return /[\u00a0\u2007\u202f]/.test(outsideQuotes)
    ? "this line contains a no-break space. Type a plain one"
    : undefined;
}

function spell(path: Path): string {
  const part = (key: PropertyKey, i: number): string =>
    typeof key === "number" ? `[${key}]` : `${i ? "." : ""}${clip(String(key), 100).replaceAll("\n", "\\n")}`;
  return path.map(part).join("");
}

function line(document: Document, path: Path, message: string): string {
  return [document.locate(path), spell(path), message].filter(Boolean).join(": ");
}

export function mistake(document: Document, path: Path, message: string): UsageError {
  return new UsageError(line(document, path, message));
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return clip(JSON.stringify(value), 60);
}

const typeNames: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false, with no quotes",
  int: "a whole number",
  number: "a number, with no quotes",
  object: "an object",
  record: "an object",
  string: "text in quotes",
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing. Add it.";
  if (issue.code === "invalid_type") {
    return `must be ${typeNames[issue.expected] ?? issue.expected}, not ${describe(issue.input)}.`;
  }
  if (issue.code === "invalid_value") {
    return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}, not ${describe(issue.input)}.`;
  }
  if (issue.code === "too_small" && issue.minimum === 1 && issue.origin !== "number") return "must not be empty.";
  if (issue.code === "too_small" && issue.origin === "number" && issue.inclusive) {
    return `must be ${issue.minimum} or more, not ${describe(issue.input)}.`;
  }
  if (issue.code === "too_big" && issue.origin === "number" && issue.inclusive) {
    return `must be ${issue.maximum} or less, not ${describe(issue.input)}.`;
  }
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  return undefined;
}

/** Parses the part at `path`, or throws a UsageError with a line for each mistake. */
export function validate<T>(document: Document, schema: z.ZodType<T>, path: Path = []): T {
  const part = path.reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)?.[key], document.value);
  // Compiling a schema costs more than it saves on a file that is read once.
  const parsed = schema.safeParse(part, { error: explain, jitless: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const lines = issues.slice(0, 10).map((issue) => {
    const key = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
    return line(document, [...path, ...issue.path, ...key], issue.message);
  });
  if (issues.length > lines.length) lines.push(`…and ${issues.length - lines.length} more.`);
  throw new UsageError(lines.join("\n"));
}

// The workflows are written as text, since people will read them, comments and all.
import { stringify } from "yaml";

/** Lines, some nested in lists. A `false` or `undefined` is a line that is left out. */
export type Lines = readonly (string | false | undefined | Lines)[];

function flatten(lines: Lines): string[] {
  return lines.flatMap((line) => (typeof line === "string" ? line.split("\n") : flatten(line || [])));
}

function indent(lines: Lines): string[] {
  return flatten(lines).map((line) => line && `  ${line}`);
}

export function text(lines: Lines): string {
  return `${flatten(lines).join("\n")}\n`;
}

/** `head` with the lines indented below it. With no lines, there is no `head` either. */
export function block(head: string, lines: Lines): Lines {
  return flatten(lines).length > 0 ? [head, indent(lines)] : [];
}

/** An item of a list, such as a step. */
export function item(first: string, ...rest: Lines): Lines {
  return [`- ${first}`, indent(rest)];
}

export function scalar(value: string): string {
  return /^[a-z][\w/.-]*(:[\w.-]+)?$/i.test(value)
    ? stringify(value, { version: "1.1" }).trim()
    : JSON.stringify(value);
}

/** A string in an expression. */
export function quoted(value: string): string {
  return `'${value.replaceAll("'", "''")}'`;
}

export function expression(code: string): string {
  return `\${{ ${code} }}`;
}

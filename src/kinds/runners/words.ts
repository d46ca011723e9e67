import type { Words } from "./runner.ts";

/** One word for the shell, whatever the text holds. */
export function quote(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A word without its quotes. Variables stay as they are written. */
export function unquote(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs,
    (_, single, double, escaped) => single ?? double ?? escaped,
  );
}

/** Whether one of the words is such a flag, with or without `=value`. */
export function hasFlag(args: Words, ...flags: string[]): boolean {
  return args.some((word) => flags.includes(unquote(word).replace(/=.*/s, "")));
}

/** The words that are neither a flag nor the value of one that `takesValue`. */
export function isOperand(takesValue: RegExp): (word: string, index: number, args: Words) => boolean {
  return (word, index, args) => !unquote(word).startsWith("-") && !takesValue.test(args[index - 1] ?? "");
}

/** A pattern for a title. One that holds the port of its run has another in the next. */
export const literal = (text: string): string =>
  text
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replace(/(?<=(localhost|127\\\.0\\\.0\\\.1):)\d{5}\b/g, "[0-9]{5}");

export const anyOf = (patterns: readonly string[]): string => `(?:${[...new Set(patterns)].join("|")})`;

/** A pattern for whole names that match one of these, or with `except` none of them. */
export function namePattern(patterns: readonly string[], except = false): string {
  return `^(?${except ? "!" : "="}\\s*${anyOf(patterns)}\\s*$)`;
}

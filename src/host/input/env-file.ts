// Reads `.env` files as dotenv, Compose and shells agree on them. Their own parsers skip a wrong line without a word.
import { UsageError } from "../../model/errors.ts";
import { MiB, readText } from "./text.ts";

export interface EnvEntry {
  readonly name: string;
  /** Without its quotes. References such as `${NAME}` are not filled in. */
  readonly value: string;
  /** Set for a value in single quotes or backticks, in which a `$` is text. */
  readonly literal: boolean;
  /** Counted from 1. */
  readonly line: number;
  /** The whole of its lines, as written. */
  readonly source: string;
}

export interface EnvFile {
  readonly entries: readonly EnvEntry[];
  /** The first line that could not be read. The others still count. */
  readonly fault?: UsageError | undefined;
}

const NAME = /[^\S\n]*(?:export[^\S\n]+)?([A-Za-z_][\w.-]*)[^\S\n]*(?:=|:(?=[^\S\n]))([^\S\n]*)/y;
const QUOTED = /(?:"((?:[^"\\]|\\.)*)"|'((?:\\'|[^'])*)'|`([^`]*)`)[^\S\n]*(?:#[^\n]*)?(?:\n|$)/sy;
const REST = /([^\n]*)\n?/y;
/** Compose takes a name alone for one that the environment sets. */
const IDLE = /^\s*(#.*|(export\s+)?[A-Z_][A-Z\d_]*\s*)?$/s;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", '"': '"', "\\": "\\" };

/** `name` is for messages, which never quote a line: it may hold a secret. */
export function parseEnvFile(text: string, name: string): EnvFile {
  const entries: EnvEntry[] = [];
  let fault: UsageError | undefined;
  let at = 0;
  const take = (pattern: RegExp): (string | undefined)[] | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(text) ?? undefined;
    if (match) at = pattern.lastIndex;
    return match;
  };
  for (let line = 1, start = 0; at < text.length; line += text.slice(start, at).split("\n").length - 1, start = at) {
    const [, key, gap = ""] = take(NAME) ?? [];
    const [quoted, double, single, ticked] = (key && take(QUOTED)) || [];
    const rest = quoted ? "" : (take(REST)?.[1] ?? "");
    if (!key) {
      if (!IDLE.test(rest)) fault ??= new UsageError(`${name}:${line}: write NAME=value, or start the line with #.`);
      continue;
    }
    if (/^["'`]/.test(rest)) {
      fault ??= new UsageError(`${name}:${line}: the value of ${key} opens a quote, so it must end with that quote.`);
    }
    const unescaped = double?.replace(/\\(.)/g, (whole, char: string) => ESCAPES[char] ?? whole);
    const value = unescaped ?? single ?? ticked ?? (gap + rest).replace(/\s#.*/s, "").trim();
    entries.push({ name: key, value, literal: (single ?? ticked) !== undefined, line, source: text.slice(start, at) });
  }
  return { entries, fault };
}

/** The entries of a file, in order. A file that is absent or broken is a `UsageError` with its place. */
export function readEnvFile(path: string, name: string): readonly EnvEntry[] {
  const { entries, fault } = parseEnvFile(readText(path, name, MiB), name);
  if (fault) throw fault;
  return entries;
}

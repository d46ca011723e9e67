import { type Dirent, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { type Document, mistake, type Path, validate } from "./document.ts";
import { object } from "./fields.ts";
import { parseJson } from "./json.ts";
import { quote, suggest } from "./suggest.ts";
import { MiB, readExactText, readText } from "./text.ts";

/** A package.json is read as leniently as package managers read it. */
export function readConfig(root: string, file: string): Document {
  const lenient = file.endsWith("package.json");
  return parseJson((lenient ? readText : readExactText)(join(root, file), file, MiB), file, {
    drop: (key) => key.startsWith("$"),
    allowRepeats: lenient,
    maxValues: 20_000,
  });
}

export function entriesOf(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Finds a file in any letter case, so that Linux reads what macOS and Windows read. */
export function fileNamed(name: string, entries: readonly Dirent[], dir: string): string | undefined {
  const found = entries.filter((entry) => entry.name.toLowerCase() === name).map((entry) => entry.name);
  if (found.length > 1) throw new UsageError(`${dir}: contains both ${found.join(" and ")}. Keep one.`);
  const near = !found.length && entries.find((entry) => [`${name}c`, `${name}5`].includes(entry.name.toLowerCase()));
  if (near)
    throw new UsageError(`${posix.join(dir, near.name)}: would not be read. Name it ${name}; comments may stay.`);
  return found[0];
}

const joined = new WeakMap<object, z.ZodType>();

/** Parses a world or a suite: the keys that all of them have, and those of its kind. */
export function readKind<Common extends z.ZodObject>(
  document: Document,
  path: Path,
  common: Common,
  own: z.ZodObject | undefined,
): z.output<Common> & { options: unknown } {
  const schema = joined.get(own ?? common) ?? object({ ...common.shape, ...own?.shape });
  joined.set(own ?? common, schema);
  const keys = validate(document, schema, path) as z.output<Common>;
  const pick = (value: unknown): object =>
    Object.fromEntries(Object.entries(value as object).filter(([key]) => own && key in own.shape));
  return { ...keys, options: own ? validate(document, z.preprocess(pick, own), path) : {} };
}

export function refuseRepeats(document: Document, path: Path, items: readonly { name: string }[], what: string): void {
  const seen = new Set<string>();
  for (const [index, { name }] of items.entries()) {
    if (seen.has(name)) {
      throw mistake(document, [...path, index], `two ${what}s are named ${quote(name)}. Give each its own "name".`);
    }
    seen.add(name);
  }
}

export function refuseUnknown(
  document: Document,
  path: Path,
  names: readonly string[] | undefined,
  known: readonly string[],
  what: string,
): void {
  if (!names?.length) return;
  const all = new Set(known);
  for (const [index, name] of names.entries()) {
    if (all.has(name)) continue;
    const register = what === "world" ? ' A new world goes under "worlds" in matrix.json.' : "";
    throw mistake(document, [...path, index], `unknown ${what} ${quote(name)}. ${suggest(name, known)}${register}`);
  }
}

// One promptfoo configuration holds both the agent, as prompts and providers, and its evals. This tells the two apart.
import { posix } from "node:path";
import picomatch from "picomatch";
import * as z from "zod";
import { parseYaml } from "../../../host/input/yaml.ts";
import { type ChangedFiles, type Edit, type Edits, onlyGains } from "../../../model/edits.ts";
import { attempt } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import { nameOf, testCase } from "./output.ts";

/** The keys that hold what all tests share. */
const SHARED = ["defaultTest", "scenarios", "assertionTemplates", "derivedMetrics"];
const DATA = /\.(ya?ml|json)$/i;

const parsed = (path: string, text: string | undefined): unknown =>
  DATA.test(path) ? attempt(() => parseYaml(text ?? "", path).value) : undefined;
const keysOf = (value: unknown): Record<string, unknown> => z.record(z.string(), z.unknown()).catch({}).parse(value);
const pick = (from: Record<string, unknown>, keys: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(keys.map((key) => [key, from[key]]));

/** The files that a value names. A variable may hold the agent's own prompt, so those are left out. */
function referencesIn(value: unknown, from: string): string[] {
  if (typeof value === "string") {
    const [, path] = /^(?:file:\/\/)?(\S+\.\w+)(?::\w+)?$/.exec(value) ?? [];
    return path ? [posix.join(posix.dirname(from), path)] : [];
  }
  const entries = value && typeof value === "object" ? Object.entries(value) : [];
  return entries.flatMap(([key, each]) => (key === "vars" ? [] : referencesIn(each, from)));
}

/** The text of each test in a list, by its name. */
function testsIn(list: unknown): Map<string, string> {
  const tests = new Map<string, string>();
  for (const each of Array.isArray(list) ? list : []) {
    const test = testCase.safeParse(each).data;
    if (test) tests.set(nameOf(test), (tests.get(nameOf(test)) ?? "") + JSON.stringify(each));
  }
  return tests;
}

export function editsOf(
  config: string,
  changed: ChangedFiles,
  cases: readonly Case[],
  read: (path: string) => string | undefined,
): Edits {
  const [now, before] = [read(config), changed.get(config)?.before ?? read(config)].map((text) =>
    keysOf(parsed(config, text)),
  );
  const evalsOf = (keys: Record<string, unknown> = {}): Record<string, unknown> => pick(keys, ["tests", ...SHARED]);
  const direct = referencesIn(evalsOf(before), config);
  const isReferenced = picomatch([
    ...direct,
    ...direct.flatMap((path) => referencesIn(parsed(path, read(path)), path)),
  ]);

  const files: Record<string, string> = { [config]: JSON.stringify({ ...now, ...evalsOf(before) }) };
  const lists: [before: unknown, now: unknown][] = [[before?.tests, now?.tests]];
  let allAffected = JSON.stringify(pick(before ?? {}, SHARED)) !== JSON.stringify(pick(now ?? {}, SHARED));
  for (const [path, texts] of changed) {
    if (texts.before === undefined || path === config || !isReferenced(path)) continue;
    files[path] = texts.before;
    const [old, own] = [parsed(path, texts.before), parsed(path, texts.now)];
    if (Array.isArray(old)) lists.push([old, own]);
    else allAffected ||= !/\.(csv|jsonl)$/i.test(path) || !onlyGains(texts.before, texts.now ?? "");
  }

  const edits = new Map<string, Edit>();
  for (const [old, own] of lists.map((pair) => pair.map(testsIn))) {
    for (const [name, text] of own ?? []) {
      const earlier = old?.get(name);
      if (earlier === undefined) edits.set(name, "added");
      else if (!text.startsWith(earlier)) edits.set(name, "edited");
    }
  }
  const names = new Set(cases.map(({ name }) => name));
  allAffected ||= [...edits].some(([name, edit]) => edit === "edited" && !names.has(name));
  return {
    files,
    of: ({ name }) => edits.get(name) ?? edits.get(name.split(" [")[0] ?? "") ?? (allAffected ? "affected" : undefined),
  };
}

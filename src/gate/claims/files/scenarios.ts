import * as z from "zod";
import { mistake, validate } from "../../../host/input/document.ts";
import { object, text } from "../../../host/input/fields.ts";
import { parseJson } from "../../../host/input/json.ts";
import { suggest } from "../../../host/input/suggest.ts";
import { MiB, readText } from "../../../host/input/text.ts";

export const levels = ["NORMAL", "EDGE", "EXTREME"] as const;

/** Unknown keys are allowed, because maps contain notes, except where a misspelt key could hide a claim. */
function schemaFor(worlds: readonly string[]) {
  const world = text.refine((name) => worlds.includes(name), {
    error: (issue) => `the fixture does not run in a world "${issue.input}". ${suggest(String(issue.input), worlds)}`,
  });
  const citation = z
    .object({ testTitle: z.string().trim().min(1), file: text.optional(), worlds: z.array(world).min(1).optional() })
    .transform(({ testTitle, ...rest }) => ({ title: testTitle, ...rest }));
  const behaviors = z.array(z.object({ behavior: text, evidence: z.array(citation) })).default([]);
  const gap = z.preprocess(
    (value) => (typeof value === "string" ? { missingBehavior: value } : value),
    z.object({ missingBehavior: text }),
  );
  const gaps = z.array(gap.transform(({ missingBehavior }) => missingBehavior)).default([]);
  const coverage = z.preprocess(upperCaseKeys, object({ NORMAL: behaviors, EDGE: behaviors, EXTREME: behaviors }));
  return z.object({
    scenarios: z.record(z.string(), z.object({ coverage, knownGaps: gaps })),
    knownGaps: gaps,
    closedGaps: z.array(z.object({ id: text.default(""), evidence: z.array(citation).default([]) })).default([]),
  });
}

export type ScenarioMap = z.output<ReturnType<typeof schemaFor>>;

/** If both `edge` and `EDGE` are present, `edge` is left for the schema to refuse. Merging them would lose one. */
function upperCaseKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [key.toUpperCase(), each] as const);
  return new Map(entries).size === entries.length ? Object.fromEntries(entries) : value;
}

/** `worlds` are those that the fixture runs in. */
export function readScenarios(path: string, name: string, worlds: readonly string[]): ScenarioMap {
  const document = parseJson(readText(path, name, 16 * MiB), name);
  validate(document, z.object({ schemaVersion: z.literal(1) }));
  const map = validate(document, schemaFor(worlds));
  if (!Object.values(map.scenarios).some(({ coverage }) => levels.some((level) => coverage[level].length > 0))) {
    throw mistake(document, ["scenarios"], "claims no behavior. Add one, or remove the map from `claims`.");
  }
  return map;
}

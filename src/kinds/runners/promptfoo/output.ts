// Reads promptfoo's JSON output. Its JUnit has no scores, tokens or causes, and names a case by its place and its model.
import * as z from "zod";
import { digestOf } from "../../../host/store/files.ts";
import { attempt } from "../../../model/errors.ts";
import { totalOf } from "../../../model/measures.ts";
import type { Case } from "../../../model/result.ts";

export const GROUP = "promptfoo";
/** Begins the name of a test that has no description. */
export const BY_VARS = "vars: ";
/** How much of a variable's value goes into a name. */
export const SHOWN = 60;

const maybe = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const [amount, words] = [maybe(z.number()), maybe(z.string())];
const vars = z.record(z.string(), z.unknown()).catch({});
export const testCase = z.object({ description: words, vars });
const check = z.object({
  pass: z.boolean(),
  reason: words,
  assertion: maybe(z.object({ type: words, metric: words })),
});
const result = z.object({
  success: z.boolean(),
  testCase,
  testIdx: z.int().catch(0),
  promptIdx: z.int().catch(0),
  score: amount,
  /** A score that was NaN is null here. */
  namedScores: z.record(z.string(), z.number().nullable()).catch({}),
  error: words,
  /** 1 for a failed assertion, and 2 for a provider's error. */
  failureReason: amount,
  gradingResult: maybe(
    z.object({ tokensUsed: maybe(z.object({ total: amount })), componentResults: maybe(z.array(check)) }),
  ),
  response: maybe(z.object({ output: z.unknown().optional(), tokenUsage: maybe(z.object({ total: amount })) })),
  cost: amount,
  latencyMs: amount,
});
const output = z.object({
  config: maybe(z.object({ defaultTest: maybe(z.object({ vars })) })),
  results: z.object({ results: z.array(result), prompts: z.array(z.object({ provider: words })).catch([]) }),
});

type Test = z.output<typeof testCase>;
type Result = z.output<typeof result>;

const textOf = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

function varsOf(test: Test, shared: Test["vars"]): string {
  // promptfoo adds variables of its own as it runs.
  const own = Object.entries(test.vars).filter(
    ([key, value]) => !/^_|^sessionId$/.test(key) && textOf(shared[key]) !== textOf(value),
  );
  const shown = (text: string): string =>
    text.length > SHOWN ? `${text.slice(0, SHOWN)}…${digestOf([text], 6)}` : text;
  return own
    .map(([key, value]) => `${key}=${shown(textOf(value))}`)
    .join(", ")
    .replace(/\s/g, " ");
}

export function nameOf(test: Test, shared: Test["vars"] = {}): string {
  return test.description || BY_VARS + varsOf(test, shared);
}

/** Each prompt and provider is known by its place, which stays when its text or its model changes. */
function columnOf(column: number, providers: readonly (string | undefined)[]): string | undefined {
  const provider = [...new Set(providers)].indexOf(providers[column]);
  const prompt = providers.length
    ? providers.slice(0, column).filter((each) => each === providers[column]).length
    : column;
  const places = [provider > 0 && `provider ${provider + 1}`, prompt > 0 && `prompt ${prompt + 1}`];
  return places.filter(Boolean).join(", ") || undefined;
}

function measuresOf({ score, namedScores, gradingResult, response, failureReason, cost }: Result): Partial<Case> {
  if (failureReason === 2) return {};
  const scores = Object.entries({ score, ...namedScores });
  const said = gradingResult?.componentResults?.filter(({ reason }) => reason && reason !== "Assertion passed") ?? [];
  // Of several reasons for one score, that of a failed assertion is kept.
  const reasons = said
    .sort((a, b) => Number(b.pass) - Number(a.pass))
    .map((each) => [each.assertion?.metric ?? "score", each.reason]);
  return {
    scores: Object.fromEntries(scores.flatMap(([name, value]) => (typeof value === "number" ? [[name, value]] : []))),
    unscored: scores.flatMap(([name, value]) => (value === null ? name : [])),
    reasons: reasons.length ? Object.fromEntries(reasons) : undefined,
    // It writes 0 for what it does not know.
    tokens: totalOf([response?.tokenUsage?.total, gradingResult?.tokensUsed?.total]) || undefined,
    usd: cost || undefined,
  };
}

export function casesIn(text: string, file: string | undefined): Case[] | undefined {
  const read = attempt(() => output.parse(JSON.parse(text)));
  const shared = read?.config?.defaultTest?.vars ?? {};
  const providers = read?.results.prompts.map(({ provider }) => provider) ?? [];
  const firstVars = new Map<string, string>();
  // It writes them in the order in which they ended.
  const results = read?.results.results.sort((a, b) => a.testIdx - b.testIdx || a.promptIdx - b.promptIdx);
  return results?.map((each) => {
    const [name, own] = [nameOf(each.testCase, shared), varsOf(each.testCase, shared)];
    if (!firstVars.has(name)) firstVars.set(name, own);
    const project = columnOf(each.promptIdx, providers);
    const answer = textOf(each.response?.output);
    return {
      // Tests that share a description are told apart by their variables.
      name: firstVars.get(name) === own ? name : `${name} [${own}]`,
      group: project ? `${GROUP}, ${project}` : GROUP,
      project,
      file,
      status: each.success ? "passed" : "failed",
      message: each.success ? undefined : [each.error, answer && `output: ${answer}`].filter(Boolean).join("\n"),
      seconds: each.latencyMs && each.latencyMs / 1000,
      ...measuresOf(each),
    };
  });
}

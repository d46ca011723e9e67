// The parts of eve's record of a run that are read. Whatever has another shape is left out.
import * as z from "zod";

const maybe = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const [amount, words] = [maybe(z.number()), maybe(z.string())];
const usage = maybe(z.object({ inputTokens: amount, outputTokens: amount, costUsd: amount }));

const assertion = z.object({
  name: z.string(),
  key: words,
  score: amount,
  severity: words,
  threshold: amount,
  passed: maybe(z.boolean()),
  errored: maybe(z.boolean()),
  message: words,
  metadata: maybe(z.object({ usage })),
});
export const summary = z.object({
  evals: z.array(z.object({ id: z.string(), attempt: amount, error: words, assertions: z.array(assertion) })),
});
export const event = z.object({ type: z.string(), data: z.unknown().optional() });
export const details = z.object({
  modelId: words,
  runtime: maybe(z.object({ modelId: words })),
  usage,
  message: words,
  code: words,
  error: maybe(z.looseObject({ code: words, message: words })),
});

export type Assertion = z.output<typeof assertion>;
export type Event = z.output<typeof event>;
export type Usage = z.output<typeof usage>;

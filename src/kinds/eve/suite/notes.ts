// What eve's record of a run says about how little a pass proved. These are notes and never a verdict, as an agent may
// be a mock on purpose, and an eval may check by throwing.
import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { MiB, readText } from "../../../host/input/text.ts";
import { MOCK } from "../../../model/config.ts";
import { attempt } from "../../../model/errors.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { count, few } from "../../../model/words.ts";

const summary = z.object({ evals: z.array(z.object({ id: z.string(), assertions: z.array(z.unknown()) })) });

/** eve 0.30.8 names the model as a session starts, and 1.9 as each call does. */
function onlyMocksAnswered(run: string): boolean {
  let seen = false;
  for (const file of globSync("**/*.events.ndjson", { cwd: run, absolute: true })) {
    for (const [, id] of readText(file, file, 64 * MiB).matchAll(/"modelId":"([^"]*)"/g)) {
      if (!id?.startsWith("eve-mock/")) return false;
      seen = true;
    }
  }
  return seen;
}

function unasserted(run: string, passed: readonly string[]): string[] {
  const { evals } = summary.parse(JSON.parse(readText(join(run, "summary.json"), "summary.json", 64 * MiB)));
  return evals.filter(({ id, assertions }) => !assertions.length && passed.includes(id)).map(({ id }) => id);
}

/** `run` is a directory of `.eve/evals/`. eve promises no shape for its files, so an unreadable one says nothing. */
export function noteWeaknesses(ctx: SuiteContext, run: string, passed: readonly string[]): void {
  const say = (words: string): void => ctx.note({ text: `${ctx.suite.name}: ${words}` });
  // A retry holds only some of the evals.
  if (ctx.leg.model !== MOCK && ctx.attempt === 1 && attempt(() => onlyMocksAnswered(run)))
    say(`only a mock answered, so this says nothing of the model ${ctx.leg.model}`);
  const bare = attempt(() => unasserted(run, passed));
  if (bare?.length) say(`${count(bare.length, "eval")} passed with no assertion: ${few(bare, 10)}`);
}

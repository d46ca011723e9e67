import type { EveConfig } from "../../../model/config.ts";
import { combine } from "../../../model/measures.ts";
import type { Case } from "../../../model/result.ts";
import { fileOf } from "../placement.ts";
import type { EvalRun } from "./record.ts";

/** Adds what eve recorded. A passed eval keeps its transcript only when `verbose`. */
function withRecord(reported: Case, run: EvalRun | undefined, verbose: boolean): Case {
  if (!run || reported.status === "skipped") return reported;
  const { scores, tokens, usd, transcript, outage } = run;
  const measured = { ...reported, scores, tokens, usd };
  if (reported.status === "passed") return verbose ? { ...measured, message: transcript } : measured;
  return { ...measured, outage, message: transcript || reported.message };
}

/** As in eve, one failed repeat fails the eval. It is the provider's doing only if every failed repeat is. */
function joinRepeats(name: string, first: Case, repeats: readonly Case[]): Case {
  const failed = repeats.filter(({ status }) => status === "failed");
  const shown =
    failed.find(({ outage }) => !outage) ?? failed[0] ?? repeats.find(({ status }) => status === "passed") ?? first;
  const lead = failed.length && repeats.length > 1 ? `${failed.length} of ${repeats.length} repeats failed. ` : "";
  return { ...shown, ...combine(repeats), name, message: shown.message && `${lead}${shown.message}` };
}

/** One case for each eval, from eve's JUnit report and its own record of the run. */
export function casesOf(reported: readonly Case[], runs: readonly EvalRun[], eve: EveConfig, verbose = false): Case[] {
  const byName = new Map(runs.map((run) => [run.name, run]));
  const byId = new Map<string, [Case, ...Case[]]>();
  for (const each of reported) {
    const id = idOf(each.name, eve);
    const repeat = withRecord(each, byName.get(each.name), verbose);
    if (!byId.get(id)?.push(repeat)) byId.set(id, [repeat]);
  }
  return [...byId].map(([id, repeats]) => ({
    ...joinRepeats(id, repeats[0], repeats),
    file: `evals/${fileOf(id, eve) ?? id}.eval.ts`,
  }));
}

/** Under `repeat`, eve names the runs of an eval `<id>#<n>`. */
export function idOf(name: string, eve: EveConfig): string {
  return eve.evals.includes(name) ? name : name.replace(/#\d+$/, "");
}

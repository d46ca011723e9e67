// Compares what one run of a suite uses with what one run of the base does, over the cases that both have.
import { combine, formatTokens, formatUsd, type Measures, totalOf } from "../../../model/measures.ts";
import { caseKey } from "../../../model/record.ts";
import { count } from "../../../model/words.ts";
import { ROUNDING } from "./limits.ts";
import type { Runs, Side } from "./runs.ts";
import type { Recorded } from "./scores.ts";
import type { Said } from "./wording.ts";

/** With no `rise`, a rise of this share is in the headline. */
const NOTABLE = 0.25;

/** One run of each case, by its id. */
type Sample = ReadonlyMap<string, Measures>;

export const hasUsage = ({ tokens, sharedTokens, usd }: Measures): boolean =>
  (tokens ?? sharedTokens ?? usd) !== undefined;

/** In words, each unit that rose by more than `limit`, or that only the base measured. `margin` adds tokens to the head's. */
function risesOf(head: Sample, base: Sample, limit: number, margin = 0): string[] {
  const ids = [...head.keys()].filter((id) => base.has(id));
  const total = (sample: Sample): Measures => combine(ids.flatMap((id) => sample.get(id) ?? []));
  const [own, old] = [total(head), total(base)];
  // A base with no proxy counted only what its cases reported.
  const tokensOf = ({ tokens, sharedTokens }: Measures): number | undefined =>
    old.sharedTokens === undefined ? tokens : totalOf([tokens, sharedTokens]);
  const units = [
    { noun: "token usage", now: tokensOf(own), before: tokensOf(old), more: margin, format: formatTokens },
    { noun: "cost", now: own.usd, before: old.usd, more: 0, format: formatUsd },
  ];
  return units.flatMap(({ noun, now, before, more, format }) => {
    if (!before) return [];
    // A tool may not know a new model's price, and then the tokens speak for it.
    if (now === undefined)
      return tokensOf(own) === undefined ? `${noun} is no longer measured, and was ${format(before)} on the base` : [];
    if ((now + more) / before - 1 <= limit + ROUNDING) return [];
    const share = `${Math.round((now / before - 1) * 100)}%`;
    return `${noun} rose by ${share}, from ${format(before)} to ${format(now)} for one run of ${count(ids.length, "case")}`;
  });
}

function firstRuns(runs: Runs, side: Side): Sample {
  return new Map(
    [...runs.cases.keys()].flatMap((id) =>
      runs
        .of(side, id)
        .slice(0, 1)
        .map((run) => [id, run] as const),
    ),
  );
}

export interface UsageFacts {
  readonly rise: number | undefined;
  readonly recorded: Recorded;
  /** Whether the base may be run for this alone. */
  readonly mayRun: boolean;
}

/** The record, or else one run of the base, shows whether usage may have risen. A new run of both sides must show it too. */
export async function judgeUsage(runs: Runs, { rise, recorded, mayRun }: UsageFacts): Promise<Said> {
  const head = firstRuns(runs, "head");
  const isMeasured = [...head.values()].some(hasUsage);
  const stored = [...runs.cases].flatMap(([id, each]) => {
    const found = recorded.get(caseKey(each));
    return found && found.status !== "skipped" ? [[id, found] as const] : [];
  });
  const isStored = stored.some(([, each]) => hasUsage(each));
  if (!isStored && mayRun && (isMeasured || rise !== undefined)) await runs.complete("base");
  const base: Sample = isStored ? new Map(stored) : firstRuns(runs, "base");
  const limit = rise ?? NOTABLE;

  let rises = risesOf(head, base, limit);
  // Tokens that no case reported are spread over all cases, so cheap new ones could hide a rise in the old.
  const margin = totalOf([...head].map(([id, run]) => (base.has(id) ? 0 : run.sharedTokens)));
  if (mayRun && risesOf(head, base, limit, margin).length) {
    const again = await runs.add("base", [...base.keys()]);
    if (again.size) rises = risesOf(await runs.add("head", [...again.keys()]), again, limit);
  }
  if (rise === undefined) return { highlights: rises.map((words) => `With this change, ${words}.`) };
  if (rises.length) return { faults: [`${rises.join("; ")}, and "rise" allows ${Math.round(rise * 100)}%`] };
  if ([...base.values()].some(hasUsage)) return {};
  const why = isMeasured ? "The base branch has no usage to compare with" : "No tokens or costs were measured";
  return { highlights: [`${why}, so "rise" was not checked.`] };
}

// Holds a suite's scores to their limits, and to what the base measured.
import { combine, formatScore, meanScore, pairedScore, scoreOf } from "../../../model/measures.ts";
import { caseKey, type RecordedCase } from "../../../model/record.ts";
import { type Case, caseId } from "../../../model/result.ts";
import { count, few } from "../../../model/words.ts";
import { ROUNDING } from "./limits.ts";
import type { Grading } from "./options.ts";
import type { Runs } from "./runs.ts";
import type { Said } from "./wording.ts";

/** Under `compare`, how many more rounds a fall in a score, or a missing one, must last. */
const MORE_ROUNDS = 2;

/** The base's record of the suite, by `caseKey`. Empty when there is none. */
export type Recorded = ReadonlyMap<string, RecordedCase>;

/** A sentence for each `min` and `drop` that is broken. */
export function brokenLimits(limits: Grading["scores"], cases: readonly Case[]): string[] {
  return [...belowMinimum(limits, cases), ...dropped(limits, cases)];
}

export function belowMinimum(limits: Grading["scores"], cases: readonly Case[]): string[] {
  return Object.entries(limits).flatMap(([name, { min }]) => {
    const mean = meanScore(name, cases);
    if (min === undefined || !mean || mean.value >= min - ROUNDING) return [];
    return `the score "${name}" is ${formatScore(mean.value)} over ${count(mean.count, "case")}, below its minimum of ${min}`;
  });
}

function dropped(limits: Grading["scores"], cases: readonly Case[]): string[] {
  return Object.entries(limits).flatMap(([name, { drop }]) => {
    const means = pairedScore(name, cases);
    if (drop === undefined || !means || means.base - means.head <= drop + ROUNDING) return [];
    const fall = `from ${formatScore(means.base)} to ${formatScore(means.head)} over ${count(means.count, "case")}`;
    return `the score "${name}" fell ${fall}, by more than ${drop}`;
  });
}

/** The scores that a case lacks, although it had them on the base, or was to have them for a limit. */
function missingScores(each: Case, { scores: limits }: Grading, recorded: Recorded): string[] {
  // A case that failed may not have got as far as its scores, and is judged as a failure.
  if (each.status !== "passed") return [];
  const onBase = Object.keys({ ...recorded.get(caseKey(each))?.scores, ...each.base?.scores });
  const limited = each.unscored?.filter((name) => Object.hasOwn(limits, name)) ?? [];
  return [...new Set([...onBase, ...limited])].filter((name) => scoreOf(each, name) === undefined);
}

/** Gets the base's scores where they are needed, and gives the cases with them. */
export async function withBaseScores(
  runs: Runs,
  first: readonly Case[],
  grading: Grading,
  recorded: Recorded,
): Promise<Case[]> {
  const { scores: limits, compare } = grading;
  // Providers drift from day to day, so `compare` never trusts a stored score.
  if (recorded.size && !compare) {
    return first.map((each) => {
      const found = recorded.get(caseKey(each));
      return { ...each, base: found && { ...combine([found]), passed: Number(found.status === "passed"), runs: 1 } };
    });
  }
  const merged = (): Case[] => first.map((each) => runs.merged(each));
  const idsOf = (wanted: (each: Case) => unknown): string[] => [...new Set(merged().filter(wanted).map(caseId))];
  const has = (each: Case) => (name: string) => scoreOf(each, name) !== undefined;
  const watched = Object.keys(limits).filter((name) => limits[name]?.drop !== undefined);
  const scored = idsOf((each) => watched.some(has(each)));
  const reported = compare
    ? first.flatMap(({ scores = {}, unscored = [] }) => [...Object.keys(scores), ...unscored])
    : [];
  const names = [...new Set([...Object.keys(limits), ...reported])];
  const lacking = recorded.size ? [] : idsOf((each) => each.status === "passed" && !names.every(has(each)));
  await runs.complete("base", [...new Set([...scored, ...lacking])]);
  for (let left = compare ? MORE_ROUNDS : 0; left > 0; left--) {
    if (dropped(limits, merged()).length) await runs.add("head", [...(await runs.add("base", scored)).keys()]);
    await runs.add(
      "head",
      idsOf((each) => missingScores(each, grading, recorded).length),
    );
  }
  return merged();
}

export interface ScoreFacts {
  readonly recorded: Recorded;
  /** Whether other legs run some of the suite's cases. */
  readonly partial: boolean;
  /** Whether the change touches the case's own code, and so may mean to take a score away. */
  isTouched(each: Case): boolean;
}

export function judgeScores(
  cases: readonly Case[],
  grading: Grading,
  { recorded, partial, isTouched }: ScoreFacts,
): Said {
  const { scores: limits } = grading;
  const said = { faults: brokenLimits(limits, cases), highlights: [] as string[], notes: [] as string[] };
  const missing = new Map<string, Case[]>();
  for (const each of cases) {
    for (const name of missingScores(each, grading, recorded))
      if (!missing.get(name)?.push(each)) missing.set(name, [each]);
  }
  for (const [name, some] of missing) {
    const which = `${count(some.length, "case")} that should have it: ${few(
      some.map((each) => each.name),
      5,
    )}`;
    if (Object.hasOwn(limits, name) || !some.every(isTouched))
      said.faults.push(`the score "${name}" was not measured in ${which}`);
    else said.highlights.push(`This change takes the score "${name}" away from ${count(some.length, "eval")}.`);
  }
  for (const [name, { drop }] of Object.entries(limits)) {
    if (missing.has(name)) continue;
    // A limit on something that no case reports could never fail, which is a fault of its own.
    if (!meanScore(name, cases)) {
      if (partial)
        said.notes.push(`no test in this part of the suite reports the score "${name}", so it was not checked here`);
      else said.faults.push(`no case reports the score "${name}". Correct its name under "scores", or remove it`);
    } else if (drop !== undefined && !pairedScore(name, cases)) {
      said.highlights.push(`The base branch has no score "${name}" for these evals, so its "drop" was not checked.`);
    }
  }
  return said;
}

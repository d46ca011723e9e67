import { Halt } from "../../../model/errors.ts";
import { combine, meanOf, type Tally } from "../../../model/measures.ts";
import { type Case, caseId, casesById } from "../../../model/result.ts";

export type Side = "head" | "base";
/** Runs the named cases once on one side, and gives all that it reported. A base that cannot run gives none. */
export type RunCases = (side: Side, names: readonly string[]) => Promise<readonly Case[]>;

/** How often a case is started before the provider's failure is taken to last. */
const MOST_STARTS = 5;

export const isPassed = ({ status }: Case): boolean => status === "passed";
export const tallyOf = (runs: readonly Case[]): Tally => ({ passed: runs.filter(isPassed).length, runs: runs.length });

const executedById = (cases: readonly Case[]): Map<string, Case> =>
  casesById(cases.filter(({ status }) => status !== "skipped"));

/** Every run of a suite's cases, on both sides. A run that the model's provider failed is repeated, and never counted. */
export class Runs {
  /** The cases of the first run, by key. */
  readonly cases: ReadonlyMap<string, Case>;
  /** How many runs were left out on each side. */
  readonly outages: Record<Side, number> = { head: 0, base: 0 };
  readonly #run: RunCases;
  readonly #seen: Record<Side, Map<string, Case[]>> = { head: new Map(), base: new Map() };

  constructor(first: readonly Case[], run: RunCases) {
    this.cases = executedById(first);
    this.#run = run;
    for (const [key, each] of this.cases) {
      if (each.outage) this.outages.head++;
      else this.#seen.head.set(key, [each]);
    }
  }

  of(side: Side, key: string): readonly Case[] {
    return this.#seen[side].get(key) ?? [];
  }

  /** Runs these cases once more, and says whether each passed. A case that the base does not run is left out. */
  async add(side: Side, keys: readonly string[]): Promise<Map<string, boolean>> {
    const passes = new Map<string, boolean>();
    let wanted = [...this.cases].filter(([key]) => keys.includes(key));
    for (let start = 1; wanted.length; start++) {
      const reported = executedById(await this.#run(side, [...new Set(wanted.map(([, { name }]) => name))]));
      for (const [key, { name }] of wanted) {
        // On the head, a case must not be cleared by going missing.
        const missing: Case = { name, status: "failed", message: "it did not run when it was asked for again" };
        const run = reported.get(key) ?? (side === "head" ? missing : undefined);
        if (run?.outage && start === MOST_STARTS) {
          throw new Halt(
            "unavailable",
            `the model's provider failed ${name} ${start} times in a row, with ${run.outage}`,
          );
        }
        if (run?.outage) this.outages[side]++;
        if (!run || run.outage) continue;
        this.#seen[side].set(key, [...this.of(side, key), run]);
        passes.set(key, isPassed(run));
      }
      wanted = wanted.filter(([key]) => reported.get(key)?.outage);
    }
    return passes;
  }

  /** Runs the cases that this side has no run of. */
  async complete(side: Side, keys: readonly string[] = [...this.cases.keys()]): Promise<void> {
    await this.add(
      side,
      keys.filter((key) => !this.of(side, key).length),
    );
  }

  /** A case of the first run, with the means of its measures, and with its runs on the base. */
  merged(first: Case): Case {
    const [head, base] = [this.of("head", caseId(first)), this.of("base", caseId(first))];
    const shown = base.find(isPassed) ?? base[0];
    return {
      ...first,
      ...((head.length > 1 || first.outage) && combine(head, meanOf)),
      ...(shown && { base: { ...tallyOf(base), ...combine(base, meanOf), message: shown.message } }),
    };
  }
}

import { Halt } from "../../../model/errors.ts";
import { combine, meanOf, type Tally } from "../../../model/measures.ts";
import { type Case, caseId, casesById } from "../../../model/result.ts";
import { count } from "../../../model/words.ts";

export type Side = "head" | "base";

export interface Sides {
  /** Runs these cases once on one side, and gives all that it reported. A base that cannot run gives none. */
  run(side: Side, cases: readonly Case[]): Promise<readonly Case[]>;
  /** Waits after the provider has failed this many starts in a row, and says whether another is worth it. */
  wait(outage: string, starts: number): Promise<boolean>;
}

export const isPassed = ({ status }: Case): boolean => status === "passed";
export const tallyOf = (runs: readonly Case[]): Tally => ({ passed: runs.filter(isPassed).length, runs: runs.length });

const executedById = (cases: readonly Case[]): Map<string, Case> =>
  casesById(cases.filter(({ status }) => status !== "skipped"));

/** Every run of a suite's cases, on both sides. A run that the model's provider failed is repeated, and never counted. */
export class Runs {
  /** The cases of the first run, by id. */
  readonly cases: ReadonlyMap<string, Case>;
  /** How many runs were left out on each side. */
  readonly outages: Record<Side, number> = { head: 0, base: 0 };
  readonly #sides: Sides;
  readonly #seen: Record<Side, Map<string, Case[]>> = { head: new Map(), base: new Map() };

  constructor(first: readonly Case[], sides: Sides) {
    this.cases = executedById(first);
    this.#sides = sides;
    for (const [id, each] of this.cases) this.#keep("head", id, each);
  }

  #keep(side: Side, id: string, run: Case): void {
    if (run.outage) this.outages[side]++;
    else this.#seen[side].set(id, [...this.of(side, id), run]);
  }

  of(side: Side, id: string): readonly Case[] {
    return this.#seen[side].get(id) ?? [];
  }

  /** Runs these cases once more, and gives their runs. A case that the base does not run is left out. */
  async add(side: Side, ids: readonly string[]): Promise<Map<string, Case>> {
    const added = new Map<string, Case>();
    let wanted = ids.flatMap((id) => this.cases.get(id) ?? []);
    let failed = side === "head" ? wanted.find((each) => !this.of(side, caseId(each)).length) : undefined;
    for (let starts = failed ? 1 : 0; wanted.length; starts++) {
      if (failed?.outage && !(await this.#sides.wait(failed.outage, starts))) {
        const often = starts > 1 ? ` ${count(starts, "time")} in a row` : "";
        throw new Halt("unavailable", `the model's provider failed ${failed.name}${often}, with ${failed.outage}`);
      }
      const reported = executedById(await this.#sides.run(side, wanted));
      for (const each of wanted) {
        // On the head, a case must not be cleared by going missing.
        const missing: Case = {
          name: each.name,
          status: "failed",
          message: "it did not run when it was asked for again",
        };
        const run = reported.get(caseId(each)) ?? (side === "head" ? missing : undefined);
        if (run) this.#keep(side, caseId(each), run);
        if (run && !run.outage) added.set(caseId(each), run);
      }
      wanted = wanted.flatMap((each) => reported.get(caseId(each)) ?? []).filter(({ outage }) => outage);
      [failed] = wanted;
    }
    return added;
  }

  /** Runs the cases that this side has no run of. */
  async complete(side: Side, ids: readonly string[] = [...this.cases.keys()]): Promise<void> {
    await this.add(
      side,
      ids.filter((id) => !this.of(side, id).length),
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

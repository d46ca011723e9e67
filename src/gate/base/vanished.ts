import { MOCK } from "../../model/config.ts";
import { isGreen } from "../../model/outcome.ts";
import type { Plan } from "../../model/plan.ts";
import { caseKey, type RecordedCase, type RunRecord } from "../../model/record.ts";
import { type Case, caseId, type LegResult } from "../../model/result.ts";

/** One suite of one fixture in one world, over all of its shards and models. */
export interface SuiteCases {
  readonly fixture: string;
  readonly name: string;
  readonly dir: string;
  /** For each of its models, whether every shard listed its cases. An excused or broken leg lists none. */
  readonly models: Map<string, boolean>;
  /** By `caseId`. */
  readonly ran: Map<string, Case>;
  /** How many cases had each id. `node --test` gives one to the same title in every group. */
  readonly times: Map<string, number>;
  /** By `caseKey`. */
  readonly skipped: Set<string>;
  /** The cases that did not run here on the base. */
  readonly newcomers: Case[];
  /** Whether a leg of it failed, which may have stopped it early. */
  failed: boolean;
}

/** A case that ran on the base, and not now. */
export interface Vanished {
  readonly case: RecordedCase;
  readonly fixture: string;
  readonly dir: string;
  readonly suite: string;
  readonly required: boolean;
  /** Absent when the suite is gone. */
  readonly now: SuiteCases | undefined;
  /** Whether as many cases of its name are new as have gone, so that no source is needed to tell that it moved. */
  readonly reappears: boolean;
}

export interface CaseDifference {
  readonly world: string;
  readonly suites: readonly SuiteCases[];
  readonly vanished: readonly Vanished[];
  /** Each `fixture/suite` of which the base has no list of cases. */
  readonly unknown: readonly string[];
}

export function suitesNow(plan: Plan, world: string, results: ReadonlyMap<string, LegResult>): Map<string, SuiteCases> {
  const dirs = new Map(plan.fixtures.map(({ name, dir }) => [name, dir]));
  const suites = new Map<string, SuiteCases>();
  for (const { id, fixture, model, suites: planned } of plan.legs.filter((leg) => leg.world === world)) {
    for (const { name } of planned) {
      const run: SuiteCases = suites.get(`${fixture}/${name}`) ?? {
        fixture,
        name,
        dir: dirs.get(fixture) ?? ".",
        models: new Map(),
        ran: new Map(),
        times: new Map(),
        skipped: new Set(),
        newcomers: [],
        failed: false,
      };
      suites.set(`${fixture}/${name}`, run);
      const result = results.get(id)?.suites.find((each) => each.name === name);
      const listed = result && ["passed", "flaky", "empty", "failed"].includes(result.outcome);
      run.failed ||= result?.outcome === "failed";
      run.models.set(model, Boolean(listed) && run.models.get(model) !== false);
      for (const each of result?.cases ?? []) {
        if (each.status === "skipped") run.skipped.add(caseKey(each));
        else {
          const key = caseId(each);
          run.ran.set(key, each);
          run.times.set(key, (run.times.get(key) ?? 0) + 1);
        }
      }
    }
  }
  return suites;
}

/** A case may have moved between the mock and the real models, so the mock's legs must have reported too. */
function isComplete({ models }: SuiteCases): boolean {
  const real = [...models].filter(([name]) => name !== MOCK);
  return models.get(MOCK) !== false && (!real.length || real.some(([, listed]) => listed));
}

/** The cases of these suites depend on the base, and so differ from run to run. */
const varies = ({ kinds }: Plan, id: string): boolean => ["rollout", "migration"].includes(kinds?.[id] ?? "");

/** Compares the lists of cases alone. In most runs nothing has vanished, and no source needs to be read. */
export function differenceOf(plan: Plan, record: RunRecord, results: ReadonlyMap<string, LegResult>): CaseDifference {
  const suites = suitesNow(plan, record.world, results);
  const vanished = new Map<string, Omit<Vanished, "reappears">>();
  const seen = new Set<Case>();
  const unknown = new Set<string>();
  for (const { fixture, dir, model, suites: recorded } of record.legs) {
    for (const { name: suite, outcome, required, cases } of recorded) {
      const id = `${fixture}/${suite}`;
      const now = suites.get(id);
      if (!cases.length && !isGreen(outcome)) unknown.add(id);
      // What ran on a model that is no longer used was not lost by the tests.
      const comparable = !now || (now.models.get(model) && isComplete(now) && !varies(plan, id));
      const times = new Map<string, number>();
      for (const each of cases) {
        if (each.status === "skipped") continue;
        const key = caseId(each);
        // Playwright's namesakes are only repeats.
        const nth = each.project ? 1 : (times.get(key) ?? 0) + 1;
        times.set(key, nth);
        const same = nth <= (now?.times.get(key) ?? 0) && now?.ran.get(key);
        if (same) seen.add(same);
        else if (comparable && !vanished.get(`${id}\0${key}\0${nth}`)?.required) {
          vanished.set(`${id}\0${key}\0${nth}`, { case: each, fixture, dir, suite, required, now });
        }
      }
    }
  }
  for (const [id, { ran, newcomers }] of suites) {
    if (unknown.has(id) || varies(plan, id)) continue;
    for (const each of ran.values()) if (!seen.has(each)) newcomers.push(each);
  }
  const balance = new Map<string, number>();
  const tally = (name: string, by: number): void => void balance.set(name, (balance.get(name) ?? 0) + by);
  for (const { newcomers } of suites.values()) for (const { name } of newcomers) tally(name, 1);
  for (const each of vanished.values()) tally(each.case.name, -1);
  return {
    world: record.world,
    suites: [...suites.values()],
    vanished: [...vanished.values()].map((each) => ({ ...each, reappears: (balance.get(each.case.name) ?? 0) >= 0 })),
    unknown: [...unknown].filter((id) => suites.has(id) && !varies(plan, id)),
  };
}

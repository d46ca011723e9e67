import type { Leg } from "../model/plan.ts";
import { caseId, type LegResult, type Note } from "../model/result.ts";
import { count } from "../model/words.ts";

interface Repeats {
  /** How many of the leg's passed cases an earlier shard has counted already. */
  readonly passed: number;
  readonly notes: readonly Note[];
}

/** By leg, the cases that its shard ran again. A shard with none of its own shows that the suite is not being split. */
export function findRepeats(legs: readonly Leg[], results: ReadonlyMap<string, LegResult>): Map<string, Repeats> {
  const seenIn = new Map<string, Set<string>>();
  const repeats = new Map<string, Repeats>();
  for (const { id, world, fixture, model, stage, evalShard, shardIndex } of legs) {
    if (shardIndex === undefined) continue;
    const found = { passed: 0, notes: [] as Note[] };
    for (const { name, cases } of results.get(id)?.suites ?? []) {
      // A suite with no report is one case of its own name in every shard.
      if (cases.length === 1 && cases[0]?.name === name) continue;
      const key = JSON.stringify([world, fixture, model, stage, evalShard, name]);
      const seen = seenIn.get(key) ?? new Set<string>();
      const executed = cases.filter(({ status }) => status !== "skipped");
      const again = executed.filter((each) => seen.has(caseId(each)));
      found.passed += again.filter(({ status }) => status === "passed").length;
      if (again.length > 0 && again.length === executed.length) {
        found.notes.push({
          text: `${name}: this shard only repeated ${count(again.length, "case")} of an earlier one, so some tests may never run. The command must pick its part by $WORLDGATE_SHARD/$WORLDGATE_SHARDS.`,
        });
      }
      for (const each of executed) seen.add(caseId(each));
      seenIn.set(key, seen);
    }
    repeats.set(id, found);
  }
  return repeats;
}

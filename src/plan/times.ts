import { findRecord } from "../host/store/records.ts";
import type { Project } from "../model/config.ts";
import type { Plan } from "../model/plan.ts";
import type { RecordedSuite, RunRecord } from "../model/record.ts";
import { type SuiteTimes, timesKey } from "../model/timings.ts";
import type { FoundRecord } from "./records.ts";

function timesOf(shards: readonly RecordedSuite[]): SuiteTimes {
  const files = new Map<string | undefined, { file?: string; group?: string; seconds: number }>();
  for (const { file, group, seconds = 0 } of shards.flatMap(({ cases }) => cases)) {
    const sum = (files.get(file ?? group)?.seconds ?? 0) + seconds;
    files.set(file ?? group, { file, group, seconds: Number(sum.toFixed(3)) });
  }
  const cpu = shards.reduce((total, each) => total + (each.cpu ?? Number.NaN), 0);
  return { files: [...files.values()], cpu: Number.isNaN(cpu) ? undefined : cpu, unsplit: shards[0]?.unsplit };
}

/** What the records say of each suite that may be split. The plan carries it, so that every job picks the same parts. */
export function splitTimes(
  out: string,
  project: Project,
  plan: Plan,
  found: ReadonlyMap<string, FoundRecord>,
): Plan["times"] {
  const records = new Map<string, RunRecord | undefined>();
  const recordOf = (world: string): RunRecord | undefined => {
    if (!records.has(world))
      records.set(world, (plan.commit && findRecord(out, world, plan.commit)) || found.get(world)?.record);
    return records.get(world);
  };
  const times: Record<string, SuiteTimes> = {};
  for (const fixture of project.fixtures) {
    for (const { name } of fixture.suites.filter(({ copies, shards }) => copies !== 1 || shards > 1)) {
      for (const leg of plan.legs.filter((each) => each.fixture === fixture.name && (each.shardIndex ?? 1) === 1)) {
        const legs = recordOf(leg.world)?.legs.filter(
          (each) => each.fixture === leg.fixture && each.model === leg.model,
        );
        const shards = legs?.flatMap(({ suites }) => suites.filter((each) => each.name === name)) ?? [];
        if (shards.length) times[timesKey(leg, name)] = timesOf(shards);
      }
    }
  }
  return Object.keys(times).length ? times : undefined;
}

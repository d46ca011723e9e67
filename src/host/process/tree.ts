import { randomBytes } from "node:crypto";
import type { Scope } from "../../model/context.ts";
import type { Env, Milliseconds } from "../../model/data.ts";
import { allRunning, type Identity, identify, self } from "./table.ts";
import { sleep } from "./wait.ts";

const GRACE = 3000;

/** A child and all that it starts. Those that leave its process group still inherit the marker variable. */
export type TreeRecord = {
  readonly marker: string;
  readonly signal: "SIGTERM" | "SIGQUIT";
  readonly leader?: Identity | undefined;
  /** Set once its leader has ended and left services running. */
  readonly lingers?: boolean;
};

function members({ marker, leader }: TreeRecord, seen: Map<number, string>, group: number | undefined): number[] {
  const all = allRunning().filter(({ pid }) => pid !== process.pid);
  const found = new Set(
    all.filter((each) => seen.get(each.pid) === each.start || each.has(marker, leader ?? (group ? self() : undefined))),
  );
  // A group id may be reused. It is ours if one of our processes is in it, or if we made it and it has no leader.
  const id = leader?.pid ?? group;
  const ours = [...found].some((each) => each.group === id) || (group && !all.some(({ pid }) => pid === id));
  for (const each of all) if (ours && each.group === id) found.add(each);
  for (const { pid, start } of found) {
    seen.set(pid, start);
    for (const each of all) if (each.parent === pid) found.add(each);
  }
  return [...found].map(({ pid }) => pid);
}

/** Asks the tree to end, and kills what is left after `grace`. Only the process that made it may pass `group`. */
export async function endTree(record: TreeRecord, grace: Milliseconds = GRACE, group?: number): Promise<void> {
  const seen = new Map(record.leader ? [[record.leader.pid, record.leader.start]] : []);
  const began = Date.now();
  for (let round = 0; ; round++) {
    const left = members(record, seen, group);
    if (!left.length) return;
    const waited = Date.now() - began;
    if (waited > grace + 10_000) throw new Error(`process ${left.join(", ")} would not end`);
    for (const pid of waited >= grace || round === 0 ? left : []) {
      try {
        process.kill(pid, waited >= grace ? "SIGKILL" : record.signal);
      } catch {
        // It ended meanwhile.
      }
    }
    await sleep(Math.min(10 * (round + 1), 100));
  }
}

export interface Tree {
  /** To add to the child's variables. */
  readonly env: Env;
  /** Names the child, which should lead a process group of its own. */
  adopt(pid: number): void;
  /** Marks its remaining processes as services, which a sweep stops last. */
  linger(): void;
  stop(grace?: Milliseconds): Promise<void>;
}

/** Puts a process tree into the ledger. Call it before starting the child. */
export function trackTree(scope: Pick<Scope, "track">, label: string, signal: TreeRecord["signal"] = "SIGTERM"): Tree {
  let record: TreeRecord = { marker: `WORLDGATE_TREE_${randomBytes(8).toString("hex")}`, signal };
  let group: number | undefined;
  let patience: Milliseconds | undefined;
  const lease = scope.track({ kind: "process", label: `process ${label}`, data: record }, () =>
    endTree(record, patience, group),
  );
  return {
    env: { [record.marker]: "1" },
    adopt(pid) {
      group = pid;
      record = { ...record, leader: identify(pid) };
      lease.update(record);
    },
    linger: () => lease.update({ ...record, lingers: true }),
    stop(grace) {
      patience = grace;
      return lease.release();
    },
  };
}

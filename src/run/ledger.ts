import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import type { Lease, Resource } from "../model/context.ts";
import { messageOf } from "../model/errors.ts";
import { isAlive, machine, self } from "../process/table.ts";
import { writeJson } from "../store/files.ts";
import { readStored } from "../store/stored.ts";

export const identity = z.object({ pid: z.int().positive(), start: z.string() });
const entryFile = z.object({
  version: z.literal(1),
  owner: identity,
  machine: z.string(),
  resource: z.object({ kind: z.string(), label: z.string(), data: z.json() }),
});

let serial = 0;

/** Writes a resource into the ledger. Its entry goes only once `remove` has succeeded. */
export function enter(out: string, first: Resource, remove: (resource: Resource) => Promise<void>): Lease {
  // Names sort by age, so that a sweep can undo in reverse.
  const name = `${Date.now()}-${String(serial++).padStart(6, "0")}-${randomBytes(3).toString("hex")}.json`;
  const path = join(out, "ledger", name);
  let resource = first;
  let released: Promise<void> | undefined;
  const write = (): void => writeJson(path, { version: 1, owner: self, machine, resource });
  const strike = (): void => rmSync(path, { force: true });
  write();
  return {
    update(data) {
      resource = { ...resource, data };
      if (!released) write();
    },
    release() {
      released ??= remove(resource).then(strike, (error) => {
        throw new Error(`${resource.label} was not removed: ${messageOf(error)}`);
      });
      return released;
    },
    forget() {
      released ??= Promise.resolve();
      strike();
    },
  };
}

export interface Orphan {
  readonly path: string;
  readonly resource: Resource;
}

/** What dead runs on this machine left, newest first; and the entries that cannot be read. */
export function orphans(out: string): { found: Orphan[]; unreadable: string[] } {
  const found: Orphan[] = [];
  const unreadable: string[] = [];
  for (const path of globSync("ledger/*.json", { cwd: out, absolute: true }).sort().reverse()) {
    try {
      const entry = readStored(path, path, entryFile);
      if (entry.machine === machine && !isAlive(entry.owner)) found.push({ path, resource: entry.resource });
    } catch (error) {
      // A live run strikes entries as it goes.
      if (!/no such file/.test(messageOf(error))) unreadable.push(messageOf(error));
    }
  }
  return { found, unreadable };
}

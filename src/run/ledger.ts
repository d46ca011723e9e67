import { randomBytes } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { isAlive, self } from "../host/process/table.ts";
import { writeJson } from "../host/store/files.ts";
import { readStored } from "../host/store/stored.ts";
import type { Lease, Resource } from "../model/context.ts";
import { messageOf } from "../model/errors.ts";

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
  const { machine, ...owner } = self();
  const write = (): void => writeJson(path, { version: 1, owner, machine, resource });
  const strike = (): void => rmSync(path, { force: true });
  write();
  return {
    update(data) {
      resource = { ...resource, data };
      if (!released) write();
    },
    release() {
      released ??= remove(resource).then(strike, (error) => {
        throw new Error(
          `${resource.label} ${resource.kind === "teardown" ? "failed" : "was not removed"}: ${messageOf(error)}`,
        );
      });
      return released;
    },
    forget() {
      released ??= Promise.resolve();
      strike();
    },
  };
}

export interface Entry {
  readonly path: string;
  readonly resource: Resource;
  /** Left on purpose, by `--keep`. */
  readonly kept: boolean;
}

export interface Ledger {
  /** What dead runs on this machine left, in the order in which to remove it. */
  readonly orphans: Entry[];
  /** From elsewhere, so that nobody here can tell whether their runs live. */
  readonly foreign: Entry[];
  /** Why each entry that cannot be read cannot. */
  readonly unreadable: string[];
}

const flags = z.object({ kept: z.boolean().optional(), lingers: z.boolean().optional() }).catch({});

/** A teardown may need the services that its setup left running, and anything may need its directory. */
function turnOf({ resource }: Entry): number {
  return resource.kind === "directory" ? 2 : Number(flags.parse(resource.data).lingers ?? false);
}

export function readLedger(out: string): Ledger {
  const ledger: Ledger = { orphans: [], foreign: [], unreadable: [] };
  for (const path of globSync("ledger/*.json", { cwd: out, absolute: true }).sort().reverse()) {
    try {
      const { owner, machine, resource } = readStored(path, path, entryFile);
      const entry = { path, resource, kept: flags.parse(resource.data).kept ?? false };
      if (machine !== self().machine) ledger.foreign.push(entry);
      else if (!isAlive(owner)) ledger.orphans.push(entry);
    } catch (error) {
      // A live run strikes entries as it goes.
      if (existsSync(path)) ledger.unreadable.push(messageOf(error));
    }
  }
  ledger.orphans.sort((a, b) => turnOf(a) - turnOf(b));
  return ledger;
}

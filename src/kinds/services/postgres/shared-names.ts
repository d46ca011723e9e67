// Roles and databases belong to a whole server, which the legs of a job share. So that each leg can create the same
// ones, a name belongs to the first leg that creates it. Another waits until that leg has ended and dropped it.
import { unlessAborted } from "../../../host/process/wait.ts";
import type { Context } from "../../../model/context.ts";
import { literal, query } from "./client.ts";
import { type Database, dropDatabase, dropRole } from "./database.ts";

export interface SharedName {
  readonly kind: "role" | "database";
  readonly name: string;
}

interface Holder {
  readonly leg: string;
  readonly released: Promise<void>;
}

/** CREATE where a statement can begin, and so not in a comment or in most text. */
const creation =
  /\bcreate(?<=(?:^|[;$]|\*\/|\b(?:begin|then|else|loop)|\bexecute\s+')[ \t]*create)\s+(role|user|group|database)\s+(?!mapping\s)(?:"((?:[^"]|"")+)"|([\p{L}_][\p{L}\d_$]*))/gimu;

export function namesCreatedBy(sql: string): SharedName[] {
  return [...sql.matchAll(creation)].map(([, what = "", quoted, bare = ""]) => ({
    kind: what.toLowerCase() === "database" ? "database" : "role",
    name: quoted?.replaceAll('""', '"') ?? bare.toLowerCase(),
  }));
}

/** The names that one round holds. */
export class SharedNames {
  readonly #ctx: Context;
  readonly #adminUrl: string;
  readonly #database: Database;
  /** Only those that did not exist before are dropped. */
  #held: (SharedName & { isNew: boolean; release(): void })[] = [];
  #claiming: Promise<void> = Promise.resolve();
  readonly #ended = new AbortController();

  constructor(ctx: Context, adminUrl: string, database: Database) {
    this.#ctx = ctx;
    this.#adminUrl = adminUrl;
    this.#database = database;
    ctx.defer(() => this.#release());
  }

  /** Settles once this round may run the statement. Most statements need not wait at all. */
  admit(sql: string): Promise<void> | undefined {
    const names = namesCreatedBy(sql);
    if (!names.length) return undefined;
    const claimed = this.#claiming.then(async () => {
      for (const each of names) await this.#claim(each);
    });
    this.#claiming = claimed.catch(() => {});
    return claimed;
  }

  async #claim({ kind, name }: SharedName): Promise<void> {
    const { shared, leg, log, signal } = this.#ctx;
    const holders = await shared("postgres names", async () => new Map<string, Holder>());
    const key = `${kind} "${name}"`;
    for (let holder = holders.get(key); holder; holder = holders.get(key)) {
      if (holder.leg === leg.id) return;
      log(`wait for ${holder.leg}, which also creates the ${key}`);
      await unlessAborted(holder.released, AbortSignal.any([signal, this.#ended.signal]));
    }
    this.#ended.signal.throwIfAborted();
    const held = { kind, name, isNew: false, release: () => {} };
    const released = new Promise<void>((resolve) => {
      held.release = () => {
        holders.delete(key);
        resolve();
      };
    });
    holders.set(key, { leg: leg.id, released });
    this.#held.push(held);
    const rows = kind === "role" ? "pg_roles WHERE rolname" : "pg_database WHERE datname";
    held.isNew = !(await query(this.#adminUrl, `SELECT true FROM ${rows} = ${literal(name)}`));
  }

  /** Drops the round's database, and then what the round made beside it. The names stay its own. */
  async dropAll(): Promise<void> {
    await this.#database.drop();
    const made = this.#held.filter(({ isNew }) => isNew);
    for (const { kind, name } of made) if (kind === "database") await dropDatabase(this.#adminUrl, name);
    for (const { kind, name } of made) if (kind === "role") await dropRole(this.#adminUrl, name);
  }

  async #release(): Promise<void> {
    this.#ended.abort();
    await this.#claiming;
    try {
      if (this.#held.length) await this.dropAll();
    } finally {
      for (const each of this.#held.splice(0)) each.release();
    }
  }
}

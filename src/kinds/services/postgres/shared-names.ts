// Roles and databases belong to a whole server, which the legs of a job share. So that each leg can create the same
// ones, a name belongs to the first leg that creates it. Another waits until that leg has ended and dropped it.
// The stacks of one leg cannot wait for each other's end. They share a role, and take turns with a suite's database.
import { sleep, unlessAborted } from "../../../host/process/wait.ts";
import type { ServiceContext } from "../../../model/service.ts";
import { literal, query } from "./client.ts";
import { dropDatabase, newName } from "./database.ts";
import type { Claim, SharedName, Tenant } from "./tenant.ts";

interface Mention extends SharedName {
  readonly creates: boolean;
  /** Where the name stands in the text. */
  readonly span: readonly [start: number, end: number];
}

/** CREATE or DROP where a statement can begin, and so not in a comment or in most text. */
const mention =
  /\b(create|drop)(?<=(?:^|[;$]|\*\/|\b(?:begin|then|else|loop)|\bexecute\s+')[ \t]*(?:create|drop))\s+(role|user|group|database)\s+(?:if\s+exists\s+)?(?!mapping\s)("(?:[^"]|"")+"|[\p{L}_][\p{L}\d_$]*)/gimu;

export function namesIn(sql: string): Mention[] {
  return [...sql.matchAll(mention)].map(({ 0: all, 1: verb = "", 2: what = "", 3: name = "", index }) => ({
    kind: what.toLowerCase() === "database" ? "database" : "role",
    name: name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name.toLowerCase(),
    creates: verb.toLowerCase() === "create",
    span: [index + all.length - name.length, index + all.length],
  }));
}

const keyOf = ({ kind, name }: SharedName): string => `${kind} "${name}"`;

/** Lets one stack create and drop names as if it had the server to itself. */
export class SharedNames {
  /** What its own history has created, and not dropped. To create one of these again is a real error. */
  created: Set<string>;
  readonly #ctx: ServiceContext;
  readonly #tenant: Tenant;
  readonly #signal: AbortSignal;
  #claiming: Promise<unknown> = Promise.resolve();

  constructor(ctx: ServiceContext, tenant: Tenant, created: Iterable<string> = []) {
    this.#ctx = ctx;
    this.#tenant = tenant;
    this.created = new Set(created);
    const ended = new AbortController();
    this.#signal = AbortSignal.any([ctx.signal, ended.signal]);
    ctx.defer(async () => {
      ended.abort();
      await this.#claiming;
    });
  }

  /** Settles once this stack may run the statement, with the text to send. Most statements need not wait at all. */
  admit(sql: string): Promise<string> | undefined {
    const mentions = this.#tenant.server.disposable ? namesIn(sql) : [];
    if (!mentions.length) return undefined;
    const admitted = this.#claiming.then(async () => {
      let [text, from] = ["", 0];
      for (const each of mentions) {
        const other = await this.#admit(each);
        if (other) [text, from] = [text + sql.slice(from, each.span[0]) + other, each.span[1]];
      }
      return text + sql.slice(from);
    });
    this.#claiming = admitted.catch(() => {});
    return admitted;
  }

  /** Gives a spare name to use instead, where another stack of the leg needs the real one to stay as it is. */
  async #admit(mention: Mention): Promise<string | undefined> {
    const { kind, name, creates } = mention;
    const { events } = this.#ctx;
    const { url } = this.#tenant.server;
    const key = keyOf(mention);
    const claim = await this.#claim(mention);
    const isBusy = ({ maker }: Claim): boolean =>
      maker !== undefined &&
      maker.events !== events &&
      maker.events.activity === maker.during &&
      (maker.during === "migrate" || (maker.during === "suite" && kind === "database"));
    while (isBusy(claim)) await sleep(50, this.#signal);
    const earlier = claim.maker;
    const ofSuite = earlier?.during === "suite";
    const isOwn = this.created.has(key);
    if (creates) this.created.add(key);
    else this.created.delete(key);

    const takesOver = kind === "database" && ofSuite && earlier.events !== events;
    const stays = earlier && !takesOver && (creates ? !isOwn : !ofSuite && this.#tenant.shared);
    if (!stays) claim.maker = { events, during: events.activity };
    if (takesOver && creates && claim.isNew) await dropDatabase(url, name);
    if (!stays || !claim.isNew || !(await this.#exists(mention))) return undefined;
    const spare = { kind, name: newName() };
    await this.#claim(spare);
    if (!creates) await query(url, `CREATE ${kind} ${spare.name}`);
    return spare.name;
  }

  async #exists({ kind, name }: SharedName): Promise<boolean> {
    const rows = kind === "role" ? "pg_roles WHERE rolname" : "pg_database WHERE datname";
    return Boolean(await query(this.#tenant.server.url, `SELECT true FROM ${rows} = ${literal(name)}`));
  }

  async #claim({ kind, name }: SharedName): Promise<Claim> {
    const { shared, leg, log } = this.#ctx;
    const claims = await shared("postgres names", async () => new Map<string, Claim>());
    const key = keyOf({ kind, name });
    for (let held = claims.get(key); held; held = claims.get(key)) {
      if (this.#tenant.claims.includes(held)) return held;
      log(`wait for ${held.leg}, which also creates the ${key}`);
      await unlessAborted(held.released, this.#signal);
    }
    this.#signal.throwIfAborted();
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = () => {
        claims.delete(key);
        resolve();
      };
    });
    const claim: Claim = { kind, name, leg: leg.id, isNew: false, released, release };
    claims.set(key, claim);
    this.#tenant.claims.push(claim);
    claim.isNew = !(await this.#exists(claim));
    return claim;
  }
}

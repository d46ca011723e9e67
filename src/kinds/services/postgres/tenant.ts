// What one leg holds on the server. Its stacks share it, so that none of them waits for another.
import { Semaphore } from "../../../host/process/semaphore.ts";
import { unlessAborted } from "../../../host/process/wait.ts";
import type { Context } from "../../../model/context.ts";
import type { Activity, Events } from "../../../model/events.ts";
import { query } from "./client.ts";
import type { PostgresServer } from "./cluster.ts";
import { type Database, dropDatabase, dropRole } from "./database.ts";

export interface SharedName {
  readonly kind: "role" | "database";
  readonly name: string;
}

export interface Claim extends SharedName {
  readonly leg: string;
  /** Only those that did not exist before are dropped. */
  isNew: boolean;
  /** The stack that last created it, and what that stack was doing. */
  maker?: { readonly events: Events; readonly during: Activity | undefined };
  readonly released: Promise<void>;
  release(): void;
}

/** The connections that one stack may need: the usual pool, and some for its tests and tools. */
const poolOf = ({ env }: Context): number => (Number(env.WORKFLOW_POSTGRES_MAX_POOL_SIZE) || 10) + 5;

export class Tenant {
  readonly server: PostgresServer;
  /** The roles and databases that its stacks have created by name. */
  readonly claims: Claim[] = [];
  /** The first database of each stack that is no fork. */
  readonly databases: Database[] = [];
  /** How many of its stacks are open. */
  stacks = 0;
  /** Set once it has had two stacks at a time, or a snapshot, which may depend on what it created. */
  shared = false;
  #connections: Promise<() => void> | undefined;

  constructor(server: PostgresServer) {
    this.server = server;
  }

  async #spare(): Promise<number> {
    const spare =
      "SELECT current_setting('max_connections')::int - 8 - count(*) FROM pg_stat_activity WHERE datid IS NOT NULL";
    return Number(await query(this.server.url, spare));
  }

  /** How many more stacks could fill their pools, beside the leg's own. */
  async room(ctx: Context): Promise<number> {
    return Math.max(0, Math.floor((await this.#spare()) / poolOf(ctx)) - 1);
  }

  /** Waits until the server has connections to spare for the leg's pool. */
  async reserveConnections(ctx: Context): Promise<void> {
    const budget = await ctx.shared(
      "postgres connections",
      async () => new Semaphore(Math.max(1, await this.#spare())),
    );
    this.#connections ??= budget.acquire(poolOf(ctx));
    const granted = this.#connections;
    await ctx.idle(() => unlessAborted(granted, ctx.signal));
  }

  /** Drops its databases, and then what it made beside them. The names stay its own. */
  async dropAll(): Promise<void> {
    for (const database of this.databases) await database.dropRole();
    const made = this.claims.filter(({ isNew }) => isNew);
    for (const { kind, name } of made) if (kind === "database") await dropDatabase(this.server.url, name);
    for (const { kind, name } of made) if (kind === "role") await dropRole(this.server.url, name);
  }

  async end(): Promise<void> {
    try {
      if (this.claims.length) await this.dropAll();
    } finally {
      for (const claim of this.claims) claim.release();
      void this.#connections?.then((release) => release());
    }
  }
}

/** The leg's tenant, which ends with the last of its stacks. */
export async function joinTenant(ctx: Context, server: PostgresServer): Promise<Tenant> {
  const tenants = await ctx.shared("postgres tenants", async () => new Map<string, Tenant>());
  const tenant = tenants.get(ctx.leg.id) ?? new Tenant(server);
  tenants.set(ctx.leg.id, tenant);
  if (++tenant.stacks > 1) tenant.shared = true;
  ctx.defer(async () => {
    if (--tenant.stacks) return;
    tenants.delete(ctx.leg.id);
    await tenant.end();
  });
  if (server.lasting) await tenant.reserveConnections(ctx);
  return tenant;
}

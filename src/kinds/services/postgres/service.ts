import { Semaphore } from "../../../host/process/semaphore.ts";
import type { Context, Scope } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import type { Schema, Service } from "../../../model/service.ts";
import { awaitServer, identifier, query } from "./client.ts";
import { findBinaries, type Server, startCluster } from "./cluster.ts";
import { type Database, type DatabaseOptions, reserveDatabase } from "./database.ts";
import { proofFor } from "./proof.ts";
import { createExtensions, readInit, runInit } from "./provision.ts";
import { watchMigration } from "./watch/migration.ts";
import { watchTables } from "./watch/tables.ts";

export interface PostgresOptions extends DatabaseOptions {
  readonly extensions: readonly string[];
  readonly init?: string | undefined;
}

const NO_SERVER =
  "PostgreSQL is not here. Install its server (apt-get install postgresql, or brew install postgresql), " +
  "or set WORLDGATE_POSTGRES_URL to a server where worldgate may create databases.";

async function openServer(job: Scope, { host }: Context): Promise<Server> {
  const url = host.WORLDGATE_POSTGRES_URL;
  const disposable = host.WORLDGATE_POSTGRES_DISPOSABLE === "1";
  if (url) return { url, lasting: true, disposable, ready: awaitServer(url, 60_000, job.signal) };
  const bin = findBinaries(host);
  if (!bin) throw new Halt("unavailable", NO_SERVER);
  return startCluster(job, bin);
}

/** Waits until the server has connections to spare for this leg's pool. */
async function reserveConnections(ctx: Context, server: Server): Promise<void> {
  const budget = await ctx.shared("postgres connections", async () => {
    const spare =
      "SELECT current_setting('max_connections')::int - 8 - count(*) FROM pg_stat_activity WHERE datid IS NOT NULL";
    return new Semaphore(Math.max(1, Number(await query(server.url, spare))));
  });
  const pool = Number(ctx.env.WORKFLOW_POSTGRES_MAX_POOL_SIZE) || 10;
  ctx.defer(await ctx.idle(() => budget.acquire(pool + 5)));
}

function templateFor(ctx: Context, server: Server, schema: Schema, options: DatabaseOptions): Promise<Database> {
  return ctx.shared(`postgres template ${schema.key} ${options.locale} ${options.superuser}`, async (job) => {
    const template = reserveDatabase(job, server, options);
    await template.create();
    await schema.apply?.(template.url);
    await query(server.url, `ALTER DATABASE ${identifier(template.name)} ALLOW_CONNECTIONS false`);
    return template;
  });
}

/** A database and a role for each round. */
export function postgres(options: PostgresOptions): Service {
  return {
    name: "postgres",
    lacks(host) {
      const url = host.WORLDGATE_POSTGRES_URL;
      if (!url) return findBinaries(host) ? [] : [NO_SERVER];
      const valid = /^postgres(ql)?:\/\//.test(url) && URL.canParse(url);
      return valid
        ? []
        : ["WORLDGATE_POSTGRES_URL is no URL. Write it as postgres://user:password@host:5432/database."];
    },
    async open(ctx) {
      const server = await ctx.shared("postgres server", (job) => openServer(job, ctx));
      server.ready.catch(() => {});
      if (server.lasting) await server.ready.then(() => reserveConnections(ctx, server));
      const database = reserveDatabase(ctx, server, options);
      const init = options.init ? readInit(ctx.checkout, options.init) : undefined;
      const { serverUrl, ...proof } = await proofFor(ctx, database.url);
      const create = async (): Promise<void> => {
        await database.create(ctx.schema && (await templateFor(ctx, server, ctx.schema, options)));
        await createExtensions(database.adminUrl, options.extensions);
        if (init) await runInit(database.adminUrl, init);
      };
      const ready = server.ready.then(create);
      ready.catch(() => {});
      // Other legs share the template that this leg's scope may be making.
      ctx.defer(() => ready.catch(() => {}));
      return {
        env: { DATABASE_URL: database.url, ...(ctx.fixture.eve && { WORKFLOW_POSTGRES_URL: database.url }) },
        roleEnv: serverUrl ? { process: { DATABASE_URL: serverUrl } } : undefined,
        start: () => ready,
        reset: () => database.drop().then(create),
        ...proof,
        watchMigration: (migrate) => ready.then(() => watchMigration(database, migrate)),
        watchTables: (work) => ready.then(() => watchTables(database.url, work)),
      };
    },
  };
}

import type { Context, Scope } from "../../model/context.ts";
import { Halt } from "../../model/errors.ts";
import type { Schema, World } from "../../model/world.ts";
import { Semaphore } from "../../process/semaphore.ts";
import { awaitServer, identifier, query } from "./client.ts";
import { findBinaries, type Server, startCluster } from "./cluster.ts";
import { type Database, reserveDatabase } from "./database.ts";
import { proofFor } from "./proof.ts";

export { releaseDatabase as release } from "./database.ts";

const NO_SERVER =
  "PostgreSQL is not here. Install its server (apt-get install postgresql, or brew install postgresql), " +
  "or set WORLDGATE_POSTGRES_URL to a server where worldgate may create databases.";

async function openServer(job: Scope, { host }: Context): Promise<Server> {
  const url = host.WORLDGATE_POSTGRES_URL;
  if (url) return { url, lasting: true, ready: awaitServer(url, 60_000, job.signal) };
  const bin = findBinaries(host);
  if (!bin) throw new Halt("unavailable", NO_SERVER);
  return startCluster(job, bin);
}

/** Waits until the server has connections to spare for this leg's pool. */
async function reserveConnections(x: Context, server: Server): Promise<void> {
  const budget = await x.shared("postgres connections", async () => {
    const spare =
      "SELECT current_setting('max_connections')::int - 8 - count(*) FROM pg_stat_activity WHERE datid IS NOT NULL";
    return new Semaphore(Math.max(1, Number(await query(server.url, spare))));
  });
  const pool = Number(x.env.WORKFLOW_POSTGRES_MAX_POOL_SIZE) || 10;
  x.defer(await x.idle(() => budget.acquire(pool + 5)));
}

function templateFor(x: Context, server: Server, schema: Schema): Promise<Database> {
  return x.shared(`postgres template ${schema.key}`, async (job) => {
    const template = reserveDatabase(job, server);
    await template.create();
    await schema.apply(template.url);
    await query(server.url, `ALTER DATABASE ${identifier(template.name)} ALLOW_CONNECTIONS false`);
    return template;
  });
}

export function create(): World {
  return {
    target: "server",
    async lacks(host) {
      const url = host.WORLDGATE_POSTGRES_URL;
      if (!url) return findBinaries(host) ? [] : [NO_SERVER];
      const valid = /^postgres(ql)?:\/\//.test(url) && URL.canParse(url);
      return valid
        ? []
        : ["WORLDGATE_POSTGRES_URL is no URL. Write it as postgres://user:password@host:5432/database."];
    },
    async setup(x, { schema }) {
      const server = await x.shared("postgres server", (job) => openServer(job, x));
      server.ready.catch(() => {});
      if (server.lasting) await server.ready.then(() => reserveConnections(x, server));
      const database = reserveDatabase(x, server);
      const { serverUrl, ...proof } = await proofFor(x, database.url);
      const ready = server.ready.then(async () => database.create(schema && (await templateFor(x, server, schema))));
      // Other legs share the template that this leg's scope may be making.
      x.defer(() => ready.catch(() => {}));
      return {
        env: { DATABASE_URL: database.url, ...(x.fixture.eve && { WORKFLOW_POSTGRES_URL: database.url }) },
        serverEnv: serverUrl ? { DATABASE_URL: serverUrl } : undefined,
        ready,
        deploy: (build) => build.serve(),
        ...proof,
      };
    },
  };
}

import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import type { Schema, Service, ServiceContext, ServiceInstance } from "../../../model/service.ts";
import { identifier, isPlainAddress, query } from "./client.ts";
import type { Server } from "./cluster.ts";
import { type Database, type DatabaseOptions, disconnect, reserveDatabase } from "./database.ts";
import { ask, countProof, ownProof, type QueryProof } from "./proof.ts";
import { createExtensions, readInit, runInit } from "./provision.ts";
import { startProxy, type Through } from "./proxy/proxy.ts";
import { checkLogin, lacksServer, openServer, reserveConnections } from "./server.ts";
import { SharedNames } from "./shared-names.ts";
import { demandsTls } from "./tls.ts";
import { Usage } from "./usage.ts";
import { watchMigration } from "./watch/migration.ts";
import { watchTables } from "./watch/tables.ts";

export interface PostgresOptions extends DatabaseOptions {
  readonly extensions: readonly string[];
  readonly init?: string | undefined;
}

const directly: Through = (url) => url.replace(/^postgres:/, "postgresql:");

async function templateFor(
  ctx: Context,
  server: Server,
  options: DatabaseOptions,
  { key, apply }: Schema,
  through: Through,
): Promise<Database | undefined> {
  if (!apply) return undefined;
  return ctx.shared(`postgres template ${key} ${options.locale} ${options.superuser}`, async (job) => {
    const template = reserveDatabase(job, server, options);
    await template.create();
    if (!server.disposable) await checkLogin(template.url);
    await apply(through(template.url));
    await query(server.url, `ALTER DATABASE ${identifier(template.name)} ALLOW_CONNECTIONS false`);
    // A pooler keeps its connections open, and a database that is in use cannot be copied.
    if (!server.disposable) await disconnect(server.url, template.name);
    return template;
  });
}

function proofByQuery({ fixture, schema }: ServiceContext, url: string): QueryProof | undefined {
  return fixture.proofSql ? ownProof(url, fixture.proofSql) : schema?.proof && countProof(url, schema.proof);
}

async function open(ctx: ServiceContext, options: PostgresOptions): Promise<ServiceInstance> {
  const { schema, events } = ctx;
  const logError = (text: string): void => events.emit({ kind: "error", source: "postgres", text });
  const init = options.init ? readInit(ctx.checkout, options.init) : undefined;
  const server = await openServer(ctx);
  if (server.lasting) await reserveConnections(ctx, server);
  const database = reserveDatabase(ctx, server, options);
  const names = new SharedNames(ctx, server.url, database);
  const admit = (sql: string): Promise<void> | undefined => (server.disposable ? names.admit(sql) : undefined);
  const proof = proofByQuery(ctx, database.url);
  const usage = new Usage(events);

  // A client that checks the server's certificate must reach the server itself. Only counting cannot allow that.
  const isDirect = proof && demandsTls(new URL(server.url));
  const listener = { admit, logError };
  const tools = isDirect
    ? directly
    : await startProxy(ctx, server.url, { ...listener, connected: () => usage.ofTools() });
  const app = proof ? tools : await startProxy(ctx, server.url, { ...listener, connected: () => usage.ofApp() });
  const variables = (through: Through, toStore: Through = through): Env => ({
    DATABASE_URL: through(database.url),
    ...(schema?.variable && { [schema.variable]: toStore(database.url) }),
  });
  const ofApp = variables(app);
  // A framework's own store is so chatty that the proxy slows its tests. Only a redeploy needs its errors.
  const skipsProxy = proof && ctx.leg.stage === "run" && isPlainAddress(new URL(server.url));

  const create = async (): Promise<void> => {
    await database.create(schema && (await templateFor(ctx, server, options, schema, tools)));
    if (!server.disposable) await checkLogin(database.url);
    await createExtensions(database.adminUrl, options.extensions);
    if (!init) return;
    await admit(init.sql);
    await runInit(database.adminUrl, init);
  };
  const ready = server.ready.then(create);
  ready.catch(() => {});
  // Other legs share the template that this leg's scope may be making.
  ctx.defer(() => ready.catch(() => {}));
  return {
    env: variables(tools),
    // `setup` and the build may pass the address on to the app, and a service may query for it.
    roleEnv: { setup: ofApp, service: ofApp, build: ofApp, process: skipsProxy ? variables(app, directly) : ofApp },
    start: () => ready,
    stop: proof?.beforeReset,
    reset: () => names.dropAll().then(create),
    beforeSuites: proof?.beforeSuites,
    async prove() {
      if (proof) return proof.prove();
      await ask(database.url, "SELECT true", "the database's last check");
      return usage.prove(ctx);
    },
    watchMigration: (migrate) => ready.then(() => watchMigration(database, migrate)),
    watchTables: (work) => ready.then(() => watchTables(database.url, work)),
  };
}

/** A database and a role for each round. */
export function postgres(options: PostgresOptions): Service {
  return { name: "postgres", lacks: lacksServer, open: (ctx) => open(ctx, options) };
}

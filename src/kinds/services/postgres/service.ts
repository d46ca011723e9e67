import { sleep } from "../../../host/process/wait.ts";
import type { ServiceConfig } from "../../../model/config.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import type { SqlStatement } from "../../../model/events.ts";
import { kindOf } from "../../../model/plan.ts";
import type { Schema, Service, ServiceContext } from "../../../model/service.ts";
import { options as keys, type Options as PostgresOptions } from "../../worlds/postgres/options.ts";
import { watchBlockers } from "./blockers.ts";
import { identifier, query } from "./client.ts";
import type { PostgresServer } from "./cluster.ts";
import { type Database, type DatabaseOptions, disconnect, reserveDatabase } from "./database.ts";
import { asPostgres, type Copy, type PostgresInstance } from "./instance.ts";
import { ask, countProof, ownProof, type QueryProof } from "./proof.ts";
import { createExtensions, readInit, runInit } from "./provision.ts";
import type { SqlExchange } from "./proxy/exchange.ts";
import { startProxy, type Through } from "./proxy/proxy.ts";
import { Recorder } from "./recording/recorder.ts";
import { pack } from "./recording/recording.ts";
import { checkLogin, lacksServer, openServer, postgresTool } from "./server.ts";
import { SharedNames } from "./shared-names.ts";
import { joinTenant } from "./tenant.ts";
import { demandsTls } from "./tls.ts";
import { UsageProof } from "./usage.ts";

export { releaseDatabase as release } from "./database.ts";

const directly: Through = (url) => url.replace(/^postgres:/, "postgresql:");

async function templateFor(
  ctx: Context,
  server: PostgresServer,
  options: DatabaseOptions,
  { key, apply }: Schema,
  through: Through,
): Promise<Database | undefined> {
  if (!apply) return undefined;
  return ctx.shared(`postgres template ${key} ${JSON.stringify(options)}`, async (job) => {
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

/** Whether a suite of the fixture, in whichever leg, checks migrations. */
function checksMigrations({ plan, leg }: Context): boolean {
  return Object.entries(plan.kinds ?? {}).some(
    ([id, kind]) => id.startsWith(`${leg.fixture}/`) && (kind === "migration" || kind === "rollout"),
  );
}

function proofByQuery({ fixture, schema }: ServiceContext, url: string): QueryProof | undefined {
  return fixture.proofSql ? ownProof(url, fixture.proofSql) : schema?.proof && countProof(url, schema.proof);
}

/** An app may listen before its first queries are done, and those must not pass for a suite's. */
async function settle(open: ReadonlySet<SqlExchange>, signal: AbortSignal): Promise<void> {
  const isActive = ({ busy, lastActive }: SqlExchange): boolean => busy || Date.now() - lastActive < 30;
  for (const end = Date.now() + 500; Date.now() < end && [...open].some(isActive); ) await sleep(10, signal);
}

async function open(ctx: ServiceContext, options: PostgresOptions, origin?: Copy): Promise<PostgresInstance> {
  const { schema, events } = ctx;
  const init = options.init && readInit(ctx.checkout, options.init);
  const server = await openServer(ctx, options);
  const tenant = await joinTenant(ctx, server);
  const database = origin?.template.sibling() ?? reserveDatabase(ctx, server, options);
  if (!origin) tenant.databases.push(database);
  const names = new SharedNames(ctx, tenant, origin?.created);
  const proof = proofByQuery(ctx, database.url);
  const usage = new UsageProof();
  const recorder = checksMigrations(ctx) ? new Recorder(asPostgres(ctx.forkOf)?.recorder) : undefined;
  events.listen((event) => {
    usage.hear(event);
    recorder?.hear(event);
  });

  const connections = new Set<SqlExchange>();
  // A client that checks the server's certificate must reach the server itself. The default proof cannot allow that.
  const isDirect = proof && demandsTls(new URL(server.url));
  const addressFor = async (by: SqlStatement["by"]): Promise<Through> =>
    isDirect
      ? directly
      : startProxy(ctx, server.url, {
          open: connections,
          admit: (text) => names.admit(text),
          ran: (statement, session) =>
            events.emit({ kind: "statement", source: "postgres", by, session, ...statement }),
          logError: (text) => events.emit({ kind: "error", source: "postgres", text }),
        });
  const [tools, app] = [await addressFor("tools"), await addressFor("app")];
  const variables = (through: Through): Env => ({
    DATABASE_URL: through(database.url),
    ...(schema?.variable && { [schema.variable]: through(database.url) }),
  });
  const ofApp = variables(app);
  watchBlockers(ctx, server.url, connections);

  const create = async (): Promise<void> => {
    await database.create(schema && (await templateFor(ctx, server, options, schema, tools)));
    if (!server.disposable) await checkLogin(database.url);
    await createExtensions(database.adminUrl, options.extensions);
    if (options.init && init) await runInit(database.adminUrl, options.init, (await names.admit(init)) ?? init);
  };
  const ready = origin ? database.create(origin.template) : server.ready.then(create);
  ready.catch(() => {});
  // Other legs share the template that this leg's scope may be making.
  ctx.defer(() => ready.catch(() => {}));
  const keep = async (): Promise<Copy> => {
    await ready;
    tenant.shared = true;
    const template = database.sibling();
    await template.create(database);
    return { template, created: [...names.created] };
  };
  return {
    database,
    recorder,
    keep,
    async restore({ template, created }) {
      await database.drop();
      await database.create(template);
      names.created = new Set(created);
    },
    admit: (text) => names.admit(text),
    recording: (suites) => recorder && pack(recorder.recording(suites), ctx.redact),
    env: variables(tools),
    // `setup` and the build may pass the address on to the app, and a service may query for it.
    roleEnv: { setup: ofApp, service: ofApp, build: ofApp, process: ofApp },
    start: () => ready,
    stop: proof?.beforeReset,
    async reset() {
      await (tenant.shared ? database.drop() : tenant.dropAll());
      names.created.clear();
      await create();
    },
    async snapshot() {
      const kept = await keep();
      return { name: "postgres", open: (fork) => open(fork, options, kept) };
    },
    room: () => tenant.room(ctx),
    async beforeSuites() {
      await (proof?.beforeSuites() ?? settle(connections, ctx.signal));
    },
    async prove() {
      const onlyMigrates = ctx.leg.suites.every(({ name }) => kindOf(ctx.plan, ctx.leg, name) === "migration");
      if (onlyMigrates) return "the migration ran in Postgres";
      if (proof) return proof.prove();
      await ask(database.url, "SELECT true", "the database's last check");
      return usage.prove(ctx.partial);
    },
  };
}

/** A database for each stack. */
export function create({ name, options: given }: Pick<ServiceConfig, "name" | "options">): Service {
  const options = keys.parse(given ?? {});
  return {
    name,
    needs: () => [postgresTool(options.version)],
    lacks: (host) => lacksServer(host, options.version),
    open: (ctx) => open(ctx, options),
  };
}

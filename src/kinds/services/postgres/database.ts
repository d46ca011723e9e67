import { randomBytes } from "node:crypto";
import * as z from "zod";
import { Semaphore } from "../../../host/process/semaphore.ts";
import type { Resource, Scope } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { codeOf, Halt, messageOf } from "../../../model/errors.ts";
import { identifier, literal, query, serverOf } from "./client.ts";
import type { PostgresServer } from "./cluster.ts";
import { localeClauses } from "./locale.ts";

/** A database, and the role that owns it. */
export interface Database {
  readonly name: string;
  readonly role: string;
  /** Leads straight to the server, as the database's own role. */
  readonly url: string;
  /** The same database, as the server's admin. */
  readonly adminUrl: string;
  /** Makes it, empty or as a copy. It ends the sessions of a template that has the same role. */
  create(template?: Database): Promise<void>;
  drop(): Promise<void>;
  /** Drops its role, with every database that the role owns. */
  dropRole(): Promise<void>;
  /** Names another database of the same role, so that copies keep their owners and rights. */
  sibling(): Database;
}

export interface DatabaseOptions {
  /** It has no effect on a server that is not disposable. */
  readonly superuser: boolean;
  readonly locale?: string | undefined;
}

const record = z.object({ server: z.string(), name: z.string().regex(/^worldgate_[0-9a-f]{16}$/) });

/** Ends the sessions that worldgate's roles have in a database, and a superuser ends any client's. */
function endSessions(name: string): string {
  return `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ${literal(name)}
    AND usesysid IS NOT NULL AND (usename ~ '^worldgate_' OR current_setting('is_superuser')::bool)`;
}

export function disconnect(adminUrl: string, name: string): Promise<unknown> {
  return query(adminUrl, endSessions(name));
}

export async function dropDatabase(adminUrl: string, name: string): Promise<void> {
  const statement = `DROP DATABASE IF EXISTS ${identifier(name)}`;
  await query(adminUrl, `${statement} WITH (FORCE)`).catch(async (error) => {
    // Only a superuser may force autovacuum out, but a plain DROP makes it leave by itself. FORCE came in version 13.
    if (codeOf(error) !== "42501" && codeOf(error) !== "42601") throw error;
    await disconnect(adminUrl, name);
    await query(adminUrl, statement).catch((inUse) => {
      if (codeOf(inUse) !== "55006") throw inUse;
      const advice = "If a pooler keeps that session open, set WORLDGATE_POSTGRES_URL to the server's direct address";
      throw new Error(`${messageOf(inUse)}. ${advice}`);
    });
  });
}

/** Drops a role with the databases that it owns. An absent one needs no right, unlike with DROP ROLE IF EXISTS. */
export async function dropRole(adminUrl: string, name: string): Promise<void> {
  const owned = await query(
    adminUrl,
    `SELECT ARRAY(SELECT datname::text FROM pg_database WHERE datdba = r.oid OR datname = rolname AND rolname ~ '^worldgate_')
     FROM pg_roles r WHERE rolname = ${literal(name)}`,
  );
  if (!Array.isArray(owned)) return;
  for (const database of owned) await dropDatabase(adminUrl, database);
  const statement = `DROP ROLE ${identifier(name)}`;
  await query(adminUrl, statement).catch((error) => {
    if (codeOf(error) !== "2BP01") throw error;
    return query(adminUrl, `DROP OWNED BY ${identifier(name)}`, statement);
  });
}

export async function releaseDatabase({ data }: Resource, host: Env): Promise<void> {
  const { server, name } = record.parse(data);
  const url = host.WORLDGATE_POSTGRES_URL;
  if (!url || serverOf(url) !== server) throw new Error(`set WORLDGATE_POSTGRES_URL to the server at ${server}`);
  await dropRole(url, name);
}

async function createWithLocale(adminUrl: string, statement: string, locale: string): Promise<void> {
  const version = Number(await query(adminUrl, "SELECT current_setting('server_version_num')::int / 10000"));
  let refusal: unknown;
  for (const clause of localeClauses(locale, version)) {
    try {
      return void (await query(adminUrl, `${statement} ENCODING 'UTF8' ${clause}`));
    } catch (error) {
      if (codeOf(error) === "42501") throw error;
      refusal ??= error;
    }
  }
  throw new Error(`${messageOf(refusal)}. Choose a "locale" that the server has`);
}

/** A template passes on neither its settings nor its grants. */
function copySettings(from: string, to: string): string {
  return `DO $$ DECLARE each record; BEGIN
    FOR each IN SELECT setrole, unnest(setconfig) AS setting FROM pg_db_role_setting
      JOIN pg_database d ON d.oid = setdatabase WHERE datname = '${from}' LOOP
      DECLARE name text := split_part(each.setting, '=', 1); former text := current_setting(name, true); BEGIN
        PERFORM set_config(name, substr(each.setting, length(name) + 2), true);
        EXECUTE format('ALTER %s DATABASE ${to} SET %s FROM CURRENT',
          CASE WHEN each.setrole <> 0 THEN 'ROLE ' || each.setrole::regrole || ' IN' END, name);
        PERFORM set_config(name, former, true);
      END;
    END LOOP;
    FOR each IN SELECT (aclexplode(datacl)).* FROM pg_database WHERE datname = '${from}' LOOP
      EXECUTE format('GRANT %s ON DATABASE ${to} TO %s', each.privilege_type,
        CASE each.grantee WHEN 0 THEN 'PUBLIC' ELSE each.grantee::regrole::text END);
    END LOOP;
  END $$`;
}

async function copy(adminUrl: string, from: string, statement: string): Promise<void> {
  // A database that is in use cannot be copied, and a pool would connect again.
  const allow = (open: boolean): string => `ALTER DATABASE ${from} ALLOW_CONNECTIONS ${open}`;
  await query(adminUrl, allow(false), endSessions(from), statement).finally(() => query(adminUrl, allow(true)));
}

export const newName = (): string => `worldgate_${randomBytes(8).toString("hex")}`;

/** Names a database and a role that go when the scope ends. Its URL is known before it is made. */
export function reserveDatabase(
  scope: Scope,
  server: PostgresServer,
  { superuser, locale }: DatabaseOptions,
): Database {
  const role = newName();
  const password = randomBytes(16).toString("hex");
  scope.secret(password);
  let hasRole = false;
  let ended = false;
  /** One at a time: two copies of one database would open it under each other. */
  const turn = new Semaphore(1);
  const inTurn = (work: () => Promise<void>): Promise<void> =>
    turn.acquire().then((release) => work().finally(release));
  const dropAll = (): Promise<void> =>
    inTurn(async () => {
      if (hasRole) await dropRole(server.url, role);
      hasRole = false;
    });
  if (server.lasting) {
    const data = { server: serverOf(server.url), name: role };
    scope.track({ kind: "postgres.database", label: `database ${role}`, data }, () => {
      ended = true;
      return dropAll();
    });
  }

  const make = async (name: string, template: Database | undefined): Promise<void> => {
    if (ended) return;
    if (!hasRole) {
      hasRole = true;
      const rights = server.disposable && superuser ? "SUPERUSER CREATEDB CREATEROLE" : "";
      await query(
        server.url,
        // The template's role owns the tables that are copied.
        `CREATE ROLE ${role} LOGIN ${rights} PASSWORD ${literal(password)}${template ? ` IN ROLE ${template.role}` : ""}`,
        `GRANT ${role} TO CURRENT_USER`,
      );
    }
    const statement = `CREATE DATABASE ${name} OWNER ${role} TEMPLATE ${template?.name ?? "template0"}`;
    if (template?.role === role) await copy(server.url, template.name, statement);
    // A copy has its template's locale.
    else await (locale && !template ? createWithLocale(server.url, statement, locale) : query(server.url, statement));
    const rest = [
      // On a disposable server, the roles that a migration makes may connect, as on the postgres image.
      ...(server.disposable ? [] : [`REVOKE ALL ON DATABASE ${name} FROM PUBLIC`]),
      ...(template?.role === role ? [copySettings(template.name, name)] : []),
    ];
    if (rest.length) await query(server.url, ...rest);
  };
  const refuse = (error: unknown): never => {
    const needs = server.disposable && superuser ? "to be a superuser" : "CREATEDB and CREATEROLE";
    const advice = codeOf(error) === "42501" ? `. The user in WORLDGATE_POSTGRES_URL needs ${needs}` : "";
    throw new Halt("unavailable", `PostgreSQL would not make a database: ${messageOf(error)}${advice}`);
  };

  const named = (name: string): Database => {
    const url = new URL(server.url);
    url.pathname = `/${name}`;
    url.searchParams.delete("dbname");
    const adminUrl = url.href;
    for (const key of ["user", "password"]) url.searchParams.delete(key);
    // A URL to a socket has no host to hang a user on.
    if (url.hostname) Object.assign(url, { username: role, password });
    else url.search += `&user=${role}&password=${password}`;
    return {
      name,
      role,
      url: url.href,
      adminUrl,
      create: (template) => inTurn(() => make(name, template).catch(refuse)),
      drop: () => inTurn(() => dropDatabase(server.url, name)),
      dropRole: dropAll,
      sibling: () => named(newName()),
    };
  };
  return named(role);
}

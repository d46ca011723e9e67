import { randomBytes } from "node:crypto";
import * as z from "zod";
import type { Resource, Scope } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { codeOf, Halt, messageOf } from "../../../model/errors.ts";
import { identifier, literal, query, serverOf } from "./client.ts";
import type { Server } from "./cluster.ts";
import { localeClauses } from "./locale.ts";

/** A database, and the role of the same name that owns it. */
export interface Database {
  readonly name: string;
  /** Leads straight to the server, as the database's own role. */
  readonly url: string;
  /** The same database, as the server's admin. */
  readonly adminUrl: string;
  create(template?: Database): Promise<void>;
  drop(): Promise<void>;
}

export interface DatabaseOptions {
  /** It has no effect on a server that is not disposable. */
  readonly superuser: boolean;
  readonly locale?: string | undefined;
}

const record = z.object({ server: z.string(), name: z.string().regex(/^worldgate_[0-9a-f]{16}$/) });

/** Ends the sessions that the database's own role has in it. */
export function disconnect(adminUrl: string, name: string): Promise<unknown> {
  const own = `datname = ${literal(name)} AND usename = datname`;
  return query(adminUrl, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE ${own}`);
}

export async function dropDatabase(adminUrl: string, name: string): Promise<void> {
  const statement = `DROP DATABASE IF EXISTS ${identifier(name)}`;
  await query(adminUrl, `${statement} WITH (FORCE)`).catch(async (error) => {
    // Only a superuser may force autovacuum out, but a plain DROP makes it leave by itself.
    if (codeOf(error) !== "42501") throw error;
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

/** Names a database that goes when the scope ends. Its URL is known before it is made. */
export function reserveDatabase(scope: Scope, server: Server, { superuser, locale }: DatabaseOptions): Database {
  const name = `worldgate_${randomBytes(8).toString("hex")}`;
  const password = randomBytes(16).toString("hex");
  scope.secret(password);
  const url = new URL(server.url);
  url.pathname = `/${name}`;
  url.searchParams.delete("dbname");
  const adminUrl = url.href;
  for (const key of ["user", "password"]) url.searchParams.delete(key);
  // A URL to a socket has no host to hang a user on.
  if (url.hostname) Object.assign(url, { username: name, password });
  else url.search += `&user=${name}&password=${password}`;

  let making: Promise<unknown> | undefined;
  let ended = false;
  const drop = async (): Promise<void> => {
    if (!making) return;
    await making.catch(() => {});
    await dropRole(server.url, name);
  };
  if (server.lasting) {
    const data = { server: serverOf(server.url), name };
    scope.track({ kind: "postgres.database", label: `database ${name}`, data }, () => {
      ended = true;
      return drop();
    });
  }

  const make = async (template: Database | undefined): Promise<void> => {
    const role = identifier(name);
    const source = template && identifier(template.name);
    const rights = server.disposable && superuser ? "SUPERUSER CREATEDB CREATEROLE" : "";
    await query(
      server.url,
      // The template's role owns the tables that are copied.
      `CREATE ROLE ${role} LOGIN ${rights} PASSWORD ${literal(password)}${source ? ` IN ROLE ${source}` : ""}`,
      `GRANT ${role} TO CURRENT_USER`,
    );
    const statement = `CREATE DATABASE ${role} OWNER ${role} TEMPLATE ${source ?? "template0"}`;
    // A copy has its template's locale.
    await (locale && !source ? createWithLocale(server.url, statement, locale) : query(server.url, statement));
    // On a disposable server, the roles that a migration makes may connect, as on the postgres image.
    if (!server.disposable) await query(server.url, `REVOKE ALL ON DATABASE ${role} FROM PUBLIC`);
  };
  return {
    name,
    url: url.href,
    adminUrl,
    drop,
    async create(template) {
      if (ended) return;
      making = make(template);
      await making.catch((error) => {
        const needs = server.disposable && superuser ? "to be a superuser" : "CREATEDB and CREATEROLE";
        const advice = codeOf(error) === "42501" ? `. The user in WORLDGATE_POSTGRES_URL needs ${needs}` : "";
        throw new Halt("unavailable", `PostgreSQL would not make a database: ${messageOf(error)}${advice}`);
      });
    },
  };
}

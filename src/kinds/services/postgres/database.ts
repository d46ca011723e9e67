import { randomBytes } from "node:crypto";
import * as z from "zod";
import type { Resource, Scope } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { codeOf, Halt, messageOf } from "../../../model/errors.ts";
import { identifier, literal, query, serverOf } from "./client.ts";
import type { Server } from "./cluster.ts";

/** A database, and the role of the same name that owns it. */
export interface Database {
  readonly name: string;
  readonly url: string;
  create(template?: Database): Promise<void>;
  drop(): Promise<void>;
}

const record = z.object({ server: z.string(), name: z.string().regex(/^worldgate_[0-9a-f]{16}$/) });

async function drop(adminUrl: string, name: string): Promise<void> {
  await query(
    adminUrl,
    `DROP DATABASE IF EXISTS ${identifier(name)} WITH (FORCE)`,
    `DROP ROLE IF EXISTS ${identifier(name)}`,
  );
}

export async function releaseDatabase({ data }: Resource, host: Env): Promise<void> {
  const { server, name } = record.parse(data);
  const url = host.WORLDGATE_POSTGRES_URL;
  if (!url || serverOf(url) !== server) throw new Error(`set WORLDGATE_POSTGRES_URL to the server at ${server}`);
  await drop(url, name);
}

/** Names a database that goes when the scope ends. Its URL is known before it is made. */
export function reserveDatabase(scope: Scope, server: Server): Database {
  const name = `worldgate_${randomBytes(8).toString("hex")}`;
  const password = randomBytes(16).toString("hex");
  scope.secret(password);
  const url = new URL(server.url);
  url.pathname = `/${name}`;
  for (const key of ["user", "password", "dbname"]) url.searchParams.delete(key);
  // A URL to a socket has no host to hang a user on.
  if (url.hostname) Object.assign(url, { username: name, password });
  else url.search += `&user=${name}&password=${password}`;

  let making: Promise<unknown> | undefined;
  let ended = false;
  const remove = async (): Promise<void> => {
    ended = true;
    if (!making) return;
    await making.catch(() => {});
    await drop(server.url, name);
  };
  if (server.lasting) {
    scope.track(
      { kind: "postgres.database", label: `database ${name}`, data: { server: serverOf(server.url), name } },
      remove,
    );
  }

  const role = identifier(name);
  return {
    name,
    url: url.href,
    drop: () => drop(server.url, name),
    async create(template) {
      if (ended) return;
      const source = template && identifier(template.name);
      making = query(
        server.url,
        // The template's role owns the tables that are copied.
        `CREATE ROLE ${role} LOGIN PASSWORD ${literal(password)}${source ? ` IN ROLE ${source}` : ""}`,
        `GRANT ${role} TO CURRENT_USER`,
        `CREATE DATABASE ${role} OWNER ${role} TEMPLATE ${source ?? "template0"}`,
        `REVOKE ALL ON DATABASE ${role} FROM PUBLIC`,
      );
      await making.catch((error) => {
        const advice =
          codeOf(error) === "42501" ? ". The user in WORLDGATE_POSTGRES_URL needs CREATEDB and CREATEROLE" : "";
        throw new Halt("unavailable", `PostgreSQL would not make a database: ${messageOf(error)}${advice}`);
      });
    },
  };
}

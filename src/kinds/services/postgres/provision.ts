// What the world's `extensions` and `init` add to a new database.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import { codeOf, Halt, messageOf } from "../../../model/errors.ts";
import { identifier, query } from "./client.ts";

export function readInit(root: string, path: string): string {
  if (!existsSync(join(root, path))) {
    throw new Halt("broken", `the world's "init" names ${path}, which does not exist. It starts at the project's root`);
  }
  return readText(join(root, path), path, 64 * MiB);
}

export async function createExtensions(adminUrl: string, names: readonly string[]): Promise<void> {
  for (const name of names) {
    await query(adminUrl, `CREATE EXTENSION IF NOT EXISTS ${identifier(name)} CASCADE`).catch((error) => {
      const advice =
        codeOf(error) === "42501"
          ? "The user in WORLDGATE_POSTGRES_URL must be allowed to create it"
          : 'Check its name, and install it on the server. On GitHub, choose a "postgres-image" that has it';
      throw new Halt(
        "unavailable",
        `PostgreSQL would not create the extension ${name}: ${messageOf(error)}. ${advice}`,
      );
    });
  }
}

export async function runInit(adminUrl: string, path: string, sql: string): Promise<void> {
  await query(adminUrl, sql).catch((error: { position?: string }) => {
    // The server counts characters, from 1.
    const upToError = error.position ? [...sql].slice(0, Number(error.position)).join("") : undefined;
    const place = upToError ? `${path}:${upToError.split("\n").length}` : path;
    const needsPsql = upToError?.endsWith("\\") || codeOf(error) === "25001";
    const advice = needsPsql ? '. It runs as one transaction, without psql. Run psql from "setup" for the rest' : "";
    throw new Halt("broken", `the world's "init" failed at ${place}: ${messageOf(error)}${advice}`);
  });
}

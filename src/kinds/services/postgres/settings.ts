// The world's `version` and `settings`, on a server that worldgate did not start.
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import { literal, query, serverOf } from "./client.ts";

export interface ServerOptions {
  /** The major version. */
  readonly version?: number | undefined;
  readonly settings: Env;
}

/** A value has several spellings, as `on` and `true` or `1GB` and `1024MB` have. */
const readings = ["lower(?)", "?::boolean", "pg_size_bytes(?)", "?::interval"];

async function holds(url: string, name: string, value: string): Promise<boolean> {
  const inItsUnit = `(SELECT setting FROM pg_settings WHERE lower(name) = lower(${literal(name)}))`;
  for (const actual of [`current_setting(${literal(name)})`, inItsUnit]) {
    for (const reading of readings) {
      const [one, other] = [actual, literal(value)].map((each) => reading.replace("?", () => each));
      if (await query(url, `SELECT ${one} = ${other}`).catch(() => false)) return true;
    }
  }
  return false;
}

/** Such a server may be shared, so it is never changed. */
export async function checkServer(url: string, { version, settings }: ServerOptions): Promise<void> {
  const refuse = (fault: string, mend: string): Halt =>
    new Halt("unavailable", `PostgreSQL at ${serverOf(url)} ${fault}. ${mend}, or unset WORLDGATE_POSTGRES_URL`);
  const actual = version && (await query(url, "SELECT current_setting('server_version_num')::int / 10000"));
  if (actual !== version) {
    throw refuse(`is version ${actual}, and the world's "version" is ${version}`, "Use a server of that version");
  }
  for (const [name, value] of Object.entries(settings)) {
    if (await holds(url, name, value)) continue;
    throw refuse(`does not have the world's setting ${name}=${value}`, `Start it with -c ${name}=${value}`);
  }
}

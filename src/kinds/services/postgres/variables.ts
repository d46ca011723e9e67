// libpq's variables, which psql and most drivers read. They are derived from DATABASE_URL, so the two always agree.
import { unescape as percentDecode } from "node:querystring";
import type { Env } from "../../../model/data.ts";

/** Whether an inherited variable would lead a client away from the address that `own` has, or make it refuse that address. */
export function overridesConnection(name: string, own: Env): boolean {
  return /^PG(HOSTADDR|SERVICE|CHANNELBINDING|SSL\w+|REQUIRE\w+)$/.test(name) && "PGHOST" in partsOf(own.DATABASE_URL);
}

/** Only the parts that the URL has: a client takes the others from the environment, and must still find them there. */
function partsOf(text = ""): Env {
  if (!/^postgres(ql)?(\+\w+)?:\/\//.test(text) || !URL.canParse(text)) return {};
  const { hostname, port, username, password, pathname, searchParams } = new URL(text);
  const part = (key: string, written: string): string => searchParams.get(key) ?? percentDecode(written);
  const parts = {
    PGHOST: part("host", hostname.replace(/^\[|\]$/g, "")),
    PGPORT: part("port", port),
    PGUSER: part("user", username),
    PGPASSWORD: part("password", password),
    PGDATABASE: part("dbname", pathname.slice(1)),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value && !value.includes("\0")));
}

/** Adds PGHOST, PGPORT, PGUSER, PGPASSWORD and PGDATABASE. One that `env` sets itself is left alone. */
export function withDerived(env: Env): Env {
  return { ...partsOf(env.DATABASE_URL), ...env };
}

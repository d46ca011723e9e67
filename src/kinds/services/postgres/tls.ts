// The TLS parameters of a URL, as libpq reads them. node-postgres gives several of them another meaning.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
type SslMode = (typeof MODES)[number];

/** The parameters that say how to reach a server securely. They do not apply to a proxy in front of it. */
export const tlsParameter = /^(ssl\w*|channel_binding|gssencmode|require_auth|uselibpqcompat)$/;

function setting(url: URL, key: string): string | undefined {
  return url.searchParams.get(key) || process.env[`PG${key.toUpperCase()}`] || undefined;
}

function sslMode(url: URL): SslMode {
  // The spellings of JDBC and node-postgres.
  const ssl = url.searchParams.get("ssl");
  const byFlag = ssl === null ? undefined : /^(0|false)$/.test(ssl) ? "disable" : "require";
  const bySystem = setting(url, "sslrootcert") === "system" ? "verify-full" : undefined;
  const written = url.searchParams.get("sslmode") || byFlag || setting(url, "sslmode") || bySystem || "prefer";
  const mode = MODES.find((each) => each === written.replace("no-verify", "require"));
  if (mode) return mode;
  throw new Error(`sslmode is "${written}", and must be one of ${MODES.join(", ")}`);
}

export function demandsTls(url: URL): boolean {
  return /^(require|verify)/.test(sslMode(url));
}

/** The ways to connect that a URL allows, in the order to try them. `false` is without TLS. */
export function tlsChoices(url: URL): (ConnectionOptions | false)[] {
  const mode = sslMode(url);
  if (mode === "disable") return [false];
  const read = (key: string): Buffer | undefined => {
    const path = setting(url, key);
    if (!path || path === "system") return undefined;
    if (!existsSync(path)) throw new Error(`${key} names ${path}, which does not exist`);
    return readFileSync(path);
  };
  const own = { cert: read("sslcert"), key: read("sslkey"), passphrase: setting(url, "sslpassword") };
  const unverified = { ...own, rejectUnauthorized: false };
  if (mode === "allow") return [false, unverified];
  if (mode === "prefer") return [unverified, false];
  const usual = join(homedir(), ".postgresql/root.crt");
  const hasUsual = mode !== "require" && !setting(url, "sslrootcert") && existsSync(usual);
  const ca = hasUsual ? readFileSync(usual) : read("sslrootcert");
  if (mode === "require" && !ca) return [unverified];
  // Anyone can get a certificate from a public authority, so with those the name is always checked.
  return [{ ...own, ca, ...(ca && mode !== "verify-full" && { checkServerIdentity: () => undefined }) }];
}

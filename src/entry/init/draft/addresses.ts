// biome-ignore-all lint/suspicious/noTemplateCurlyInString: `${NAME}` is how e2e.json names a variable.
// Turns a variable that leads to the team's database, services or app into one that leads to those of a run.
import { posix } from "node:path";
import { type DbEngine, engineOf } from "../ecosystems/ecosystem.ts";
import type { Reachable } from "./services.ts";

export interface RunAddresses {
  readonly engine: DbEngine | undefined;
  /** The other database servers that a run starts. */
  readonly beside: readonly DbEngine[];
  readonly redis: boolean;
  readonly reachable: readonly Reachable[];
  /** The ports that the team gives the app's server. Absent when a run starts none. */
  readonly app: readonly string[] | undefined;
  /** Its names in the team's containers. */
  readonly hosts: readonly string[];
  readonly hasApi: boolean;
}

const PIECES = {
  HOST: /HOST(NAME)?|SERVER/,
  PORT: /PORT/,
  USER: /USER(NAME)?/,
  PASSWORD: /PASS(WORD)?|PWD/,
  DATABASE: /NAME|DB|DATABASE/,
};
const PREFIXES: Readonly<Partial<Record<DbEngine, string>>> = { postgres: "PG", mysql: "MYSQL_" };
export const URLS: Readonly<Partial<Record<DbEngine, string>>> = {
  postgres: "${DATABASE_URL}",
  mysql: "${MYSQL_URL}",
  mongodb: "${MONGODB_URL}",
};
/** The groups are the word for the database, and the rest of the name. */
const DATABASE =
  /^(?:(?:TEST|E2E|APP|DIRECT|DJANGO|SQLALCHEMY|PRIMARY|MAIN|DEV|NUXT|[A-Z]{2,3})_)?(DB|DATABASE|SQL|TYPEORM|POSTGRES(?:QL)?|PG|MYSQL|MARIADB|MONGO(?:DB|_DB)?)_(?:TEST_)?(\w+)$/;
const IS_URL = /^((PRISMA|DIRECT)_)?(URL|URI|DSN|CONNECTION_STRING)(_NON_POOLING|_UNPOOLED|_TEST)?$/;
/** How Go's driver for MySQL writes an address. */
export const GO_DSN = /^[^@/\s]+@(?:tcp)?\([^)]*\)\/[\w-]*/;
const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0)$/;
const ADDRESS = /^(?:([\w+]+):\/\/)?(?:[^@/]*@)?([\w.-]+)(?::(\d+))?([/?].*)?$/;
const APP_NAME =
  /^((NEXT_PUBLIC|PUBLIC|VITE|TEST|E2E|PLAYWRIGHT(_TEST)?|CYPRESS)_)?((BASE|APP|SITE|SERVER|CLIENT|FRONTEND|API|AUTH|NEXTAUTH|BETTER_AUTH)_URL|(CORS_)?ORIGIN|FRONTEND_HOST)$/;
export const APP_PORT = /^((NEXT_PUBLIC_)?(APP|(WEB)?SERVER|HTTP)_)?PORT$/;
const SIGNING =
  /^((AUTH|NEXTAUTH|BETTER_AUTH|JWT|SESSION|COOKIE|APP|DJANGO)_)?SECRET(_KEY)?$|^(JWT|APP)_KEY$|^(AUTH_JWT|JWT_\w+|(AUTH_)?(ACCESS|REFRESH)(_TOKEN)?)_SECRET$/;

function database(name: string, value: string, { engine, beside }: RunAddresses): string | undefined {
  const [, start, path, query = ""] = /^(file:|sqlite[\w+]*:[:/]*)?(\S*\.(?:db|sqlite3?))(\?.*)?$/.exec(value) ?? [];
  const namesServerDatabase = engine && PREFIXES[engine] && /_(NAME|DATABASE)$/.test(name);
  if (path && (start || !path.includes("://")) && !namesServerDatabase) {
    const scheme = start?.replace(/:.*/, /^(file|sqlite3)/.test(start) ? ":" : ":///") ?? "";
    return `${scheme}\${WORLDGATE_DATA}/${posix.basename(path)}${query}`;
  }
  if (!engine || name.includes("SHADOW")) return undefined;
  const prefix = PREFIXES[engine];
  if (GO_DSN.test(value) && [engine, ...beside].includes("mysql"))
    return value.replace(
      GO_DSN,
      "$${MYSQL_USER}:$${MYSQL_PASSWORD}@tcp($${MYSQL_HOST}:$${MYSQL_PORT})/$${MYSQL_DATABASE}",
    );
  const [, scheme] = /^([\w+]+):\/\//.exec(value) ?? [];
  if (scheme) {
    if (engineOf(scheme) !== engine)
      return beside.map((each) => each === engineOf(scheme) && URLS[each]).find(Boolean) || undefined;
    // The scheme may name a driver, as in postgresql+asyncpg or mysql2.
    const [user, password, host, port, db] = ["USER", "PASSWORD", "HOST", "PORT", "DATABASE"].map(
      (each) => `\${${prefix}${each}}`,
    );
    return prefix && !/^(postgres(ql)?|mysql)$/.test(scheme)
      ? `${scheme}://${user}:${password}@${host}:${port}/${db}`
      : URLS[engine];
  }
  const [, word = "", rest = ""] =
    DATABASE.exec(name.replace(/^DIRECT_URL$/, "DB_URL").replace(/^PG(?=[A-Z]+$)/, "PG_")) ?? [];
  if (!word || (engineOf(word) ?? engine) !== engine) return undefined;
  if (IS_URL.test(rest)) return /^(?!DB_|PG_|APP|E2E|DEV)[A-Z]{2,3}_/.test(name) ? undefined : URLS[engine];
  if (engine === "sqlite")
    return rest === "DATABASE" && value !== ":memory:" ? "${WORLDGATE_DATA}/app.sqlite" : undefined;
  const piece = Object.entries(PIECES).find(([, names]) => RegExp(`^(${names.source})$`).test(rest))?.[0];
  if (piece && prefix) return `\${${prefix}${piece}}`;
  if (value || engine !== "postgres") return undefined;
  return rest === "CLIENT" ? "pg" : /^(DIALECT|TYPE)$/.test(rest) ? "postgres" : undefined;
}

function redis(name: string, value: string): string | undefined {
  if (
    /^rediss?:\/\//.test(value) ||
    (!value && /^(?!UPSTASH)((\w+_)?(REDIS|VALKEY)_(\w+_)?UR[LI]|CELERY_BROKER_URL)$/.test(name))
  )
    return "${REDIS_URL}";
  if (/(^|_)REDIS_HOST$/.test(name)) return "127.0.0.1";
  return /(^|_)REDIS_PORT$/.test(name) ? "${WORLDGATE_PORT_REDIS}" : undefined;
}

function service(name: string, value: string, { host, ports, smtp }: Reachable): string | undefined {
  const [, mail] = (smtp && /^(?:\w+_)?(?:SMTP|E?MAIL)_(HOST|PORT)$/.exec(name)) || [];
  if (mail) return mail === "HOST" ? "127.0.0.1" : `\${${smtp}}`;
  if (APP_PORT.test(name)) return undefined;
  if (/PORT$/.test(name)) return ports.has(Number(value)) ? `\${${ports.get(Number(value))}}` : undefined;
  const [, scheme, named = "", port] = ADDRESS.exec(value) ?? [];
  if (value === host) return /HOST|SERVER|ADDR|ENDPOINT/.test(name) ? "127.0.0.1" : undefined;
  const variable = ports.get(Number(port));
  return variable && (named === host || LOOPBACK.test(named)) && (scheme || /HOST|ADDR|ENDPOINT/.test(name))
    ? value.replace(`${named}:${port}`, `127.0.0.1:\${${variable}}`)
    : undefined;
}

/** Only the app's own address is mapped. Where its port is known, the port decides, and otherwise the name. */
function app(
  name: string,
  value: string,
  ports: readonly string[],
  { hosts, hasApi }: RunAddresses,
): string | undefined {
  if (/PORT$/.test(name)) {
    return name !== "PORT" && (ports.includes(value) || (!value && APP_PORT.test(name))) ? "${PORT}" : undefined;
  }
  const [, scheme, host = "", port = "", path = ""] = ADDRESS.exec(value) ?? [];
  const isLocal = /^https?$/.test(scheme ?? "") && LOOPBACK.test(host);
  if (isLocal && hasApi && !ports.includes(port) && /(API|BACKEND)(_BASE)?_(URL|ORIGIN)$/.test(name))
    return `\${WORLDGATE_URL_API}${path}`;
  const isOwn = isLocal && ports.length && port ? ports.includes(port) : (isLocal || !value) && APP_NAME.test(name);
  return isOwn || (scheme && hosts.includes(host)) ? `\${WORLDGATE_URL}${path}` : undefined;
}

/** What the variable must be in a run, if it leads to something that a run has its own of. */
export function mapVariable(name: string, given: string, addresses: RunAddresses): string | undefined {
  // What a secret or another variable holds is unknown.
  const value = /^\$\{?\w+(:-)?\}?$/.test(given)
    ? ""
    : given.replace(/\$\{?(?:\w+_)?PORT\}?/, addresses.app?.[0] ?? "$&");
  return (
    database(name, value, addresses) ??
    (addresses.redis ? redis(name, value) : undefined) ??
    addresses.reachable.map((each) => service(name, value, each)).find(Boolean) ??
    (addresses.app && app(name, value, addresses.app, addresses)) ??
    (!value && SIGNING.test(name) ? "only-for-tests-and-never-a-real-secret" : undefined)
  );
}

/** What a run, or the machine, sets by itself. */
const NOT_COPIED =
  /^(CI|PORT|PATH|HOME|(GH|GITHUB)_TOKEN|PLAYWRIGHT_BROWSERS_PATH|(CODECOV|COVERALLS|TURBO)_(?!ENV)\w+|CYPRESS_(RECORD_KEY|PROJECT_ID)|PG[A-Z]+)$/;

/** A value that the team's CI sets, for `env`. An address of data that no run provides would be the developer's own, so it leads nowhere. */
export function carryOver(name: string, value: string, addresses: RunAddresses): string | undefined {
  const mapped = mapVariable(name, value, addresses);
  if (mapped) return mapped === `\${${name}}` ? undefined : mapped;
  if (GO_DSN.test(value)) return value.replace(/\(.*?\)/, "(127.0.0.1:1)");
  if (NOT_COPIED.test(name) || /\$\(|`|\$\{\{/.test(value) || (DATABASE.test(name) && /_(HOST|PORT)$/.test(name)))
    return undefined;
  const [, scheme = "http", , , path = ""] = ADDRESS.exec(value) ?? [];
  if (!scheme.startsWith("http")) return `${scheme}://127.0.0.1:1${path}`;
  return value.replace(/\$(\w+)|\$\{(\w+)\}/g, (_, bare, braced) => `\${${bare ?? braced}:-}`);
}

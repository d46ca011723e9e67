// Which variables lead to stored data, and what a command gets in their place when that data is not the leg's own.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { Env } from "../../model/data.ts";
import { hasDatabaseName } from "./data-files.ts";

export { overridesConnection, withDerived } from "./postgres/variables.ts";

/** A missing variable would let the app fall back on its default, which is the developer's own server as a rule. */
export const NOWHERE = "withheld-by-worldgate.invalid";
export const CLOSED_PORT = "1";

const STORE =
  "DB|DATABASE|DATASOURCE|POSTGRES(?:QL)?|PG|MYSQL|MARIADB|MSSQL|SQL|RDS|TYPEORM|MONGO(?:DB)?|REDIS|VALKEY|KV|" +
  "MEMCACHED?|RABBITMQ|ELASTIC(?:SEARCH)?|OPENSEARCH|MEILI(?:SEARCH)?|CLICKHOUSE|COUCHDB|DYNAMODB|NEO4J|QDRANT|" +
  "SUPABASE|TURSO|MINIO";
const SCHEME =
  "postgres(?:ql)?|pgsql|postgis|cockroach(?:db)?|ecto|prisma|mysql2?|trilogy|mariadb|mssql|sqlserver|oracle|libsql|" +
  "mongodb|rediss?|valkeys?|memcached|amqps?|nats|clickhouse|cassandra|neo4j|bolt";

/** Finds a database's URL anywhere in a text. */
export const DATA_URL: RegExp = new RegExp(String.raw`\b(?:jdbc:)?(?:${SCHEME})(?:\+\w+)*:\/\/`, "i");
/** As libpq, PDO, ADO.NET, Go and Oracle write an address. */
const CONNECTION_STRING =
  /(^|[;:\s])(dbname|initial catalog)\s*=|(^|;)\s*(host|server)\s*=.*;|@(tcp|unix)\(|^jdbc:oracle/i;
const URL_NAME = new RegExp(`(^|_)(${STORE})_(\\w+_)?(URL|URI|DSN|ENDPOINT)$`, "i");
/** A part of an address, such as DB_HOST. Those with one prefix belong together. */
const PART = new RegExp(
  `^((?:\\w+_)?(?:${STORE})(_\\w+?)??)_*(?:(HOST(?:NAME|ADDR)?|SERVER|ADDR(?:ESS)?|SOCKET|(?<=PG)SERVICE)|(PORT)|NAME|DATABASE|DB)$`,
  "i",
);
const FILE_NAME = new RegExp(`(^|_)(${STORE}|SQLITE|DATA)(_(FILE(NAME)?|PATH|URL|URI|NAME|DATABASE|STORAGE))?$`, "i");
const FOLDER_NAME = /^(APP_)?(DATA|DB|UPLOADS?|STORAGE)_(DIR|PATH|ROOT)$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|::1|\[::1\])$/;
const LOOPBACK_PORT = /(?<=(?:^|[/@(,])(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):)\d+/g;

/** What a built-in service sets beside its address. */
export const LOGIN_VARIABLE: RegExp = /^(PG|MYSQL_)(USER|PASSWORD|DATABASE)$/;

interface Part {
  readonly group: string;
  readonly kind: "host" | "port" | "name";
}

function partOf(name: string): Part | undefined {
  const [, group, infix, host, port] = PART.exec(name) ?? [];
  // DB_USER_NAME and DB_TABLE_NAME are no part of an address.
  if (!group || (infix && !host && !port)) return undefined;
  return { group: group.toUpperCase().replace(/_+$/, ""), kind: host ? "host" : port ? "port" : "name" };
}

function siblingOf(env: Env, { group }: Part, kind: Part["kind"]): string | undefined {
  return Object.keys(env).find((name) => env[name] && partOf(name)?.group === group && partOf(name)?.kind === kind);
}

export interface Setting {
  /** Where commands run. */
  readonly dir: string;
  /** With containers, a bare name such as `db` is one of them. */
  readonly hasContainers: boolean;
  /** The names that the user has allowed. One part of an address allows the others. */
  readonly allowed: readonly string[];
}

export interface LegData {
  /** What worldgate and the configuration set. */
  readonly own: Env;
  /** The ports of the leg's services, by the usual ones that they stand for. */
  readonly ports: ReadonlyMap<number, number>;
}

export interface Diverted {
  readonly value: string;
  /** False when it now leads to data of the leg's own. */
  readonly isWithheld: boolean;
}

const withheld = (value: string): Diverted => ({ value, isWithheld: true });
const isolated = (value: string): Diverted => ({ value, isWithheld: false });
const isContainer = (host: string): boolean => /^[a-z][\w-]*$/i.test(host) && !LOOPBACK.test(host);

/** Leads each `localhost:port` that one of the leg's services stands for to that service. */
export function withLegPorts(name: string, value: string, { ports }: Pick<LegData, "ports">): string {
  const moved = (port: string): string => String(ports.get(Number(port)) ?? port);
  return /_PORT$/.test(name) ? moved(value) : value.replace(LOOPBACK_PORT, moved);
}

/** A path inside the checkout needs nothing here, as commands then run in a copy of it. */
function divertPath(name: string, value: string, { dir }: Setting, { own }: LegData): Diverted | undefined {
  const [, scheme = "", path = "", query = ""] =
    /^((?:jdbc:)?(?:sqlite3?(?:\+\w+)?|file):)?([^?]*)(.*)$/s.exec(value) ?? [];
  const isFolder = FOLDER_NAME.test(name) && !hasDatabaseName(path);
  if (!(isFolder || FILE_NAME.test(name) || hasDatabaseName(path)) || !/^(\/|~\/|\.\.\/)/.test(path)) return undefined;
  if (!(isFolder || scheme || /\.\w+$/.test(path))) return undefined;
  if (!existsSync(resolve(dir, path.replace(/^~/, homedir())))) return undefined;
  const data = own.WORLDGATE_DATA ?? "/dev/null";
  const slashes = /^\/*(?=\/)/.exec(path)?.[0] ?? "";
  return isolated(scheme + slashes + (isFolder ? data : join(data, basename(path))) + query);
}

function divertUrl(name: string, value: string, { hasContainers }: Setting, leg: LegData): Diverted | undefined {
  const scheme = /^(?:jdbc:)?[a-z][\w+]*:\/\//i.exec(value)?.[0];
  const isNamed = URL_NAME.test(name) && (scheme ? !/^(file|sqlite)/.test(scheme) : /^[\w.-]+:\d+/.test(value));
  if (!isNamed && !DATA_URL.test(value) && !CONNECTION_STRING.test(value)) return undefined;
  const host = /\/\/(?:[^/]*@)?([^:/?]*)/.exec(value)?.[1] ?? "";
  if (hasContainers && isContainer(host)) return undefined;
  const moved = withLegPorts("", value, leg);
  return moved !== value && !value.includes(",") ? isolated(moved) : withheld((scheme ?? "") + NOWHERE);
}

function divertPart(name: string, env: Env, { hasContainers, allowed }: Setting, leg: LegData): Diverted | undefined {
  const part = partOf(name);
  if (!part || allowed.some((each) => partOf(each)?.group === part.group)) return undefined;
  const all = { ...env, ...leg.own };
  const [hostName, portName] = [siblingOf(all, part, "host"), siblingOf(all, part, "port")];
  const [value = "", host = "localhost"] = [env[name], hostName && all[hostName]];
  if (hasContainers && isContainer(host)) return undefined;
  const legPort = portName && (leg.own[portName] ?? leg.ports.get(Number(env[portName])));
  if (part.kind === "name") {
    // With no host and no port, the name alone says which data it is. A file's name is not this rule's.
    return hostName || portName || /^\d+$|[./:]/.test(value) ? undefined : withheld(NOWHERE);
  }
  if (legPort && LOOPBACK.test(host)) return isolated(part.kind === "port" ? String(legPort) : value);
  // The configuration has chosen a server elsewhere.
  if (hostName && hostName in leg.own && !LOOPBACK.test(host) && part.kind === "port") return undefined;
  return withheld(part.kind === "host" ? NOWHERE : CLOSED_PORT);
}

/** For each variable of `env` that leads to data, the value that commands get in its place. */
export function divertData(
  env: Env,
  setting: Setting,
  leg: LegData = { own: {}, ports: new Map() },
): Map<string, Diverted> {
  const diverted = new Map<string, Diverted>();
  for (const [name, value] of Object.entries(env)) {
    if (!value || name in leg.own || setting.allowed.includes(name) || /^(WORLDGATE|GITHUB|npm)_/.test(name)) continue;
    const found =
      divertUrl(name, value, setting, leg) ??
      divertPath(name, value, setting, leg) ??
      divertPart(name, env, setting, leg);
    if (found) diverted.set(name, found);
  }
  return diverted;
}

/** Keeps a PostgreSQL client that has no address from the usual port, unless one in `env` may rely on that port. */
export function closedDefault(env: Env, ports: LegData["ports"]): Env {
  const isAddress = ([name, value]: [string, string]): boolean =>
    (/^PG(HOST|SERVICE|DATABASE)/.test(name) || /^postgres\S*:\/\//.test(value)) && !value.includes(NOWHERE);
  return Object.entries(env).some(isAddress) ? {} : { PGPORT: String(ports.get(5432) ?? CLOSED_PORT) };
}

/** `env`, with nothing in it that leads to data. */
export function withoutData(env: Env, setting: Setting): Env {
  return { ...env, ...Object.fromEntries([...divertData(env, setting)].map(([name, { value }]) => [name, value])) };
}

/** Whether a file of settings, such as Rails's `database.yml`, says where a database is. */
export function namesDatabase(text: string): boolean {
  return (
    DATA_URL.test(text) ||
    new RegExp(`\\b(adapter|dialect|client|engine|driver)\\b.{1,40}\\b(${SCHEME})\\b`, "i").test(text)
  );
}

/** The port that a URL means when it names none, by a part of its scheme. */
export const USUAL_PORTS = { postg: 5432, ecto: 5432, mysql: 3306, maria: 3306, mongo: 27017, redis: 6379, amqp: 5672 };

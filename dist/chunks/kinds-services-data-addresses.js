import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { a as attempt } from "./model-errors.js";
const DATA_PLACE = /(^|\/)\.?(data|db|database|storage|uploads?)\/|(^|\/)(data|db|database|store)\.(jsonl?|ya?ml|csv)$/i, NO_DATA = /\.(log|pyc|class|[cm]?[jt]sx?(\.map)?)$|\/\.git\w+$/;
function hasDatabaseName(path) {
	return /(?<!Thumbs)\.(db3?|sqlite3?|duckdb|rdb|realm)(-wal|-shm|-journal)?$/i.test(path);
}
function isDatabaseFile(path) {
	let stats = attempt(() => statSync(path));
	if (!stats?.isFile()) return !1;
	if (hasDatabaseName(path)) return !0;
	if (!stats.size || stats.size % 512) return !1;
	let start = Buffer.alloc(16), file = attempt(() => openSync(path, "r"));
	return file !== void 0 && (readSync(file, start), closeSync(file), start.toString("latin1") === "SQLite format 3\0");
}
function isDatabaseFolder(names) {
	return names.some((name) => /^(PG_VERSION|MANIFEST-\d{6}|WiredTiger|ibdata1)$/.test(name));
}
function looksLikeData(path) {
	return DATA_PLACE.test(path) && !NO_DATA.test(path);
}
// src/kinds/services/data-addresses.ts
const NOWHERE = "withheld-by-worldgate.invalid", STORE = "DB|DATABASE|DATASOURCE|POSTGRES(?:QL)?|PG|MYSQL|MARIADB|MSSQL|SQL|RDS|TYPEORM|MONGO(?:DB)?|REDIS|VALKEY|KV|MEMCACHED?|RABBITMQ|ELASTIC(?:SEARCH)?|OPENSEARCH|MEILI(?:SEARCH)?|CLICKHOUSE|COUCHDB|DYNAMODB|NEO4J|QDRANT|SUPABASE|TURSO|MINIO", SCHEME = "postgres(?:ql)?|pgsql|postgis|cockroach(?:db)?|ecto|prisma|mysql2?|trilogy|mariadb|mssql|sqlserver|oracle|libsql|mongodb|rediss?|valkeys?|memcached|amqps?|nats|clickhouse|cassandra|neo4j|bolt", DATA_URL = new RegExp(String.raw`\b(?:jdbc:)?(?:${SCHEME})(?:\+\w+)*:\/\/`, "i"), CONNECTION_STRING = /(^|[;:\s])(dbname|initial catalog)\s*=|(^|;)\s*(host|server)\s*=.*;|@(tcp|unix)\(|^jdbc:oracle/i, URL_NAME = RegExp(`(^|_)(${STORE})_(\\w+_)?(URL|URI|DSN|ENDPOINT)$`, "i"), PART = RegExp(`^((?:\\w+_)?(?:${STORE})(_\\w+?)??)_*(?:(HOST(?:NAME|ADDR)?|SERVER|ADDR(?:ESS)?|SOCKET|(?<=PG)SERVICE)|(PORT)|NAME|DATABASE|DB)$`, "i"), FILE_NAME = RegExp(`(^|_)(${STORE}|SQLITE|DATA)(_(FILE(NAME)?|PATH|URL|URI|NAME|DATABASE|STORAGE))?$`, "i"), FOLDER_NAME = /^(APP_)?(DATA|DB|UPLOADS?|STORAGE)_(DIR|PATH|ROOT)$/, LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|::1|\[::1\])$/, LOOPBACK_PORT = /(?<=(?:^|[/@(,])(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):)\d+/g, LOGIN_VARIABLE = /^(PG|MYSQL_)(USER|PASSWORD|DATABASE)$/;
function partOf(name) {
	let [, group, infix, host, port] = PART.exec(name) ?? [];
	if (group && (!infix || host || port)) return {
		group: group.toUpperCase().replace(/_+$/, ""),
		kind: host ? "host" : port ? "port" : "name"
	};
}
function siblingOf(env, { group }, kind) {
	return Object.keys(env).find((name) => env[name] && partOf(name)?.group === group && partOf(name)?.kind === kind);
}
const withheld = (value) => ({
	value,
	isWithheld: !0
}), isolated = (value) => ({
	value,
	isWithheld: !1
}), isContainer = (host) => /^[a-z][\w-]*$/i.test(host) && !LOOPBACK.test(host);
function withLegPorts(name, value, { ports }) {
	let moved = (port) => String(ports.get(Number(port)) ?? port);
	return /_PORT$/.test(name) ? moved(value) : value.replace(LOOPBACK_PORT, moved);
}
function divertPath(name, value, { dir }, { own }) {
	let [, scheme = "", path = "", query = ""] = /^((?:jdbc:)?(?:sqlite3?(?:\+\w+)?|file):)?([^?]*)(.*)$/s.exec(value) ?? [], isFolder = FOLDER_NAME.test(name) && !hasDatabaseName(path);
	if (!(isFolder || FILE_NAME.test(name) || hasDatabaseName(path)) || !/^(\/|~\/|\.\.\/)/.test(path) || !(isFolder || scheme || /\.\w+$/.test(path)) || !existsSync(resolve(dir, path.replace(/^~/, homedir())))) return;
	let data = own.WORLDGATE_DATA ?? "/dev/null", slashes = /^\/*(?=\/)/.exec(path)?.[0] ?? "";
	return isolated(scheme + slashes + (isFolder ? data : join(data, basename(path))) + query);
}
function divertUrl(name, value, { hasContainers }, leg) {
	let scheme = /^(?:jdbc:)?[a-z][\w+]*:\/\//i.exec(value)?.[0];
	if (!(URL_NAME.test(name) && (scheme ? !/^(file|sqlite)/.test(scheme) : /^[\w.-]+:\d+/.test(value))) && !DATA_URL.test(value) && !CONNECTION_STRING.test(value)) return;
	let host = /\/\/(?:[^/]*@)?([^:/?]*)/.exec(value)?.[1] ?? "";
	if (hasContainers && isContainer(host)) return;
	let moved = withLegPorts("", value, leg);
	return moved !== value && !value.includes(",") ? isolated(moved) : withheld((scheme ?? "") + NOWHERE);
}
function divertPart(name, env, { hasContainers, allowed }, leg) {
	let part = partOf(name);
	if (!part || allowed.some((each) => partOf(each)?.group === part.group)) return;
	let all = {
		...env,
		...leg.own
	}, [hostName, portName] = [siblingOf(all, part, "host"), siblingOf(all, part, "port")], [value = "", host = "localhost"] = [env[name], hostName && all[hostName]];
	if (hasContainers && isContainer(host)) return;
	let legPort = portName && (leg.own[portName] ?? leg.ports.get(Number(env[portName])));
	if (part.kind === "name") return hostName || portName || /^\d+$|[./:]/.test(value) ? void 0 : withheld(NOWHERE);
	if (legPort && LOOPBACK.test(host)) return isolated(part.kind === "port" ? String(legPort) : value);
	if (!(hostName && hostName in leg.own && !LOOPBACK.test(host) && part.kind === "port")) return withheld(part.kind === "host" ? NOWHERE : "1");
}
function divertData(env, setting, leg = {
	own: {},
	ports: new Map()
}) {
	let diverted = new Map();
	for (let [name, value] of Object.entries(env)) {
		if (!value || name in leg.own || setting.allowed.includes(name) || /^(WORLDGATE|GITHUB|npm)_/.test(name)) continue;
		let found = divertUrl(name, value, setting, leg) ?? divertPath(name, value, setting, leg) ?? divertPart(name, env, setting, leg);
		found && diverted.set(name, found);
	}
	return diverted;
}
function closedDefault(env, ports) {
	return Object.entries(env).some(([name, value]) => (/^PG(HOST|SERVICE|DATABASE)/.test(name) || /^postgres\S*:\/\//.test(value)) && !value.includes("withheld-by-worldgate.invalid")) ? {} : { PGPORT: String(ports.get(5432) ?? "1") };
}
function withoutData(env, setting) {
	return {
		...env,
		...Object.fromEntries([...divertData(env, setting)].map(([name, { value }]) => [name, value]))
	};
}
function namesDatabase(text) {
	return DATA_URL.test(text) || RegExp(`\\b(adapter|dialect|client|engine|driver)\\b.{1,40}\\b(${SCHEME})\\b`, "i").test(text);
}
const USUAL_PORTS = {
	postg: 5432,
	ecto: 5432,
	mysql: 3306,
	maria: 3306,
	mongo: 27017,
	redis: 6379,
	amqp: 5672
};
export { closedDefault as a, withLegPorts as c, isDatabaseFile as d, isDatabaseFolder as f, USUAL_PORTS as i, withoutData as l, LOGIN_VARIABLE as n, divertData as o, looksLikeData as p, NOWHERE as r, namesDatabase as s, DATA_URL as t, hasDatabaseName as u };

import { n as require_dist } from "./host-input-yaml.js";
import { r as ofAllWorlds } from "./kinds-worlds-kinds.js";
import { t as GATEWAY_KEY } from "./entry-needs-needs.js";
import { execFileSync } from "node:child_process";
import { relative, sep } from "node:path";
import { realpathSync } from "node:fs";
// src/host/github/repository.ts
function repositoryOf(root) {
	let git = (...args) => {
		try {
			return execFileSync("git", args, {
				cwd: root,
				encoding: "utf8",
				stdio: "pipe",
				timeout: 3e4
			}).trim();
		} catch {}
	}, real = realpathSync(root), top = git("rev-parse", "--show-toplevel") ?? real, defaultBranch = git("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ?? ["main", "master"].find((name) => !!git("for-each-ref", `refs/heads/${name}`, `refs/remotes/*/${name}`)) ?? git("symbolic-ref", "--short", "HEAD") ?? "main", owner = /github\.com[:/]([\w-]+)\//.exec(git("config", "remote.origin.url") ?? "")?.[1];
	return {
		top,
		dir: relative(top, real).replaceAll(sep, "/") || ".",
		defaultBranch,
		owner
	};
}
// src/entry/init/workflows/yaml.ts
var import_dist = require_dist();
function flatten(lines) {
	return lines.flatMap((line) => typeof line == "string" ? line.split("\n") : flatten(line || []));
}
function indent(lines) {
	return flatten(lines).map((line) => line && `  ${line}`);
}
function text(lines) {
	return `${flatten(lines).join("\n")}
`;
}
function block(head, lines) {
	return flatten(lines).length > 0 ? [head, indent(lines)] : [];
}
function item(first, ...rest) {
	return [`- ${first}`, indent(rest)];
}
function scalar(value) {
	return /^[a-z][\w/.-]*(:[\w.-]+)?$/i.test(value) ? (0, import_dist.stringify)(value, { version: "1.1" }).trim() : JSON.stringify(value);
}
function quoted(value) {
	return `'${value.replaceAll("'", "''")}'`;
}
function expression(code) {
	return `\${{ ${code} }}`;
}
// src/entry/init/workflows/parts.ts
const HOOK = ".github/actions/worldgate-setup", NO_ENVIRONMENT = " # zizmor: ignore[secrets-outside-env]", checkout = item("uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1", block("with:", ["persist-credentials: false"]));
function directory({ dir }) {
	return dir !== "." && `working-directory: ${scalar(dir)}`;
}
function runsOn({ runsOn: labels }) {
	let list = labels.map(scalar).join(", ");
	return `runs-on: ${labels.length > 1 ? `[${list}]` : list}`;
}
function ofPostgres({ postgres, worlds }, of) {
	let values = [...postgres].map(([world, needs]) => [world, of(needs)]).filter(([, value]) => value), [, only] = values[0] ?? [];
	if (only === void 0) return "";
	if (worlds === 1) return scalar(only.includes("${{") ? expression(quoted(only)) : only);
	let choices = values.map(([world, value]) => `inputs.world == ${quoted(world)} && ${quoted(value)} || `);
	return JSON.stringify(expression(`${choices.join("")}''`));
}
function permissions(grants) {
	return block("permissions:", [
		"contents: read",
		grants.deployments && "deployments: read",
		grants.comment && "pull-requests: write # for the comment"
	]);
}
function toolchain(name, wanted) {
	return "file" in wanted ? `${name}-version-file: ${scalar(wanted.file)}` : `${name}-version: ${JSON.stringify(wanted.version)}`;
}
function browsers(needs) {
	return needs.browsers.length > 0 && `browsers: ${needs.browsers.join(", ")}`;
}
const CREDENTIALS = [...ofAllWorlds("secrets"), GATEWAY_KEY];
function credentials({ secrets }) {
	return [...secrets].filter(([name]) => CREDENTIALS.includes(name));
}
function namedSecrets(key, { secrets }) {
	let own = [...secrets].filter(([name]) => !CREDENTIALS.includes(name));
	return block(`${key}: |`, own.map(([name, source]) => `${name}: ${expression(`toJSON(${source})`)}`));
}
// src/entry/needs/postgres-images.ts
const CONTRIB = "amcheck autoinc bloom btree_gin btree_gist citext cube dblink dict_int dict_xsyn earthdistance file_fdw\n  fuzzystrmatch hstore insert_username intagg intarray isn lo ltree moddatetime pageinspect pg_buffercache\n  pg_freespacemap pg_prewarm pg_stat_statements pg_surgery pg_trgm pg_visibility pg_walinspect pgcrypto pgrowlocks\n  pgstattuple plpgsql postgres_fdw refint seg sslinfo tablefunc tcn tsm_system_rows tsm_system_time unaccent uuid-ossp\n  xml2".split(/\s+/), POSTGIS = [
	"postgis",
	"postgis_raster",
	"postgis_sfcgal",
	"postgis_tiger_geocoder",
	"postgis_topology",
	"address_standardizer"
], STOCK_IMAGE = "postgres:17", postgisFor = (version) => version >= 18 ? "3.6" : version >= 13 ? "3.5" : "3.2", images = [
	[
		"postgres",
		String,
		[]
	],
	[
		"pgvector/pgvector",
		(version) => `pg${version}`,
		["vector"]
	],
	[
		"postgis/postgis",
		(version) => `${version}-${postgisFor(version)}`,
		POSTGIS
	],
	[
		"timescale/timescaledb-ha",
		(version) => `pg${version}`,
		[
			"timescaledb",
			"timescaledb_toolkit",
			"vector",
			"vectorscale",
			...POSTGIS
		]
	]
], nameOf = (image) => image.replace(/^(docker\.io\/)?(library\/)?|[:@].*/g, "");
function lackedBy(image, extensions) {
	let [, , adds] = images.find(([name]) => name === nameOf(image)) ?? [];
	return adds ? extensions.filter((name) => !CONTRIB.includes(name) && !adds.includes(name)) : [];
}
function versionOf(image) {
	let [, major] = /:(?:.*\bpg)?([1-9]\d)\b[^/]*$/.exec(image.replace(/@.*/, "")) ?? [];
	return major ? Number(major) : void 0;
}
function imageFor({ extensions, version = 17 }) {
	let lacks = (image) => lackedBy(image, extensions).length;
	return images.map(([name, tag]) => `${name}:${tag(version)}`).reduce((best, image) => lacks(image) < lacks(best) ? image : best);
}
function settingArguments({ settings = {} }) {
	return Object.entries(settings).map(([name, value]) => {
		var __0;
		return `-c ${__0 = `${name}=${value}`, /[\s"]/.test(__0) ? `"${__0.replace(/(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && "\\\""}`)}"` : __0}`;
	});
}
function commandFor(needs) {
	let words = settingArguments(needs);
	return words.length > 0 ? `postgres ${words.join(" ")}` : "";
}
export { repositoryOf as C, text as S, toolchain as _, settingArguments as a, item as b, NO_ENVIRONMENT as c, credentials as d, directory as f, runsOn as g, permissions as h, lackedBy as i, browsers as l, ofPostgres as m, commandFor as n, versionOf as o, namedSecrets as p, imageFor as r, HOOK as s, STOCK_IMAGE as t, checkout as u, block as v, scalar as x, expression as y };

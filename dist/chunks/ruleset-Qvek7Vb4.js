import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { c as UsageError } from "./errors-CORK4A4V.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { Vt as checkName, an as string, nn as object } from "./store-D9bV6Afg.js";
import { ht as ofAllWorlds } from "./plan-CIID34lU.js";
import { t as GATEWAY_KEY } from "./needs-BhReXPRi.js";
import { t as require_dist } from "./dist-CgL-lkhc.js";
import { createRequire } from "node:module";
import { execFileSync } from "node:child_process";
import { relative, sep } from "node:path";
// src/host/github/repository.ts
var import_fs = __toESM(require_fs(), 1);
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
	}, real = (0, import_fs.realpathSync)(root), top = git("rev-parse", "--show-toplevel") ?? real, defaultBranch = git("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ?? ["main", "master"].find((name) => !!git("for-each-ref", `refs/heads/${name}`, `refs/remotes/*/${name}`)) ?? git("symbolic-ref", "--short", "HEAD") ?? "main", owner = /github\.com[:/]([\w-]+)\//.exec(git("config", "remote.origin.url") ?? "")?.[1];
	return {
		top,
		dir: relative(top, real).replaceAll(sep, "/") || ".",
		defaultBranch,
		owner
	};
}
// src/entry/init/uses.ts
const PLACEHOLDER = "YOUR_ORGANISATION/worldgate";
function isPlaceholder(repository) {
	return /^(YOUR_ORGANISATION|OWNER)\//i.test(repository);
}
function parseUses(value) {
	let [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./-]*)$/.exec(value.trim()) ?? [];
	if (repository && isPlaceholder(repository)) throw new UsageError(`--uses ${value}: replace ${repository.split("/")[0]} with the account that hosts worldgate.`);
	if (repository && ref) return {
		repository,
		ref
	};
	throw new UsageError(`--uses ${value}: must be owner/repo@ref, like acme/worldgate@v1.`);
}
function sourceOfDependency(spec) {
	let [, repository, ref] = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?#(\w[\w./-]*)$/.exec(spec) ?? [];
	return repository && ref && !isPlaceholder(repository) ? {
		repository,
		ref
	} : void 0;
}
const released = object({
	version: string(),
	repository: object({ url: string() })
});
function sourceOfRelease() {
	let { data } = released.safeParse(createRequire(import.meta.url)("worldgate/package.json"));
	return data && sourceOfDependency(`${data.repository.url}#v${data.version}`);
}
function uses({ repository, ref }, path) {
	let pinned = /^[0-9a-f]{40}$/.test(ref);
	return `${repository}${path ? `/${path}` : ""}@${ref}${pinned ? "" : " # zizmor: ignore[unpinned-uses] follows the ref given to init"}`;
}
// src/entry/needs/postgres-images.ts
const CONTRIB = "amcheck autoinc bloom btree_gin btree_gist citext cube dblink dict_int dict_xsyn earthdistance file_fdw\n  fuzzystrmatch hstore insert_username intagg intarray isn lo ltree moddatetime pageinspect pg_buffercache\n  pg_freespacemap pg_prewarm pg_stat_statements pg_surgery pg_trgm pg_visibility pg_walinspect pgcrypto pgrowlocks\n  pgstattuple plpgsql postgres_fdw refint seg sslinfo tablefunc tcn tsm_system_rows tsm_system_time unaccent uuid-ossp\n  xml2".split(/\s+/), POSTGIS = [
	"postgis",
	"postgis_raster",
	"postgis_sfcgal",
	"postgis_tiger_geocoder",
	"postgis_topology",
	"address_standardizer"
], STOCK_IMAGE = "postgres:17", images = [
	[STOCK_IMAGE, []],
	["pgvector/pgvector:pg17", ["vector"]],
	["postgis/postgis:17-3.5", POSTGIS],
	["timescale/timescaledb-ha:pg17", [
		"timescaledb",
		"timescaledb_toolkit",
		"vector",
		"vectorscale",
		...POSTGIS
	]]
], nameOf = (image) => image.replace(/^(docker\.io\/)?(library\/)?|[:@].*/g, "");
function lackedBy(image, extensions) {
	let [, adds] = images.find(([known]) => nameOf(known) === nameOf(image)) ?? [];
	return adds ? extensions.filter((name) => !CONTRIB.includes(name) && !adds.includes(name)) : [];
}
function imageFor(extensions) {
	let lacks = (image) => lackedBy(image, extensions).length;
	return images.map(([image]) => image).reduce((best, image) => lacks(image) < lacks(best) ? image : best);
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
	return /^[a-z][\w/.-]*$/i.test(value) ? (0, import_dist.stringify)(value, { version: "1.1" }).trim() : JSON.stringify(value);
}
function expression(code) {
	return `\${{ ${code} }}`;
}
// src/entry/init/workflows/parts.ts
const NO_ENVIRONMENT = " # zizmor: ignore[secrets-outside-env]", checkout = item("uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1", block("with:", ["persist-credentials: false"]));
function directory({ dir }) {
	return dir !== "." && `working-directory: ${scalar(dir)}`;
}
function permissions(grants) {
	return block("permissions:", [
		"contents: read",
		grants.deployments && "deployments: read",
		grants.comment && "pull-requests: write # for the comment"
	]);
}
function toolchain(name, wanted) {
	return "file" in wanted ? `${name}-version-file: ${scalar(wanted.file)}` : `${name}-version: "${wanted.version}"`;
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
// src/entry/init/workflows/single.ts
const HOOK = ".github/actions/worldgate-setup", PASSWORD = "worldgate-service-password", PORT = "job.services.postgres.ports['5432']", postgresVariables = [
	"# A server of your own, if an earlier step named one, and otherwise the container. Only that is disposable.",
	`WORLDGATE_POSTGRES_URL: ${expression(`env.WORLDGATE_POSTGRES_URL || ${PORT} && format('postgres://postgres:${PASSWORD}@127.0.0.1:{0}/postgres', ${PORT}) || ''`)}`,
	`WORLDGATE_POSTGRES_DISPOSABLE: ${expression(`!env.WORLDGATE_POSTGRES_URL && ${PORT} && '1' || ''`)}`
];
function singleJob(setting, world, needs) {
	let { source, comment } = setting, steps = [
		checkout,
		item("uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0", block("with:", [toolchain("node", needs.node), "package-manager-cache: false"])),
		needs.python && item("uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0", block("with:", [toolchain("python", needs.python)])),
		item("name: Set up secrets and the package manager", `uses: ${uses(source, "actions/setup")}`, block("with:", [
			browsers(needs),
			`env: ${expression("secrets.E2E_ENV")}`,
			namedSecrets("secrets", needs),
			directory(setting)
		])),
		item("name: Run the repository's own set-up", `if: hashFiles('${HOOK}/action.yml', '${HOOK}/action.yaml') != ''`, `uses: ./${HOOK}`),
		item("name: Test", `uses: ${uses(source)}`, block("with:", [
			`world: ${scalar(world)}`,
			comment && "comment: true",
			directory(setting)
		]), block("env:", [needs.postgres && postgresVariables, credentials(needs).map(([name, from]) => `${name}: ${expression(`${from} || env.${name}`)}`)]))
	];
	return block(`${checkName(world)}:${NO_ENVIRONMENT}`, [
		"runs-on: ubuntu-latest",
		"timeout-minutes: 30",
		permissions({
			deployments: needs.deployments,
			comment
		}),
		block("services:", [needs.postgres && function(extensions) {
			return block("postgres:", [
				`image: ${imageFor(extensions)} # zizmor: ignore[unpinned-images]`,
				block("env:", [`POSTGRES_PASSWORD: ${PASSWORD}`]),
				"ports: [5432/tcp]",
				"options: --health-cmd \"pg_isready -h 127.0.0.1\" --health-interval 1s --health-timeout 5s --health-retries 60 --shm-size 512m"
			]);
		}(needs.postgres.extensions)]),
		block("steps:", steps)
	]);
}
// src/entry/init/ruleset.ts
const GITHUB_ACTIONS_APP = 15368;
function ruleset(worlds) {
	return {
		name: "worldgate",
		target: "branch",
		enforcement: "active",
		conditions: { ref_name: {
			include: ["~DEFAULT_BRANCH"],
			exclude: []
		} },
		rules: [{
			type: "required_status_checks",
			parameters: {
				strict_required_status_checks_policy: !1,
				required_status_checks: worlds.map((world) => ({
					context: checkName(world.name),
					integration_id: GITHUB_ACTIONS_APP
				}))
			}
		}],
		bypass_actors: [{
			actor_type: "RepositoryRole",
			actor_id: 5,
			bypass_mode: "always"
		}]
	};
}
export { parseUses as C, repositoryOf as D, uses as E, isPlaceholder as S, sourceOfRelease as T, text as _, NO_ENVIRONMENT as a, lackedBy as b, credentials as c, permissions as d, toolchain as f, scalar as g, item as h, singleJob as i, directory as l, expression as m, ruleset as n, browsers as o, block as p, HOOK as r, checkout as s, GITHUB_ACTIONS_APP as t, namedSecrets as u, STOCK_IMAGE as v, sourceOfDependency as w, PLACEHOLDER as x, imageFor as y };

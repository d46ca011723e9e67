/** The extensions that come with PostgreSQL itself, and so with every image. */
const CONTRIB = `amcheck autoinc bloom btree_gin btree_gist citext cube dblink dict_int dict_xsyn earthdistance file_fdw
  fuzzystrmatch hstore insert_username intagg intarray isn lo ltree moddatetime pageinspect pg_buffercache
  pg_freespacemap pg_prewarm pg_stat_statements pg_surgery pg_trgm pg_visibility pg_walinspect pgcrypto pgrowlocks
  pgstattuple plpgsql postgres_fdw refint seg sslinfo tablefunc tcn tsm_system_rows tsm_system_time unaccent uuid-ossp
  xml2`.split(/\s+/);

const POSTGIS = [
  "postgis",
  "postgis_raster",
  "postgis_sfcgal",
  "postgis_tiger_geocoder",
  "postgis_topology",
  "address_standardizer",
];

const DEFAULT_VERSION = 17;

export const STOCK_IMAGE = `postgres:${DEFAULT_VERSION}`;

/** What a Postgres world asks of its server. */
export interface PostgresNeeds {
  readonly extensions: readonly string[];
  readonly version?: number | undefined;
  readonly settings?: Readonly<Record<string, string>>;
}

/** Each version of PostgreSQL has images for only some versions of PostGIS. */
const postgisFor = (version: number): string => (version >= 18 ? "3.6" : version >= 13 ? "3.5" : "3.2");

/** Smallest first, each with its tag for a major version, and the extensions that it adds. */
const images: readonly (readonly [name: string, tag: (version: number) => string, adds: readonly string[]])[] = [
  ["postgres", String, []],
  ["pgvector/pgvector", (version) => `pg${version}`, ["vector"]],
  ["postgis/postgis", (version) => `${version}-${postgisFor(version)}`, POSTGIS],
  [
    "timescale/timescaledb-ha",
    (version) => `pg${version}`,
    ["timescaledb", "timescaledb_toolkit", "vector", "vectorscale", ...POSTGIS],
  ],
];

const nameOf = (image: string): string => image.replace(/^(docker\.io\/)?(library\/)?|[:@].*/g, "");

/** Which of the extensions an image lacks. One that is not known here is trusted to have them all. */
export function lackedBy(image: string, extensions: readonly string[]): string[] {
  const [, , adds] = images.find(([name]) => name === nameOf(image)) ?? [];
  return adds ? extensions.filter((name) => !CONTRIB.includes(name) && !adds.includes(name)) : [];
}

/** The major version of PostgreSQL in an image, when its tag says. */
export function versionOf(image: string): number | undefined {
  const [, major] = /:(?:.*\bpg)?([1-9]\d)\b[^/]*$/.exec(image.replace(/@.*/, "")) ?? [];
  return major ? Number(major) : undefined;
}

/** The smallest image of that version that has the most of the extensions. */
export function imageFor({ extensions, version = DEFAULT_VERSION }: PostgresNeeds): string {
  const lacks = (image: string): number => lackedBy(image, extensions).length;
  return images
    .map(([name, tag]) => `${name}:${tag(version)}`)
    .reduce((best, image) => (lacks(image) < lacks(best) ? image : best));
}

/** The runner splits a container's command as Windows would, on any system. */
function argument(text: string): string {
  return /[\s"]/.test(text)
    ? `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && '\\"'}`)}"`
    : text;
}

/** The arguments that give the container's server the settings. */
export function settingArguments({ settings = {} }: PostgresNeeds): string[] {
  return Object.entries(settings).map(([name, value]) => `-c ${argument(`${name}=${value}`)}`);
}

/** The container's command. It is empty when the image's own will do. */
export function commandFor(needs: PostgresNeeds): string {
  const words = settingArguments(needs);
  return words.length > 0 ? `postgres ${words.join(" ")}` : "";
}

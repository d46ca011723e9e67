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

export const STOCK_IMAGE = "postgres:17";

/** Smallest first, each with the extensions that it adds. */
const images: readonly (readonly [image: string, adds: readonly string[]])[] = [
  [STOCK_IMAGE, []],
  ["pgvector/pgvector:pg17", ["vector"]],
  ["postgis/postgis:17-3.5", POSTGIS],
  ["timescale/timescaledb-ha:pg17", ["timescaledb", "timescaledb_toolkit", "vector", "vectorscale", ...POSTGIS]],
];

const nameOf = (image: string): string => image.replace(/^(docker\.io\/)?(library\/)?|[:@].*/g, "");

/** Which of the extensions an image lacks. One that is not known here is trusted to have them all. */
export function lackedBy(image: string, extensions: readonly string[]): string[] {
  const [, adds] = images.find(([known]) => nameOf(known) === nameOf(image)) ?? [];
  return adds ? extensions.filter((name) => !CONTRIB.includes(name) && !adds.includes(name)) : [];
}

/** The smallest image that has the most of these extensions. */
export function imageFor(extensions: readonly string[]): string {
  const lacks = (image: string): number => lackedBy(image, extensions).length;
  return images.map(([image]) => image).reduce((best, image) => (lacks(image) < lacks(best) ? image : best));
}

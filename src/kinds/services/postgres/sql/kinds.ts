// What a statement does, as far as its first words tell. Each function takes a shape: see `shapeOf`.

export type SqlKind =
  | "begin"
  | "commit"
  | "rollback"
  /** ROLLBACK TO SAVEPOINT. */
  | "undo"
  /** It lasts as long as the session: SET, PREPARE, a temporary table. */
  | "setting"
  /** What tests do between them, and apps hardly ever: TRUNCATE, a DELETE of all rows, a restarted sequence. */
  | "cleanup"
  | "definition"
  /** It reaches beyond the database, or waits for another session. */
  | "outside"
  | "query";

const kinds: readonly (readonly [SqlKind, RegExp])[] = [
  ["begin", /^(begin|start transaction)\b/],
  ["undo", /^rollback (work |transaction )?to\b/],
  [
    "outside",
    /^((create|drop) database|alter system|\w+ (tablespace|subscription)|\w+ prepared|prepare transaction|listen|checkpoint)\b/,
  ],
  ["commit", /^(commit|end)\b/],
  ["rollback", /^(rollback|abort)\b/],
  [
    "setting",
    /^(set (?!local|transaction|constraints)|reset|discard|prepare|deallocate|create (\w+ )?temp|select (pg_catalog\.)?set_config\(.*false\)$)/,
  ],
  [
    "cleanup",
    /^(truncate|delete from \S+$|alter sequence .* restart|alter table .* (dis|en)able trigger|select (pg_catalog\.)?setval\()/,
  ],
  ["definition", /^(create|alter|drop|grant|revoke|comment|reindex|cluster|vacuum|reassign|security label)\b/],
];

export function kindOf(shape: string): SqlKind {
  return kinds.find(([, pattern]) => pattern.test(shape))?.[0] ?? "query";
}

const name = String.raw`(?:(?:"[^"]+"|[\w$]+)\.)?("[^"]+"|[\w$]+)`;
const write = new RegExp(
  String.raw`\b(?:(?:insert|merge) into|(?<!(?:do|for|key|on) )update|copy) (?:only )?${name}`,
  "g",
);
const removal = new RegExp(String.raw`\bdelete from (?:only )?${name}`, "g");
const creation = new RegExp(`^create (?:unlogged )?table (?:if not exists )?${name}`, "g");

const update = new RegExp(String.raw`\b(?<!(?:do|for|key|on) )update (?:only )?${name}`, "g");

const tables = (shape: string, pattern: RegExp): string[] =>
  [...shape.matchAll(pattern)].map(([, table = ""]) => table.replaceAll('"', ""));

/** These give tables without their schemas. */
export const tablesWritten = (shape: string): string[] => tables(shape, write);
export const tablesUpdated = (shape: string): string[] => tables(shape, update);
export const tablesDeletedFrom = (shape: string): string[] => tables(shape, removal);
export const tablesCreated = (shape: string): string[] => tables(shape, creation);

/** Whether it only calls a function or a procedure, whose tables it does not name. */
export const isCall = (shape: string): boolean => /^(call |select (\* from )?[\w."]+ ?\((?!.*\bfrom\b))/.test(shape);

/** The columns that an UPDATE with no condition sets to a constant. */
export function columnsOverwritten(shape: string): string[] {
  if (!shape.startsWith("update ") || /\bwhere\b/.test(shape)) return [];
  return tables(shape, /(?:\bset |, ?)("[^"]+"|\w+) ?= ?(?:\?|\$\d+|true|false|default)(?:::\w+)?(?=,|$)/g);
}

/** Every name in a statement, but for a table that a foreign key only points to. */
export function wordsIn(shape: string): Set<string> {
  const words = shape
    .replace(new RegExp(String.raw`\breferences ${name}`, "g"), "")
    .match(/"[^"]+"|[\w$\x80-\uffff]+/g);
  return new Set(words?.map((word) => word.replaceAll('"', "")));
}

/** The tables in which migration tools note what they have run. The app does not use those. */
export const bookkeeping =
  /^_*((schema|django|knex|drizzle|prisma|pg|kysely|mikro_orm|sqlx|diesel_schema|seaql|payload|doctrine)_?)?migrations?(_lock|_versions)?$|^(alembic_version|ar_internal_metadata|atlas_schema_revisions|databasechangelog(lock)?|flyway_schema_history|goose_db_version|schema_?versions?|sequelizemeta|__efmigrationshistory)$/i;

/** The names that worldgate gives its roles and databases, which differ in each run. */
export const ownName = /worldgate_[0-9a-f]{16}/g;
export const uuid = /[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}/g;
export const timestamp = /\d{4}-\d\d-\d\d[ T]\d\d:\d\d[\d:.]*/g;

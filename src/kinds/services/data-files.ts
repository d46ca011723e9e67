// Which files are stored data, as opposed to sources and to what a build writes.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { attempt } from "../../model/errors.ts";

const SQLITE_PAGE = 512;
const DATA_PLACE =
  /(^|\/)\.?(data|db|database|storage|uploads?)\/|(^|\/)(data|db|database|store)\.(jsonl?|ya?ml|csv)$/i;
/** Logs, and compiled code, as in `dist/database/`. */
const NO_DATA = /\.(log|pyc|class|[cm]?[jt]sx?(\.map)?)$|\/\.git\w+$/;

export function hasDatabaseName(path: string): boolean {
  return /(?<!Thumbs)\.(db3?|sqlite3?|duckdb|rdb|realm)(-wal|-shm|-journal)?$/i.test(path);
}

/** A database in one file, by its name or by its first bytes. */
export function isDatabaseFile(path: string): boolean {
  const stats = attempt(() => statSync(path));
  if (!stats?.isFile()) return false;
  if (hasDatabaseName(path)) return true;
  if (!stats.size || stats.size % SQLITE_PAGE) return false;
  const start = Buffer.alloc(16);
  const file = attempt(() => openSync(path, "r"));
  if (file === undefined) return false;
  readSync(file, start);
  closeSync(file);
  return start.toString("latin1") === "SQLite format 3\0";
}

/** The files by which a folder shows that it is a database: PostgreSQL's or PGlite's, LevelDB's, or MongoDB's. */
export function isDatabaseFolder(names: readonly string[]): boolean {
  return names.some((name) => /^(PG_VERSION|MANIFEST-\d{6}|WiredTiger|ibdata1)$/.test(name));
}

/** Whether a file that git ignores has the name or the place of an app's data. */
export function looksLikeData(path: string): boolean {
  return DATA_PLACE.test(path) && !NO_DATA.test(path);
}

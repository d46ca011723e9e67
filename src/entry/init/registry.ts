import { join, posix } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { readConfig } from "../../host/input/config-file.ts";
import { suggest } from "../../host/input/suggest.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { inheritsEve } from "../../kinds/eve/fixture.ts";
import { namedKinds } from "../../kinds/worlds/kinds.ts";
import type { Json } from "../../model/data.ts";
import { attempt, UsageError } from "../../model/errors.ts";
import { defaultGlobs } from "../../plan/config/project.ts";
import type { DraftedFixture } from "./draft/fixture.ts";

const BUILT_IN: readonly string[] = namedKinds;
const MARKERS = ["**/e2e.json", "**/package.json", "**/evals"];
const DEPENDENCY_FILES = "{e2e.json,package.json,requirements.txt,pyproject.toml,go.mod,Gemfile,Cargo.toml}";
const POSTGRES = /postgres|["']pg["']|DATABASE_URL|psycopg|asyncpg|pgx|"proofSql"|"migrate"\s*:/i;
/** A variable of the database with no fallback, or a list of worlds that has only this one. */
const NEEDS_POSTGRES = /\$\{(DATABASE_URL|PG[A-Z]+)\}|"worlds":\s*\[\s*"postgres"\s*\]\s*(,\s*"suites"|\}\s*$)/;

const withE2eKey = z.object({ e2e: z.looseObject({}) });

/** A broken file may be somebody else's. If it is a fixture's, loading the project says so. */
function declaresE2e(root: string, manifest: string): boolean {
  return withE2eKey.safeParse(attempt(() => readConfig(root, manifest).value)).success;
}

/** Directories that look like fixtures. Those in the usual places win, then the root, then any others. */
function findFixtures(root: string): { dirs: string[]; globs?: string[]; eve: boolean } {
  const options = { cwd: root, deep: 4, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false };
  const markers = globSync(MARKERS, { ...options, ignore: ["**/node_modules/**", "**/{vendor,venv}/**"] })
    .map((path) => path.replace(/\/$/, ""))
    .filter((path) => !path.endsWith("package.json") || declaresE2e(root, path))
    .filter((path) => !path.endsWith("evals") || inheritsEve(root, posix.dirname(path)));
  const all = [...new Set(markers.map((path) => posix.dirname(path)))].sort();
  const usual = all.filter((dir) => picomatch.isMatch(dir, [...defaultGlobs]));
  const dirs = [usual, all.filter((dir) => dir === ".")].find((found) => found.length > 0);
  const eve = (dirs ?? all).some((dir) => markers.includes(posix.join(dir, "evals")));
  if (dirs || all.length === 0) return { dirs: dirs ?? [], eve };
  // A glob, so that a new fixture beside these is required with no edit.
  const globs = all.map((dir) => posix.join(posix.dirname(dir).replace(/[()[\]{}*?!]/g, "?"), "*"));
  return { dirs: all, globs: [...new Set(globs)], eve };
}

function matchesIn(root: string, dir: string, files: string, pattern: RegExp): boolean {
  return globSync(files, { cwd: join(root, dir), caseSensitiveMatch: false }).some((name) =>
    pattern.test(readText(join(root, dir, name), posix.join(dir, name), MiB)),
  );
}

/** Whether the repository has no configuration yet. An `evals` folder at the root is none. */
export function isUntouched(root: string): boolean {
  const configured =
    globSync("e2e.json*", { cwd: root, caseSensitiveMatch: false }).length > 0 || declaresE2e(root, "package.json");
  return !configured && findFixtures(root).dirs.every((dir) => dir === ".");
}

/**
 * A first registry, of the worlds that can pass. With no `worlds`, it has `postgres` for the fixtures that show a sign
 * of using it. It has `local` for those that can do without.
 */
export function draftRegistry(root: string, worlds: readonly string[], schema: string, drafted?: DraftedFixture): Json {
  for (const name of worlds.filter((each) => !BUILT_IN.includes(each))) {
    throw new UsageError(`--world ${name}: ${suggest(name, BUILT_IN)} Other worlds go in matrix.json.`);
  }
  const found = findFixtures(root);
  const { dirs, globs } = found;
  const eve = drafted?.eve ?? found.eve;
  const using = dirs.filter((dir) => (drafted ? drafted.postgres : matchesIn(root, dir, DEPENDENCY_FILES, POSTGRES)));
  const needing = using.filter((dir) => (drafted ? !eve : matchesIn(root, dir, "{e2e,package}.json", NEEDS_POSTGRES)));
  const postgres = worlds.includes("postgres") || (using.length > 0 && (!worlds.length || drafted !== undefined));
  /** No list where it would name them all, so that a new fixture is required with no edit. */
  const only = (some: readonly string[]): string[] | undefined =>
    some.length > 0 && some.length < dirs.length ? some.map((dir) => posix.basename(dir)) : undefined;
  const local = dirs.filter((dir) => !(postgres && needing.includes(dir)));
  const all: Json[] = [
    { name: "local", enabled: dirs.length && !local.length ? false : undefined, fixtures: only(local) },
  ];
  if (postgres) {
    const where = eve ? { package: "@workflow/world-postgres" } : { fixtures: worlds.length ? undefined : only(using) };
    all.push({ name: "postgres", ...where, ...drafted?.postgres?.keys });
  }
  for (const name of BUILT_IN) if (worlds.includes(name) && name !== "local" && name !== "postgres") all.push({ name });
  return { $schema: schema, fixtures: globs, worlds: all };
}

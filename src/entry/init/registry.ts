import { join, posix } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { readConfig } from "../../host/input/config-file.ts";
import { suggest } from "../../host/input/suggest.ts";
import { MiB, readText } from "../../host/input/text.ts";
import type { Json } from "../../model/data.ts";
import { UsageError } from "../../model/errors.ts";
import { defaultGlobs } from "../../plan/config/project.ts";

const BUILT_IN = ["local", "postgres", "vercel"];
const MARKERS = ["**/e2e.json", "**/package.json", "**/evals"];
const DEPENDENCY_FILES = "{e2e.json,package.json,requirements.txt,pyproject.toml,go.mod,Gemfile,Cargo.toml}";
const POSTGRES = /postgres|["']pg["']|DATABASE_URL|psycopg|asyncpg|pgx|"proofSql"|"migrate"\s*:/i;

const withE2eKey = z.object({ e2e: z.looseObject({}) });

function declaresE2e(root: string, manifest: string): boolean {
  try {
    return withE2eKey.safeParse(readConfig(root, manifest).value).success;
  } catch {
    // Somebody else's broken file. If it is a fixture's, loading the project says so.
    return false;
  }
}

/** Directories that look like fixtures. Those in the usual places win, then the root, then any others. */
function findFixtures(root: string): { dirs: string[]; globs?: string[]; eve: boolean } {
  const options = { cwd: root, deep: 4, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false };
  const markers = globSync(MARKERS, { ...options, ignore: ["**/node_modules/**", "**/{vendor,venv}/**"] })
    .map((path) => path.replace(/\/$/, ""))
    .filter((path) => !path.endsWith("package.json") || declaresE2e(root, path));
  const all = [...new Set(markers.map((path) => posix.dirname(path)))].sort();
  const usual = all.filter((dir) => picomatch.isMatch(dir, [...defaultGlobs]));
  const dirs = [usual, all.filter((dir) => dir === ".")].find((found) => found.length > 0);
  const eve = (dirs ?? all).some((dir) => markers.includes(posix.join(dir, "evals")));
  if (dirs || all.length === 0) return { dirs: dirs ?? [], eve };
  // A glob, so that a new fixture beside these is required with no edit.
  const globs = all.map((dir) => posix.join(posix.dirname(dir).replace(/[()[\]{}*?!]/g, "?"), "*"));
  return { dirs: all, globs: [...new Set(globs)], eve };
}

function mentionsPostgres(root: string, dir: string): boolean {
  return globSync(DEPENDENCY_FILES, { cwd: join(root, dir), caseSensitiveMatch: false }).some((name) =>
    POSTGRES.test(readText(join(root, dir, name), posix.join(dir, name), MiB)),
  );
}

/** A first registry. With no `worlds`, it has `local`, and `postgres` too when a fixture shows a sign of using it. */
export function draftRegistry(root: string, worlds: readonly string[], schema: string): Json {
  for (const name of worlds.filter((each) => !BUILT_IN.includes(each))) {
    throw new UsageError(`--world ${name}: ${suggest(name, BUILT_IN)} Other worlds go in matrix.json.`);
  }
  const { dirs, globs, eve } = findFixtures(root);
  const guessed = dirs.some((dir) => mentionsPostgres(root, dir)) ? ["postgres"] : [];
  const names = BUILT_IN.filter((name) => name === "local" || (worlds.length > 0 ? worlds : guessed).includes(name));
  return {
    $schema: schema,
    fixtures: globs,
    worlds: names.map((name) => ({
      name,
      package: name === "postgres" && eve ? "@workflow/world-postgres" : undefined,
    })),
  };
}

import { join, posix } from "node:path";
import { git } from "../host/git/git.ts";
import { declarationsIn } from "../host/input/test-source.ts";
import { MiB, readText } from "../host/input/text.ts";
import type { FocusedTest } from "../model/baseline.ts";
import { attempt } from "../model/errors.ts";

const FOCUS = "\\.only([^A-Za-z0-9_]|$)|only[\"']? *: *true|(^|[^A-Za-z0-9_.])f(it|describe) *[(.]";
const ANY_TEST = "(it|test|describe)[(.]";
/** Enough to see whether an `.only` has stopped the other files too. */
const MOST_NEIGHBOURS = 20;

/** The scripts that match, whether or not they are in a repository. */
async function scriptsWith(pattern: string, cwd: string): Promise<string[]> {
  const globs = ["js", "jsx", "cjs", "mjs", "ts", "tsx", "cts", "mts"].map((end) => `*.${end}`);
  const flags = ["--no-recurse-submodules", "--no-full-name", "--no-color", "-IlzE"];
  const grep = (where: string): Promise<string> =>
    git(["grep", where, ...flags, "-e", pattern, "--", ...globs, ":!*node_modules/*"], { cwd, noMatch: 1 });
  const found = await grep("--untracked").catch(() => grep("--no-index").catch(() => ""));
  return found.split("\0").filter(Boolean);
}

/** `.spec.ts`, or for a file with one extension its folder. */
const familyOf = (path: string): string => /\.\w+\.\w+$/.exec(path)?.[0] ?? posix.dirname(path);

/** What the gate needs to tell whether an `.only` has kept a test from running. */
export async function findFocus(root: string): Promise<FocusedTest[] | undefined> {
  const testsIn = (path: string): FocusedTest[] =>
    declarationsIn(path, attempt(() => readText(join(root, path), path, 2 * MiB)) ?? "")
      .filter(({ skipped }) => !skipped)
      .map(({ title, groups, focused }) => ({ path, title, groups, focused }));
  const own = (await scriptsWith(FOCUS, root))
    .map(testsIn)
    .filter((tests) => tests.some(({ focused }) => focused))
    .flat();
  if (!own.length) return undefined;
  const paths = new Set(own.map(({ path }) => path));
  const others = (await scriptsWith(ANY_TEST, root)).filter((path) => !paths.has(path));
  const neighbours = [...paths].flatMap((path) => {
    const shared = (other: string): number => -posix.relative(path, other).split("/").length;
    const family = others.filter((other) => familyOf(other) === familyOf(path));
    return family.sort((a, b) => shared(b) - shared(a)).slice(0, MOST_NEIGHBOURS);
  });
  return [...own, ...[...new Set(neighbours)].flatMap(testsIn)];
}

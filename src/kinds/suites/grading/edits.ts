// What a change did to the evals themselves. It does no I/O.
import { posix } from "node:path";
import { type Declaration, declarationsIn, frameOf, SCRIPT } from "../../../host/input/test-source.ts";
import { matchesPieces } from "../../../model/baseline.ts";
import { type ChangedFiles, type Edit, type Edits, onlyGains } from "../../../model/edits.ts";
import type { Case } from "../../../model/result.ts";

/** Scorers, thresholds and data are kept beside the evals, in a folder like these. */
const TEST_FOLDER = /^(.*\/)?(evals?|tests?|__tests__|e2e)\//;

/** Runners that name no file put it in the class name: Vitest as a path, and pytest as a module. */
function pathsOf({ file, group }: Case): string[] {
  const modules = group?.split(".").map((_, at, all) => `${all.slice(0, at + 1).join("/")}.py`) ?? [];
  return [file, group, ...modules].flatMap((path) => (path ? posix.normalize(path) : []));
}

/** The declarations that fit a case's name best. Runners put groups before a title, and pytest parameters after it. */
function declarationsOf({ name, group = "" }: Case, all: readonly Declaration[]): Declaration[] {
  const whole = `${SCRIPT.test(group) ? "" : group} ${name.replace(/^(\w+)\[.*\]$/s, "$1")}`;
  const piecesOf = ({ groups, title }: Declaration): string[] => ["", ...groups.flat(), ...title];
  const fitting = all.filter((each) => matchesPieces(piecesOf(each), whole));
  const longest = Math.max(...fitting.map((each) => piecesOf(each).join("").length));
  return fitting.filter((each) => piecesOf(each).join("").length === longest);
}

const textOf = (some: readonly Declaration[]): string =>
  JSON.stringify(some.map(({ signature, body }) => [signature, body]));
const tableOf = (some: readonly Declaration[]): string =>
  JSON.stringify(some.map(({ generator }) => generator?.().code));

/** Says of each of a file's `cases` what the file's change means for it. */
function editsOfFile(path: string, before: string, now: string, cases: number): (each: Case) => Edit | undefined {
  const [then, later] = [declarationsIn(path, before), declarationsIn(path, now)];
  const gains = onlyGains(before, now);
  const restIsSame = SCRIPT.test(path) ? frameOf(before) === frameOf(now) : gains;
  return (each) => {
    const [old, own] = [declarationsOf(each, then), declarationsOf(each, later)];
    // With no declaration to go by, a file of several cases that only gained lines is taken to have gained cases.
    if (!own.length) return gains && cases > 1 ? "affected" : "edited";
    if (!old.length) return "added";
    if (textOf(old) !== textOf(own)) return "edited";
    return restIsSame && (!SCRIPT.test(path) || tableOf(old) === tableOf(own)) ? undefined : "affected";
  };
}

/** For evals that are written as code. */
export function editsInCode(changed: ChangedFiles, cases: readonly Case[]): Edits {
  const fileOf = (each: Case): string | undefined => pathsOf(each).find((path) => changed.has(path));
  const foldersOf = (each: Case): string[] => pathsOf(each).flatMap((path) => TEST_FOLDER.exec(path)?.[0] ?? []);
  const folders = [...new Set(cases.flatMap(foldersOf))];
  const files: Record<string, string> = {};
  const readers = new Map<string | undefined, (each: Case) => Edit | undefined>();
  const helpers: string[] = [];
  for (const [path, { before, now }] of changed) {
    const own = cases.filter((each) => fileOf(each) === path).length;
    if (own) readers.set(path, before === undefined ? () => "added" : editsOfFile(path, before, now ?? "", own));
    const isHelper = !own && folders.some((folder) => path.startsWith(folder));
    if (before === undefined || !(own || isHelper)) continue;
    files[path] = before;
    if (isHelper && now !== undefined) helpers.push(path);
  }
  const hasHelper = (each: Case): boolean =>
    foldersOf(each).some((folder) => helpers.some((path) => path.startsWith(folder)));
  return { files, of: (each) => readers.get(fileOf(each))?.(each) ?? (hasHelper(each) ? "affected" : undefined) };
}

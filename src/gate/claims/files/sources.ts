import { statSync } from "node:fs";
import { resolve } from "node:path";
import { globSync } from "tinyglobby";
import { MiB, readText } from "../../../host/input/text.ts";
import { type IsInSource, SEPARATOR } from "../match.ts";
import { SourceText } from "./source-text.ts";

/** Documents, maps and old reports can mention a test's title without defining the test. */
const NOT_SOURCE = ["**/node_modules/**", "**/*.{md,markdown,xml,log,signoff.json,png,jpg,webm,zip}"];
const LIMIT = 4 * MiB;

/** Looks for titles in a fixture's files, and reads each at most once. `claims` are the files that cite them. */
export function sourcesOf(root: string, dir: string, claims: readonly string[]): IsInSource {
  const texts = new Map<string, SourceText>();
  const textOf = (path: string): SourceText => {
    let text = texts.get(path);
    if (text === undefined) {
      const stats = statSync(path, { throwIfNoEntry: false });
      text = new SourceText(stats?.isFile() && stats.size <= LIMIT ? readText(path, path, LIMIT) : "");
      texts.set(path, text);
    }
    return text;
  };
  let everything: string[] | undefined;
  const filesOf = (file: string | undefined): string[] => {
    if (file !== undefined) return [dir, root].map((from) => resolve(from, file.replaceAll("\\", "/")));
    everything ??= globSync("**", { cwd: dir, absolute: true, ignore: NOT_SOURCE, followSymbolicLinks: false })
      .map((path) => resolve(path))
      .filter((path) => !claims.includes(path));
    return everything;
  };
  return ({ title, file }, how) => {
    const own = how === "quoted" ? title : (title.split(SEPARATOR).at(-1) ?? title);
    return filesOf(file).some((path) => (how === "quoted" ? textOf(path).quotes(own) : textOf(path).names(own)));
  };
}

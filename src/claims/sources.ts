import { statSync } from "node:fs";
import { resolve } from "node:path";
import { globSync } from "tinyglobby";
import { tidy, type Written } from "../gate/claims/match.ts";
import { MiB, readText } from "../input/text.ts";

/** Prose can name a test, and so can a map or an old report, and none of them is one. */
const NOT_SOURCE = ["**/node_modules/**", "**/*.{md,markdown,xml,log,signoff.json,png,jpg,webm,zip}"];
const LIMIT = 4 * MiB;
/** Only comments that start a line, as a glob or a URL in a string would pass for the others. */
const COMMENT = /^[ \t]*(\/\/.*|#.*|\/\*[\s\S]*?(\*\/|$(?![\s\S])))/gm;
const WORD = /[\p{L}\p{N}_]/u;

/** Escapes differ between a title and its source, so both lose their backslashes. */
function plain(text: string): string {
  return tidy(text.replaceAll("\\", ""));
}

/** Whether `title` stands in `text` as a whole title, and not as a part of a longer one. */
function holdsWhole(text: string, title: string): boolean {
  for (let at = text.indexOf(title); title && at >= 0; at = text.indexOf(title, at + 1)) {
    const [before = "", after = ""] = [text[at - 1], text[at + title.length]];
    if (/["'`]/.test(before)) {
      if (after === before) return true;
    } else if (!WORD.test(before) && !WORD.test(after)) {
      // A function's name follows a keyword, where a sentence follows a colon or a dash.
      if (!title.includes(" ") || !WORD.test(text[at - 2] ?? "")) return true;
    }
  }
  return false;
}

/** Looks for titles in a fixture's files, and reads each at most once. `claims` are the files that cite them. */
export function sourcesOf(root: string, dir: string, claims: readonly string[]): Written {
  const texts = new Map<string, string>();
  const textOf = (path: string): string => {
    let text = texts.get(path);
    if (text === undefined) {
      const stats = statSync(path, { throwIfNoEntry: false });
      text = stats?.isFile() && stats.size <= LIMIT ? plain(readText(path, path, LIMIT).replace(COMMENT, "")) : "";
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
    const own = how === "quoted" ? title : (title.split(/ [>›»] |::/).at(-1) ?? title);
    const holds = (text: string): boolean =>
      how === "quoted"
        ? ['"', "'", "`"].some((quote) => text.includes(plain(`${quote}${own}${quote}`)))
        : holdsWhole(text, plain(own));
    return filesOf(file).some((path) => holds(textOf(path)));
  };
}

import type { Case } from "../../model/result.ts";
import { add } from "../base/tests.ts";
import type { Citation } from "./types.ts";

/** Whether a test's source contains its title: anywhere, or as the whole of a string. */
export type IsInSource = (citation: Citation, how: "anywhere" | "quoted") => boolean;

/** What report writers put between a group's name and a title. */
export const SEPARATOR = / [>›»] |::/g;
/** pytest's parameters, and the target of a recorded test. */
export const VARIANT = / ?\[.*\]$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|rb|go|rs|php|exs|ya?ml|feature)$/;

export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Every title by which a case may be cited. */
function titles({ name, group }: Case): Set<string> {
  const full = tidy(name);
  const found = new Set<string>();
  for (const spelling of [full, full.replace(VARIANT, ""), full.replace(/ ?\[[^[]*\]$/, "")]) {
    found.add(spelling);
    for (const mark of spelling.matchAll(SEPARATOR)) found.add(spelling.slice(mark.index + mark[0].length));
  }
  // Mocha puts the bare title where others put the group.
  if (group && full.endsWith(` ${tidy(group)}`)) found.add(tidy(group));
  return found;
}

function segments(path: string): string {
  return `/${path.replaceAll("\\", "/").replace(/^(\.{0,2}\/)+/, "")}`;
}

/** Maps and reports start their paths from different directories, so one need only end with the other. */
function samePath(a: string, b: string): boolean {
  return segments(a).endsWith(segments(b)) || segments(b).endsWith(segments(a));
}

function fileOf({ file, group }: Case): string | undefined {
  return file ?? (group && SOURCE_FILE.test(group) ? group : undefined);
}

/** pytest and JUnit name a module or a class, such as `tests.test_cart.TestTotals`, and no file. */
function inModule({ group = "" }: Case, file: string): boolean {
  const stem = /([^/]+?)(\.[^./]*)?$/.exec(segments(file))?.[1];
  return group.split(/[.$]/).some((part) => part === stem);
}

function inFile<T extends { readonly case: Case }>(found: readonly T[], file: string | undefined): readonly T[] {
  if (file === undefined) return found;
  const placed = found.filter((each) => {
    const own = fileOf(each.case);
    return own === undefined ? inModule(each.case, file) : samePath(own, file);
  });
  // Where modules are named after files, another module's test of that title is another test.
  if (placed.length > 0 || /\.(py|java|kt)$/.test(file)) return placed;
  return found.filter((each) => fileOf(each.case) === undefined);
}

/** The other titles that a space-joined name could end with: "b c" and "a b c", for the title "c" of "a b c". */
function longerTitles(name: string, title: string): string[] {
  const words = name.split(" ");
  return words.map((_, at) => words.slice(at).join(" ")).filter((each) => each.length > title.length);
}

/** Indexes cases once, so that thousands of citations cost little. */
export function finder<T extends { readonly case: Case }>(
  items: readonly T[],
  written: IsInSource,
): (citation: Citation) => readonly T[] {
  const byTitle = new Map<string, T[]>();
  for (const item of items) for (const title of titles(item.case)) add(byTitle, title, item);
  return (citation) => {
    const title = tidy(citation.title);
    const exact = inFile(byTitle.get(title) ?? [], citation.file);
    if (exact.length > 0 || citation.file === undefined) return exact;
    // Jest joins with a bare space, so only the source tells "cart adds one" from a rename to "never adds one".
    const quoted = (own: string): boolean => written({ ...citation, title: own }, "quoted");
    const joined = items.filter(
      ({ case: { name } }) => name.endsWith(` ${title}`) && quoted(title) && !longerTitles(name, title).some(quoted),
    );
    return inFile(joined, citation.file);
  };
}

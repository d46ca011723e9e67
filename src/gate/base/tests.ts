import { posix } from "node:path";
import type { Title } from "../../host/input/test-source.ts";
import { isWithin, matchesPieces, type WrittenTest } from "../../model/baseline.ts";
import type { Case } from "../../model/result.ts";

/** A case, with the directory of its fixture. */
export interface Located extends Pick<Case, "name" | "group" | "file"> {
  readonly dir: string;
}

/** What runners put between a group's title and a test's. */
const JOINT = /\s+(?:[>›]\s+)?|::/g;

export function add<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** Those that pass the test, unless none does. */
function prefer<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const kept = items.filter(test);
  return kept.length ? kept : items;
}

const fixedText = (title: Title): string => title.join("").trim();

/** False for a title that is all computed. */
export const hasWords = (title: Title): boolean => /[\p{L}\p{N}]/u.test(fixedText(title));

/** Whether what stands before a title in a case's name is the title of its group, or nothing. */
function explains({ groups }: WrittenTest, prefix: string): boolean {
  const rest = prefix.replace(/^\[[^\]]*\]/, "").replace(/[\s>›:]+$/, "");
  const [first = "", ...pieces] = groups.at(-1) ?? [];
  return !rest || (groups.length > 0 && matchesPieces(["", first, ...pieces], rest)) || /[>›:]\s*$/.test(prefix);
}

interface Index<T> {
  readonly plain: Map<string, T[]>;
  readonly computed: { readonly test: T; readonly longest: string }[];
}

/** The tests that one commit declares, to be found by the names that runners report. Files are parsed on demand. */
export class TestIndex<T extends WrittenTest> {
  /** By file name. */
  readonly #paths = new Map<string, string[]>();
  readonly #testsIn: (path: string) => readonly T[];
  /** By file, and under `undefined` of all files. */
  readonly #indexes = new Map<string | undefined, Index<T>>();

  constructor(paths: Iterable<string>, testsIn: (path: string) => readonly T[]) {
    for (const path of paths) add(this.#paths, posix.basename(path), path);
    this.#testsIn = testsIn;
  }

  #indexOf(file: string | undefined): Index<T> {
    const known = this.#indexes.get(file);
    if (known) return known;
    const index: Index<T> = { plain: new Map(), computed: [] };
    for (const test of (file ? [file] : [...this.#paths.values()].flat()).flatMap(this.#testsIn)) {
      if (test.title.length === 1) add(index.plain, fixedText(test.title), test);
      else if (hasWords(test.title)) {
        index.computed.push({ test, longest: test.title.reduce((a, b) => (b.length > a.length ? b : a)).trim() });
      }
    }
    this.#indexes.set(file, index);
    return index;
  }

  /** A case's file, where the report names one: outright, as its group, as a Python module, or as its whole name. */
  fileOf({ file, group = "", name, dir }: Located): string | undefined {
    const modules = [group, group.replace(/\.\w+$/, "")].map((each) => `${each.replaceAll(".", "/")}.py`);
    for (const hint of [file ?? "", group, ...modules, name]) {
      const paths = this.#paths.get(posix.basename(hint));
      if (!paths) continue;
      const exact = posix.join(dir, hint);
      if (paths.includes(exact)) return exact;
      // An absolute path is from another checkout, and a relative one may start at the runner's own directory.
      const [longest] = paths.filter((path) => hint.endsWith(`/${path}`)).sort((a, b) => b.length - a.length);
      const below = paths.filter((path) => isWithin(dir, path) && path.endsWith(`/${hint}`));
      const found = longest ?? (below.length === 1 ? below[0] : undefined);
      if (found) return found;
    }
    return undefined;
  }

  /** The declarations that a case most likely comes from. Several that cannot be told apart are all given. */
  find(each: Located): readonly T[] {
    return this.findIn(this.fileOf(each), each);
  }

  /** With no file, in any file. */
  findIn(file: string | undefined, each: Located): readonly T[] {
    const name = each.name.trim();
    const index = this.#indexOf(file);
    const starts = [0, ...[...name.matchAll(JOINT)].map((joint) => joint.index + joint[0].length)];
    const computed = index.computed.filter(({ longest }) => name.includes(longest)).map(({ test }) => test);
    const all = starts.flatMap((start) => {
      const title = name.slice(start);
      // pytest, Go and JUnit put a function's parameters after its name.
      const titles = new Set([title, /^\w+(?=[[(/])/.exec(title)?.[0] ?? title]);
      return [
        ...[...titles].flatMap((text) => index.plain.get(text) ?? []),
        ...computed.filter((test) => matchesPieces(test.title, title)),
      ].filter((test) => explains(test, name.slice(0, start)));
    });
    const near = prefer(all, ({ path }) => isWithin(each.dir, path));
    const most = near.reduce((length, { title }) => Math.max(length, fixedText(title).length), 0);
    const text = `${each.group} ${name}`;
    return prefer(
      near.filter(({ title }) => fixedText(title).length === most),
      ({ groups }) => groups.every((group) => group.every((piece) => text.includes(piece))),
    );
  }
}

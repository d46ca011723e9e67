import { posix } from "node:path";
import type { FileChange } from "../../host/git/trees.ts";
import { type Declaration, declarationsIn, hasFocus, type Title } from "../../host/input/test-source.ts";
import { isWithin, matchesPieces } from "../../model/baseline.ts";
import type { Case } from "../../model/result.ts";

/** The text of files, by path. */
export interface Texts {
  keys(): Iterable<string>;
  get(path: string): string | undefined;
}

/** The change, as the gate needs it to tell a removed case from a lost one. Paths are from the project's root. */
export interface Diff {
  readonly changes: readonly FileChange[];
  /** The text of the files that may hold tests, now. */
  readonly now: Texts;
  /** The text that the changed ones had on the base, by their old paths. */
  readonly before: Texts;
}

/** A case, with the directory of its fixture. */
export interface Located extends Pick<Case, "name" | "group" | "file"> {
  readonly dir: string;
}

export interface Written extends Declaration {
  readonly path: string;
}

/** What runners put between a group's title and a test's. */
const JOINT = /\s+(?:[>›]\s+)?|::/g;
/** These name suites and scripts, and declare no tests. */
const SETTINGS = /(^|\/)(e2e|matrix|package)\.json$/;
const RUNNER_CONFIG = /(^|\/)(e2e\.json|matrix\.json|\.mocharc\.\w+|pytest\.ini|[\w.-]+\.config\.\w+)$/;
const EXIT = /\b(process\.(exit|reallyExit)|os\._exit|sys\.exit|pytest\.exit|os\.Exit)\(/g;

function add<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** Those that pass the test, unless none does. */
function prefer<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const kept = items.filter(test);
  return kept.length ? kept : items;
}

const exitsIn = (text = ""): number => text.match(EXIT)?.length ?? 0;
const fixedText = (title: Title): string => title.join("").trim();

/** Whether what stands before a title in a case's name is the title of its group, or nothing. */
function explains({ groups }: Declaration, prefix: string): boolean {
  const rest = prefix.replace(/^\[[^\]]*\]/, "").replace(/[\s>›:]+$/, "");
  const [first = "", ...pieces] = groups.at(-1) ?? [];
  return !rest || (groups.length > 0 && matchesPieces(["", first, ...pieces], rest)) || /[>›:]\s*$/.test(prefix);
}

interface Index {
  readonly plain: Map<string, Written[]>;
  readonly computed: { readonly test: Written; readonly longest: string }[];
}

/** The tests that one commit declares, to be found by the names that runners report. Files are parsed on demand. */
export class Tests {
  /** By file name. */
  readonly #paths = new Map<string, string[]>();
  readonly #testsIn: (path: string) => readonly Written[];
  /** By file, and under `undefined` of all files. */
  readonly #indexes = new Map<string | undefined, Index>();

  constructor(paths: Iterable<string>, testsIn: (path: string) => readonly Written[]) {
    for (const path of paths) add(this.#paths, posix.basename(path), path);
    this.#testsIn = testsIn;
  }

  #indexOf(file: string | undefined): Index {
    const known = this.#indexes.get(file);
    if (known) return known;
    const index: Index = { plain: new Map(), computed: [] };
    for (const test of (file ? [file] : [...this.#paths.values()].flat()).flatMap(this.#testsIn)) {
      if (test.title.length === 1) add(index.plain, fixedText(test.title), test);
      else if (/[\p{L}\p{N}]/u.test(fixedText(test.title))) {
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
  find(each: Located): readonly Written[] {
    const name = each.name.trim();
    const index = this.#indexOf(this.fileOf(each));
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

/** Whole strings, lines and YAML values: where a title stands when no call declares it. */
function phrasesIn(text: string): string[] {
  const quoted = [...text.matchAll(/(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1/g)].map(([, , inner = ""]) => inner);
  const lines = text.split("\n").map((line) => line.replace(/^\s*(- )?(\w+: )?/, "").trimEnd());
  return [...quoted, ...lines];
}

/** The tests of the base and of the head, and what the change did to each. */
export class Sources {
  readonly base: Tests;
  readonly head: Tests;
  readonly #touched: Tests;
  readonly #diff: Diff;
  /** By old path. */
  readonly #changes: ReadonlyMap<string | undefined, FileChange>;
  /** For the base's tests in changed files. One whose declaration was edited or deleted has none. */
  readonly #successors = new Map<Written, Written | undefined>();
  /** By new path, the files to which the change adds an `.only`, and those to which it adds an exit. */
  readonly focused = new Set<string>();
  readonly exiting = new Set<string>();
  /** By old path, the files whose text the change edits. */
  readonly edited = new Set<string>();
  /** Whether the change edits a file that tells a runner which tests to take. */
  readonly reconfigured: boolean;
  #phrases: { readonly kept: Set<string>; readonly deleted: Set<string> } | undefined;

  constructor(diff: Diff) {
    const { changes, now, before } = diff;
    this.#diff = diff;
    this.reconfigured = changes.some(({ from, to }) => RUNNER_CONFIG.test(to ?? from ?? ""));
    this.#changes = new Map(changes.map((change) => [change.from, change]));
    const read = (path: string | undefined, texts: Texts): Written[] =>
      path ? declarationsIn(path, texts.get(path) ?? "").map((test) => ({ ...test, path })) : [];
    const parsed = new Map<string, Written[]>();
    const current = (path: string): Written[] => {
      if (!parsed.has(path)) parsed.set(path, read(path, now));
      return parsed.get(path) ?? [];
    };
    const earlier = new Map<string, Written[]>();
    const paths = new Set(now.keys());
    for (const { to = "" } of changes) paths.delete(to);
    for (const { from = "", to = "" } of changes) {
      if (from) earlier.set(from, read(from, before));
      this.#pair(earlier.get(from) ?? [], current(to));
      const [then, text] = [before.get(from), now.get(to)];
      if (then !== text) this.edited.add(from);
      if (hasFocus(to, text) && !hasFocus(from, then)) this.focused.add(to);
      if (exitsIn(text) > exitsIn(then)) this.exiting.add(to);
    }
    const then = [...paths, ...earlier.keys()];
    this.base = new Tests(then, (path) => earlier.get(path) ?? current(path));
    this.head = new Tests(now.keys(), current);
    this.#touched = new Tests(then, (path) =>
      (earlier.get(path) ?? []).filter((test) => test.title.length === 1 && !this.successorOf(test)),
    );
  }

  /** Whether the change deletes or edits the declaration of this very title. It parses only the changed files. */
  touches(each: Located): boolean {
    return this.#touched.find(each).some(({ path }) => isWithin(each.dir, path));
  }

  /** Pairs the tests of a file's two versions: first those in the same groups, then those whose groups changed. */
  #pair(earlier: readonly Written[], current: readonly Written[]): void {
    const taken = new Set<Written | undefined>();
    for (const keyOf of [(test: Written) => `${test.groups}\0${test.signature}`, (test: Written) => test.signature]) {
      const free = new Map<string, Written[]>();
      for (const test of current) if (!taken.has(test)) add(free, keyOf(test), test);
      for (const test of earlier.filter((each) => !this.#successors.get(each))) {
        const successor = free.get(keyOf(test))?.shift();
        this.#successors.set(test, successor);
        taken.add(successor);
      }
    }
  }

  /** What a test of the base is now, or `undefined` if the change touches its declaration. */
  successorOf(test: Written): Written | undefined {
    return this.#successors.has(test) ? this.#successors.get(test) : test;
  }

  /** Where a file of the base is now, or `undefined` if it was deleted. */
  pathNow(path: string): string | undefined {
    return this.#changes.has(path) ? this.#changes.get(path)?.to : path;
  }

  /** For a name that no call declares: whether the change deletes it from some file, or some file still has it. */
  mentionOf(name: string): "deleted" | "kept" | undefined {
    this.#phrases ??= this.#readPhrases();
    const { kept, deleted } = this.#phrases;
    if (deleted.has(name.trim())) return "deleted";
    return kept.has(name.trim()) ? "kept" : undefined;
  }

  #readPhrases(): { kept: Set<string>; deleted: Set<string> } {
    const { changes, now, before } = this.#diff;
    const phrases = (path: string, texts: Texts): string[] => phrasesIn(texts.get(path) ?? "");
    const deleted = changes.flatMap(({ from, to = "" }) => {
      if (!from || SETTINGS.test(from)) return [];
      const left = new Map<string, true[]>();
      for (const phrase of phrases(to, now)) add(left, phrase, true);
      const { name, dir } = posix.parse(from);
      // Tests are often made from a directory's listing.
      const listed = from === to ? [] : [name, ...dir.split("/")];
      return [...listed, ...phrases(from, before).filter((phrase) => !left.get(phrase)?.pop())];
    });
    const kept = [...now.keys()].filter((path) => !SETTINGS.test(path)).flatMap((path) => phrases(path, now));
    return { kept: new Set(kept), deleted: new Set(deleted) };
  }
}

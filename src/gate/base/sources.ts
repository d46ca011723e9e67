import { posix } from "node:path";
import type { FileChange } from "../../host/git/trees.ts";
import { type Declaration, declarationsIn, frameOf, SCRIPT } from "../../host/input/test-source.ts";
import { isWithin } from "../../model/baseline.ts";
import { add, hasWords, type Located, TestIndex } from "./tests.ts";

/** The text of files, by path. */
export interface Texts {
  keys(): Iterable<string>;
  get(path: string): string | undefined;
}

/** The change, as the gate needs it to tell a removed case from a lost one. Paths are from the project's root. */
interface Diff {
  readonly changes: readonly FileChange[];
  /** The text of the files that may hold tests, now. */
  readonly now: Texts;
  /** The text that the changed ones had on the base, by their old paths. */
  readonly before: Texts;
}

export interface DeclaredTest extends Declaration {
  readonly path: string;
}

/** These say which tests run and with which variables. A test that they switch off has had no edit. */
const SETTINGS =
  /(^|\/)((e2e|matrix|package)\.json|\.mocharc\.\w+|[\w.-]+\.config\.\w+|[\w-]*\.env(\..*)?|\.github\/.*|Makefile|[\w.-]*compose[\w.-]*|.*\.(ini|cfg|toml))$/;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const stemOf = (path: string): string => posix.basename(path).replace(/\..*/, "");

/** Whole strings, lines and YAML values: where a title stands when no call declares it. */
function phrasesIn(text: string): string[] {
  const quoted = [...text.matchAll(/(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1/g)].map(([, , inner = ""]) => inner);
  const lines = text.split("\n").map((line) => line.replace(/^\s*(- )?(\w+: )?/, "").trimEnd());
  return [...quoted, ...lines];
}

function once<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as V);
}

/** The tests of the base and of the head, and what the change did to each. */
export class TestSources {
  readonly base: TestIndex<DeclaredTest>;
  readonly head: TestIndex<DeclaredTest>;
  /** Whether the change edits a file that tells a runner which tests to take. */
  readonly reconfigured: boolean;
  readonly #touched: TestIndex<DeclaredTest>;
  readonly #diff: Diff;
  /** By old path. */
  readonly #changes: ReadonlyMap<string | undefined, FileChange>;
  /** The changes to the base's files, other than settings. */
  readonly #edits: readonly { readonly from: string; readonly to: string }[];
  readonly #then: (path: string) => readonly DeclaredTest[];
  /** For the base's tests in changed files. One whose declaration was edited or deleted has none. */
  readonly #successors = new Map<DeclaredTest, DeclaredTest | undefined>();
  readonly #paired = new Set<DeclaredTest | undefined>();
  #kept: Set<string> | undefined;

  constructor(diff: Diff) {
    const { changes, now, before } = diff;
    this.#diff = diff;
    this.reconfigured = changes.some(({ from, to }) => SETTINGS.test(to ?? from ?? ""));
    this.#changes = new Map(changes.map((change) => [change.from, change]));
    this.#edits = changes.flatMap(({ from, to = "" }) => (from && !SETTINGS.test(from) ? { from, to } : []));
    const reader = (texts: Texts): ((path: string) => DeclaredTest[]) =>
      once((path) => declarationsIn(path, texts.get(path) ?? "").map((test) => ({ ...test, path })));
    const [earlier, current] = [reader(before), reader(now)];
    const paths = new Set(now.keys());
    for (const { to = "" } of changes) paths.delete(to);
    for (const { from = "", to = "" } of changes) {
      if (from) paths.add(from);
      for (const keyOf of [
        (test: DeclaredTest) => `${test.groups}\0${test.signature}`,
        (test: DeclaredTest) => test.signature,
      ])
        this.#pair(earlier(from), current(to), keyOf);
    }
    // A test that went whole into another file is still there, and must still run.
    this.#pair(
      changes.flatMap(({ from = "" }) => earlier(from)),
      changes.flatMap(({ to = "" }) => current(to)),
      ({ signature, body }) => `${signature}\0${body}`,
    );
    this.#then = (path) => (this.#changes.has(path) ? earlier(path) : current(path));
    this.base = new TestIndex(paths, this.#then);
    this.head = new TestIndex(now.keys(), current);
    this.#touched = new TestIndex(paths, (path) =>
      this.#changes.has(path) ? earlier(path).filter((test) => test.title.length === 1 && !this.successorOf(test)) : [],
    );
  }

  #pair(
    earlier: readonly DeclaredTest[],
    current: readonly DeclaredTest[],
    keyOf: (test: DeclaredTest) => string,
  ): void {
    const free = new Map<string, DeclaredTest[]>();
    for (const test of current) if (!this.#paired.has(test)) add(free, keyOf(test), test);
    for (const test of earlier.filter((each) => !this.#successors.get(each))) {
      const successor = free.get(keyOf(test))?.shift();
      this.#successors.set(test, successor);
      this.#paired.add(successor);
    }
  }

  /** Whether the change deletes or edits the declaration of this very title. It parses only the changed files. */
  touches(each: Located): boolean {
    return this.#touched.find(each).some(({ path }) => isWithin(each.dir, path));
  }

  /** Where the base declares a case: in its own file, in a helper elsewhere, or under a title that is all computed. */
  declarationsOf(each: Located): readonly DeclaredTest[] {
    const file = this.base.fileOf(each);
    const own = this.base.findIn(file, each);
    if (own.length || !file) return own;
    const helped = this.base.findIn(undefined, each).filter(({ inHelper }) => inHelper);
    return helped.length ? helped : this.#then(file).filter(({ title }) => !hasWords(title));
  }

  /** What a test of the base is now, or `undefined` if the change touches its declaration. */
  successorOf(test: DeclaredTest): DeclaredTest | undefined {
    return this.#successors.has(test) ? this.#successors.get(test) : test;
  }

  /** Where a file of the base is now, or `undefined` if it was deleted. */
  pathNow(path: string): string | undefined {
    return this.#changes.has(path) ? this.#changes.get(path)?.to : path;
  }

  isEdited(path: string): boolean {
    const { before, now } = this.#diff;
    return this.#changes.has(path) && before.get(path) !== now.get(this.pathNow(path) ?? "");
  }

  /** Whether the change edits the loop, table or helper that makes a test's cases, or a file that it reads. */
  readonly editsGenerator: (test: DeclaredTest) => boolean = once((test) => {
    const then = test.generator?.();
    if (!then) return false;
    if (then.code !== this.successorOf(test)?.generator?.().code) return true;
    const named = new Set(then.strings.flatMap((text) => text.split("/").map(stemOf).filter(Boolean).slice(-1)));
    const { before, now } = this.#diff;
    const callsIt = (path: string): boolean =>
      SCRIPT.test(path) && Boolean(before.get(path)?.includes(`/${stemOf(test.path)}`));
    return this.#edits.some(({ from, to }) => {
      if (from === test.path) return false;
      if (from.split("/").some((part) => named.has(stemOf(part)))) return true;
      return test.inHelper && callsIt(from) && frameOf(before.get(from) ?? "") !== frameOf(now.get(to) ?? "");
    });
  });

  /** The words that the change takes out of files and their names. A shell script's are settings more often than data. */
  readonly #deleted = once((withShell: boolean): Set<string> => {
    const { before, now } = this.#diff;
    const balance = new Map<string, number>();
    for (const { from, to } of this.#edits.filter((each) => withShell || !each.from.endsWith(".sh"))) {
      for (const word of wordsIn(`${from} ${before.get(from) ?? ""}`)) balance.set(word, (balance.get(word) ?? 0) + 1);
      for (const word of wordsIn(`${to} ${now.get(to) ?? ""}`)) balance.set(word, (balance.get(word) ?? 0) - 1);
    }
    return new Set([...balance].flatMap(([word, left]) => (left > 0 ? word : [])));
  });

  /** Whether the change deletes, from any source or data file, a value that a generator put into a case's name. */
  deletesValue({ name, group = "" }: Located, { title, groups, path }: DeclaredTest): boolean {
    const fixed = new Set(wordsIn([path, title, groups].flat(2).join(" ")));
    return wordsIn(`${group} ${name}`).some((word) => !fixed.has(word) && this.#deleted(false).has(word));
  }

  /** Whether the change deletes anything but settings. */
  get deletesAnything(): boolean {
    return this.#deleted(true).size > 0;
  }

  /** For a name that no call declares: whether the change deletes it from some file, or some file still has it. */
  mentionOf(name: string): "deleted" | "kept" | undefined {
    const { changes, now, before } = this.#diff;
    const times = (text = ""): number => text.split(name).length;
    // Tests are often made from a directory's listing.
    const isDeleted = ({ from = "", to = "" }: FileChange): boolean =>
      times(`${from} ${before.get(from)}`) > times(`${to} ${now.get(to)}`);
    if (changes.some(isDeleted)) return "deleted";
    this.#kept ??= new Set(
      [...now.keys()].flatMap((path) => (SETTINGS.test(path) ? [] : phrasesIn(now.get(path) ?? ""))),
    );
    return this.#kept.has(name) ? "kept" : undefined;
  }
}

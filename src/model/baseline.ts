/** An entry of the registry's `retired`: a loss that is meant. */
export interface Retired {
  /** `<world>/<fixture>/<suite>/<case>`, in which `*` stands for any text. */
  readonly cases: string;
  readonly reason: string;
}

export interface SuiteRef {
  readonly world: string;
  readonly fixture: string;
  readonly suite: string;
}

/** A test where it is written. Each title is the fixed pieces between which the code puts values. */
export interface WrittenTest {
  /** From the project's root. */
  readonly path: string;
  readonly title: readonly string[];
  readonly groups: readonly (readonly string[])[];
}

export interface FocusedTest extends WrittenTest {
  readonly focused: boolean;
}

/** What planning learned about the base, for the gate to compare the results with. */
export interface Baseline {
  readonly lost: "note" | "fail";
  readonly retired: readonly Retired[];
  /** False when flags left out some of a world's work, so that an absent case means nothing. */
  readonly whole: boolean;
  /** Whether the gate stores this run's record. */
  readonly recorded: boolean;
  /** By world, the commit whose record counts. A world that the change removed from the registry is here too. */
  readonly records: Readonly<Record<string, string>>;
  /** The suites that the base ran, and that are gone although their tests remain. */
  readonly dropped: readonly SuiteRef[];
  /** The tests of each file that has an `.only`, and some of those of its neighbours. */
  readonly focus?: readonly FocusedTest[] | undefined;
  /** By `fixture/suite`, the base's `compare`, `scores` and `budget`, where they differ and still count. */
  readonly limits?: Readonly<Record<string, unknown>> | undefined;
  readonly notes: readonly string[];
}

export function suitePath({ world, fixture, suite }: SuiteRef): string {
  return `${world}/${fixture}/${suite}`;
}

/** Whether `text` is these pieces in order, with anything between them. */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first = "", ...rest] = pieces;
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** Titles hold slashes and brackets, so this is no file glob: only `*` is special. */
export function isRetired(retired: readonly Retired[], suite: SuiteRef, name: string): boolean {
  return retired.some(({ cases }) => matchesPieces(cases.split("*"), `${suitePath(suite)}/${name}`));
}

/** Both paths are from the project's root. */
export function isWithin(dir: string, path: string): boolean {
  return dir === "." ? !path.startsWith("../") : path.startsWith(`${dir}/`);
}

import type { Case } from "./result.ts";

/** What a runner loads as a whole: a test file, or a package in Go. */
export interface TestFile {
  /** From the directory in which the runner starts. */
  readonly path: string;
  /** What its cases have as their group, or the start of that, where this is not the path. */
  readonly group?: string | undefined;
  readonly bytes: number;
}

export interface Listing {
  readonly files: readonly TestFile[];
  /** Whether the files run in this order. */
  readonly ordered: boolean;
  /** Whether the runner can be told to run one case. */
  readonly selectsCases: boolean;
  /** Why the listing may not hold for a part that starts later, and the mend. */
  readonly whyNotSplit?: string | undefined;
  /** Why parts cannot run side by side on one machine, and the mend. */
  readonly whyNotCopy?: string | undefined;
}

export type CaseName = Pick<Case, "name" | "group" | "project">;

export interface CaseSelection {
  /** The cases to run, or with `except` the cases to leave out. */
  readonly names: readonly CaseName[];
  readonly except?: boolean;
  /** With `except`: the cases that are known to be left. */
  readonly rest?: readonly CaseName[];
}

/** Some of a suite. */
export interface Selection {
  /** Of the listed files, those to run, in the order of the listing, and those to leave out. Default: all run. */
  readonly files?: { readonly run: readonly TestFile[]; readonly skip: readonly TestFile[] } | undefined;
  readonly cases?: CaseSelection | undefined;
}

export function selectFiles({ files }: Listing, wanted: (file: TestFile) => boolean): Selection["files"] {
  return { run: files.filter(wanted), skip: files.filter((file) => !wanted(file)) };
}

/** Each way to cut the end off a dotted name, or the start off a path, the longest first. */
const prefixes = (name: string): string[] =>
  name.split(".").map((_, cut, all) => all.slice(0, all.length - cut).join("."));
const suffixes = (path: string): string[] => path.split("/").map((_, cut, all) => all.slice(cut).join("/"));

/** Finds the file of a case. Reports name it from a root of their own, or only by the case's group. */
export function fileFinder(
  files: readonly TestFile[],
): (each: Pick<Case, "name" | "group" | "file">) => TestFile | undefined {
  const byGroup = new Map(files.map((file) => [file.group, file]));
  const byPath = new Map(files.map((file) => [file.path.replace(/^(\.\.\/)+/, ""), file]));
  const byEnd = new Map<string, TestFile | undefined>();
  for (const file of files) for (const end of suffixes(file.path)) byEnd.set(end, byEnd.has(end) ? undefined : file);
  const first = (keys: string[], map: ReadonlyMap<string | undefined, TestFile>): TestFile | undefined =>
    map.get(keys.find((key) => map.has(key)) ?? "");
  return ({ name, group = "", file = group }) =>
    first([...prefixes(group), name], byGroup) ?? byPath.get(file) ?? byEnd.get(file) ?? first(suffixes(file), byPath);
}

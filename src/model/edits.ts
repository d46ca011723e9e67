import type { Case } from "./result.ts";

/** The text files that differ from the base, by their paths from the fixture's directory. */
export type ChangedFiles = ReadonlyMap<
  string,
  { readonly before: string | undefined; readonly now: string | undefined }
>;

/** `edited` is a change of the eval's own text, and `affected` one of what it shares, such as a threshold or a scorer. */
export type Edit = "added" | "edited" | "affected";

/** What a change did to a suite's evals. */
export interface Edits {
  of(each: Case): Edit | undefined;
  /** The files that put the evals back as the base wrote them, and leave the agent as it is. */
  readonly files: Readonly<Record<string, string>>;
}

/** Whether every line is still there, and in its order. */
export function onlyGains(before: string, now: string): boolean {
  const wanted = before.split("\n").filter((line) => line.trim());
  let found = 0;
  for (const line of now.split("\n")) if (line === wanted[found]) found++;
  return found === wanted.length;
}

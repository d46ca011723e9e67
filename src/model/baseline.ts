import * as z from "zod";
import type { Parsed } from "./data.ts";

export const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);

const strings = z.array(z.string());

/** An entry of the registry's `retired`: a loss that is meant. */
const retired = z.object({
  /** `<world>/<fixture>/<suite>/<case>`, in which `*` stands for any text. */
  cases: z.string(),
  reason: z.string(),
});
export type Retired = Parsed<typeof retired>;

const suiteRef = z.object({ world: z.string(), fixture: z.string(), suite: z.string() });
export type SuiteRef = Parsed<typeof suiteRef>;

/** A test where it is written, from the project's root. Each title is the fixed pieces between which the code puts values. */
const writtenTest = z.object({ path: z.string(), title: strings, groups: z.array(strings) });
export type WrittenTest = Parsed<typeof writtenTest>;

const focusedTest = writtenTest.extend({ focused: z.boolean() });
export type FocusedTest = Parsed<typeof focusedTest>;

/** What planning learned about the base, for the gate to compare the results with. */
export const baselineSchema = z.object({
  lost: z.enum(["note", "fail"]),
  retired: z.array(retired),
  /** False when flags left out some of a world's work, so that an absent case means nothing. */
  whole: z.boolean(),
  /** Whether the gate stores this run's record. */
  recorded: z.boolean(),
  /** By world, the commit whose record counts. A world that the change removed from the registry is here too. */
  records: z.record(z.string().regex(/^[a-z0-9-]+$/), commitId),
  /** The suites that the base ran, and that are gone although their tests remain. */
  dropped: z.array(suiteRef),
  /** The tests of each file that has an `.only`, and some of those of its neighbours. */
  focus: z.array(focusedTest).optional(),
  /** By `fixture/suite`, the base's `compare`, `scores` and `budget`, where they differ and still count. */
  limits: z.record(z.string(), z.unknown()).optional(),
  notes: strings,
});
export type Baseline = Parsed<typeof baselineSchema>;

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

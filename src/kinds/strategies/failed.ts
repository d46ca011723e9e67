// Which of a suite's files and cases must run, for a retry or for the cases that someone names.
import type { Case } from "../../model/result.ts";
import { fileFinder, type Listing, type Selection, selectFiles } from "../../model/selection.ts";
import { standsFor } from "../runners/kinds.ts";

/** Whether naming this failed case would run it as it ran before. */
export function runsByName(failure: Case, cases: readonly Case[]): boolean {
  return !failure.serial && !standsFor(failure, cases);
}

/**
 * What is due after a failed try, within what that try was given. It leaves out what passed, and does not name what
 * failed: a runner that stops at a failure leaves tests out of its report, and those have yet to run.
 */
export function dueAfter(cases: readonly Case[], listing: Listing | undefined, given: Selection = {}): Selection {
  const failed = cases.filter(({ status }) => status === "failed");
  const fileOf = fileFinder(listing?.files ?? []);
  const tests = cases.filter(({ setup }) => !setup);
  const open = tests.filter(({ status }) => status !== "passed");
  const [reported, unfinished] = [new Set(tests.map(fileOf)), new Set(open.map(fileOf))];
  const allowed = new Set(given.files?.run ?? listing?.files);
  const isPlaced = listing && failed.every((each) => each.setup || fileOf(each));
  const files = isPlaced
    ? selectFiles(listing, (file) => allowed.has(file) && (unfinished.has(file) || !reported.has(file)))
    : given.files;
  if (!files?.run.length && isPlaced) return given;
  const due = new Set(open.map(({ name }) => name.toLowerCase()));
  const names = tests.filter(
    (each) =>
      each.status === "passed" && !due.has(each.name.toLowerCase()) && (!isPlaced || unfinished.has(fileOf(each))),
  );
  const byName = names.length > 0 && failed.every((each) => runsByName(each, cases));
  return { files, cases: byName ? { names, except: true, rest: open } : given.cases };
}

/** What `--case` names: files, if each is one, and else cases. */
export function named(names: readonly string[], listing: Listing | undefined): Selection {
  const fileOf = fileFinder(listing?.files ?? []);
  const files = new Set(names.map((name) => (/\.\w+$/.test(name) ? fileOf({ name, file: name }) : undefined)));
  if (listing && !files.has(undefined)) return { files: selectFiles(listing, (file) => files.has(file)) };
  return { cases: { names: names.map((name) => ({ name })) } };
}

const MOST_NAMED = 10;

/** The values of `--case` that run a suite's failed cases again, or none when they are not its whole failure. */
export function casesToRerun({ reason, failures: failed }: { reason: string; failures: readonly Case[] }): string[] {
  if (!/^\d+ of \d+ cases? failed$/.test(reason)) return [];
  const isNamable = (each: Case): boolean => !each.setup && runsByName(each, failed) && !/[\p{Cc}]/u.test(each.name);
  const names = [...new Set(failed.map(({ name }) => name))];
  if (names.length <= MOST_NAMED && failed.every(isNamable)) return names;
  const files = [...new Set(failed.map(({ file, group, setup }) => (setup ? "" : (file ?? group ?? ""))))];
  return files.length <= MOST_NAMED && files.every((file) => /^[^\p{Cc}]+\.([cm]?[jt]sx?|py)$/u.test(file))
    ? files
    : [];
}

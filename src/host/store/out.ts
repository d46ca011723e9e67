import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { attempt, codeOf, messageOf, UsageError } from "../../model/errors.ts";
import { askGit } from "../git/git.ts";

/** What a run replaces or removes in the output directory. */
const REPLACED = [
  "plan.json",
  "verdict.json",
  "summary.md",
  "report.html",
  "results/*/**",
  "logs/*/**",
  "artifacts/*/**",
  "cache/builds/**",
  "cache/timings.json",
];

/** The file that shows a directory to be in use as an output directory. */
export const MARKER = ".worldgate-out";

/** A plan shows it too, since an artifact that carries one between jobs may leave hidden files out. */
function isInUse(out: string): boolean {
  const plan = attempt(() => JSON.parse(readFileSync(join(out, "plan.json"), "utf8")));
  return basename(out) === ".worldgate" || existsSync(join(out, MARKER)) || Boolean(plan?.digest && plan.legs);
}

const reasons: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
};

export function cannotWrite(out: string, error: unknown): UsageError {
  const reason = reasons[codeOf(error) ?? ""] ?? messageOf(error);
  return new UsageError(`Cannot write to ${out}: ${reason}. Name another directory with --out.`);
}

/** Refuses an output directory that cannot be written, or in which a run would replace a file of the user's. */
export async function validateOutDir(out: string): Promise<void> {
  let nearest = out;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw cannotWrite(out, error);
  }
  // Where letter case is ignored, summary.md is also the project's SUMMARY.md.
  const present = REPLACED.filter((glob) => existsSync(join(out, glob.replace(/\/\*.*/, ""))));
  if (!present.length) return;
  const listed = await askGit(["ls-files", "-z", "--", ...present.map((glob) => `:(glob,icase)${glob}`)], { cwd: out });
  const [tracked] = listed?.split("\0") ?? [];
  const [other] = isInUse(out) ? [] : globSync(present, { cwd: out, caseSensitiveMatch: false, dot: true });
  const file = tracked || other;
  if (!file) return;
  const whose = tracked ? "is tracked by git" : "was not written by worldgate";
  throw new UsageError(
    `${join(out, file)} ${whose}, and a run could overwrite it. Name a directory of its own with --out.`,
  );
}

import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, messageOf, UsageError } from "../../model/errors.ts";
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

/** Refuses an output directory that cannot be written, or in which a run would replace a file that git tracks. */
export async function checkOut(out: string): Promise<void> {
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
  if (!tracked) return;
  throw new UsageError(
    `${join(out, tracked)} is tracked by git, and a run could overwrite it. Name a directory of its own with --out.`,
  );
}

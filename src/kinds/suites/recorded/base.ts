import { parentsOf } from "../../../host/git/git.ts";
import { findCommit } from "../../../host/git/history.ts";
import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";

/**
 * The commits to compare the recordings with, in turn. A runner's clone has only the head, so the base is fetched.
 * On the default branch, uncommitted changes are looked at before those of the last commit.
 */
export async function fetchBases({ checkout, host, plan }: Context): Promise<string[] | undefined> {
  const { base, baseSource, commit } = plan;
  if (!commit || (!base && !(await parentsOf(commit, checkout)).length)) return undefined;
  if (base && (await findCommit(base, checkout, host))) return baseSource === "parent" ? [commit, base] : [base];
  throw new Halt(
    "broken",
    `the base${base ? ` ${base.slice(0, 7)}` : ""} is not in this clone and could not be fetched, so a healed step would go unseen. Check out with full history.`,
  );
}

import { askGit } from "../../../host/git/git.ts";
import { findCommit, mergeBase, resolveVersionRef } from "../../../host/git/history.ts";
import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";

function unfetched(what: string): Halt {
  return new Halt(
    "broken",
    `${what} is not in this clone and could not be fetched, so a healed step would go unseen. Check out with full history.`,
  );
}

/**
 * The commits to hold the recordings against, in turn; or nothing, where the clone has the history to choose from.
 * A runner's clone holds the head alone, even when another runner's plan found a base.
 */
export async function fetchBases(ctx: Context): Promise<string[] | undefined> {
  const { checkout, host } = ctx;
  const { base, commit } = ctx.plan;
  if (base && base !== commit) {
    if (await findCommit(base, checkout, host)) return [base];
    throw unfetched(`the base ${base.slice(0, 7)}`);
  }
  if (!commit || (await askGit(["rev-parse", "--is-shallow-repository"], { cwd: checkout })) !== "true") return;
  const trunk = await findCommit("origin/HEAD", checkout, host);
  if (!trunk) throw unfetched("the default branch");
  const fork = await mergeBase(trunk, commit, checkout, host);
  if (fork && fork !== commit) return [fork];
  const parent = await resolveVersionRef("base", ctx);
  return parent ? [commit, parent] : [commit];
}

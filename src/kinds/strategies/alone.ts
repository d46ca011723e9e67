import { type Case, caseId, casesById } from "../../model/result.ts";
import { fileFinder, selectFiles } from "../../model/selection.ts";
import type { Strategy } from "../../model/stack.ts";
import { judgeHalt } from "../suites/judge.ts";
import { runsByName } from "./failed.ts";
import { forkCopies, whyNotCopy } from "./split/copies.ts";

/** The share of the suite's time after which no further case is tried, and the least time for a quick suite. */
const SHARE = 0.15;
const LEAST = 3000;
/** Beyond that time, so that a runner that is slow to start can still finish the case that it was given. */
const PATIENCE = 20_000;

/** Tries failed cases once each, alone and on fresh data. That marks them, and changes no outcome. */
export function withAloneMarks(run: Strategy): Strategy {
  return async (stack, suite, options) => {
    const began = performance.now();
    const judged = await run(stack, suite, options);
    const time = Math.max(LEAST, (performance.now() - began) * SHARE);
    const end = performance.now() + time;
    const failed = judged.cases.filter(({ status }) => status === "failed");
    const quick = failed.filter((each) => !each.setup && (each.seconds ?? 0) * 1000 < time);
    const listing = judged.outcome === "failed" && quick.length ? await stack.files(suite) : undefined;
    if (typeof listing !== "object" || !listing.selectsCases || listing.whyNotSplit || (await whyNotCopy(stack, suite)))
      return judged;

    const fileOf = fileFinder(listing.files);
    const marks = new Map<string, Case["alone"]>();
    for (const [id, failure] of casesById(quick)) {
      if (marks.size && performance.now() > end) break;
      const file = fileOf(failure);
      if (!file || !runsByName(failure, judged.cases)) continue;
      const [fork] = await forkCopies(stack, 2, "alone").then((forks) => (typeof forks === "string" ? [] : forks));
      if (!fork) break;
      const select = { files: selectFiles(listing, (each) => each === file), cases: { names: [failure] } };
      const timed = { ...suite, timeout: Math.min(suite.timeout, time + PATIENCE), artifacts: [] };
      const { cases } = await fork
        .test(timed, { select, shard: { index: 1, count: 1 }, label: `${suite.name}.alone` })
        .catch(judgeHalt);
      await fork.close();
      stack.ctx.signal.throwIfAborted();
      const executed = casesById(cases.filter(({ status, setup }) => status !== "skipped" && !setup));
      const status = executed.size === 1 ? executed.get(id)?.status : undefined;
      marks.set(id, status === "skipped" ? undefined : status);
    }
    const marked = (each: Case): Case =>
      each.status === "failed" ? { ...each, alone: marks.get(caseId(each)) } : each;
    return { ...judged, cases: judged.cases.map(marked) };
  };
}

// A suite that is not `fresh` starts on the data that the suites before it left. A split leaves other data.
import type { SuiteConfig } from "../../../model/config.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Stack, Strategy } from "../../../model/stack.ts";
import { forkCopies } from "./copies.ts";

/** The suites whose data this one starts on, in order. */
function before({ ctx, runs }: Stack, suite: SuiteConfig): SuiteConfig[] {
  const ran = ctx.fixture.suites.filter(
    (each) => each.name === suite.name || runs.some((run) => run.suite === each.name),
  );
  const upTo = ran.slice(0, ran.findIndex(({ name }) => name === suite.name) + 1);
  return upTo.slice(
    Math.max(
      0,
      upTo.findLastIndex(({ fresh }) => fresh),
    ),
    -1,
  );
}

/**
 * A stack with the data on which the suite would have started, had nothing been split. That is this one, reset, unless
 * the app keeps data in its own directory: worldgate deletes nothing there, so a fork takes its place.
 */
export async function restoreData(stack: Stack, suite: SuiteConfig): Promise<Stack> {
  if (!stack.ownsData) return stack;
  const forks = stack.hasChangedFiles() && !(await stack.whyNotFork()) ? await forkCopies(stack, 2, "fresh") : [];
  const fresh = (typeof forks === "object" && forks[0]) || stack;
  if (fresh === stack) await stack.reset();
  fresh.supervised = stack.supervised;
  for (const earlier of before(stack, suite))
    await fresh.test(earlier, { label: `${earlier.name}.before-${suite.name}` });
  return fresh;
}

/** When a suite that used the app fails after one that was split, it runs again after the whole of that one. */
export function afterSplit(run: Strategy): Strategy {
  return async (stack, suite, options) => {
    const split = before(stack, suite).find(
      ({ name, copies }) => copies !== 1 && stack.runs.filter((each) => each.suite === name).length > 1,
    );
    if (!split) return run(stack, suite, options);
    let usedData = !stack.url;
    const stop = stack.events.listen(({ kind, activity }) => {
      usedData ||= activity === "suite" && kind === "statement";
    });
    const first = await run(stack, suite, options).finally(stop);
    if (isGreen(first.outcome) || (!usedData && stack.runs.at(-1)?.requests === 0)) return first;
    const again = await run(await restoreData(stack, suite), suite, options);
    if (!isGreen(again.outcome)) return again;
    stack.ctx.note({
      text: `${suite.name} failed until ${split.name} had run unsplit, so it may need the data that ${split.name} leaves. Have it make its own data, and give it "fresh": true.`,
    });
    return { ...again, outcome: "flaky", reason: `it passed only after ${split.name} had run unsplit` };
  };
}

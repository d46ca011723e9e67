// A suite that is not `fresh` starts on the data that the suites before it left. A split leaves other data.
import type { SuiteConfig } from "../../../model/config.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Stack, Strategy } from "../../../model/stack.ts";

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

/** Makes the data again on which the suite would have started, had nothing been split. */
export async function restoreData(stack: Stack, suite: SuiteConfig): Promise<void> {
  if (!stack.ownsData) return;
  await stack.reset();
  for (const earlier of before(stack, suite))
    await stack.test(earlier, { label: `${earlier.name}.before-${suite.name}` });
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
    await restoreData(stack, suite);
    const again = await run(stack, suite, options);
    if (!isGreen(again.outcome)) return again;
    stack.ctx.note({
      text: `${suite.name} failed until ${split.name} had run unsplit, so it may need the data that ${split.name} leaves. Have it make its own data, and give it "fresh": true.`,
    });
    return { ...again, outcome: "flaky", reason: `it passed only after ${split.name} had run unsplit` };
  };
}

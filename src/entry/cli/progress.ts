import { ending, progressLines } from "../../gate/summary/progress.ts";
import { isGreen } from "../../model/outcome.ts";
import { oneLine } from "../../model/plain-text.ts";
import type { Leg } from "../../model/plan.ts";
import { firstLine } from "../../model/words.ts";
import type { Observer } from "../../run/step.ts";
import { print } from "./output.ts";
import { verboseOutput, withSignsOfLife } from "./output-lines.ts";

interface ProgressView extends Observer {
  end(): Promise<void>;
}

/** A line for each leg, redrawn in place. */
async function live(legs: readonly Leg[]): Promise<ProgressView> {
  const { Listr, ListrLogger, ProcessOutput } = await import("listr2");
  const rows = new Map<string, { show(words: string): void; settle(green: boolean, words: string): void }>();
  let allShown = (): void => {};
  const shown = new Promise<void>((resolve) => {
    allShown = resolve;
  });
  const width = Math.max(...legs.map(({ id }) => id.length)) + 2;
  const list = new Listr(
    legs.map(({ id }) => ({
      title: oneLine(id),
      task: (_: unknown, task: { title: string }) =>
        new Promise<void>((resolve, reject) => {
          const title = (words: string): string => oneLine(id).padEnd(width) + oneLine(words);
          const show = (words: string): void => {
            task.title = title(words);
          };
          show("waiting");
          rows.set(id, {
            show,
            settle: (green, words) => (green ? resolve(show(words)) : reject(new Error(title(words)))),
          });
          if (rows.size === legs.length) allShown();
        }),
    })),
    {
      concurrent: true,
      exitOnError: false,
      registerSignalListeners: false,
      rendererOptions: {
        formatOutput: "truncate",
        logger: new ListrLogger({ useIcons: true, processOutput: new ProcessOutput(process.stderr, process.stderr) }),
      },
    },
  );
  const drawn = list.run();
  await shown;
  return {
    started: (leg) => rows.get(leg.id)?.show("prepare"),
    progress: (leg, line) => (leg ? rows.get(leg.id)?.show(firstLine(line)) : print(process.stderr, oneLine(line))),
    finished: (leg, result) => rows.get(leg.id)?.settle(isGreen(result.outcome), ending(result)),
    async end() {
      for (const row of rows.values()) row.settle(false, "not finished");
      await drawn;
    },
  };
}

/** Progress goes to stderr, which leaves stdout to the verdict. `held` shows a leg that failed and stays up. */
export async function showProgress(
  legs: readonly Leg[],
  verbose: boolean,
  held?: Observer["held"],
): Promise<ProgressView> {
  const { stderr, stdout, env } = process;
  const lines = { ...progressLines((line) => print(stderr, line)), held, end: async () => {} };
  if (verbose) return { ...lines, output: verboseOutput() };
  const fits = stderr.isTTY && stdout.isTTY && env.TERM !== "dumb" && legs.length > 0 && legs.length < stderr.rows - 2;
  const shown = fits && !held ? await live(legs) : lines;
  const { stop, ...observer } = withSignsOfLife(shown, shown === lines ? 10_000 : 1000);
  return {
    ...observer,
    end() {
      stop();
      return shown.end();
    },
  };
}

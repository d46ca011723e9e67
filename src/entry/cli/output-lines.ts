// Shows what a leg's commands print: all of it under --verbose, and otherwise a sign of life.
import type { Milliseconds } from "../../model/data.ts";
import { oneLine, visible } from "../../model/plain-text.ts";
import type { Leg } from "../../model/plan.ts";
import { formatDuration } from "../../model/time.ts";
import { clip, firstLine } from "../../model/words.ts";
import type { Observer } from "../../run/runner.ts";
import { print } from "./output.ts";

const LONGEST_LINE = 10_000;

export function verboseOutput(): NonNullable<Observer["output"]> {
  const unfinished = new Map<string, string>();
  return (leg, label, text) => {
    const prefix = oneLine(`[${leg.id} ${label}]`);
    const lines = `${unfinished.get(prefix) ?? ""}${text}`.split("\n");
    // An empty piece is the end of the output.
    const rest = text && (lines.at(-1)?.length ?? 0) < LONGEST_LINE ? lines.pop() : undefined;
    unfinished.set(prefix, rest ?? "");
    for (const line of lines) if (line) print(process.stderr, visible(line).replace(/^/gm, `${prefix} `));
  };
}

interface Activity {
  readonly name: string;
  readonly began: number;
  lastLine: string;
}

/** Makes `observer` hear again, at each interval, of a step that is still running, with its time and its last line. */
export function withSignsOfLife(observer: Observer, interval: Milliseconds): Observer & { stop(): void } {
  const steps = new Map<Leg, Activity>();
  const timer = setInterval(() => {
    for (const [leg, { name, began, lastLine }] of steps) {
      const time = performance.now() - began;
      if (time >= interval) observer.progress?.(leg, `${name} (${formatDuration(time)})${lastLine && `: ${lastLine}`}`);
    }
  }, interval).unref();
  return {
    ...observer,
    progress(leg, line) {
      if (leg) steps.set(leg, { name: firstLine(line), began: performance.now(), lastLine: "" });
      observer.progress?.(leg, line);
    },
    // A server's output says little about the progress of a suite.
    output(leg, _label, text, isDaemon) {
      const step = steps.get(leg);
      const line = isDaemon ? undefined : visible(text.slice(-1000)).trimEnd().split("\n").at(-1)?.trim();
      if (step && line) step.lastLine = clip(line, 120);
    },
    finished(leg, result) {
      steps.delete(leg);
      observer.finished?.(leg, result);
    },
    held(leg, result, view) {
      steps.delete(leg);
      observer.held?.(leg, result, view);
    },
    stop: () => clearInterval(timer),
  };
}

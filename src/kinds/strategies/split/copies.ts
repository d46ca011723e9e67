// Runs the parts of a suite side by side, each on a copy of the app.
import { availableParallelism, cpus, freemem, totalmem } from "node:os";
import type { SuiteConfig } from "../../../model/config.ts";
import { Halt } from "../../../model/errors.ts";
import type { Span } from "../../../model/result.ts";
import type { Judgement, Stack, TestOptions } from "../../../model/stack.ts";
import { type SuiteTimes, timesKey } from "../../../model/timings.ts";
import { judgeHalt } from "../../suites/judge.ts";
import { suiteKinds } from "../../suites/kinds.ts";
import { partial } from "../plain.ts";
import { withRetries } from "../retry.ts";
import { autoCopies } from "./parts.ts";

/** An app, a runner and a browser. */
const COPY_BYTES = 768 * 2 ** 20;

export function recordedTimes({ ctx }: Stack, suite: SuiteConfig): SuiteTimes | undefined {
  return ctx.plan.times?.[timesKey(ctx.leg, suite.name)];
}

export async function copiesWanted(stack: Stack, suite: SuiteConfig): Promise<number> {
  if (suite.copies === 1) return 1;
  const services = 1 + (await stack.room());
  if (suite.copies !== "auto") return Math.min(suite.copies, services);
  // macOS counts its caches as used.
  const memory = Math.min(Math.max(freemem(), totalmem() / 4), process.constrainedMemory() || Infinity);
  const room = Math.min(services, Math.floor(memory / COPY_BYTES));
  return autoCopies(
    { cores: availableParallelism(), room, startup: stack.deployment?.startup ?? 0 },
    recordedTimes(stack, suite),
  );
}

/** The address of a database or a queue. Copies may share a web service, as the team's own runs do. */
const STORE = /^(?!https?:|wss?:)[a-z][\w+]*:\/\/[^$]*$/;

/** Why the copies of this suite could not be kept apart, with the mend. */
export async function whyNotCopy(stack: Stack, suite: SuiteConfig): Promise<string | undefined> {
  const { fixture, world, host } = stack.ctx;
  const grading = suiteKinds[suite.kind].gradingOf?.(suite.options);
  if (grading?.compare || grading?.budget.tokens || grading?.budget.usd)
    return `a failed split runs again unsplit, which "compare" and "budget" would count. Use "shards" for such a suite`;
  if (stack.service("models")) return `the service "models" counts the calls of one copy only. Use "shards" instead`;
  const given = Object.fromEntries([...fixture.requires, ...suite.requires].map((name) => [name, host[name] ?? ""]));
  const [shared] =
    Object.entries({ ...given, ...world.env, ...fixture.env, ...suite.env }).find(([, value]) => STORE.test(value)) ??
    [];
  return shared
    ? `every copy would use the data at ${shared}. Make that one of the fixture's "services"`
    : stack.whyNotFork();
}

/** Seconds that the machine's cores have worked. The app, its services and a browser count, whoever started them. */
export function busySeconds(): number {
  return cpus().reduce((total, { times }) => total + times.user + times.nice + times.sys + times.irq, 0) / 1000;
}

export const closeAll = (forks: readonly Stack[]): Promise<unknown> => Promise.all(forks.map((fork) => fork.close()));

const labelsOf = (count: number, label = "copy"): string[] =>
  Array.from({ length: count - 1 }, (_, index) => `${label}${index + 2}`);

/** The copies that a suite is likely to ask for, before its app has started. */
export async function expectedCopies(stack: Stack, suite: SuiteConfig): Promise<string[]> {
  if (stack.ctx.plan.flags.cases || recordedTimes(stack, suite)?.unsplit || (await whyNotCopy(stack, suite))) return [];
  return labelsOf(await copiesWanted(stack, suite));
}

/** The copies after the first, or why one could not start. */
export async function forkCopies(stack: Stack, count: number, label?: string): Promise<Stack[] | string> {
  const forking = labelsOf(count, label).map((each) => stack.fork(each, { apart: true }));
  const settled = await Promise.allSettled(forking);
  const forks = settled.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  const error = settled.find((each) => each.status === "rejected")?.reason;
  if (!error) return forks;
  await closeAll(forks);
  stack.ctx.signal.throwIfAborted();
  if (!(error instanceof Halt)) throw error;
  const cause = error.message.split("\n").find((line, index) => index && /error|EADDR|in use/i.test(line));
  return `a second copy of the app could not start: ${error.message.split("\n")[0]}${cause ? ` (${cause.trim()})` : ""}. Have it take each port from a variable, such as PORT`;
}

export interface PartRun extends Judgement {
  readonly span: Span;
}

/**
 * One part on each stack, with its retries: on another copy's data, a file that depends on its order would pass for
 * flaky. A copy whose process dies fails its part, and does not end the leg. Each copy but the first ends with its part.
 */
export async function runParts(
  stacks: readonly Stack[],
  suite: SuiteConfig,
  parts: readonly TestOptions[],
): Promise<PartRun[]> {
  const running = stacks.map(async (stack, index): Promise<PartRun> => {
    const start = Date.now();
    const copy = stacks.length > 1 ? index + 1 : undefined;
    const label = `${parts[index]?.label ?? suite.name}${index ? `.copy${copy}` : ""}`;
    const judged = await withRetries(partial)(stack, suite, { ...parts[index], label }).catch(judgeHalt);
    const span = { start, seconds: (Date.now() - start) / 1000 };
    // The first copy's death ends the leg by itself, but its workers come to rest while the others' do.
    const death = copy && (await stack.failure());
    if (index) await stack.close();
    if (index && death) return { outcome: "broken", reason: death, cases: [], span };
    return { ...judged, cases: judged.cases.map((each) => ({ ...each, copy })), span };
  });
  const runs = await Promise.all(running);
  stacks[0]?.ctx.signal.throwIfAborted();
  return runs;
}

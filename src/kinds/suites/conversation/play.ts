import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Path } from "../../../host/input/document.ts";
import { sleep, within } from "../../../host/process/wait.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import type { SuiteContext, Target } from "../../../model/suite.ts";
import { formatDuration } from "../../../model/time.ts";
import { excerpt } from "../excerpt.ts";
import { Approvals } from "./approvals.ts";
import type { Check } from "./checks/check.ts";
import type { Agent, Driver } from "./drivers/driver.ts";
import type { Conversation } from "./script/read.ts";
import type { Turn } from "./script/schema.ts";
import { type Event, Timeline } from "./timeline.ts";
import { copyFixture } from "./workspace.ts";

interface Fault {
  readonly path: Path;
  readonly text: string;
}

const SHOWN_EVENTS = 30;

function judge(checks: readonly Check[], agent: Agent, timeline: Timeline): Fault[] {
  const seen = { timeline, file: (path: string) => agent.file(path), stderr: () => agent.stderr() };
  return checks.flatMap(({ path, judge }) => {
    const text = judge(seen);
    return text ? [{ path, text }] : [];
  });
}

function answers(event: Event): boolean {
  if (event.type === "agent") return event.text.trim() !== "";
  return !["user", "launch", "banner", "stderr"].includes(event.type);
}

/** Plays turns until one goes wrong: those after it would only show its consequences. */
async function converse(
  conversation: Conversation,
  parts: { agent: Agent; timeline: Timeline; approvals: Approvals; signal: AbortSignal },
): Promise<Fault[]> {
  const { agent, timeline, approvals, signal } = parts;
  const delays = conversation.turns.reduce((sum, { turn }) => sum + (turn.delayMs ?? 0), 0);
  const expired = (): Error =>
    new Error(`not over when the conversation's ${formatDuration(conversation.timeout)} ran out`);
  const here = (text: string): Fault => ({ path: ["prompts", timeline.turn], text });
  try {
    return await within({ timeout: conversation.timeout + delays, signal, expired }, async (signal) => {
      for (const [index, { turn, checks }] of conversation.turns.entries()) {
        timeline.turn = index;
        await sleep(turn.delayMs ?? 0, signal);
        if (turn.text) timeline.add({ type: "user", text: turn.text });
        await agent.play(turn, signal);
        const faults = [...approvals.breaches().map(here), ...judge(checks, agent, timeline)];
        if (faults.length) return faults;
        // Silence would satisfy every expectation that something does not happen.
        if (turn.text && !timeline.events(index).some(answers))
          return [here("expected a reply or a tool call, and the agent gave neither")];
      }
      await agent.finish?.(signal);
      return [];
    });
  } catch (error) {
    if (error instanceof Halt || signal.aborted) throw error;
    return [here(messageOf(error))];
  } finally {
    await agent.close();
  }
}

function describe({ turns }: Conversation, { path, text }: Fault): string {
  const turn: Turn | undefined = path[0] === "prompts" ? turns[Number(path[1])]?.turn : undefined;
  if (!turn) return `${path.filter((key) => typeof key === "string").join(".")}: ${text}`;
  const input = turn.text ? `"${excerpt(turn.text, 60)}"` : (turn.press?.map((key) => key.name).join(" ") ?? "launch");
  return `turn ${Number(path[1]) + 1} (${input}): ${text}`;
}

/** Runs one conversation, in a scratch directory of its own. */
export async function play(
  ctx: SuiteContext,
  target: Target,
  driver: Driver,
  [name, conversation]: readonly [string, Conversation],
): Promise<Case> {
  const { file, script, turns } = conversation;
  const label = name.replace(/[^\w-]+/g, "-").slice(-80);
  const scratch = mkdtempSync(join(ctx.scratch, `${label}-`));
  const dir = driver.local ? await copyFixture(ctx, join(scratch, "work"), ctx.signal) : scratch;
  const timeline = new Timeline();
  const approvals = new Approvals(script.approvalStrategy, timeline, driver.local ? dir : undefined);
  const agent = driver.open(
    {
      ctx,
      script,
      timeline,
      scratch,
      dir,
      watch: () => approvals.watch(),
      approve: (text, call) => approvals.decide(text, call, turns[timeline.turn]?.turn.approve),
    },
    target,
  );

  const early = await converse(conversation, { agent, timeline, approvals, signal: ctx.signal });
  const faults = early.length ? early : judge(conversation.checks, agent, timeline);

  const record = join("timelines", `${basename(scratch)}.txt`);
  mkdirSync(join(scratch, "timelines"));
  writeFileSync(join(scratch, record), `${timeline.render(20_000).join("\n")}\n`);
  if (faults.length) await ctx.attach(["timelines/*"], scratch);
  if (!ctx.keep) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  if (!faults[0]) return { name, file, status: "passed" };

  const events = timeline.render(200);
  const message = [
    ...faults.map((fault) => describe(conversation, fault)),
    "",
    events.length > SHOWN_EVENTS ? `The last ${SHOWN_EVENTS} of ${events.length} events:` : "Timeline:",
    ...events.slice(-SHOWN_EVENTS),
    ...(ctx.keep ? ["", `Kept: ${dir}`] : []),
  ].join("\n");
  return { name, file, line: conversation.lineOf(faults[0]), status: "failed", message };
}

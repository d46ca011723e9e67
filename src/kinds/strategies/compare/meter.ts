import { sleep } from "../../../host/process/wait.ts";
import type { Context } from "../../../model/context.ts";
import type { Milliseconds } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { ModelCall } from "../../../model/events.ts";
import { combine, type Measures, totalOf } from "../../../model/measures.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Case } from "../../../model/result.ts";
import type { Judgement, Stack } from "../../../model/stack.ts";
import { formatDuration } from "../../../model/time.ts";
import { withDetail } from "../../../model/words.ts";
import { overspent } from "../../suites/grading/limits.ts";
import type { Grading } from "../../suites/grading/options.ts";
import { describeCall, isAnswered, pauseAfter, unansweredIn, withOutages } from "../../suites/grading/outage.ts";
import type { Side } from "../../suites/grading/runs.ts";
import { judgeSuite } from "../../suites/judge.ts";

const isCounted = ({ status, outage }: Case): boolean => status !== "skipped" && !outage;

/** Watches every run of one suite, on any side: what it spends, and what the provider did to it. */
export class Meter {
  spent: Measures = {};
  /** How many cases have run. */
  cases = 0;
  /** Set when the last run reported no case because of the provider. */
  fatalOutage: string | undefined;
  readonly #grading: Grading;
  /** Whether the suite's report has no field for a provider's failure. */
  readonly #readsMessages: boolean;
  #retryAfter: Milliseconds | undefined;

  constructor(grading: Grading, readsMessages: boolean) {
    this.#grading = grading;
    this.#readsMessages = readsMessages;
  }

  /** Why nothing more may run. Empty while the budget lasts. */
  get overspent(): string {
    return overspent(this.#grading.budget, this.spent);
  }

  /** Takes one run, and ends it through `signal` at the call that crosses the budget. */
  async watch(stack: Stack, side: Side, run: (signal: AbortSignal) => Promise<Judgement>): Promise<Judgement> {
    const calls: ModelCall[] = [];
    this.fatalOutage = undefined;
    const stop = new AbortController();
    const models = stack.service("models");
    const unlisten = stack.events.listen((event) => {
      if (event.kind !== "model-call") return;
      calls.push(event);
      this.spent = combine([this.spent, { tokens: event.tokens }]);
      if (!this.overspent) return;
      models?.refuse?.(`the suite was stopped, as ${this.overspent}`);
      stop.abort(new Halt("failed", this.overspent));
    });
    try {
      return this.#withCalls(await run(stop.signal), calls, side);
    } finally {
      unlisten();
      models?.refuse?.(undefined);
    }
  }

  #withCalls(judged: Judgement, calls: readonly ModelCall[], side: Side): Judgement {
    const { compare, scores } = this.#grading;
    const reported = combine(judged.cases);
    const counted = totalOf(calls.map(({ tokens }) => tokens));
    const unreported = (counted ?? 0) - (reported.tokens ?? 0);
    this.spent = combine([this.spent, { tokens: reported.tokens && Math.max(0, -unreported), usd: reported.usd }]);
    this.cases += judged.cases.filter(({ status }) => status !== "skipped").length;
    const unanswered = unansweredIn(calls);
    const waits = unanswered.flatMap(({ retryAfter }) => retryAfter ?? []);
    this.#retryAfter = waits.length ? Math.max(...waits) : undefined;

    // The proxy's word is the last on the head. A base that fails at a provider outside it must still excuse nothing.
    const messages = this.#readsMessages && (side === "base" || !calls.length);
    const marked = withOutages(judged.cases, {
      calls,
      messages,
      passes: Boolean(compare ?? Object.keys(scores).length),
    });
    const sharedTokens = Math.max(0, unreported) / marked.filter(isCounted).length;
    const cases = counted ? marked.map((each) => (isCounted(each) ? { ...each, sharedTokens } : each)) : marked;
    const { evidence, outcome, reason } = judged;
    if (outcome === "failed" && evidence && "cases" in evidence.report && cases.some(({ outage }) => outage)) {
      return { ...judged, ...judgeSuite({ ...evidence, report: { ...evidence.report, cases } }) };
    }
    const [call] = unanswered;
    // It crashed or timed out, and no model had answered.
    if (call && !isGreen(outcome) && !cases.length && !calls.some(isAnswered)) {
      this.fatalOutage = describeCall(call);
      const words = `the model's provider failed every call, with ${this.fatalOutage}`;
      return { ...judged, outcome: "unavailable", reason: withDetail(words, reason) };
    }
    return { ...judged, cases };
  }

  /** Waits for the provider to come back, as long as it last asked, and says whether that is worth it. */
  async wait(ctx: Context, outage: string, starts: number): Promise<boolean> {
    const pause = pauseAfter(outage, starts, this.#retryAfter);
    if (pause) {
      ctx.log(`wait ${formatDuration(pause)} for the model's provider, after ${outage}`);
      await ctx.idle(() => sleep(pause, ctx.signal));
    }
    return pause !== undefined;
  }
}

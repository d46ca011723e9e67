import { setMaxListeners } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sleep, unlessAborted } from "../host/process/wait.ts";
import { fileName } from "../host/store/files.ts";
import { type Judgement, judgeSuite } from "../kinds/suites/judge.ts";
import { loadSuite, suiteKinds } from "../kinds/suites/kinds.ts";
import { mergeRetry, retryable } from "../kinds/suites/retry.ts";
import type { Checkout } from "../model/app.ts";
import type { SuiteConfig } from "../model/config.ts";
import type { Context } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { Excuse, Halt, UsageError } from "../model/errors.ts";
import { isGreen } from "../model/outcome.ts";
import type { Evidence, LoggedError, SuiteResult } from "../model/result.ts";
import type { Suite, SuiteContext, Version } from "../model/suite.ts";
import { formatDuration } from "../model/time.ts";
import { firstLine } from "../model/words.ts";
import type { EnvRequest } from "./environment.ts";
import type { Grader } from "./grading/grader.ts";
import type { LegContext } from "./leg-context.ts";
import type { Round } from "./stack/round.ts";
import { type Access, type AccessOptions, openAccess } from "./suite-access.ts";

/** Long enough for a suite's children to be ended by force. */
const WIND_DOWN = 6000;

type ContextWith = (env: Env) => Context;

/** For a suite that another suite runs, as a stage of a rollout does. */
export interface Nested {
  /** The version whose tests run. */
  readonly checkout: Checkout;
  /** Names its logs and artifacts. */
  readonly label: string;
  readonly signal: AbortSignal;
}

/** One suite through a leg: its listing, its tries, and its result. */
export class SuiteRun {
  readonly config: SuiteConfig;
  /** Set once nothing more of it will run. */
  result: SuiteResult | undefined;
  /** The version that its round begins with, where that is not the checkout. */
  first: Version | undefined;
  readonly #leg: LegContext;
  readonly #nested: Nested | undefined;
  #suite: Suite | undefined;
  #grader: Grader | undefined;
  #listed: readonly string[] = [];
  #last: { readonly evidence: Evidence; readonly judged: Judgement } | undefined;
  #errors: readonly LoggedError[] = [];
  #tries = 0;
  #seconds = 0;

  constructor(leg: LegContext, config: SuiteConfig, nested?: Nested) {
    this.#leg = leg;
    this.config = config;
    this.#nested = nested;
  }

  /** Runs `work` under the suite's timeout, and ends all that it started. */
  async #scoped<T>(
    name: string,
    checkout: Checkout,
    outer: AbortSignal,
    work: (contextWith: ContextWith) => Promise<T>,
  ): Promise<T> {
    const { timeout } = this.config;
    const label = this.#nested?.label ?? this.config.name;
    const resources = this.#leg.newScope(`${label}.${name}.`, true);
    const deadline = new AbortController();
    const expired = new Halt("failed", `it timed out after ${formatDuration(timeout)}`);
    const timer = setTimeout(() => deadline.abort(expired), timeout);
    const signal = AbortSignal.any([outer, deadline.signal]);
    setMaxListeners(0, signal);
    const artifacts = join(this.#leg.artifacts, fileName(label) + (this.#tries > 1 ? `.try${this.#tries}` : ""));
    let running: Promise<T> | undefined;
    try {
      running = work((env) => this.#leg.context(resources, checkout, env, signal, artifacts));
      return await unlessAborted(running, signal);
    } catch (error) {
      // Its own rejection, which comes once its child has ended, carries the end of the log.
      const patience = new AbortController();
      const own = await Promise.race([
        running?.then(
          () => error,
          (thrown) => thrown,
        ),
        sleep(WIND_DOWN, patience.signal).catch(() => {}),
      ]);
      patience.abort();
      outer.throwIfAborted();
      throw own instanceof Halt ? own : error;
    } finally {
      clearTimeout(timer);
      deadline.abort(new Halt("broken", "the suite has ended"));
      await this.#leg.close(resources);
    }
  }

  /** `variables` turns the suite's own part of the request into its environment. */
  #context(contextWith: ContextWith, variables: (own: EnvRequest) => Env): SuiteContext {
    const { config: suite } = this;
    const report = join(contextWith({}).scratch, "junit.xml");
    const shard = { index: suite.shards > 1 ? (this.#leg.leg.shardIndex ?? 1) : 1, count: suite.shards };
    const env = { WORLDGATE_REPORT: report, WORLDGATE_SHARD: `${shard.index}`, WORLDGATE_SHARDS: `${shard.count}` };
    const all = variables({ providers: [{ env }], declared: suite.env, requires: suite.requires });
    return { ...contextWith(all), suite, report, attempt: Math.max(1, this.#tries), shard };
  }

  /** A Halt of its own ends this suite alone. Whatever else is thrown ends the round. */
  #halt(error: unknown, signal: AbortSignal): Judgement & Pick<SuiteResult, "excuse"> {
    signal.throwIfAborted();
    if (error instanceof UsageError) return { outcome: "broken", reason: error.message, cases: [] };
    if (!(error instanceof Halt)) throw error;
    const excuse = error instanceof Excuse ? error.kind : undefined;
    return { outcome: error.outcome, reason: error.message, excuse, cases: this.#last?.judged.cases ?? [] };
  }

  #settle(judged: Judgement): void {
    const { name, policy } = this.config;
    const errors = this.#errors.length ? this.#errors : undefined;
    this.result = {
      name,
      policy,
      ...judged,
      seconds: Number(this.#seconds.toFixed(2)),
      tries: this.#tries,
      errors,
      stages: this.#last?.evidence.stages,
    };
  }

  /** Gives it the outcome of a round that failed, unless it has already failed by itself. */
  endWith(halt: Halt): void {
    if (!this.result || isGreen(this.result.outcome)) this.#settle(this.#halt(halt, new AbortController().signal));
  }

  async list(): Promise<void> {
    const leg = this.#leg;
    const { checkout, signal } = this.#nested ?? { checkout: leg.checkout, signal: leg.runner.signal };
    try {
      // A world's setup may yet export what it requires.
      if (!leg.world.setup) leg.require(this.config.requires);
      const suite = await loadSuite(this.config);
      this.#suite = suite;
      const grading = !this.#nested && suiteKinds[this.config.kind].gradingOf?.(this.config.options);
      if (grading) this.#grader = new (await import("./grading/grader.ts")).Grader(leg, this.config, grading);
      const { from } = this.config;
      if (!suite.list && !suite.first && !from) return;
      await this.#scoped("list", checkout, signal, async (contextWith) => {
        const ctx = this.#context(contextWith, (own) => leg.environment(own).all);
        this.#listed = (await suite.list?.(ctx)) ?? [];
        if (suite.first) this.first = await suite.first(ctx);
        else if (from)
          this.first = (await (await import("../kinds/suites/old-version.ts")).oldVersionOf(ctx, { from })).version;
      });
    } catch (error) {
      this.#settle(this.#halt(error, signal));
    }
  }

  #execute(
    suite: Suite,
    round: Round,
    signal: AbortSignal,
    options: AccessOptions,
    only: readonly string[] | undefined,
  ): Promise<{ fresh: Evidence; access: Access }> {
    const { config } = this;
    const { dir, root, top, fixture } = this.#nested?.checkout ?? round.options.checkout;
    const version = { dir, root, top, fixture };
    return this.#scoped(`try${this.#tries}`, version, signal, async (contextWith) => {
      const access = await openAccess(round, contextWith({}), config, options);
      const { roles } = access;
      const wanted = join(contextWith({}).scratch, "cases.txt");
      if (only) writeFileSync(wanted, `${only.join("\n")}\n`);
      const address = { ...access.address, ...(only && { WORLDGATE_CASES: wanted }) };
      const ctx = this.#context(
        contextWith,
        (own) => round.environment(roles, { ...own, version, address, strict: true }).all,
      );
      ctx.log(`${this.#nested?.label ?? config.name}${this.#tries > 1 ? `, try ${this.#tries}` : ""}`);
      try {
        return { fresh: await round.events.during("suite", () => suite.run(ctx, access.target, only)), access };
      } finally {
        await ctx.attach(config.artifacts);
      }
    });
  }

  /** Runs these cases once more, apart from its tries, and leaves their judgement to the caller. */
  async sample(round: Round, only: readonly string[]): Promise<Evidence> {
    this.#suite ??= await loadSuite(this.config);
    this.#tries++;
    return (await this.#execute(this.#suite, round, this.#nested?.signal ?? round.signal, {}, only)).fresh;
  }

  /** What its tries add to the leg's proof. */
  prove(): string | undefined {
    return this.#suite?.prove?.();
  }

  async #try(suite: Suite, round: Round, signal: AbortSignal, options: AccessOptions): Promise<Judgement> {
    const before = this.#last;
    const only = suite.list && before ? retryable(before.evidence) : undefined;
    const { fresh, access } = await this.#execute(suite, round, signal, options, only);
    this.#grader?.spend(fresh);
    const evidence = before ? mergeRetry(before.judged.cases, fresh, this.#tries) : fresh;
    if (!only) this.#listed = fresh.listed ?? this.#listed;
    const judged = judgeSuite(evidence, this.#listed);
    this.#last = { evidence, judged };
    const fault = judged.outcome !== "broken" && access.fault(isGreen(judged.outcome));
    return fault ? { ...judged, outcome: "broken", reason: fault } : judged;
  }

  #isRetried({ outcome, cases }: Judgement): boolean {
    const mayPass = outcome === "failed" || (outcome === "unavailable" && cases.some(({ outage }) => outage));
    return mayPass && this.#tries <= this.config.retries && !this.#grader?.overspent;
  }

  /** Runs one try. Afterwards `result` is set, unless another try is due. */
  async attempt(round: Round, options: AccessOptions = {}): Promise<void> {
    const began = performance.now();
    const signal = this.#nested?.signal ?? round.signal;
    const loggedErrors = round.errors.collect();
    this.#tries++;
    let judged: Judgement;
    let graded = false;
    try {
      this.#leg.require(this.config.requires, round.exported);
      if (!this.#suite) throw new Error("The suite was not listed.");
      judged = await this.#try(this.#suite, round, signal, options);
      if (this.#grader && !this.#isRetried(judged)) {
        graded = true;
        judged = await this.#grader.grade(round, judged, this.#last?.evidence);
      }
    } catch (error) {
      judged = this.#halt(error, signal);
    }
    this.#seconds += (performance.now() - began) / 1000;
    const errors = loggedErrors();
    if (!isGreen(judged.outcome)) this.#errors = errors;
    if (!graded && this.#isRetried(judged)) {
      round.options.resources.log(`${this.config.name} failed: ${firstLine(judged.reason)}`);
    } else if (judged.outcome === "passed" && this.#tries > 1) {
      this.#settle({ ...judged, outcome: "flaky", reason: `it passed only on try ${this.#tries}` });
    } else this.#settle(judged);
  }
}

import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { sleep, unlessAborted } from "../host/process/wait.ts";
import { fileName } from "../host/store/files.ts";
import { type Judgement, judgeSuite, mergeRetry, retryable } from "../kinds/suites/judge.ts";
import { loadSuite } from "../kinds/suites/kinds.ts";
import type { SuiteConfig } from "../model/config.ts";
import type { Env } from "../model/data.ts";
import { Excuse, Halt, UsageError } from "../model/errors.ts";
import { isGreen } from "../model/outcome.ts";
import type { Evidence, SuiteResult } from "../model/result.ts";
import type { Suite, SuiteContext, Target, Version } from "../model/suite.ts";
import { formatDuration } from "../model/time.ts";
import { firstLine } from "../model/words.ts";
import type { Checkout, LegContext } from "./leg-context.ts";
import type { Alias } from "./redeploy/alias.ts";
import type { ResourceScope } from "./resource-scope.ts";
import type { Round } from "./round.ts";

/** Long enough for a suite's children to be ended by force. */
const WIND_DOWN = 6000;

/** One suite through a leg: its listing, its tries, and its result. */
export class SuiteRun {
  readonly config: SuiteConfig;
  /** Set once nothing more of it will run. */
  result: SuiteResult | undefined;
  first: Version | undefined;
  readonly #setting: LegContext;
  #suite: Suite | undefined;
  #listed: readonly string[] = [];
  #last: { readonly evidence: Evidence; readonly judged: Judgement } | undefined;
  #tries = 0;
  #seconds = 0;

  constructor(setting: LegContext, config: SuiteConfig) {
    this.#setting = setting;
    this.config = config;
  }

  /** Runs `work` under the suite's timeout, and ends all that it started. */
  async #scoped<T>(
    name: string,
    source: Checkout,
    signal: AbortSignal,
    given: (ctx: SuiteContext) => Promise<Env> | Env,
    work: (ctx: SuiteContext) => Promise<T>,
  ): Promise<T> {
    const { config } = this;
    const resources = this.#setting.newScope(`${config.name}.${name}.`, true);
    const deadline = new AbortController();
    const timer = setTimeout(
      () => deadline.abort(new Halt("failed", `it timed out after ${formatDuration(config.timeout)}`)),
      config.timeout,
    );
    const either = AbortSignal.any([signal, deadline.signal]);
    setMaxListeners(0, either);
    let running: Promise<T> | undefined;
    try {
      const ctx = this.#context(
        resources,
        source,
        either,
        await given(this.#context(resources, source, either, {}, false)),
        name !== "list",
      );
      running = work(ctx);
      return await unlessAborted(running, either);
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
      signal.throwIfAborted();
      throw own instanceof Halt ? own : error;
    } finally {
      clearTimeout(timer);
      deadline.abort(new Halt("broken", "the suite has ended"));
      for (const failure of await resources.close()) this.#setting.notes.push({ text: failure });
    }
  }

  #context(resources: ResourceScope, source: Checkout, signal: AbortSignal, given: Env, strict: boolean): SuiteContext {
    const { config: suite } = this;
    const setting = this.#setting;
    const attempt = Math.max(1, this.#tries);
    const report = join(resources.scratch, "junit.xml");
    const shard = { index: suite.shards > 1 ? (setting.leg.shardIndex ?? 1) : 1, count: suite.shards };
    const own = { WORLDGATE_REPORT: report, WORLDGATE_SHARD: `${shard.index}`, WORLDGATE_SHARDS: `${shard.count}` };
    const { all } = setting.variables({ given: { ...given, ...own }, suite, strict });
    const artifacts = join(setting.artifacts, fileName(suite.name) + (attempt > 1 ? `.try${attempt}` : ""));
    return { ...setting.context(resources, source, all, signal, artifacts), suite, report, attempt, shard };
  }

  /** A Halt of its own ends this suite alone. Whatever else is thrown ends the leg. */
  #halt(error: unknown, signal: AbortSignal): Judgement & Pick<SuiteResult, "excuse"> {
    signal.throwIfAborted();
    if (error instanceof UsageError) return { outcome: "broken", reason: error.message, cases: [] };
    if (!(error instanceof Halt)) throw error;
    const excuse = error instanceof Excuse ? error.kind : undefined;
    return { outcome: error.outcome, reason: error.message, excuse, cases: this.#last?.judged.cases ?? [] };
  }

  #settle(judged: Judgement): void {
    const { name, policy } = this.config;
    this.result = { name, policy, ...judged, seconds: Number(this.#seconds.toFixed(2)), tries: this.#tries };
  }

  async list(): Promise<void> {
    const { checkout, runner, world } = this.#setting;
    try {
      // A world's setup may yet export what it requires.
      if (!world.setup) this.#setting.require(this.config.requires);
      const suite = await loadSuite(this.config);
      this.#suite = suite;
      if (!suite.list && !suite.first) return;
      await this.#scoped(
        "list",
        checkout,
        runner.signal,
        () => ({}),
        async (ctx) => {
          this.#listed = (await suite.list?.(ctx)) ?? [];
          this.first = await suite.first?.(ctx);
        },
      );
    } catch (error) {
      this.#settle(this.#halt(error, runner.signal));
    }
  }

  async #gather(suite: Suite, round: Round, alias: Alias | undefined): Promise<Judgement> {
    const { config } = this;
    const { instance, deployment } = round;
    const headers = instance.headers ?? {};
    let url = alias?.url ?? deployment.url;
    let requests: (() => number) | undefined;
    let delegated = false;
    const given = async (ctx: SuiteContext): Promise<Env> => {
      const address: Record<string, string> = { ...round.address, ...(url && { WORLDGATE_URL: url }) };
      if (config.traffic && address.WORLDGATE_URL) {
        const proxy = await (await import("../host/process/proxy.ts")).startProxy(ctx, address.WORLDGATE_URL, headers);
        requests = proxy.requests;
        address.WORLDGATE_URL = proxy.url;
        url &&= proxy.url;
      }
      // Where the suite starts the server, PORT is where to start it, and its connections are the server's.
      if (url && address.PORT) address.PORT = new URL(url).port;
      const forSuite = {
        ...(!deployment.url && instance.serverEnv),
        ...instance.suiteEnv,
        ...(await alias?.expose(ctx)),
      };
      return round.given({ ...address, ...forSuite, WORLDGATE_HEADERS: JSON.stringify(headers) });
    };
    const before = this.#last;
    const only = suite.list && before ? retryable(before.evidence) : undefined;
    const fresh = await this.#scoped(`try${this.#tries}`, round.source, round.signal, given, async (ctx) => {
      const target: Target = {
        url,
        headers,
        writable: instance.writable ?? true,
        serverLog: () => round.deployment.server?.tail() ?? "",
        redeploy: alias && ((version) => alias.redeploy(version)),
        delegate:
          alias &&
          instance.delegate &&
          (async () => {
            delegated = true;
            return (await instance.delegate?.(round.source.dir, alias.url)) ?? {};
          }),
      };
      ctx.log(`${config.name}${this.#tries > 1 ? `, try ${this.#tries}` : ""}`);
      try {
        return await suite.run(ctx, target, only);
      } finally {
        await ctx.attach(config.artifacts);
      }
    });
    const evidence = before ? mergeRetry(before.judged.cases, fresh, this.#tries) : fresh;
    if (!only) this.#listed = fresh.listed ?? this.#listed;
    const judged = judgeSuite(evidence, this.#listed);
    this.#last = { evidence, judged };
    if (config.traffic && !requests?.() && judged.outcome !== "broken") {
      return { ...judged, outcome: "broken", reason: "it sent the app no request. It must call WORLDGATE_URL" };
    }
    if (alias && !alias.redeploys && !delegated && isGreen(judged.outcome)) {
      return {
        ...judged,
        outcome: "broken",
        reason: 'it never redeployed. Call redeploy(), or take "redeploy" off it',
      };
    }
    return judged;
  }

  /** Runs one try. Afterwards `result` is set, unless another try is due. */
  async attempt(round: Round, alias: Alias | undefined): Promise<void> {
    const began = performance.now();
    this.#tries++;
    let judged: Judgement;
    try {
      this.#setting.require(this.config.requires, round.exported);
      if (!this.#suite) throw new Error("The suite was not listed.");
      judged = await this.#gather(this.#suite, round, alias);
    } catch (error) {
      judged = this.#halt(error, round.signal);
    }
    this.#seconds += (performance.now() - began) / 1000;
    if (judged.outcome === "failed" && this.#tries <= this.config.retries) {
      round.resources.log(`${this.config.name} failed: ${firstLine(judged.reason)}`);
    } else if (judged.outcome === "passed" && this.#tries > 1) {
      this.#settle({ ...judged, outcome: "flaky", reason: `it passed only on try ${this.#tries}` });
    } else this.#settle(judged);
  }
}

import { rmSync } from "node:fs";
import { type Finding, judgeSuites } from "../gate/leg.ts";
import { lock } from "../host/process/lock.ts";
import { resultPath, writeResult } from "../host/store/results.ts";
import { loadWorld } from "../kinds/worlds/kinds.ts";
import type { Env } from "../model/data.ts";
import { codeOf, Excuse, Halt, messageOf, UsageError } from "../model/errors.ts";
import { isGreen } from "../model/outcome.ts";
import type { Leg } from "../model/plan.ts";
import { type LegResult, type Phase, phases, type SuiteResult } from "../model/result.ts";
import type { World } from "../model/world.ts";
import { registerSecrets } from "./credentials.ts";
import { LegContext } from "./leg-context.ts";
import { prepare, runPrepareScript } from "./prepare.ts";
import type { Alias } from "./redeploy/alias.ts";
import type { ResourceScope } from "./resource-scope.ts";
import { redactResult } from "./result.ts";
import { type Built, Round } from "./round.ts";
import type { Runner } from "./runner.ts";
import { SuiteRun } from "./suite.ts";

/** A round, as far as it has come. */
interface Current {
  readonly round: Round;
  alias?: Alias;
  built?: Built;
}

/** Or its errors would read as the checkout's. */
function blameOld(error: unknown): never {
  if (!(error instanceof Halt) || error.outcome !== "broken") throw error;
  throw new Halt("broken", `in the old version, ${error.message}`);
}

/** A leg, phase by phase. The CLI takes it straight through; the step actions take one phase a step. */
export class LegRun {
  readonly #setting: LegContext;
  readonly #suites: readonly SuiteRun[];
  readonly #times: Partial<Record<Phase, number>> = {};
  readonly #proofs = new Set<string>();
  #resources: ResourceScope | undefined;
  #world: World | undefined;
  #current: Current | undefined;
  #rounds = 0;
  #done = 0;
  #halt: Halt | undefined;

  constructor(runner: Runner, leg: Leg) {
    this.#setting = new LegContext(runner, leg);
    this.#suites = this.#setting.suites.map((config) => new SuiteRun(this.#setting, config));
    const { logs, artifacts } = this.#setting;
    for (const path of [resultPath(runner.workspace.out, leg.id, runner.run.attempt), logs, artifacts]) {
      rmSync(path, { recursive: true, force: true });
    }
    // If this run is killed, this is what the gate finds, rather than an earlier attempt's pass.
    writeResult(
      runner.workspace.out,
      this.#result({ outcome: "missing", reason: "its job started, and did not finish it" }),
    );
  }

  get #pending(): SuiteRun[] {
    return this.#suites.filter(({ result }) => !result);
  }

  /** Runs every phase up to and including `phase`. `host` replaces worldgate's own variables from here on. */
  async advance(phase: Phase, host?: Env): Promise<{ halted: boolean; url?: string | undefined }> {
    const { runner, leg } = this.#setting;
    if (host) {
      this.#setting.host = host;
      registerSecrets(
        runner.resources.options.redactor,
        host,
        [this.#setting.fixture, ...this.#setting.suites].flatMap(({ requires }) => requires),
      );
    }
    for (const next of phases.slice(this.#done, phases.indexOf(phase) + 1)) {
      if (this.#halt || next === "teardown") break;
      if (next === "prepare") runner.observer.started?.(leg);
      const began = performance.now();
      try {
        runner.signal.throwIfAborted();
        if (this.#pending.length || this.#current) await this.#run(next);
        this.#done++;
      } catch (error) {
        this.#halt = this.#explain(error);
      }
      this.#times[next] = Number(((performance.now() - began) / 1000).toFixed(2));
    }
    const url = this.#current?.alias?.url ?? this.#current?.round.deployment.url;
    return { halted: this.#halt !== undefined && this.#halt.outcome !== "excused", url };
  }

  #explain(error: unknown): Halt {
    if (this.#setting.runner.signal.aborted) return new Halt("broken", "the run was interrupted");
    if (error instanceof Halt) return error;
    const expected = error instanceof UsageError || codeOf(error) !== undefined;
    if (!expected && error instanceof Error) this.#resources?.log(`${error.stack}`);
    return new Halt("broken", messageOf(error));
  }

  async #run(phase: Phase): Promise<void> {
    if (phase === "prepare") await this.#prepare();
    else if (phase === "list") for (const suite of this.#suites) await suite.list();
    else if (phase === "setup") await this.#setup();
    else if (phase === "build") await this.#build();
    else if (phase === "deploy") await this.#deploy();
    else if (phase === "test") await this.#test();
    else await this.#prove();
  }

  async #prepare(): Promise<void> {
    const setting = this.#setting;
    const { runner, checkout, world, fixture } = setting;
    this.#resources = setting.newScope();
    const ctx = setting.context(this.#resources, checkout, setting.variables().all, runner.signal);
    if (!world.setup) setting.require(fixture.requires);
    this.#world = await loadWorld(world);
    const lacking = await this.#world.lacks(setting.host);
    if (lacking.length) throw new Halt("unavailable", lacking.join(" "));
    ctx.defer(await lock(`the directory ${checkout.dir}`, runner.signal, ctx.log));
    await prepare(setting, checkout, ctx);
    await setting.app.check?.(ctx);
    await runPrepareScript(checkout, ctx);
  }

  get #now(): Current {
    if (!this.#current) throw new Error("The world is not set up.");
    return this.#current;
  }

  /** In `local`, evals get eve's own server. The app is served only for what else needs an address. */
  get #needsServer(): boolean {
    const next = this.#pending[0]?.config;
    return next?.kind !== "eve" || next.traffic || this.#setting.leg.stage === "redeploy";
  }

  async #setup(): Promise<void> {
    const setting = this.#setting;
    if (!this.#world) throw new Error("The leg is not prepared.");
    const target = this.#world.target === "dev" && this.#needsServer ? "server" : this.#world.target;
    const round = new Round(setting, this.#world, target, this.#rounds++ ? `round${this.#rounds}.` : "");
    this.#current = { round };
    if (setting.leg.stage === "redeploy") {
      const { Alias, copyCheckout } = await import("./redeploy/alias.ts");
      round.source = await copyCheckout(setting, setting.context(round.resources, round.source, {}, round.signal));
      this.#current.alias = new Alias(round);
    }
    await round.setup();
  }

  async #build(): Promise<void> {
    const { round, alias } = this.#now;
    const first = this.#pending[0]?.first;
    this.#now.built = await (alias && first ? alias.build(first).catch(blameOld) : round.build(round.source));
  }

  async #deploy(): Promise<void> {
    const { round, alias, built } = this.#now;
    if (!built) throw new Error("The app is not built.");
    const serving = alias ? alias.serve(built) : round.deploy(built);
    await (this.#pending[0]?.first ? serving.catch(blameOld) : serving);
    await round.instance.beforeSuites?.();
  }

  async #test(): Promise<void> {
    for (let [suite] = this.#pending; suite; ) {
      const { round, alias } = this.#now;
      if (this.#setting.fixture.eve && !round.deployment.url && this.#needsServer) {
        await round.deploy(await round.build(round.source, {}, "server"));
      }
      await suite.attempt(round, alias);
      const tried = suite;
      [suite] = this.#pending;
      if (!alias || !suite) continue;
      // What one try deployed and wrote must not reach the next.
      const green = tried.result !== undefined && isGreen(tried.result.outcome);
      if (green) await this.#prove();
      await this.#closeRound(green);
      await this.#setup();
      await this.#build();
      await this.#deploy();
    }
  }

  async #prove(): Promise<void> {
    const { round } = this.#now;
    const ran = this.#suites.filter(({ result }) => result?.cases.some(({ status }) => status !== "skipped"));
    // With nothing run there is nothing to prove, and the suites say why better than a failed proof would.
    if (ran.length) this.#proofs.add(await round.prove());
    round.signal.throwIfAborted();
  }

  async #closeRound(green: boolean): Promise<void> {
    const current = this.#current;
    this.#current = undefined;
    for (const text of (await current?.round.close(green)) ?? []) {
      this.#setting.notes.push({ text });
      this.#resources?.log(text);
    }
  }

  #result({ outcome, reason }: Finding): LegResult {
    const { runner, leg, notes } = this.#setting;
    const halt = this.#halt;
    const suites = this.#suites.flatMap(({ result, config: { name, policy } }): SuiteResult[] => {
      if (result || !(halt instanceof Excuse)) return result ? [result] : [];
      return [
        { name, policy, outcome: "excused", excuse: halt.kind, reason: halt.message, seconds: 0, tries: 0, cases: [] },
      ];
    });
    const seconds = Number(
      Object.values(this.#times)
        .reduce((sum, each) => sum + each, 0)
        .toFixed(2),
    );
    const proof = !halt && this.#proofs.size ? [...this.#proofs].join("; ") : null;
    const identity = { version: 1, digest: runner.plan.digest, leg: leg.id, attempt: runner.run.attempt } as const;
    const timing = { seconds, lanes: runner.lanes, cached: this.#setting.cached, phases: this.#times };
    return { ...identity, outcome, reason, proof, ...timing, suites, notes };
  }

  /** Takes everything down, and writes the result. A leg that was not proved is not green. */
  async finish(): Promise<LegResult> {
    const { runner, leg, notes } = this.#setting;
    const stoppedAt = phases[this.#done];
    if (stoppedAt !== "teardown") this.#halt ??= new Halt("broken", `it was stopped before its ${stoppedAt} phase`);
    const { suites, proof } = this.#result({ outcome: "missing", reason: "" });
    const finding: Finding = this.#halt
      ? { outcome: this.#halt.outcome, reason: this.#halt.message }
      : judgeSuites(leg, runner.plan.flags.release, suites, proof);
    const began = performance.now();
    await this.#closeRound(isGreen(finding.outcome));
    for (const text of (await this.#resources?.close()) ?? []) notes.push({ text });
    this.#times.teardown = Number(((performance.now() - began) / 1000).toFixed(2));
    // An interrupted run is red in any phase, the last one too.
    const late = runner.signal.aborted && isGreen(finding.outcome);
    const last: Finding = late ? { outcome: "broken", reason: "the run was interrupted" } : finding;
    const result = redactResult(this.#result(last), runner.resources.options.redactor);
    writeResult(runner.workspace.out, result);
    runner.observer.finished?.(leg, result);
    return result;
  }

  /** Runs it all in one of the runner's lanes. */
  async complete(): Promise<LegResult> {
    const setting = this.#setting;
    setting.lane = await setting.runner.slots.acquire();
    try {
      await this.advance("prove");
      return await this.finish();
    } finally {
      setting.lane?.();
    }
  }
}

import { rmSync } from "node:fs";
import { judgeSuites, type Ruling } from "../gate/leg.ts";
import { NO_TRAFFIC } from "../gate/traffic.ts";
import { lock } from "../host/process/lock.ts";
import { readResults, resultPath, writeResult } from "../host/store/results.ts";
import { loadService, servicesOf } from "../kinds/services/kinds.ts";
import { loadWorld } from "../kinds/worlds/kinds.ts";
import type { Env } from "../model/data.ts";
import { codeOf, Excuse, Halt, INTERRUPTED, messageOf, UsageError } from "../model/errors.ts";
import { isGreen } from "../model/outcome.ts";
import type { Leg } from "../model/plan.ts";
import { type LegResult, type Note, type Phase, phases, type StepTime } from "../model/result.ts";
import type { World } from "../model/world.ts";
import { registerSecrets } from "./credentials.ts";
import { Lane } from "./lane.ts";
import { LegContext } from "./leg-context.ts";
import { prepare, runPrepareScript } from "./prepare.ts";
import type { ResourceScope } from "./resource-scope.ts";
import { redactResult } from "./result.ts";
import type { Runner } from "./runner.ts";
import type { AppStack } from "./stack/stack.ts";
import { Tests } from "./stack/tests.ts";
import { type LegStep, nextStack, StackSteps } from "./stack-steps.ts";
import { SuiteRun } from "./suite.ts";
import { isUnreached } from "./traffic.ts";

/** A leg, step by step. The CLI takes it straight through, and the step actions take one phase each. */
export class LegRun {
  readonly #leg: LegContext;
  readonly #lane: Lane;
  readonly #tests: Tests;
  readonly #suites: readonly SuiteRun[];
  readonly #steps: Iterator<LegStep, undefined> = this.#listSteps();
  readonly #notes: Note[] = [];
  readonly #times: StepTime[] = [];
  readonly #proofs = new Set<string>();
  #host: Env;
  #cached: true | undefined;
  #resources: ResourceScope | undefined;
  #world: World | undefined;
  #current: StackSteps | undefined;
  #next: LegStep | undefined;
  #halt: Halt | undefined;

  constructor(runner: Runner, leg: Leg) {
    this.#host = runner.workspace.host;
    this.#lane = new Lane(runner.slots);
    this.#leg = new LegContext(runner, leg, {
      host: () => this.#host,
      note: (note) => this.#note(note),
      idle: (wait) => this.#lane.idle(wait),
      usedCachedBuild: () => {
        this.#cached = true;
      },
    });
    this.#tests = new Tests(this.#leg);
    this.#suites = this.#leg.suites.map((config) => new SuiteRun(this.#leg, this.#tests, config));
    const out = runner.outputs;
    for (const path of [resultPath(out, leg.id, runner.run.attempt), this.#leg.logs, this.#leg.artifacts]) {
      rmSync(path, { recursive: true, force: true });
    }
    // If this run is killed, the gate finds this result, and not an earlier attempt's pass.
    writeResult(out, this.#result({ outcome: "missing", reason: "its job started, and did not finish it" }));
    this.#next = this.#steps.next().value;
  }

  /** The stack that is open. */
  get stack(): AppStack | undefined {
    return this.#current?.stack;
  }

  #note(note: Note): void {
    if (!this.#notes.some(({ text, url }) => text === note.text && url === note.url)) this.#notes.push(note);
  }

  *#listSteps(): Generator<LegStep, undefined> {
    const pending = (): SuiteRun[] => this.#suites.filter(({ result }) => !result);
    yield ["prepare", () => this.#prepare()];
    yield ["list", () => this.#list()];
    let direct = false;
    // A leg with no suites at all is one that `worldgate up` brings up.
    for (let number = 1; this.#world && (pending().length || (number === 1 && !this.#suites.length)); number++) {
      const plan = nextStack(this.#leg, this.#world, pending());
      const logPrefix = number > 1 ? `round${number}.` : "";
      const current = new StackSteps(this.#leg, plan, { world: this.#world, tests: this.#tests, logPrefix, direct });
      let failed = false;
      const guarded = (run: LegStep[1]) => (): Promise<void> =>
        run().catch((error: unknown) => {
          // A stack's failure belongs to its own suites. When those are all of the leg's, it is the leg's.
          if (plan.suites.length === this.#suites.length || this.#leg.runner.signal.aborted) throw error;
          for (const suite of plan.suites) suite.endWith(this.#explain(error));
          failed = true;
        });
      this.#current = current;
      for (const [phase, run] of current.steps) if (!failed) yield [phase, guarded(run)];
      direct ||= current.needsDirect;
      if (current.proof !== undefined) this.#proofs.add(current.proof);
      const green = plan.suites.every(({ result }) => result && isGreen(result.outcome));
      // The last stack stays up until the leg finishes.
      const close = async (): Promise<void> => {
        if (!green) await this.#hold();
        await this.#closeStack(green);
      };
      if (pending().length) yield ["prove", close];
    }
  }

  /** Runs steps until the next one belongs to a later phase. `host` replaces worldgate's own variables from here on. */
  async advance(phase: Phase, host?: Env): Promise<{ halted: boolean; url?: string | undefined }> {
    const { runner, leg, redactor, required } = this.#leg;
    if (host) {
      this.#host = host;
      registerSecrets(redactor, host, required);
    }
    while (this.#next && !this.#halt && phases.indexOf(this.#next[0]) <= phases.indexOf(phase)) {
      const [name, run] = this.#next;
      if (name === "prepare") runner.observer.started?.(leg);
      try {
        runner.signal.throwIfAborted();
        await this.#timed(name, run);
        this.#next = this.#steps.next().value;
      } catch (error) {
        this.#halt = this.#explain(error);
      }
    }
    return { halted: this.#halt !== undefined && this.#halt.outcome !== "excused", url: this.stack?.url };
  }

  async #timed(phase: Phase, run: () => Promise<void>): Promise<void> {
    const start = Date.now();
    await run().finally(() => this.#times.push({ phase, start, seconds: (Date.now() - start) / 1000 }));
  }

  #explain(error: unknown): Halt {
    if (this.#leg.runner.signal.aborted) return new Halt("broken", INTERRUPTED);
    if (error instanceof Halt) return error;
    const expected = error instanceof UsageError || codeOf(error) !== undefined;
    if (!expected && error instanceof Error) this.#resources?.log(`${error.stack}`);
    return new Halt("broken", messageOf(error));
  }

  /** An app that does not come up by itself cannot be deployed over another version either. */
  #requireMainLeg(): void {
    const { runner, leg } = this.#leg;
    const { plan, outputs, run } = runner;
    const main = plan.legs.find(
      ({ world, fixture, stage }) => world === leg.world && fixture === leg.fixture && stage === "run",
    );
    const result = readResults(outputs).results.find(
      (each) => each.leg === main?.id && each.digest === plan.digest && each.attempt === run.attempt,
    );
    if (result?.outcome === "broken" && result.phases.test === undefined)
      throw new Halt("broken", `it was not started, as the app did not come up in ${result.leg}`);
  }

  async #prepare(): Promise<void> {
    const leg = this.#leg;
    const { runner, checkout, fixture } = leg;
    this.#resources = leg.newScope();
    const ctx = leg.context(this.#resources, checkout, leg.environment().all, runner.signal);
    if (leg.leg.stage === "redeploy") this.#requireMainLeg();
    if (!leg.world.setup) leg.require(fixture.requires);
    const world = await loadWorld(leg.world);
    const services = await Promise.all(servicesOf(world, fixture.services).map(loadService));
    const lacking = (await Promise.all([world, ...services].map((each) => each.lacks?.(leg.host) ?? []))).flat();
    if (lacking.length) throw new Halt("unavailable", lacking.join(" "));
    this.#world = world;
    ctx.defer(await lock(`the directory ${checkout.dir}`, runner.signal, ctx.log));
    await prepare(leg, checkout, ctx);
    await leg.app.check?.(ctx);
    await runPrepareScript(checkout, ctx);
  }

  async #list(): Promise<void> {
    for (const suite of this.#suites) await suite.list();
  }

  /** Under `hold`, keeps a failed stack up until Ctrl-C. */
  async #hold(): Promise<void> {
    const { runner, leg, redactor } = this.#leg;
    const { stack } = this;
    const failed = this.#suites.findLast(({ result }) => result && !isGreen(result.outcome))?.result;
    const fault = this.#halt ? { outcome: this.#halt.outcome, reason: this.#halt.message } : failed;
    if (!runner.hold || !stack || !fault || isGreen(fault.outcome) || runner.signal.aborted) return;
    const reason = fault === failed ? `${failed.name}: ${failed.reason}` : fault.reason;
    const result = redactResult(this.#result({ outcome: fault.outcome, reason }), redactor);
    const { stayUp } = await import("./live/stay-up.ts");
    await this.#lane.idle(() =>
      stayUp(stack, failed?.name, runner.signal, (view) => runner.observer.held?.(leg, result, view)),
    );
  }

  async #closeStack(green: boolean): Promise<void> {
    const { stack } = this;
    this.#current = undefined;
    await stack?.close(green);
  }

  #result({ outcome, reason }: Ruling): LegResult {
    const { runner, leg } = this.#leg;
    const suites = this.#suites.flatMap(({ result }) => result ?? []);
    const sum = (steps: readonly StepTime[]): number =>
      Number(steps.reduce((all, each) => all + each.seconds, 0).toFixed(2));
    const byPhase = this.#times.map(({ phase }) => [phase, sum(this.#times.filter((each) => each.phase === phase))]);
    const proof = !this.#halt && this.#proofs.size ? [...this.#proofs].join("; ") : null;
    const identity = { version: 1, digest: runner.plan.digest, leg: leg.id, attempt: runner.run.attempt } as const;
    const timing = {
      seconds: sum(this.#times),
      lanes: runner.lanes,
      cached: this.#cached,
      unreached: isUnreached(this.#leg, this.#tests.runs) || undefined,
      phases: Object.fromEntries(byPhase),
      steps: this.#times,
    };
    return { ...identity, outcome, reason, proof, ...timing, suites, notes: this.#notes };
  }

  #finding(): Ruling {
    const { runner, leg } = this.#leg;
    if (this.#next) this.#halt ??= new Halt("broken", `it was stopped before its ${this.#next[0]} phase`);
    const halt = this.#halt;
    if (halt instanceof Excuse) for (const suite of this.#suites) if (!suite.result) suite.endWith(halt);
    if (halt) return { outcome: halt.outcome, reason: halt.message };
    const { suites, proof } = this.#result({ outcome: "missing", reason: "" });
    const finding = judgeSuites(leg, runner.plan.flags.release, suites, proof);
    // The gate holds the shards to this together.
    const isIdle = isGreen(finding.outcome) && !leg.shard && isUnreached(this.#leg, this.#tests.runs);
    return isIdle ? { outcome: "broken", reason: NO_TRAFFIC } : finding;
  }

  /** Only a run that will be recorded has a use for it. */
  #recording(): string | undefined {
    const { runner, leg } = this.#leg;
    if (!runner.plan.baseline?.recorded || leg.stage !== "run" || this.#halt) return undefined;
    const suites = this.#suites.flatMap(({ result }) => result ?? []);
    return this.stack?.world.services.instances.map((each) => each.recording?.(suites)).find(Boolean);
  }

  /** Takes everything down, and writes the result. A leg that was not proved is not green. */
  async finish(): Promise<LegResult> {
    const { runner, leg, redactor } = this.#leg;
    const finding = this.#finding();
    const recording = this.#recording();
    await this.#hold();
    await this.#timed("teardown", async () => {
      await this.#closeStack(isGreen(finding.outcome));
      if (this.#resources) await this.#leg.close(this.#resources);
    });
    // An interrupted run is red in any phase, the last one too.
    const late = runner.signal.aborted && isGreen(finding.outcome);
    const last: Ruling = late ? { outcome: "broken", reason: INTERRUPTED } : finding;
    const result = redactResult({ ...this.#result(last), recording }, redactor);
    writeResult(runner.outputs, result);
    runner.observer.finished?.(leg, result);
    return result;
  }

  /** Runs it all in one of the runner's lanes. */
  complete(): Promise<LegResult> {
    return this.#lane.run(async () => {
      await this.advance("prove");
      return this.finish();
    });
  }
}

import { writeFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { holds } from "../../host/packages/packages.ts";
import { sleep, unlessAborted } from "../../host/process/wait.ts";
import { fileName } from "../../host/store/files.ts";
import { judgeHalt, judgeSuite } from "../../kinds/suites/judge.ts";
import { loadSuite } from "../../kinds/suites/kinds.ts";
import type { Checkout } from "../../model/app.ts";
import type { SuiteConfig } from "../../model/config.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import { collectErrors } from "../../model/logged-errors.ts";
import type { Case, Evidence } from "../../model/result.ts";
import type { Listing } from "../../model/selection.ts";
import type { Judgement, Procedure, Stack, TestOptions, TestRun } from "../../model/stack.ts";
import type { Suite, SuiteContext } from "../../model/suite.ts";
import { formatDuration } from "../../model/time.ts";
import { firstLine } from "../../model/words.ts";
import type { EnvRequest } from "../environment.ts";
import type { LegContext } from "../leg-context.ts";
import type { Reach } from "./access.ts";
import { IncidentLog } from "./incidents.ts";
import type { StackWorld } from "./world.ts";

/** Long enough for a suite's children to be ended by force. */
export const WIND_DOWN = 6000;

interface Loaded {
  readonly suite: Suite | Procedure;
  /** The names of the cases that must appear. */
  listed?: Promise<readonly string[]>;
  files?: Listing;
}

/** Where a suite's commands run, and what they get. */
interface Setting extends Pick<TestOptions, "label" | "attempt" | "shard" | "select"> {
  readonly step: string;
  readonly checkout: Checkout;
  readonly signal: AbortSignal;
  /** Turns the suite's own part of the request into its environment. */
  variables?(own: EnvRequest, scratch: string): Env;
}

export const timedOut = ({ timeout }: SuiteConfig): Halt =>
  new Halt("failed", `it timed out after ${formatDuration(timeout)}`);

/** A version's copy lies somewhere else in each run, and some runners put that place into a case's file or name. */
function inFixture(evidence: Evidence, { dir, top }: Checkout, { checkout }: LegContext): Evidence {
  if ("unreadable" in evidence.report) return evidence;
  const moved = (each: Case): Case => ({
    ...each,
    name: each.name.replaceAll(top, checkout.top),
    group: each.group?.replaceAll(top, checkout.top),
    message: each.message?.replaceAll(top, checkout.top),
    file: each.file && isAbsolute(each.file) && holds(top, each.file) ? relative(dir, each.file) : each.file,
  });
  return { ...evidence, report: { ...evidence.report, cases: evidence.report.cases.map(moved) } };
}

/** Says of each failed case what the app did meanwhile, and where its logs are. */
function explained(evidence: Evidence, incidents: IncidentLog, run: string): Evidence {
  if ("unreadable" in evidence.report) return evidence;
  const cases = incidents
    .explain(evidence.report.cases)
    .map((each) => (each.status === "failed" ? { ...each, run } : each));
  return { ...evidence, report: { ...evidence.report, cases } };
}

/** Runs the suites of one leg, on whichever of its stacks, and keeps the table of those runs. */
export class Tests {
  readonly runs: TestRun[] = [];
  readonly #leg: LegContext;
  readonly #loaded = new Map<SuiteConfig, Promise<Loaded>>();
  readonly #labels = new Map<string, number>();

  constructor(leg: LegContext) {
    this.#leg = leg;
  }

  #load(config: SuiteConfig): Promise<Loaded> {
    const loaded = this.#loaded.get(config) ?? loadSuite(config).then((suite) => ({ suite }));
    this.#loaded.set(config, loaded);
    return loaded;
  }

  async load(config: SuiteConfig): Promise<Suite | Procedure> {
    return (await this.#load(config)).suite;
  }

  /** Runs `work` in the suite's context and under its timeout, and ends all that it started. */
  async within<T>(suite: SuiteConfig, setting: Setting, work: (ctx: SuiteContext) => Promise<T>): Promise<T> {
    const leg = this.#leg;
    const { label = suite.name, attempt = 1, variables = (own) => leg.environment(own).all } = setting;
    const resources = leg.newScope(`${label}.${setting.step}.`, true);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(timedOut(suite)), suite.timeout);
    const signal = AbortSignal.any([setting.signal, deadline.signal]);
    const report = join(resources.scratch, "junit.xml");
    const shard = setting.shard ?? { index: suite.shards > 1 ? (leg.leg.shardIndex ?? 1) : 1, count: suite.shards };
    const env = { WORLDGATE_REPORT: report, WORLDGATE_SHARD: `${shard.index}`, WORLDGATE_SHARDS: `${shard.count}` };
    const artifacts = join(
      leg.artifacts,
      fileName(label) + (/^try1$|^list$/.test(setting.step) ? "" : `.${setting.step}`),
    );
    let running: Promise<T> | undefined;
    try {
      const all = variables({ providers: [{ env }], declared: suite.env, requires: suite.requires }, resources.scratch);
      const ctx = leg.context(resources, setting.checkout, all, signal, artifacts);
      running = work({ ...ctx, suite, report, attempt, shard, select: setting.select });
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
      setting.signal.throwIfAborted();
      throw own instanceof Halt ? own : error;
    } finally {
      clearTimeout(timer);
      deadline.abort(new Halt("broken", "the suite has ended"));
      await leg.close(resources);
    }
  }

  /** The names of the cases that must appear. A suite is asked once. */
  async list(config: SuiteConfig, setting: Omit<Setting, "step">): Promise<readonly string[]> {
    const loaded = await this.#load(config);
    const list = "run" in loaded.suite ? loaded.suite.list?.bind(loaded.suite) : undefined;
    loaded.listed ??= list && this.within(config, { ...setting, step: "list" }, list);
    return loaded.listed ?? [];
  }

  /** The suite's test files. A listing that an earlier step of the command may change is not kept. */
  async files(world: StackWorld, reach: Reach, config: SuiteConfig, from?: Checkout): ReturnType<Stack["files"]> {
    const loaded = await this.#load(config);
    const { suite } = loaded;
    if (loaded.files || !("run" in suite) || !suite.files) return loaded.files;
    const checkout = from ?? world.options.checkout;
    const variables = (own: EnvRequest): Env =>
      world.environment(reach.roles, { ...own, version: checkout, address: reach.address, strict: true }).all;
    const setting = { step: "list", checkout, signal: world.signal, shard: { index: 1, count: 1 }, variables };
    const files = await this.within(config, setting, async (ctx) => suite.files?.(ctx, reach.target)).catch((error) => {
      world.signal.throwIfAborted();
      return firstLine(judgeHalt(error).reason);
    });
    if (typeof files === "object" && !files.whyNotSplit) loaded.files = files;
    return files;
  }

  async #judged(world: StackWorld, reach: Reach, config: SuiteConfig, options: TestOptions): Promise<Judgement> {
    const { only, label = config.name, attempt = 1, shard, select } = options;
    const { dir, root, top, fixture } = options.from ?? world.options.checkout;
    const checkout = { dir, root, top, fixture };
    const signal = options.signal ? AbortSignal.any([world.signal, options.signal]) : world.signal;
    const setting = { checkout, label, attempt, shard, select, signal };
    this.#leg.require(config.requires, world.exported);
    const suite = options.run ? { run: options.run } : await this.load(config);
    if (!("run" in suite)) throw new Halt("broken", `a suite of the kind ${config.kind} cannot be run by another`);
    const listed = only || options.run ? [] : await this.list(config, setting);
    const variables = (own: EnvRequest, scratch: string): Env => {
      const wanted = join(scratch, "cases.txt");
      if (only) writeFileSync(wanted, `${only.join("\n")}\n`);
      const address = { ...reach.address, ...options.env, ...(only && { WORLDGATE_CASES: wanted }) };
      return world.environment(reach.roles, { ...own, version: checkout, address, strict: true }).all;
    };
    const nth = (this.#labels.get(label) ?? 0) + 1;
    this.#labels.set(label, nth);
    const evidence = await this.within(config, { ...setting, step: `try${nth}`, variables }, async (ctx) => {
      ctx.log(`${label}${nth > 1 ? `, try ${nth}` : ""}`);
      const incidents = new IncidentLog(world.events, ctx.redact);
      try {
        const own = await world.events.during("suite", () => suite.run(ctx, reach.target, only), config.name);
        return inFixture({ listed, ...explained(own, incidents, `${fileName(label)}.try${nth}`) }, checkout, this.#leg);
      } finally {
        incidents.stop();
        await ctx.attach(config.artifacts);
      }
    });
    return judgeSuite(evidence);
  }

  /** A Halt of the suite's own is its outcome. Whatever else is thrown ends the stack. */
  async run(world: StackWorld, reach: Reach, config: SuiteConfig, options: TestOptions): Promise<TestRun> {
    const loggedErrors = collectErrors(world.events);
    const judged = await this.#judged(world, reach, config, options).catch((error: unknown) => {
      world.signal.throwIfAborted();
      return judgeHalt(error);
    });
    // What an old version's tests send says nothing of this change's.
    const requests = (options.from ?? world.options.checkout).ref ? 0 : reach.requests();
    const run = { ...judged, suite: config.name, requests, errors: loggedErrors() };
    this.runs.push(run);
    return run;
  }
}

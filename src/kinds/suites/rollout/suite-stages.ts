import type { Deployment } from "../../../model/app.ts";
import type { Env } from "../../../model/data.ts";
import { Excuse } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import type { RequestHead } from "../../../model/routing.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { count, few, withDetail } from "../../../model/words.ts";
import { type Checked, Checker, keysOf } from "./checker.ts";
import { runControl } from "./control.ts";
import type { Deployer } from "./deployer.ts";
import { runMixed } from "./mixed-runs.ts";
import { missingRoutes } from "./new-routes.ts";
import type { Options } from "./options.ts";
import type { StageOutcome, StageTests } from "./stage-tests.ts";
import { names, only, SuiteRuns, type Tests } from "./suite-runs.ts";

const NOTHING_LEFT = "every case had failed in an earlier stage";
const BEHAVIOUR = "a change of behaviour that old clients will meet, such as open tabs and installed apps";

/** Tests each stage with a suite that the fixture has, and blames the deploy only for what it caused. */
export class SuiteStages implements StageTests {
  readonly sideBySide = true;
  readonly #runs: SuiteRuns;
  readonly #options: Options;
  readonly #headers: Env;
  readonly #baseTests: Tests;
  /** Set by `old`, which runs first. */
  #checker!: Checker;
  /** The cases that count, less those that the base fails on the new schema, as it would wherever it serves. */
  #unbroken: readonly string[] = [];
  /** The base's cases that the head fails by itself, as a change of behaviour. */
  readonly #changed = new Map<string, Case>();
  /** Set once they have run. */
  #headTests: Tests | undefined;
  /** What the head answered to its own tests, and the base was never asked. */
  #newRequests: readonly RequestHead[] = [];

  constructor(ctx: SuiteContext, deployer: Deployer, options: Options, headers: Env) {
    const { build } = deployer.first;
    const config = build.fixture.suites.find(({ name }) => name === options.suite);
    if (!config) throw new Excuse("upgrade", `there is no old version yet: it has no suite named "${options.suite}"`);
    this.#runs = new SuiteRuns(ctx, deployer);
    this.#options = options;
    this.#headers = headers;
    this.#baseTests = { config, build };
  }

  async old(base: Deployment): Promise<StageOutcome> {
    const control = await runControl(this.#runs, this.#baseTests, base);
    this.#checker = new Checker(this.#runs, control);
    this.#unbroken = [...control.counted.keys()];
    const proof = `the base answered ${count(control.answers.length, "request")}`;
    return { cases: [...control.counted.values()], proof, errors: [] };
  }

  async migrated(base: Deployment): Promise<StageOutcome> {
    // A suite that pushes its own schema changes nothing until the head's migration has run.
    const [checked] = await this.#runs.watched(this.#baseTests, () => this.#alone("migrated", this.#baseTests, base));
    this.#unbroken = this.#unbroken.filter((key) => checked.cases.get(key)?.status !== "failed");
    return this.#outcome(checked, "base");
  }

  async mixed(base: Deployment, head: Deployment, stopBase: () => Promise<void>): Promise<StageOutcome | string> {
    if (!this.#unbroken.length) return NOTHING_LEFT;
    const checked = await runMixed(this.#checker, { base, head }, this.#unbroken);
    const { cases, proof, errors, isCertain } = checked;
    this.#checker.noteFlaky("mixed", checked);
    if (keysOf(cases, "failed").length && !this.#runs.deployer.failure()) {
      await stopBase();
      await this.#meetOldClients(cases, head);
    }
    const failed = keysOf(cases, "failed");
    const acquit: StageOutcome["acquit"] = (placebo) => placebo.servesTwice(this.#checker, failed);
    return { cases: [...cases.values()], proof, errors, acquit: isCertain ? undefined : acquit };
  }

  async new(head: Deployment): Promise<StageOutcome> {
    const config = head.build.fixture.suites.find(({ name }) => name === this.#options.suite) ?? this.#baseTests.config;
    this.#headTests = { config, build: head.build };
    const { counted, answers } = this.#checker.control;
    const checked = await this.#alone("new", this.#headTests, head, [...counted.keys()]);
    // What the head's own tests fail too was not meant.
    for (const key of keysOf(checked.cases, "failed")) this.#changed.delete(key);
    const known = new Set(answers.map(({ path }) => path));
    const served = checked.answers.filter(({ method, status }) => method === "GET" && status < 300);
    this.#newRequests = served.filter(({ path }) => !known.has(path));
    return this.#outcome(checked, "head");
  }

  async rollback(base: Deployment, rollForward: () => Promise<Deployment>): Promise<StageOutcome | string> {
    if (!this.#unbroken.length) return NOTHING_LEFT;
    const checked = await this.#alone("rollback", this.#baseTests, base);
    const missing = await missingRoutes(base, this.#newRequests, this.#headers, this.#runs.ctx.signal);
    const risk = "A new page may reach an old server.";
    if (missing.length) this.#runs.note(`the base answers 404 to ${few(missing)}, which the head serves. ${risk}`);
    await this.#leaveOutSpoiled(checked.cases, rollForward);
    return this.#outcome(checked, "base");
  }

  conclude(): void {
    const which = names([...this.#changed.values()]);
    if (which) this.#runs.note(`the head fails the base's ${which}: ${BEHAVIOUR}. "clients": "fail" makes that red.`);
  }

  /** Tests one version. `nth` is which run of the suite that was, on this data. */
  async #alone(stage: string, tests: Tests, on: Deployment, keys = this.#unbroken): Promise<Checked & { nth: number }> {
    const nth = this.#runs.count + 1;
    const checked = await this.#checker.check(stage, tests, only(on), keys);
    this.#checker.noteFlaky(stage, checked);
    return { ...checked, nth };
  }

  #outcome({ cases, answers, errors, nth }: Checked & { nth: number }, side: string): StageOutcome {
    const proof = `the ${side} answered ${count(answers.length, "request")}`;
    // So many runs are worth their time only where no error explains the failure.
    const acquit: StageOutcome["acquit"] = (placebo) => placebo.repeats(this.#checker, keysOf(cases, "failed"), nth);
    return { cases: [...cases.values()], proof, errors, acquit: errors.length ? undefined : acquit };
  }

  /** What fails against the head alone too was meant by the change, and running side by side is not the cause. */
  async #meetOldClients(cases: Map<string, Case>, head: Deployment): Promise<void> {
    const alone = await this.#runs.run(this.#baseTests, only(head), "head-alone");
    const failures = this.#checker.failures(alone, this.#unbroken);
    const isRed = this.#options.clients === "fail";
    for (const [key, each] of cases) {
      if (each.status !== "failed" || !failures.has(key)) continue;
      const message = withDetail(`It fails against the head alone too, so this is ${BEHAVIOUR}.`, each.message);
      cases.set(key, { ...each, status: isRed ? "failed" : "skipped", message });
      if (!isRed) this.#changed.set(key, each);
    }
  }

  /** A test that the change adds may leave rows that a case does not expect. That case then fails on the head too. */
  async #leaveOutSpoiled(cases: Map<string, Case>, rollForward: () => Promise<Deployment>): Promise<void> {
    const failed = [...cases].filter(([, { status }]) => status === "failed");
    if (!failed.length || !this.#headTests || this.#runs.deployer.failure()) return;
    const again = await this.#runs.run(this.#headTests, only(await rollForward()), "new-again");
    const spoiled = failed.filter(([key]) => again.cases.get(key)?.status === "failed");
    if (!spoiled.length) return;
    for (const [key] of spoiled) cases.delete(key);
    const which = names(spoiled.map(([, each]) => each));
    this.#runs.note(
      `${which} fails on the head too once the head's suite has run, so the stage rollback leaves it out.`,
    );
  }
}

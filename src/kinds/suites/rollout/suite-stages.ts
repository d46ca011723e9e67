import { type Deployment, SERVER } from "../../../model/app.ts";
import type { Env } from "../../../model/data.ts";
import type { Deployer, Router } from "../../../model/deployer.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import { type Case, errorKey, type LoggedError } from "../../../model/result.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { count, few, withDetail } from "../../../model/words.ts";
import { Mixer, type Side } from "./mixing.ts";
import { missingRoutes } from "./new-routes.ts";
import type { Options } from "./options.ts";
import type { StageOutcome, StageTests } from "./stage-tests.ts";
import { passedIn, runOnce, type SuiteRunView, type Tests } from "./suite-runs.ts";

/** A case that fails this often in a row is not flaky. */
const TRIES = 3;
const NOTHING_LEFT = "every case had failed in an earlier stage";

const only = (to: Deployment) => (): Router<Deployment> => () => ({ to });
const names = (cases: Iterable<Case>): string => few([...cases].map(({ name }) => `"${name}"`));

interface Checked {
  /** Each case that counts, by key. */
  readonly cases: Map<string, Case>;
  readonly answers: SuiteRunView["answers"];
  readonly errors: readonly LoggedError[];
}

/** Tests each stage with a suite that the fixture has, and blames the deploy only for what it caused. */
export class SuiteStages implements StageTests {
  readonly sideBySide = true;
  readonly #ctx: SuiteContext;
  readonly #deployer: Deployer;
  readonly #options: Options;
  readonly #headers: Env;
  readonly #baseTests: Tests;
  /** Set once they have run. */
  #headTests: Tests | undefined;
  /** The cases that passed twice on the base alone. */
  readonly #counted = new Map<string, Case>();
  /** The base's other cases. */
  readonly #leftOut = new Set<string>();
  /** Those that the base fails on the new schema. They would fail again wherever it serves. */
  readonly #brokenByMigration = new Set<string>();
  readonly #usualErrors = new Set<string>();
  #wasGreen = false;
  /** What the head answered to its own tests, and the base was never asked. */
  #newPaths: string[] = [];
  readonly #knownPaths = new Set<string>();

  constructor(ctx: SuiteContext, deployer: Deployer, options: Options, headers: Env) {
    const { build } = deployer.first;
    const config = build.fixture.suites.find(({ name }) => name === options.suite);
    if (!config) throw new Excuse("upgrade", `there is no old version yet: it has no suite named "${options.suite}"`);
    this.#ctx = ctx;
    this.#deployer = deployer;
    this.#options = options;
    this.#headers = headers;
    this.#baseTests = { config, build };
  }

  #note(text: string): void {
    this.#ctx.note({ text: `${this.#ctx.suite.name}: ${text}` });
  }

  #run(tests: Tests, router: Router<Deployment>, label: string): Promise<SuiteRunView> {
    return runOnce(this.#deployer, tests, router, `${this.#ctx.suite.name}.${label}`);
  }

  /** Halts if the base's tests change the schema. Also gives the tables that they emptied. */
  async #watched<T>(test: () => Promise<T>): Promise<[result: T, emptied: readonly string[]]> {
    let result: T | undefined;
    const { redefined, emptied } = await this.#deployer.watchTables(async () => {
      result = await test();
    });
    if (!redefined.length) return [result as T, emptied];
    const fault = `the suite "${this.#options.suite}" resets or migrates the database itself (${few(redefined)})`;
    throw new Halt("empty", `${fault}, which would undo the deploy. Leave that to "app.migrate" and "fresh"`);
  }

  /** The control. It runs twice, to find the cases that would fail on used data with no deploy at all. */
  async old(base: Deployment): Promise<StageOutcome> {
    const { config, build } = this.#baseTests;
    const suite = `the suite "${config.name}"`;
    const first = await this.#run(this.#baseTests, only(base)(), "old");
    const passed = [...first.cases.keys()].filter((key) => passedIn(first, key));
    if (!passed.length) {
      if (build.unconfigured) throw new Excuse("upgrade", `there is no old version yet: ${suite} does not run on it`);
      const why = first.trouble ?? [...first.cases.values()][0]?.message;
      throw new Halt("empty", withDetail(`no case of ${suite} passes on the base alone, before any deploy`, why));
    }
    if (!first.answers.length) {
      const advice = "It may start a server of its own. A rollout needs a suite that tests the app at WORLDGATE_URL";
      throw new Halt("broken", `${suite} sent the app no request, so it cannot show what a deploy does. ${advice}`);
    }

    const [second, emptied] = await this.#watched(() => this.#run(this.#baseTests, only(base)(), "old-again"));
    if (emptied.length) this.#note(`${suite} empties ${few(emptied)} itself, so later stages met little old data.`);

    const unstable: Case[] = [];
    for (const key of passed) {
      const each = second.cases.get(key) ?? (first.cases.get(key) as Case);
      if (passedIn(second, key)) this.#counted.set(key, each);
      else unstable.push(each);
    }
    for (const key of [...first.cases.keys(), ...second.cases.keys()])
      if (!this.#counted.has(key)) this.#leftOut.add(key);
    const cause = "cannot run twice on one database, as when it signs up a fixed name, or is flaky";
    if (!this.#counted.size) {
      const fault = `${suite} ${cause}. No deploy had happened. Give what it creates unique names`;
      throw new Halt("empty", withDetail(fault, unstable[0]?.message ?? second.trouble));
    }
    if (unstable.length) this.#note(`later stages leave out what ${cause}: ${names(unstable)}.`);
    const failing = [...first.cases.values()].filter(({ status }) => status === "failed");
    if (failing.length) this.#note(`later stages leave out what fails on the base alone: ${names(failing)}.`);

    this.#wasGreen = !first.trouble && !second.trouble;
    for (const error of [...first.errors, ...second.errors]) this.#usualErrors.add(errorKey(error));
    const answers = [...first.answers, ...second.answers];
    for (const { path } of answers) this.#knownPaths.add(path);
    const proof = `the base answered ${count(answers.length, "request")}`;
    return { cases: [...this.#counted.values()], proof, errors: [] };
  }

  /** The cases among `keys` that a run did not pass. */
  #failures(run: SuiteRunView, keys: readonly string[]): Map<string, Case> {
    const failures = new Map<string, Case>();
    for (const key of keys) {
      const each = run.cases.get(key);
      if (each?.status === "failed") failures.set(key, each);
      else if (each?.status !== "passed" && run.trouble) {
        const message = `it did not run: ${run.trouble}`;
        failures.set(key, { ...((each ?? this.#counted.get(key)) as Case), status: "failed", message });
      }
    }
    const isUnexplained = run.trouble && this.#wasGreen && [...run.cases.values()].every((c) => c.status !== "failed");
    if (isUnexplained && !failures.size)
      failures.set("", { name: "the suite as a whole", status: "failed", message: run.trouble });
    return failures;
  }

  /** The cases of the head's suite that count. The change may have removed, skipped or renamed one, or moved its file. */
  #countedInHead({ cases, trouble }: SuiteRunView): string[] {
    const gone = new Set([...this.#counted].flatMap(([key, { name }]) => (cases.has(key) ? [] : [name])));
    const counts = ([key, { name }]: [string, Case]): boolean =>
      this.#counted.has(key) || (gone.has(name) && !this.#leftOut.has(key));
    const failed = [...cases].filter(([, { status }]) => status === "failed");
    const added = failed.filter((entry) => !counts(entry) && !this.#leftOut.has(entry[0])).map(([, each]) => each);
    if (added.length) this.#note(`${names(added)} fails in new, and does not count, as the base has no such case.`);
    // A runner also skips the cases behind a failed set-up.
    const skipsAreMeant = !trouble || (failed.length > 0 && failed.every(([key]) => this.#leftOut.has(key)));
    const kept = [...cases].filter((entry) => counts(entry) && !(skipsAreMeant && entry[1].status === "skipped"));
    return kept.map(([key]) => key);
  }

  /** Runs the tests, and again while cases fail, so that a flaky one is not taken for an incident. */
  async #check(label: string, tests: Tests, router: () => Router<Deployment>, wanted: string[]): Promise<Checked> {
    const first = await this.#run(tests, router(), label);
    if (!first.answers.length && !this.#deployer.failure()) {
      const fault = `in the stage ${label}, the suite "${tests.config.name}" sent the app no request`;
      const advice = "Its own set-up may migrate or query the database, so this says nothing about the deploy";
      throw new Halt("empty", withDetail(`${fault}. ${advice}`, first.trouble));
    }
    const ofBase = tests === this.#baseTests;
    const keys = ofBase || !first.cases.size ? wanted : this.#countedInHead(first);
    const failures = this.#failures(first, keys);
    const errors = first.errors.filter((error) => !this.#usualErrors.has(errorKey(error)));
    // A connection that the database refuses once is often replaced, and that first error is the incident.
    // The head's tests may cause new errors on purpose.
    const processes = [SERVER, ...(tests.build.commands.processes ?? []).map(({ name }) => name)];
    const isCertain = (ofBase && errors.some(({ source }) => !processes.includes(source))) || this.#deployer.failure();
    const flaky: Case[] = [];
    for (let tries = 2; tries <= TRIES && failures.size && !isCertain; tries++) {
      const again = this.#failures(await this.#run(tests, router(), `${label}.retry${tries}`), keys);
      for (const [key, each] of failures) if (!again.has(key) && failures.delete(key)) flaky.push(each);
    }
    if (flaky.length) this.#note(`what failed in ${label} and then passed is taken for flaky: ${names(flaky)}.`);
    const passed = keys.filter((key) => !failures.has(key) && first.cases.get(key)?.status !== "skipped");
    const cases = passed.flatMap((key): [string, Case][] => {
      const each = first.cases.get(key);
      return each ? [[key, { ...each, status: "passed", message: undefined }]] : [];
    });
    return { cases: new Map([...cases, ...failures]), answers: first.answers, errors };
  }

  #outcome({ cases, answers, errors }: Checked, side: Side): StageOutcome {
    return { cases: [...cases.values()], proof: `the ${side} answered ${count(answers.length, "request")}`, errors };
  }

  get #unbroken(): string[] {
    return [...this.#counted.keys()].filter((key) => !this.#brokenByMigration.has(key));
  }

  async migrated(base: Deployment): Promise<StageOutcome> {
    // A suite that pushes its own schema changes nothing until the head's migration has run.
    const [checked] = await this.#watched(() => this.#check("migrated", this.#baseTests, only(base), this.#unbroken));
    for (const [key, { status }] of checked.cases) if (status === "failed") this.#brokenByMigration.add(key);
    return this.#outcome(checked, "base");
  }

  async mixed(base: Deployment, head: Deployment, stopBase: () => Promise<void>): Promise<StageOutcome | string> {
    const keys = this.#unbroken;
    if (!keys.length) return NOTHING_LEFT;
    const mixers: Mixer[] = [];
    const mixing = (first: Side) => (): Router<Deployment> => {
      const mixer = new Mixer(first);
      mixers.push(mixer);
      return (request) => {
        const route = mixer.route(request);
        return { ...route, to: route.to === "base" ? base : head };
      };
    };
    const isPassed = ([, { status }]: [string, Case]): boolean => status === "passed";
    const one = await this.#check("mixed", this.#baseTests, mixing("base"), keys);
    const left = [...one.cases].filter(isPassed).map(([key]) => key);
    const mirrored = await this.#check("mixed-mirrored", this.#baseTests, mixing("head"), left);
    const cases = new Map([...one.cases, ...mirrored.cases]);

    const failed = [...cases].filter((entry) => !isPassed(entry));
    if (failed.length && !this.#deployer.failure()) {
      await stopBase();
      const alone = this.#failures(await this.#run(this.#baseTests, only(head)(), "head-alone"), keys);
      const changed = failed.filter(([key]) => alone.has(key));
      this.#meetOldClients(changed, cases);
    }

    const answers = [...one.answers, ...mirrored.answers];
    const answered = (by: Deployment): number => answers.filter((each) => each.by === by).length;
    const afterWrites = (side: Side): number => mixers.reduce((sum, mixer) => sum + mixer.afterWrites[side], 0);
    const [byBase, byHead] = [afterWrites("base"), afterWrites("head")];
    if (!byBase || !byHead)
      this.#note("in mixed the suite sent too few writes (POST, PUT, PATCH, DELETE) to cross between the versions.");
    const proof =
      `the base answered ${count(answered(base), "request")} and the head ${answered(head)}; ` +
      `${byBase} of the base's followed a write to the head, and ${byHead} of the head's a write to the base`;
    return { cases: [...cases.values()], proof, errors: [...one.errors, ...mirrored.errors] };
  }

  /** These fail against the head alone too, so the change meant it, and running side by side is not the cause. */
  #meetOldClients(changed: readonly [string, Case][], cases: Map<string, Case>): void {
    if (!changed.length) return;
    const what = "a change of behaviour that old clients will meet, such as open tabs and installed apps";
    const isRed = this.#options.clients === "fail";
    for (const [key, each] of changed) {
      const message = withDetail(`It fails against the head alone too, so this is ${what}.`, each.message);
      cases.set(key, { ...each, status: isRed ? "failed" : "skipped", message });
    }
    const base = names(changed.map(([, each]) => each));
    if (!isRed) this.#note(`the head fails the base's ${base}: ${what}. "clients": "fail" makes that red.`);
  }

  async new(head: Deployment): Promise<StageOutcome> {
    const config = head.build.fixture.suites.find(({ name }) => name === this.#options.suite) ?? this.#baseTests.config;
    this.#headTests = { config, build: head.build };
    const checked = await this.#check("new", this.#headTests, only(head), [...this.#counted.keys()]);
    const served = checked.answers.filter(({ method, status }) => method === "GET" && status < 300);
    this.#newPaths = served.map(({ path }) => path).filter((path) => !this.#knownPaths.has(path));
    return this.#outcome(checked, "head");
  }

  async rollback(base: Deployment, rollForward: () => Promise<Deployment>): Promise<StageOutcome | string> {
    const keys = this.#unbroken;
    if (!keys.length) return NOTHING_LEFT;
    const checked = await this.#check("rollback", this.#baseTests, only(base), keys);
    const missing = await missingRoutes(base, this.#newPaths, this.#headers, this.#ctx.signal);
    if (missing.length)
      this.#note(`the base answers 404 to ${few(missing)}, which the head serves. A new page may reach an old server.`);
    await this.#leaveOutSpoiled(checked.cases, rollForward);
    return this.#outcome(checked, "base");
  }

  /** A test that the change adds may leave rows that a case does not expect. That case then fails on the head too. */
  async #leaveOutSpoiled(cases: Map<string, Case>, rollForward: () => Promise<Deployment>): Promise<void> {
    const failed = [...cases].filter(([, { status }]) => status === "failed");
    if (!failed.length || !this.#headTests || this.#deployer.failure()) return;
    const again = await this.#run(this.#headTests, only(await rollForward())(), "new-again");
    const spoiled = failed.filter(([key]) => again.cases.get(key)?.status === "failed");
    if (!spoiled.length) return;
    for (const [key] of spoiled) cases.delete(key);
    const which = names(spoiled.map(([, each]) => each));
    this.#note(`${which} fails on the head too once the head's suite has run, so the stage rollback leaves it out.`);
  }
}

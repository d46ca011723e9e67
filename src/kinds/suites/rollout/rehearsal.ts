import type { Build, Deployment } from "../../../model/app.ts";
import { Halt } from "../../../model/errors.ts";
import { type Case, type Evidence, errorKey, type StageResult } from "../../../model/result.ts";
import type { MigrationFinding } from "../../../model/service.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { few, firstLine } from "../../../model/words.ts";
import type { Deployer } from "./deployer.ts";
import { describeErrors, describeMoment, incidentReport, type Moment, stageOf } from "./incident.ts";
import { type Options, type Stage, stages } from "./options.ts";
import type { Placebo } from "./placebo.ts";
import type { StageOutcome, StageTests } from "./stage-tests.ts";

/** Ends the rehearsal early: a version is not running, so no later stage can be tried. */
class Outage extends Error {}

const NO_MIGRATION = "no migration may run on this world's data";

function whyEmpty([, ...later]: readonly StageResult[]): string | undefined {
  const empty = later.find(({ outcome }) => outcome === "empty");
  if (empty) return `the stage ${empty.name} ran no case that had passed on the base, so it proved nothing`;
  if (later.some(({ outcome }) => outcome !== "skipped")) return undefined;
  return `no stage after "old" could run here: ${[...new Set(later.map(({ proof }) => proof))].join("; ")}`;
}

/** Takes an app through a deploy, step by step, and tests each stage. */
export class Rehearsal {
  readonly #ctx: SuiteContext;
  readonly #deployer: Deployer;
  readonly #options: Options;
  readonly #migrations: readonly string[];
  readonly #cases: Case[] = [];
  readonly #incidents: string[] = [];
  readonly #stages = new Map<Stage, StageResult>();
  readonly #reportedErrors = new Set<string>();
  #firstFailure: StageOutcome | undefined;
  #isUnmigrated = false;
  /** Set while both versions are up, when one that does not start or that dies may only have clashed with the other. */
  #acquitOutage: StageOutcome["acquit"];

  constructor(ctx: SuiteContext, deployer: Deployer, options: Options, migrations: readonly string[]) {
    this.#ctx = ctx;
    this.#deployer = deployer;
    this.#options = options;
    this.#migrations = migrations;
  }

  async run(tests: StageTests, placebo: Placebo): Promise<Evidence & { stages: StageResult[] }> {
    const ended = await this.#deploy(tests).catch((error: unknown) => {
      if (error instanceof Outage) return "an earlier step had failed";
      // What stops a later stage must not hide an incident that an earlier one found.
      if (!(error instanceof Halt) || !this.#incidents.length || this.#ctx.signal.aborted) throw error;
      return firstLine(error.message).replace(/\.$/, "");
    });
    if (ended) for (const name of stages) if (!this.#stages.has(name)) this.#skip(name, ended);
    const all = stages.flatMap((name) => this.#stages.get(name) ?? []);
    const doubt = this.#incidents.length ? await this.#acquittal(placebo) : whyEmpty(all);
    if (doubt) throw new Halt("empty", doubt);
    tests.conclude?.();
    return { report: { cases: this.#cases, problems: this.#incidents }, stages: all };
  }

  /** Why the first failure says nothing about the deploy. If that cannot be found out, the incident stands. */
  async #acquittal(placebo: Placebo): Promise<string | undefined> {
    if (this.#firstFailure && this.#isUnmigrated && this.#migrations.length) {
      const fault = `the head was tried without its migration (${few(this.#migrations)}), and failed`;
      const advice = `Give the world a database that worldgate may migrate, or limit the rollout's "worlds"`;
      return `${fault}. That says nothing about the deploy, as ${NO_MIGRATION}. ${advice}`;
    }
    return this.#firstFailure?.acquit?.(placebo).catch((error: unknown) => {
      if (!(error instanceof Halt)) throw error;
      return undefined;
    });
  }

  async #deploy(tests: StageTests): Promise<void> {
    const deployer = this.#deployer;
    const base = deployer.first;
    // An app with no migration command may migrate as it builds or starts.
    const hasMigration = Boolean(this.#ctx.fixture.app.migrate);
    let building: Promise<Build> | undefined;
    const buildOnce = (): Promise<Build> => (building ??= deployer.build({}));
    // Built first, so that the base's connections have no time to go idle between its tests and the migration.
    if (hasMigration) await this.#buildAhead(buildOnce);
    await this.#stage("old", () => tests.old(base));

    const needBoth: Stage[] = hasMigration ? ["mixed"] : ["migrated", "mixed"];
    const overlaps = tests.sideBySide && needBoth.some((name) => this.#options.stages.includes(name));
    const startsEarly = !hasMigration && overlaps;
    const startHead = (build: Build): Promise<Deployment> => {
      if (overlaps) this.#acquitOutage = (placebo) => placebo.startsTwice(needBoth);
      return this.#start("start", build);
    };
    const stopBase = (): Promise<void> => {
      this.#acquitOutage = undefined;
      return deployer.stop(base);
    };
    let head: Deployment | undefined;
    let migrated = false;
    const findings = await deployer.watchMigration(async () => {
      const built = await buildOnce();
      if (startsEarly) head = await startHead(built);
      else migrated = await this.#step("migration", "the migration", () => deployer.migrate(built));
    });
    const build = await buildOnce();
    this.#judgeMigration(findings);
    this.#isUnmigrated = hasMigration && !migrated;
    const noMigration = hasMigration ? NO_MIGRATION : "it has no migration";
    await this.#stage("migrated", async () => (migrated || startsEarly ? tests.migrated(base) : noMigration));

    if (!overlaps) await stopBase();
    const started = head ?? (await startHead(build));
    await this.#stage("mixed", async () =>
      tests.sideBySide ? tests.mixed(base, started, stopBase) : "two versions cannot run side by side in this world",
    );
    await stopBase();
    await this.#stage("new", () => tests.new(started));

    await this.#stage("rollback", async () => {
      await deployer.stop(started);
      const again = await this.#start("restart", base.build);
      return tests.rollback(again, () => deployer.stop(again).then(() => this.#start("start", build)));
    });
  }

  /** A build that migrates would break the base before the control, and its failures would then not count. */
  async #buildAhead(build: () => Promise<Build>): Promise<void> {
    const { redefined } = await this.#deployer.watchTables(async () => void (await build()));
    if (!redefined.length) return;
    const fault = `the head's build migrates the database (${few(redefined)}) before the base could be tested alone`;
    throw new Halt("empty", `${fault}. Take the migration out of "app.build", or remove "app.migrate"`);
  }

  #start(moment: "start" | "restart", build: Build): Promise<Deployment> {
    // A remote deployment also fails for its platform's own reasons, so that is reported as it is.
    if (this.#deployer.first.id) return this.#deployer.start(build);
    return this.#step(moment, `the ${moment === "start" ? "head" : "base"} starts`, () => this.#deployer.start(build));
  }

  /** A step of the deploy that can itself be the incident. */
  async #step<T>(moment: Moment, name: string, work: () => Promise<T>): Promise<T> {
    const loggedErrors = this.#deployer.collectErrors();
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Halt) || error.outcome !== "broken" || this.#ctx.signal.aborted) throw error;
      const cases = [{ name, status: "failed", message: error.message } as const];
      this.#record(moment, {
        cases,
        errors: loggedErrors(),
        proof: `it ended at "${name}"`,
        acquit: this.#acquitOutage,
      });
      throw new Outage();
    } finally {
      loggedErrors();
    }
  }

  async #stage(name: Stage, test: () => Promise<StageOutcome | string>): Promise<void> {
    if (name !== "old" && !this.#options.stages.includes(name)) return this.#skip(name, '"stages" leaves it out');
    this.#ctx.log(`${this.#ctx.suite.name}: ${name}, ${describeMoment(name)}`);
    const outcome = await test();
    if (typeof outcome === "string") return this.#skip(name, outcome);
    const died = await this.#deployer.confirm();
    if (died && name === "old") throw new Halt("broken", `in the old version, ${died}`);
    const death: Case[] = died ? [{ name: "every process stays up", status: "failed", message: died }] : [];
    this.#record(name, {
      ...outcome,
      cases: [...outcome.cases, ...death],
      ...(died && { acquit: this.#acquitOutage }),
    });
    if (died) throw new Outage();
  }

  #record(moment: Moment, tested: StageOutcome): void {
    const { cases, errors, proof } = tested;
    const name = stageOf(moment);
    const failures = cases.filter(({ status }) => status === "failed");
    const outcome = failures.length ? "failed" : cases.length ? "passed" : "empty";
    this.#cases.push(...cases.map((each) => ({ ...each, name: `${name}: ${each.name}` })));
    this.#stages.set(name, { name, outcome, proof });
    this.#note(`stage ${name} ${outcome}: ${proof}.`);
    const news = describeErrors(errors.filter((error) => !this.#reportedErrors.has(errorKey(error))));
    for (const error of errors) this.#reportedErrors.add(errorKey(error));
    if (failures.length) {
      this.#firstFailure ??= tested;
      this.#incidents.push(incidentReport(moment, failures, errors, this.#migrations));
    } else if (news.length) {
      this.#note(`no case failed, but new errors were logged ${describeMoment(moment)}:\n${news.join("\n")}`);
    }
  }

  #skip(name: Stage, why: string): void {
    this.#stages.set(name, { name, outcome: "skipped", proof: why });
    this.#note(`stage ${name} did not run: ${why}.`);
  }

  #judgeMigration(findings: readonly MigrationFinding[]): void {
    for (const { kind, text } of findings) {
      if (this.#options.locks === "note" || kind === "unwatched") this.#note(text);
      else this.#incidents.push(`"locks" is "fail". ${text}`);
    }
  }

  #note(text: string): void {
    this.#ctx.note({ text: `${this.#ctx.suite.name}: ${text}` });
  }
}

import type { Build, Deployment } from "../../../model/app.ts";
import type { Deployer } from "../../../model/deployer.ts";
import { Halt } from "../../../model/errors.ts";
import type { Case, Evidence, StageResult } from "../../../model/result.ts";
import type { MigrationFinding } from "../../../model/service.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { few } from "../../../model/words.ts";
import { describeErrors, describeMoment, incidentReport, type Moment } from "./incident.ts";
import { type Options, type Stage, stages } from "./options.ts";
import type { StageOutcome, StageTests } from "./stage-tests.ts";

/** Ends the rehearsal early: a version is not running, so no later stage can be tried. */
class Outage extends Error {}

/** Takes an app through a deploy, step by step, and tests each stage. */
export class Rehearsal {
  readonly #ctx: SuiteContext;
  readonly #deployer: Deployer;
  readonly #options: Options;
  readonly #migrations: readonly string[];
  readonly #cases: Case[] = [];
  readonly #incidents: string[] = [];
  readonly #stages = new Map<Stage, StageResult>();

  constructor(ctx: SuiteContext, deployer: Deployer, options: Options, migrations: readonly string[]) {
    this.#ctx = ctx;
    this.#deployer = deployer;
    this.#options = options;
    this.#migrations = migrations;
  }

  async run(tests: StageTests): Promise<Evidence> {
    await this.#deploy(tests).catch((error: unknown) => {
      if (!(error instanceof Outage)) throw error;
    });
    for (const name of stages) if (!this.#stages.has(name)) this.#skip(name, "an earlier step had failed");
    const all = stages.flatMap((name) => this.#stages.get(name) ?? []);
    const empty = all.find(({ outcome }) => outcome === "empty");
    if (empty && !this.#incidents.length)
      throw new Halt("empty", `the stage ${empty.name} ran no case that had passed on the base, so it proved nothing`);
    if (all.slice(1).every(({ outcome }) => outcome === "skipped") && !this.#incidents.length)
      throw new Halt(
        "empty",
        `no stage after "old" could run here: ${all
          .slice(1)
          .map(({ proof }) => proof)
          .join("; ")}`,
      );
    return { report: { cases: this.#cases, problems: this.#incidents }, stages: all };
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

    const startsEarly = !hasMigration && tests.sideBySide;
    let head: Deployment | undefined;
    let migrated = false;
    const findings = await deployer.watchMigration(async () => {
      const built = await buildOnce();
      if (startsEarly) head = await this.#start("new", built);
      else migrated = await this.#step("migration", "the migration", () => deployer.migrate(built));
    });
    const build = await buildOnce();
    this.#judgeMigration(findings);
    const noMigration = hasMigration ? "no migration may run on this world's data" : "it has no migration";
    await this.#stage("migrated", async () => (migrated || startsEarly ? tests.migrated(base) : noMigration));

    const stopBase = (): Promise<void> => deployer.stop(base);
    if (!tests.sideBySide) await stopBase();
    const started = head ?? (await this.#start("new", build));
    await this.#stage("mixed", async () =>
      tests.sideBySide ? tests.mixed(base, started, stopBase) : "two versions cannot run side by side in this world",
    );
    await stopBase();
    await this.#stage("new", () => tests.new(started));

    await this.#stage("rollback", async () => {
      await deployer.stop(started);
      const again = await this.#start("rollback", base.build);
      return tests.rollback(again, () => deployer.stop(again).then(() => this.#start("new", build)));
    });
  }

  /** A build that migrates would break the base before the control, and its failures would then not count. */
  async #buildAhead(build: () => Promise<Build>): Promise<void> {
    const { redefined } = await this.#deployer.watchTables(async () => void (await build()));
    if (!redefined.length) return;
    const fault = `the head's build migrates the database (${few(redefined)}) before the base could be tested alone`;
    throw new Halt("empty", `${fault}. Take the migration out of "app.build", or remove "app.migrate"`);
  }

  #start(stage: "new" | "rollback", build: Build): Promise<Deployment> {
    return this.#step(stage, `the ${stage === "new" ? "head" : "base"} starts`, () => this.#deployer.start(build));
  }

  /** A step of the deploy that can itself be the incident. */
  async #step<T>(moment: Moment, name: string, work: () => Promise<T>): Promise<T> {
    const loggedErrors = this.#deployer.collectErrors();
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Halt) || error.outcome !== "broken" || this.#ctx.signal.aborted) throw error;
      const cases = [{ name, status: "failed", message: error.message } as const];
      this.#record(moment, { cases, errors: loggedErrors(), proof: `it ended at "${name}"` });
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
    this.#record(name, { ...outcome, cases: [...outcome.cases, ...death] });
    if (died) throw new Outage();
  }

  #record(moment: Moment, { cases, errors, proof }: StageOutcome): void {
    const name = moment === "migration" ? "migrated" : moment;
    const failures = cases.filter(({ status }) => status === "failed");
    const outcome = failures.length ? "failed" : cases.length ? "passed" : "empty";
    this.#cases.push(...cases.map((each) => ({ ...each, name: `${name}: ${each.name}` })));
    this.#stages.set(name, { name, outcome, proof });
    this.#note(`stage ${name} ${outcome}: ${proof}.`);
    if (failures.length) this.#incidents.push(incidentReport(moment, failures, errors, this.#migrations));
    else if (errors.length) {
      const logged = describeErrors(errors).join("\n");
      this.#note(`no case failed, but new errors were logged ${describeMoment(moment)}:\n${logged}`);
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

// Holds each later run of the suite against the base alone, so that the deploy is blamed only for what it caused.
import { SERVER } from "../../../model/app.ts";
import { Halt } from "../../../model/errors.ts";
import { type Case, errorKey, type LoggedError } from "../../../model/result.ts";
import { count, firstLine, withDetail } from "../../../model/words.ts";
import { type Findings, type LeftOut, names, type StageFinding } from "./findings.ts";
import type { RolloutStage } from "./options.ts";
import type { StageRun } from "./stage-run.ts";

/** A case that fails this often in a row is not flaky. */
const TRIES = 3;

/** The same steps without the change. What fails there too is not the deploy's fault. */
export interface ControlRun {
  run(): Promise<StageRun | undefined>;
  /** Follows "which ". */
  readonly why: string;
  /** Hears of the cases that it takes out. */
  found?(cases: readonly Case[], run: StageRun): void;
}

export interface StageAttempt {
  readonly run: StageRun;
  /** Takes the same steps again. */
  again(): Promise<StageRun>;
  readonly controls: readonly ControlRun[];
  /** Set when the tests were the head's. */
  readonly ofHead?: boolean;
}

const withStatus = (run: StageRun, wanted: Case["status"]): [string, Case][] =>
  [...run.cases].filter(([, { status }]) => status === wanted);

/** A control that timed out or wrote no report says nothing, unless the run ended in the same way. */
function crashedOtherwise(control: StageRun, run: StageRun): boolean {
  if (!control.trouble || withStatus(control, "failed").length) return false;
  return firstLine(control.trouble) !== firstLine(run.trouble ?? "");
}

/** The run of the base's tests on the base alone. */
export class BaseRun {
  readonly run: StageRun;
  /** The cases that passed, by id. Only they count later. */
  readonly passed: ReadonlyMap<string, Case>;
  readonly #findings: Findings;

  constructor(run: StageRun, findings: Findings) {
    this.run = run;
    this.passed = new Map(withStatus(run, "passed"));
    this.#findings = findings;
    const leftOut = [{ cases: withStatus(run, "failed").map(([, each]) => each), why: "fails before any deploy" }];
    const proof = `the old code answered ${count(run.answers.length, "request")}`;
    findings.record("old", { cases: [...this.passed.values()], leftOut, proof, errors: [] });
  }

  /** The change may have removed, skipped or renamed a case, or moved its file. */
  #countedInHead({ cases, trouble }: StageRun): string[] {
    const gone = new Set([...this.passed].flatMap(([id, { name }]) => (cases.has(id) ? [] : [name])));
    const counts = ([id, { name }]: [string, Case]): boolean =>
      this.passed.has(id) || (gone.has(name) && !this.run.cases.has(id));
    const failed = [...cases].filter(([, { status }]) => status === "failed");
    // A runner also skips the cases behind a failed set-up.
    const skipsAreMeant =
      !trouble || (failed.length > 0 && failed.every(([id]) => this.run.cases.has(id) && !this.passed.has(id)));
    return [...cases].flatMap((entry) =>
      counts(entry) && !(skipsAreMeant && entry[1].status === "skipped") ? entry[0] : [],
    );
  }

  /** Those of `ids` that a run did not pass. */
  #failures(run: StageRun, ids: readonly string[]): Map<string, Case> {
    if (run.outage) return new Map(run.cases);
    const failures = new Map<string, Case>();
    for (const id of ids) {
      const [each, known] = [run.cases.get(id), this.passed.get(id)];
      if (each?.status === "failed") failures.set(id, each);
      else if (each?.status !== "passed" && run.trouble)
        failures.set(id, { name: "", ...known, ...each, status: "failed", message: `it did not run: ${run.trouble}` });
    }
    if (run.trouble && !this.run.trouble && !failures.size && !withStatus(run, "failed").length)
      failures.set("", { name: "the suite as a whole", status: "failed", message: run.trouble });
    return failures;
  }

  newErrors({ errors }: Pick<StageRun, "errors">): LoggedError[] {
    const usual = new Set(this.run.errors.map(errorKey));
    return errors.filter((error) => !usual.has(errorKey(error)));
  }

  /** A test that writes rows by itself is no part of the running app. */
  #failsInTestsOwnSql(run: StageRun): boolean {
    const refused = new Set([...run.refused].flatMap(([key, by]) => (this.run.refused.has(key) ? [] : by)));
    const crashes = ({ answers }: StageRun): number => answers.filter(({ status }) => status >= 500).length;
    return refused.has("tools") && !refused.has("app") && crashes(run) <= crashes(this.run) && !run.outage;
  }

  /** Either version's worker may take the next job, so one that has begun to log errors needs no second run. */
  #isCertain({ run, ofHead }: StageAttempt): boolean {
    if (run.outage) return run.outage === "migration";
    const wasQuiet = (source: string): boolean => this.run.errors.every((error) => error.source !== source);
    // The head's tests may cause new errors on purpose.
    return !ofHead && this.newErrors(run).some(({ source }) => source !== SERVER && wasQuiet(source));
  }

  /** Which cases of a stage count, and which of those the deploy broke. */
  async judge(stage: RolloutStage, trial: StageAttempt): Promise<Omit<StageFinding, "proof">> {
    const { run } = trial;
    if (!run.answers.length && !run.outage && !this.#failsInTestsOwnSql(run)) {
      const advice = "Its own set-up may migrate or query the database, so this says nothing about the deploy";
      const fault = `in the stage ${stage}, the suite sent the app no request. ${advice}`;
      throw new Halt("empty", withDetail(fault, run.trouble));
    }
    const ids = trial.ofHead && run.cases.size ? this.#countedInHead(run) : [...this.passed.keys()];
    const failures = this.#failures(run, ids);
    const suspects = (): [string, Case][] => [...failures].filter(([, each]) => !this.#findings.isReported(each));
    const take = (which: readonly [string, Case][]): Case[] =>
      which.flatMap(([id, each]) => (failures.delete(id) ? each : []));
    const passed = ids.flatMap((id) => run.cases.get(id) ?? []).filter(({ status }) => status === "passed");
    const leftOut: LeftOut[] = [];
    const why = "fails in SQL that the tests send by themselves, and not in the app";
    if (!trial.ofHead && this.#failsInTestsOwnSql(run)) leftOut.push({ cases: take(suspects()), why });
    for (const control of trial.controls) {
      const without = suspects().length ? await control.run() : undefined;
      if (!without || crashedOtherwise(without, run)) continue;
      const failsThere = without.outage ? failures : this.#failures(without, [...failures.keys()]);
      const cases = take(
        suspects().filter(([id]) => failsThere.has(id) && Boolean(without.outage) === Boolean(run.outage)),
      );
      leftOut.push({ cases, why: control.why });
      if (cases.length) control.found?.(cases, without);
    }
    const flaky: Case[] = [];
    for (let tries = 2; tries <= TRIES && suspects().length && !this.#isCertain(trial); tries++) {
      const again = await trial.again();
      const still = this.#failures(again, ids);
      if (!again.outage) flaky.push(...take(suspects().filter(([id]) => !still.has(id))));
    }
    if (flaky.length)
      this.#findings.note(`what failed in ${stage} and then passed is taken for flaky: ${names(flaky)}.`);
    const cleared = run.outage ? [] : flaky.map((each): Case => ({ ...each, status: "passed", message: undefined }));
    const cases = [...passed, ...cleared, ...failures.values()];
    return { cases, leftOut, errors: this.newErrors(run), outage: run.outage };
  }
}

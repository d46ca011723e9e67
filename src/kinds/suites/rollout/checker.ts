import { SERVER } from "../../../model/app.ts";
import { Halt } from "../../../model/errors.ts";
import { type Case, errorKey, type LoggedError } from "../../../model/result.ts";
import { withDetail } from "../../../model/words.ts";
import type { Control } from "./control.ts";
import { type Answered, names, type Routing, type SuiteRuns, type SuiteRunView, type Tests } from "./suite-runs.ts";

/** A case that fails this often in a row is not flaky. */
const TRIES = 3;

export interface Checked {
  /** Each case that counts, by key. */
  readonly cases: Map<string, Case>;
  /** The keys of those that failed and then passed. */
  readonly flaky: readonly string[];
  readonly answers: readonly Answered[];
  /** Those that the control did not cause. */
  readonly errors: readonly LoggedError[];
  /** Set when the failures need no second opinion. */
  readonly isCertain: boolean;
}

export function keysOf(cases: ReadonlyMap<string, Case>, status: Case["status"]): string[] {
  return [...cases].flatMap(([key, each]) => (each.status === status ? [key] : []));
}

/** Holds later runs of the suite against the control. */
export class Checker {
  readonly runs: SuiteRuns;
  readonly control: Control;

  constructor(runs: SuiteRuns, control: Control) {
    this.runs = runs;
    this.control = control;
  }

  /** The cases among `keys` that a run did not pass. */
  failures(run: SuiteRunView, keys: readonly string[]): Map<string, Case> {
    const { counted, wasGreen } = this.control;
    const failures = new Map<string, Case>();
    for (const key of keys) {
      const each = run.cases.get(key);
      if (each?.status === "failed") failures.set(key, each);
      else if (each?.status !== "passed" && run.trouble) {
        const message = `it did not run: ${run.trouble}`;
        failures.set(key, { ...((each ?? counted.get(key)) as Case), status: "failed", message });
      }
    }
    const isUnexplained = run.trouble && wasGreen && !keysOf(run.cases, "failed").length;
    if (isUnexplained && !failures.size)
      failures.set("", { name: "the suite as a whole", status: "failed", message: run.trouble });
    return failures;
  }

  /** Runs the tests, and again while cases fail, so that a flaky one is not taken for an incident. */
  async check(label: string, tests: Tests, routing: Routing, wanted: readonly string[]): Promise<Checked> {
    const { runs, control } = this;
    const first = await runs.run(tests, routing, label);
    const died = Boolean(runs.deployer.failure());
    if (!first.answers.length && !died) {
      const fault = `in the stage ${label}, the suite "${tests.config.name}" sent the app no request`;
      const advice = "Its own set-up may migrate or query the database, so this says nothing about the deploy";
      throw new Halt("empty", withDetail(`${fault}. ${advice}`, first.trouble));
    }
    const ofBase = tests === control.tests;
    const keys = ofBase || !first.cases.size ? wanted : this.#countedInHead(first);
    const failures = this.failures(first, keys);
    const usual = new Set(control.errors.map(errorKey));
    const errors = first.errors.filter((error) => !usual.has(errorKey(error)));
    // The head's tests may cause new errors on purpose.
    const isCertain = died || (ofBase && errors.some(({ source }) => this.#isTelling(source)));
    const flaky: string[] = [];
    for (let tries = 2; tries <= TRIES && failures.size && !isCertain; tries++) {
      const again = this.failures(await runs.run(tests, routing, `${label}.retry${tries}`), keys);
      for (const key of failures.keys()) if (!again.has(key) && failures.delete(key)) flaky.push(key);
    }
    const passed = keys.flatMap((key): [string, Case][] => {
      const each = first.cases.get(key);
      return each && each.status !== "skipped" ? [[key, { ...each, status: "passed", message: undefined }]] : [];
    });
    return { cases: new Map([...passed, ...failures]), flaky, answers: first.answers, errors, isCertain };
  }

  noteFlaky(stage: string, { cases, flaky }: Pick<Checked, "cases" | "flaky">): void {
    const passed = keysOf(cases, "passed").filter((key) => flaky.includes(key));
    const which = names(passed.flatMap((key) => cases.get(key) ?? []));
    if (which) this.runs.note(`what failed in ${stage} and then passed is taken for flaky: ${which}.`);
  }

  /**
   * Whether a new error from there makes a failure an incident, even if a retry would pass. A connection that the
   * database refuses once is often replaced, and either version's worker may take the next job.
   */
  #isTelling(source: string): boolean {
    if (source === SERVER) return false;
    const processes = [this.control.tests.build.fixture, this.runs.ctx.fixture].flatMap(({ app }) => app.processes);
    const process = processes.find(({ name }) => name === source);
    if (!process) return true;
    const isWorker = !["http", "port"].includes(process.ready.kind);
    return isWorker && this.control.errors.every((error) => error.source !== source);
  }

  /** The cases of the head's suite that count. The change may have removed, skipped or renamed one, or moved its file. */
  #countedInHead({ cases, trouble }: SuiteRunView): string[] {
    const { counted, leftOut } = this.control;
    const gone = new Set([...counted].flatMap(([key, { name }]) => (cases.has(key) ? [] : [name])));
    const counts = ([key, { name }]: [string, Case]): boolean =>
      counted.has(key) || (gone.has(name) && !leftOut.has(key));
    const failed = [...cases].filter(([, { status }]) => status === "failed");
    const added = failed.filter((entry) => !counts(entry) && !leftOut.has(entry[0])).map(([, each]) => each);
    if (added.length) this.runs.note(`${names(added)} fails in new, and does not count, as the base has no such case.`);
    // A runner also skips the cases behind a failed set-up.
    const skipsAreMeant = !trouble || (failed.length > 0 && failed.every(([key]) => leftOut.has(key)));
    const kept = [...cases].filter((entry) => counts(entry) && !(skipsAreMeant && entry[1].status === "skipped"));
    return kept.map(([key]) => key);
  }
}

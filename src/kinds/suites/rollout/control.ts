// The stage `old`: the base alone, twice, to find the cases that would fail on used data with no deploy at all.
import type { Deployment } from "../../../model/app.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import type { Case, LoggedError } from "../../../model/result.ts";
import { few, withDetail } from "../../../model/words.ts";
import { refuseUnsharedData } from "./own-data.ts";
import { type Answered, names, only, passedIn, type SuiteRuns, type Tests } from "./suite-runs.ts";

/** What the base's suite does with no deploy. */
export interface Control {
  readonly tests: Tests;
  /** The cases that passed both times, by key. */
  readonly counted: ReadonlyMap<string, Case>;
  /** The keys of its other cases. */
  readonly leftOut: ReadonlySet<string>;
  readonly wasGreen: boolean;
  readonly errors: readonly LoggedError[];
  readonly answers: readonly Answered[];
}

export async function runControl(runs: SuiteRuns, tests: Tests, base: Deployment): Promise<Control> {
  const suite = `the suite "${tests.config.name}"`;
  const began = Date.now();
  const first = await runs.run(tests, only(base), "old");
  const passed = [...first.cases].filter(([key]) => passedIn(first, key));
  if (!passed.length) {
    if (tests.build.unconfigured)
      throw new Excuse("upgrade", `there is no old version yet: ${suite} does not run on it`);
    const why = first.trouble ?? [...first.cases.values()][0]?.message;
    throw new Halt("empty", withDetail(`no case of ${suite} passes on the base alone, before any deploy`, why));
  }
  if (!first.answers.length) {
    const advice = "It may start a server of its own. A rollout needs a suite that tests the app at WORLDGATE_URL";
    throw new Halt("broken", `${suite} sent the app no request, so it cannot show what a deploy does. ${advice}`);
  }
  refuseUnsharedData(runs.ctx, base.build, began);

  const [second, emptied] = await runs.watched(tests, () => runs.run(tests, only(base), "old-again"));
  if (emptied.length) runs.note(`${suite} empties ${few(emptied)} itself, so later stages met little old data.`);

  const counted = new Map<string, Case>();
  const unstable: Case[] = [];
  for (const [key, earlier] of passed) {
    const each = second.cases.get(key) ?? earlier;
    if (passedIn(second, key)) counted.set(key, each);
    else unstable.push(each);
  }
  const cause = "cannot run twice on one database, as when it signs up a fixed name, or is flaky";
  if (!counted.size) {
    const fault = `${suite} ${cause}. No deploy had happened. Give what it creates unique names`;
    throw new Halt("empty", withDetail(fault, unstable[0]?.message ?? second.trouble));
  }
  if (unstable.length) runs.note(`later stages leave out what ${cause}: ${names(unstable)}.`);
  const failing = [...first.cases.values()].filter(({ status }) => status === "failed");
  if (failing.length) runs.note(`later stages leave out what fails on the base alone: ${names(failing)}.`);

  return {
    tests,
    counted,
    leftOut: new Set([...first.cases.keys(), ...second.cases.keys()].filter((key) => !counted.has(key))),
    wasGreen: !first.trouble && !second.trouble,
    errors: [...first.errors, ...second.errors],
    answers: [...first.answers, ...second.answers],
  };
}

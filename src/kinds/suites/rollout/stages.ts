// What each stage says of its runs, in whichever order they were made.
import type { Build } from "../../../model/app.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import { count, withDetail } from "../../../model/words.ts";
import type { BaseRun, ControlRun, StageAttempt } from "./blame.ts";
import { type Findings, names, type StageFinding } from "./findings.ts";
import type { Options, RolloutStage } from "./options.ts";
import type { VersionTests } from "./rehearsal.ts";
import type { StageRun } from "./stage-run.ts";

export interface Rollout {
  readonly name: string;
  readonly options: Options;
  readonly findings: Findings;
  readonly base: Build;
  readonly baseTests: VersionTests;
  readonly headTests: VersionTests;
}

/** The suite cannot show a deploy, so only its SQL can be checked. */
export class CannotRehearse extends Halt {}

/** Halts unless the base's run can stand as the baseline. */
export function requireUsable(old: StageRun, { base, baseTests: { suite } }: Rollout): StageRun {
  const [first] = old.cases.values();
  const title = `the suite "${suite.name}"`;
  if (old.outage) throw new Halt("broken", `in the old version, ${first?.message}`);
  if (![...old.cases.values()].some(({ status }) => status === "passed")) {
    if (base.unconfigured) throw new Excuse("upgrade", `there is no old version yet: ${title} does not run on it`);
    const fault = `no case of ${title} passes on the base branch alone, before any deploy`;
    throw new Halt("empty", withDetail(fault, old.trouble ?? first?.message));
  }
  if (!old.answers.length)
    throw new CannotRehearse("broken", `${title} sends the app no request, as when it starts a server of its own`);
  if (old.redefinition)
    throw new CannotRehearse(
      "empty",
      `${title} changes the schema itself (${old.redefinition}), which would undo the deploy`,
    );
  return old;
}

export const twice = (run: ControlRun["run"]): ControlRun => ({
  run,
  why: "cannot run twice on one database, with no deploy either",
});

/** The base's tests against the head alone. What fails there was meant by the change. */
export function oldClients({ options, findings }: Rollout, run: ControlRun["run"]): ControlRun[] {
  const found = (cases: readonly Case[]): void => void findings.changed.push(...cases);
  return options.clients === "fail" ? [] : [{ run, why: "fails against the new code alone too", found }];
}

/** Two copies of the base. `together` are the stages that have both versions up. */
export function twoBases(
  { options, findings }: Rollout,
  together: readonly RolloutStage[],
  run: ControlRun["run"],
): ControlRun {
  const found = (cases: readonly Case[], { outage, cases: own }: StageRun): void => {
    const left = options.stages.filter((stage) => stage !== "old" && !(outage ? together : ["mixed"]).includes(stage));
    const rest = (left.length ? left : ["new", "rollback"]).map((stage) => `"${stage}"`).join(", ");
    const fault = outage
      ? "the app cannot run twice at once: a second copy of the old code cannot run beside the first either"
      : `two copies of the app do not share their state: ${names(cases)} fails between two copies of the old code too`;
    const cause = outage
      ? "It may take a lock on its data, or a fixed port"
      : "The app may keep sessions, data or a random key in memory, or in its own directory. Keep them in a database, Redis or $WORLDGATE_DATA";
    const wayOut = `If production never runs two copies at once, give the rollout "stages": [${rest}]`;
    const detail = (outage ? [...own.values()] : cases)[0]?.message;
    findings.doubts.push(withDetail(`${fault}, so this change is not the cause. ${cause}. ${wayOut}`, detail));
  };
  return { run, why: "fails with two copies of the old code too", found };
}

/** `reads` are those that were sent again, and failed. */
export async function judgeAlone(
  baseline: BaseRun,
  { findings }: Rollout,
  stage: RolloutStage,
  trial: StageAttempt,
  reads?: Pick<StageFinding, "cases" | "errors">,
): Promise<void> {
  const { answers, outage } = trial.run;
  const proof = outage
    ? "a step of the deploy failed"
    : `the ${stage === "new" ? "new" : "old"} code answered ${count(answers.length, "request")}`;
  const judged = await baseline.judge(stage, trial);
  // A failed test says more than a failed read.
  const more = reads?.cases.length && judged.cases.every(({ status }) => status !== "failed") ? reads : undefined;
  const cases = [...judged.cases, ...(more?.cases ?? [])];
  findings.record(stage, { ...judged, cases, errors: more?.errors ?? judged.errors, proof });
}

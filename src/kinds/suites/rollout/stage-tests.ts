import type { Deployment } from "../../../model/app.ts";
import type { Case, LoggedError } from "../../../model/result.ts";

export interface StageOutcome {
  /** Only the cases that count. */
  readonly cases: readonly Case[];
  /** Which versions answered. */
  readonly proof: string;
  /** What was logged during the stage, and not while the base ran alone. */
  readonly errors: readonly LoggedError[];
}

/** What tests each stage: a suite of the fixture, or eve's sessions. A string says why the stage cannot run. */
export interface StageTests {
  /** False when two versions cannot be up at once here. */
  readonly sideBySide: boolean;
  old(base: Deployment): Promise<StageOutcome>;
  migrated(base: Deployment): Promise<StageOutcome | string>;
  /** It may call `stopBase` once both have been tested, to try the head alone. */
  mixed(base: Deployment, head: Deployment, stopBase: () => Promise<void>): Promise<StageOutcome | string>;
  new: (head: Deployment) => Promise<StageOutcome | string>;
  /** It may call `rollForward` once the base has been tested, to put the head in its place again. */
  rollback(base: Deployment, rollForward: () => Promise<Deployment>): Promise<StageOutcome | string>;
}

import type { Deployment } from "../../../model/app.ts";
import type { Case, LoggedError } from "../../../model/result.ts";
import type { Placebo } from "./placebo.ts";

export interface StageOutcome {
  /** Only the cases that count. */
  readonly cases: readonly Case[];
  /** Which versions answered. */
  readonly proof: string;
  /** What was logged during the stage, and not while the base ran alone. */
  readonly errors: readonly LoggedError[];
  /** Tries its failed cases with no change deployed, and says why they fail there too. */
  readonly acquit?: ((placebo: Placebo) => Promise<string | undefined>) | undefined;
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
  /** Notes what only the stages together show. It is not called when the rollout could not judge the change. */
  conclude?(): void;
}

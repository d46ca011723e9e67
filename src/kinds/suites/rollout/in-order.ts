// A rollout on data that worldgate cannot reset, as on a preview: the stages follow one another, as in a real deploy.
import { Semaphore } from "../../../host/process/semaphore.ts";
import { BaseRun, type StageAttempt } from "./blame.ts";
import { judgeMixed, type Mix, runMixed } from "./mixed.ts";
import type { RolloutStage } from "./options.ts";
import { asRun, type Rehearsal } from "./rehearsal.ts";
import type { StageRun } from "./stage-run.ts";
import { judgeAlone, oldClients, type Rollout, requireUsable, twice } from "./stages.ts";

export const NO_MIGRATION = "no migration may run on this world's data";

/** `unmigrated` is called if the head is tried without its migration. */
export async function rehearseInOrder(deploy: Rehearsal, rollout: Rollout, unmigrated: () => void): Promise<void> {
  const { options, findings, baseTests, headTests } = rollout;
  const chosen = (stage: RolloutStage): boolean => options.stages.includes(stage);
  const baseline = new BaseRun(
    requireUsable(await deploy.test("old", baseTests, "base").catch(asRun), rollout),
    findings,
  );
  // Once the migration has run, there is no way back to try this.
  const second = await deploy.test("old", baseTests, "base", "control");
  const controls = [twice(async () => second)];
  const trial = async (again: () => Promise<StageRun>): Promise<StageAttempt> => ({
    run: await again(),
    again,
    controls,
  });

  const head = await deploy.head();
  const hasMigration = Boolean(head.fixture.app.migrate);
  if (hasMigration && !(await deploy.migrate())) {
    unmigrated();
    findings.skip(NO_MIGRATION, ["migrated"]);
  } else if (chosen("migrated")) {
    if (!hasMigration) await deploy.start("head");
    await judgeAlone(baseline, rollout, "migrated", await trial(() => deploy.test("migrated", baseTests, "base")));
  }
  if (chosen("mixed")) {
    const turn = new Semaphore(1);
    const mix: Mix = (rule, first) =>
      turn.acquire().then((release) => deploy.testBoth(baseTests, rule, first).finally(release));
    const clients = oldClients(rollout, () => deploy.test("new", baseTests, "head", "old-clients"));
    await judgeMixed(baseline, findings, await runMixed(mix), { mix, controls: () => [...controls, ...clients] });
  }
  await deploy.only("head");
  if (chosen("new")) {
    const ofNew = await trial(() => deploy.test("new", headTests, "head"));
    await judgeAlone(baseline, rollout, "new", { ...ofNew, ofHead: true });
  }
  if (!chosen("rollback")) return;
  await deploy.only("base");
  await judgeAlone(baseline, rollout, "rollback", await trial(() => deploy.test("rollback", baseTests, "base")));
}

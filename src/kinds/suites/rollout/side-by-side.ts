// A rollout where the data is worldgate's own: each stage starts from the data as seeded.
import type { Build } from "../../../model/app.ts";
import { collectErrors } from "../../../model/logged-errors.ts";
import type { Stack } from "../../../model/stack.ts";
import type { Version } from "../../../model/version.ts";
import { few } from "../../../model/words.ts";
import { BaseRun } from "./blame.ts";
import { judgeMixed, type Mix, runMixed } from "./mixed.ts";
import type { RolloutStage } from "./options.ts";
import { refuseUnsharedData } from "./own-data.ts";
import { asRun, Rehearsal } from "./rehearsal.ts";
import { missingRoutes, readsBrokenBy } from "./replay.ts";
import { FreshStacks } from "./stacks.ts";
import type { StageRun } from "./stage-run.ts";
import { judgeAlone, oldClients, type Rollout, requireUsable, twice, twoBases } from "./stages.ts";

type Steps = (deploy: Rehearsal) => Promise<StageRun>;

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}

/** `oldVersion` is what the base was built from. `afterOld` gets the stack on which the base's tests have just run. */
export async function rehearseSideBySide(
  stack: Stack,
  rollout: Rollout,
  { head, oldVersion, afterOld }: { head: Build; oldVersion: Version; afterOld(stack: Stack): void },
): Promise<void> {
  const { name, options, findings, baseTests, headTests } = rollout;
  const stacks = new FreshStacks(stack, !(await stack.whyNotFork()), head.changesData ?? false);
  // A build that migrates must meet each stack's data.
  const newCode = (on: Stack): Promise<Build> =>
    head.changesData ? on.build({}, { beside: true }) : Promise.resolve(head);
  const oldCode = (on: Stack): Promise<Build> => on.build(oldVersion, { beside: true });
  const take = (steps: Steps, buildHead = newCode): Promise<StageRun> =>
    stacks.use((on) => steps(new Rehearsal(on, name, buildHead)).catch(asRun));
  // An app with no migration command may migrate as it builds or starts.
  const together: RolloutStage[] = head.commands.migrate ? ["mixed"] : ["migrated", "mixed"];
  const replace = async (deploy: Rehearsal): Promise<void> => {
    await deploy.migrate();
    await deploy.only("head");
  };

  const migrated: Steps = async (deploy) => {
    if (!(await deploy.migrate())) await deploy.start("head");
    return deploy.test("migrated", baseTests, "base");
  };
  const mixWith =
    (buildHead: typeof newCode): Mix =>
    (rule, first) =>
      take((deploy) => deploy.migrate().then(() => deploy.testBoth(baseTests, rule, first)), buildHead);
  const upgrade: Steps = (deploy) => replace(deploy).then(() => deploy.test("new", headTests, "head"));
  const afterBase =
    (steps: Steps): Steps =>
    (deploy) =>
      deploy.test("old", baseTests, "base", "control").then(() => steps(deploy));
  const rollback: Steps = async (deploy) => {
    await replace(deploy);
    const { answers } = await deploy.test("new", headTests, "head", "before-rollback");
    await deploy.only("base");
    const run = await deploy.test("rollback", baseTests, "base");
    const missing = await missingRoutes(deploy.stack, deploy.running("base"), answers, run.answers);
    if (missing.length)
      findings.note(
        `the old code answers 404 to ${few(missing)}, which the new code serves. A new page may reach an old server.`,
      );
    return run;
  };

  const chosen = (stage: RolloutStage): boolean => options.stages.includes(stage);
  const began = Date.now();
  let reach = (): void => {};
  const reached = new Promise<void>((resolve) => {
    reach = resolve;
  });
  const first = stacks.use(async (on) => {
    const deploy = new Rehearsal(on, name, newCode);
    on.events.listen(({ kind, activity }) => kind === "request" && activity === "suite" && reach());
    const old = await deploy.test("old", baseTests, "base").catch(asRun);
    afterOld(on);
    requireUsable(old, rollout);
    refuseUnsharedData(deploy.stack.ctx, deploy.running("base").build, began);
    const baseline = new BaseRun(old, findings);
    const loggedErrors = collectErrors(on.events);
    const cases = await readsBrokenBy(() => deploy.migrate(), on, deploy.running("base"), old.answers);
    const onOldRows = { cases, errors: baseline.newErrors({ errors: loggedErrors() }) };
    const testNew = (): Promise<StageRun> => deploy.only("head").then(() => deploy.test("new", headTests, "head"));
    return { baseline, onOldRows, ofNew: chosen("new") ? await testNew().catch(asRun) : undefined };
  });
  // A suite that starts a server of its own could not run beside itself, and would show nothing.
  await Promise.race([reached, first]);
  // The two that run the suite twice start first.
  const all = [
    first,
    chosen("rollback") ? take(rollback) : undefined,
    chosen("mixed") ? runMixed(mixWith(newCode)) : undefined,
    chosen("migrated") ? take(migrated) : undefined,
  ] as const;
  await Promise.allSettled(all);
  await first;
  const [{ baseline, onOldRows, ofNew }, ofRollback, ofMixed, ofMigrated] = await Promise.all(all);

  const baseTwice = twice(once(() => take(afterBase((deploy) => deploy.test("old", baseTests, "base", "control")))));
  if (ofMigrated) {
    const withTwoBases = (): Promise<StageRun> => take(migrated, oldCode);
    const controls =
      ofMigrated.outage && together.includes("migrated") ? [twoBases(rollout, together, withTwoBases)] : [];
    const trial = { run: ofMigrated, again: () => take(migrated), controls };
    await judgeAlone(baseline, rollout, "migrated", trial, onOldRows);
  }
  if (ofMixed) {
    const headAlone = once(() =>
      take((deploy) => replace(deploy).then(() => deploy.test("new", baseTests, "head", "old-clients"))),
    );
    await judgeMixed(baseline, findings, ofMixed, {
      mix: mixWith(newCode),
      controls: ({ rule, first: side, run }) => [
        ...(run.outage ? [] : oldClients(rollout, headAlone)),
        ...(run.outage === "migration" ? [] : [twoBases(rollout, together, () => mixWith(oldCode)(rule, side))]),
      ],
    });
  }
  if (ofNew) {
    const trial = { run: ofNew, again: () => take(afterBase(upgrade)), controls: [baseTwice], ofHead: true };
    await judgeAlone(baseline, rollout, "new", trial);
  }
  if (ofRollback) {
    // A test that the change adds may leave rows that an older test does not expect.
    const headTwice = twice(() =>
      take((deploy) => upgrade(deploy).then(() => deploy.test("new", headTests, "head", "control"))),
    );
    const trial = { run: ofRollback, again: () => take(rollback), controls: [baseTwice, headTwice] };
    await judgeAlone(baseline, rollout, "rollback", trial);
  }
}

// The migration check within a rollout. It works from the SQL of the stage `old`, beside the later stages.
import type { Build } from "../../../model/app.ts";
import { Excuse } from "../../../model/errors.ts";
import type { Judgement, Stack } from "../../../model/stack.ts";
import { recordingOf } from "../../strategies/migration.ts";
import { judgeHalt } from "../judge.ts";
import { check, type MigrationChange } from "../migration/check.ts";
import { TrialDatabase } from "../migration/trial.ts";
import type { Options, RolloutStage } from "./options.ts";

const oldCodeOnNewSchema: readonly RolloutStage[] = ["migrated", "mixed", "rollback"];

async function checkApart(stack: Stack, change: MigrationChange): Promise<Judgement> {
  const own = await stack.open(undefined, "migration");
  try {
    return await check(await TrialDatabase.on(own), change);
  } catch (error) {
    if (error instanceof Excuse) return judgeHalt(error);
    throw error;
  } finally {
    await own.close();
  }
}

/** `tested` is the stack on which the base's tests have just run. It gives nothing where no migration can be checked. */
export function startMigrationCheck(
  stack: Stack,
  tested: Stack,
  { base, head }: { readonly base: Build; readonly head: Build },
  { stages, oldCode, locks }: Options,
): Promise<Judgement> | undefined {
  const recording = recordingOf(tested);
  if (!recording || !head.commands.migrate) return undefined;
  const meets = stages.some((stage) => oldCodeOnNewSchema.includes(stage));
  const change = { recording, base: async () => base, head, locks, oldCode: meets ? oldCode : "note" } as const;
  const judged = checkApart(stack, change);
  // It is awaited once the stages have ended.
  judged.catch(() => {});
  return judged;
}

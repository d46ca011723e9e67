// The migration check within a rollout. It works from the SQL of the stage `old`, beside the later stages.
import type { Build } from "../../../model/app.ts";
import type { Judgement, Stack } from "../../../model/stack.ts";
import { checkMigration, recordingOf } from "../../strategies/migration.ts";
import type { Options, RolloutStage } from "./options.ts";

const oldCodeOnNewSchema: readonly RolloutStage[] = ["migrated", "mixed", "rollback"];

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
  const check = checkMigration(stack, { recording, base, head, locks, oldCode: meets ? oldCode : "note" });
  // It is awaited once the stages have ended.
  check.catch(() => {});
  return check;
}

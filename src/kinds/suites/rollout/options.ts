import * as z from "zod";
import { text } from "../../../host/input/fields.ts";
import { oldVersionKeys } from "../old-version-keys.ts";

export const stages = ["old", "migrated", "mixed", "new", "rollback"] as const;
export type Stage = (typeof stages)[number];

const strictness = z.enum(["note", "fail"]).default("note");

export const options = z.object({
  ...oldVersionKeys,
  suite: text.optional().describe("The fixture's suite that each stage runs. Default for eve: sessions."),
  stages: z
    .array(z.enum(stages))
    .refine((chosen) => chosen.some((stage) => stage !== "old"), 'needs a stage beside "old", which always runs.')
    .default([...stages])
    .describe("Only these stages."),
  clients: strictness.describe("Whether a change of behaviour that old clients will meet is red."),
  locks: strictness.describe("Whether a migration that would block a table, or that met no rows, is red."),
});

export type Options = z.output<typeof options>;

export const redeploys = true;
/** It builds the head, and runs its suite seven times or more. */
export const timeout = 60 * 60_000;
export const reusedSuite = ({ suite }: Options): string | undefined => suite;

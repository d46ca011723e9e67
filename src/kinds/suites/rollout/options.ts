import * as z from "zod";
import { text } from "../../../host/input/fields.ts";
import { checkKeys } from "../migration/options.ts";
import { oldVersionKeys } from "../old-version-keys.ts";

export const stages = ["old", "migrated", "mixed", "new", "rollback"] as const;
export type RolloutStage = (typeof stages)[number];

export const options = z.object({
  ...oldVersionKeys,
  suite: text
    .optional()
    .describe(
      "The name of the fixture's suite that each stage runs, without its `retries`, `shards`, `copies` and `fresh`. An eve fixture needs none, and is tested with its sessions.",
    ),
  stages: z
    .array(z.enum(stages))
    .refine((chosen) => chosen.some((stage) => stage !== "old"), 'needs a stage beside "old", which always runs.')
    .default([...stages])
    .describe('The stages of the deploy to rehearse. "old" always runs.'),
  clients: z
    .enum(["note", "fail"])
    .default("note")
    .describe(
      'Whether it is red ("fail") or only reported ("note") when the new version answers old clients differently.',
    ),
  ...checkKeys,
});

export type Options = z.output<typeof options>;

export const redeploys = true;
export const forks = true;
/** It builds the head, and on a busy machine runs its suite seven times in turn. */
export const timeout = 60 * 60_000;
export const reusedSuite = ({ suite }: Options): string | undefined => suite;

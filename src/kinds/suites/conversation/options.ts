import * as z from "zod";
import { object, text, texts } from "../../../host/input/fields.ts";
import { pattern } from "./fields.ts";
import { key } from "./keys.ts";

export const tiers = ["simple", "medium", "complex"] as const;
export type Tier = (typeof tiers)[number];

const permission = object({
  prompt: pattern.default("permission\\?|[[(]y/n[)\\]]").describe("A regular expression for the line that asks."),
  approve: z.array(key).min(1).prefault(["y", "Enter"]).describe("The keys that say yes."),
  deny: z.array(key).min(1).prefault(["n", "Enter"]).describe("The keys that say no."),
});

export const options = z
  .object({
    files: z
      .union([text, texts.min(1)], "must be a glob, or a list of globs.")
      .default("conversations")
      .describe("The YAML files: globs or folders, from the fixture's directory. `!` leaves files out."),
    driver: z
      .enum(["eve", "terminal", "acp"])
      .default("eve")
      .describe("How to reach the agent: through eve's API, in a terminal, or by the Agent Client Protocol."),
    run: text.optional().describe("The command that starts the agent, for the acp and terminal drivers."),
    tiers: z
      .array(z.enum(tiers))
      .min(1)
      .optional()
      .describe(
        "Runs only the conversations of these tiers. One or two messages are `simple` and get 120 s, up to five are `medium` and get 180 s, and more are `complex` and get 300 s. A folder that is named after a tier decides for its files.",
      ),
    tags: texts.min(1).optional().describe("Runs only the conversations that have one of these tags."),
    excludeTags: texts.optional().describe("Leaves out the conversations that have one of these tags."),
    ready: pattern
      .optional()
      .describe(
        "For the terminal driver: a regular expression that the cursor's line matches while the agent waits for input. A turn ends once it matches and the screen has been still for 150 ms. Without it, that takes 1 s.",
      ),
    permission: permission
      .optional()
      .describe("For the terminal driver: how the agent asks for permission, and how to answer."),
  })
  .superRefine((given, context) => {
    const refuse = (name: string, message: string): void => context.addIssue({ code: "custom", path: [name], message });
    if (given.driver === "eve" && given.run) refuse("run", 'needs "driver": "acp" or "terminal". Add one.');
    if (given.driver !== "eve" && !given.run) refuse("run", "is missing. Add the command that starts the agent.");
    for (const name of ["ready", "permission"] as const) {
      if (given.driver !== "terminal" && given[name]) refuse(name, 'is for "driver": "terminal" only. Remove it.');
    }
  });

export type Options = z.output<typeof options>;
export type Permission = z.output<typeof permission>;

export function permissionOf(given: Options): Permission {
  return given.permission ?? permission.parse({});
}

export const shardable = true;

/** Each conversation has a deadline of its own, and a dozen complex ones fill an hour. */
export const timeout = 3_600_000;

export const pathsOf = ({ files }: Options): string[] => [files].flat().filter((glob) => !glob.startsWith("!"));

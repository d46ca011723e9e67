import * as z from "zod";
import { text } from "../../../host/input/fields.ts";

const tag = text.regex(/^[^\s,]([^,]*[^\s,])?$/, "must be one tag, with no comma and no space around it.");

export const options = z.object({
  dir: text
    .optional()
    .describe("The folder that holds the configuration of the `e2e` test runner, from the fixture's directory."),
  tags: z.array(tag).default([]).describe("Replays only the tests that have one of these tags."),
  signIn: text.optional().describe("A command that prints the headers of a signed-in user."),
});

export const shardable = true;

export type Options = z.output<typeof options>;

export const pathsOf = ({ dir }: Options): string[] => (dir ? [dir] : []);

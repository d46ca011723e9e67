import * as z from "zod";
import { text, texts } from "../../../host/input/fields.ts";
import { gradingKeys } from "../../suites/grading/options.ts";

const flag = text.refine(
  (word) => !/^--(junit|url|list|json|tag|exclude-tag|agent)(=|$)/.test(word),
  'is a flag that worldgate needs to control. Remove it; "tags" and "excludeTags" choose evals.',
);

export const options = z.object({
  tags: texts.default([]).describe("Runs only the evals that have one of these tags."),
  excludeTags: texts.default([]).describe("Leaves out the evals that have one of these tags."),
  repeat: z.int().min(1).max(100).optional().describe("Runs each eval this often. It passes only if every run does."),
  args: z.array(flag).default([]).describe('More flags for eve eval, a word each, like ["--timeout", "60000"].'),
  ...gradingKeys,
});

export type Options = z.output<typeof options>;
export const shardable = true;
export const bringsServer = true;
export { gradingOf } from "../../suites/grading/options.ts";
export { placement } from "../placement.ts";

import * as z from "zod";
import { texts } from "../../../host/input/fields.ts";

export const options = z.object({
  tags: texts.default([]).describe("Run only the evals with one of these tags."),
  excludeTags: texts.default([]).describe("Leave out the evals with one of these tags."),
});

export type Options = z.output<typeof options>;
export const shardable = true;
export const bringsServer = true;

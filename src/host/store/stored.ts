import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { outcomes } from "../../model/outcome.ts";
import { validate } from "../input/document.ts";
import { parseJson } from "../input/json.ts";
import { MiB, readText } from "../input/text.ts";

export const policy = z.enum(["required", "advisory", "release"]);
export const outcome = z.enum(outcomes);
export const measures = {
  seconds: z.number().optional(),
  scores: z.record(z.string(), z.number()).optional(),
  tokens: z.number().optional(),
  usd: z.number().optional(),
  sharedTokens: z.number().optional(),
};
/** What a result and a record both keep of a case. */
export const storedCase = z.object({
  name: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  group: z.string().optional(),
  project: z.string().optional(),
  file: z.string().optional(),
  tries: z.number().optional(),
  ...measures,
});

const versioned = z.object({ version: z.number() });

/** Reads a file that worldgate wrote. Keys that it does not know are dropped, so that a format can grow. */
export function readStored<T>(path: string, name: string, schema: z.ZodType<T>): T {
  const text = readText(path, name, 256 * MiB);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    // Parse again to locate the error. This parser needs many times the memory.
    if (text.length > 4 * MiB) throw new UsageError(`${name}: is damaged, or from a newer worldgate.`);
  }
  const document = parseJson(text, name);
  const { version } = validate(document, versioned);
  if (version > 1) throw new UsageError(`${name}: has format version ${version}, from a newer worldgate. Upgrade it.`);
  return validate(document, schema);
}

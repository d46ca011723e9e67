import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { validate } from "../input/document.ts";
import { parseJson } from "../input/json.ts";
import { MiB, readText } from "../input/text.ts";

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

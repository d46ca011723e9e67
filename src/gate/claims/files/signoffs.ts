import { existsSync } from "node:fs";
import * as z from "zod";
import { validate } from "../../../host/input/document.ts";
import { text } from "../../../host/input/fields.ts";
import { parseJson } from "../../../host/input/json.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { signoffFile } from "../../../model/config.ts";

const signoff = z.object({
  surface: text,
  digest: text,
  result: z.enum(["passed", "failed"]),
  by: text,
  at: z.iso.datetime({ offset: true, error: "must be a time such as 2026-01-31T09:30:00Z." }),
  commit: text.nullable(),
  note: z.string().optional(),
});
const stored = z.object({ version: z.literal(1), rows: z.array(signoff) });

export type Signoff = z.output<typeof signoff>;

/** `path` and `name` identify the playbook, not its sign-off file. */
export function readSignoffs(path: string, name: string): Signoff[] {
  if (!existsSync(signoffFile(path))) return [];
  const file = signoffFile(name);
  return validate(parseJson(readText(signoffFile(path), file, 16 * MiB), file), stored).rows;
}

import { clip } from "../../model/words.ts";

/** Text that is not yet redacted, on one line. It never ends inside a token, since redaction would miss half a secret. */
export function excerpt(text: string, most: number): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length <= most ? line : clip(line, most).replace(/(?<![\w+/=.~:@%-])[\w+/=.~:@%-]+…$/, "…");
}

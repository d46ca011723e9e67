import { UsageError } from "../../model/errors.ts";

/** Its groups are the name, then the value in double quotes, in single quotes, or bare. Quotes may span lines. */
const ENTRY =
  /[ \t]*(?:export[ \t]+)?([A-Za-z_]\w*)[ \t]*=[ \t]*(?:(?:"([^"]*)"|'([^']*)')(?:[ \t]+#[^\n]*)?|([^\n]*?))[ \t]*(?:\n|$)/y;
const IGNORED = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y;

/**
 * Reads `KEY=value` lines. A dotenv parser would cut a password at its `#` and skip a line that it cannot read, and
 * nobody can look inside a secret to see why. No message holds any of the text.
 */
export function parseSecretLines(source: string): Map<string, string> {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const values = new Map<string, string>();
  for (let offset = 0; offset < text.length; ) {
    IGNORED.lastIndex = offset;
    ENTRY.lastIndex = offset;
    const match = IGNORED.exec(text) ?? ENTRY.exec(text);
    const fault = (what: string): Error =>
      new UsageError(`env: line ${text.slice(0, offset).split("\n").length} ${what}`);
    if (!match) throw fault("is not KEY=value. Put a value of several lines in quotes.");
    const [whole, name, double, single, bare] = match;
    if (/[ \t]#/.test(bare ?? ""))
      throw fault('has " #", which may or may not start a comment. Put the value in quotes.');
    if (name) values.set(name, double ?? single ?? bare ?? "");
    offset += whole.length;
  }
  return values;
}

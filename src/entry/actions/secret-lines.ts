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

/**
 * Reads lines of `NAME: ${{ toJSON(secrets.NAME) }}`. JSON keeps any value whole and on one line. A secret that is not
 * set, as on a fork's pull request, is left out. No message holds any of the text.
 */
export function parseNamedSecrets(source: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const [index, line] of source.split("\n").entries()) {
    if (!line.trim()) continue;
    const [, name, json = ""] = /^\s*([A-Za-z_]\w*)\s*:\s*(".*"|null)\s*$/s.exec(line) ?? [];
    try {
      const value = JSON.parse(json) as string | null;
      if (name && value) values.set(name, value);
    } catch {
      throw new UsageError(`secrets: line ${index + 1} must look like NAME: \${{ toJSON(secrets.NAME) }}`);
    }
  }
  return values;
}

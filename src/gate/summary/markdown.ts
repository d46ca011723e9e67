import { oneLine, visible } from "../../model/plain-text.ts";

const entities: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "|": "&#124;" };

/** Text that stays text on one line of Markdown, in a table's cell too. */
export function text(raw: string): string {
  return (
    oneLine(raw)
      .trim()
      .replace(/[\\`*_[\]~$#]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/|[\w+-]+:)|(?<=www)\./g, "\\$&")
      .replace(/[&<>|]/g, (char) => entities[char] ?? char)
      // A word joiner, so that a comment mentions nobody.
      .replace(/(?<!\w)@(?=\w)/g, "@\u2060")
  );
}

/** A fenced block that nothing inside can close. */
export function block(raw: string, language = "text"): string {
  const body = visible(raw).trimEnd();
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

export function link(label: string, url: string | undefined): string {
  if (!url || !/^https?:\/\//.test(url)) return text(label);
  const escaped = (char: string): string => Buffer.from(char).toString("hex").replace(/../g, "%$&");
  return `[${text(label)}](${url.replace(/[\s()<>\\|]/g, escaped)})`;
}

/** The lines of a table whose cells are Markdown already. The first holds the head and the rule under it. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [`${line(head)}\n${line(head.map(() => "---"))}`, ...rows.map(line)];
}

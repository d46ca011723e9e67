import { UsageError } from "../../../model/errors.ts";

export interface TableLine {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface MarkdownTable {
  /** Absent for rows that have no header above them. */
  readonly head?: TableLine;
  readonly rows: TableLine[];
}

const DELIMITER = /^[\s|:–—-]+$/;

/** Splits at pipes, except escaped ones and those in a code span. Returns nothing for a line of prose. */
function cellsOf(line: string): string[] | undefined {
  const cells = [""];
  for (const [token] of line.matchAll(/\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|`+|[^\\`|]+|./gs)) {
    if (token === "|") cells.push("");
    else cells[cells.length - 1] += token.replaceAll("\\|", "|");
  }
  if (cells.length === 1) return undefined;
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}

/** The lines that a reader sees as text: none inside code blocks and comments. */
function visibleLines(text: string, name: string): (string | undefined)[] {
  let closer: RegExp | undefined;
  let opened = 0;
  const lines = text.split("\n").map((raw, index) => {
    const line = raw.replace(/^[\s>]+/, "").trimEnd();
    if (closer) {
      if (closer.test(line)) closer = undefined;
      return undefined;
    }
    opened = index + 1;
    const fence = /^(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    if (fence) closer = new RegExp(`^${fence}${fence[0]}*$`);
    else if (!line.startsWith("<!--")) return line.replace(/(?<=\|)\s*<!--[^|]*-->$/, "");
    else if (!line.includes("-->")) closer = /-->/;
    return undefined;
  });
  if (closer) throw new UsageError(`${name}:${opened}: this code block or comment never ends. Close it.`);
  return lines;
}

/**
 * Reads tables as people write them, which GitHub's own rules would not: the delimiter row may be short or absent, and
 * blank lines do not end a table. `isHead` recognises a header that has no delimiter row under it.
 */
export function readTables(text: string, name: string, isHead: (cells: readonly string[]) => boolean): MarkdownTable[] {
  const lines = visibleLines(text, name);
  const isDelimiter = (line = ""): boolean =>
    DELIMITER.test(line) && line.includes("|") && /--|[–—]|:-|-:|\|-/.test(line);
  const tables: MarkdownTable[] = [];
  let open: { readonly table: MarkdownTable; readonly edged: boolean } | undefined;
  lines.forEach((line, index) => {
    if (line === undefined || isDelimiter(line) || (line === "" && open?.edged)) return;
    const cells = cellsOf(line);
    const edged = line.startsWith("|");
    if (cells && (isDelimiter(lines[index + 1]) || isHead(cells))) {
      open = { table: { head: { line: index + 1, cells }, rows: [] }, edged };
      tables.push(open.table);
    } else if (cells && (edged || (open && (!open.edged || lines[index - 1] !== "")))) {
      if (!open) {
        open = { table: { rows: [] }, edged };
        tables.push(open.table);
      }
      open.table.rows.push({ line: index + 1, cells });
    } else open = undefined;
  });
  return tables;
}

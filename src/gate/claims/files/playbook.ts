import { createHash } from "node:crypto";
import { MiB, readText } from "../../../host/input/text.ts";
import { UsageError } from "../../../model/errors.ts";
import { tidy } from "../match.ts";
import type { Citation, PlaybookRow } from "../types.ts";
import { readTables, type TableLine } from "./tables.ts";

const COLUMNS = ["surface", "type this", "working looks like"];
const COVERED_BY = "covered by";
const HEADER = "| Surface | Type this | Working looks like |";

function columnOf(heading: string): string {
  return tidy(heading.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " "));
}

function known(cells: readonly string[]): number {
  return COLUMNS.filter((column) => cells.some((cell) => columnOf(cell) === column)).length;
}

/** `title` or `file::title`, with or without backticks. */
function citationOf(cell: string): Citation | undefined {
  const text = cell.replace(/^`([^`]*)`$/, "$1").trim();
  if (/^([-–—]*|n\/a|none|manual)$/i.test(text)) return undefined;
  const [, file, title] = /^(\S+\.\w+) ?:: ?(.+)$/.exec(text) ?? [];
  return file && title ? { file, title } : { title: text };
}

function rowOf(head: TableLine, { line, cells }: TableLine, name: string): Omit<PlaybookRow, "digest"> {
  if (cells.slice(head.cells.length).some(Boolean)) {
    throw new UsageError(
      `${name}:${line}: the row has ${cells.length} cells, and its header ${head.cells.length}. Write a | in text as \\|.`,
    );
  }
  const columns = head.cells.map(columnOf);
  const surface = tidy(cells[columns.indexOf("surface")] ?? "");
  if (!surface) throw new UsageError(`${name}:${line}: the row names no surface. Fill in its Surface cell.`);
  return {
    line,
    surface,
    cells: head.cells.flatMap((heading, index) => {
      const text = tidy(cells[index] ?? "");
      return text && columns[index] !== "surface" && columns[index] !== COVERED_BY ? [[heading, text] as const] : [];
    }),
    coveredBy: citationOf(cells[columns.indexOf(COVERED_BY)] ?? ""),
  };
}

/** Refuses a malformed playbook table. If it were skipped, nobody would be asked to sign its rows. */
export function parsePlaybook(text: string, name: string): PlaybookRow[] {
  const found: Omit<PlaybookRow, "digest">[] = [];
  for (const { head, rows } of readTables(text, name, (cells) => known(cells) >= 2)) {
    const filled = rows.filter(({ cells }) => cells.some(Boolean));
    if (!head && found.length > 0 && filled[0]) {
      throw new UsageError(
        `${name}:${filled[0].line}: the row is under no header. Join it to its table, or add ${HEADER}`,
      );
    }
    if (!head || known(head.cells) < 2) continue;
    if (known(head.cells) < COLUMNS.length) {
      throw new UsageError(`${name}:${head.line}: the header lacks a column. It must contain ${HEADER}`);
    }
    for (const row of filled) found.push(rowOf(head, row, name));
  }
  if (found.length === 0) throw new UsageError(`${name}: has no rows. Add a table under the header ${HEADER}`);

  const repeats = new Map<string, number>();
  return found.map((row) => {
    const words = JSON.stringify([row.surface, row.cells.map(([heading, cell]) => [columnOf(heading), cell]).sort()]);
    // Identical rows in two sections need separate sign-offs.
    const repeat = repeats.get(words) ?? 0;
    repeats.set(words, repeat + 1);
    return { ...row, digest: createHash("sha256").update(`${words}${repeat}`).digest("hex") };
  });
}

export function readPlaybook(path: string, name: string): PlaybookRow[] {
  return parsePlaybook(readText(path, name, MiB), name);
}

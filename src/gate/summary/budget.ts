import { count } from "../../model/words.ts";

export interface SummaryPart {
  /** Shown only with at least one item. */
  readonly head: string;
  readonly items: readonly string[];
  /** What one item is, for the notice of those left out. */
  readonly noun: string;
  /** Between items: one line break in a list or a table, two between blocks. */
  readonly gap: "\n" | "\n\n";
}

const NOTICE_BYTES = 160;
const size = (text: string): number => Buffer.byteLength(text) + 2;

/** Joins parts within `budget` bytes. Small ones stay whole; large ones share the rest and say what they drop. */
export function fit(parts: readonly SummaryPart[], budget: number): string {
  const filled = parts.filter(({ items }) => items.length > 0);
  const need = new Map(
    filled.map((each) => [each, each.items.reduce((sum, item) => sum + size(item), size(each.head))]),
  );
  const rendered = new Map<SummaryPart, string>();
  let left = budget;
  for (const part of filled.toSorted((a, b) => (need.get(a) ?? 0) - (need.get(b) ?? 0))) {
    const share = Math.floor(left / (filled.length - rendered.size));
    let room = (need.get(part) ?? 0) <= share ? share : share - NOTICE_BYTES;
    room -= size(part.head);
    const kept: string[] = [];
    for (const item of part.items) {
      room -= size(item);
      if (room < 0) break;
      kept.push(item);
    }
    const dropped = part.items.length - kept.length;
    const notice = dropped ? `_Left out for size: ${count(dropped, part.noun)}. See verdict.json._` : "";
    const body = [kept.length ? part.head + kept.join(part.gap) : "", notice].filter(Boolean).join("\n\n");
    rendered.set(part, size(body) <= share ? body : "");
    left -= size(rendered.get(part) ?? "");
  }
  return `${filled.flatMap((part) => rendered.get(part) || []).join("\n\n")}\n`;
}

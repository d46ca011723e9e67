import type { SqlRequest } from "../../../../model/events.ts";
import { bookkeeping, ownName, tablesWritten, timestamp, uuid } from "../sql/kinds.ts";
import { shapeOf, withoutLayout } from "../sql/text.ts";

const aboutCatalog = /^\(?(select|with)\b.*\b(pg_\w+|information_schema)\b/;
/** A duration, or a time since 1970. A checksum is longer than the one and shorter than the other. */
const measured = /\b(\d{1,6}|\d{13})\b/g;

/** What a statement of a migration does, without its layout and whatever differs from run to run. */
export function essenceOf({ text, parameters = [], input }: SqlRequest): string {
  const shape = shapeOf(text);
  if (aboutCatalog.test(shape) && !tablesWritten(shape).length) return "";
  const isHistory = tablesWritten(shape).some((table) => bookkeeping.test(table));
  const values = [...parameters, ...(input ? [input] : [])].map((value) =>
    value instanceof Uint8Array ? (isHistory && value.length === 8 ? "" : Buffer.from(value).toString()) : value,
  );
  const all = [withoutLayout(text), ...values].join("\0");
  const steady = all
    .replace(ownName, "")
    .replace(uuid, "")
    .replace(timestamp, (time) => (isNow(time) ? "" : time));
  return `${isHistory ? steady.replace(measured, "") : steady}\n`;
}

/** In any time zone. */
function isNow(time: string): boolean {
  return Math.abs(Date.parse(time) - Date.now()) < 27 * 3_600_000;
}

import { visible } from "../../model/plain-text.ts";

/** Text that is already markup. Only `html` makes it, so everything else is escaped. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return "";
  if (typeof content !== "object") return visible(String(content)).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

export function html(template: TemplateStringsArray, ...values: readonly Content[]): Html {
  return { markup: String.raw({ raw: template }, ...values.map(markupOf)) };
}

/** A browser lays out many more only slowly. */
const MOST_ITEMS = 1000;

/** Renders items in order until `bytes` are spent, and then says how many it left out. */
export function bounded<T>(
  items: readonly T[],
  bytes: number,
  render: (item: T) => Html,
  rest: (left: number) => Html,
): Html {
  const shown: Html[] = [];
  let room = bytes;
  for (const item of items.slice(0, MOST_ITEMS)) {
    const piece = render(item);
    room -= Buffer.byteLength(piece.markup);
    if (room < 0) break;
    shown.push(piece);
  }
  return html`${shown}${shown.length < items.length && rest(items.length - shown.length)}`;
}

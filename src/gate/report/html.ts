import { visible } from "../../model/plain-text.ts";
import { count } from "../../model/words.ts";

export const KB = 1000;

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
  bytes: number | (() => number),
  render: (item: T, index: number) => Html,
  rest: (left: number) => Html,
): Html {
  const shown: Html[] = [];
  let spent = 0;
  for (const item of items.slice(0, MOST_ITEMS)) {
    const piece = render(item, shown.length);
    spent += Buffer.byteLength(piece.markup);
    if (spent > (typeof bytes === "number" ? bytes : bytes())) break;
    shown.push(piece);
  }
  return html`${shown}${shown.length < items.length && rest(items.length - shown.length)}`;
}

export const leftOut =
  (noun: string) =>
  (left: number): Html =>
    html`<p class="left-out">Left out to keep this file small: ${count(left, `more ${noun}`)}. The run's results have them all.</p>`;

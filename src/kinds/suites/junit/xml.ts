export const UNNAMED = "(unnamed)";

/** Attributes are strings, text is `inner`, and child elements are lists under their tag. */
export type Element = Readonly<Record<string, unknown>>;

export function attribute(element: Element, name: string): string | undefined {
  const value = element[name];
  return typeof value === "string" && value ? value : undefined;
}

export function children(element: Element, ...names: string[]): Element[] {
  let found: Element[] = [];
  for (const name of names) if (Array.isArray(element[name])) found = found.concat(element[name]);
  return found;
}

/** The number that the text spells, if it spells one. */
export function numberIn(text: string | undefined): number | undefined {
  const number = text?.trim() ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

export const countIn = (suite: Element, name: string): number => numberIn(attribute(suite, name)) ?? Number.NaN;

/** `node --test` escapes a double quote twice in an attribute. */
export const withQuotes = (text: string): string => text.replaceAll("&quot;", '"');

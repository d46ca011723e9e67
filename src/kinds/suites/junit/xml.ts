import { parse } from "junit2json";
import { messageOf } from "../../../model/errors.ts";
import { xmlContent } from "./xml-text.ts";

const MAX_DEPTH = 100;
const END = "worldgate-end";

/** As junit2json gives it: attributes are strings, text is `inner`, and child elements are lists. */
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

/** These take the place of the library's own options, which would turn the name "007" into a number. */
function limitedOptions(): Parameters<typeof parse>[1] {
  // The wrapper does not count.
  let depth = -1;
  const opened = (name: string): string => {
    if (++depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
    return name;
  };
  const closed = (_path: string, _siblings: unknown, element: unknown): unknown => {
    depth--;
    // The parser leaves each element as a hash table. A copy is half the size.
    return typeof element === "object" ? { ...element } : element;
  };
  // A value arrives as a chain of single characters. Reading it once makes it one string, far smaller.
  const joined = (value: string): string => (value.charCodeAt(0) ? value : "");
  return { tagNameProcessors: [opened], validator: closed, attrValueProcessors: [joined] };
}

/** One element that holds every root of the file. The library would read the first, and drop the rest unsaid. */
export async function parseElements(bytes: Buffer): Promise<Element> {
  const root = (await parse(`<testsuites>${xmlContent(bytes)}<${END}/></testsuites>`, limitedOptions()).catch(
    (error) => {
      // The tag that the parser did not expect may be the wrapper's, which the reader would look for in vain.
      throw /^Unexpected (close tag|end)|^Unclosed root/.test(messageOf(error))
        ? new Error("it is cut off, or its tags do not match")
        : error;
    },
  )) as Element;
  if (!root[END]) throw new Error("it closes an element that it never opened");
  return root;
}

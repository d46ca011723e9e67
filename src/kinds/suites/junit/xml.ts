import sax from "sax";
import { xmlContent } from "./xml-text.ts";

const MAX_DEPTH = 100;
const WRAPPER = "worldgate-report";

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

/** One element that holds every root of the file, since a report may be several documents in a row. */
export function parseElements(bytes: Buffer): Element {
  const top: Record<string, unknown> = {};
  const open = [top];
  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }) => {
    if (open.length > MAX_DEPTH + 1) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
    const parent = open.at(-1) ?? top;
    // A copy is half the size of the parser's hash table.
    const element = { ...attributes };
    const siblings = parent[name];
    if (Array.isArray(siblings)) siblings.push(element);
    else parent[name] = [element];
    open.push(element);
  };
  // A value arrives as a chain of single characters. Reading it once makes it one string, far smaller.
  parser.onattribute = ({ value }) => void value.charCodeAt(0);
  parser.onclosetag = () => void open.pop();
  parser.ontext = (text) => {
    const element = open.at(-1) ?? top;
    if (element.inner !== undefined || text.trim()) element.inner = (attribute(element, "inner") ?? "") + text;
  };
  parser.oncdata = parser.ontext;
  parser.onerror = (error) => {
    // The tag that the parser did not expect may be the wrapper's, which the reader would look for in vain.
    const isCutOff = /^(Unexpected (close tag|end)|Unclosed root|Unmatched closing)/.test(error.message);
    throw isCutOff ? new Error("it is cut off, or its tags do not match") : error;
  };
  parser.write(`<${WRAPPER}>${xmlContent(bytes)}</${WRAPPER}>`).close();
  return children(top, WRAPPER)[0] ?? {};
}

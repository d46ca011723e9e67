import type { Case } from "../../../model/result.ts";
import { attribute, children, type Element, numberIn } from "./xml.ts";

/** junit2json puts each `<property>` directly under `properties`. */
const propertiesOf = (testcase: Element): Element[] => children(testcase, "properties");

/**
 * Reads a case's `<property>` elements named `score`, `score.<name>`, `tokens` and `usd`.
 * A test may record tokens and cost once for each model call, so those add up. Of a repeated score, the last counts.
 */
export function readMeasures(testcase: Element): Pick<Case, "scores" | "tokens" | "usd"> {
  const scores = new Map<string, number>();
  const spent: { tokens?: number; usd?: number } = {};
  for (const property of propertiesOf(testcase)) {
    const name = attribute(property, "name") ?? "";
    const value = numberIn(attribute(property, "value") ?? attribute(property, "inner"));
    if (value === undefined) continue;
    if (name === "tokens" || name === "usd") spent[name] = (spent[name] ?? 0) + Math.max(value, 0);
    else if (/^score(\..|$)/.test(name)) scores.set(name.replace(/^score\./, ""), value);
  }
  return scores.size ? { ...spent, scores: Object.fromEntries(scores) } : spent;
}

/** A property that worldgate had the runner add. */
export function ownProperty(testcase: Element, name: "todo" | "tries"): string | undefined {
  const found = propertiesOf(testcase).find((each) => attribute(each, "name") === `worldgate.${name}`);
  return found && attribute(found, "value");
}

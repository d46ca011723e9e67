import type { Case } from "../../../model/result.ts";
import { attribute, children, type Element, numberIn } from "./xml.ts";

/** junit2json puts each `<property>` directly under `properties`. */
const propertiesOf = (testcase: Element): Element[] => children(testcase, "properties");

/**
 * Reads a case's `<property>` elements named `score`, `score.<name>`, `reason.<name>`, `tokens` and `usd`.
 * A test may record tokens and cost once for each model call, so those add up. Of a repeated score, the last counts.
 */
export function readMeasures(testcase: Element): Pick<Case, "scores" | "unscored" | "reasons" | "tokens" | "usd"> {
  const [scores, reasons, unscored] = [new Map<string, number>(), new Map<string, string>(), new Set<string>()];
  const spent: { tokens?: number; usd?: number } = {};
  for (const property of propertiesOf(testcase)) {
    const name = attribute(property, "name") ?? "";
    const text = attribute(property, "value") ?? attribute(property, "inner");
    const value = numberIn(text);
    const [, kind, score = "score"] = /^(score|reason)(?:\.(.*))?$/s.exec(name) ?? [];
    if (kind === "reason" && text) reasons.set(score, text);
    else if (kind === "score" && value !== undefined) scores.set(score, value);
    else if (kind === "score" && text?.trim()) unscored.add(score);
    else if ((name === "tokens" || name === "usd") && value !== undefined)
      spent[name] = (spent[name] ?? 0) + Math.max(value, 0);
  }
  return {
    ...spent,
    ...(scores.size && { scores: Object.fromEntries(scores) }),
    ...(unscored.size && { unscored: [...unscored] }),
    ...(reasons.size && { reasons: Object.fromEntries(reasons) }),
  };
}

/** A property that worldgate had the runner add. */
export function ownProperty(testcase: Element, name: "todo" | "tries" | "start"): string | undefined {
  const found = propertiesOf(testcase).find((each) => attribute(each, "name") === `worldgate.${name}`);
  return found && attribute(found, "value");
}

import { messageOf } from "../../../../model/errors.ts";
import { count } from "../../../../model/words.ts";
import { excerpt } from "../../excerpt.ts";
import type { FileExpectation, TextExpectation } from "../script/schema.ts";
import type { Judge } from "./check.ts";

/** The first thing that is wrong with the text, worded to follow "expected it". */
export function fault(text: string, expected: TextExpectation): string | undefined {
  const missing = expected.contains?.find((part) => !text.includes(part));
  if (missing !== undefined) return `to contain "${excerpt(missing, 120)}"`;
  const present = expected.notContains?.find((part) => text.includes(part));
  if (present !== undefined) return `not to contain "${excerpt(present, 120)}"`;
  const unmatched = expected.matches?.find((source) => !new RegExp(source, "m").test(text));
  return unmatched && `to match /${unmatched}/`;
}

export function demands(expected: TextExpectation = {}): boolean {
  return Boolean(expected.contains || expected.notContains || expected.matches);
}

export function judgeText(subject: string, text: string, expected: TextExpectation): string | undefined {
  const wrong = fault(text, expected);
  return wrong && `expected ${subject} ${wrong}, and it was ${text.trim() ? `"${excerpt(text, 200)}"` : "empty"}`;
}

export function stderrIs(expected: TextExpectation & { readonly lines?: number }): Judge {
  return ({ stderr }) => {
    const text = stderr();
    const lines = text.split("\n").filter((line) => line.trim()).length;
    if (expected.lines === undefined || lines === expected.lines) return judgeText("stderr", text, expected);
    return `expected ${count(expected.lines, "line")} on stderr, and it had ${lines}: "${excerpt(text, 200)}"`;
  };
}

export function fileIs(expected: FileExpectation): Judge {
  const { filePath, minLength = 0, maxLength = Infinity } = expected;
  return ({ file }) => {
    let text: string | undefined;
    try {
      text = file(filePath);
    } catch (error) {
      return `could not check ${filePath}: ${messageOf(error)}`;
    }
    if (!expected.exists) return text === undefined ? undefined : `expected ${filePath} not to exist, and it does`;
    if (text === undefined) return `expected ${filePath} to exist, and it does not`;
    if (text.length < minLength) return `expected at least ${minLength} characters in ${filePath}, not ${text.length}`;
    if (text.length > maxLength) return `expected at most ${maxLength} characters in ${filePath}, not ${text.length}`;
    const { mustContain: contains, mustNotContain: notContains, mustMatch: matches } = expected;
    return judgeText(filePath, text, { contains, notContains, matches });
  };
}

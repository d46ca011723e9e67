import { type Token, tokensOf } from "../../../../host/input/js-source.ts";

export interface OutlinedTest {
  /** A title that the code computes is `undefined`. */
  readonly titlePath: readonly (string | undefined)[];
  readonly tags: readonly string[];
  readonly skipped: boolean;
  /** The strings in its call, among them its instructions. */
  readonly strings: string[];
}

export interface Outline {
  readonly tests: readonly OutlinedTest[];
  /** The strings outside any test, such as a hook's instructions. */
  readonly shared: readonly string[];
}

const CALL = /^(?:(describe|test\.describe)|test|it)((?:\.(?:only|skip|fixme|fail|serial|setup))*)$/;

/** The dotted name that ends before `end`, such as `test.skip`. */
function calleeBefore(tokens: readonly Token[], end: number): string {
  let start = end - 1;
  while (start > 1 && tokens[start - 1]?.text === ".") start -= 2;
  const parts = tokens.slice(Math.max(start, 0), end);
  return parts.map(({ text }) => text).join("");
}

/** Reads `tags` and `skip` from the options object that opens at `start`, if one does. */
function optionsAt(tokens: readonly Token[], start: number): { tags: string[]; skipped: boolean } {
  const options = { tags: [] as string[], skipped: false };
  let key = "";
  for (let at = start, depth = 0; at < tokens.length; at++) {
    const { text, string } = tokens[at] as Token;
    depth += Number(text === "{") - Number(text === "}");
    if (depth === 0) break;
    if (depth === 1 && tokens[at + 1]?.text === ":") key = string ?? text;
    else if (key === "tags" && string !== undefined) options.tags.push(string);
    else if (key === "skip" && tokens[at - 1]?.text === ":") options.skipped = text === "true" || Boolean(string);
  }
  return options;
}

/** The tests that a file declares, read without running it, so that any commit can be read with nothing installed. */
export function outline(source: string): Outline {
  const tokens = tokensOf(source);
  const tests: OutlinedTest[] = [];
  const shared: string[] = [];
  const top: OutlinedTest = { titlePath: [], tags: [], skipped: false, strings: shared };
  // The group or test around each open parenthesis.
  const open: OutlinedTest[] = [];
  for (const [at, { text, string }] of tokens.entries()) {
    const options = open.at(-1) ?? top;
    if (string !== undefined) options.strings.push(string);
    if (text === ")") open.pop();
    if (text !== "(") continue;
    const call = options.strings === shared ? CALL.exec(calleeBefore(tokens, at)) : null;
    if (!call) {
      open.push(options);
      continue;
    }
    const title = tokens[at + 2]?.text === "," ? tokens[at + 1]?.string : undefined;
    const { tags, skipped } = optionsAt(tokens, at + 3);
    const entered: OutlinedTest = {
      titlePath: [...options.titlePath, title],
      tags: [...options.tags, ...tags],
      skipped: options.skipped || skipped || /skip|fixme/.test(call[2] ?? ""),
      strings: call[1] ? shared : [],
    };
    if (!call[1]) tests.push(entered);
    open.push(entered);
  }
  return { tests, shared };
}

// Makes error text short enough to read, and says when two failures have one cause.
import { errorKey } from "../../model/result.ts";
import type { Failure } from "../../model/verdict.ts";

const OWN_CODE = /^file:\/\/(.*\/dist\/)/.exec(import.meta.url)?.[1];
const FRAME = /^\s*(at |❯ ).*(:\d+:\d+\)?|\(<anonymous>\)|\(index \d+\)|\(native\))( \{)?$/;
const FOREIGN = /[( ]node:|<anonymous>\)|\(index \d+\)|\(native\)|node_modules\/|\/worldgate[^/]*\/([^/]+\/)?dist\//;
/** Frames, quoted source, and what Playwright puts around an error. */
const DECOR = /^\s*(>? *\d* *\||attachment #|Retry #|[─═-]{5}|\S*test-results\/)|^\s*$/;

/** Without the stack frames of Node, of worldgate and of installed packages. */
export function withoutFrames(text: string): string {
  const isForeign = (line: string): boolean =>
    FRAME.test(line) && (FOREIGN.test(line) || Boolean(OWN_CODE && line.includes(OWN_CODE)));
  return text
    .split("\n")
    .filter((line) => !isForeign(line))
    .join("\n");
}

/** A log in which a line that comes again, even with another time or id, is counted where it first stood. */
export function withoutRepeats(text: string): string {
  const seen = new Map<unknown, { line: string; times: number }>();
  for (const [at, line] of text.split("\n").entries()) {
    const key = line.trim().length > 20 ? errorKey({ source: "", text: line }) : at;
    const earlier = seen.get(key);
    if (earlier) earlier.times++;
    else seen.set(key, { line, times: 1 });
  }
  return [...seen.values()].map(({ line, times }) => (times > 1 ? `${line} (${times} times)` : line)).join("\n");
}

/** The first `head` and the last `tail` lines that are not blank. */
export function shortened(text: string, head: number, tail = 0): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const left = lines.length - head - tail;
  if (left <= 1) return lines.join("\n");
  return [...lines.slice(0, head), `… ${left} more lines`, ...lines.slice(head + left)].join("\n");
}

/** What the app itself gave as the cause, if it can only have been this test's. */
export function appErrorOf({ incidents }: Failure): string | undefined {
  const list = incidents?.during === "test" ? incidents.list : [];
  const requests = list.filter(({ kind }) => kind === "request");
  const refusal = list.find(({ error }) => error)?.error;
  // A test may well provoke an error that the app handles.
  if (requests.every(({ text }) => / 4\d\d$/.test(text))) return requests.length ? undefined : refusal;
  return refusal ?? list.find(({ kind }) => kind === "error")?.text;
}

/** A message without its test's name and place, and without the numbers that are not what it asserts. */
export function gistOf({ message = "", name }: Failure): string {
  const isOwn = (line: string): boolean => line.includes(" › ") && line.includes(name);
  return message
    .split("\n", 60)
    .filter((line) => !FRAME.test(line) && !DECOR.test(line) && !isOwn(line))
    .slice(0, 6)
    .map((line) => (name.length > 3 ? line.replaceAll(name, "") : line).trim())
    .map((text) => (/expect|receiv|actual|[!=]==|^[-+] /i.test(text) ? text : errorKey({ source: "", text })))
    .join("\n");
}

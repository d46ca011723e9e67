// Makes error text short enough to read, and says when two failures have one cause.
import { type Case, errorKey } from "../../model/result.ts";
import type { Failure } from "../../model/verdict.ts";
import { clip } from "../../model/words.ts";

const OWN_CODE = /^file:\/\/(.*\/dist\/)/.exec(import.meta.url)?.[1];
const FRAME = /^\s*(at |❯ ).*(:\d+:\d+\)?|\(<anonymous>\)|\(index \d+\)|\(native\))( \{)?$/;
const FOREIGN = /[( ]node:|<anonymous>\)|\(index \d+\)|\(native\)|node_modules\/|\/worldgate[^/]*\/([^/]+\/)?dist\//;
const PYTHON_FRAME = /^ {2}File "[^"\n]*\/lib\/python[\d.]*\/.*\n(?: {4}.*\n)*/gm;
/** Quoted source, rules and blank lines. */
const DECOR = /^\s*(>? *\d* *\||Retry #|[─═-]{5})|^\s*$/;

/** Without the stack frames of Node and Python, of worldgate and of installed packages. */
export function withoutFrames(text: string): string {
  const isForeign = (line: string): boolean =>
    FRAME.test(line) && (FOREIGN.test(line) || Boolean(OWN_CODE && line.includes(OWN_CODE)));
  return text
    .replace(/^ *node:[\w/]+:\d+\n.*\n *\^+$/gm, "")
    .replace(PYTHON_FRAME, "")
    .split("\n")
    .filter((line) => !isForeign(line))
    .join("\n");
}

/** A failure's message without what Playwright and Node wrap around it, and without foreign frames. */
export function errorOf({ message = "", name }: Pick<Case, "message" | "name">): string {
  const text = clip(message, 6000);
  const [title = ""] = text.split("\n", 1);
  const wrapper = /^\[?Error \[ERR_TEST_FAILURE\][\s\S]*?\n {2}cause: /;
  let inner = text;
  if (wrapper.test(text)) {
    inner = text.replace(wrapper, "").replace(/(?<=:\d+\)?) \{\n {4}generatedMessage: [\s\S]*|\n\}$/, "");
  } else if (title.includes(" › ") && title.includes(name)) {
    inner = text.slice(title.length).replace(/^ *attachment #\d[\s\S]*|^ {4}/gm, "");
  }
  return withoutFrames(inner).trim();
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

/** What the app itself gave as the cause. In a suite of `failures`, an error that may be any test's must be as frequent. */
export function appErrorOf({ incidents }: Failure, failures: number): string | undefined {
  const list =
    incidents?.list.filter(
      ({ kind, times }) => incidents.during !== "suite" || kind === "request" || times >= failures,
    ) ?? [];
  const requests = list.filter(({ kind }) => kind === "request");
  const refusal = list.find(({ error }) => error)?.error;
  // A test may well provoke an error that the app handles.
  if (requests.every(({ text }) => / 4\d\d$/.test(text)))
    return requests.length || incidents?.during !== "test" ? undefined : refusal;
  return refusal ?? list.find(({ kind }) => kind === "error")?.text;
}

/** The first few lines of an error that are prose. */
export function openingOf(failure: Failure): string[] {
  const lines = errorOf(failure).split("\n", 60);
  return lines.filter((line) => !FRAME.test(line) && !DECOR.test(line)).slice(0, 6);
}

/** A message without its test's name and place, and without the numbers that are not what it asserts. */
export function gistOf(failure: Failure): string {
  const { name } = failure;
  return openingOf(failure)
    .map((line) => (name.length > 3 ? line.replaceAll(name, "") : line).trim())
    .map((text) => (/expect|receiv|actual|[!=]==|^[-+] /i.test(text) ? text : errorKey({ source: "", text })))
    .join("\n");
}

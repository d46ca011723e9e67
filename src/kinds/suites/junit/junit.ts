import { parse } from "junit2json";
import { MiB, readBytes } from "../../../host/input/text.ts";
import { messageOf, UsageError } from "../../../model/errors.ts";
import type { Case, Evidence, Report } from "../../../model/result.ts";
import { firstLine } from "../../../model/words.ts";
import { runners } from "../../runners/kinds.ts";
import { ownProperty, readMeasures } from "./measures.ts";
import { attribute, children, type Element, numberIn, UNNAMED, withQuotes } from "./xml.ts";
import { xmlContent } from "./xml-text.ts";

const MAX_BYTES = 128 * MiB;

/**
 * One element that holds every root of the file, since a report may be several documents in a row. The inner wrapper
 * makes a stray `</testsuites>` an error, where the library would drop all that follows it.
 */
async function parseElements(bytes: Buffer): Promise<Element> {
  const text = `<testsuites><report>${xmlContent(bytes)}</report></testsuites>`;
  // With its default options, the library turns the name "007" into 7.
  const top = await parse(text, {}).catch((error) => {
    if (error instanceof RangeError) throw new Error("it is nested too deep");
    const isCutOff = /^(Unexpected (close tag|end)|Unclosed root|Unmatched closing)/.test(messageOf(error));
    throw isCutOff ? new Error("it is cut off, or its tags do not match") : error;
  });
  return children(top ?? {}, "report")[0] ?? {};
}

function messageIn(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const head = attribute(element, "message")?.trim() ?? "";
  const body = attribute(element, "inner")?.trim() ?? "";
  return (body.includes(head) || body.includes(withQuotes(head)) ? body : `${head}\n${body}`.trim()) || undefined;
}

/** A time with no zone is ambiguous, so it is left out. */
function startOf(element: Element): number | undefined {
  const time = attribute(element, "timestamp") ?? "";
  return (/(Z|GMT|[+-]\d\d:\d\d)$/.test(time) && Date.parse(time)) || undefined;
}

function readCase(element: Element, suite: Element): Case {
  const line = Number(attribute(element, "line"));
  const passed: Case = {
    name: attribute(element, "name") ?? UNNAMED,
    status: "passed",
    group: attribute(element, "classname") ?? attribute(suite, "name"),
    file: attribute(element, "file") ?? attribute(suite, "file") ?? attribute(suite, "filepath"),
    line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
    seconds: numberIn(attribute(element, "time")),
    start: numberIn(ownProperty(element, "start")) ?? startOf(element),
    ...(element.properties ? readMeasures(element) : undefined),
  };
  const status = attribute(element, "status")?.toLowerCase() ?? "";
  const [failure] = children(element, "failure", "error", "rerunFailure", "rerunError");
  const [skip] = children(element, "skipped");
  // `node --test` runs a todo, and lets it fail.
  if ((skip && attribute(skip, "type") === "todo") || ownProperty(element, "todo")) {
    return { ...passed, status: "skipped", message: "todo" };
  }
  if (failure || /^(fail|failed|failure|error)$/.test(status)) {
    return { ...passed, status: "failed", message: messageIn(failure) };
  }
  if (skip || /^(disabled|notrun|skipped)$/.test(status))
    return { ...passed, status: "skipped", message: messageIn(skip) };
  const flakes = children(element, "flakyFailure", "flakyError");
  const tries = flakes.length ? flakes.length + 1 : numberIn(ownProperty(element, "tries"));
  return tries ? { ...passed, tries, message: messageIn(flakes[0]) } : passed;
}

interface Reading {
  readonly cases: Case[];
  readonly problems: string[];
  suites: number;
}

/** Adds a suite's own failures to the report, and says whether it shows any. `shown` is whether its cases do. */
function readHeader(suite: Element, shown: boolean, { problems }: Reading): boolean {
  const title = attribute(suite, "name");
  const name = title ? `the suite "${title}"` : "the suite";
  const outside = children(suite, "failure", "error");
  for (const each of outside) problems.push(`${name} failed outside any case: ${messageIn(each) ?? "no message"}`);
  const counted = (Number(attribute(suite, "failures")) || 0) + (Number(attribute(suite, "errors")) || 0);
  if (counted > 0 && !shown && !outside.length) {
    problems.push(`${name} and its cases disagree: its header counts ${counted} failed, and no case shows it`);
  }
  return shown || outside.length > 0 || counted > 0;
}

function inDialect(root: Element, suite: Element, cases: readonly Case[]): Report {
  for (const runner of runners) {
    const corrected = runner.correctSuite?.(root, suite, cases);
    if (corrected) return corrected;
  }
  return { cases, problems: [] };
}

/** Reads every case under an element, whatever it is wrapped in, and says whether anything there shows a failure. */
function walk(parent: Element, suite: Element, reading: Reading): boolean {
  let shown = false;
  for (const tag in parent) {
    if (!Array.isArray(parent[tag]) || tag.startsWith("system-")) continue;
    const isSuite = tag === "testsuite" || tag === "testsuites";
    for (const element of children(parent, tag)) {
      if (tag === "testcase") {
        const found = readCase(element, suite);
        reading.cases.push(found);
        shown ||= found.status === "failed" || found.tries !== undefined || Array.isArray(element.failure);
      }
      const first = reading.cases.length;
      const below = walk(element, isSuite ? element : suite, reading);
      if (tag === "testsuite" && !element.testsuite) {
        const { cases, problems } = inDialect(suite, element, reading.cases.splice(first));
        for (const each of cases) reading.cases.push(each);
        reading.problems.push(...problems);
      }
      shown = (isSuite ? readHeader(element, below, reading) : below) || shown;
      if (isSuite) reading.suites++;
    }
  }
  return shown;
}

/** Reads JUnit XML in any dialect. It throws on a file that is cut off, rather than give the cases so far. */
export async function parseJunit(bytes: Buffer): Promise<Report> {
  if (!bytes.length) throw new Error("it is empty");
  const reading: Reading = { cases: [], problems: [], suites: 0 };
  const root = await parseElements(bytes);
  readHeader(root, walk(root, root, reading), reading);
  const { cases, problems, suites } = reading;
  if (!suites && !cases.length) throw new Error("it holds no <testsuite>");
  return {
    cases: runners.reduce<Report["cases"]>((all, runner) => runner.correctFile?.(all, bytes) ?? all, cases),
    problems,
  };
}

/** Reads several files as one report. One unreadable file makes it all unreadable. */
export async function readJunit(files: readonly { path: string; name: string }[]): Promise<Evidence["report"]> {
  const reports: Report[] = [];
  for (const { path, name } of files) {
    try {
      reports.push(await parseJunit(readBytes(path, name, MAX_BYTES)));
    } catch (error) {
      const why = messageOf(error);
      return { unreadable: error instanceof UsageError ? why : `${name} is not readable JUnit XML: ${firstLine(why)}` };
    }
  }
  return { cases: reports.flatMap(({ cases }) => cases), problems: reports.flatMap(({ problems }) => problems) };
}

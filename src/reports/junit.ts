import { parse } from "junit2json";
import { MiB, readBytes } from "../input/text.ts";
import { messageOf } from "../model/errors.ts";
import type { Case, Evidence, Report } from "../model/result.ts";
import { xmlContent } from "./xml-text.ts";

const MAX_BYTES = 128 * MiB;
const MAX_DEPTH = 100;
const END = "worldgate-end";

/** As junit2json gives it: attributes are strings, and child elements are lists. */
type Element = Readonly<Record<string, unknown>>;

function attribute(element: Element, name: string): string | undefined {
  const value = element[name];
  return typeof value === "string" && value ? value : undefined;
}

function children(element: Element, ...names: string[]): Element[] {
  return names.flatMap((name) => (Array.isArray(element[name]) ? (element[name] as Element[]) : []));
}

function messageIn(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const head = attribute(element, "message")?.trim() ?? "";
  const body = attribute(element, "inner")?.trim() ?? "";
  return (body.includes(head) ? body : `${head}\n${body}`.trim()) || undefined;
}

function readCase(element: Element, suite: Element): Case {
  const line = Number(attribute(element, "line"));
  const place = {
    name: attribute(element, "name") ?? "(unnamed)",
    group: attribute(element, "classname") ?? attribute(suite, "name"),
    file: attribute(element, "file") ?? attribute(suite, "file") ?? attribute(suite, "filepath"),
    line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
  };
  const status = attribute(element, "status")?.toLowerCase() ?? "";
  const [failure] = children(element, "failure", "error", "rerunFailure", "rerunError");
  if (failure || /^(fail|failed|failure|error)$/.test(status)) {
    return { ...place, status: "failed", message: messageIn(failure) };
  }
  const [skip] = children(element, "skipped");
  if (skip || /^(disabled|notrun|skipped)$/.test(status))
    return { ...place, status: "skipped", message: messageIn(skip) };
  const flakes = children(element, "flakyFailure", "flakyError");
  if (flakes.length) return { ...place, status: "passed", tries: flakes.length + 1, message: messageIn(flakes[0]) };
  return { ...place, status: "passed" };
}

/** Adds a suite to the report, and says whether anything in it shows a failure. */
function readSuite(suite: Element, report: { cases: Case[]; problems: string[] }, depth: number): boolean {
  if (depth > MAX_DEPTH) throw new Error(`its suites are nested more than ${MAX_DEPTH} deep`);
  const name = `suite "${attribute(suite, "name") ?? ""}"`.replace(' ""', "");
  let shown = false;
  for (const element of children(suite, "testcase")) {
    const found = readCase(element, suite);
    report.cases.push(found);
    shown ||= found.status === "failed" || found.tries !== undefined;
  }
  for (const inner of children(suite, "testsuite", "testsuites")) shown = readSuite(inner, report, depth + 1) || shown;
  for (const failure of children(suite, "failure", "error")) {
    report.problems.push(`the ${name} failed outside any case: ${messageIn(failure) ?? "no message"}`);
    shown = true;
  }
  const counted = (Number(attribute(suite, "failures")) || 0) + (Number(attribute(suite, "errors")) || 0);
  if (counted > 0 && !shown) {
    report.problems.push(
      `the ${name} and its cases disagree: its header counts ${counted} failed, and no case shows it`,
    );
  }
  return shown || counted > 0;
}

/** Reads JUnit XML in any dialect. It throws on a file that is cut off, rather than give the cases so far. */
export async function parseJunit(bytes: Buffer): Promise<Report> {
  // The library reads one root and drops the rest unsaid. So wrap them all, and mark the end.
  // Its default options would turn the name "007" into a number.
  const root = (await parse(`<testsuites>${xmlContent(bytes)}<${END}/></testsuites>`, {})) as Element;
  if (!root[END]) throw new Error("it closes an element that it never opened");
  if (!children(root, "testsuites", "testsuite", "testcase").length) throw new Error("it holds no <testsuite>");
  const report = { cases: [], problems: [] };
  readSuite(root, report, 0);
  return report;
}

/** Reads several files as one report. One unreadable file makes it all unreadable. */
export async function readJunit(files: readonly { path: string; name: string }[]): Promise<Evidence["report"]> {
  const reports: Report[] = [];
  for (const { path, name } of files) {
    try {
      reports.push(await parseJunit(readBytes(path, name, MAX_BYTES)));
    } catch (error) {
      const why = error instanceof RangeError ? "it is nested too deep" : messageOf(error).split("\n")[0];
      return { unreadable: why?.startsWith(name) ? why : `${name} is not readable JUnit XML: ${why}` };
    }
  }
  return { cases: reports.flatMap(({ cases }) => cases), problems: reports.flatMap(({ problems }) => problems) };
}

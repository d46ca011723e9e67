import { unescape as decodeLeniently } from "node:querystring";
import type { RecordedStep } from "./recording.ts";

export interface TestName {
  /** Relative to the folder of the `e2e` config. */
  readonly file: string;
  readonly titlePath: readonly string[];
}

/** An id is `[setup::]file::title::title`, with each title percent-encoded. */
export function parseTestId(id: string): TestName {
  const [file = "", ...titles] = id.replace(/^setup::/, "").split("::");
  return { file, titlePath: titles.map((title) => decodeLeniently(title)) };
}

export function spellTest({ file, titlePath }: TestName): string {
  return [file, ...titlePath].join(" > ");
}

/** A recording cuts an id of over 300 characters short, with an ellipsis. */
export function isTest(id: string, test: TestName): boolean {
  if (!id.includes(`${test.file}::`)) return false;
  const spelled = spellTest(test).normalize("NFC");
  if (!id.endsWith("…")) return spellTest(parseTestId(id)) === spelled;
  const start = spellTest(parseTestId(id.replace(/(%[0-9A-F]?|:{1,2})?…$/, "")));
  return spelled.startsWith(start.replace(/\uFFFD+$/, ""));
}

/** A target or an agent that is not known matches any. */
export function isRecordedFor(
  step: RecordedStep,
  test: TestName & { readonly target?: string; readonly agent?: string },
): boolean {
  const fits = (a?: string, b?: string): boolean => a === undefined || b === undefined || a === b;
  return fits(step.targetId, test.target) && fits(step.agent, test.agent) && isTest(step.testId, test);
}

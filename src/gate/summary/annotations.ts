import { posix } from "node:path";
import type { Checkout } from "../../model/app.ts";
import { decides, type Plan } from "../../model/plan.ts";
import type { Case } from "../../model/result.ts";
import type { LegVerdict, Verdict } from "../../model/verdict.ts";
import { errorOf } from "../document/errors.ts";

/** GitHub shows ten of a level for each step, and the step's own failure is one of them. */
const MOST = 9;
const LONGEST_MESSAGE = 2000;

export interface Annotation {
  readonly level: "error" | "warning";
  readonly title: string;
  readonly message: string;
  /** From the repository's top. */
  readonly file?: string;
  readonly line?: number;
}

/** What to show beside the code: errors for what turned a check red, and warnings for flaky and advisory failures. */
export function annotate(verdict: Verdict, plan: Plan, { top, root }: Pick<Checkout, "top" | "root">): Annotation[] {
  const dirs = new Map(plan.fixtures.map(({ name, dir }) => [name, dir]));
  const fixtures = new Map(plan.legs.map(({ id, fixture }) => [id, fixture]));
  const locate = (dir: string, file: string | undefined): { file?: string } => {
    const path = file === undefined ? "" : posix.relative(top, posix.resolve(root, dir, file));
    return path === "" || path.startsWith("../") ? {} : { file: path };
  };

  const all = verdict.checks.flatMap((check) => [
    ...check.legs.flatMap((leg) => {
      const dir = dirs.get(fixtures.get(leg.id) ?? "") ?? ".";
      return [...ofLeg(leg, plan)].map(({ file, ...rest }): Annotation => ({ ...rest, ...locate(dir, file) }));
    }),
    ...check.claims.flatMap(({ required, title, file, problems }) =>
      problems.map((message): Annotation => ({ level: levelOf(required), title, message, ...locate(".", file) })),
    ),
  ]);
  return (["error", "warning"] as const)
    .flatMap((level) => all.filter((each) => each.level === level).slice(0, MOST))
    .map((each) => ({ ...each, title: each.title.slice(0, 255), message: each.message.slice(0, LONGEST_MESSAGE) }));
}

function levelOf(blocks: boolean): Annotation["level"] {
  return blocks ? "error" : "warning";
}

function* ofLeg(leg: LegVerdict, plan: Plan): Generator<Annotation> {
  const red = leg.required && !leg.green;
  const at = (each: Case, level: Annotation["level"], what: string): Annotation => ({
    level,
    title: `${leg.id}: ${each.name} ${what}`,
    message: errorOf(each) || `${each.name} ${what}`,
    file: each.file,
    line: each.line,
  });
  let explained = false;
  for (const suite of leg.suites) {
    const blocks = red && decides(suite.policy, plan.flags.release);
    for (const each of suite.failures.slice(0, MOST)) yield at(each, levelOf(blocks), "failed");
    for (const each of suite.flaky.slice(0, MOST)) {
      yield at(each, levelOf(blocks && leg.outcome === "flaky"), `is flaky (${each.tries} tries)`);
    }
    explained ||= (blocks || !red) && (leg.outcome === "flaky" ? suite.flaky : suite.failures).length > 0;
  }
  if (!leg.green && (!explained || !["failed", "flaky"].includes(leg.outcome))) {
    yield { level: levelOf(red), title: `${leg.id}: ${leg.outcome}`, message: leg.reason };
  }
}

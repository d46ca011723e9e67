import { MOCK, type SuiteConfig } from "../../../model/config.ts";
import type { Context } from "../../../model/context.ts";
import type { Edits } from "../../../model/edits.ts";
import { formatTokens, formatUsd } from "../../../model/measures.ts";
import { isGreen } from "../../../model/outcome.ts";
import { caseKey } from "../../../model/record.ts";
import { type Case, caseId } from "../../../model/result.ts";
import type { Judgement, Stack, Strategy } from "../../../model/stack.ts";
import { count } from "../../../model/words.ts";
import { appKindOf } from "../../apps/kinds.ts";
import { compare, concluded } from "../../suites/grading/comparison.ts";
import { stricter } from "../../suites/grading/limits.ts";
import { type Comparison, type Grading, parseGrading } from "../../suites/grading/options.ts";
import { Runs } from "../../suites/grading/runs.ts";
import { belowMinimum, judgeScores, type Recorded, withBaseScores } from "../../suites/grading/scores.ts";
import { hasUsage, judgeUsage } from "../../suites/grading/usage.ts";
import { faultsOf, notesOn, passingShare, type Said } from "../../suites/grading/wording.ts";
import { judgeHalt, judgeSuite } from "../../suites/judge.ts";
import { retryable, withRetries } from "../retry.ts";
import { openCarried } from "./carried.ts";
import { readEdits, recordedCases } from "./change.ts";
import { Meter } from "./meter.ts";
import { Reruns } from "./sides.ts";
import { judgeUnedited } from "./unedited.ts";

const NO_EDITS: Edits = { of: () => undefined, files: {} };

interface Known {
  readonly runs: Runs;
  readonly edits: Edits;
  readonly recorded: Recorded;
}

async function compareWithBase(
  ctx: Context,
  suite: SuiteConfig,
  rule: Comparison,
  first: readonly Case[],
  { runs, edits, recorded }: Known,
): Promise<Said & { cases: Case[] }> {
  const hasNoBase = (each: Case): boolean =>
    /added|edited/.test(edits.of(each) ?? "") || (recorded.size > 0 && !recorded.has(caseKey(each)));
  const { earlier, save } = await openCarried(ctx, suite);
  const conclusion = await compare(rule, runs, hasNoBase, earlier);
  const cases = first.map((each) => concluded(each, runs, conclusion));
  // Below the floor both sides may be failing for one outside cause, and such runs would mislead the next attempt.
  if (passingShare(cases) >= rule.floor || conclusion.worse) await save(conclusion.gathered);
  const carried = earlier ? ["the runs of earlier attempts on this change count as evidence too"] : [];
  return { cases, faults: faultsOf(cases, conclusion, rule), notes: [...carried, ...notesOn(cases, conclusion, rule)] };
}

/** Without `compare`, the first run of each case that the provider did not fail must pass. */
async function firstAnswered(first: readonly Case[], runs: Runs): Promise<Said & { cases: Case[] }> {
  await runs.complete("head");
  const cases = first.map((each) => (each.outage && runs.of("head", caseId(each))[0]) || each);
  const { outcome, reason } = judgeSuite({ report: { cases, problems: [] } });
  return { cases, faults: isGreen(outcome) ? [] : [reason] };
}

function notesOnRuns(
  { budget }: Grading,
  meter: Meter,
  { outages }: Runs,
  { baseFault }: Reruns,
  more: number,
): string[] {
  const { tokens, usd } = meter.spent;
  const total = [tokens && `${formatTokens(tokens)} tokens`, usd && formatUsd(usd)].filter(Boolean).join(" and ");
  const unmeasured = (["tokens", "usd"] as const).filter((unit) => budget[unit] && meter.spent[unit] === undefined);
  return [
    baseFault && `the base could not be run: ${baseFault}`,
    outages.head + outages.base > 0 &&
      `the model's provider failed ${count(outages.head, "run")} on this change and ${outages.base} on the base branch. Those were not counted`,
    ...unmeasured.map((unit) => `no case reports ${unit}, so that budget was not checked`),
    more > 0 && `it ran ${count(more, "more case")} in reruns${total && `, and used ${total} in all`}`,
  ].filter((words) => typeof words === "string");
}

/** Gives the suite's outcome, from that of its last try. It may run cases again, on the head and on the base. */
async function grade(
  stack: Stack,
  suite: SuiteConfig,
  grading: Grading,
  meter: Meter,
  judged: Judgement,
): Promise<Judgement> {
  const { ctx } = stack;
  const { compare: rule, scores, budget } = grading;
  const { outcome, evidence, cases: first } = judged;
  const hasBar = Boolean(rule ?? Object.keys(scores).length);
  // Only failed cases can be put down to chance. A crash or a timeout cannot.
  const onlyCasesFailed = (outcome === "failed" || outcome === "unavailable") && evidence && retryable(evidence);
  if (!evidence || outcome === "excused" || !(isGreen(outcome) || (rule && onlyCasesFailed))) return judged;
  if (!hasBar && !Object.values(budget).some((limit) => limit !== undefined) && !first.some(hasUsage)) return judged;

  const reruns = new Reruns(stack, suite, meter);
  const runs = new Runs(first, reruns.sides);
  const recorded = recordedCases(ctx, suite.name);
  const edits = hasBar ? await readEdits(stack, first) : NO_EDITS;
  const ranFirst = meter.cases;
  const said: Said[] = [];
  const all = (part: keyof Said): string[] => said.flatMap((each) => each[part] ?? []);
  try {
    const passes = await (rule
      ? compareWithBase(ctx, suite, rule, first, { runs, edits, recorded })
      : firstAnswered(first, runs));
    said.push(passes);
    let { cases } = passes;
    // Each further step may run cases again, which is not worth its cost once the suite is red.
    const isRed = (): boolean => all("faults").length > 0;
    // Nor is what a mock uses worth a run of the base.
    const isMock = ctx.leg.modelId === MOCK && appKindOf(ctx.fixture).modelKey !== undefined;
    const mayRun = budget.rise !== undefined || (rule !== undefined && !isMock);
    if (!isRed()) said.push(await judgeUsage(runs, { rise: budget.rise, recorded, mayRun }));
    if (isRed()) said.push({ faults: belowMinimum(scores, cases) });
    else if (hasBar) {
      cases = await withBaseScores(runs, cases, grading, recorded);
      const partial = evidence.partial || ctx.leg.shard !== undefined;
      said.push(judgeScores(cases, grading, { recorded, partial, isTouched: (each) => edits.of(each) !== undefined }));
    }
    if (!isRed()) said.push(await judgeUnedited(reruns, edits, cases, grading));
    const reason = all("faults").join("; ");
    const graded = { ...judged, cases, highlights: all("highlights") };
    if (reason) return { ...graded, outcome: "failed", reason };
    return isGreen(outcome) ? graded : { ...graded, outcome: "passed", reason };
  } finally {
    const notes = [...all("notes"), ...notesOnRuns(grading, meter, runs, reruns, meter.cases - ranFirst)];
    for (const words of notes) ctx.note({ text: `${suite.name}: ${words}` });
  }
}

function withLoosened(judged: Judgement, loosened: readonly string[]): Judgement {
  const highlights = [...(judged.highlights ?? [])];
  if (loosened.length) {
    const advice = "The base branch's limits still hold for it. Loosen a limit in a change that does nothing else.";
    highlights.push(`This change ${loosened.join(", and ")}. ${advice}`);
  }
  return { ...judged, highlights: highlights.length ? highlights : undefined };
}

/** Applies the stricter of a suite's own `compare`, `scores` and `budget` and the base's to what `run` and its retries show. */
export function graded(run: Strategy, own: Grading, tries = withRetries): Strategy {
  return async (stack, suite, options) => {
    const { plan, fixture } = stack.ctx;
    const { grading, loosened } = stricter(own, parseGrading(plan.baseline?.limits?.[`${fixture.name}/${suite.name}`]));
    const meter = new Meter(grading, suite.kind === "command" && grading.compare !== undefined);
    const watched: Strategy = (on, config, given) =>
      meter.watch(on, "head", (signal) => run(on, config, { ...given, signal }));
    let judged = await tries(watched, () => !meter.overspent)(stack, suite, options);
    if (!meter.overspent) {
      const first = judged;
      judged = await grade(stack, suite, grading, meter, first).catch((error: unknown) => ({
        ...first,
        ...judgeHalt(error),
        cases: first.cases,
      }));
    }
    if (meter.overspent && judged.outcome !== "broken")
      judged = { ...judged, outcome: "failed", reason: meter.overspent };
    return withLoosened(judged, loosened);
  };
}

// The runs of the stage `mixed`, and the proof that they crossed between the versions.
import { caseId, casesById } from "../../../model/result.ts";
import { count } from "../../../model/words.ts";
import type { BaseRun, ControlRun } from "./blame.ts";
import { type Findings, type LeftOut, names, type StageFinding } from "./findings.ts";
import { isFromPage, type MixingRule, type Side } from "./mixing.ts";
import type { StageRun } from "./stage-run.ts";

export type Mix = (rule: MixingRule, first: Side) => Promise<StageRun>;

interface MixedRun {
  readonly rule: MixingRule;
  readonly first: Side;
  readonly run: StageRun;
}

/** Whether both placed the same requests in the same order, as far as the shorter went. With parallel tests they do not. */
function inSameOrder(one: StageRun, other: StageRun): boolean {
  const theirs = other.mixer?.order ?? [];
  return (one.mixer?.order ?? []).every((request, index) => request === (theirs[index] ?? request));
}

/** Runs the tests between both versions, each way round. */
export async function runMixed(mix: Mix): Promise<MixedRun[]> {
  const run = async (rule: MixingRule, first: Side): Promise<MixedRun> => ({
    rule,
    first,
    run: await mix(rule, first),
  });
  const turns = await Promise.all([run("turns", "base"), run("turns", "head")]);
  // In another order, the second run was no mirror of the first.
  if (inSameOrder(turns[0].run, turns[1].run)) return turns;
  return [...turns, ...(await Promise.all([run("split", "base"), run("split", "head")]))];
}

/** Whether a page asked one version for what only the other has, as when two browsers load pages at the same time. */
function askedWrongVersion(run: StageRun, old: StageRun): boolean {
  const missed = ({ answers }: StageRun): string[] =>
    answers.flatMap((each) => (isFromPage(each) && (each.status === 404 || each.status === 405) ? each.path : []));
  const usual = new Set(missed(old));
  return missed(run).some((path) => !usual.has(path));
}

async function repeat(mix: Mix, { rule, first, run }: MixedRun, old: StageRun): Promise<StageRun> {
  if (askedWrongVersion(run, old)) return mix("steady", first);
  const again = await mix(rule, first);
  if (again.trouble || rule === "split" || inSameOrder(run, again)) return again;
  // It was no repeat, so its pass says little.
  const split = await mix("split", "base");
  return split.trouble ? split : mix("split", "head");
}

function crossings(runs: readonly MixedRun[]): { proof: string; crossed: boolean } {
  const sum = (of: (run: StageRun) => number | undefined): number =>
    runs.reduce((all, { run }) => all + (of(run) ?? 0), 0);
  const answered = (side: Side): number => sum(({ answers }) => answers.filter(({ by }) => by === side).length);
  const [byBase, byHead] = [sum(({ mixer }) => mixer?.afterWrites.base), sum(({ mixer }) => mixer?.afterWrites.head)];
  const crossed = byBase > 0 && byHead > 0;
  const proof = `the old code answered ${count(answered("base"), "request")} and the new ${answered("head")}`;
  return { proof: crossed ? `${proof}, and each answered after the other had taken a write` : proof, crossed };
}

export async function judgeMixed(
  baseline: BaseRun,
  findings: Findings,
  runs: readonly MixedRun[],
  { mix, controls }: { mix: Mix; controls(mixed: MixedRun): readonly ControlRun[] },
): Promise<void> {
  const judged: Omit<StageFinding, "proof">[] = [];
  for (const mixed of runs) {
    const again = (): Promise<StageRun> => repeat(mix, mixed, baseline.run);
    const each = await baseline.judge("mixed", { run: mixed.run, again, controls: controls(mixed) });
    judged.push(each);
    if (findings.doubts.length || each.cases.some((found) => found.status === "failed" && !findings.isReported(found)))
      break;
  }
  const reasons = judged.flatMap((each) => each.leftOut ?? []).filter(({ cases }) => cases.length);
  const leftOut: LeftOut[] = [...new Map(reasons.map((each) => [names(each.cases), each])).values()];
  const omitted = casesById(leftOut.flatMap(({ cases }) => cases));
  const cases = [...casesById(judged.flatMap((each) => each.cases)).values()].filter(
    (each) => each.status === "failed" || !omitted.has(caseId(each)),
  );
  const { proof, crossed } = crossings(runs);
  if (!crossed && cases.length && cases.every(({ status }) => status === "passed"))
    findings.note("in mixed the suite sent too few writes (POST, PUT, PATCH, DELETE) to cross between the versions.");
  const errors = judged.flatMap((each) => each.errors);
  findings.record("mixed", { cases, leftOut, proof, errors, outage: judged.at(-1)?.outage });
}

import { isRetired, matchesPieces, type SuiteRef, suitePath } from "../../model/baseline.ts";
import { decides, type Plan } from "../../model/plan.ts";
import { caseKey, type RunRecord } from "../../model/record.ts";
import type { CaseChanges, CaseRef, HiddenCase, LostCase } from "../../model/verdict.ts";
import { clip, count, few } from "../../model/words.ts";
import { Fates } from "./fates.ts";
import type { TestSources } from "./sources.ts";
import type { CaseDifference } from "./vanished.ts";

/** What the base's records say of this run. */
export interface BaseEvidence {
  /** By world. */
  readonly records: ReadonlyMap<string, RunRecord>;
  readonly changes: ReadonlyMap<string, CaseChanges>;
  readonly notes: readonly string[];
}

/** With the project, so that one of Playwright's browsers can be retired alone. */
export const fullName = ({ name, project }: Pick<CaseRef, "name" | "project">): string =>
  project ? `${name} [${project}]` : name;

function unsureNote(plan: Plan, world: string, unsure: readonly CaseRef[], sources: TestSources | undefined): string {
  let why = plan.flags.untrusted ? "this pull request has no secrets" : "a suite failed, and may have stopped early";
  if (!sources) why = "the gate has no checkout, or cannot read the base, to tell a removed test from a lost one";
  return `${count(unsure.length, "test")} of the base branch did not run in ${world}, but ${why}.`;
}

export function decidesCheck(plan: Plan, { world, fixture, suite }: SuiteRef): boolean {
  return plan.legs
    .filter((leg) => leg.world === world && leg.fixture === fixture && leg.required)
    .some(({ suites }) => suites.some(({ name, policy }) => name === suite && decides(policy, plan.flags.release)));
}

/** What the change did to the cases of one world. */
export function caseChanges(plan: Plan, difference: CaseDifference, sources: TestSources | undefined): CaseChanges {
  const { world, suites, vanished, unknown } = difference;
  const fates = new Fates(plan, difference, sources);
  const removed: CaseRef[] = [];
  const lost: LostCase[] = [];
  const unsure: CaseRef[] = [];
  for (const [each, fate] of fates.of(vanished)) {
    const { fixture, suite, now } = each;
    const { name, group, project, file } = each.case;
    const ref: CaseRef = { world, fixture, suite, name, group, project, file };
    if (fate === "moved") continue;
    if (fate === "removed" || [name, fullName(ref)].some((text) => isRetired(plan.baseline?.retired ?? [], ref, text)))
      removed.push(ref);
    else if (fate === "unsure") unsure.push(ref);
    else {
      const how = !now ? "dropped" : now.skipped.has(caseKey(each.case)) ? "skipped" : "absent";
      // A suite that is gone decides its check, if it did on the base.
      lost.push({ ...ref, how, required: each.required && (!now || decidesCheck(plan, ref)) });
    }
  }
  const added = suites.flatMap(({ fixture, name: suite, newcomers }) =>
    newcomers
      .filter((each) => !fates.taken.has(each))
      .map(({ name, group }) => ({ world, fixture, suite, name, group })),
  );
  const notes: string[] = [];
  if (unknown.length)
    notes.push(`The base branch reported no tests for ${few(unknown)} in ${world}, so a loss there would go unseen.`);
  if (unsure.length) notes.push(unsureNote(plan, world, unsure, sources));
  return { added, removed, lost, unsure, notes };
}

/** A check's changes. The plan's first check also takes those of the worlds that are gone. */
export function changesOf({ worlds }: Plan, world: string, base: BaseEvidence | undefined): CaseChanges | undefined {
  const all = [...(base?.changes ?? [])]
    .filter(([name]) => name === world || (world === worlds[0] && !worlds.includes(name)))
    .map(([, changes]) => changes);
  return all.length <= 1 ? all[0] : joined(all);
}

export function joined(all: readonly CaseChanges[]): CaseChanges & { readonly unsure: readonly CaseRef[] } {
  return {
    added: all.flatMap(({ added }) => added),
    removed: all.flatMap(({ removed }) => removed),
    lost: all.flatMap(({ lost }) => lost),
    unsure: all.flatMap(({ unsure = [] }) => unsure),
    notes: all.flatMap(({ notes }) => notes),
  };
}

export function isHidden(hidden: readonly HiddenCase[], each: CaseRef): boolean {
  return hidden.some(
    (one) => suitePath(one) === suitePath(each) && matchesPieces(`*${one.name}`.split("*"), each.name),
  );
}

export function lostFault(
  { baseline }: Plan,
  changes: CaseChanges | undefined,
  hidden: readonly HiddenCase[],
): string[] {
  if (baseline?.lost !== "fail") return [];
  const namesOf = (all: readonly (LostCase | HiddenCase)[] = []): string[] =>
    all.filter(({ required }) => required).map(({ name }) => clip(name.trim(), 80));
  const [lost, unseen] = [namesOf(changes?.lost.filter((each) => !isHidden(hidden, each))), namesOf(hidden)];
  const files = few([...new Set(hidden.map(({ by }) => by))]);
  const are = lost.length === 1 ? "is" : "are";
  return [
    ...(unseen.length ? [`an .only in ${files} hides ${count(unseen.length, "test")}: ${few(unseen)}`] : []),
    ...(lost.length ? [`${count(lost.length, "test")} of the base branch ${are} lost: ${few(lost)}`] : []),
  ];
}

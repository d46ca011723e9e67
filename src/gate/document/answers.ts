// The three questions of the first screen. Each gets one sentence, or says that it was not checked and why.
import { NO_ROWS } from "../../kinds/suites/migration/findings.ts";
import { MOCK } from "../../model/config.ts";
import { isTolerated } from "../../model/measures.ts";
import { isGreen } from "../../model/outcome.ts";
import { checksDeploy, kindOf, type Plan } from "../../model/plan.ts";
import { clip, count, few, firstLine } from "../../model/words.ts";
import { type Changes, toneOfLoss } from "./changes.ts";
import type { Answer, Entry, Tone } from "./document.ts";
import { ONLY_COUNTS } from "./failures.ts";
import { byTone, type LegView, type SuiteView, sumOf } from "./legs.ts";
import { fallen } from "./measures.ts";

/** One sentence towards an answer. `to` is the section that says more. */
type Remark = Pick<Answer, "tone" | "text" | "to">;

const remark = (tone: Tone, text: string, to?: string): Remark => ({ tone, text, to });

type SuiteInLeg = SuiteView & { readonly leg: LegView };

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)];
const namesOf = (cases: readonly { readonly name: string }[]): string =>
  few(distinct(cases.map(({ name }) => `"${clip(name.trim(), 80)}"`)));
const suitesOf = (legs: readonly LegView[]): SuiteInLeg[] =>
  legs.flatMap((leg) => leg.suites.map((suite) => ({ ...suite, leg })));
const whereOf = (suites: readonly SuiteInLeg[]): string => few(distinct(suites.map(({ leg }) => leg.id)));
const tests = (cases: readonly unknown[]): string => count(cases.length, "test");
const isRed = ({ outcome }: SuiteInLeg): boolean => !isGreen(outcome);

function asSentence(text: string): string {
  return clip(firstLine(text), 400)
    .replace(/[.:]?\s*$/, ".")
    .replace(/…\.$/, "…");
}

const sentence = (text: string): string =>
  asSentence(text.replace(/^[a-z]+\b(?![/_.-]\w)/, (word) => word.replace(/^./, (first) => first.toUpperCase())));

/** The worst thing is the answer, and the rest follow it. */
function answer(question: string, all: readonly Remark[], otherwise = "Not checked."): Answer {
  const [first = remark("idle", otherwise), ...rest] = all.toSorted(byTone);
  const more = distinct(rest.map(({ text }) => text.replace(/^(Yes|No)\. /, ""))).filter(
    (text) => !first.text.endsWith(text),
  );
  const shown = more.length > 6 ? [...more.slice(0, 5), `${more.length - 5} more are below.`] : more;
  return { question, ...first, more: shown };
}

/** What kept these legs and suites from giving an answer. */
function unproved(legs: readonly LegView[], suites: readonly SuiteInLeg[], to: string): Remark[] {
  const faults = [
    ...legs
      .filter(({ hasOwnFault }) => hasOwnFault)
      .map(({ id, reason, required, mark }) => ({ where: id, reason, mark, blocks: required })),
    ...suites.map(({ leg, name, reason, mark, blocks }) => ({ where: `${leg.id} · ${name}`, reason, mark, blocks })),
  ];
  return [true, false].flatMap((blocks): Remark[] => {
    const [first, ...rest] = faults.filter((each) => each.blocks === blocks);
    if (!first) return [];
    const old = first.mark?.kind === "base" ? ", as on the base branch" : "";
    const text = asSentence(
      `${first.where}${old}${rest.length ? ` (and ${rest.length} more)` : ""}${blocks ? "" : ", which does not block"}: ${first.reason}`,
    );
    return [blocks ? remark("bad", `Not proved in ${text}`, to) : remark("warn", `In ${text}`, to)];
  });
}

/** What did not fail the check, and still keeps the answer from being a plain yes. */
function caveatsOf(suites: readonly SuiteInLeg[], failing: readonly SuiteInLeg[]): string[] {
  const groups = [
    [failing.flatMap((each) => (each.blocks ? [] : each.failures)), " that cannot block the check failed"],
    [suites.flatMap((each) => each.flaky), " passed only on a retry"],
    [
      suites.flatMap((each) => (isRed(each) ? [] : each.failures)),
      " failed, with no proof that this change is to blame",
    ],
  ] as const;
  return groups.flatMap(([cases, what]) => (cases.length ? `${tests(cases)}${what}: ${namesOf(cases)}.` : []));
}

export function appAnswer(all: readonly LegView[], causes: readonly Entry[], otherFaults: readonly string[]): Answer {
  const legs = all.filter(({ isDeploy }) => !isDeploy);
  const suites = suitesOf(legs).filter(({ isDeploy }) => !isDeploy);
  const counted = suites.filter(({ leg }) => leg.required);
  const failing = suites.filter(
    ({ outcome, failures }) => outcome === "failed" && failures.some(({ compared }) => !isTolerated(compared)),
  );
  const blocking = failing.filter(({ blocks }) => blocks);
  const failures = blocking.flatMap((suite) => suite.failures);
  const passed =
    sumOf(counted).passed - legs.reduce((total, { required, repeated = 0 }) => total + (required ? repeated : 0), 0);
  const otherwiseRed = suites.filter((suite) => isRed(suite) && !failing.includes(suite));
  const faults = unproved(legs, otherwiseRed, "failures");
  const caveats = [...faults.flatMap(({ tone, text }) => (tone === "bad" ? [] : text)), ...caveatsOf(suites, failing)];

  const said = faults.filter(({ tone }) => tone === "bad");
  if (failures.length) {
    const shared = causes.length < failures.length ? `, from ${count(causes.length, "cause")}` : "";
    const which = failures.length === 1 ? `: ${namesOf(failures)}` : shared;
    const old = failures.every(({ mark }) => mark?.kind === "base") ? ", as on the base branch" : "";
    const text = `No. ${failures.length} of ${count(failures.length + passed, "test")} failed in ${whereOf(blocking)}${old}${which}.`;
    said.unshift(remark("bad", text, "failures"));
  }
  if (!said.length && otherFaults.length) said.push(remark("bad", `Not proved. ${sentence(otherFaults.join("; "))}`));
  if (!said.length && passed) {
    const worlds = distinct(counted.filter(({ cases }) => cases.passed).map(({ leg }) => leg.planned.world));
    said.push(remark(caveats.length ? "warn" : "good", `Yes. ${count(passed, "test")} passed in ${few(worlds, 5)}.`));
  }
  const excuses = distinct(legs.filter(({ outcome }) => outcome === "excused").map(({ reason }) => firstLine(reason)));
  const why = few(excuses) || "this run has no required suite of tests";
  const { more, ...rest } = answer("Does the app work?", said, `Not checked: ${asSentence(why)}`);
  const errors = causes.flatMap(({ appError }) =>
    appError ? `Meanwhile the app reported: ${clip(appError, 200)}` : [],
  );
  return { ...rest, more: [...errors.slice(0, 2), ...more, ...caveats] };
}

function lostRemarks(plan: Plan, { compared, removed, lost, hidden, unsure, silent, notes }: Changes): Remark[] {
  const said: Remark[] = [];
  const yes = (cases: Changes["lost" | "hidden"], what: string): void => {
    if (cases.length) said.push(remark(toneOfLoss(plan, cases), `Yes. ${what}: ${namesOf(cases)}.`, "lost"));
  };
  yes(hidden, `An .only in ${hidden[0]?.by} hides ${tests(hidden)}`);
  yes(lost, `${tests(lost)} of the base branch stopped running`);
  for (const note of notes) said.push(remark("warn", `Not fully checked. ${note}`, unsure.length ? "lost" : undefined));
  if (silent.length)
    said.push(remark("idle", `Lost tests were not checked in ${few(silent)}, where the tests did not run.`));
  const bare = plan.worlds.filter((world) => !compared.includes(world));
  if (!said.length && compared.length) {
    const which = removed.length ? `It removes ${tests(removed)} in plain sight, and the other` : "All";
    const where = bare.length ? ` in ${few(compared)}` : "";
    said.push(remark("good", `No. ${which} tests of the base branch still run${where}.`));
  }
  if (bare.length) {
    let why = `there is no record of a run of the base branch${compared.length ? ` in ${few(bare)}` : ""}`;
    if (!plan.base) why = "there is no earlier commit to compare with";
    if (plan.baseline?.whole === false) why = "this run is only a part of the check";
    said.push(remark("idle", `Lost tests were not checked, because ${why}.`));
  }
  return said;
}

const isAgent = (kind: string | undefined): boolean => kind === "eve" || kind === "conversation" || kind === "evals";

/** Whether the leg was to run a suite of such a kind, and ended before it. */
const leftUnrun = (plan: Plan, { planned, suites }: LegView, isWanted: typeof isAgent): boolean =>
  planned.suites.some(({ name }) => isWanted(kindOf(plan, planned, name)) && !suites.some((ran) => ran.name === name));

const notMeasured = (id: string, why: string): Remark =>
  remark("idle", `The agent was not measured in ${id}: ${asSentence(why)}`);

function agentRemark(suite: SuiteInLeg): Remark | undefined {
  const { leg, name, kind, outcome, reason, failures, measured = [], blocks } = suite;
  const found = (finding: string): typeof failures => failures.filter(({ compared }) => compared?.finding === finding);
  const [worse, unsettled, fell] = [found("worse"), found("unsettled"), fallen(measured)];
  const tone = blocks && isRed(suite) ? "bad" : "warn";
  if (worse.length) {
    const text = `Yes. The agent does worse than on the base branch in ${count(worse.length, "eval")}: ${namesOf(worse)}.`;
    return remark(tone, text, "failures");
  }
  if (outcome === "failed") {
    if (!ONLY_COUNTS.test(firstLine(reason)))
      return remark(tone, `In ${leg.id} · ${name}: ${asSentence(reason)}`, "failures");
    const text = `The agent failed ${count(failures.length, "eval")}, and was not compared with the base branch.`;
    return remark("warn", text, "failures");
  }
  if (outcome !== "passed" && outcome !== "flaky") return notMeasured(leg.id, reason);
  if (unsettled.length)
    return remark(
      "warn",
      `Perhaps. The agent did worse in ${namesOf(unsettled)}, in too few runs to tell from chance.`,
    );
  if (fell.length)
    return remark("warn", `Perhaps. The scores of ${count(fell.length, "eval")} fell: ${namesOf(fell)}.`, "scores");
  if (leg.planned.model === MOCK && kind === "eve") return undefined;
  if (failures.length) return remark("good", "No eval was shown to do worse than on the base branch.");
  return remark("good", "The agent passed every eval.");
}

export function changeAnswer(plan: Plan, legs: readonly LegView[], changes: Changes): Answer {
  const suites = suitesOf(legs).filter(({ isDeploy }) => !isDeploy);
  const evals = suites.filter(({ kind, measured }) => isAgent(kind) || measured);
  const agent = evals.flatMap((suite) => agentRemark(suite) ?? []);
  if (evals.length && !agent.length)
    agent.push(remark("idle", "The agent ran only on the mock model, so it was not measured."));
  agent.push(...suites.flatMap(({ highlights = [] }) => highlights.map((text) => remark("warn", text))));
  const idle = legs.find((leg) => leftUnrun(plan, leg, isAgent));
  if (idle) agent.push(notMeasured(idle.id, idle.reason));
  const said = [...lostRemarks(plan, changes), ...agent];
  // Half an answer is no "No", so what is good then comes last.
  const good = said.some(({ tone }) => tone === "idle") ? said.filter(({ tone }) => tone === "good") : [];
  const shown = [...said.filter((each) => !good.includes(each)), ...good.map(({ text }) => remark("idle", text))];
  return answer(`Did this change lose a test${agent.length ? ", or make the agent worse" : ""}?`, shown);
}

function deployRemarks({
  leg,
  name,
  outcome,
  reason,
  highlights = [],
  failures,
  stages,
  blocks,
}: SuiteInLeg): Remark[] {
  const notes = highlights.map((text) => remark("idle", firstLine(text)));
  if (outcome === "excused") return [remark("idle", `Not checked: ${asSentence(reason)}`, "deploy"), ...notes];
  if (isGreen(outcome)) {
    const text = asSentence(highlights[0] ?? `The suite ${name} passed in ${leg.id}`);
    const isPartial = text.startsWith(NO_ROWS) || stages?.some((stage) => stage.outcome === "partial");
    const said = isPartial
      ? remark("warn", `Not fully checked. ${text}`, "deploy")
      : remark("good", `No. ${text}`, "deploy");
    return [said, ...notes.slice(1)];
  }
  if (outcome !== "failed") return notes;
  const first = ONLY_COUNTS.test(firstLine(reason)) ? `In ${name} of ${leg.id}, ${namesOf(failures)} failed.` : reason;
  // A failed case that the reason quotes whole is a finding of the migration check.
  const findings = reason.split("\n").filter((line) => failures.some((each) => each.name === line));
  const texts = [first, ...findings.slice(0, 3)].map(sentence);
  return [...texts.map((text) => remark(blocks ? "bad" : "warn", `Yes. ${text}`, "deploy")), ...notes];
}

export function deployAnswer(plan: Plan, legs: readonly LegView[]): Answer {
  const suites = suitesOf(legs).filter(({ isDeploy }) => isDeploy);
  const deployLegs = legs.filter(({ isDeploy }) => isDeploy);
  const undecided = suites.filter((suite) => isRed(suite) && (suite.outcome !== "failed" || suite.failsWithoutDeploy));
  const said = [
    ...unproved(deployLegs, undecided, "deploy"),
    ...suites.filter(({ failsWithoutDeploy }) => !failsWithoutDeploy).flatMap(deployRemarks),
    ...legs
      .filter((leg) => leftUnrun(plan, leg, checksDeploy) && !(leg.hasOwnFault && leg.isDeploy))
      .map(({ id, reason }) => remark("idle", `Not checked in ${id}: ${asSentence(reason)}`)),
  ];
  const elsewhere = Object.entries(plan.kinds ?? {}).flatMap(([id, kind]) => (checksDeploy(kind) ? id : []));
  const why = elsewhere.length
    ? `${few(elsewhere)} is not part of this run`
    : "no app has a migration, rollout or upgrade suite";
  return answer("Would the deploy break?", said, `Not checked, because ${why}.`);
}

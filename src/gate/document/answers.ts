// The three questions of the first screen. Each gets one sentence, or says that it was not checked and why.
import { MOCK } from "../../model/config.ts";
import { isTolerated } from "../../model/measures.ts";
import { isGreen } from "../../model/outcome.ts";
import { checksDeploy, kindOf, type Plan } from "../../model/plan.ts";
import { clip, count, few, firstLine } from "../../model/words.ts";
import type { Changes } from "./changes.ts";
import type { Answer, Entry, Tone } from "./document.ts";
import { ONLY_COUNTS } from "./failures.ts";
import { byTone, sumOf, type Told, type ToldSuite } from "./legs.ts";
import { fallen } from "./measures.ts";

interface Said {
  readonly tone: Tone;
  readonly text: string;
  readonly to?: string | undefined;
}

type Placed = ToldSuite & { readonly leg: Told };

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)];
const namesOf = (cases: readonly { readonly name: string }[]): string =>
  few(distinct(cases.map(({ name }) => `"${clip(name.trim(), 80)}"`)));
const suitesOf = (legs: readonly Told[]): Placed[] =>
  legs.flatMap((leg) => leg.suites.map((suite) => ({ ...suite, leg })));
const whereOf = (suites: readonly Placed[]): string => few(distinct(suites.map(({ leg }) => leg.id)));
const isRed = ({ outcome }: Placed): boolean => !isGreen(outcome);

function stop(text: string): string {
  return clip(firstLine(text), 400)
    .replace(/[.:]?\s*$/, ".")
    .replace(/…\.$/, "…");
}

const sentence = (text: string): string =>
  stop(text.replace(/^[a-z]+\b(?![/_.-]\w)/, (word) => word.replace(/^./, (first) => first.toUpperCase())));

/** The worst thing is the answer, and the rest follow it. */
function answer(question: string, all: readonly Said[]): Answer {
  const [first = { tone: "idle", text: "Not checked." }, ...rest] = all.toSorted(byTone);
  const more = distinct(rest.map(({ text }) => text.replace(/^(Yes|No)\. /, ""))).filter(
    (text) => !first.text.endsWith(text),
  );
  return {
    question,
    ...first,
    more: more.length > 6 ? [...more.slice(0, 5), `${more.length - 5} more are below.`] : more,
  };
}

/** What kept these legs and suites from giving an answer. */
function unproved(legs: readonly Told[], suites: readonly Placed[], to: string): Said[] {
  const faults = [
    ...legs
      .filter(({ hasOwnFault }) => hasOwnFault)
      .map(({ id, reason, required, mark }) => ({ where: id, reason, mark, blocks: required })),
    ...suites.map(({ leg, name, reason, mark, blocks }) => ({ where: `${leg.id} · ${name}`, reason, mark, blocks })),
  ];
  return [true, false].flatMap((blocks): Said[] => {
    const [first, ...rest] = faults.filter((each) => each.blocks === blocks);
    if (!first) return [];
    const old = first.mark?.kind === "base" ? ", as on the base branch" : "";
    const text = stop(
      `${first.where}${old}${rest.length ? ` (and ${rest.length} more)` : ""}${blocks ? "" : ", which does not block"}: ${first.reason}`,
    );
    return [blocks ? { tone: "bad", text: `Not proved in ${text}`, to } : { tone: "warn", text: `In ${text}`, to }];
  });
}

export function appAnswer(all: readonly Told[], causes: readonly Entry[], otherFaults: readonly string[]): Answer {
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
  const faults = unproved(
    legs,
    suites.filter((suite) => isRed(suite) && !failing.includes(suite)),
    "failures",
  );
  const flaky = suites.flatMap((suite) => suite.flaky);
  const tolerated = suites.filter((suite) => !isRed(suite)).flatMap((suite) => suite.failures);
  const advisory = failing.filter(({ blocks }) => !blocks).flatMap((suite) => suite.failures);
  const aside = [
    ...faults.filter(({ tone }) => tone !== "bad").map(({ text }) => text),
    ...(advisory.length
      ? [`${count(advisory.length, "test")} that cannot block the check failed: ${namesOf(advisory)}.`]
      : []),
    ...(flaky.length ? [`${count(flaky.length, "test")} passed only on a retry: ${namesOf(flaky)}.`] : []),
    ...(tolerated.length
      ? [
          `${count(tolerated.length, "test")} failed, with no proof that this change is to blame: ${namesOf(tolerated)}.`,
        ]
      : []),
  ];

  const said: Said[] = faults.filter(({ tone }) => tone === "bad");
  if (failures.length) {
    const which =
      failures.length === 1
        ? `: ${namesOf(failures)}`
        : causes.length < failures.length
          ? `, from ${count(causes.length, "cause")}`
          : "";
    const old = failures.every(({ mark }) => mark?.kind === "base") ? ", as on the base branch" : "";
    const text = `No. ${failures.length} of ${count(failures.length + passed, "test")} failed in ${whereOf(blocking)}${old}${which}.`;
    said.unshift({ tone: "bad", text, to: "failures" });
  }
  if (!said.length && otherFaults.length)
    said.push({ tone: "bad", text: `Not proved. ${sentence(otherFaults.join("; "))}` });
  if (!said.length && passed) {
    const worlds = distinct(counted.filter(({ cases }) => cases.passed).map(({ leg }) => leg.planned.world));
    said.push({
      tone: aside.length ? "warn" : "good",
      text: `Yes. ${count(passed, "test")} passed in ${few(worlds, 5)}.`,
    });
  }
  const excuses = distinct(legs.filter(({ outcome }) => outcome === "excused").map(({ reason }) => firstLine(reason)));
  if (!said.length)
    said.push({
      tone: "idle",
      text: `Not checked: ${stop(few(excuses) || "this run has no required suite of tests")}`,
    });
  const { more, ...rest } = answer("Does the app work?", said);
  const errors = causes.flatMap(({ appError }) =>
    appError ? `Meanwhile the app reported: ${clip(appError, 200)}` : [],
  );
  return { ...rest, more: [...errors.slice(0, 2), ...more, ...aside] };
}

function lostSaid(plan: Plan, { compared, removed, lost, hidden, unsure, silent, notes }: Changes): Said[] {
  const toneOf = (cases: readonly { readonly required: boolean }[]): Tone =>
    plan.baseline?.lost === "fail" && cases.some(({ required }) => required) ? "bad" : "warn";
  const said: Said[] = [];
  if (hidden.length)
    said.push({
      tone: toneOf(hidden),
      text: `Yes. An .only in ${hidden[0]?.by} hides ${count(hidden.length, "test")}: ${namesOf(hidden)}.`,
      to: "lost",
    });
  if (lost.length)
    said.push({
      tone: toneOf(lost),
      text: `Yes. ${count(lost.length, "test")} of the base branch stopped running: ${namesOf(lost)}.`,
      to: "lost",
    });
  for (const note of notes)
    said.push({ tone: "warn", text: `Not fully checked. ${note}`, to: unsure.length ? "lost" : undefined });
  if (silent.length)
    said.push({
      tone: "idle",
      text: `Lost tests were not checked in ${few(silent)}, where the tests did not run.`,
    });
  const bare = plan.worlds.filter((world) => !compared.includes(world));
  if (!said.length && compared.length)
    said.push({
      tone: "good",
      text: `No. ${removed.length ? `It removes ${count(removed.length, "test")} in plain sight, and the other` : "All"} tests of the base branch still run${bare.length ? ` in ${few(compared)}` : ""}.`,
    });
  if (bare.length) {
    let why = plan.base
      ? `there is no record of a run of the base branch${compared.length ? ` in ${few(bare)}` : ""}`
      : "there is no earlier commit to compare with";
    if (plan.baseline?.whole === false) why = "this run is only a part of the check";
    said.push({ tone: "idle", text: `Lost tests were not checked, because ${why}.` });
  }
  return said;
}

const AGENT_KINDS: readonly (string | undefined)[] = ["eve", "conversation", "evals"];

function agentSaid(legs: readonly Told[]): Said[] {
  const suites = suitesOf(legs).filter(({ isDeploy }) => !isDeploy);
  const evals = suites.filter(({ kind, measured }) => AGENT_KINDS.includes(kind) || measured);
  const said: Said[] = [];
  for (const suite of evals) {
    const { leg, name, outcome, reason, failures, measured = [], blocks } = suite;
    const found = (finding: string): typeof failures =>
      failures.filter(({ compared }) => compared?.finding === finding);
    const [worse, unsettled, fell] = [found("worse"), found("unsettled"), fallen(measured)];
    const tone = blocks && isRed(suite) ? "bad" : "warn";
    if (worse.length)
      said.push({
        tone,
        text: `Yes. The agent does worse than on the base branch in ${count(worse.length, "eval")}: ${namesOf(worse)}.`,
        to: "failures",
      });
    else if (outcome === "failed" && !ONLY_COUNTS.test(firstLine(reason)))
      said.push({ tone, text: `In ${leg.id} · ${name}: ${stop(reason)}`, to: "failures" });
    else if (outcome === "failed")
      said.push({
        tone: "warn",
        text: `The agent failed ${count(failures.length, "eval")}, and was not compared with the base branch.`,
        to: "failures",
      });
    else if (outcome !== "passed" && outcome !== "flaky")
      said.push({ tone: "idle", text: `The agent was not measured in ${leg.id}: ${stop(reason)}` });
    else if (unsettled.length)
      said.push({
        tone: "warn",
        text: `Perhaps. The agent did worse in ${namesOf(unsettled)}, in too few runs to tell from chance.`,
      });
    else if (fell.length)
      said.push({
        tone: "warn",
        text: `Perhaps. The scores of ${count(fell.length, "eval")} fell: ${namesOf(fell)}.`,
        to: "scores",
      });
    else if (leg.planned.model !== MOCK || suite.kind !== "eve") {
      const text = failures.length
        ? "No eval was shown to do worse than on the base branch."
        : "The agent passed every eval.";
      said.push({ tone: "good", text });
    }
  }
  if (evals.length && !said.length)
    said.push({ tone: "idle", text: "The agent ran only on the mock model, so it was not measured." });
  return [
    ...said,
    ...suites.flatMap(({ highlights = [] }) => highlights.map((text): Said => ({ tone: "warn", text }))),
  ];
}

export function changeAnswer(plan: Plan, legs: readonly Told[], changes: Changes): Answer {
  const agent = agentSaid(legs);
  const idle = legs.filter(({ planned, suites }) =>
    planned.suites.some(
      ({ name }) => AGENT_KINDS.includes(kindOf(plan, planned, name)) && !suites.some((suite) => suite.name === name),
    ),
  );
  for (const { id, reason } of idle.slice(0, 1))
    agent.push({ tone: "idle", text: `The agent was not measured in ${id}: ${stop(reason)}` });
  const said = [...lostSaid(plan, changes), ...agent];
  // Half an answer is no "No", so what is good then comes last.
  const good = said.some(({ tone }) => tone === "idle") ? said.filter(({ tone }) => tone === "good") : [];
  const shown = [
    ...said.filter((each) => !good.includes(each)),
    ...good.map((each): Said => ({ ...each, tone: "idle" })),
  ];
  return answer(`Did this change lose a test${agent.length ? ", or make the agent worse" : ""}?`, shown);
}

export function deployAnswer(plan: Plan, legs: readonly Told[]): Answer {
  const all = suitesOf(legs);
  const suites = all.filter(({ isDeploy }) => isDeploy);
  const said = unproved(
    legs.filter(({ isDeploy }) => isDeploy),
    suites.filter((suite) => isRed(suite) && (suite.outcome !== "failed" || suite.isEcho)),
    "deploy",
  );
  for (const { leg, name, outcome, reason, highlights = [], failures, blocks, isEcho } of suites) {
    if (isEcho) continue;
    const rest = outcome === "passed" || outcome === "flaky" ? highlights.slice(1) : highlights;
    if (outcome === "failed") {
      const which = `In ${name} of ${leg.id}, ${namesOf(failures)} failed.`;
      const text = ONLY_COUNTS.test(firstLine(reason)) ? which : sentence(reason);
      // A failed case that the reason quotes whole is a finding of the migration check.
      const findings = reason.split("\n").filter((line) => failures.some((each) => each.name === line));
      for (const each of [text, ...findings.slice(0, 3).map(sentence)])
        said.push({ tone: blocks ? "bad" : "warn", text: `Yes. ${each}`, to: "deploy" });
    } else if (outcome === "excused") said.push({ tone: "idle", text: `Not checked: ${stop(reason)}`, to: "deploy" });
    else if (isGreen(outcome))
      said.push({
        tone: "good",
        text: `No. ${stop(highlights[0] ?? `The suite ${name} passed in ${leg.id}`)}`,
        to: "deploy",
      });
    said.push(...rest.map((text): Said => ({ tone: "idle", text: firstLine(text) })));
  }
  for (const { planned, suites: ran, reason, hasOwnFault, isDeploy } of legs) {
    const isLeft = planned.suites.some(
      ({ name }) => checksDeploy(kindOf(plan, planned, name)) && !ran.some((suite) => suite.name === name),
    );
    if (isLeft && !(hasOwnFault && isDeploy))
      said.push({ tone: "idle", text: `Not checked in ${planned.id}: ${stop(reason)}` });
  }
  const elsewhere = Object.entries(plan.kinds ?? {}).flatMap(([id, kind]) => (checksDeploy(kind) ? id : []));
  const why = elsewhere.length
    ? `${few(elsewhere)} is not part of this run`
    : "no app has a migration, rollout or upgrade suite";
  return answer(
    "Would the deploy break?",
    said.length ? said : [{ tone: "idle", text: `Not checked, because ${why}.` }],
  );
}

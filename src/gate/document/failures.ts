// One entry for each cause: failed tests that share an error, and suites and legs that went wrong as a whole.
import { posix } from "node:path";
import { fileName, legPath } from "../../host/store/files.ts";
import { casesToRerun } from "../../kinds/strategies/failed.ts";
import { isTolerated } from "../../model/measures.ts";
import { isGreen } from "../../model/outcome.ts";
import { errorKey, type Incident, type Incidents, type StageResult } from "../../model/result.ts";
import type { Failure, Mark } from "../../model/verdict.ts";
import { clip, count, firstLine } from "../../model/words.ts";
import { type Block, type Entry, type LegFiles, type Line, linesOf, type RunView, type Tone } from "./document.ts";
import { appErrorOf, errorOf, gistOf, openingOf, shortened, withoutFrames, withoutRepeats } from "./errors.ts";
import { byTone, type LegView, type SuiteView } from "./legs.ts";

interface Item {
  readonly leg: LegView;
  readonly suite?: SuiteView | undefined;
  readonly failure?: Failure | undefined;
}

type Group = readonly [Item, ...Item[]];

/** It says nothing that the entries of the failed tests do not. */
export const ONLY_COUNTS = /^\d+ of \d+ cases? failed$/;
const ONLY_NAMES = /^\d+ cases? got worse: [^;\n]*$/;

const APP_LABELS: Readonly<Record<Incidents["during"], string>> = {
  test: "In the app, while this test ran",
  tests: "In the app meanwhile (other tests ran at the same time, so some of this may be theirs)",
  suite: "In the app, during the whole suite (its runner does not say when each test ran)",
};
const STAGE_TONES: Readonly<Record<StageResult["outcome"], Tone>> = {
  passed: "good",
  failed: "bad",
  empty: "bad",
  partial: "warn",
  skipped: "idle",
};

const NO_FILES: LegFiles = { logs: [], artifacts: [], dataUrl: () => undefined };

function markWords(mark: Mark | undefined): string[] {
  if (mark?.kind === "flaky") return [`flaky in ${mark.flaky} of the last ${count(mark.runs, "run")}`];
  return mark ? [mark.kind === "new" ? "new" : "on the base branch too"] : [];
}

function marksOf({ leg, suite, failure }: Item): string[] {
  const { compared, base, alone } = failure ?? {};
  const onBase = base ? `, the base branch ${base.passed} of ${base.runs}` : "";
  return [
    ...markWords((failure ?? suite ?? leg).mark),
    ...(compared ? [`passed ${compared.passed} of ${count(compared.runs, "run")}${onBase}`] : []),
    ...(alone ? [alone === "failed" ? "fails alone too" : "passes alone"] : []),
    ...((suite?.blocks ?? leg.required) ? [] : ["does not block"]),
  ];
}

export const suiteName = ({ name, policy }: SuiteView): string =>
  policy === "required" ? name : `${name} (${policy})`;
const fileOf = ({ file, line }: Failure): string | undefined => file && [file, line].filter(Boolean).join(":");
const nameOf = ({ name, project }: Failure): string => `${name || "(unnamed)"}${project ? ` [${project}]` : ""}`;
const times = (n: number): string => (n > 1 ? ` (${n} times)` : "");

function placeOf({ leg, suite, failure }: Item): string {
  const copy = failure?.copy && `copy ${failure.copy}`;
  return [leg.id, suite && suiteName(suite), failure && fileOf(failure), copy].filter(Boolean).join(" · ");
}

function incidentText({ kind, text, error, times: n }: Incident): string {
  return kind === "statement" ? `the database refused: ${text}${times(n)}\n  ${error}` : `${text}${times(n)}`;
}

/** What was logged while a suite failed. A reason that quotes an error already shows it. */
function logged({ errors = [], reason }: SuiteView): Block[] {
  const lines = errors
    .filter(({ text }) => !reason.includes(text))
    .map((each) => `${each.source}: ${each.text}${times(each.times)}`);
  const text = lines.join("\n");
  return text ? [{ kind: "code", label: "Logged while the suite ran", text, short: shortened(text, 6) }] : [];
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The screenshot and the trace. Runners name them after their test, and shorten a long name in the middle. */
function keptBy({ suite, failure }: Item, { artifacts, dataUrl }: LegFiles): Block[] {
  if (!suite || !failure || !artifacts.length) return [];
  const folder = failure.run?.replace(/\.try1$/, "") ?? fileName(suite.name);
  const ofRun = artifacts.filter((path) => path.split("/")[3] === folder);
  const ending = letters(failure.name).slice(-16);
  const isOnly = suite.failures.filter(({ run }) => run === failure.run).length === 1;
  const own =
    [
      ofRun.filter((path) => failure.message?.includes(path.split("/").slice(4).join("/"))),
      ofRun.filter((path) => ending && letters(path.replace(/%[\dA-F]{2}/g, "")).includes(ending)),
      isOnly ? ofRun : [],
    ].find((paths) => paths.length) ?? [];
  const [image, trace] = [own.find((path) => !path.endsWith(".zip")), own.find((path) => path.endsWith(".zip"))];
  return [
    ...(image ? [{ kind: "image", path: image, dataUrl: () => dataUrl(image) } as const] : []),
    ...(trace ? [{ kind: "files", label: "Trace", paths: [trace] } as const] : []),
  ];
}

/** The log of its own command, and then those of the app. */
function logsOf({ leg, suite, failure }: Item, { logs }: LegFiles): Block[] {
  const starts = (prefix: string) => (path: string) => posix.basename(path).startsWith(`${prefix}.`);
  const own = suite ? logs.filter(starts(failure?.run ?? fileName(suite.name))) : [];
  // Each further copy of the app has logs of its own.
  const copy = failure?.copy && failure.copy > 1 ? logs.filter(starts(`copy${failure.copy}`)) : [];
  const rest = logs.filter((path) => !/^(worldgate|(copy|alone)\d+)\.|\.(try\d+|list)\./.test(posix.basename(path)));
  const ofApp = copy.length ? copy.filter((path) => !/\.try\d+\./.test(path)) : rest;
  const paths = [...new Set([...own, ...ofApp])].slice(0, 6);
  if (leg.attempt === null) return [];
  const all = logs.find(starts("worldgate")) ?? `logs/${legPath(leg.id)}.${leg.attempt}`;
  return [{ kind: "files", label: "Log", paths: paths.length ? paths : [all] }];
}

function testBlocks(group: Group, told: Set<unknown>): Block[] {
  const [{ suite, failure }, ...others] = group;
  if (!suite || !failure) return [];
  const blocks: Block[] = [];
  const quote = (label: string | undefined, raw: string | undefined, lines: number): void => {
    const text = withoutFrames(clip(raw ?? "", 6000)).trim();
    if (text) blocks.push({ kind: "code", label, text, short: clip(shortened(text, lines), 1500) });
  };
  if (failure.message !== failure.name) quote(undefined, errorOf(failure), 8);
  const reasons = Object.entries(failure.reasons ?? {}).map(([name, why]) => `${name}: ${why}`);
  quote("Why the judge scored it so", reasons.join("\n"), 4);
  quote("On the base branch", failure.base?.message, 4);
  const incidents = group.find((item) => item.failure?.incidents)?.failure?.incidents;
  // What belongs to the whole suite is told once.
  if (incidents && (incidents.during !== "suite" || !told.has(suite)))
    quote(APP_LABELS[incidents.during], incidents.list.map(incidentText).join("\n"), 7);
  else if (!told.has(suite) && !suite.failures.some((each) => each.incidents)) blocks.push(...logged(suite));
  if (!incidents || incidents.during === "suite") told.add(suite);

  const gist = gistOf(failure);
  const other = (item: Item): Line => {
    const each = item.failure ?? failure;
    const where = item.suite === suite ? fileOf(each) : placeOf(item);
    const notes = [where, ...marksOf(item)].filter(Boolean).join(", ");
    const own = gistOf(each) === gist ? "" : `: ${clip(openingOf(each).join(" ").replace(/\s+/g, " "), 200)}`;
    return { text: `${nameOf(each)}${notes && ` (${notes})`}${own}` };
  };
  const label = `The other ${others.length === 1 ? "test" : `${others.length} tests`}`;
  return others.length ? [...blocks, { kind: "lines", label, lines: others.map(other), brief: 3 }] : blocks;
}

function wholeBlocks([{ leg, suite }, ...others]: Group, told: Set<unknown>): Block[] {
  const [sentence = "", ...rest] = (suite ?? leg).reason.split("\n");
  // A finding of the migration check has an entry of its own.
  const names = new Set(suite?.failures.map(({ name }) => name));
  const text = withoutRepeats(withoutFrames(rest.filter((line) => !names.has(line)).join("\n")))
    .replace(/^\s*\n/, "")
    .trimEnd();
  const stages = (suite?.stages ?? []).map(({ name, outcome, proof }) => ({
    tone: STAGE_TONES[outcome],
    text: `stage ${name} ${outcome === "skipped" ? "did not run" : outcome}: ${proof}`,
  }));
  const said = [
    ...(ONLY_COUNTS.test(sentence) ? [] : [sentence]),
    ...(suite?.isDeploy && isGreen(suite.outcome) ? (suite.highlights?.slice(0, 1) ?? []) : []),
  ];
  const showsLog = suite && !isGreen(suite.outcome) && !suite.failures.some(({ incidents }) => incidents);
  if (showsLog) told.add(suite);
  return [
    { kind: "lines", lines: linesOf(said.filter(Boolean)) },
    ...(text ? [{ kind: "code", text: clip(text, 20_000), short: shortened(text, 10, 25) } as const] : []),
    { kind: "lines", lines: stages },
    ...(showsLog ? logged(suite) : []),
    { kind: "lines", label: "The same happened in", lines: linesOf(others.map(placeOf)), brief: 3 },
  ];
}

/** One command for each suite, which names the failed tests where they can be run by name. */
function rerunsOf(group: Group): string[] {
  const firsts = [...new Map(group.map((item) => [item.suite ?? item.leg, item])).values()].slice(0, 50);
  const commands = firsts.map(({ leg, suite }) => {
    const failures = group.flatMap((item) => (item.suite === suite && item.failure) || []);
    // A test that passes alone, or the one case of a script, needs its whole suite.
    const isNamable =
      suite && !suite.kind && failures.every(({ name, alone }) => name !== suite.name && alone !== "passed");
    return leg.rerun(suite?.name, isNamable ? casesToRerun({ reason: suite.reason, failures }) : []);
  });
  return [...new Set(commands)];
}

function toneOf({ leg, suite }: Item): Tone {
  if (suite && isGreen(suite.outcome)) return suite.outcome === "excused" ? "idle" : "good";
  return (suite?.blocks ?? leg.required) ? "bad" : "warn";
}

function itemsOf(leg: LegView, deploy: boolean): Item[] {
  const suites = leg.suites.filter(({ isDeploy, outcome }) => isDeploy === deploy && (deploy || !isGreen(outcome)));
  return [
    ...(leg.hasOwnFault && leg.isDeploy === deploy ? [{ leg }] : []),
    ...suites.flatMap((suite) => {
      const failures = isGreen(suite.outcome) ? [] : suite.failures.filter(({ compared }) => !isTolerated(compared));
      // The migration check names each failed case after its finding.
      const isSaid =
        ONLY_COUNTS.test(suite.reason) ||
        ONLY_NAMES.test(suite.reason) ||
        failures[0]?.name === firstLine(suite.reason);
      const isPlain = failures.length > 0 && isSaid && !suite.stages;
      return [...(isPlain ? [] : [{ leg, suite }]), ...failures.map((failure) => ({ leg, suite, failure }))];
    }),
  ];
}

const isCertain = ({ failure }: Item): boolean => failure?.incidents?.during === "test";

function groupsOf(items: readonly Item[]): Group[] {
  const read = items.map((item) => {
    const { leg, suite, failure } = item;
    const whole = suite?.stages || suite?.failures.length ? "" : `${(suite ?? leg).outcome} ${(suite ?? leg).reason}`;
    const error = failure && appErrorOf(failure, suite?.failures.length ?? 1);
    return { item, gist: failure ? gistOf(failure) : whole, error: error && errorKey({ source: "app", text: error }) };
  });
  // Only so many failures of a suite are told what the app did. The rest go with those that read the same.
  const errors = new Map(read.flatMap(({ gist, error }) => (gist && error ? [[gist, error]] : [])));
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const { item, gist, error } of read) {
    const cause = error ?? errors.get(gist) ?? gist;
    const key = cause ? `${toneOf(item)} ${cause}` : item;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** How a title ends. Failures that only met one error at the same time may have other causes. */
function moreOf(group: Group): string {
  if (group.length === 1) return "";
  const isSure = group.every(isCertain) || new Set(group.map(({ failure }) => failure && gistOf(failure))).size === 1;
  return `, and ${group.length - 1} more ${isSure ? "with the same error" : "that probably have the same cause"}`;
}

/** The entries for the app's own suites, or for those that check the deploy. What blocks and is new comes first. */
export function failureEntries(legs: readonly LegView[], deploy: boolean, files: RunView["files"]): Entry[] {
  const rank = ({ failure }: Item): number => (!failure ? 0 : failure.mark?.kind === "new" ? 1 : 2);
  const items = legs.flatMap((leg) => itemsOf(leg, deploy)).sort((a, b) => rank(a) - rank(b));
  const told = new Set<unknown>();
  const explained = new Set(items.flatMap(({ suite, failure }) => (failure ? [suite] : [])));
  const entries = groupsOf(items).map((group): Entry => {
    const [first] = group;
    const { leg, suite, failure } = first;
    const tone = toneOf(first);
    const kept = (leg.attempt !== null && files?.(leg.id, leg.attempt)) || NO_FILES;
    const isRed = tone === "bad" || tone === "warn";
    // The entries of its failed tests follow, with all of this.
    const isHeading = !failure && explained.has(suite);
    const { outcome } = suite ?? leg;
    // A script is one case with the name of its suite.
    const isTest = failure && failure.name !== suite?.name;
    const subject = isTest ? nameOf(failure) : `${leg.id}: ${suite ? `${suiteName(suite)} ` : ""}${outcome}`;
    return {
      tone,
      status: isRed ? "failed" : outcome === "excused" ? "skipped" : "passed",
      title: `${subject}${moreOf(group)}`,
      marks: marksOf(first),
      place: failure && placeOf(first),
      appError: failure && appErrorOf(failure, suite?.failures.length ?? 1),
      blocks: [
        ...(failure ? testBlocks(group, told) : wholeBlocks(group, told)),
        ...keptBy(first, kept),
        ...(isRed && !isHeading
          ? [...logsOf(first, kept), { kind: "commands", label: "Rerun", commands: rerunsOf(group) } as const]
          : []),
      ],
    };
  });
  return entries.sort(byTone);
}

import { isGreen, worst } from "../../model/outcome.ts";
import { checkName, type Plan } from "../../model/plan.ts";
import { formatDuration } from "../../model/time.ts";
import type { Check, LegVerdict } from "../../model/verdict.ts";
import { few, firstLine } from "../../model/words.ts";
import { fullName } from "../base/compare.ts";
import { appAnswer, changeAnswer, deployAnswer } from "./answers.ts";
import { baseLine, changesIn, countsLine, lostSection, removedSection } from "./changes.ts";
import {
  type Entry,
  type Line,
  linesOf,
  type RunDocument,
  type RunView,
  type Section,
  type Status,
  statuses,
  type Table,
} from "./document.ts";
import { failureEntries, suiteName } from "./failures.ts";
import { type LegView, legAnchor, legViews, type SuiteView, sumOf, tally, troubled } from "./legs.ts";
import { measureSection } from "./measures.ts";

const PARTIAL = "A partial run: it speaks only for these apps and suites, and is no required check's verdict.";
const NO_SECRETS = "This pull request has no secrets. An excusing local world runs the mock in place of real models.";

function cellOf(legs: readonly LegView[]): Line | string {
  const required = legs.filter((leg) => leg.required);
  const [shown, first] = [worst(required.length ? required : legs), legs[0]];
  if (!shown || !first) return "";
  const suites = legs.flatMap((leg) => leg.suites);
  const counts = sumOf(suites.filter(({ isDeploy }) => !isDeploy));
  const deploy = worst(suites.filter(({ isDeploy }) => isDeploy))?.outcome;
  const isSaid =
    shown.outcome === deploy ||
    (shown.outcome === "failed" ? counts.failed : shown.outcome === "passed" && counts.passed);
  const words = [!isSaid && shown.outcome, tally(counts), deploy && `deploy ${deploy}`, !required.length && "advisory"];
  return { tone: first.tone, text: words.filter(Boolean).join(", "), to: legAnchor(first.id) };
}

/** The rows that hold a red cell come first, as the legs do. */
function gridOf({ worlds }: Plan, legs: readonly LegView[]): Table {
  const rows = new Map<string, LegView[][]>();
  for (const leg of legs) {
    const { fixture, world } = leg.planned;
    rows.set(fixture, rows.get(fixture) ?? worlds.map(() => []));
    rows.get(fixture)?.[worlds.indexOf(world)]?.push(leg);
  }
  return {
    head: ["App", ...worlds.map(checkName)],
    rows: [...rows].map(([name, columns]) => ({ cells: [name, ...columns.map(cellOf)] })),
  };
}

function claimSections({ name, claims }: Check, nth: number): Section[] {
  return claims.map(({ title, file, required, problems, notes, table }, at) => ({
    id: `claims-${nth}-${at}`,
    title: `${title}: ${file} (${name}${required || !problems.length ? "" : ", does not block"})`,
    noun: "line",
    from: problems.length ? "terminal" : "summary",
    lines: [...problems.map((text): Line => ({ text, tone: required ? "bad" : "warn" })), ...linesOf(notes)],
    table: table && { head: table.head, rows: table.rows.map((cells) => ({ cells })) },
  }));
}

function flakySection(legs: readonly LegView[]): Section {
  const rows = legs.flatMap(({ id, suites }) =>
    suites.flatMap(({ name, outcome, reason, flaky }) =>
      outcome === "flaky" && !flaky.length
        ? [[name, id, "", firstLine(reason)]]
        : flaky.map((each) => [each.name, id, `${each.tries}`, firstLine(each.message ?? "")]),
    ),
  );
  const table = {
    head: ["Test", "App", "Tries", "The failed try"],
    rows: rows.map((cells) => ({ status: "flaky" as const, cells })),
  };
  return { id: "flaky", title: "Flaky tests", noun: "row", from: "summary", table };
}

const statusOf = (leg: LegVerdict): Status =>
  troubled(leg) ? "failed" : leg.outcome === "excused" ? "skipped" : leg.outcome === "flaky" ? "flaky" : "passed";

function suiteLine(suite: SuiteView): Line {
  const { outcome, reason, cases, blocks, isDeploy } = suite;
  const title = suiteName(suite);
  const counts = !isDeploy && tally(cases);
  if (outcome === "excused") return { tone: "idle", text: `${title}: ${counts || `excused (${firstLine(reason)})`}` };
  const trouble = blocks && !isGreen(outcome) ? "bad" : "warn";
  return { tone: outcome === "passed" ? "good" : trouble, text: `${title}: ${counts || outcome}` };
}

function appSection(legs: readonly LegView[], { files }: RunView): Section {
  const entries = legs.map((leg): Entry => {
    const { id, tone, outcome, reason, proof, seconds, attempt } = leg;
    const why = outcome === "excused" ? firstLine(reason) : proof && `Proof: ${proof}`;
    return {
      id: legAnchor(id),
      tone,
      status: statusOf(leg),
      title: `${id}: ${outcome}`,
      marks: attempt === null ? [] : [formatDuration(seconds * 1000)],
      blocks: [
        { kind: "lines", lines: [...leg.suites.map(suiteLine), ...linesOf(why ? [why] : [])] },
        { kind: "files", label: "Logs", paths: attempt === null ? [] : (files?.(id, attempt).logs ?? []) },
      ],
    };
  });
  return { id: "apps", title: "Apps", noun: "app", from: "summary", entries };
}

const STATUS_TONES = { failed: "bad", flaky: "warn", skipped: "idle", passed: "good" } as const;

/** Every test, for the page's filter. */
function testSection({ results }: RunView): Section {
  const rows = [...(results?.values() ?? [])].flatMap(({ leg, suites }) =>
    suites.flatMap(({ name, cases }) => {
      const where = `${leg} · ${name}`;
      return cases.map((each) => {
        const status = each.tries && each.status === "passed" ? ("flaky" as const) : each.status;
        const time = each.seconds === undefined ? "" : formatDuration(each.seconds * 1000);
        return { status, cells: [fullName(each), { tone: STATUS_TONES[status], text: status }, where, time] };
      });
    }),
  );
  rows.sort((a, b) => statuses.indexOf(a.status) - statuses.indexOf(b.status));
  const table = { head: ["Test", "Status", "Where", "Time"], rows };
  return { id: "tests", title: "All tests", noun: "test", from: "page", table };
}

/** A note that several legs share is told once. */
function noteSection(legs: readonly LegView[], others: readonly string[]): Section {
  const shared = new Map<string, Line & { readonly ids: string[] }>();
  for (const { id, notes, suites } of legs) {
    // The deploy's entry lists the stages.
    const isStage = ({ text }: Line): boolean =>
      suites.some(({ name, stages }) => stages && text.startsWith(`${name}: stage `));
    // The first screen has room only for a few highlights, and for the first line of each.
    const cut = suites.flatMap(({ highlights = [] }) => highlights.filter((text, at) => at > 2 || text.includes("\n")));
    for (const note of [...notes.filter((each) => !isStage(each)), ...linesOf(cut)]) {
      const key = `${note.text} ${note.url}`;
      if (!shared.get(key)?.ids.push(id)) shared.set(key, { ...note, ids: [id] });
    }
  }
  const lines = [...shared.values()].map(({ text, url, ids }) => ({ text: `${few(ids)}: ${text}`, url }));
  return { id: "notes", title: "Notes", noun: "note", from: "terminal", lines: [...lines, ...linesOf(others)] };
}

function troubleSections(legs: readonly LegView[], files: RunView["files"]): [failures: Section, deploy: Section] {
  const common = { noun: "failure", from: "terminal" } as const;
  return [
    { ...common, id: "failures", title: "Failures", entries: failureEntries(legs, false, files) },
    { ...common, id: "deploy", title: "The deploy", entries: failureEntries(legs, true, files) },
  ];
}

const isFilled = ({ lines, entries, table }: Section): boolean =>
  Boolean(lines?.length || entries?.length || table?.rows.length);

/** What can be said of some legs before there is a verdict. */
export function sectionsOfLegs(plan: Plan, verdicts: readonly LegVerdict[], files: RunView["files"]): Section[] {
  const legs = legViews(plan, verdicts);
  return [...troubleSections(legs, files), noteSection(legs, [])].filter(isFilled);
}

export const idleLines = ({ idle }: Plan): string[] => (idle ? [`No world runs these suites: ${few(idle, 10)}`] : []);

export function documentOf(view: RunView): RunDocument {
  const { plan, verdict } = view;
  const verdicts = verdict.checks.flatMap((check) => check.legs);
  const legs = legViews(plan, verdicts);
  const changes = changesIn(verdict, legs);
  const lost = lostSection(plan, changes);
  const [failures, deploy] = troubleSections(legs, view.files);
  const causes = failures.entries?.filter(({ tone, place }) => tone === "bad" && place) ?? [];
  const { fixtures, suites, cases, model } = plan.flags;
  const gaps = verdict.checks.flatMap((check) =>
    check.legs.some((leg) => leg.required && !leg.green) ? [] : (check.gaps ?? []),
  );
  const isDeployFirst =
    deploy.entries?.[0]?.tone === "bad" &&
    !legs.some(({ suites }) => suites.some(({ failsWithoutDeploy }) => failsWithoutDeploy));
  const notes = [
    ...(plan.flags.untrusted ? [NO_SECRETS] : []),
    ...(verdict.baseNotes ?? []),
    ...idleLines(plan),
    ...verdict.ignored.map((why) => `Ignored: ${why}`),
  ];
  return {
    passed: verdict.passed,
    checks: verdict.checks
      .toSorted((a, b) => Number(a.passed) - Number(b.passed))
      .map(({ name, passed, reason }) => ({ passed, title: `${name} ${passed ? "passed" : "failed"}`, reason })),
    answers: [appAnswer(legs, causes, gaps), changeAnswer(plan, legs, changes), deployAnswer(plan, legs)],
    context: [
      baseLine(plan) + countsLine(plan, changes),
      ...(fixtures.length || suites || cases || model ? [PARTIAL] : []),
    ],
    grid: gridOf(plan, legs),
    sections: [
      ...(isDeployFirst ? [deploy, lost, failures] : [lost, failures, deploy]),
      ...verdict.checks.flatMap(claimSections),
      measureSection(legs),
      flakySection(legs),
      noteSection(legs, notes),
      removedSection(changes),
      appSection(legs, view),
      testSection(view),
    ].filter(isFilled),
  };
}

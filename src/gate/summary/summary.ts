import { isGreen } from "../../model/outcome.ts";
import type { Plan } from "../../model/plan.ts";
import { formatDuration } from "../../model/time.ts";
import type { Check, ClaimVerdict, Failure, LegVerdict, Verdict } from "../../model/verdict.ts";
import { clip, firstLine } from "../../model/words.ts";
import { baseLines, baseNotes, baseSections, markWords } from "./base.ts";
import { fit, type Section } from "./budget.ts";
import {
  errorLines,
  gridOf,
  idleLines,
  legsIn,
  partialLines,
  rerunCommands,
  type Tone,
  toneOf,
  troubledIn,
} from "./grid.ts";
import { block, link, table, text } from "./markdown.ts";
import { MEASURE_HEAD, measureRows } from "./measures.ts";

/** GitHub refuses a step's summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const marks: Readonly<Record<Tone, string>> = { good: "✅", warn: "⚠️", bad: "❌", idle: "➖" };

const short = (raw: string): string => text(clip(raw, 300));
const heading = (title: string): string => `### ${title}\n\n`;

function list(title: string, noun: string, items: readonly string[]): Section {
  return { head: title && heading(title), noun, gap: "\n", items: items.map((item) => `- ${item}`) };
}

function tabled(title: string, head: readonly string[], rows: readonly (readonly string[])[]): Section {
  const [top, ...items] = table(head, rows);
  return { head: `${title && heading(title)}${top}\n`, noun: "row", gap: "\n", items };
}

function headline({ name, passed, reason }: Check): string {
  return `${marks[passed ? "good" : "bad"]} **${name} ${passed ? "passed" : "failed"}**: ${text(clip(reason, 1000))}`;
}

function explained(label: string, reason: string): string {
  const detail = reason.slice(firstLine(reason).length + 1);
  return [`${label}${text(clip(firstLine(reason), 1000))}`, detail && block(clip(detail, 6000))]
    .filter(Boolean)
    .join("\n\n");
}

function legFailure(leg: LegVerdict, rerun: string): string {
  const suites = leg.suites.filter(
    ({ name, outcome, reason }) => !isGreen(outcome) && `${name}: ${reason}` !== leg.reason,
  );
  return [
    `#### ${marks[toneOf(leg)]} ${short(leg.id)}: ${leg.outcome}${leg.required ? "" : " (does not block)"}`,
    ...(leg.green ? [] : [explained("", leg.reason)]),
    ...suites.map((suite) => explained(`**${short(suite.name)}** (${suite.policy}) ${suite.outcome}: `, suite.reason)),
    ...leg.suites.flatMap((suite) => {
      const logged = errorLines(suite).join("\n");
      return logged ? [`Logged during ${short(suite.name)}:`, block(clip(logged, 3000))] : [];
    }),
    block(rerun, "sh"),
  ].join("\n\n");
}

function failedCase(leg: LegVerdict, suite: string, { name, message, mark }: Failure): string {
  const title = `**${short(name) || "(unnamed)"}**${markWords(mark)} in ${short(leg.id)}, ${short(suite)}`;
  return message ? `${title}\n\n${block(clip(message, 2000))}` : title;
}

function claimSections(claim: ClaimVerdict, check: Check): Section[] {
  const tone = !claim.problems.length ? "good" : claim.required ? "bad" : "warn";
  const title = `${marks[tone]} ${short(claim.title)}: ${short(claim.file)} (${check.name})`;
  const lines = [
    ...claim.problems.map((problem) => `${marks[tone]} ${text(clip(problem, 1000))}`),
    ...claim.notes.map(short),
  ];
  const { head = [], rows = [] } = claim.table ?? {};
  return [
    list(title, "line", lines),
    tabled(
      lines.length ? "" : title,
      head.map(short),
      rows.map((row) => row.map(short)),
    ),
  ];
}

function legRows(leg: LegVerdict): string[][] {
  const tally = ({ cases }: Pick<LegVerdict, "cases">): string =>
    `${cases.passed} / ${cases.failed} / ${cases.skipped}`;
  const time = leg.attempt === null ? "" : formatDuration(leg.seconds * 1000);
  const why = leg.outcome === "excused" ? firstLine(leg.reason) : (leg.proof ?? "");
  const apart = leg.suites.length > 1 || leg.suites.some(({ policy }) => policy !== "required");
  return [
    [short(leg.id), `${marks[toneOf(leg)]} ${leg.outcome}`, tally(leg), time, short(why)],
    ...(apart ? leg.suites : []).map((suite) => [
      `↳ ${short(suite.name)}${suite.policy === "required" ? "" : ` (${suite.policy})`}`,
      suite.outcome,
      tally(suite),
      "",
      suite.outcome === "excused" ? short(firstLine(suite.reason)) : "",
    ]),
  ];
}

/** The verdict, the grid, each failure with its rerun command, and the rest, within `budget` bytes. */
export function renderSummary(verdict: Verdict, plan: Plan, budget: number = SUMMARY_BYTES): string {
  const legs = legsIn(verdict);
  const rerun = rerunCommands(plan);
  const failing = troubledIn(verdict);
  const rows = [...new Set([...failing, ...legs])].flatMap(legRows);
  const grid = gridOf(verdict, plan).map(({ fixture, cells }) => [
    short(fixture),
    ...cells.map((cell) => (cell ? `${marks[cell.tone]} ${cell.words}` : "")),
  ]);
  const flaky = legs.flatMap(({ id, suites }) =>
    suites.flatMap(({ name, outcome, reason, flaky: cases }) =>
      outcome === "flaky" && !cases.length
        ? [[short(id), short(name), "", short(firstLine(reason))]]
        : cases.map((each) => [short(id), short(each.name), String(each.tries), short(firstLine(each.message ?? ""))]),
    ),
  );
  const notes = [
    ...partialLines(plan),
    ...(plan.flags.untrusted
      ? ["This pull request has no secrets. An excusing local world runs the mock in place of real models."]
      : []),
    ...[...baseNotes(verdict), ...idleLines(plan)].map((line) => text(clip(line, 1000))),
    ...legs.flatMap(({ id, notes: own }) =>
      own.map((note) => `${short(id)}: ${link(clip(note.text, 1000), note.url)}`),
    ),
    ...verdict.ignored.map((why) => `Ignored: ${short(why)}`),
  ];
  // The verdict has its room before anything else does.
  const items = verdict.checks.toSorted((a, b) => +a.passed - +b.passed).map(headline);
  items.push(...baseLines(plan, verdict).map(text));
  const { lost, removed } = baseSections(verdict);
  const failures = failing
    .flatMap((leg) => leg.suites.flatMap(({ name, failures }) => failures.map((each) => ({ leg, name, each }))))
    .sort((a, b) => Number(b.each.mark?.kind === "new") - Number(a.each.mark?.kind === "new"));
  const top = `${fit([{ head: "", noun: "check", gap: "\n\n", items }], budget / 2)}\n`;
  const rest = fit(
    [
      tabled("", ["Fixture", ...plan.worlds], grid),
      {
        head: heading("Failures"),
        noun: "leg",
        gap: "\n\n",
        items: failing.map((leg) => legFailure(leg, rerun(leg))),
      },
      {
        head: heading("Failed cases"),
        noun: "failed case",
        gap: "\n\n",
        items: failures.map(({ leg, name, each }) => failedCase(leg, name, each)),
      },
      lost,
      removed,
      tabled("Flaky", ["Leg", "Case", "Tries", "The failed try"], flaky),
      ...verdict.checks.flatMap((check) => check.claims.flatMap((claim) => claimSections(claim, check))),
      tabled(
        "Scores and cost",
        MEASURE_HEAD,
        measureRows(verdict).map((row) => row.map(short)),
      ),
      tabled("Legs", ["Leg", "Outcome", "Passed / failed / skipped", "Time", "Proof or excuse"], rows),
      list("Notes", "note", notes),
    ],
    budget - Buffer.byteLength(top),
  );
  return top + rest;
}

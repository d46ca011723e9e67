import { join } from "node:path";
import { legPath } from "../../host/store/files.ts";
import { isGreen } from "../../model/outcome.ts";
import { oneLine, visible } from "../../model/plain-text.ts";
import type { Plan } from "../../model/plan.ts";
import type { Note } from "../../model/result.ts";
import { formatDuration } from "../../model/time.ts";
import type { LegVerdict, Verdict } from "../../model/verdict.ts";
import { clip, count, few } from "../../model/words.ts";
import { baseLines, baseNotes, lostLines, markWords } from "./base.ts";
import {
  type Cell,
  errorLines,
  gridOf,
  idleLines,
  partialLines,
  rerunCommands,
  type Tone,
  toneOf,
  troubled,
  troubledIn,
} from "./grid.ts";
import { measureLines } from "./measures.ts";

const styles: Readonly<Record<Tone, readonly [mark: string, colour: number]>> = {
  good: ["✔", 32],
  warn: ["!", 33],
  bad: ["✖", 31],
  idle: ["-", 90],
};
const MOST_LEGS = 20;
const MOST_NOTES = 40;
const MOST_CASES = 5;
const MOST_ERRORS = 8;

export interface Look {
  readonly colour: boolean;
  /** The output directory, as the reader would type it. */
  readonly out: string;
  /** The same for the project's root. Empty where the reader stands in it. */
  readonly root?: string;
}

function paint({ tone, words }: Cell, look: Look, width = 0): string {
  const [mark, colour] = styles[tone];
  const padded = `${mark} ${words}`.padEnd(width);
  return look.colour ? `\x1b[${colour}m${padded}\x1b[0m` : padded;
}

function indent(text: string, by: number): string {
  return visible(text).trimEnd().replace(/^/gm, " ".repeat(by));
}

const noteText = ({ text, url }: Note): string => `${text}${url ? ` ${url}` : ""}`;

/** The notes of the legs that have no failure to show them under. A note that several legs share is printed once. */
export function renderNotes(legs: readonly LegVerdict[]): string[] {
  const legsByNote = new Map<string, Set<string>>();
  for (const { id, notes } of legs.filter((leg) => !troubled(leg))) {
    for (const text of notes.map(noteText)) legsByNote.set(text, (legsByNote.get(text) ?? new Set<string>()).add(id));
  }
  const lines = [...legsByNote].map(([text, ids]) => indent(`${oneLine(few([...ids]))}: ${clip(text, 1500)}`, 2));
  const more = lines.length > MOST_NOTES ? [`  …and ${lines.length - MOST_NOTES} more`] : [];
  return lines.length ? [["Notes", ...lines.slice(0, MOST_NOTES), ...more].join("\n")] : [];
}

/** Why a leg is not green, and where to look. */
export function renderFailure(leg: LegVerdict, rerun: string, look: Look): string {
  const lines = [
    paint(
      { tone: toneOf(leg), words: `${oneLine(leg.id)}: ${leg.outcome}${leg.required ? "" : " (does not block)"}` },
      look,
    ),
  ];
  if (!leg.green) lines.push(indent(leg.reason, 2));
  for (const suite of leg.suites) {
    const { name, policy, outcome, reason, failures } = suite;
    if (!isGreen(outcome) && `${name}: ${reason}` !== leg.reason)
      lines.push(indent(`${name} (${policy}) ${outcome}: ${reason}`, 2));
    for (const failure of failures.slice(0, MOST_CASES)) {
      lines.push(`    ✖ ${oneLine(failure.name)}${markWords(failure.mark)}`);
      if (failure.message) lines.push(indent(clip(failure.message, 1500), 8));
    }
    if (failures.length > MOST_CASES) lines.push(`    …and ${failures.length - MOST_CASES} more`);
    const logged = errorLines(suite).slice(0, MOST_ERRORS);
    if (logged.length) lines.push(`  logged during ${oneLine(name)}:`, indent(logged.join("\n"), 4));
  }
  for (const note of leg.notes) lines.push(indent(noteText(note), 2));
  if (leg.attempt !== null) lines.push(`  logs:  ${join(look.out, "logs", `${legPath(leg.id)}.${leg.attempt}`)}`);
  return [...lines, `  rerun: ${rerun}`].join("\n");
}

function renderGrid(verdict: Verdict, plan: Plan, look: Look): string {
  const rows = gridOf(verdict, plan).map((row) => ({ ...row, fixture: oneLine(row.fixture) }));
  const first = rows.reduce((most, { fixture }) => Math.max(most, fixture.length), "fixture".length) + 3;
  const widths = plan.worlds.map((world, i) =>
    rows.reduce((most, { cells }) => Math.max(most, (cells[i]?.words.length ?? 0) + 5), world.length + 3),
  );
  const lines = rows.map(({ fixture, cells }) => [
    fixture.padEnd(first),
    ...cells.map((cell, i) => (cell ? paint(cell, look, widths[i]) : "·".padEnd(widths[i] ?? 0))),
  ]);
  const head = ["fixture".padEnd(first), ...plan.worlds.map((world, i) => world.padEnd(widths[i] ?? 0))];
  return [head, ...lines].map((cells) => cells.join("").trimEnd()).join("\n");
}

/** The lost cases, and then the base with its counts and notes. */
function renderChanges(verdict: Verdict, plan: Plan, look: Look): string[] {
  const { lost, lines } = lostLines(verdict);
  const tone = plan.baseline?.lost === "fail" && lost.some(({ required }) => required) ? "bad" : "warn";
  const title = paint({ tone, words: count(lost.length, "lost case") }, look);
  const base = [...baseLines(plan, verdict), ...baseNotes(verdict)].map(oneLine).join("\n");
  return [...(lost.length ? [`${title}\n${indent(lines.join("\n"), 2)}`] : []), ...(base ? [base] : [])];
}

/** Failures first, so that the grid and the checks are what stays on the screen. */
export function renderVerdict(verdict: Verdict, plan: Plan, look: Look): string {
  const rerun = rerunCommands(plan, look.root);
  const failing = troubledIn(verdict);
  const claims = verdict.checks
    .flatMap((check) => check.claims.map((claim) => ({ ...claim, check: check.name })))
    .filter(({ problems }) => problems.length > 0)
    .map(({ title, file, required, problems, check }) => {
      const words = oneLine(`${title}: ${file} (${check}${required ? "" : ", does not block"})`);
      const more = problems.length > MOST_LEGS ? [`…and ${problems.length - MOST_LEGS} more`] : [];
      const lines = [...problems.slice(0, MOST_LEGS).map(oneLine), ...more];
      return `${paint({ tone: required ? "bad" : "warn", words }, look)}\n${indent(lines.join("\n"), 2)}`;
    });
  const checks = verdict.checks.map(({ name, passed, reason }) =>
    paint(
      { tone: passed ? "good" : "bad", words: `${name} ${passed ? "passed" : "failed"}: ${oneLine(reason)}` },
      look,
    ),
  );
  return [
    ...failing.slice(0, MOST_LEGS).map((leg) => renderFailure(leg, rerun(leg), look)),
    ...(failing.length > MOST_LEGS
      ? [`…and ${failing.length - MOST_LEGS} more in ${join(look.out, "summary.md")}`]
      : []),
    ...(failing.length ? [`Report: ${join(look.out, "report.html")}`] : []),
    ...claims,
    ...measureLines(verdict, plan),
    ...renderNotes(verdict.checks.flatMap(({ legs }) => legs)),
    ...renderChanges(verdict, plan, look),
    ...idleLines(plan).map(oneLine),
    ...partialLines(plan),
    renderGrid(verdict, plan, look),
    checks.join("\n"),
  ].join("\n\n");
}

export function renderPlan(plan: Plan): string {
  const legs = new Map(plan.legs.map((leg) => [leg.id, leg]));
  const line = (id: string): string => {
    const leg = legs.get(id);
    const suites = few(leg?.suites.map(({ name }) => name) ?? [], 6);
    return `  ${oneLine(`${id}  (${leg?.excused ?? suites})${leg?.required ? "" : "  does not block"}`)}`;
  };
  const excused = plan.legs.filter((leg) => leg.excused).map(({ id }) => line(id));
  const bare = plan.worlds.filter((world) => !plan.legs.some((leg) => leg.world === world && leg.required));
  return [
    ...[...baseLines(plan), ...(plan.baseline?.notes ?? [])].map(oneLine),
    ...plan.jobs.flatMap((job) => [`${job.name}, about ${formatDuration(job.seconds * 1000)}`, ...job.legs.map(line)]),
    ...(excused.length ? ["excused", ...excused] : []),
    ...idleLines(plan).map(oneLine),
    ...bare.map((world) => `e2e-${world} has no required leg, and will fail.`),
    `${count(plan.legs.length - excused.length, "leg")} in ${count(plan.jobs.length, "job")}, for ${plan.worlds.map((world) => `e2e-${world}`).join(", ")}`,
  ].join("\n");
}

import type { ClaimVerdict } from "../../model/verdict.ts";
import { few } from "../../model/words.ts";
import { type Behavior, type Citation, type Judge, levels, type ScenarioMap, type Standing } from "./types.ts";

interface Cited {
  readonly citation: Citation;
  readonly standing: Standing;
  /** The tasks and levels that cite it. */
  readonly places: Set<string>;
}

export function nameOf({ title, file }: Citation): string {
  return `"${title}"${file ? ` (${file})` : ""}`;
}

/** "3/4", with what keeps the rest from being proven. */
function cell(behaviors: readonly (readonly Standing[])[]): string {
  if (behaviors.length === 0) return "none";
  const broken = behaviors.filter((all) => all.length === 0 || all.some(({ state }) => state === "unproven")).length;
  const proven = behaviors.filter((all) => all.length > 0 && all.every(({ state }) => state === "passed")).length;
  const waiting = behaviors.length - broken - proven;
  return [`${proven}/${behaviors.length}`, broken && `${broken} unproven`, waiting && `${waiting} not judged here`]
    .filter(Boolean)
    .join(", ");
}

function deferrals(cited: readonly Cited[]): string[] {
  const byReason = new Map<string, Citation[]>();
  for (const { citation, standing } of cited) {
    if (standing.state === "deferred") byReason.set(standing.why, [...(byReason.get(standing.why) ?? []), citation]);
  }
  return [...byReason].map(([why, citations]) => {
    const names = few(citations.map(({ title }) => `"${title}"`));
    return `Not judged here: ${names}. ${citations.length > 1 ? "Each" : "It"} ${why}.`;
  });
}

export function judgeScenarios(map: ScenarioMap, judge: Judge): Omit<ClaimVerdict, "fixture" | "file"> {
  const problems: string[] = [];
  const cited = new Map<string, Cited>();
  const standings = ({ text, evidence }: Behavior, place: string): Standing[] => {
    if (evidence.length === 0)
      problems.push(`${place}: "${text}" has no evidence. Cite a test, or make it a known gap.`);
    return evidence.map((citation) => {
      const key = JSON.stringify([citation.title, citation.file, citation.worlds]);
      const entry = cited.get(key) ?? { citation, standing: judge(citation), places: new Set() };
      cited.set(key, entry);
      entry.places.add(place);
      return entry.standing;
    });
  };
  const rows = map.tasks.map(({ name, coverage, gaps }) => [
    name,
    ...levels.map((level) => cell(coverage[level].map((each) => standings(each, `${name}/${level.toLowerCase()}`)))),
    String(gaps.length),
  ]);
  for (const gap of map.closedGaps) standings(gap, `closed gap ${gap.text}`);

  const all = [...cited.values()];
  for (const { citation, standing, places } of all) {
    if (standing.state === "unproven") problems.push(`${[...places].join(", ")}: ${nameOf(citation)} ${standing.why}`);
  }
  const passed = all.filter(({ standing }) => standing.state === "passed").length;
  return {
    title: `Scenario map: ${passed} of ${all.length} cited tests passed`,
    required: true,
    problems,
    table: { head: ["Task", "Normal", "Edge", "Extreme", "Known gaps"], rows },
    notes: [
      ...deferrals(all),
      ...map.gaps.map((gap) => `Known gap: ${gap}`),
      ...map.tasks.flatMap(({ name, gaps }) => gaps.map((gap) => `Known gap in ${name}: ${gap}`)),
    ],
  };
}

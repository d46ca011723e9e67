import { few } from "../../model/words.ts";
import { levels, type ScenarioMap } from "./files/scenarios.ts";
import type { Citation, CitationJudge, CitationStatus, ClaimOutcome } from "./types.ts";

interface Cited {
  readonly citation: Citation;
  readonly standing: CitationStatus;
  /** The tasks and levels that cite it. */
  readonly places: Set<string>;
}

export function nameOf({ title, file }: Citation): string {
  return `"${title}"${file ? ` (${file})` : ""}`;
}

/** "3/4", with what keeps the rest from being proven. */
function cell(behaviors: readonly (readonly CitationStatus[])[]): string {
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

export function judgeScenarios(map: ScenarioMap, judge: CitationJudge): ClaimOutcome {
  const problems: string[] = [];
  const cited = new Map<string, Cited>();
  const standings = (place: string, text: string, evidence: readonly Citation[]): CitationStatus[] => {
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
  const tasks = Object.entries(map.scenarios);
  const rows = tasks.map(([name, { coverage, knownGaps }]) => {
    const ofLevel = (level: (typeof levels)[number]): CitationStatus[][] =>
      coverage[level].map(({ behavior, evidence }) => standings(`${name}/${level.toLowerCase()}`, behavior, evidence));
    return [name, ...levels.map(ofLevel).map(cell), String(knownGaps.length)];
  });
  for (const { id, evidence } of map.closedGaps) if (evidence.length) standings(`closed gap ${id}`, id, evidence);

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
      ...map.knownGaps.map((gap) => `Known gap: ${gap}`),
      ...tasks.flatMap(([name, { knownGaps }]) => knownGaps.map((gap) => `Known gap in ${name}: ${gap}`)),
    ],
  };
}

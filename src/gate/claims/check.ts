import { posix, resolve } from "node:path";
import type { Claims } from "../../model/config.ts";
import { UsageError } from "../../model/errors.ts";
import { shellWord } from "../../model/plain-text.ts";
import type { Plan } from "../../model/plan.ts";
import type { LegResult } from "../../model/result.ts";
import type { ClaimVerdict } from "../../model/verdict.ts";
import { WORLDGATE } from "../../model/words.ts";
import { loadProject } from "../../plan/config/project.ts";
import { legsOf } from "../../plan/legs.ts";
import { readPlaybook } from "./files/playbook.ts";
import { readScenarios } from "./files/scenarios.ts";
import { readSignoffs } from "./files/signoffs.ts";
import { sourcesOf } from "./files/sources.ts";
import { judgePlaybook } from "./playbook.ts";
import { judgeScenarios } from "./scenarios.ts";
import { judgeFor } from "./standing.ts";
import type { CitationJudge, ClaimOutcome } from "./types.ts";

interface ClaimsFile {
  /** Relative to the project's root. */
  readonly file: string;
  readonly findings: (judge: CitationJudge) => ClaimOutcome;
}

/** A file that cannot be read turns the check red. The rest of the verdict is still produced. */
function open(file: string, title: string, read: () => ClaimsFile["findings"]): ClaimsFile {
  try {
    return { file, findings: read() };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { file, findings: () => ({ title, required: true, problems: error.message.split("\n"), notes: [] }) };
  }
}

function openAll(root: string, dir: string, claims: Claims, worlds: string[], release: boolean): ClaimsFile[] {
  const fromRoot = (path: string): string => posix.join(dir, path.replaceAll("\\", "/"));
  const maps = (claims.scenarios ? [fromRoot(claims.scenarios)] : []).map((file) =>
    open(file, "Scenario map", () => {
      const map = readScenarios(resolve(root, file), file, worlds);
      return (judge) => judgeScenarios(map, judge);
    }),
  );
  const playbooks = claims.playbooks.map(fromRoot).map((file) =>
    open(file, "Playbook", () => {
      const path = resolve(root, file);
      const signWith = `${WORLDGATE} signoff ${shellWord(file)}`;
      const playbook = { signWith, rows: readPlaybook(path, file), signoffs: readSignoffs(path, file) };
      return (judge) => judgePlaybook(playbook, judge, release);
    }),
  );
  return [...maps, ...playbooks];
}

/** The claims' verdicts for each world of the plan. Loaded only when a planned fixture has claims. */
export async function checkClaims(input: {
  readonly root: string;
  readonly plan: Plan;
  readonly results: readonly LegResult[];
}): Promise<ReadonlyMap<string, readonly ClaimVerdict[]>> {
  const { root, plan, results } = input;
  // The plan may cover only one world, so the project is read to learn what runs in the others.
  const project = loadProject(root);
  const verdicts = new Map(plan.worlds.map((world) => [world, [] as ClaimVerdict[]]));
  for (const { name, dir, claims } of plan.fixtures) {
    if (!claims) continue;
    const fixture = project.fixtures.find((each) => each.name === name);
    if (!fixture) throw new UsageError(`${dir}: the plan has this fixture, and the checkout does not. Plan again.`);
    const flags = { ...plan.flags, model: null, untrusted: false };
    const everyLeg = project.worlds.flatMap((world) => legsOf(project, fixture, world, flags));
    const files = openAll(root, dir, claims, [...new Set(everyLeg.map(({ world }) => world))], flags.release);
    const citing = files.map(({ file }) => resolve(root, file));
    const written = sourcesOf(root, resolve(root, dir), citing);
    const situation = { plan, results, fixture, worlds: project.worlds, everyLeg, written };
    for (const [world, list] of verdicts) {
      if (!plan.legs.some((leg) => leg.world === world && leg.fixture === name)) continue;
      const judge = judgeFor(situation, world);
      list.push(...files.map(({ file, findings }) => ({ fixture: name, file, ...findings(judge) })));
    }
  }
  return verdicts;
}

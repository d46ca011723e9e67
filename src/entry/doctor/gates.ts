import type { Repository } from "../../host/github/repository.ts";
import type { WorldConfig } from "../../model/config.ts";
import { checkName } from "../../model/plan.ts";
import { isPlaceholder } from "../init/uses.ts";
import { type Demands, legJobOf } from "./leg-job.ts";
import { needProblems } from "./needs.ts";
import type { Problem } from "./problem.ts";
import { isIn, plannersOf, selectionProblems } from "./selection.ts";
import { triggerProblems } from "./triggers.ts";
import {
  callsWorldgate,
  type GitHubJob,
  type GitHubStep,
  neededBy,
  reportsAs,
  runsLegs,
  usesAction,
} from "./workflows.ts";

/** Whether each world has one job that reports its check, on every pull request, and only on evidence. */
export function* gateProblems(
  all: readonly Demands[],
  jobs: readonly GitHubJob[],
  repository: Repository,
): Generator<Problem> {
  const worlds = all.map(({ world }) => world);
  const { dir, defaultBranch } = repository;
  const gates: GitHubJob[] = [];
  for (const demands of all) {
    const { world } = demands;
    const check = checkName(world.name);
    const [gate, ...others] = jobs.filter((job) => reportsAs(job, check));
    if (!gate) {
      yield noGate(world, jobs);
      continue;
    }
    gates.push(gate);
    for (const other of others) {
      yield {
        at: other.at(),
        message: `${gate.at()} reports as ${check} too, so either could satisfy the ruleset. Rename one.`,
      };
    }
    yield* weaknesses(gate, check);
    const needed = neededBy(gate, jobs);
    const misdirected = [...selectionProblems([gate, ...needed], world.name, dir)];
    yield* misdirected;
    for (const call of needed.filter(callsWorldgate)) yield* verdictProblems(call, gate, check);
    for (const job of misdirected.length > 0 ? [] : [gate, ...needed].filter(runsLegs)) {
      const named = plannersOf(job).flatMap((planner) => planner.worlds);
      if (named.length === 0 || named.includes(world.name)) yield* needProblems(legJobOf(job, demands, repository));
    }
  }
  for (const workflow of new Set(gates.map((gate) => gate.workflow))) yield* triggerProblems(workflow, defaultBranch);
  for (const job of jobs) yield* strayProblems(job, worlds, dir);
}

/** Names in a job that lead nowhere: a world that is not registered, or the placeholder for worldgate's repository. */
function* strayProblems(job: GitHubJob, worlds: readonly WorldConfig[], dir: string): Generator<Problem> {
  for (const planner of plannersOf(job).filter(({ inputs }) => isIn(dir, inputs))) {
    for (const name of planner.worlds) {
      if (name.includes("${{") || worlds.some((world) => world.name === name)) continue;
      yield {
        at: planner.at("world"),
        message: `the registry has no world "${name}", so this job always fails. Register the world or remove the job.`,
      };
    }
  }
  const unplaced = [job, ...job.steps].find(({ uses = "" }) => isPlaceholder(uses));
  if (unplaced) {
    yield {
      at: unplaced.at("uses"),
      message: "this is a placeholder. Run `worldgate init --force --uses owner/repo@ref` with worldgate's repository.",
    };
  }
}

function noGate(world: WorldConfig, jobs: readonly GitHubJob[]): Problem {
  const check = checkName(world.name);
  const near = jobs.find((job) => (job.name ?? job.id) === check);
  if (!near) {
    return {
      at: ".github/workflows",
      message: `no job reports ${check}, so nothing gates the world "${world.name}". Add one with \`worldgate init --force\`.`,
    };
  }
  const reported = near.uses ? `"${check} / <job>"` : `"${check} (<matrix values>)"`;
  return {
    at: near.at(),
    message: `this job reports as ${reported}, never as ${check}. Rename it, and add a plain job ${check} that needs it.`,
  };
}

function conditionOf(part: GitHubJob | GitHubStep): string | undefined {
  return part.if?.replace(/\$\{\{|\}\}|\s/g, "").toLowerCase();
}

/** A step's condition is sound when it looks at the jobs before, or is true whenever the steps before have passed. */
function canBeSkipped(step: GitHubStep): boolean {
  return !/^(always\(\)|success\(\)|!cancelled\(\))$|needs\./.test(conditionOf(step) ?? "success()");
}

/** Ways for a gate to end green, or skipped, which GitHub counts the same, with nothing proved. */
function* weaknesses(gate: GitHubJob, check: string): Generator<Problem> {
  const condition = conditionOf(gate);
  if (condition !== "always()" && (condition !== undefined || gate.needs.length > 0)) {
    yield {
      at: gate.at("if"),
      message: `${check} can be skipped, and GitHub counts a skipped job as a pass. Give it exactly \`if: always()\`.`,
    };
  }
  if ([gate, ...gate.steps].some((part) => part["continue-on-error"])) {
    yield { at: gate.at(), message: `continue-on-error hides a failure of ${check}. Remove it.` };
  }
  const deciding = gate.steps.filter((step) => usesAction(step, "gate") || /needs\./i.test(JSON.stringify(step)));
  if (deciding[0] && deciding.every(canBeSkipped)) {
    yield {
      at: deciding[0].at("if"),
      message: `when this step is skipped, ${check} passes with no verdict. Remove its condition.`,
    };
  }
  const runsWorldgate = (step: GitHubStep): unknown =>
    usesAction(step, "plan") || /worldgate/i.test(step.run) || step.with?.world;
  if (gate.needs.length === 0 && !gate.steps.some(runsWorldgate)) {
    yield { at: gate.at(), message: `${check} needs no job and runs no worldgate. Make it need its world's job.` };
  }
}

/** Whether the check gets its verdict from the call: through the gate action, or by reading the call's own. */
function* verdictProblems(call: GitHubJob, gate: GitHubJob, check: string): Generator<Problem> {
  const step = gate.steps.find(({ action }) => action === "gate");
  const judges = step !== undefined || String(call.with?.gate) === "false";
  const text = JSON.stringify(judges ? (step?.with ?? {}) : [gate.env, gate.steps]).toLowerCase();
  const wanted = judges
    ? [`needs.${call.id}.outputs.plan`, "toJSON(needs)"]
    : [`needs.${call.id}.result`, `needs.${call.id}.outputs.verdict`];
  const unread = wanted.filter((expression) => !text.includes(expression.toLowerCase()));
  if (unread.length === 0) return;
  const advice = judges
    ? "Run worldgate's gate action in it, with those as the inputs `plan` and `needs`."
    : "Make it fail unless the result is success and the verdict is passed.";
  yield { at: gate.at("steps"), message: `${check} never reads ${unread.join(" or ")}. ${advice}` };
}

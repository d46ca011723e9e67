import type { Repository } from "../../host/github/repository.ts";
import type { Project, WorldConfig } from "../../model/config.ts";
import { checkName } from "../../model/plan.ts";
import type { Tool } from "../../model/tool.ts";
import { isPlaceholder } from "../init/uses.ts";
import type { Finding } from "./finding.ts";
import { needFindings, runsLegs } from "./needs.ts";
import { isIn, plannersOf, selectionFindings } from "./selection.ts";
import { triggerFindings } from "./triggers.ts";
import { actionOf, callsWorldgate, type Job, neededBy, reportsAs, type Step, usesAction } from "./workflows.ts";

export type ToolsByWorld = ReadonlyMap<string, readonly Tool[]>;

/** Whether each world has one job that reports its check, on every pull request, and only on evidence. */
export function* gateFindings(
  project: Project,
  jobs: readonly Job[],
  repository: Repository,
  tools: ToolsByWorld,
): Generator<Finding> {
  const { worlds } = project;
  const { dir, defaultBranch } = repository;
  const gates: Job[] = [];
  for (const world of worlds) {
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
    const misdirected = [...selectionFindings(gate, world.name, dir)];
    yield* misdirected;
    for (const call of neededBy(gate).filter(callsWorldgate)) yield* verdictFindings(call, gate, check);
    for (const job of misdirected.length > 0 ? [] : [gate, ...neededBy(gate)].filter(runsLegs)) {
      const named = plannersOf(job).flatMap((planner) => planner.worlds);
      if (named.length === 0 || named.includes(world.name))
        yield* needFindings(job, project, world, repository, tools.get(world.name) ?? []);
    }
  }
  for (const workflow of new Set(gates.map((gate) => gate.workflow))) yield* triggerFindings(workflow, defaultBranch);
  for (const job of jobs) yield* strayFindings(job, worlds, dir);
}

/** Names in a job that lead nowhere: a world that is not registered, or the placeholder for worldgate's repository. */
function* strayFindings(job: Job, worlds: readonly WorldConfig[], dir: string): Generator<Finding> {
  for (const planner of plannersOf(job).filter(({ inputs }) => isIn(dir, inputs))) {
    for (const name of planner.worlds) {
      if (name.includes("${{") || worlds.some((world) => world.name === name)) continue;
      yield {
        at: planner.at("world"),
        message: `the registry has no world "${name}", so this job always fails. Register the world or remove the job.`,
      };
    }
  }
  const step = (job.steps ?? []).findIndex(({ uses = "" }) => isPlaceholder(uses));
  if (step >= 0 || isPlaceholder(job.uses ?? "")) {
    yield {
      at: step >= 0 ? job.at("steps", step, "uses") : job.at("uses"),
      message: "this is a placeholder. Run `worldgate init --force --uses owner/repo@ref` with worldgate's repository.",
    };
  }
}

function noGate(world: WorldConfig, jobs: readonly Job[]): Finding {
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

function conditionOf(part: Job | Step): string | undefined {
  return part.if?.replace(/\$\{\{|\}\}|\s/g, "").toLowerCase();
}

/** A step's condition is sound when it looks at the jobs before, or is true whenever the steps before have passed. */
function canBeSkipped(step: Step): boolean {
  return !/^(always\(\)|success\(\)|!cancelled\(\))$|needs\./.test(conditionOf(step) ?? "success()");
}

/** Ways for a gate to end green, or skipped, which GitHub counts the same, with nothing proved. */
function* weaknesses(gate: Job, check: string): Generator<Finding> {
  const condition = conditionOf(gate);
  if (condition !== "always()" && (condition !== undefined || gate.needs.length > 0)) {
    yield {
      at: gate.at("if"),
      message: `${check} can be skipped, and GitHub counts a skipped job as a pass. Give it exactly \`if: always()\`.`,
    };
  }
  if ([gate, ...(gate.steps ?? [])].some((part) => part["continue-on-error"])) {
    yield { at: gate.at(), message: `continue-on-error hides a failure of ${check}. Remove it.` };
  }
  const deciding = (gate.steps ?? []).filter(
    (step) => usesAction(step, gate, "gate") || /needs\./i.test(JSON.stringify(step)),
  );
  if (deciding.length > 0 && deciding.every(canBeSkipped)) {
    yield {
      at: gate.at("steps", gate.steps?.findIndex((step) => deciding.includes(step)) ?? 0, "if"),
      message: `when this step is skipped, ${check} passes with no verdict. Remove its condition.`,
    };
  }
  const runsWorldgate = gate.steps?.some(
    (step) => usesAction(step, gate, "plan") || /worldgate/i.test(String(step.run)),
  );
  if (gate.needs.length === 0 && !runsWorldgate && !gate.steps?.some((step) => step.with?.world)) {
    yield { at: gate.at(), message: `${check} needs no job and runs no worldgate. Make it need its world's job.` };
  }
}

/** Whether the check gets its verdict from the call: through the gate action, or by reading the call's own. */
function* verdictFindings(call: Job, gate: Job, check: string): Generator<Finding> {
  const steps = gate.steps ?? [];
  const step = steps.findIndex((each) => actionOf(each, gate) === "gate");
  const judges = step >= 0 || String(call.with?.gate) === "false";
  const text = JSON.stringify(judges ? (steps[step]?.with ?? {}) : [gate.env, steps]).toLowerCase();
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

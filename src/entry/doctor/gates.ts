import type { Repository } from "../../host/github/repository.ts";
import type { WorldConfig } from "../../model/config.ts";
import { checkName } from "../../model/plan.ts";
import { readsDeployments, VERCEL_SECRETS } from "../init/requirements.ts";
import { PLACEHOLDER } from "../init/uses.ts";
import type { Finding } from "./finding.ts";
import { isIn, namesIn, selectionFindings } from "./selection.ts";
import { triggerFindings } from "./triggers.ts";
import { callsWorldgate, type Job, neededBy, reportsAs, type Step, usesAction } from "./workflows.ts";

/** Whether each world has one job that reports its check, on every pull request, and only on evidence. */
export function* gateFindings(
  worlds: readonly WorldConfig[],
  jobs: readonly Job[],
  { dir, defaultBranch }: Repository,
): Generator<Finding> {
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
    yield* selectionFindings(gate, world.name, dir);
    for (const call of neededBy(gate).filter(callsWorldgate)) yield* callFindings(call, gate, world);
  }
  for (const workflow of new Set(gates.map((gate) => gate.workflow))) yield* triggerFindings(workflow, defaultBranch);

  const names = worlds.map((world) => world.name);
  for (const call of jobs.filter((job) => callsWorldgate(job) && isIn(dir, job.with))) {
    for (const name of worldsOf(call).filter((each) => !each.includes("${{") && !names.includes(each))) {
      yield {
        at: call.at("with", "world"),
        message: `the registry has no world "${name}", so this job always fails. Register the world or remove the job.`,
      };
    }
    if (call.uses?.startsWith(PLACEHOLDER)) {
      yield {
        at: call.at("uses"),
        message:
          "this is a placeholder. Run `worldgate init --force --uses owner/repo@ref` with worldgate's repository.",
      };
    }
  }
}

function worldsOf(call: Job): string[] {
  return namesIn(call.with?.world ?? "local");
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

/** A step's condition is sound when it looks at the jobs before, or holds whenever the steps before have passed. */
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
    (step) => usesAction(step, "gate") || /needs\./i.test(JSON.stringify(step)),
  );
  if (deciding.length > 0 && deciding.every(canBeSkipped)) {
    yield {
      at: gate.at("steps", gate.steps?.findIndex((step) => deciding.includes(step)) ?? 0, "if"),
      message: `when this step is skipped, ${check} passes with no verdict. Remove its condition.`,
    };
  }
  const runsWorldgate = gate.steps?.some((step) => /worldgate|\/actions\/gate\b/i.test(`${step.uses} ${step.run}`));
  if (gate.needs.length === 0 && !runsWorldgate && !gate.steps?.some((step) => step.with?.world)) {
    yield { at: gate.at(), message: `${check} needs no job and runs no worldgate. Make it need its world's job.` };
  }
}

function* callFindings(call: Job, gate: Job, world: WorldConfig): Generator<Finding> {
  const check = checkName(world.name);
  const text = JSON.stringify([gate.env, gate.steps]).toLowerCase();
  const unread = [".result", ".outputs.verdict"]
    .map((part) => `needs.${call.id}${part}`)
    .filter((expression) => !text.includes(expression.toLowerCase()));
  if (unread.length > 0) {
    yield {
      at: gate.at("steps"),
      message: `${check} never reads ${unread.join(" or ")}. Make it fail unless the result is success and the verdict is passed.`,
    };
  }
  if (!worldsOf(call).includes(world.name)) return;

  const passed = Object.keys(call.secrets ?? {}).map((name) => name.toUpperCase());
  const absent = VERCEL_SECRETS.filter((name) => !passed.includes(name));
  // The `env` secret could hold them, but only a caller that names none of them would put them there.
  const throughEnv = passed.includes("ENV") && absent.length === VERCEL_SECRETS.length;
  if (world.kind === "vercel" && call.secrets !== "inherit" && absent.length > 0 && !throughEnv) {
    yield { at: call.at("secrets"), message: `the world "${world.name}" needs ${absent.join(", ")}. Pass them on.` };
  }
  const permissions = call.permissions ?? call.workflow.permissions;
  const lacks = (scope: string): boolean =>
    typeof permissions !== "string" && !/^(read|write)$/.test(String(permissions?.[scope]));
  // With no `permissions` at all, the token can read the repository but not its deployments.
  if (permissions && lacks("contents")) {
    yield {
      at: call.at("permissions"),
      message: "this job cannot check out a private repository. Grant `contents: read`.",
    };
  }
  if (readsDeployments(world) && lacks("deployments")) {
    yield {
      at: call.at("permissions"),
      message: `the world "${world.name}" waits for a GitHub deployment. Grant \`deployments: read\`.`,
    };
  }
}

import { posix } from "node:path";
import type { Repository } from "../github/repository.ts";
import { readsDeployments, VERCEL_SECRETS } from "../github/requirements.ts";
import { PLACEHOLDER } from "../init/uses.ts";
import type { WorldConfig } from "../model/config.ts";
import { checkName } from "../model/plan.ts";
import type { Finding } from "./finding.ts";
import { triggerFindings } from "./triggers.ts";
import { callsWorldgate, type Job, neededBy, reportsAs } from "./workflows.ts";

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
    for (const call of neededBy(gate).filter(callsWorldgate)) yield* callFindings(call, gate, world);
  }
  for (const workflow of new Set(gates.map((gate) => gate.workflow))) yield* triggerFindings(workflow, defaultBranch);

  const names = worlds.map((world) => world.name);
  const inProject = (call: Job): boolean => posix.relative(dir, String(call.with?.["working-directory"] ?? ".")) === "";
  for (const call of jobs.filter(callsWorldgate).filter(inProject)) {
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
  const value = String(call.with?.world ?? "local");
  return value.includes("${{") ? [value] : value.split(",").map((name) => name.trim());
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

/** Ways for a gate to end green, or skipped, which GitHub counts the same, with nothing proved. */
function* weaknesses(gate: Job, check: string): Generator<Finding> {
  const condition = gate.if?.replace(/^\s*\$\{\{|\}\}\s*$/g, "").trim();
  if (condition?.toLowerCase() !== "always()" && (condition !== undefined || gate.needs.length > 0)) {
    yield {
      at: gate.at("if"),
      message: `${check} can be skipped, and GitHub counts a skipped job as a pass. Give it exactly \`if: always()\`.`,
    };
  }
  if ([gate, ...(gate.steps ?? [])].some((part) => part["continue-on-error"])) {
    yield { at: gate.at(), message: `continue-on-error hides a failure of ${check}. Remove it.` };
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
  const called = neededBy(gate).filter(callsWorldgate).flatMap(worldsOf);
  if (!called.some((name) => name === world.name || name.includes("${{"))) {
    yield {
      at: call.at("with", "world"),
      message: `${check} takes its verdict from this job, which tests another world. Set \`world: ${world.name}\`.`,
    };
  }
  if (!worldsOf(call).includes(world.name)) return;

  for (const input of ["fixture", "model"].filter((name) => call.with?.[name])) {
    yield {
      at: call.at("with", input),
      message: `with "${input}", a partial run reports as ${check}. Remove it, and use the manual workflow for those.`,
    };
  }
  const passed = Object.keys(call.secrets ?? {}).map((name) => name.toUpperCase());
  const absent = VERCEL_SECRETS.filter((name) => !passed.includes(name));
  // The `env` secret could hold them, but only a caller that names none of them would put them there.
  const throughEnv = passed.includes("ENV") && absent.length === VERCEL_SECRETS.length;
  if (world.kind === "vercel" && call.secrets !== "inherit" && absent.length > 0 && !throughEnv) {
    yield { at: call.at("secrets"), message: `the world "${world.name}" needs ${absent.join(", ")}. Pass them on.` };
  }
  const permissions = call.permissions ?? call.workflow.permissions;
  const granted = typeof permissions === "string" || /^(read|write)$/.test(String(permissions?.deployments));
  if (readsDeployments(world) && !granted) {
    yield {
      at: call.at("permissions"),
      message: `the world "${world.name}" waits for a GitHub deployment. Grant \`deployments: read\`.`,
    };
  }
}

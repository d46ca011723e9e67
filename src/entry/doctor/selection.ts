import { posix } from "node:path";
import { checkName } from "../../model/plan.ts";
import type { Problem } from "./problem.ts";
import { callsWorldgate, type GitHubJob, type Locate, usesAction } from "./workflows.ts";

/** A call or a step that says what is planned. */
interface Planner {
  readonly inputs: GitHubJob["with"];
  /** Empty for all of them. */
  readonly worlds: readonly string[];
  readonly at: Locate;
}

const isExpression = (value: string): boolean => value.includes("${{");

/** The items of an input that takes a list. An expression stays whole. */
function namesIn(input: unknown): string[] {
  const value = String(input ?? "");
  return (isExpression(value) ? [value] : value.split(/[,\n]/)).map((name) => name.trim()).filter(Boolean);
}

/** Whether these inputs name the project in `dir`. */
export function isIn(dir: string, inputs: GitHubJob["with"]): boolean {
  return posix.relative(dir, String(inputs?.["working-directory"] ?? ".")) === "";
}

export function plannersOf(job: GitHubJob): Planner[] {
  if (callsWorldgate(job)) {
    return [{ inputs: job.with, worlds: namesIn(job.with?.world ?? "local"), at: (...to) => job.at("with", ...to) }];
  }
  return job.steps
    .filter((step) => usesAction(step, "plan"))
    .map((step) => ({ inputs: step.with, worlds: namesIn(step.with?.world), at: (...to) => step.at("with", ...to) }));
}

/** Whether a world's check, with the jobs that it needs, tests the whole of that world in the project in `dir`. */
export function* selectionProblems(jobs: readonly GitHubJob[], world: string, dir: string): Generator<Problem> {
  const check = checkName(world);
  const planners = jobs.flatMap(plannersOf);
  const ours = planners.filter(
    ({ worlds }) => worlds.length === 0 || worlds.some((name) => name === world || isExpression(name)),
  );
  for (const { at } of ours.length === 0 ? planners : []) {
    yield {
      at: at("world"),
      message: `${check} takes its verdict from this job, which tests another world. Set \`world: ${world}\`.`,
    };
  }
  const here = ours.some(({ inputs }) => isIn(dir, inputs) || isExpression(String(inputs?.["working-directory"])));
  for (const { at } of here ? [] : ours) {
    yield {
      at: at("working-directory"),
      message: `${check} takes its verdict from another directory's project. Set \`working-directory: ${dir}\`.`,
    };
  }
  for (const { inputs, at } of ours) {
    for (const input of ["fixture", "model"].filter((name) => inputs?.[name])) {
      yield {
        at: at(input),
        message: `with "${input}", a partial run reports as ${check}. Remove it, and use the manual workflow for those.`,
      };
    }
  }
}

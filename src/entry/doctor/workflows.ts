import * as z from "zod";
import { type Path, validate } from "../../host/input/document.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { parseYaml } from "../../host/input/yaml.ts";

const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const words = z.union([word.transform((one) => [one]), z.array(word)]);
const mapping = z.record(z.string(), z.unknown());

const triggers = z.union(
  [words.transform((names) => Object.fromEntries(names.map((name) => [name, null]))), mapping],
  "must name the events that start the workflow.",
);

const step = z.looseObject({
  uses: z.string().default(""),
  run: word.catch(""),
  if: word.optional(),
  with: mapping.nullish(),
});

const job = z.looseObject({
  name: word.optional(),
  if: word.optional(),
  needs: words.default([]),
  uses: z.string().optional(),
  with: mapping.nullish(),
  secrets: z.union([z.string(), mapping]).nullish(),
  permissions: z.union([z.string(), mapping]).nullish(),
  strategy: z.looseObject({ matrix: z.unknown().optional() }).nullish(),
  steps: z.array(step).nullish(),
});

const file = z.looseObject({ on: triggers, permissions: job.shape.permissions, jobs: z.record(z.string(), job) });

/** `file:line:column` of something, or of a part of it. */
export type Locate = (...path: Path) => string;

export interface GitHubStep extends z.output<typeof step> {
  /** Which of worldgate's actions it uses: `root`, or a folder of `actions/`. */
  readonly action: string | undefined;
  readonly at: Locate;
}

export interface GitHubJob extends z.output<typeof job> {
  readonly id: string;
  readonly workflow: Workflow;
  readonly steps: GitHubStep[];
  readonly at: Locate;
}

export interface Workflow extends z.output<typeof file> {
  readonly at: Locate;
}

const ACTION = /^([\w-]+\/[\w.-]+|\.)\/actions\/(plan|gate|run|redeploy|setup|setup-world|sweep)(?:@|$)/;

/** A copy of worldgate may go by any name, which the job's other steps show. */
function actionOf(uses: string, steps: readonly { readonly uses: string }[]): string | undefined {
  const path = uses.replace(/@.*/, "");
  const isRoot = /^[\w-]+\/worldgate$/i.test(path) || steps.some((each) => ACTION.exec(each.uses)?.[1] === path);
  return ACTION.exec(uses)?.[2] ?? (isRoot ? "root" : undefined);
}

/** Reads as much of a workflow as decides which checks it reports, and when. `name` is for messages. */
export function readJobs(path: string, name: string): GitHubJob[] {
  const document = parseYaml(readText(path, name, MiB), name);
  const workflow: Workflow = { ...validate(document, file), at: (...to) => document.locate(to) };
  return Object.entries(workflow.jobs).map(([id, each]) => {
    const at: Locate = (...to) => workflow.at("jobs", id, ...to);
    const steps = (each.steps ?? []).map((one, index, all): GitHubStep => {
      return { ...one, action: actionOf(one.uses, all), at: (...to) => at("steps", index, ...to) };
    });
    return { ...each, id, workflow, steps, at };
  });
}

/** Whether the job's check has exactly this name. A call, or a matrix that the name leaves out, adds to the name. */
export function reportsAs(each: GitHubJob, check: string): boolean {
  return (each.name ?? each.id) === check && !each.uses && each.strategy?.matrix === undefined;
}

/** Whether the job could report this name, once its expressions, its matrix or the workflow that it calls are known. */
export function mayReportAs(each: GitHubJob, check: string): boolean {
  const name = each.name ?? each.id;
  const [start = ""] = name.split("${{");
  if (start !== name) return check.startsWith(start);
  if (each.strategy?.matrix !== undefined) return check.startsWith(`${name} (`);
  return each.uses ? check.startsWith(`${name} / `) : check === name;
}

/** The jobs that it needs. Job ids ignore letter case. */
export function neededBy(each: GitHubJob, jobs: readonly GitHubJob[]): GitHubJob[] {
  const ids = each.needs.map((id) => id.toLowerCase());
  return jobs.filter((other) => other.workflow === each.workflow && ids.includes(other.id.toLowerCase()));
}

export function callsWorldgate(each: GitHubJob): boolean {
  return /\/\.github\/workflows\/e2e\.yml(@|$)/.test(each.uses ?? "");
}

/** The labels of its runner, or of the called workflow's. */
export function runnerOf(each: GitHubJob): string {
  const labels = each.uses ? (each.with?.["runs-on"] ?? "ubuntu-24.04") : (each["runs-on"] ?? "ubuntu-latest");
  return typeof labels === "string" ? labels : JSON.stringify(labels);
}

/** Whether the step is worldgate's action `name`, or the root action, which does the same and more. */
export function usesAction({ action }: GitHubStep, name: "plan" | "gate"): boolean {
  return action === name || action === "root";
}

/** Whether the job runs legs through worldgate's actions, which install more than the command line does. */
export function runsActions(each: GitHubJob): boolean {
  return callsWorldgate(each) || each.steps.some(({ action = "" }) => /^(root|run|redeploy|setup-world)$/.test(action));
}

export function runsLegs(each: GitHubJob): boolean {
  return runsActions(each) || each.steps.some(({ run }) => /\bworldgate run\b/.test(run));
}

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

const job = z.looseObject({
  name: word.optional(),
  if: word.optional(),
  needs: words.default([]),
  uses: z.string().optional(),
  with: mapping.nullish(),
  secrets: z.union([z.string(), mapping]).nullish(),
  permissions: z.union([z.string(), mapping]).nullish(),
  strategy: z.looseObject({ matrix: z.unknown().optional() }).nullish(),
  steps: z
    .array(z.looseObject({ uses: z.string().optional(), if: word.optional(), with: mapping.nullish() }))
    .nullish(),
});

const file = z.looseObject({ on: triggers, permissions: job.shape.permissions, jobs: z.record(z.string(), job) });

export interface Job extends z.output<typeof job> {
  readonly id: string;
  readonly workflow: Workflow;
  /** `file:line:column` of the job, or of a part of it. */
  at(...path: Path): string;
}

export type Step = NonNullable<Job["steps"]>[number];

export interface Workflow {
  readonly on: Readonly<Record<string, unknown>>;
  readonly permissions: Job["permissions"];
  readonly env: unknown;
  readonly jobs: readonly Job[];
  at(...path: Path): string;
}

/** Reads as much of a workflow as decides which checks it reports, and when. `name` is for messages. */
export function readWorkflow(path: string, name: string): Workflow {
  const document = parseYaml(readText(path, name, MiB), name);
  const parsed = validate(document, file);
  const jobs: Job[] = [];
  const workflow: Workflow = {
    on: parsed.on,
    permissions: parsed.permissions,
    env: parsed.env,
    jobs,
    at: (...to) => document.locate(to),
  };
  for (const [id, each] of Object.entries(parsed.jobs)) {
    jobs.push({ ...each, id, workflow, at: (...to) => workflow.at("jobs", id, ...to) });
  }
  return workflow;
}

/** Whether the job's check has exactly this name. A call, or a matrix that the name leaves out, adds to the name. */
export function reportsAs(each: Job, check: string): boolean {
  return (each.name ?? each.id) === check && !each.uses && each.strategy?.matrix === undefined;
}

/** Whether the job could report this name, once its expressions, its matrix or the workflow that it calls are known. */
export function mayReportAs(each: Job, check: string): boolean {
  const name = each.name ?? each.id;
  const [start = ""] = name.split("${{");
  if (start !== name) return check.startsWith(start);
  if (each.strategy?.matrix !== undefined) return check.startsWith(`${name} (`);
  return each.uses ? check.startsWith(`${name} / `) : check === name;
}

/** The jobs that it needs. Job ids ignore letter case. */
export function neededBy(each: Job): Job[] {
  const ids = each.needs.map((id) => id.toLowerCase());
  return each.workflow.jobs.filter((other) => ids.includes(other.id.toLowerCase()));
}

export function callsWorldgate(each: Job): boolean {
  return /\/\.github\/workflows\/e2e\.yml(@|$)/.test(each.uses ?? "");
}

/** The labels of its runner, or of the called workflow's. */
export function runnerOf(each: Job): string {
  const labels = each.uses ? (each.with?.["runs-on"] ?? "ubuntu-24.04") : (each["runs-on"] ?? "ubuntu-latest");
  return typeof labels === "string" ? labels : JSON.stringify(labels);
}

const ACTION = /^([\w-]+\/[\w.-]+|\.)\/actions\/(plan|gate|run|redeploy|setup|setup-world|sweep)(?:@|$)/;

/** Which of worldgate's actions a step uses: `root`, or a folder of `actions/`. A copy may go by any name. */
export function actionOf({ uses = "" }: Step, { steps }: Job): string | undefined {
  const path = uses.replace(/@.*/, "");
  const homes = (steps ?? []).map((step) => ACTION.exec(step.uses ?? "")?.[1]);
  return ACTION.exec(uses)?.[2] ?? (/^[\w-]+\/worldgate$/i.test(path) || homes.includes(path) ? "root" : undefined);
}

/** Whether the step is worldgate's action `name`, or the root action, which does the same and more. */
export function usesAction(step: Step, job: Job, name: "plan" | "gate"): boolean {
  return [name, "root"].includes(actionOf(step, job) ?? "");
}

import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { Repository } from "../../host/github/repository.ts";
import { MiB, readText } from "../../host/input/text.ts";
import type { WorldConfig } from "../../model/config.ts";
import type { Tool } from "../../model/tool.ts";
import { HOOK } from "../init/workflows/parts.ts";
import { stringsIn } from "../needs/commands.ts";
import type { Needs } from "../needs/needs.ts";
import { callsWorldgate, type GitHubJob, type Locate, runnerOf } from "./workflows.ts";

/** What a world's legs ask of the job that runs them. */
export interface Demands {
  readonly world: WorldConfig;
  readonly needs: Needs;
  readonly tools: readonly Tool[];
}

/** A job that runs a world's legs, or a call of the reusable workflow that does. */
export interface LegJob extends Demands {
  readonly job: GitHubJob;
  readonly repository: Repository;
  /** The inputs of the call or of the setup action, and where they are. */
  readonly inputs: GitHubJob["with"];
  readonly at: Locate;
  /** The repository's own actions that it runs, and those with the job and its workflow's variables, to search. */
  readonly hooks: string;
  readonly text: string;
  /** Nobody here knows what a runner or a container of the user's own has. */
  readonly isHosted: boolean;
}

export function legJobOf(job: GitHubJob, demands: Demands, repository: Repository): LegJob {
  const setup = job.uses ? job : job.steps.find(({ action }) => action === "setup");
  const hooks = (callsWorldgate(job) ? [HOOK] : job.steps.flatMap(({ uses }) => (uses.startsWith("./") ? uses : [])))
    .flatMap((dir) => globSync("action.{yml,yaml}", { cwd: join(repository.top, dir), absolute: true }))
    .map((path) => readText(path, path, MiB))
    .join("\n");
  const { workflow, ...own } = job;
  return {
    ...demands,
    job,
    repository,
    inputs: setup?.with,
    at: (...to) => setup?.at("with", ...to) ?? job.at("steps"),
    hooks,
    text: [JSON.stringify([own, workflow.env]), ...stringsIn(own), hooks].join("\n"),
    isHosted: !job.container && /^ubuntu-/.test(runnerOf(job)),
  };
}

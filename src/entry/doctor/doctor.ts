import { join } from "node:path";
import { globSync } from "tinyglobby";
import { repositoryOf } from "../../host/github/repository.ts";
import { loadService, servicesOf } from "../../kinds/services/kinds.ts";
import { loadWorld, worldKinds } from "../../kinds/worlds/kinds.ts";
import type { Project, WorldConfig } from "../../model/config.ts";
import type { Env } from "../../model/data.ts";
import { UsageError } from "../../model/errors.ts";
import { needsOf } from "../needs/needs.ts";
import { servicesIn, toolsOf } from "../needs/tools.ts";
import { fixturesLack } from "./fixtures.ts";
import { gateProblems } from "./gates.ts";
import type { Demands } from "./leg-job.ts";
import type { Problem } from "./problem.ts";
import { readRequiredChecks, rulesetProblems } from "./rulesets.ts";
import { runnerProblems } from "./runner.ts";
import { type GitHubJob, readJobs } from "./workflows.ts";

interface Diagnosis {
  readonly version: 1;
  readonly healthy: boolean;
  /** What this machine lacks. */
  readonly worlds: readonly { readonly name: string; readonly lacks: readonly string[] }[];
  /** Where the workflows, the rulesets and the registry disagree, each as `place: what is wrong. The fix.` */
  readonly problems: readonly string[];
  /** The same for what may be no fault. These leave it healthy. */
  readonly notes: readonly string[];
}

async function lacksFor(project: Project, world: WorldConfig, host: Env): Promise<string[]> {
  const loaded = await loadWorld(world);
  const parts = [loaded, ...(await Promise.all(servicesOf(loaded, servicesIn(project, world)).map(loadService)))];
  return [
    ...new Set((await Promise.all(parts.map((part) => part.lacks?.(host) ?? []))).flat()),
    ...(await fixturesLack(project, world, host)),
  ];
}

export async function diagnose(project: Project, host: Env): Promise<Diagnosis> {
  const worlds = await Promise.all(
    project.worlds.map(async (world) => ({ name: world.name, lacks: await lacksFor(project, world, host) })),
  );
  const { problems, notes } = await checkGitHub(project);
  const healthy = problems.length + worlds.flatMap(({ lacks }) => lacks).length === 0;
  return { version: 1, healthy, worlds, problems, notes };
}

async function checkGitHub(project: Project): Promise<Pick<Diagnosis, "problems" | "notes">> {
  const repository = repositoryOf(project.root);
  const { top } = repository;
  const unreadable: string[] = [];
  const readAll = <T>(pattern: string, read: (path: string, name: string) => readonly T[]): T[] =>
    globSync(pattern, { cwd: top, dot: true })
      .sort()
      .flatMap((name) => {
        try {
          return read(join(top, name), name);
        } catch (error) {
          if (!(error instanceof UsageError)) throw error;
          unreadable.push(error.message);
          return [];
        }
      });
  const jobs = readAll(".github/workflows/*.{yml,yaml}", readJobs);
  const required = readAll(".github/rulesets/*.json", readRequiredChecks);
  const demands: Demands[] = [];
  for (const world of project.worlds)
    demands.push({ world, needs: needsOf(project, [world], top), tools: await toolsOf(servicesIn(project, world)) });
  const found = [
    ...gateProblems(demands, jobs, repository),
    ...runnerProblems(jobs),
    ...sweepProblems(project.worlds, jobs),
    ...rulesetProblems(project.worlds, required, jobs),
  ];
  const lines = (notes: boolean): string[] => [
    ...new Set(found.filter(({ note = false }) => note === notes).map(({ at, message }) => `${at}: ${message}`)),
  ];
  return { problems: [...unreadable, ...lines(false)], notes: lines(true) };
}

function* sweepProblems(worlds: readonly WorldConfig[], jobs: readonly GitHubJob[]): Generator<Problem> {
  const sweeps = (job: GitHubJob): boolean =>
    "schedule" in job.workflow.on && job.steps.some((step) => /\bsweep\b/.test(`${step.uses} ${step.run}`));
  const remote = worlds.find(({ kind }) => worldKinds[kind].can.sweep);
  if (remote && !jobs.some(sweeps)) {
    yield {
      at: ".github/workflows",
      message: `nothing runs sweep on a schedule, so what the world "${remote.name}" keeps stays for ever. Run \`worldgate init\`.`,
    };
  }
}

export function describeDiagnosis({ worlds, problems, notes }: Diagnosis): string {
  const machine = worlds.flatMap(({ name, lacks }) =>
    lacks.length === 0 ? [`  ✓ ${name}`] : [`  ✗ ${name}`, ...lacks.map((lack) => `      ${lack}`)],
  );
  const gitHub = problems.map((problem) => `  ✗ ${problem.replaceAll("\n", "\n    ")}`);
  if (gitHub.length === 0) gitHub.push("  ✓ the registry, the workflows and the ruleset agree");
  return ["Worlds on this machine", ...machine, "", "GitHub", ...gitHub, ...notes.map((note) => `  ! ${note}`)].join(
    "\n",
  );
}

import { join } from "node:path";
import { globSync } from "tinyglobby";
import { repositoryOf } from "../../host/github/repository.ts";
import { loadService, servicesOf } from "../../kinds/services/kinds.ts";
import { loadWorld, worldKinds } from "../../kinds/worlds/kinds.ts";
import type { Project, WorldConfig } from "../../model/config.ts";
import type { Env } from "../../model/data.ts";
import { UsageError } from "../../model/errors.ts";
import type { Tool } from "../../model/tool.ts";
import { servicesIn, toolsOf } from "../needs/tools.ts";
import type { Finding } from "./finding.ts";
import { fixturesLack } from "./fixtures.ts";
import { gateFindings, type ToolsByWorld } from "./gates.ts";
import { readRequiredChecks, rulesetFindings } from "./rulesets.ts";
import { runnerFindings } from "./runner.ts";
import { type Job, readWorkflow } from "./workflows.ts";

export interface Diagnosis {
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
  const tools = new Map<string, readonly Tool[]>();
  for (const world of project.worlds) tools.set(world.name, await toolsOf(servicesIn(project, world)));
  const { problems, notes } = checkGitHub(project, tools);
  const healthy = problems.length + worlds.flatMap(({ lacks }) => lacks).length === 0;
  return { version: 1, healthy, worlds, problems, notes };
}

function checkGitHub(project: Project, tools: ToolsByWorld): Pick<Diagnosis, "problems" | "notes"> {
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
  const jobs = readAll(".github/workflows/*.{yml,yaml}", (path, name) => readWorkflow(path, name).jobs);
  const required = readAll(".github/rulesets/*.json", readRequiredChecks);
  const findings = [
    ...gateFindings(project, jobs, repository, tools),
    ...runnerFindings(jobs),
    ...sweepFindings(project.worlds, jobs),
    ...rulesetFindings(project.worlds, required, jobs),
  ];
  const lines = (notes: boolean): string[] => [
    ...new Set(findings.filter(({ note = false }) => note === notes).map(({ at, message }) => `${at}: ${message}`)),
  ];
  return { problems: [...unreadable, ...lines(false)], notes: lines(true) };
}

function* sweepFindings(worlds: readonly WorldConfig[], jobs: readonly Job[]): Generator<Finding> {
  const sweeps = (job: Job): boolean =>
    "schedule" in job.workflow.on && (job.steps ?? []).some((step) => /\bsweep\b/.test(`${step.uses} ${step.run}`));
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

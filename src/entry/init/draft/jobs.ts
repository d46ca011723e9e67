// The jobs that run the team's tests today.
import { posix } from "node:path";
import { parseEnvFile } from "../../../host/input/env-file.ts";
import { type DbEngine, engineOf } from "../ecosystems/ecosystem.ts";
import type { TeamContainer } from "../sources/containers.ts";
import type { Repo } from "../sources/repository.ts";
import { envOf, readVariables, type Variable, variablesOf } from "../sources/variables.ts";
import type { WorkflowJob } from "../sources/workflows.ts";
import type { TeamJob } from "../workflows/team-job.ts";
import { GO_DSN } from "./addresses.ts";
import { engineOfContainer, isMailCatcher } from "./services.ts";
import { commandOf, type DraftStep, stepsOf } from "./steps.ts";

export interface TestJob {
  readonly from: string;
  /** What it sets for all of its steps. */
  readonly variables: readonly Variable[];
  readonly envFiles: readonly string[];
  readonly containers: readonly TeamContainer[];
  readonly steps: readonly DraftStep[];
  readonly engine: DbEngine | undefined;
  readonly team?: TeamJob;
}

const STARTED = /\b(?:systemctl start|service|pg_ctlcluster|docker run)\b/;
const IMAGE =
  /(?<= )(?:[\w.-]+\/)*(?:postg|pgvector|mysql|mariadb|mongo|redis|valkey)[\w-]*(?::[\w.-]+)?(?=\.service|\s|$)/g;
const COPIED = /\b(?:cp|mv|ln|cat|copy)\W+(?:-\w+ )?([\w./-]*env[\w.-]*)\W.*\.env\b/;

/** The engine that these variables choose, by a setting or by an address. */
export function engineIn(variables: readonly Variable[]): (Variable & { engine: DbEngine }) | undefined {
  const chosen = variables.filter(({ name }) =>
    /^(DB|DATABASE|TYPEORM)(_(TYPE|CONNECTION|DIALECT|CLIENT|ENGINE|DRIVER))?$/.test(name),
  );
  const addresses = variables.map((each) => ({
    ...each,
    value: /^file:.*\.(db|sqlite)/.test(each.value)
      ? "sqlite"
      : GO_DSN.test(each.value)
        ? "mysql"
        : (/^([\w+]+):[/:]/.exec(each.value)?.[1] ?? ""),
  }));
  return [...chosen, ...addresses].flatMap((each) => {
    const engine = engineOf(each.value);
    return engine ? { ...each, engine } : [];
  })[0];
}

function jobOf(
  { from, env, containers: services, team }: WorkflowJob,
  steps: readonly DraftStep[],
  repo: Repo,
): TestJob {
  const provided = steps.filter(({ role }) => role === "provided");
  const started = provided.flatMap(({ run, env: own }) => {
    const filled = run.replace(
      /["']|\$\{?(\w+)(?::-([^}]*))?\}?/g,
      (_, name, usual) => own[name] ?? env[name] ?? usual ?? "",
    );
    const image = STARTED.test(run) && !/\bstop\b/.test(run) ? filled.match(IMAGE)?.at(-1) : undefined;
    return image ? { name: image.replace(/\W.*/, ""), image, ports: [], env: {}, from } : [];
  });
  const containers: TeamContainer[] = [
    ...services,
    ...started,
    ...provided.flatMap(({ compose }) => compose?.containers ?? []),
  ];
  const envFiles = provided
    .flatMap(
      ({ compose, run, dir }) =>
        compose?.envFiles ?? posix.join(dir, COPIED.exec(run.replace(/ \.(?=\w)/g, " ./."))?.[1] ?? ""),
    )
    .flatMap((path) => (repo.has(path) ? path : [path.replace(/(?<=^|\/)(?=[^/]*$)/, ".")].filter(repo.has)));
  const written = provided.flatMap(({ writes }) => parseEnvFile(writes?.text ?? "", "").entries);
  const ofSteps = steps.flatMap((step) => variablesOf(step.env, from));
  // What chooses the engine for the tests must choose it for the migration too.
  const setting = ofSteps.filter((each) => !each.value.includes(":") && engineIn([each]));
  const ofContainers = provided.map(({ compose }) => compose?.env);
  const variables = variablesOf(
    Object.assign(envOf([...written.map((each) => ({ ...each, from })), ...setting]), ...ofContainers, env),
    from,
  );
  const stated = [...ofSteps, ...variables, ...envFiles.flatMap((file) => readVariables(repo, file))];
  const running = containers.flatMap((each) => engineOfContainer(each) ?? []);
  // Of several engines that the job uses at once, Postgres leads, since it is a world.
  const leading = [...ofSteps, ...variables].filter(
    ({ value }) => running.includes("postgres") && /^postgres\S*:/.test(value),
  );
  const chosen = engineIn([...leading, ...stated])?.engine;
  // An address with no server behind it may only be there because the app demands one.
  const isUsed = chosen === "sqlite" || steps.some(({ role }) => role === "migrate" || role === "serve");
  const packages = provided.flatMap(
    ({ run }) => /\bapt(?:-get)? (?:-\S+ )*install (.*)/.exec(run)?.[1]?.match(/(?<!\S)[a-z\d][\w.+-]*(?!\S)/g) ?? [],
  );
  return {
    from,
    variables,
    envFiles: [...new Set(envFiles)],
    containers,
    steps: steps.slice(0, steps.findLastIndex(({ role }) => role === "test") + 1),
    // A job may start every engine of its matrix, and choose one by a variable.
    engine: (chosen && (running.includes(chosen) || (!running.length && isUsed)) ? chosen : undefined) ?? running[0],
    team: { ...team, packages },
  };
}

/** One job may test several set-ups in turn, each from a compose file of its own. */
function setUps(steps: readonly DraftStep[]): DraftStep[][] {
  const all: DraftStep[][] = [[]];
  const filesOf = ({ compose }: DraftStep): string | undefined => compose?.containers[0]?.files?.join();
  for (const step of steps) {
    const current = all.at(-1) ?? [];
    const isNew =
      filesOf(step) &&
      current.some(({ role }) => role === "test") &&
      current.some((each) => filesOf(each) && filesOf(each) !== filesOf(step));
    if (isNew) all.push([step]);
    else current.push(step);
  }
  return all;
}

/** The container that is the app, where the tests run outside it. */
export const appContainer = ({ containers, steps }: TestJob): TeamContainer | undefined =>
  steps.some((step) => step.role === "serve" || step.compose?.commands.length || step.browsing?.server)
    ? undefined
    : containers.find((each) => each.built && each.ports.length && !isMailCatcher(each));

/** What tells one job's server from another's. Empty where it starts none. */
export function serverOf(job: TestJob): string {
  const own = job.steps
    .filter(({ role }) => role === "serve")
    .map(commandOf)
    .join();
  return (
    own || (appContainer(job)?.image ?? job.steps.map((step) => step.browsing?.server?.command).find(Boolean) ?? "")
  );
}

/** The jobs with tests, the one that has the most of the app running first. */
export function jobsWithTests(workflows: readonly (readonly WorkflowJob[])[], repo: Repo): TestJob[] {
  const weight = (job: TestJob): number =>
    (job.engine === "postgres" ? 8 : job.engine && job.engine !== "sqlite" ? 4 : 0) +
    (serverOf(job) ? (appContainer(job) ? 1 : 2) : 0);
  for (const all of workflows) {
    const jobs = all
      .flatMap((job) => setUps(stepsOf(job.commands, repo)).map((steps) => jobOf(job, steps, repo)))
      .filter(({ steps }) => steps.length);
    if (jobs.length) return jobs.sort((a, b) => weight(b) - weight(a));
  }
  return [];
}

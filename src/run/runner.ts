import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { join, relative } from "node:path";
import { topOf } from "../host/git/git.ts";
import { Redactor } from "../host/process/redact.ts";
import { Semaphore } from "../host/process/semaphore.ts";
import { digestOf } from "../host/store/files.ts";
import type { RemoteCache } from "../model/cache.ts";
import type { Project } from "../model/config.ts";
import type { RunIdentity, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import type { Leg, Plan } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import type { Workspace } from "../model/workspace.ts";
import { inherit, registerSecrets } from "./credentials.ts";
import { type Isolation, isolate } from "./isolation/isolate.ts";
import type { LiveView } from "./live/listing.ts";
import { ResourceScope } from "./resource-scope.ts";

/** An eve build peaks near this. */
const LEG_BYTES = 1.5 * 2 ** 30;

/** Hears what happens. Every line is redacted, and may hold a test's own text. */
export interface Observer {
  started?(leg: Leg): void;
  /** With no leg, the line is about the whole job. */
  progress?(leg: Leg | undefined, line: string): void;
  /** What a command prints, as it comes. `label` names its log. A daemon is a server, a process or a service. */
  output?(leg: Leg, label: string, text: string, isDaemon: boolean): void;
  /** Under `hold`: the leg has failed, and is still up. */
  held?(leg: Leg, result: LegResult, view: LiveView): void;
  finished?(leg: Leg, result: LegResult): void;
}

export interface RunOptions {
  readonly concurrency?: number | undefined;
  readonly keep?: boolean | undefined;
  /** Keeps a stack that failed up, until the signal fires. */
  readonly hold?: boolean | undefined;
  /** Where results, logs and artifacts go. Default: the output directory. */
  readonly outputs?: string;
  readonly signal?: AbortSignal | undefined;
  readonly observer?: Observer | undefined;
  readonly cache?: RemoteCache | undefined;
}

/** What the legs on one runner share. */
export interface Runner {
  readonly workspace: Workspace;
  readonly project: Project;
  readonly plan: Plan;
  /** The repository's root, or the project's when it is in none. */
  readonly top: string;
  /** The paths above are those of a copy, when the checkout holds the developer's own data. */
  readonly isolation: Isolation;
  readonly run: RunIdentity;
  readonly signal: AbortSignal;
  readonly observer: Observer;
  readonly cache: RemoteCache | undefined;
  readonly hold: boolean;
  readonly outputs: string;
  readonly lanes: number;
  readonly slots: Semaphore;
  readonly resources: ResourceScope;
  shared<T>(key: string, make: (job: Scope) => Promise<T>): Promise<T>;
  /** Work that no leg waits for, such as saving a cache. It must not reject. */
  readonly background: Promise<void>[];
}

export function identifyRun({ root, host }: Workspace): RunIdentity {
  return {
    id: host.GITHUB_RUN_ID || randomBytes(4).toString("hex"),
    attempt: /^[1-9]\d*$/.test(host.GITHUB_RUN_ATTEMPT ?? "") ? Number(host.GITHUB_RUN_ATTEMPT) : 1,
    repository: host.GITHUB_REPOSITORY || `local-${digestOf(root, 12)}`,
  };
}

/** A lane for each core, and one more to use it while a leg waits for its server, as far as memory allows. */
function defaultLanes(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism() + 1, Math.floor(memory / LEG_BYTES)));
}

export function secretsOf(project: Project | undefined, host: Env): Redactor {
  const redactor = new Redactor();
  const required = project?.fixtures.flatMap(({ requires, suites }) => [
    requires,
    ...suites.map((suite) => suite.requires),
  ]);
  const models = [...(project?.models ?? []), ...(project?.fixtures.flatMap((each) => each.additionalModels) ?? [])];
  registerSecrets(redactor, host, [...(required?.flat() ?? []), ...models.flatMap(({ requires = [] }) => requires)]);
  return redactor;
}

export async function openRunner(
  workspace: Workspace,
  project: Project,
  plan: Plan,
  options: RunOptions,
): Promise<Runner> {
  const { observer = {}, signal = new AbortController().signal, concurrency: lanes = defaultLanes(), cache } = options;
  setMaxListeners(0, signal);
  const { hold = false, outputs = workspace.out } = options;
  const run = identifyRun(workspace);
  const resources = new ResourceScope({
    workspace,
    redactor: secretsOf(project, workspace.host),
    keep: options.keep ?? false,
    logs: join(outputs, "logs", `job.${run.attempt}.${randomBytes(3).toString("hex")}`),
    say: (line) => observer.progress?.(undefined, line),
  });
  const scope = resources.scope({ dir: workspace.root, env: inherit(workspace.host, []), signal });
  const made = new Map<string, Promise<unknown>>();
  const shared = <T>(key: string, make: (job: Scope) => Promise<T>): Promise<T> => {
    if (!made.has(key)) made.set(key, make(scope));
    return made.get(key) as Promise<T>;
  };
  const original = (await topOf(workspace.root)) ?? workspace.root;
  const fixtures = project.fixtures.filter(({ name }) => plan.legs.some(({ fixture }) => fixture === name));
  const job = { project, fixtures, top: original, out: workspace.out, redactor: resources.options.redactor };
  const isolation = await isolate(scope, job).catch(async (error: unknown) => {
    await resources.close();
    throw error;
  });
  const { top } = isolation;
  const root = top === original ? workspace.root : join(top, relative(original, workspace.root));
  const slots = new Semaphore(lanes);
  return {
    workspace: { ...workspace, root },
    project: { ...project, root },
    plan,
    top,
    isolation,
    run,
    signal,
    observer,
    cache,
    hold,
    outputs,
    lanes,
    slots,
    resources,
    shared,
    background: [],
  };
}

export async function closeRunner({ background, resources }: Runner): Promise<void> {
  await Promise.all(background);
  for (const failure of await resources.close()) resources.log(`${failure}. Run "worldgate sweep" to try again.`);
}

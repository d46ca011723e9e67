import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import { topOf } from "../git/git.ts";
import type { RemoteCache } from "../model/cache.ts";
import type { Project } from "../model/config.ts";
import type { RunIdentity, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import type { Place } from "../model/place.ts";
import type { Leg, Plan } from "../model/plan.ts";
import type { LegResult } from "../model/result.ts";
import { Redactor } from "../process/redact.ts";
import { Semaphore } from "../process/semaphore.ts";
import { digestOf } from "../store/files.ts";
import { inherit, learnSecrets } from "./credentials.ts";
import { Lifetime } from "./lifetime.ts";

/** An eve build peaks near this. */
const LEG_BYTES = 1.5 * 2 ** 30;

/** Hears what happens. Every line is redacted, and may hold a test's own text. */
export interface Observer {
  started?(leg: Leg): void;
  /** With no leg, the line is about the whole job. */
  progress?(leg: Leg | undefined, line: string): void;
  finished?(leg: Leg, result: LegResult): void;
}

export interface RunOptions {
  readonly concurrency?: number | undefined;
  readonly keep?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly observer?: Observer | undefined;
  readonly cache?: RemoteCache | undefined;
}

/** What the legs on one runner share. */
export interface Runner {
  readonly place: Place;
  readonly project: Project;
  readonly plan: Plan;
  /** The repository's root, or the project's when it is in none. */
  readonly top: string;
  readonly run: RunIdentity;
  readonly signal: AbortSignal;
  readonly observer: Observer;
  readonly cache: RemoteCache | undefined;
  readonly lanes: number;
  readonly slots: Semaphore;
  readonly life: Lifetime;
  shared<T>(key: string, make: (job: Scope) => Promise<T>): Promise<T>;
  /** Work that no leg waits for, such as saving a cache. It must not reject. */
  readonly background: Promise<void>[];
}

export function identifyRun({ root, host }: Place): RunIdentity {
  return {
    id: host.GITHUB_RUN_ID || randomBytes(4).toString("hex"),
    attempt: /^[1-9]\d*$/.test(host.GITHUB_RUN_ATTEMPT ?? "") ? Number(host.GITHUB_RUN_ATTEMPT) : 1,
    repository: host.GITHUB_REPOSITORY || `local-${digestOf(root, 12)}`,
  };
}

/** A lane for each core, and one more to use it while a leg waits for its server, as far as memory allows. */
export function defaultLanes(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism() + 1, Math.floor(memory / LEG_BYTES)));
}

export function secretsOf(project: Project | undefined, host: Env): Redactor {
  const redactor = new Redactor();
  const required = project?.fixtures.flatMap(({ requires, suites }) => [
    requires,
    ...suites.map((suite) => suite.requires),
  ]);
  learnSecrets(redactor, host, required?.flat());
  return redactor;
}

export async function openRunner(place: Place, project: Project, plan: Plan, options: RunOptions): Promise<Runner> {
  const { observer = {}, signal = new AbortController().signal, concurrency: lanes = defaultLanes(), cache } = options;
  setMaxListeners(0, signal);
  const run = identifyRun(place);
  const life = new Lifetime({
    place,
    redactor: secretsOf(project, place.host),
    keep: options.keep ?? false,
    logs: join(place.out, "logs", `job.${run.attempt}.${randomBytes(3).toString("hex")}`),
    say: (line) => observer.progress?.(undefined, line),
  });
  const scope = life.scope({ dir: place.root, env: inherit(place.host, []), signal });
  const made = new Map<string, Promise<unknown>>();
  const shared = <T>(key: string, make: (job: Scope) => Promise<T>): Promise<T> => {
    if (!made.has(key)) made.set(key, make(scope));
    return made.get(key) as Promise<T>;
  };
  const top = (await topOf(place.root)) ?? place.root;
  const slots = new Semaphore(lanes);
  return { place, project, plan, top, run, signal, observer, cache, lanes, slots, life, shared, background: [] };
}

export async function closeRunner({ background, life }: Runner): Promise<void> {
  await Promise.all(background);
  for (const failure of await life.close()) life.log(`${failure}. Run "worldgate sweep" to try again.`);
}

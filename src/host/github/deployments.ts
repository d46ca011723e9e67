import type { Env, Milliseconds } from "../../model/data.ts";
import { Halt, messageOf } from "../../model/errors.ts";
import { formatDuration } from "../../model/time.ts";
import { sleep, within } from "../process/wait.ts";
import { type RequestError, rateLimitWait } from "./rate-limit.ts";

export interface Wanted {
  readonly commit: string;
  readonly environment: string;
  /** What the app is called. Vercel names an environment "Preview – project" when a repository has several projects. */
  readonly names?: readonly string[];
  /** An environment to look in while the commit has no deployment in the first. */
  readonly otherwise?: string | undefined;
  readonly timeout: Milliseconds;
  readonly signal: AbortSignal;
}

/** A GitHub deployment, with its latest status. */
export interface Seen {
  readonly id: number;
  readonly environment: string;
  readonly state: string;
  readonly url?: string;
  readonly description?: string | null;
  /** Whether it is in the environment that was given as `otherwise`. */
  readonly isOtherwise: boolean;
}

type Octokit = ReturnType<typeof import("@actions/github").getOctokit>;

/** An inactive deployment's address may serve another commit by now. */
const dead = new Set(["failure", "error", "inactive"]);
const MAX_FAILURES = 5;

const tokenOf = (host: Env): string | undefined => host.GITHUB_TOKEN?.trim() || host.GH_TOKEN?.trim();

export function missingForDeployments(host: Env): string[] {
  const lacks: string[] = [];
  if (!tokenOf(host)) lacks.push("GITHUB_TOKEN is not set. Set it to a token that can read deployments.");
  if (!/^[^/\s]+\/[^/\s]+$/.test(host.GITHUB_REPOSITORY ?? "")) {
    lacks.push("GITHUB_REPOSITORY is not set. Set it to owner/name.");
  }
  return lacks;
}

/** Vercel builds no project that a commit leaves unaffected, and gives the address of its last build instead. */
export function wasSkipped({ state, url, description }: Seen): boolean {
  return state === "inactive" && Boolean(url) && /not affected/i.test(description ?? "");
}

/** Waits for the one successful deployment of a commit in an environment. `accept` may end the wait by throwing. */
export async function awaitDeployment(host: Env, wanted: Wanted, accept?: (seen: Seen) => void): Promise<Seen> {
  const { getOctokit } = await import("@actions/github");
  const octokit = getOctokit(tokenOf(host) ?? "", { baseUrl: host.GITHUB_API_URL || "https://api.github.com" });
  const { timeout, environment } = wanted;
  const what = `deployment of ${wanted.commit.slice(0, 7)} in the environment "${environment}"`;
  const deadline = Date.now() + timeout;
  let last = "GitHub did not answer";
  const expired = (): Halt => new Halt("broken", `No ${what} was ready within ${formatDuration(timeout)}: ${last}.`);

  return within({ timeout, signal: wanted.signal, expired }, async (signal) => {
    for (let polls = 0, failures = 0; ; polls++) {
      // GITHUB_TOKEN has a thousand requests an hour, for all of a repository's jobs.
      let pause = Math.min(500 * 1.5 ** polls, 15_000);
      try {
        const { matches, others } = await look(octokit, host.GITHUB_REPOSITORY ?? "", { ...wanted, signal });
        if (matches[0]) accept?.(matches[0]);
        const chosen = choose(matches, what);
        if (chosen) return chosen;
        const elsewhere = others.length > 0 ? `the commit has deployments only in ${quoted(others)}` : "none appeared";
        last = matches.map(describe).join("; ") || elsewhere;
        failures = 0;
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof Halt) throw error;
        pause = Math.max(pause, holdOff(error as RequestError));
        last = messageOf(error);
        if (++failures >= MAX_FAILURES || Date.now() + pause > deadline) {
          throw new Halt("unavailable", `GitHub would not list the commit's deployments: ${last}`);
        }
      }
      await sleep(pause, signal);
    }
  });
}

async function look(
  octokit: Octokit,
  repository: string,
  wanted: Wanted,
): Promise<{ matches: Seen[]; others: string[] }> {
  const [owner = "", repo = ""] = repository.split("/");
  const { repos } = octokit.rest;
  const shared = { owner, repo, request: { signal: wanted.signal } };
  const listed = await octokit.paginate(repos.listDeployments, { ...shared, sha: wanted.commit, per_page: 100 });
  const all = listed.filter((each) => each.sha === wanted.commit);
  const others = all.map((each) => each.environment);
  const within = (name: string): typeof all => {
    const exact = all.filter((each) => plain(each.environment) === plain(name));
    return exact.length > 0 ? exact : all.filter((each) => isOwn(each.environment, name, wanted));
  };
  const first = within(wanted.environment);
  const named = first.length === 0 && wanted.otherwise ? within(wanted.otherwise) : first;
  const prefixes = [wanted.environment, wanted.otherwise ?? []].flat().map((name) => `${plain(name)} - `);
  const strangers = others.filter((each) => prefixes.some((prefix) => plain(each).startsWith(prefix)));
  if (named.length === 0 && strangers.length > 0) {
    // The app's own may only be slower. It is worth waiting for if it has deployed before.
    const { data: recent } = await repos.listDeployments({ ...shared, per_page: 100 });
    const known = recent.map((each) => each.environment);
    if (!known.some((each) => isOwn(each, wanted.environment, wanted))) {
      const choices = [...known, ...others].filter((each) => plain(each).startsWith(`${plain(wanted.environment)} - `));
      throw new Halt(
        "broken",
        `"${wanted.environment}" does not say which project's deployment to test, as Vercel names this repository's ` +
          `after their projects: ${quoted(choices.length > 0 ? choices : strangers)}. ` +
          `Set "deployment" to the full name, such as "${wanted.environment} – my-project".`,
      );
    }
  }
  const matches: Seen[] = [];
  for (const { id, environment } of named) {
    const { data } = await repos.listDeploymentStatuses({ ...shared, deployment_id: id, per_page: 1 });
    const [{ state = "pending", environment_url: url = undefined, description = undefined } = {}] = data;
    matches.push({ id, environment, state, url, description, isOtherwise: first.length === 0 });
  }
  return { matches, others };
}

/** Whether `environment` is `name` for a project that is called as the app is. */
function isOwn(environment: string, name: string, { names = [] }: Wanted): boolean {
  return names.some((project) => plain(environment) === plain(`${name} - ${project}`));
}

/** Returns nothing while the outcome is still open. */
function choose(matches: readonly Seen[], what: string): Seen | undefined {
  const environments = matches.map((each) => each.environment);
  if (new Set(environments.map(plain)).size > 1) {
    throw new Halt("broken", `There is more than one ${what}. Set "deployment" to one of ${quoted(environments)}.`);
  }
  const alive = matches.filter((each) => !dead.has(each.state));
  const skipped = matches.every(wasSkipped) && matches[0];
  if (skipped) return skipped;
  const list = (alive.length > 0 ? alive : matches).map(describe).join("; ");
  if (matches.length > 0 && alive.length === 0) throw new Halt("broken", `The ${what} cannot be tested: ${list}.`);
  if (alive.some((each) => each.state !== "success")) return undefined;
  if (new Set(alive.map((each) => each.url)).size > 1) {
    throw new Halt("broken", `There is more than one ${what}: ${list}. Mark all but one inactive, or push a commit.`);
  }
  if (alive[0] && !alive[0].url)
    throw new Halt("broken", `The ${what} has no environment_url. Have its status set one.`);
  return alive[0];
}

/** How long GitHub asks us to wait. It halts on a refusal that a retry cannot fix. */
function holdOff(error: RequestError): Milliseconds {
  const { status = 500 } = error;
  const wait = rateLimitWait(error);
  if (wait !== undefined || status >= 500) return wait ?? 0;
  throw new Halt(
    "unavailable",
    `GitHub refused to list deployments (${status}). Check GITHUB_TOKEN and GITHUB_REPOSITORY, ` +
      `and give the job the permission "deployments: read".\n${messageOf(error)}`,
  );
}

/** GitHub ignores letter case in these names, and few keyboards have Vercel's dash. */
function plain(environment: string): string {
  return environment.trim().toLowerCase().replace(/[–—]/g, "-");
}

function describe({ id, state, url, description }: Seen): string {
  return `${id} is ${state}${url ? ` at ${url}` : ""}${description ? ` (${description})` : ""}`;
}

function quoted(names: readonly string[]): string {
  return [...new Set(names)].map((name) => `"${name}"`).join(", ");
}

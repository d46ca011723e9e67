import * as z from "zod";
import type { Env } from "../../model/data.ts";
import { validate } from "../input/document.ts";
import { parseJson } from "../input/json.ts";
import { MiB, readText } from "../input/text.ts";

const side = z.object({
  ref: z.string().optional(),
  sha: z.string().optional(),
  repo: z.object({ full_name: z.string().optional() }).nullish(),
});
const payload = z.object({
  pull_request: z.object({ base: side.optional(), head: side.optional() }).optional(),
  merge_group: z.object({ base_sha: z.string().optional(), base_ref: z.string().optional() }).optional(),
  workflow_run: z.object({ head_sha: z.string() }).optional(),
  // Whoever sends a repository_dispatch chooses its shape.
  client_payload: z
    .object({ git: z.object({ sha: z.string() }) })
    .optional()
    .catch(undefined),
  repository: z.object({ full_name: z.string().optional(), default_branch: z.string().optional() }).optional(),
});

export interface Trigger {
  /** The commit that a pull request or a merge group would be merged into. */
  readonly base?: string | undefined;
  /** The ref that a merge group ends up on. Its `base` is only the entry before it in the queue. */
  readonly target?: string | undefined;
  /** Whether it targets a branch other than the default one. It then runs everything, as GitHub keeps its checks when it is retargeted. */
  readonly aside?: boolean;
  /** A pull request's own last commit. */
  readonly head?: string | undefined;
  /** A fork's pull request, to which GitHub denies secrets. */
  readonly fork: boolean;
  /** Dependabot's pull request, which has only the secrets that were given to Dependabot. */
  readonly dependabot: boolean;
}

/** What worldgate uses of the event that started the workflow. Away from GitHub it is empty. */
export function readEvent({ GITHUB_EVENT_PATH: path }: Env): z.output<typeof payload> {
  return path ? validate(parseJson(readText(path, path, 32 * MiB), path), payload) : {};
}

export function readTrigger(host: Env): Trigger {
  const name = host.GITHUB_EVENT_NAME;
  if (!host.GITHUB_EVENT_PATH || (name !== "pull_request" && name !== "merge_group"))
    return { fork: false, dependabot: false };
  const event = readEvent(host);
  const trunk = event.repository?.default_branch;
  const branch = event.pull_request?.base?.ref ?? event.merge_group?.base_ref?.replace(/^refs\/heads\//, "");
  const aside = Boolean(trunk && branch && branch !== trunk);
  const { base_sha, base_ref } = event.merge_group ?? {};
  if (name === "merge_group") return { base: base_sha, target: base_ref, aside, fork: false, dependabot: false };

  const { base, head } = event.pull_request ?? {};
  const home = base?.repo?.full_name ?? event.repository?.full_name ?? host.GITHUB_REPOSITORY;
  // A deleted fork leaves `repo: null`.
  const fork = head?.repo === null || (head?.repo?.full_name ?? home) !== home;
  return { base: base?.sha, head: head?.sha, aside, fork, dependabot: host.GITHUB_ACTOR === "dependabot[bot]" };
}

/** The commit that an event is about, where the checkout is another: a pull request's is a merge that nobody deploys. */
export function headCommit(host: Env): string | undefined {
  const event = readEvent(host);
  return event.pull_request?.head?.sha ?? event.workflow_run?.head_sha ?? event.client_payload?.git.sha;
}

export function isDefaultBranch(host: Env): boolean {
  return (
    host.GITHUB_REF !== undefined && host.GITHUB_REF === `refs/heads/${readEvent(host).repository?.default_branch}`
  );
}

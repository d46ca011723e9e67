import { getOctokit } from "@actions/github";
import pRetry from "p-retry";
import type { Milliseconds } from "../../model/data.ts";
import { sleep } from "../process/wait.ts";
import { type RequestError, rateLimitWait } from "./rate-limit.ts";

const MARKER = "<!-- worldgate -->";
const SECTION = /<!-- section (\S+) -->\n(.*?)\n<!-- end -->/gs;
const ROUNDS = 4;
const LONGEST_WAIT = 60_000;

export interface PullRequest {
  readonly token: string;
  readonly apiUrl: string;
  readonly owner: string;
  readonly repo: string;
  readonly number: number;
}

/** Whether the token may not write, as on a fork's or Dependabot's pull request. */
export function isReadOnly(error: unknown): boolean {
  return error instanceof Error && (error as RequestError).status === 403 && rateLimitWait(error) === undefined;
}

function patiently<T>(call: () => Promise<T>, pause: Milliseconds): Promise<T> {
  return pRetry(call, {
    retries: 3,
    minTimeout: pause,
    factor: 3,
    async shouldRetry({ error }) {
      const wait = rateLimitWait(error);
      if (wait === undefined) return ((error as RequestError).status ?? 0) >= 500;
      if (wait > LONGEST_WAIT) return false;
      await sleep(wait);
      return true;
    },
  });
}

function withSection(body: string, key: string, text: string): string {
  const sections = new Map([...body.replaceAll("\r\n", "\n").matchAll(SECTION)].map((match) => [match[1], match[2]]));
  // A marker inside a test's message must not end the section.
  sections.set(key, text.trim().replaceAll("<!--", "<!\u200b--").replaceAll("\r", ""));
  const parts = [...sections].map(([name, content]) => `<!-- section ${name} -->\n${content}\n<!-- end -->`);
  return [MARKER, ...parts.sort()].join("\n\n");
}

/**
 * Puts `text` in its section of the pull request's one worldgate comment. The gates of several worlds do so at the
 * same time, and GitHub has no conditional write, so each checks after a pause and restores its section.
 */
export async function keepComment(pull: PullRequest, key: string, text: string, pause = 1000): Promise<void> {
  const github = getOctokit(pull.token, {
    baseUrl: pull.apiUrl,
    request: { signal: AbortSignal.timeout(3 * LONGEST_WAIT) },
  });
  const { issues } = github.rest;
  const repo = { owner: pull.owner, repo: pull.repo };
  const thread = { ...repo, issue_number: pull.number };
  let created: number | undefined;

  const settle = async (): Promise<boolean> => {
    const comments = await github.paginate(issues.listComments, { ...thread, per_page: 100 });
    const oldest = comments.find(
      ({ body, user, author_association: role }) =>
        body?.startsWith(MARKER) && (user?.type === "Bot" || ["OWNER", "MEMBER", "COLLABORATOR"].includes(role ?? "")),
    );
    if (oldest && created !== undefined && created !== oldest.id) {
      await issues.deleteComment({ ...repo, comment_id: created });
      created = undefined;
    }
    const body = withSection(oldest?.body ?? "", encodeURIComponent(key), text);
    if (body === oldest?.body) return true;
    if (oldest) await issues.updateComment({ ...repo, comment_id: oldest.id, body });
    else created = (await issues.createComment({ ...thread, body })).data.id;
    return false;
  };
  for (let round = 0; round < ROUNDS && !(await patiently(settle, pause)); round++) {
    await sleep(pause * (1 + Math.random()));
  }
}

import * as core from "@actions/core";
import { context } from "@actions/github";
import type { Gated } from "../../gate/step.ts";
import { link } from "../../gate/summary/markdown.ts";
import { renderSummary } from "../../gate/summary/summary.ts";
import { isReadOnly, keepComment } from "../../host/github/comment.ts";
import { messageOf } from "../../model/errors.ts";
import { optional } from "./inputs.ts";
import { printable } from "./log.ts";

/** A comment holds 65,536 characters, for all its worlds. */
const SECTION_BYTES = 6000;

/** The comment is a courtesy: nothing that goes wrong here changes the verdict. */
export async function comment({ plan, document }: Gated): Promise<void> {
  const number = context.payload.pull_request?.number;
  if (number === undefined) return;
  try {
    const pull = { ...context.repo, number, apiUrl: context.apiUrl, token: optional("github-token") ?? "" };
    const run = `${context.serverUrl}/${pull.owner}/${pull.repo}/actions/runs/${context.runId}`;
    const commit = String(context.payload.pull_request?.head?.sha).slice(0, 7);
    const text = `${renderSummary(document, SECTION_BYTES).trim()}\n\n${link(`The run for ${commit}`, run)}`;
    await keepComment(pull, plan.worlds.join("+"), text);
  } catch (error) {
    core.notice(
      isReadOnly(error)
        ? "No comment was written, as the token is read-only: a fork's or Dependabot's, or one without `pull-requests: write`. The verdict is in the summary."
        : printable(`No comment was written (${messageOf(error)}). The verdict is in the summary.`),
    );
  }
}

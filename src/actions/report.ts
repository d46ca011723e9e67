import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { context } from "@actions/github";
import { isReadOnly, keepComment } from "../github/comment.ts";
import { messageOf } from "../model/errors.ts";
import type { Place } from "../model/place.ts";
import { annotate } from "../render/annotations.ts";
import { block, link } from "../render/markdown.ts";
import { renderSummary } from "../render/summary.ts";
import type { Gated } from "../steps/gate.ts";
import { flag, optional, workspace } from "./inputs.ts";
import { printable, say } from "./log.ts";
import { Red } from "./step.ts";

/** A comment holds 65,536 characters, for all its worlds. */
const SECTION_BYTES = 6000;

function summarise(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}

/** The comment is a courtesy: nothing that goes wrong here changes the verdict. */
async function comment({ plan, verdict }: Gated): Promise<void> {
  const number = context.payload.pull_request?.number;
  if (number === undefined) return;
  try {
    const pull = { ...context.repo, number, apiUrl: context.apiUrl, token: optional("github-token") ?? "" };
    const run = `${context.serverUrl}/${pull.owner}/${pull.repo}/actions/runs/${context.runId}`;
    const commit = String(context.payload.pull_request?.head?.sha).slice(0, 7);
    const text = `${renderSummary(verdict, plan, SECTION_BYTES).trim()}\n\n${link(`The run for ${commit}`, run)}`;
    await keepComment(pull, plan.worlds.join("+"), text);
  } catch (error) {
    core.notice(
      isReadOnly(error)
        ? "No comment was written, as the token is read-only: a fork's or Dependabot's, or one without `pull-requests: write`. The verdict is in the summary."
        : printable(`No comment was written (${messageOf(error)}). The verdict is in the summary.`),
    );
  }
}

/** Gets a verdict, and shows it as the step's output, summary, annotations and exit code. No verdict is a red one. */
export async function report(work: () => Promise<Gated & { readonly place: Place }>): Promise<void> {
  core.setOutput("verdict", "failed");
  const { commenting, gated } = await (async () => ({ commenting: flag("comment"), gated: await work() }))().catch(
    (error: unknown) => {
      summarise(`❌ **worldgate failed**: there is no verdict.\n\n${block(messageOf(error).slice(0, 20_000))}\n`);
      throw error;
    },
  );
  const { plan, verdict, place } = gated;
  summarise(readFileSync(join(place.out, "summary.md"), "utf8"));
  const annotations = annotate(verdict, plan, { top: workspace(), root: place.root });
  for (const { level, message, title, file, line } of annotations) {
    const show = level === "error" ? core.error : core.warning;
    show(printable(message), { title, file, startLine: file === undefined ? undefined : line });
  }
  if (commenting) await comment(gated);

  const lines = verdict.checks.map(({ name, passed, reason }) => `${name} ${passed ? "passed" : "failed"}: ${reason}`);
  if (!verdict.passed) throw new Red(lines.join("\n"));
  say(lines.join("\n"));
  core.setOutput("verdict", "passed");
}

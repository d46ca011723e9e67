import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import type { Gated } from "../../gate/step.ts";
import { annotate } from "../../gate/summary/annotations.ts";
import { block } from "../../gate/summary/markdown.ts";
import { messageOf } from "../../model/errors.ts";
import type { Workspace } from "../../model/workspace.ts";
import { publishReport } from "./html-report.ts";
import { flag, githubWorkspace } from "./inputs.ts";
import { printable, say } from "./log.ts";
import { Red } from "./step.ts";

function summarise(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}

interface Judged extends Gated {
  readonly workspace: Workspace;
  /** A paragraph of Markdown about the workflow itself. It never changes the verdict. */
  readonly advice?: string | undefined;
}

/** Gets a verdict, and shows it as the step's output, summary, annotations and exit code. No verdict is a red one. */
export async function report(work: () => Promise<Judged>): Promise<void> {
  core.setOutput("verdict", "failed");
  const judge = async () => ({ commenting: flag("comment"), gated: await work() });
  const { commenting, gated } = await judge().catch((error: unknown) => {
    summarise(`❌ **worldgate failed**: there is no verdict.\n\n${block(messageOf(error).slice(0, 20_000))}\n`);
    throw error;
  });
  const { plan, verdict, workspace, advice } = gated;
  summarise(readFileSync(join(workspace.out, "summary.md"), "utf8"));
  summarise(`\n${await publishReport(workspace, plan)}`);
  if (advice) {
    summarise(`\n> [!TIP]\n> ${advice}\n`);
    say(advice);
  }
  const annotations = annotate(verdict, plan, { top: githubWorkspace(), root: workspace.root });
  for (const { level, message, title, file, line } of annotations) {
    const show = level === "error" ? core.error : core.warning;
    show(printable(message), { title, file, startLine: file === undefined ? undefined : line });
  }
  if (commenting) await (await import("./comment.ts")).comment(gated);

  const lines = verdict.checks.map(({ name, passed, reason }) => `${name} ${passed ? "passed" : "failed"}: ${reason}`);
  if (!verdict.passed) throw new Red(lines.join("\n"));
  say(lines.join("\n"));
  core.setOutput("verdict", "passed");
}

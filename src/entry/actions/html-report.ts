import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { uploadFile } from "../../host/github/artifacts.ts";
import { messageOf } from "../../model/errors.ts";
import type { Plan } from "../../model/plan.ts";
import type { Workspace } from "../../model/workspace.ts";
import { printable } from "./log.ts";

/** Uploads report.html, and gives a paragraph of Markdown that links to it. A failure is only a warning. */
export async function publishReport({ out, host }: Workspace, { worlds, digest }: Plan): Promise<string> {
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT = "1" } = host;
  // Each job of a run, and each attempt, needs a name of its own.
  const copy = join(out, `report-${worlds.join("-").slice(0, 80)}-${digest.slice(0, 6)}-${GITHUB_RUN_ATTEMPT}.html`);
  try {
    copyFileSync(join(out, "report.html"), copy);
    const id = await uploadFile(copy);
    return `[Open the report](${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id})\n\n`;
  } catch (error) {
    core.warning(printable(`The report was not uploaded: ${messageOf(error)}`));
    return "";
  } finally {
    rmSync(copy, { force: true });
  }
}

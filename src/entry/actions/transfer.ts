import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as core from "@actions/core";
import { downloadArtifacts, uploadArtifact } from "../../host/github/artifacts.ts";
import { digestOf, legPath, openOut, writeWhole } from "../../host/store/files.ts";
import { readPlan } from "../../host/store/plan.ts";
import { readResults, resultPath } from "../../host/store/results.ts";
import { Halt, messageOf, UsageError } from "../../model/errors.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { Plan } from "../../model/plan.ts";
import type { Workspace } from "../../model/workspace.ts";
import { flag, jobFile, optional } from "./inputs.ts";
import { printable } from "./log.ts";
import { restoreRecords } from "./records.ts";

/**
 * Artifacts carry the plan to the jobs and their results to the gate. A run can hold many plans: one for each call,
 * and new ones when all jobs are re-run. So each gets a random key, and results are filed under it. A re-run of
 * failed jobs keeps the key, and adds results whose file names hold the higher attempt.
 */
function randomKey(): string {
  return randomBytes(6).toString("hex");
}

function keyFile({ root }: Workspace): string {
  return jobFile(`plan-${digestOf(root, 12)}`);
}

export async function uploadPlan(workspace: Workspace): Promise<string> {
  const key = randomKey();
  await core.group("Upload the plan", () =>
    uploadArtifact(`worldgate-plan-${key}`, workspace.out, ["plan.json"]).catch((error: unknown) => {
      if (!/quota/i.test(messageOf(error))) throw error;
      const advice = "Delete old artifacts, or run `worldgate init --force --layout single`, whose verdict needs none.";
      throw new Halt("broken", `${messageOf(error)}\n${advice}`);
    }),
  );
  writeWhole(keyFile(workspace), key);
  return key;
}

export interface Fetched {
  readonly plan: Plan;
  /** Absent for a plan that the CLI made, which no other job can name. */
  readonly key: string | undefined;
}

/** The plan that the input `plan` names, with the base's records, or else the one that this job made. */
export async function fetchPlan(workspace: Workspace): Promise<Fetched> {
  const { out } = workspace;
  const key = optional("plan");
  if (key === undefined) {
    if (!existsSync(join(out, "plan.json"))) {
      throw new UsageError('There is no plan. Set the input "plan" to the plan action\'s output, or run that first.');
    }
    return {
      plan: readPlan(out),
      key: existsSync(keyFile(workspace)) ? readFileSync(keyFile(workspace), "utf8") : undefined,
    };
  }
  if (!/^[0-9a-f]{12}$/.test(key)) {
    throw new UsageError(`The input "plan" must be the plan action's "plan" output, not "${key}".`);
  }
  openOut(out);
  if ((await core.group("Download the plan", () => downloadArtifacts(`worldgate-plan-${key}`, out))) === 0) {
    throw new UsageError(`The artifact worldgate-plan-${key} has expired or was deleted. Re-run all jobs.`);
  }
  const plan = readPlan(out);
  await restoreRecords(workspace, plan);
  return { plan, key };
}

export async function downloadResults({ out }: Workspace, key: string): Promise<void> {
  await core.group("Download the results", () => downloadArtifacts(`worldgate-results-${key}-`, join(out, "results")));
}

/** What one step has to upload. */
export interface Delivery {
  readonly key?: string | undefined;
  /** Names the artifact of logs. */
  readonly label: string;
  readonly legs: readonly string[];
  readonly attempt: number;
}

async function uploadResults({ out }: Workspace, { key, legs, attempt }: Delivery): Promise<void> {
  if (key === undefined) return;
  const dir = join(out, "results");
  const files = legs.map((leg) => relative(dir, resultPath(out, leg, attempt)));
  await uploadArtifact(`worldgate-results-${key}-attempt-${attempt}-${randomKey()}`, dir, files);
}

/** The legs in which every suite passed at its first try. Nobody needs their traces and videos. */
function cleanLegs(out: string, attempt: number): Set<string> {
  const isClean = ({ outcome }: { readonly outcome: Outcome }): boolean => ["passed", "excused"].includes(outcome);
  const clean = readResults(out).results.filter(
    (result) => result.attempt === attempt && [result, ...result.suites].every(isClean),
  );
  return new Set(clean.map(({ leg }) => leg));
}

/** Logs and suites' files, for people. They decide nothing, so trouble here is only a warning. */
async function uploadLogs({ out }: Workspace, { label, legs, attempt }: Delivery): Promise<void> {
  const safe = label.replace(/[^\p{L}\p{N}.@+~-]+/gu, "-").slice(0, 100);
  const name = `worldgate-logs-${safe}-attempt-${attempt}-${randomKey()}`;
  try {
    const logsOnly = flag("keep-passing-files") ? new Set() : cleanLegs(out, attempt);
    const globs = legs.map((leg) => `${logsOnly.has(leg) ? "logs" : "{logs,artifacts}"}/${legPath(leg)}.${attempt}/**`);
    const { refused } = await uploadArtifact(name, out, [...globs, `logs/job.${attempt}.*/**`]);
    if (refused.length > 0) core.warning(printable(`An artifact cannot hold these file names: ${refused.join(", ")}`));
  } catch (error) {
    core.warning(printable(`The logs were not uploaded: ${messageOf(error)}`));
  }
}

export function upload(workspace: Workspace, delivery: Delivery): Promise<void> {
  return core.group("Upload the results and logs", async () => {
    const logs = uploadLogs(workspace, delivery);
    await uploadResults(workspace, delivery).finally(() => logs);
  });
}

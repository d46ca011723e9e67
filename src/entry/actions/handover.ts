import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import * as core from "@actions/core";
import { writeJson } from "../../host/store/files.ts";
import type { Workspace } from "../../model/workspace.ts";
import { sweepProject } from "../../run/sweep.ts";
import { jobFile, readWorkspace } from "./inputs.ts";
import { printable, say } from "./log.ts";
import { type Delivery, upload } from "./transfer.ts";

/**
 * A cancelled step has ten seconds before it is killed. So it first writes down what it will have to upload, and its
 * `post` step finishes whatever it did not. Returns the way to upload it now.
 */
export function promiseDelivery(here: Workspace, delivery: Delivery): () => Promise<void> {
  const file = jobFile(`delivery-${randomBytes(6).toString("hex")}.json`);
  writeJson(file, delivery);
  core.saveState("delivery", file);
  return () => deliver(here, file);
}

async function deliver(here: Workspace, file: string): Promise<void> {
  if (!existsSync(file)) return;
  await upload(here, JSON.parse(readFileSync(file, "utf8")) as Delivery);
  rmSync(file);
}

/** For a `post` step: removes what is still in the ledger, and uploads what is still to upload. */
export async function cleanUp(): Promise<void> {
  const file = core.getState("delivery");
  if (!file) return;
  const here = readWorkspace();
  const { removed, failed } = await sweepProject(here, { remote: false });
  for (const label of removed) say(`removed ${label}`);
  for (const why of failed) core.warning(printable(`Could not remove ${why}`));
  await deliver(here, file);
}

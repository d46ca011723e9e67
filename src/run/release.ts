import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { basename, isAbsolute } from "node:path";
import * as z from "zod";
import type { Resource, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { codeOf } from "../model/errors.ts";
import { withDetail } from "../model/words.ts";
import { startChild } from "../process/child.ts";
import { Redactor } from "../process/redact.ts";
import { endTree } from "../process/tree.ts";
import { worldKinds } from "../worlds/kinds.ts";
import { inherit, learnSecrets } from "./credentials.ts";
import { identity } from "./ledger.ts";

export const TEARDOWN_TIME = 300_000;

const tree = z.object({
  marker: z.string().regex(/^WORLDGATE_TREE_\w{16}$/),
  signal: z.enum(["SIGTERM", "SIGQUIT"]),
  leader: identity.optional(),
});
const directory = z.object({
  path: z.string().refine((path) => isAbsolute(path) && /^worldgate-(\w+-)?[0-9a-f]{8}/.test(basename(path))),
});
const teardown = z.object({
  command: z.string(),
  dirs: z.array(z.string()),
  env: z.record(z.string(), z.string()),
  requires: z.array(z.string()).default([]),
});

function read<T>(schema: z.ZodType<T>, { data }: Resource): T {
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw new Error("its entry does not describe anything that worldgate makes");
  return parsed.data;
}

async function removeDirectory(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 3 });
  await remove().catch(async (error) => {
    if (codeOf(error) !== "EACCES") throw error;
    // Some tools, such as Go, write-protect what they download.
    await new Promise((resolve) => execFile("chmod", ["-R", "u+rwX", path], resolve));
    await remove();
  });
}

/** It writes neither ledger nor log, since the disk may be full. */
async function runTeardown({ command, dirs, env, requires }: z.output<typeof teardown>, host: Env): Promise<void> {
  const dir = dirs.find((each) => existsSync(each));
  if (!dir) throw new Error(`its directory ${dirs.at(-1)} is gone`);
  const redactor = new Redactor();
  learnSecrets(redactor, host, requires);
  const own: Scope["own"] = (_, remove) => ({ update() {}, forget() {}, release: async () => remove?.() });
  const view = { dir, env: { ...inherit(host, requires), ...env }, signal: new AbortController().signal };
  const parent = { ...view, own, defer() {}, redactor, scratch: tmpdir(), logPath: () => devNull };
  const exit = await startChild(parent, { run: command, label: "teardown", timeout: TEARDOWN_TIME }).exited;
  if (!exit.ok) throw new Error(withDetail(`it ${exit.ended}`, exit.tail));
}

/** Removes a resource from what the ledger says of it alone. Safe to repeat. */
export async function release(resource: Resource, host: Env): Promise<void> {
  const { kind } = resource;
  if (kind === "process") return endTree(read(tree, resource));
  if (kind === "directory") return removeDirectory(read(directory, resource).path);
  if (kind === "teardown") return runTeardown(read(teardown, resource), host);
  const world = await Object.entries(worldKinds)
    .find(([name]) => kind.startsWith(`${name}.`))?.[1]
    .load();
  if (!world?.release) throw new Error(`this version of worldgate does not know "${kind}"`);
  return world.release(resource, host);
}

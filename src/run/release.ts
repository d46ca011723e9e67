import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { basename, isAbsolute } from "node:path";
import * as z from "zod";
import { startChild } from "../host/process/child.ts";
import { Redactor } from "../host/process/redact.ts";
import { endTree } from "../host/process/tree.ts";
import { withoutData } from "../kinds/services/data-addresses.ts";
import { builtInServices } from "../kinds/services/kinds.ts";
import { worldKinds } from "../kinds/worlds/kinds.ts";
import type { Resource, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { codeOf } from "../model/errors.ts";
import { withDetail } from "../model/words.ts";
import { inherit, registerSecrets } from "./credentials.ts";
import { identity } from "./ledger.ts";
import { expand, readExports } from "./variables.ts";

export const TEARDOWN_TIME = 300_000;

const tree = z.object({
  marker: z.string().regex(/^WORLDGATE_TREE_\w{16}$/),
  signal: z.enum(["SIGTERM", "SIGQUIT"]),
  leader: identity.optional(),
});
const directory = z.object({
  path: z
    .string()
    .refine(
      (path) => isAbsolute(path) && /^\.?worldgate-([a-z]+-)?([0-9a-f]{4}){2,3}(\.[a-z.]+)?$/.test(basename(path)),
    ),
});
const variables = z.record(z.string(), z.string());
/** It holds no secret, only the ways to find them again. */
const teardown = z.object({
  command: z.string(),
  dirs: z.array(z.string()),
  env: variables,
  /** The `env` keys of the configuration that are not in `env`, with their `${…}` unfilled. */
  declared: z.array(variables).default([]),
  requires: z.array(z.string()).default([]),
  /** The setup's WORLDGATE_ENV. */
  exports: z.string().optional(),
});
export type TeardownRecord = z.output<typeof teardown>;

function teardownEnv({ env, declared, requires, exports }: TeardownRecord, host: Env, dir: string): Env {
  let exported: Env = {};
  try {
    if (exports) exported = readExports(exports).exported;
  } catch {
    // The file cannot be read. Its teardown is still due.
  }
  const inherited = withoutData(inherit(host, requires), { dir, allowed: requires, hasContainers: false });
  const known = { ...inherited, ...exported, ...env };
  return { ...known, ...expand(declared, known, false) };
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
async function runTeardown(record: TeardownRecord, host: Env): Promise<void> {
  const { command, dirs, requires } = record;
  const dir = dirs.find((each) => existsSync(each));
  if (!dir) throw new Error(`its directory ${dirs.at(-1)} is gone`);
  const redactor = new Redactor();
  const env = teardownEnv(record, host, dir);
  registerSecrets(redactor, { ...host, ...env }, requires);
  const track: Scope["track"] = (_, remove) => ({ update() {}, forget() {}, release: async () => remove?.() });
  const view = { dir, env, signal: new AbortController().signal };
  const parent = { ...view, track, defer() {}, redactor, scratch: tmpdir(), logPath: () => devNull };
  const exit = await startChild(parent, { run: command, label: "teardown", timeout: TEARDOWN_TIME }).exited;
  if (!exit.ok) throw new Error(withDetail(`it ${exit.ended}`, exit.tail));
}

async function releaseByKind(resource: Resource, host: Env): Promise<void> {
  const { kind, data } = resource;
  if (kind === "process") return endTree(tree.parse(data));
  if (kind === "directory") return removeDirectory(directory.parse(data).path);
  if (kind === "teardown") return runTeardown(teardown.parse(data), host);
  const worlds = Object.entries(worldKinds).map(([name, { load }]) => [name, load] as const);
  const owner = await [...Object.entries(builtInServices), ...worlds].find(([name]) =>
    kind.startsWith(`${name}.`),
  )?.[1]();
  if (!owner?.release) throw new Error(`this version of worldgate does not know "${kind}"`);
  return owner.release(resource, host);
}

/** Removes a resource from what the ledger says of it alone. Safe to repeat. */
export function release(resource: Resource, host: Env): Promise<void> {
  return releaseByKind(resource, host).catch((error) => {
    throw error instanceof z.ZodError ? new Error("its entry does not describe anything that worldgate makes") : error;
  });
}

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename } from "node:path";
import * as z from "zod";
import type { Resource } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { withBins } from "../process/child.ts";
import { endTree } from "../process/tree.ts";
import { worldKinds } from "../worlds/kinds.ts";
import { inherit } from "./credentials.ts";
import { identity } from "./ledger.ts";

export const TEARDOWN_TIME = 300_000;

const tree = z.object({
  marker: z.string().regex(/^WORLDGATE_TREE_\w{16}$/),
  signal: z.enum(["SIGTERM", "SIGQUIT"]),
  leader: identity.optional(),
});
const directory = z.object({ path: z.string().refine((path) => basename(path).startsWith("worldgate-")) });
const teardown = z.object({ command: z.string(), dirs: z.array(z.string()), env: z.record(z.string(), z.string()) });

function runTeardown({ command, dirs, env }: z.output<typeof teardown>, host: Env): Promise<void> {
  const cwd = dirs.find((dir) => existsSync(dir)) ?? ".";
  const options = {
    cwd,
    env: withBins({ ...inherit(host, []), ...env }, cwd),
    timeout: TEARDOWN_TIME,
    maxBuffer: 2 ** 26,
  };
  return new Promise((resolve, reject) => {
    // Its output is not redacted, so none of it is shown.
    execFile("/bin/sh", ["-c", command], options, (error) =>
      error ? reject(new Error(`it ended with ${error.code ?? error.signal}`)) : resolve(),
    );
  });
}

/** Removes a resource from what the ledger says of it alone. Safe to repeat. */
export async function release(resource: Resource, host: Env): Promise<void> {
  const { kind, data } = resource;
  if (kind === "process") return endTree(tree.parse(data));
  if (kind === "directory") return rm(directory.parse(data).path, { recursive: true, force: true, maxRetries: 3 });
  if (kind === "teardown") return runTeardown(teardown.parse(data), host);
  const world = await Object.entries(worldKinds)
    .find(([name]) => kind.startsWith(`${name}.`))?.[1]
    .load();
  if (!world?.release) throw new Error(`this version of worldgate does not know "${kind}"`);
  return world.release(resource, host);
}

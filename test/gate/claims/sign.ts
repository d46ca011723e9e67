import { spawnSync } from "node:child_process";
import { baseNode, cleanEnv, cli } from "../../support/project.ts";

/** `worldgate signoff`, with its answers piped in. */
export function signOff({ dir }, args, input) {
  const options = { cwd: dir, env: cleanEnv(), input, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(baseNode, [cli, "signoff", ...args], options);
  return { code: status, stdout, stderr };
}

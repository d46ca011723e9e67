import { realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as core from "@actions/core";
import * as z from "zod";
import { ofAllWorlds } from "../../kinds/worlds/kinds.ts";
import type { Env } from "../../model/data.ts";
import { UsageError } from "../../model/errors.ts";
import type { JobStatus } from "../../model/verdict.ts";
import type { Workspace } from "../../model/workspace.ts";
import { parseNamedSecrets, parseSecretLines } from "./secret-lines.ts";

export function optional(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

export function list(name: string): string[] {
  return core
    .getInput(name)
    .split(/[,\r\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function flag(name: string): boolean {
  const value = core.getInput(name);
  if (!/^(true|false|)$/i.test(value))
    throw new UsageError(`The input "${name}" must be true or false, not "${value}".`);
  return value.toLowerCase() === "true";
}

export function secretInputs(): Map<string, string> {
  return new Map([...parseSecretLines(core.getInput("env")), ...parseNamedSecrets(core.getInput("secrets"))]);
}

export function githubWorkspace(): string {
  return realpathSync(process.env.GITHUB_WORKSPACE ?? process.cwd());
}

/** A path that lasts as long as this job. */
export function jobFile(name: string): string {
  return join(process.env.RUNNER_TEMP ?? tmpdir(), `worldgate-${name}`);
}

/** This step's variables. A secret that is not set reaches a step as an empty one, which must count as absent. */
export function hostVariables(): Env {
  const credentials = ["AI_GATEWAY_API_KEY", ...ofAllWorlds("secrets"), ...ofAllWorlds("withheld")];
  const host = Object.entries(process.env).filter(([name, value]) => value !== "" || !credentials.includes(name));
  const token = optional("github-token");
  return { ...(token && { GITHUB_TOKEN: token }), ...Object.fromEntries(host) } as Env;
}

export function readWorkspace(): Workspace {
  const dir = optional("working-directory") ?? ".";
  const named = resolve(githubWorkspace(), dir);
  if (!statSync(named, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`working-directory: there is no "${dir}". Check out the repository first, or mend the path.`);
  }
  const root = realpathSync(named);
  return { root, out: join(root, ".worldgate"), host: hostVariables() };
}

const needsContext = z.record(z.string(), z.object({ result: z.string() }));

/** How the jobs before the gate ended. */
export function jobStatuses(): JobStatus[] | undefined {
  const text = optional("needs");
  if (text === undefined) return undefined;
  try {
    return Object.entries(needsContext.parse(JSON.parse(text))).map(([job, { result }]) => ({ job, result }));
  } catch {
    throw new UsageError('The input "needs" is not the needs context. Write `needs: ${{ toJSON(needs) }}`.');
  }
}

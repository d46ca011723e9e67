import { join } from "node:path";
import * as core from "@actions/core";
import { exec } from "@actions/exec";
import { findProgram, pathOf } from "../../host/process/path.ts";
import type { Env } from "../../model/data.ts";
import type { Tool } from "../../model/tool.ts";
import { jobFile } from "./inputs.ts";

function find(...names: string[]): string | undefined {
  // GitHub's images keep conda's own directory off the path.
  const dirs = [...pathOf(process.env as Env), ...(process.env.CONDA ? [join(process.env.CONDA, "bin")] : [])];
  return names.map((name) => findProgram(name, dirs)).find(Boolean);
}

function asRoot(...words: [string, ...string[]]): Promise<number> {
  return process.getuid?.() === 0 ? exec(words[0], words.slice(1)) : exec("sudo", ["--non-interactive", ...words]);
}

async function fromApt(name: string): Promise<void> {
  const install = (): Promise<number> => asRoot("apt-get", "install", "--yes", "--no-install-recommends", name);
  // The image's package lists are usually recent enough, and updating them takes longer than the install.
  await install().catch(() => asRoot("apt-get", "update").then(install));
  // The package starts a server on the default port, which would hide an app that ignores the leg's address.
  await asRoot("systemctl", "stop", name).catch(() => {});
}

async function fromCondaForge(name: string, packages: readonly string[]): Promise<void> {
  const conda = find("micromamba", "mamba", "conda");
  if (!conda) throw new Error("this runner has no conda. Use ubuntu-24.04, or install it in an earlier step.");
  const prefix = jobFile(`conda-${name.toLowerCase().replace(/\W/g, "-")}`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  await exec(`"${conda}"`, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages]);
  // Last, so that the packages that came with it replace none of the runner's own programs.
  core.exportVariable("PATH", `${process.env.PATH}:${join(prefix, "bin")}`);
}

/** Installs a service's program with the first of the runner's package managers that has it. */
export async function installTool({ name, apt, brew, conda }: Tool): Promise<void> {
  const otherwise = (why: unknown): Promise<void> => (conda ? fromCondaForge(name, conda) : Promise.reject(why));
  if (brew && process.platform === "darwin") await exec("brew", ["install", brew]).catch(otherwise);
  else if (apt && find("apt-get")) await fromApt(apt).catch(otherwise);
  else await otherwise(new Error("no package manager of this runner has it. Install it in an earlier step."));
}

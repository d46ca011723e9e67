import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { exec } from "@actions/exec";
import { findProgram, pathOf } from "../../host/process/path.ts";
import { servicesOf } from "../../kinds/services/kinds.ts";
import { loadWorld } from "../../kinds/worlds/kinds.ts";
import type { Env } from "../../model/data.ts";
import { messageOf } from "../../model/errors.ts";
import type { Leg } from "../../model/plan.ts";
import type { Workspace } from "../../model/workspace.ts";
import { loadProject } from "../../plan/config/project.ts";
import { commandsOf, runs } from "../needs/commands.ts";
import { toolsOf } from "../needs/tools.ts";
import { hostVariables, jobFile } from "./inputs.ts";
import { printable } from "./log.ts";
import { standInForPrivateCopy } from "./private-copy.ts";
import { installTool } from "./system-packages.ts";

const PYTHON_MANAGERS = ["uv", "poetry", "pdm", "pipenv"];

function isOnPath(name: string): boolean {
  return findProgram(name, pathOf(process.env as Env)) !== undefined;
}

/** Each manager gets an environment of its own, whose `python` stays off the path. */
async function installPythonManager(name: string): Promise<void> {
  const home = jobFile(`python-${name}`);
  await exec("python3", ["-m", "venv", join(home, "venv")]);
  await exec(`"${join(home, "venv/bin/pip")}"`, ["install", "--quiet", "--disable-pip-version-check", name]);
  mkdirSync(join(home, "bin"));
  symlinkSync(join(home, "venv/bin", name), join(home, "bin", name));
  core.addPath(join(home, "bin"));
}

/** A failed install is a warning: the legs that need the program then say so in the verdict, and the others still run. */
async function tryInstall(name: string, install: () => Promise<void>): Promise<void> {
  await core.group(`Install ${name}`, install).catch((error: unknown) => {
    core.warning(printable(`${name} could not be installed: ${messageOf(error)}`));
  });
}

/**
 * Installs the programs that these legs use and the runner lacks. It comes after the repository's own set-up, whose
 * choice of versions therefore wins. Returns the workspace with the new `PATH`.
 */
export async function installPrograms(workspace: Workspace, legs: readonly Leg[]): Promise<Workspace> {
  const project = loadProject(workspace.root);
  const pairs = project.worlds.flatMap((world) =>
    project.fixtures
      .filter(({ name }) => legs.some((leg) => leg.world === world.name && leg.fixture === name))
      .map((fixture) => ({ world, fixture })),
  );
  const commands = pairs.map(({ fixture, world }) => commandsOf(project, fixture, world)).join("\n");
  for (const name of PYTHON_MANAGERS) {
    const installsItself = new RegExp(`\\bpip[x3]? install [^\\n;&|]*\\b${name}\\b`).test(commands);
    if (!runs(commands, name) || installsItself || isOnPath(name)) continue;
    await tryInstall(name, () => installPythonManager(name));
  }
  const services = await Promise.all(
    pairs.map(async ({ world, fixture }) => servicesOf(await loadWorld(world), fixture.services)),
  );
  for (const tool of await toolsOf(services.flat())) {
    if (!tool.isPresent(hostVariables())) await tryInstall(tool.name, () => installTool(tool));
  }
  await standInForPrivateCopy(project).catch((error: unknown) => core.warning(printable(messageOf(error))));
  return { ...workspace, host: hostVariables() };
}

import { join } from "node:path";
import * as core from "@actions/core";
import { exec, getExecOutput } from "@actions/exec";
import { detect } from "package-manager-detector/detect";
import { readManifest, upward } from "../../host/packages/packages.ts";
import { writeJson } from "../../host/store/files.ts";
import type { Project } from "../../model/config.ts";
import { Halt, messageOf } from "../../model/errors.ts";
import { jobFile } from "./inputs.ts";

interface WantedManager {
  readonly name: string;
  /** From package.json's `packageManager` or `devEngines`. */
  readonly version: string | undefined;
}

async function wantedManager(dir: string, stopDir: string): Promise<WantedManager | undefined> {
  const found = await detect({ cwd: dir, stopDir, packageJsonParser: (text) => JSON.parse(text.trim()) });
  if (!found || !["pnpm", "yarn", "bun"].includes(found.name)) return undefined;
  // The detector reports every Yarn after 1 as "berry", so the exact version comes from the field itself.
  const fields = upward(dir, stopDir).map((each) => readManifest(each)?.packageManager);
  const field = found.version && fields.find((each) => each?.startsWith(found.name));
  const version = /@(\d[\w.-]*)/.exec(String(field))?.[1] ?? (found.version === "berry" ? "4" : found.version);
  return { name: found.name, version: /^\d[\w.-]*$/.test(version ?? "") ? version : undefined };
}

async function isOnPath({ name, version }: WantedManager, cwd: string): Promise<boolean> {
  const output = await getExecOutput(name, ["--version"], { cwd, silent: true }).catch(() => undefined);
  return output !== undefined && (version === undefined || `${output.stdout.trim()}.`.startsWith(`${version}.`));
}

function packageOf({ name, version }: WantedManager): string {
  const modernYarn = name === "yarn" && version !== undefined && Number.parseInt(version, 10) > 1;
  return `${modernYarn ? "@yarnpkg/cli-dist" : name}@${version ?? "latest"}`;
}

/**
 * Puts pnpm, Yarn or Bun on the path, for this step and later ones, where a fixture uses it. They come through npm,
 * which honours the runner's registry settings; Corepack does not, and Node.js 25 no longer ships it.
 */
export async function installPackageManagers({ root, fixtures }: Project, workspace: string): Promise<void> {
  const seen = new Set<string>();
  const dirs = fixtures.filter(({ install }) => install !== false).map(({ dir }) => join(root, dir));
  for (const dir of [root, ...dirs]) {
    const manager = await wantedManager(dir, workspace);
    if (!manager || seen.has(manager.name)) continue;
    seen.add(manager.name);
    if (await isOnPath(manager, dir)) continue;
    // The same in every run, since the PATH is part of a build's cache key.
    const prefix = jobFile(`${manager.name}-${manager.version ?? "latest"}`);
    // npm 12 runs no install script unless it is allowed, and Bun's puts its program in place.
    writeJson(join(prefix, "package.json"), { private: true, allowScripts: { [manager.name]: true } });
    const flags = ["--prefix", prefix, "--no-audit", "--no-fund", "--fetch-timeout=60000"];
    await exec("npm", ["install", ...flags, packageOf(manager)], { cwd: prefix }).catch((error: unknown) => {
      throw new Halt("unavailable", `npm could not install ${packageOf(manager)}: ${messageOf(error)}`);
    });
    core.addPath(join(prefix, "node_modules", ".bin"));
  }
}

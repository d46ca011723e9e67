import { existsSync } from "node:fs";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { upward } from "../../../../host/packages/packages.ts";
import { UsageError } from "../../../../model/errors.ts";
import { CACHE } from "./recording.ts";

const CONFIGS = ["ts", "mts", "js", "mjs"].map((extension) => `e2e.config.${extension}`);

/** The folder that contains an `e2e` config and its recordings. */
export interface Folder {
  readonly path: string;
  /** The config's file name, when it has one. */
  readonly config?: string;
  /** A path in it, as seen from the project's root. */
  nameOf(file: string): string;
}

export function folderAt(root: string, path: string): Folder {
  const name = relative(root, path).split(sep).join("/");
  const config = CONFIGS.find((file) => existsSync(join(path, file)));
  return { path, config, nameOf: (file) => posix.join(name, file) };
}

/** `dir` from `from`; without it, `from` itself or the only such folder below. `option` names `dir` in messages. */
export function findFolder(root: string, from: string, dir: string | undefined, option: string): Folder {
  const folder = folderAt(root, resolve(from, dir ?? "."));
  if (folder.config || existsSync(join(folder.path, CACHE))) return folder;
  const configs = globSync(`**/{${CONFIGS}}`, { cwd: from, ignore: ["**/node_modules/**"], deep: 5 });
  const found = [...new Set(configs.map(dirname))].sort();
  if (dir === undefined && found.length === 1) return folderAt(root, resolve(from, ...found));
  const advice =
    found.length > 0 ? `Set ${option} to one of: ${found.join(", ")}` : `Set ${option} to the folder that does.`;
  throw new UsageError(`${folder.nameOf(".")}: contains no e2e.config.ts and no ${CACHE}. ${advice}`);
}

/** The project's own `e2e`. Going through `npx` could download another. */
export function findProgram(folder: Folder): string | undefined {
  return upward(folder.path)
    .map((dir) => join(dir, "node_modules/.bin/e2e"))
    .find((program) => existsSync(program));
}

/** For every call of `e2e`. CI mode refuses `.only`, which would silently drop tests. */
export const programEnv = { CI: "1", E2E_TELEMETRY_DISABLED: "1", NO_COLOR: "1" } as const;

export function refusesNode(output: string): boolean {
  return /^e2e (requires|runs on) Node\.js/m.test(output);
}

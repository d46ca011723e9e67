// Finds and runs programs on this machine.
import { execFile, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../..");
export const tools = join(root, ".tools");
export const isRoot = process.getuid?.() === 0;

/** A tool that cannot be had. The message names it, and says how to get it. */
export class Missing extends Error {}

export function say(line) {
  console.error(`with-tools: ${line}`);
}

export function pathDirs() {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean);
}

export function prependPath(dir) {
  process.env.PATH = [dir, ...pathDirs()].join(delimiter);
}

/** For a directory that also holds programs which must not hide the machine's own. */
export function appendPath(dir) {
  process.env.PATH = [...pathDirs(), dir].join(delimiter);
}

export function hasProgram(dir, program) {
  try {
    accessSync(join(dir, program), constants.X_OK);
    return statSync(join(dir, program)).isFile();
  } catch {
    return false;
  }
}

export function onPath(program) {
  return pathDirs().some((dir) => hasProgram(dir, program));
}

/** Whether any user may run or enter `path`, and every directory above it. */
export function isPublic(path) {
  return (statSync(path).mode & constants.X_OK) !== 0 && (path === dirname(path) || isPublic(dirname(path)));
}

/** What a quick command prints, or nothing when it fails. */
export function ask(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", timeout: 30_000 });
  return status === 0 ? stdout.trim() : "";
}

/** Runs an installer, and says whether it worked. Its output is shown only if it did not. */
export function install(program, args, options = {}) {
  return new Promise((done) => {
    const limits = { timeout: 20 * 60_000, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, { ...limits, ...options }, (error, stdout, stderr) => {
      if (error) console.error(stdout + stderr || error.message);
      done(!error);
    });
    child.stdin.end();
  });
}

/**
 * Calls each of `needs`, which sets up the PATH and returns what is left to install: nothing, or one or more
 * `{ what, run, usesNode?, isNode? }`. It lists them all, and then runs them side by side.
 */
export async function provide(...needs) {
  const installs = needs.flatMap((need) => need() ?? []);
  if (installs.length === 0) return;
  say(["installing what this machine lacks:", ...installs.map(({ what }) => `  - ${what}`)].join("\n"));
  const node = installs.find(({ isNode }) => isNode)?.run();
  const ended = await Promise.allSettled(
    installs.map(async ({ run, isNode, usesNode }) => {
      if (isNode || usesNode) await node;
      if (!isNode) await run();
    }),
  );
  for (const { status, reason } of ended) if (status === "rejected") throw reason;
}

/** A path as it is shown: from the repository's root, if it is inside. */
export function shown(path) {
  return path.startsWith(root) ? relative(root, path) : path;
}

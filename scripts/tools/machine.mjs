// Finds and runs programs on this machine.
import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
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

export function holds(dir, program) {
  try {
    accessSync(join(dir, program), constants.X_OK);
    return statSync(join(dir, program)).isFile();
  } catch {
    return false;
  }
}

export function onPath(program) {
  return pathDirs().some((dir) => holds(dir, program));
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

/** An installer's output goes to stderr, as stdout belongs to the command. */
const installing = { stdio: ["ignore", 2, 2], timeout: 20 * 60_000 };

/** Runs an installer, and says whether it worked. */
export function install(program, args, options = {}) {
  return spawnSync(program, args, { ...installing, ...options }).status === 0;
}

/** The same, for those that can run side by side. */
export function startInstall(program, args, options = {}) {
  return new Promise((done) => {
    const child = spawn(program, args, { ...installing, ...options });
    child.on("error", () => done(false)).on("exit", (code) => done(code === 0));
  });
}

import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Halt } from "../../model/errors.ts";
import { isAlive, self } from "./table.ts";
import { sleep, within } from "./wait.ts";

type Unlock = () => void;

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);
let serial = 0;

/** The canonical form of a path that may not exist yet, used to name its lock. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

function claimsDirectory(): string {
  const user = process.getuid?.();
  // Not TMPDIR, because runs that must exclude each other may have different values for it.
  const dir = `/tmp/.worldgate-locks-${user}`;
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const stats = lstatSync(dir);
  if (stats.isDirectory() && stats.uid === user) return dir;
  throw new Halt("unavailable", `${dir} must be a directory of your own. Remove it.`);
}

/** Leaves a claim and then looks for others, so two takers may both back off but never both win. */
function claim(name: string): Unlock | undefined {
  const { pid, start, machine } = self();
  const dir = claimsDirectory();
  const [place, key] = [digest(machine), digest(name)];
  const ours = [place, key, pid, Buffer.from(start).toString("hex"), serial++].join(".");
  const drop = (file: string): void => rmSync(join(dir, file), { force: true });
  writeFileSync(join(dir, ours), "");
  let contested = false;
  for (const file of readdirSync(dir)) {
    const [otherPlace, otherKey, otherPid, otherStart = ""] = file.split(".");
    // For a claim from another container, we cannot tell whether its process is alive.
    if (file === ours || otherPlace !== place) continue;
    if (isAlive({ pid: Number(otherPid), start: Buffer.from(otherStart, "hex").toString() }))
      contested ||= otherKey === key;
    else drop(file);
  }
  if (!contested) return () => drop(ours);
  drop(ours);
  return undefined;
}

/** Takes a lock across processes, if it is free. It lasts until it is released or its owner dies. */
export function tryLock(name: string): Unlock | undefined {
  for (let tries = 1; ; tries++) {
    const unlock = claim(name);
    if (unlock || tries === 4) return unlock;
    // If two processes tried at the same moment, let one of them win.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 40);
  }
}

/** Waits for such a lock. `waiting` is called once if another process has it. */
export function lock(name: string, signal: AbortSignal, waiting?: (line: string) => void): Promise<Unlock> {
  const expired = (): Halt => new Halt("broken", `another run has held ${name} for an hour`);
  return within({ timeout: 3_600_000, signal, expired }, async (stop) => {
    for (let tries = 1; ; tries++) {
      const unlock = claim(name);
      if (unlock) return unlock;
      if (tries === 2) waiting?.(`wait for ${name}, which is in use`);
      await sleep(100 + Math.random() * 200, stop);
    }
  });
}

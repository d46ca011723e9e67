import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { Halt } from "../model/errors.ts";
import { isAlive, self } from "./table.ts";
import { sleep, within } from "./wait.ts";

// Not TMPDIR: runs that must exclude each other need not agree on it.
const dir = `/tmp/worldgate-locks-${process.getuid?.() ?? userInfo().username}`;
let serial = 0;

/**
 * Takes a lock that holds across processes, and gives the way to release it. Each taker leaves a claim and then
 * looks for others, so two may both back off but never both win. A dead process's claim counts for nothing.
 */
export function tryLock(name: string): (() => void) | undefined {
  const key = createHash("sha256").update(name).digest("hex").slice(0, 24);
  const claim = [key, self.pid, Buffer.from(self.start).toString("hex"), serial++].join(".");
  const drop = (file: string): void => rmSync(join(dir, file), { force: true });
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  writeFileSync(join(dir, claim), "");
  let contested = false;
  for (const other of readdirSync(dir)) {
    const [otherKey, pid, start = ""] = other.split(".");
    if (other === claim) continue;
    if (!isAlive({ pid: Number(pid), start: Buffer.from(start, "hex").toString() })) drop(other);
    else contested ||= otherKey === key;
  }
  if (!contested) return () => drop(claim);
  drop(claim);
  return undefined;
}

export function lock(name: string, signal: AbortSignal): Promise<() => void> {
  const expired = (): Halt => new Halt("broken", `another run has held ${name} for an hour`);
  return within({ timeout: 3_600_000, signal, expired }, async (stop) => {
    for (;;) {
      const unlock = tryLock(name);
      if (unlock) return unlock;
      await sleep(100 + Math.random() * 200, stop);
    }
  });
}

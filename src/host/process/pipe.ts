import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { constants, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";

export interface Pipe {
  /** For the child. Close it here once the child has it. */
  readonly writer: number;
  readonly reader: Socket;
}

/**
 * A true pipe, made in `dir`. What Node calls one is a socket, which Linux refuses to open as `/dev/stdout`.
 * It gives `undefined` where a socket is as good, or no pipe can be made.
 */
export function openPipe(dir: string): Pipe | undefined {
  if (process.platform !== "linux") return undefined;
  const path = join(dir, `pipe-${randomBytes(4).toString("hex")}`);
  try {
    execFileSync("mkfifo", [path], { stdio: "ignore" });
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  } catch {
    return undefined;
  } finally {
    rmSync(path, { force: true });
  }
}

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { constants, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { attempt } from "../../model/errors.ts";

export interface Pipe {
  /** For the child. Close it here once the child has it. */
  readonly writer: number;
  readonly reader: Socket;
}

/** Starting `mkfifo` costs far more than a pipe does, so each call makes several. */
const BATCH = 8;
const spare: { readonly reader: number; readonly writer: number }[] = [];

function makePipes(dir: string): void {
  const paths = Array.from({ length: BATCH }, () => join(dir, `pipe-${randomBytes(4).toString("hex")}`));
  try {
    execFileSync("mkfifo", paths, { stdio: "ignore" });
    for (const path of paths) {
      const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      spare.push({ reader, writer: openSync(path, constants.O_WRONLY) });
    }
  } finally {
    for (const path of paths) rmSync(path, { force: true });
  }
}

/**
 * A true pipe, made in `dir`. What Node calls one is a socket, which Linux refuses to open as `/dev/stdout`.
 * It gives `undefined` where a socket is as good, or no pipe can be made.
 */
export function openPipe(dir: string): Pipe | undefined {
  if (process.platform !== "linux") return undefined;
  if (!spare.length) attempt(() => makePipes(dir));
  const pipe = spare.pop();
  return pipe && { writer: pipe.writer, reader: new Socket({ fd: pipe.reader, writable: false }) };
}

import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import type { Child, Command, Exit, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { messageOf } from "../model/errors.ts";
import { spellTime } from "../model/time.ts";
import { upward } from "../workspace/packages.ts";
import { LogFile } from "./log-file.ts";
import { pathOf } from "./path.ts";
import type { Redactor } from "./redact.ts";
import { ownTree } from "./tree.ts";
import { within } from "./wait.ts";

const MAX_CAPTURE = 16 * 1024 * 1024;

export interface Parent extends Pick<Scope, "dir" | "env" | "signal" | "own" | "defer"> {
  readonly redactor: Redactor;
  logPath(label: string): string;
}

/** With every `node_modules/.bin` from `dir` upwards on the path. */
export function withBins(env: Env, dir: string): Env {
  return {
    ...env,
    PATH: [...upward(dir).map((each) => join(each, "node_modules", ".bin")), ...pathOf(env)].join(delimiter),
  };
}

/** Starts a command in a process group of its own. When it ends, so does all that it started. */
export function startChild(parent: Parent, command: Command): Child {
  parent.signal.throwIfAborted();
  const cwd = command.cwd ?? parent.dir;
  const tree = ownTree(parent, command.label, command.stopSignal);
  const log = new LogFile(parent.logPath(command.label));
  const copy = command.copyStdout ? new LogFile(command.copyStdout) : undefined;
  const [program, ...args] = typeof command.run === "string" ? ["/bin/sh", "-c", command.run] : command.run;
  const env = { ...withBins({ ...parent.env, ...command.env } as Env, cwd), ...tree.env, PWD: cwd };
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"], ...command.user });

  let running = true;
  let timedOut = false;
  let fault: string | undefined;
  const abandon = (): void => void tree.stop().catch(() => {});
  const record = (bytes: Buffer, also?: LogFile): void => {
    try {
      log.write(bytes);
      also?.write(bytes);
    } catch (error) {
      fault ??= `could not be logged (${messageOf(error)})`;
      abandon();
    }
  };
  const [out, err] = [parent.redactor.stream(), parent.redactor.stream()];
  const captured: Buffer[] = [];
  let capturedBytes = 0;
  child.stdout?.on("data", (chunk: Buffer) => {
    if (!command.capture) return record(out.push(chunk), copy);
    capturedBytes += chunk.length;
    if (capturedBytes <= MAX_CAPTURE) return void captured.push(chunk);
    fault ??= "printed more than 16 MiB";
    abandon();
  });
  child.stderr?.on("data", (chunk: Buffer) => record(err.push(chunk)));

  const { timeout } = command;
  const timer =
    timeout &&
    setTimeout(() => {
      timedOut = true;
      abandon();
    }, timeout);
  parent.signal.addEventListener("abort", abandon, { once: true });
  const closed = new Promise((resolve) => child.once("close", resolve));
  const ended = new Promise<[number | null, string]>((resolve) => {
    child.once("error", (error) => resolve([null, `could not start (${messageOf(error)})`]));
    child.once("exit", (code, signal) =>
      resolve([code, signal ? `was killed by ${signal}` : `exited with code ${code}`]),
    );
  });
  const drained = (time: number): Promise<unknown> =>
    within({ timeout: time, expired: () => new Error() }, () => closed).catch(() => {});
  const finish = async (): Promise<void> => {
    await tree.stop().catch((error) => {
      fault ??= messageOf(error);
    });
    // A process that got away may hold the pipes for ever.
    await drained(2000);
    child.stdout?.destroy();
    child.stderr?.destroy();
    record(out.flush(), copy);
    record(err.flush());
    try {
      copy?.close();
      log.close();
    } catch (error) {
      fault ??= `could not be logged (${messageOf(error)})`;
    }
  };
  const exited = ended.then(async ([code, how]): Promise<Exit> => {
    running = false;
    clearTimeout(timer || undefined);
    parent.signal.removeEventListener("abort", abandon);
    if (command.linger) await drained(100);
    else await finish();
    const words = timedOut ? `timed out after ${spellTime(timeout ?? 0)}` : (fault ?? how);
    const ok = code === 0 && !timedOut && !fault;
    return { ok, code, timedOut, ended: words, tail: log.tail(), stdout: Buffer.concat(captured).toString() };
  });
  const stop = async (grace?: number): Promise<void> => {
    await tree.stop(grace);
    await exited;
  };
  parent.defer(command.linger ? finish : stop);
  if (child.pid) tree.adopt(child.pid);
  return { pid: child.pid ?? 0, exited, running: () => running, tail: () => log.tail(), stop };
}

import { spawn } from "node:child_process";
import { delimiter, join, relative } from "node:path";
import type { Child, Command, Exit, Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { messageOf } from "../../model/errors.ts";
import { formatDuration } from "../../model/time.ts";
import { upward } from "../packages/packages.ts";
import { type Destination, Output } from "./output.ts";
import { pathOf } from "./path.ts";
import { shellFor } from "./shell.ts";
import { openStepSummary } from "./step-summary.ts";
import { trackTree } from "./tree.ts";

export type Parent = Pick<Scope, "dir" | "env" | "signal" | "track" | "defer"> & Destination;

/** With every `node_modules/.bin` from `dir` upwards on the path. */
export function withBins(env: Env, dir: string): Env {
  const bins = upward(dir).map((each) => join(each, "node_modules", ".bin"));
  // A path with a colon in it would be read as two.
  const spelled = bins.map((bin) => (bin.includes(delimiter) ? relative(dir, bin) : bin));
  return { ...env, PATH: [...spelled, ...pathOf(env)].join(delimiter) };
}

/** Starts a command in a process group of its own. When it ends, so does all that it started. */
export function startChild(parent: Parent, command: Command): Child {
  parent.signal.throwIfAborted();
  const { timeout, linger } = command;
  const cwd = command.cwd ?? parent.dir;
  const tree = trackTree(parent, command.label, command.stopSignal);
  const [program, ...args] = typeof command.run === "string" ? shellFor(command.run) : command.run;
  const given = { ...parent.env, ...command.env } as Env;
  const summary = openStepSummary(parent, given, command.label);
  const env = { ...withBins(given, cwd), ...summary?.env, ...tree.env, PWD: cwd };

  let running = true;
  let timedOut = false;
  let fault: string | undefined;
  const abandon = (): void => void tree.stop().catch(() => {});
  const output = new Output(parent, command, (why) => {
    fault ??= why;
    abandon();
  });
  const child = output.attach((stdout, stderr) =>
    spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: [command.openStdin ? "pipe" : "ignore", stdout, stderr],
      ...command.user,
    }),
  );

  const expire = (): void => {
    timedOut = true;
    abandon();
  };
  const timer = timeout ? setTimeout(expire, timeout) : undefined;
  parent.signal.addEventListener("abort", abandon, { once: true });
  const ended = new Promise<[number | null, string]>((resolve) => {
    child.once("error", (error) => resolve([null, `could not start (${messageOf(error)})`]));
    child.once("exit", (code, signal) =>
      resolve([code, signal ? `was killed by ${signal}` : `exited with code ${code}`]),
    );
  });
  const finish = async (): Promise<void> => {
    await tree.stop().catch((error) => {
      fault ??= messageOf(error);
    });
    await output.close();
    summary?.close();
  };
  const leave = async (): Promise<void> => {
    await output.drain(100);
    try {
      tree.linger();
    } catch (error) {
      fault ??= `could not be recorded (${messageOf(error)})`;
    }
  };
  const exited = ended.then(async ([code, how]): Promise<Exit> => {
    running = false;
    clearTimeout(timer);
    parent.signal.removeEventListener("abort", abandon);
    await (linger ? leave() : finish());
    const words = timedOut ? `timed out after ${formatDuration(timeout ?? 0)}` : (fault ?? how);
    const ok = code === 0 && !timedOut && !fault;
    return { ok, code, timedOut, ended: words, tail: output.tail(), stdout: output.captured() };
  });
  const stop = async (grace?: number): Promise<void> => {
    await tree.stop(grace);
    await exited;
  };
  parent.defer(linger ? finish : stop);
  if (child.pid) tree.adopt(child.pid);
  return { pid: child.pid ?? 0, exited, running: () => running, tail: () => output.tail(), stop };
}

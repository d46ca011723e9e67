// What the services that run as a process on this machine have in common.
import { type Daemon, type DaemonOptions, startDaemon } from "../../../host/process/daemon.ts";
import { findProgram, pathOf } from "../../../host/process/path.ts";
import type { Command, Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import type { ServiceContext } from "../../../model/service.ts";
import type { Tool } from "../../../model/tool.ts";

export interface ServerTool extends Tool {
  find(host: Env): string | undefined;
  /** What to say when it is absent. */
  readonly missing: string;
}

/** Distributions put servers here, which is not on every user's PATH. */
const SYSTEM_DIR = "/usr/sbin";

/** A server from the PATH. Any of `programs` will do, and the first is preferred. */
export function serverTool(programs: readonly string[], packages: Omit<Tool, "isPresent">): ServerTool {
  const { name, apt, brew, conda } = packages;
  const find = (host: Env): string | undefined => {
    const dirs = pathOf(host).flatMap((dir) => (dir === "/usr/bin" ? [dir, SYSTEM_DIR] : [dir]));
    return dirs.flatMap((dir) => programs.flatMap((program) => findProgram(program, [dir]) ?? []))[0];
  };
  const ways = [
    apt && `apt-get install ${apt}`,
    brew && `brew install ${brew}`,
    conda && `conda install -c conda-forge ${conda.join(" ")}`,
  ].filter(Boolean);
  const missing = `${name} is not here: the PATH has no ${programs.join(" or ")}. Install it (${ways.join(", or ")}).`;
  return { ...packages, find, missing, isPresent: (host) => find(host) !== undefined };
}

export interface Program extends Pick<DaemonOptions, "port" | "otherPorts" | "ready" | "errorLine"> {
  readonly name: string;
  readonly run: Command["run"];
  readonly env?: Env;
}

/** Starts a service's process, and waits until it is ready. The stack hears of its errors, and ends if it does. */
export function startProgram(stack: ServiceContext, ctx: Context, program: Program): Promise<Daemon> {
  const { name, run, env, ...rest } = program;
  return startDaemon(ctx, {
    ...rest,
    title: `the service "${name}"`,
    command: { run, env, label: name },
    timeout: ctx.fixture.app.timeout,
    logError: (text) => stack.events.emit({ kind: "error", source: name, text }),
    died: stack.fail,
  });
}

/**
 * Whether nothing fills the services before the app starts. Only then is a new one a true copy of a service whose
 * memory cannot be read.
 */
export function startsEmpty({ fixture: { app }, world }: Context): boolean {
  return !app.migrate && !app.seed && !world.setup;
}

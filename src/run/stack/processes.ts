import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Daemon, type DaemonOptions, startDaemon } from "../../host/process/daemon.ts";
import { type AppCommands, type Build, type Deployment, type Process, SERVER } from "../../model/app.ts";
import type { Context } from "../../model/context.ts";
import type { HostedServer } from "../../model/service.ts";
import { urlAt } from "./addresses.ts";

/** A deployment, with what only its stack may do to it. */
export interface Running extends Deployment {
  stop?(grace?: number): Promise<void>;
  /** Settles once `failure` knows of every process that has ended. */
  confirm?(): Promise<void>;
}

export interface Supervisor extends Pick<DaemonOptions, "died" | "probing" | "proxy"> {
  context(process: Process, port: number): Context;
  serve(ctx: Context): Promise<HostedServer | undefined>;
  logError(source: string, line: string): void;
}

/** Every process of a version, in the order in which they start. */
function processesOf({ processes = [], server, health }: AppCommands): Process[] {
  if (!server) return [...processes];
  return [...processes, { ...server, name: SERVER, env: {}, ready: { kind: "http", path: health } }];
}

/** Makes the place where a copy of the app keeps its state lead to the stack's data. */
export function shareData({ dir, commands }: Build, data: string): void {
  if (!commands.data) return;
  const path = join(dir, commands.data);
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(data, path);
}

/** Starts a version on this machine. If one process fails to start, none is left running. */
export async function startProcesses(build: Build, supervisor: Supervisor): Promise<Running> {
  const began = performance.now();
  const daemons: Daemon[] = [];
  let failure: string | undefined;
  let remove: (() => Promise<void>) | undefined;
  const stop = async (grace?: number): Promise<void> => {
    await Promise.all(daemons.map((daemon) => daemon.stop(grace)));
    await remove?.();
  };
  try {
    for (const process of processesOf(build.commands)) {
      const { name, ready, overrides } = process;
      const port = build.ports.get(name) ?? 0;
      const ctx = supervisor.context(process, port);
      const hosted = name === SERVER ? await supervisor.serve(ctx) : undefined;
      if (hosted) remove = () => hosted.remove(port);
      const daemon = await startDaemon(ctx, {
        title: name === SERVER ? "the server" : `the process "${name}"`,
        command: { run: (hosted ?? process).run(port), label: name, env: hosted?.env ?? overrides },
        port,
        ready,
        isWorker: name !== SERVER && ready.kind !== "http",
        timeout: ctx.fixture.app.timeout,
        proxy: name === SERVER ? supervisor.proxy : undefined,
        isRunning: hosted && (() => hosted.isRunning(port)),
        probing: supervisor.probing,
        logError: (line) => supervisor.logError(name, line),
        died(reason) {
          failure ??= reason;
          supervisor.died(reason);
        },
      });
      daemons.push(daemon);
    }
  } catch (error) {
    await stop(0);
    throw error;
  }
  const server = build.commands.server && daemons.at(-1);
  return {
    build,
    url: server && urlAt(build.ports.get(SERVER)),
    startup: (performance.now() - began) / 1000,
    failure: () => failure,
    confirm: async () => void (await Promise.all(daemons.map((daemon) => daemon.confirm()))),
    serverLog: server?.tail,
    stop,
  };
}

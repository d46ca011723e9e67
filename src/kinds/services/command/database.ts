// A database server of the stack's own, with its data in one directory. An engine says only what is particular to it.
import { cp, mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Daemon } from "../../../host/process/daemon.ts";
import { addressVariables, reservePort } from "../../../host/process/ports.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { Service, ServiceContext, ServiceInstance } from "../../../model/service.ts";
import { count } from "../../../model/words.ts";
import { type Program, type ServerTool, startProgram } from "./program.ts";

export interface Place {
  readonly program: string;
  readonly port: number;
  /** Where it keeps its data. */
  readonly dir: string;
}

export interface DatabaseServer extends Pick<Program, "run" | "ready" | "errorLine"> {
  readonly url: string;
  /** For every command, beside the URL. */
  readonly variables?: Env;
  /** Fills its empty directory. */
  create?(): Promise<void>;
  /** Makes it usable, once its process is ready. */
  started?(): Promise<void>;
  /** How many requests its process has served, apart from those that a client sends as it connects. */
  served(): Promise<number>;
  /** Brings its directory up to date. Without this, it is shut down to be copied. */
  save?(): Promise<void>;
}

export interface Engine {
  readonly tool: ServerTool;
  readonly usualPort: number;
  /** The variable that gets its URL. */
  readonly variable: string;
  /** What it serves: "command". */
  readonly noun: string;
  server(ctx: Context, place: Place): DatabaseServer;
}

const SHUTDOWN_TIME = 120_000;

async function open(stack: ServiceContext, name: string, engine: Engine, copy?: string): Promise<ServiceInstance> {
  const { tool, variable, noun } = engine;
  const program = tool.find(stack.host);
  if (!program) throw new Halt("unavailable", tool.missing);
  const port = await reservePort(stack);
  const dir = join(stack.scratch, `service-${name}`);
  const server = engine.server(stack, { program, port, dir });
  const { run, ready, errorLine } = server;
  let running: { daemon: Daemon; ctx: Context } | undefined;
  let used = 0;
  let counted = 0;

  const launch = async (ctx: Context): Promise<void> => {
    const daemon = await startProgram(stack, ctx, { name, port, run, ready, errorLine, env: { TZ: "UTC" } });
    // Its data goes with it, so it need not shut down.
    ctx.defer(() => daemon.stop(0));
    running = { daemon, ctx };
    await server.started?.();
    counted = await server.served();
  };
  const start = async (ctx: Context, from?: string): Promise<void> => {
    await rm(dir, { recursive: true, force: true });
    await mkdir(dir);
    await (from ? cp(from, dir, { recursive: true }) : server.create?.());
    await launch(ctx);
  };
  /** The requests since the last call. */
  const take = async (): Promise<number> => {
    const before = counted;
    counted = await server.served();
    return Math.max(0, counted - before);
  };
  const stop = async (grace: number): Promise<void> => {
    used += await take();
    await running?.daemon.stop(grace);
  };
  return {
    env: { ...addressVariables(name, port, server.url), ...server.variables, [variable]: server.url },
    standsFor: new Map([[engine.usualPort, port]]),
    start: (ctx) => start(ctx, copy),
    stop: () => stop(0),
    reset: (ctx) => start(ctx),
    beforeSuites: async () => void (await take()),
    async snapshot() {
      const kept = await mkdtemp(`${dir}-`);
      await take();
      await (server.save?.() ?? stop(SHUTDOWN_TIME));
      await cp(dir, kept, { recursive: true });
      if (!server.save && running) await launch(running.ctx);
      return databaseService(name, engine, kept);
    },
    async prove() {
      await running?.daemon.confirm();
      stack.signal.throwIfAborted();
      used += await take();
      return used ? `${tool.name} served ${count(used, noun)}` : undefined;
    },
    unused: `${tool.name} was started and never used by the tests. The app must read ${variable}; "env" can rename it.`,
  };
}

/** It starts empty, or with the data in the directory `copy`. */
export function databaseService(name: string, engine: Engine, copy?: string): Service {
  const { tool } = engine;
  return {
    name,
    needs: () => [tool],
    lacks: (host) => (tool.isPresent(host) ? [] : [tool.missing]),
    open: (ctx) => open(ctx, name, engine, copy),
  };
}

import { type Daemon, startDaemon } from "../../../host/process/daemon.ts";
import { addressVariables, reservePort } from "../../../host/process/ports.ts";
import type { Readiness, ServiceConfig } from "../../../model/config.ts";
import type { Command, Context } from "../../../model/context.ts";
import type { Service, ServiceContext, ServiceInstance } from "../../../model/service.ts";

export interface Program {
  readonly name: string;
  readonly port: number;
  readonly run: Command["run"];
  readonly ready: Readiness;
}

/** A service that is one process. Starting it again discards what it keeps in memory or in `WORLDGATE_DATA`. */
export function programInstance(round: ServiceContext, { name, port, run, ready }: Program): ServiceInstance {
  let daemon: Daemon | undefined;
  const start = async (ctx: Context): Promise<void> => {
    daemon = await startDaemon(ctx, {
      title: `the service "${name}"`,
      command: { run, label: name },
      port,
      ready,
      timeout: ctx.fixture.app.timeout,
      logError: (text) => round.events.emit({ kind: "error", source: name, text }),
      died: round.fail,
    });
  };
  return {
    env: addressVariables(name, port),
    roleEnv: { service: { PORT: String(port) } },
    start,
    stop: async () => daemon?.stop(),
    reset: start,
    prove: async () => void (await daemon?.confirm()),
  };
}

export function create({ name, start = "", ready }: ServiceConfig): Service {
  return { name, open: async (ctx) => programInstance(ctx, { name, port: await reservePort(ctx), run: start, ready }) };
}

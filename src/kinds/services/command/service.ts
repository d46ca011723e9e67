import type { Daemon } from "../../../host/process/daemon.ts";
import { addressVariables, reservePort } from "../../../host/process/ports.ts";
import { type ServiceConfig, variableSuffix } from "../../../model/config.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import type { Service, ServiceContext, ServiceInstance } from "../../../model/service.ts";
import { redis } from "../redis/service.ts";
import { startProgram, startsEmpty } from "./program.ts";
import { relayTo } from "./relay.ts";

async function open(stack: ServiceContext, config: ServiceConfig): Promise<ServiceInstance> {
  const { name, start: run = "", ready, ports: names = [] } = config;
  const first = await reservePort(stack);
  const named = new Map<string, number>();
  for (const each of names) named.set(variableSuffix(each), named.size ? await reservePort(stack) : first);
  const port = (ready.kind === "http" && named.get("HTTP")) || first;
  const otherPorts = [...named.values()].filter((each) => each !== port);
  const addresses = (at: (port: number) => number): Env =>
    Object.assign(
      addressVariables(name, at(first)),
      ...[...named].map(([suffix, each]) => addressVariables(`${name}_${suffix}`, at(each))),
    );
  const isWatched = stack.forks && !startsEmpty(stack);
  const relay = isWatched ? await relayTo(stack, new Set([first, ...named.values()])) : undefined;
  const own = [...named].map(([suffix, each]) => [`PORT_${suffix}`, String(each)]);

  let daemon: Daemon | undefined;
  const start = async (ctx: Context): Promise<void> => {
    daemon = await startProgram(stack, ctx, { name, run, ready, port, otherPorts });
  };
  return {
    env: addresses((each) => each),
    roleEnv: {
      service: { PORT: String(first), ...Object.fromEntries(own) },
      ...(relay && { migrate: addresses(relay.portFor) }),
    },
    start,
    stop: async () => daemon?.stop(),
    reset: start,
    get snapshot() {
      return startsEmpty(stack) || relay?.wasUsed === false ? async () => create(config) : undefined;
    },
    prove: async () => void (await daemon?.confirm()),
  };
}

/** A service that is one command. Starting it again discards what it keeps in memory or in `WORLDGATE_DATA`. */
export function create(config: ServiceConfig): Service {
  const startsRedis = /^(exec +)?redis-server\b/.test(config.start ?? "");
  return { name: config.name, needs: () => (startsRedis ? [redis] : []), open: (ctx) => open(ctx, config) };
}

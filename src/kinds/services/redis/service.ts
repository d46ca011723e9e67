import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { findProgram, pathOf } from "../../../host/process/path.ts";
import { addressVariables, LOOPBACK, reservePort } from "../../../host/process/ports.ts";
import type { ServiceConfig } from "../../../model/config.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { Service } from "../../../model/service.ts";
import { count } from "../../../model/words.ts";
import { programInstance } from "../command/service.ts";

const NO_SERVER =
  "Redis is not here: neither redis-server nor valkey-server is on the PATH. " +
  "Install one (apt-get install redis-server, or brew install valkey).";

/** What a client sends as it connects, and what worldgate sends. Neither is a use of Redis. */
const housekeeping = /^(auth|client|command|config|hello|info|ping|quit|select)\b/;

export function findRedis(host: Env): string | undefined {
  return findProgram("redis-server", pathOf(host)) ?? findProgram("valkey-server", pathOf(host));
}

async function commandsServed(port: number): Promise<number> {
  const socket = connect({ port, host: LOOPBACK, signal: AbortSignal.timeout(15_000) });
  socket.write("INFO commandstats\r\nQUIT\r\n");
  const stats = [...(await text(socket)).matchAll(/^cmdstat_(\S+?):calls=(\d+)/gm)];
  return stats.reduce((sum, [, name = "", calls]) => sum + (housekeeping.test(name) ? 0 : Number(calls)), 0);
}

/** A Redis or Valkey server of the round's own, which writes nothing to disk. */
export function create({ name }: ServiceConfig): Service {
  return {
    name,
    lacks: (host) => (findRedis(host) ? [] : [NO_SERVER]),
    async open(ctx) {
      const program = findRedis(ctx.host);
      if (!program) throw new Halt("unavailable", NO_SERVER);
      const port = await reservePort(ctx);
      // Redis notices SIGTERM only on a tick of `hz`, which is ten a second by default.
      const settings = { port, bind: LOOPBACK, dir: ctx.scratch, save: "", appendonly: "no", hz: 100 };
      const flags = Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)]);
      const instance = programInstance(ctx, { name, port, run: [program, ...flags], ready: { kind: "port" } });
      const url = `redis://${LOOPBACK}:${port}`;
      let beforeResets = 0;
      return {
        ...instance,
        env: { ...addressVariables(name, port, url), REDIS_URL: url },
        async stop() {
          beforeResets += await commandsServed(port);
          await instance.stop?.();
        },
        async prove() {
          await instance.prove?.();
          ctx.signal.throwIfAborted();
          const served = beforeResets + (await commandsServed(port));
          if (served) return `Redis served ${count(served, "command")}`;
          if (!ctx.partial)
            ctx.note({ text: 'Redis was started and never used. The app must read REDIS_URL; "env" can rename it.' });
          return undefined;
        },
      };
    },
  };
}

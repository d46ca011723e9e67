import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { LOOPBACK } from "../../../host/process/ports.ts";
import type { ServiceConfig } from "../../../model/config.ts";
import { Halt } from "../../../model/errors.ts";
import type { Service } from "../../../model/service.ts";
import { firstLine } from "../../../model/words.ts";
import { type DatabaseServer, databaseService, type Place } from "../command/database.ts";
import { type ServerTool, serverTool } from "../command/program.ts";

export const redis: ServerTool = serverTool(["redis-server", "valkey-server"], {
  name: "Redis",
  apt: "redis-server",
  brew: "redis",
  conda: ["redis-server"],
});

/** What a client sends as it connects, and what worldgate sends. Neither is a use of Redis. */
const housekeeping = /^(auth|client|command|config|hello|info|ping|quit|save|select)\b/;

function ask(port: number, command: string): Promise<string> {
  const socket = connect({ port, host: LOOPBACK, signal: AbortSignal.timeout(120_000) });
  socket.write(`${command}\r\nQUIT\r\n`);
  return text(socket);
}

/** It writes to its directory only for a snapshot. */
function server({ program, port, dir }: Place): DatabaseServer {
  // Redis notices SIGTERM only on a tick of `hz`, which is ten a second by default.
  const settings = { port, bind: LOOPBACK, dir, save: "", appendonly: "no", hz: 100 };
  return {
    url: `redis://${LOOPBACK}:${port}`,
    run: [program, ...Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)])],
    // Its port opens before a snapshot is loaded.
    ready: { kind: "log", pattern: "[Rr]eady to accept connections" },
    async served() {
      const stats = [...(await ask(port, "INFO commandstats")).matchAll(/^cmdstat_(\S+?):calls=(\d+)/gm)];
      return stats.reduce((sum, [, name = "", calls]) => sum + (housekeeping.test(name) ? 0 : Number(calls)), 0);
    },
    async save() {
      const answer = await ask(port, "SAVE");
      if (!answer.startsWith("+OK")) throw new Halt("broken", `Redis would not save its data: ${firstLine(answer)}`);
    },
  };
}

export function create({ name }: ServiceConfig): Service {
  return databaseService(name, {
    tool: redis,
    usualPort: 6379,
    variable: "REDIS_URL",
    noun: "command",
    server: (_, place) => server(place),
  });
}

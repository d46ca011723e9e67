// A service's memory cannot be copied. But if the migration and the seed never called it, a new one is a true copy.
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { LOOPBACK, listen } from "../../../host/process/ports.ts";
import type { Scope } from "../../../model/context.ts";

export interface Relay {
  /** The port that leads to this one. */
  portFor(port: number): number;
  readonly wasUsed: boolean;
}

export async function relayTo(scope: Pick<Scope, "defer">, ports: Iterable<number>): Promise<Relay> {
  const fronts = new Map<number, number>();
  const relay = { portFor: (port: number) => fronts.get(port) ?? port, wasUsed: false };
  for (const port of ports) {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      relay.wasUsed = true;
      pipeline(socket, connect({ port, host: LOOPBACK, allowHalfOpen: true, noDelay: true }), socket, () => {});
    });
    fronts.set(port, await listen(scope, server));
  }
  return relay;
}

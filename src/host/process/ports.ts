import { randomInt } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { variableSuffix } from "../../model/config.ts";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { codeOf, Halt } from "../../model/errors.ts";
import { lock, tryLock } from "./lock.ts";
import { until } from "./wait.ts";

export const LOOPBACK = "127.0.0.1";
/** Chromium's limit. Node's own is 16 KiB, which a long Link or Content-Security-Policy header can pass. */
export const MAX_HEADER_BYTES = 256 * 1024;

export function isListening(port: number, host: string = LOOPBACK): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ port, host, timeout: 2000 });
    const answer = (open: boolean) => (): void => {
      socket.destroy();
      resolve(open);
    };
    socket.once("connect", answer(true)).once("error", answer(false)).once("timeout", answer(false));
  });
}

/** Listens until the scope ends, by default on a port of the system's choosing. */
export async function listen(scope: Pick<Scope, "defer">, server: Server, port = 0): Promise<number> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  await once(server.listen(port, LOOPBACK), "listening");
  scope.defer(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return (server.address() as AddressInfo).port;
}

/** The code of the error that listening gives, if any. */
async function refusalToBind(port: number, host: string): Promise<string | undefined> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    return codeOf(error) ?? "refused";
  }
  await once(server.close(), "close");
  return undefined;
}

/** Whether a server has this port. On Linux it gets no connection by which it could tell. */
export async function isPortTaken(port: number): Promise<boolean> {
  if (!(port > 0 && port < 65_536)) return false;
  for (const host of [LOOPBACK, "::1"]) if ((await refusalToBind(port, host)) === "EADDRINUSE") return true;
  return process.platform !== "linux" && isListening(port);
}

async function canBind(port: number): Promise<boolean> {
  if (await refusalToBind(port, LOOPBACK)) return false;
  // macOS lets us bind an address while another listens on them all.
  return !(await isListening(port)) && !(await isListening(port, "::1"));
}

/** Anything that still listens has escaped its process tree, as a container does. */
async function confirmFree(port: number): Promise<void> {
  const expired = (): Error =>
    new Error(`port ${port} is still in use. Stop what listens on it, and have the world's "teardown" do so`);
  await until({ timeout: 2000, expired }, async () => !(await isListening(port)) || undefined);
}

/**
 * A free port for a child to bind later. It lies below the range that the system hands out by itself, and is
 * locked against other worldgate runs, so it is still free after a long build.
 */
export async function reservePort(scope: Pick<Scope, "defer">): Promise<number> {
  for (let tries = 0; tries < 200; tries++) {
    const port = randomInt(20_000, 32_000);
    const unlock = tryLock(`port ${port}`);
    if (unlock && (await canBind(port))) {
      scope.defer(() => confirmFree(port).finally(unlock));
      return port;
    }
    unlock?.();
  }
  throw new Halt("unavailable", "no port from 20000 to 31999 is free");
}

/** Takes the port that `app.url` names. Other worldgate runs take turns at it, and anything else on it is refused. */
export async function reserveFixedPort(scope: Pick<Scope, "defer" | "signal" | "log">, port: number): Promise<number> {
  const unlock = await lock(`port ${port}`, scope.signal, scope.log);
  if (!(await canBind(port))) {
    unlock();
    const mend = "Stop what listens there, such as your development server, or name another port";
    throw new Halt("unavailable", `"app.url" names port ${port}, which is in use or not allowed. ${mend}`);
  }
  scope.defer(() => confirmFree(port).finally(unlock));
  return port;
}

export const isThisMachine = ({ hostname }: URL): boolean =>
  [LOOPBACK, "localhost", "0.0.0.0", "[::1]", "[::]"].includes(hostname);

/** Whether both lead to one server. Frameworks spell this machine in several ways, and guess at the scheme. */
export function isSameServer(one: URL, other: URL): boolean {
  return one.origin === other.origin || (isThisMachine(one) && isThisMachine(other) && one.port === other.port);
}

/** How other commands find a process or a service. */
export function addressVariables(name: string, port: number, url = `http://${LOOPBACK}:${port}`): Env {
  return { [`WORLDGATE_PORT_${variableSuffix(name)}`]: String(port), [`WORLDGATE_URL_${variableSuffix(name)}`]: url };
}

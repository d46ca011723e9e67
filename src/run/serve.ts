import { isListening, LOOPBACK } from "../host/process/ports.ts";
import { until } from "../host/process/wait.ts";
import type { Recipe } from "../model/app.ts";
import type { Context } from "../model/context.ts";
import { Halt } from "../model/errors.ts";
import { formatDuration } from "../model/time.ts";
import { withDetail } from "../model/words.ts";
import type { Deployment } from "../model/world.ts";

async function statusAt(url: string, signal: AbortSignal): Promise<number | undefined> {
  // Importing it also loads all of fetch, so that waits until a server is starting anyway.
  const { get } = await import("node:http");
  return new Promise((resolve) => {
    const request = get(url, { agent: false, signal, timeout: 30_000 }, (response) => {
      resolve(response.statusCode);
      response.destroy();
    });
    request.on("timeout", () => request.destroy()).on("error", () => resolve(undefined));
  });
}

/** Starts the app's server, if it has one, and waits until it answers. */
export async function serve(ctx: Context, { start, health }: Recipe, port: number): Promise<Deployment> {
  if (!start) return {};
  if (await isListening(port)) throw new Halt("broken", `something else took port ${port} before the server could`);
  ctx.log("start the server");
  const url = `http://${LOOPBACK}:${port}`;
  const server = ctx.start({ run: start.run(port), label: "server", env: start.env });
  const { timeout } = ctx.fixture.app;
  let last = `nothing answered at ${url}${health ?? ""}. It must listen on $PORT, at ${LOOPBACK}`;
  const expired = (): Halt =>
    new Halt(
      "broken",
      withDetail(`the server was not ready within ${formatDuration(timeout)}: ${last}`, server.tail()),
    );
  await until({ timeout, signal: ctx.signal, expired, interval: 25 }, async (signal) => {
    const status = await statusAt(url + (health ?? "/"), signal);
    if (!server.running()) {
      const { ended, tail } = await server.exited;
      throw new Halt("broken", withDetail(`the server ${ended} before it was ready`, tail));
    }
    if (status === undefined) {
      // Vite and others listen on "localhost", which some machines take for ::1 alone.
      if (await isListening(port, "::1")) last = `it listens on ::1 only. Give it the host ${LOOPBACK}, as with --host`;
      return undefined;
    }
    last = `${health ?? "/"} answered ${status}`;
    return status < (health ? 300 : 500) || undefined;
  });
  return { url, server };
}

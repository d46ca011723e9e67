// Starts a process that keeps running, of the app or of a service, and waits until it is ready.
import { stripVTControlCharacters } from "node:util";
import type { Readiness } from "../../model/config.ts";
import type { Child, Command, Scope } from "../../model/context.ts";
import type { Env, Milliseconds } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import { formatDuration } from "../../model/time.ts";
import { withDetail } from "../../model/words.ts";
import { withBackgroundReported } from "./background.ts";
import { isListening, LOOPBACK } from "./ports.ts";
import { probe } from "./probe.ts";
import { sleep, until } from "./wait.ts";
import { Workers } from "./workers.ts";

export interface DaemonOptions {
  /** For messages: "the server", or 'the process "worker"'. */
  readonly title: string;
  readonly command: Command;
  readonly port: number;
  /** Those that must be open too, when an open port shows that it is ready. */
  readonly otherPorts?: readonly number[];
  readonly ready: Readiness;
  /** For a program whose log says which lines are errors. */
  readonly errorLine?: RegExp | undefined;
  readonly timeout: Milliseconds;
  /** Set for a process of the app that no request waits for, so that a suite may end before it fails. */
  readonly isWorker?: boolean;
  /** The address that browsers use, and the headers that the proxy there adds. */
  readonly proxy?: { readonly url: string; readonly headers: Env } | undefined;
  /** Hears each line of its output that reads as an error. */
  logError(line: string): void;
  /** Hears that it ended after it was ready, and before it was stopped. */
  died(reason: string): void;
  /** For a command that has another program start the process. Its readiness is checked only once this is true. */
  readonly isRunning?: (() => Promise<boolean>) | undefined;
  /** Surrounds each request of the probe. */
  probing?<T>(work: () => Promise<T>): Promise<T>;
}

export interface Daemon extends Pick<Child, "tail" | "stop"> {
  /** Settles once `died` has been told of an end that has already happened. */
  confirm(): Promise<void>;
}

/** Says why a process is not ready yet, or nothing once it is. */
type Check = (signal: AbortSignal) => Promise<string | undefined>;

/** A process with no readiness check that crashes as it loads must not be missed by a quick suite. */
const SHORTEST_LIFE = 500;
const RECENT_OUTPUT = 64 * 1024;
const likelyError = /error|exception|fatal|panic|traceback|refused|too many|⨯/i;

/** Takes output as it comes, and tells `hear` each line that reads as an error. */
export function errorLines(hear: (line: string) => void, pattern: RegExp = likelyError): (output: string) => void {
  let unfinished = "";
  return (output) => {
    const lines = (unfinished + stripVTControlCharacters(output)).split("\n");
    unfinished = lines.pop()?.slice(0, RECENT_OUTPUT) ?? "";
    for (const line of lines) if (pattern.test(line) && !/^\s+at /.test(line)) hear(line.trim());
  };
}

async function notListening(port: number): Promise<string | undefined> {
  if (await isListening(port)) return undefined;
  // Vite and others listen on "localhost", which some machines take for ::1 alone.
  if (await isListening(port, "::1")) return `it listens on ::1 only. Give it the host ${LOOPBACK}, as with --host`;
  return `nothing answered at ${LOOPBACK}:${port}. It must listen on $PORT, at ${LOOPBACK}`;
}

async function speaksTls(port: number): Promise<boolean> {
  const { connect } = await import("node:tls");
  return new Promise((resolve) => {
    const socket = connect({ port, host: LOOPBACK, rejectUnauthorized: false, timeout: 2000 });
    const answer = (secure: boolean) => (): void => {
      socket.destroy();
      resolve(secure);
    };
    socket.once("secureConnect", answer(true)).on("error", answer(false)).once("timeout", answer(false));
  });
}

function httpCheck({ title, port, proxy, probing = (work) => work() }: DaemonOptions, health?: string): Check {
  const headers = proxy ? { host: new URL(proxy.url).host, ...proxy.headers } : {};
  const endpoint = { url: `http://${LOOPBACK}:${port}`, health, headers, publicUrl: proxy?.url };
  return async (signal) => {
    const closed = await notListening(port);
    if (closed) return closed;
    const answer = await probing(() => probe(endpoint, signal));
    if (!answer.headers && (await speaksTls(port))) {
      const advice = 'Have it serve plain HTTP there, and set "app.https": true to give it an https address';
      throw new Halt("broken", `${title} speaks TLS on $PORT. ${advice}`);
    }
    return answer.up ? undefined : `${health ?? "/"} ${answer.said}`;
  };
}

function checkFor(scope: Scope, options: DaemonOptions, output: () => string): Check {
  const { ready, port, otherPorts = [], command } = options;
  switch (ready.kind) {
    case "started":
      return async () => undefined;
    case "port":
      return async () => (await Promise.all([port, ...otherPorts].map(notListening))).find(Boolean);
    case "http":
      return httpCheck(options, ready.path);
    case "log":
      return async () =>
        new RegExp(ready.pattern, "m").test(output())
          ? undefined
          : `it printed no line that matches /${ready.pattern}/`;
    case "run":
      return async (signal) => {
        const exit = await scope.exec({ run: ready.command, label: `${command.label}.ready`, env: command.env });
        if (exit.ok) return undefined;
        await sleep(200, signal);
        return `its "ready" command ${exit.ended}`;
      };
  }
}

export async function startDaemon(scope: Scope, options: DaemonOptions): Promise<Daemon> {
  const { title, command, port, ready, timeout } = options;
  if (await isListening(port)) throw new Halt("broken", `something else took port ${port} before ${title} could`);
  scope.log(`start ${title}`);
  const began = performance.now();
  let recent = "";
  let lost: string | undefined;
  let report = (): void => {};
  const workers = new Workers(String(command.run), (how) => {
    lost ??= `${title} lost one of its programs (${how})`;
    // The rest of the output goes into the log first.
    setImmediate(() => report());
  });
  const readers = [errorLines(options.logError, options.errorLine), errorLines((line) => workers.hear(line), /./)];
  const onOutput = (raw: string): void => {
    recent = recent.slice(-RECENT_OUTPUT) + stripVTControlCharacters(raw);
    for (const read of readers) read(raw);
  };
  const child = scope.start({ ...withBackgroundReported(scope, command), openStdin: true, onOutput });

  const check = checkFor(scope, options, () => recent);
  let last = "it did not answer";
  const expired = (): Halt =>
    new Halt("broken", withDetail(`${title} was not ready within ${formatDuration(timeout)}: ${last}`, child.tail()));
  await until({ timeout, signal: scope.signal, expired, interval: 20 }, async (signal) => {
    const why = (await options.isRunning?.()) === false ? "it had not begun to run" : await check(signal);
    // A program that has crashed is about to exit, and its exit code says more.
    if (lost) await sleep(SHORTEST_LIFE, signal);
    if (!child.running()) {
      const { ended, tail } = await child.exited;
      throw new Halt("broken", withDetail(`${title} ${ended} before it was ready`, tail));
    }
    if (lost) throw new Halt("broken", withDetail(`${lost} before it was ready`, child.tail()));
    last = why ?? last;
    return why === undefined || undefined;
  }).catch(async (error: unknown) => {
    await child.stop(0);
    throw error;
  });

  let stopped = false;
  scope.defer(() => {
    stopped = true;
  });
  report = () => {
    if (!stopped && child.running()) options.died(withDetail(`${lost} while it was needed`, child.tail()));
  };
  workers.ready(child.pid);
  const watched = child.exited.then(({ ended, tail }) => {
    if (!stopped) options.died(withDetail(`${title} ${ended} while it was needed`, tail));
  });
  return {
    tail: child.tail,
    stop(grace) {
      stopped = true;
      return child.stop(grace);
    },
    async confirm() {
      if (ready.kind === "started") await sleep(Math.max(0, began + SHORTEST_LIFE - performance.now()), scope.signal);
      await workers.confirm(options.isWorker ?? false, () => child.running() && !stopped && !lost, scope.signal);
      if (lost) report();
      if (!child.running()) await watched;
    },
  };
}

// Starts a project's containers in order, waits until each is ready, and watches it from then on.
import { connect } from "node:net";
import * as z from "zod";
import { errorLines } from "../../../host/process/daemon.ts";
import { LOOPBACK } from "../../../host/process/ports.ts";
import { until } from "../../../host/process/wait.ts";
import type { Child, Command, Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import type { ServiceContext } from "../../../model/service.ts";
import { formatDuration } from "../../../model/time.ts";
import { withDetail } from "../../../model/words.ts";
import { composeFor, docker, toEngine } from "./engine.ts";
import { containerName, type Isolation } from "./isolate.ts";
import type { Container, Model } from "./model.ts";

const inspected = z.object({
  State: z.object({ Running: z.boolean(), Health: z.object({ Status: z.string() }).nullish() }),
  Config: z.object({ Healthcheck: z.object({ Test: z.array(z.string()).nullish() }).nullish() }),
});

/** The engine's proxy takes a connection before the container listens, and then closes it at once. */
function answers(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ port, host: LOOPBACK, timeout: 200 });
    const answer = (open: boolean): void => {
      resolve(open);
      socket.destroy();
    };
    socket.on("data", () => answer(true)).on("timeout", () => answer(!socket.connecting));
    socket.on("error", () => answer(false)).on("close", () => answer(false));
  });
}

const restarts = ({ restart = "no" }: Container): boolean => restart !== "no";

interface Project extends Pick<Isolation, "ports"> {
  readonly name: string;
  /** The isolated compose file. */
  readonly file: string;
}

interface Started {
  /** Prints the container's log, and exits as it does. */
  readonly watcher: Child;
  readonly ready: Promise<void>;
}

export class Containers {
  readonly #stack: ServiceContext;
  readonly #ctx: Context;
  readonly #model: Model;
  readonly #project: Project;
  readonly #started = new Map<string, Promise<Started>>();
  #watching = true;

  /** `model` is the project as the user wrote it. */
  constructor(stack: ServiceContext, ctx: Context, model: Model, project: Project) {
    this.#stack = stack;
    this.#ctx = ctx;
    this.#model = model;
    this.#project = project;
  }

  /** Starts these services. They may depend on one another, and on those that were started before. */
  async up(names: readonly string[]): Promise<void> {
    const ctx = this.#ctx;
    if (!names.length) return;
    ctx.log(`start the containers ${names.join(", ")}`);
    await ctx.execOrThrow("docker compose up", {
      ...this.#compose("up", "--no-start", "--no-deps", "--", ...names),
      timeout: ctx.fixture.app.buildTimeout,
    });
    const start = (name: string): Promise<Started> | undefined => {
      if (names.includes(name) && !this.#started.has(name)) this.#started.set(name, this.#start(name, start));
      return this.#started.get(name);
    };
    await Promise.all(names.map(async (name) => (await start(name))?.ready));
  }

  /** Settles once the stack has been told of every container that has ended. */
  async confirm(): Promise<void> {
    for (const [name, started] of this.#started) {
      if (!(await this.#inspect(name))?.State.Running) await (await started).watcher.exited;
    }
  }

  unwatch(): void {
    this.#watching = false;
  }

  #compose(...args: string[]): Command {
    const { name, file } = this.#project;
    return { run: [...composeFor(name, file), ...args], label: "compose", env: toEngine(this.#ctx.host) };
  }

  async #start(name: string, start: (name: string) => Promise<Started> | undefined): Promise<Started> {
    const ctx = this.#ctx;
    const container = this.#model.services[name] as Container;
    for (const [other, { condition }] of Object.entries(container.depends_on)) {
      const started = await start(other);
      // One that relies on restarts to outlast another's start gets no second try here.
      if (condition !== "service_started" || restarts(container)) await started?.ready;
    }
    await ctx.execOrThrow(`the container "${name}"`, this.#compose("start", "--", name));
    const watch = 'docker logs --follow "$0" & code=$(docker wait "$0") && wait && exit "$code"';
    const watcher = ctx.start({
      run: ["/bin/sh", "-c", watch, containerName(this.#project.name, name)],
      label: name,
      env: toEngine(ctx.host),
      openStdin: true,
      onOutput: errorLines((text) => this.#stack.events.emit({ kind: "error", source: name, text })),
    });
    ctx.defer(() => this.unwatch());
    const ready = this.#awaitReady(name, container, watcher).then(() => {
      void watcher.exited.then(({ ok, ended, tail }) => {
        if (!this.#watching || (ok && this.#mayEnd(name, container))) return;
        this.#stack.fail(withDetail(`the container "${name}" ${ended} while it was needed`, tail));
      });
    });
    ready.catch(() => {});
    return { watcher, ready };
  }

  #mustEnd(name: string): boolean {
    const conditions = Object.values(this.#model.services).map(({ depends_on }) => depends_on[name]?.condition);
    return conditions.includes("service_completed_successfully");
  }

  /** Whether it may be a job that runs once, such as one that makes a bucket. */
  #mayEnd(name: string, { ports, healthcheck, restart = "" }: Container): boolean {
    return this.#mustEnd(name) || !(ports.length || healthcheck || /always|unless-stopped/.test(restart));
  }

  async #inspect(name: string): Promise<z.output<typeof inspected> | undefined> {
    const id = containerName(this.#project.name, name);
    const lines = await docker(this.#ctx.host, "container", "inspect", "--format", "{{json .}}", id).catch(() => {});
    return lines ? inspected.parse(JSON.parse(lines.join())) : undefined;
  }

  async #awaitReady(name: string, container: Container, watcher: Child): Promise<void> {
    const { signal, fixture } = this.#ctx;
    const { timeout } = fixture.app;
    const fault = (what: string): Halt =>
      new Halt("broken", withDetail(`the container "${name}" ${what}`, watcher.tail()));
    let last = "it did not answer";
    const expired = (): Halt => fault(`was not ready within ${formatDuration(timeout)}: ${last}`);
    await until({ timeout, signal, expired, interval: 200 }, async () => {
      const state = await this.#inspect(name);
      if (!state?.State.Running) {
        const { ok, ended } = await watcher.exited;
        if (ok && this.#mayEnd(name, container)) return true;
        throw fault(`${ended} before it was ready`);
      }
      if (state.State.Health?.Status === "unhealthy") throw fault(`is unhealthy: ${last}`);
      const why = await this.#whyNotReady(name, container, state);
      last = why ?? last;
      return why === undefined || undefined;
    });
  }

  async #whyNotReady(
    name: string,
    { ports }: Container,
    state: z.output<typeof inspected>,
  ): Promise<string | undefined> {
    if (this.#mustEnd(name)) return "it has not finished";
    if (state.State.Health?.Status === "healthy") return undefined;
    // The engine first runs the check after its interval, by default 30 seconds, and Podman does so only under systemd.
    const [form, ...words] = state.Config.Healthcheck?.Test ?? [];
    if (words.length) {
      const check = form === "CMD-SHELL" ? ["/bin/sh", "-c", ...words] : words;
      const id = containerName(this.#project.name, name);
      const exit = await this.#ctx.exec({
        run: ["docker", "exec", id, ...check],
        label: `${name}.ready`,
        env: toEngine(this.#ctx.host),
        timeout: 30_000,
      });
      if (!exit.ok) return `its health check ${exit.ended}`;
    }
    const published = this.#project.ports.get(name)?.filter((_, index) => ports[index]?.protocol === "tcp") ?? [];
    if (!published.length || (await Promise.all(published.map(answers))).includes(true)) return undefined;
    return `nothing listens on its port ${ports.map(({ target }) => target).join(" or ")}, at 0.0.0.0`;
  }
}

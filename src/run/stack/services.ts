import { unlessAborted } from "../../host/process/wait.ts";
import { withDerived } from "../../kinds/services/data-addresses.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import type { HostedServer, Service, ServiceInstance } from "../../model/service.ts";

interface Opened {
  readonly instance: ServiceInstance;
  /** The context to start it in, which is made once every service has its address. */
  context(): Context;
  readonly usedByBuild: boolean;
}

/** The services of one stack, as one. They start in order, while a build that needs none of them runs. */
export class Services {
  readonly #opened = new Map<string, Opened>();
  readonly #waiting: Opened[] = [];
  #started: Promise<void> = Promise.resolve();
  #startedForBuild: Promise<void> = this.#started;

  get instances(): ServiceInstance[] {
    return [...this.#opened.values()].map(({ instance }) => instance);
  }

  /** Every variable that a service gives, to any role. */
  get variables(): Env[] {
    return this.instances.flatMap(({ env, roleEnv }) => [env ?? {}, ...Object.values(roleEnv ?? {})]).map(withDerived);
  }

  get named(): [string, ServiceInstance][] {
    return [...this.#opened].map(([name, { instance }]) => [name, instance]);
  }

  get(name: string): ServiceInstance | undefined {
    return this.#opened.get(name)?.instance;
  }

  has(name: string): boolean {
    return this.#opened.has(name);
  }

  add(name: string, opened: Opened): void {
    this.#opened.set(name, opened);
    this.#waiting.push(opened);
  }

  /** Begins to start those that were opened since the last call. */
  start(): void {
    for (const { instance, context, usedByBuild } of this.#waiting.splice(0)) {
      this.#started = this.#started.then(() => instance.start(context()));
      if (usedByBuild) this.#startedForBuild = this.#started;
    }
    this.#started.catch(() => {});
  }

  ready(signal: AbortSignal): Promise<void> {
    return unlessAborted(this.#started, signal);
  }

  readyForBuild(signal: AbortSignal): Promise<void> {
    return unlessAborted(this.#startedForBuild, signal);
  }

  /** The server of the version in `ctx`, if a service runs it. */
  async serve(ctx: Context): Promise<HostedServer | undefined> {
    return this.instances.find(({ serve }) => serve)?.serve?.(ctx);
  }

  /** By name, services that start with a copy of the data. It gives nothing unless every one can be copied. */
  async snapshot(): Promise<Map<string, Service> | undefined> {
    if (this.instances.some(({ snapshot }) => !snapshot)) return undefined;
    const copies = new Map<string, Service>();
    for (const [name, instance] of this.named) if (instance.snapshot) copies.set(name, await instance.snapshot());
    return copies;
  }

  /** Discards their data. `between` runs while they are stopped. */
  async reset(between: () => void): Promise<void> {
    for (const instance of this.instances.reverse()) await instance.stop?.();
    between();
    for (const { instance, context } of this.#opened.values()) await instance.reset(context());
  }
}

import { addressVariables, LOOPBACK, reservePort } from "../../host/process/ports.ts";
import type { LoopbackProxy, ProxyOptions } from "../../host/process/proxy.ts";
import { type Build, SERVER } from "../../model/app.ts";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import type { Router } from "../../model/deployer.ts";
import type { Events } from "../../model/events.ts";

type Ports = Build["ports"];

/** Where a version's processes answer: `url` for its server, which may be remote, and ports for the others. */
export interface Backend {
  readonly url?: string | undefined;
  readonly ports: Ports;
}

export const urlAt = (port: number | undefined): string => `http://${LOOPBACK}:${port}`;

/** A round's ports, and the one public address that stays while the versions behind it change. */
export class Addresses {
  /** The ports of versions that replace one another. A version that runs beside them reserves its own. */
  readonly #ports = new Map<string, number>();
  readonly #scope: Scope;
  readonly events: Events;
  readonly #proxies = new Map<string, LoopbackProxy>();
  #router: Router<Backend> = () => ({ to: { ports: this.#ports } });
  #trust: Env = {};
  /** What the proxy tells the server about the public address. */
  #forwarded: Env = {};

  constructor(scope: Scope, events: Events) {
    this.events = events;
    this.#scope = scope;
  }

  /** Gives a port to each process that has none yet. */
  async reserve(names: readonly string[], beside = false): Promise<Ports> {
    const ports = beside ? new Map<string, number>() : this.#ports;
    for (const name of [SERVER, ...names]) if (!ports.has(name)) ports.set(name, await reservePort(this.#scope));
    return ports;
  }

  /** Puts a proxy at the public address, before the server's port. */
  async proxyServer(https: boolean): Promise<void> {
    const scope = this.#scope;
    const port = await reservePort(scope);
    const tls = https ? await import("../../host/process/certificate.ts") : undefined;
    const certificate = await tls?.makeCertificate();
    if (tls && certificate) {
      tls.trustHere(certificate.cert);
      this.#trust = tls.trustVariables(certificate.cert, scope.env, scope.scratch);
      this.#forwarded = { "x-forwarded-proto": "https", "x-forwarded-host": `${LOOPBACK}:${port}` };
    }
    await this.proxy(SERVER, { port, certificate, headers: this.#forwarded });
  }

  /** The proxy before the process `name` of whichever version the router picks. It starts on first use. */
  async proxy(name: string, options?: ProxyOptions): Promise<LoopbackProxy> {
    const router: Router<string> = (request) => {
      const { to, ...route } = this.#router(request);
      return { ...route, to: (name === SERVER && to.url) || urlAt(to.ports.get(name) ?? this.#ports.get(name)) };
    };
    const proxy =
      this.#proxies.get(name) ??
      (await (await import("../../host/process/proxy.ts")).startProxy(this.#scope, router, options));
    this.#proxies.set(name, proxy);
    return proxy;
  }

  route(router: Router<Backend>): void {
    this.#router = router;
  }

  /** The proxy at the public address, as the readiness probe needs to know it. */
  get front(): { url: string; headers: Env } | undefined {
    const url = this.#proxies.get(SERVER)?.url;
    return url ? { url, headers: this.#forwarded } : undefined;
  }

  /** What tells a command of the version with these ports where everything is. */
  variables(ports: Ports = this.#ports): Env {
    const port = ports.get(SERVER);
    if (port === undefined) return {};
    const others = [...ports].filter(([name]) => name !== SERVER).map(([name, each]) => addressVariables(name, each));
    return Object.assign({ PORT: String(port), WORLDGATE_URL: this.front?.url ?? urlAt(port) }, this.#trust, ...others);
  }

  /** Each process's URL leads through the router. Its port is its own, as the proxy speaks only HTTP. */
  async routedVariables(ports: Ports): Promise<Env> {
    const env: Record<string, string> = {};
    for (const [name, port] of ports) {
      if (name !== SERVER) Object.assign(env, addressVariables(name, port, (await this.proxy(name)).url));
    }
    return env;
  }
}

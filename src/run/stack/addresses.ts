import type { Certificate } from "../../host/process/certificate.ts";
import { addressVariables, LOOPBACK, reserveFixedPort, reservePort } from "../../host/process/ports.ts";
import { type LoopbackProxy, type ProxyOptions, startProxy } from "../../host/process/proxy.ts";
import { type Build, SERVER } from "../../model/app.ts";
import { pinnedPort } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import type { Events } from "../../model/events.ts";
import type { Router } from "../../model/routing.ts";

type Ports = Build["ports"];

/** Where a version's processes answer: `url` for its server, which may be remote, and ports for the others. */
export interface Backend {
  readonly url?: string | undefined;
  readonly ports: Ports;
}

export const urlAt = (port: number | undefined): string => `http://${LOOPBACK}:${port}`;

/** A stack's ports, and the one public address that stays while the versions behind it change. */
export class Addresses {
  /** The ports of versions that replace one another. A version that runs beside them reserves its own. */
  readonly #ports = new Map<string, number>();
  readonly #scope: Context;
  readonly events: Events;
  readonly #proxies = new Map<string, LoopbackProxy>();
  /** The name in the public address. */
  readonly #host: string;
  #router: Router<Backend> = () => ({ to: { ports: this.#ports } });
  #trust: Env = {};
  readonly #pinned: number | undefined;

  /** Only the first stack of a leg can have the port that `app.url` names. */
  constructor(scope: Context, events: Events, isFirst: boolean) {
    this.#pinned = isFirst ? pinnedPort(scope.fixture.app) : undefined;
    this.events = events;
    this.#scope = scope;
    this.#host = new URL(scope.fixture.app.url ?? urlAt(80)).hostname;
  }

  /** The server has this port, until a proxy takes it over. */
  #reservePublic(): Promise<number> {
    return this.#pinned ? reserveFixedPort(this.#scope, this.#pinned) : reservePort(this.#scope);
  }

  /** Gives a port to each process that has none yet. */
  async reserve(names: readonly string[], beside = false): Promise<Ports> {
    const ports = beside ? new Map<string, number>() : this.#ports;
    if (!beside && !ports.has(SERVER)) ports.set(SERVER, await this.#reservePublic());
    for (const name of [SERVER, ...names]) if (!ports.has(name)) ports.set(name, await reservePort(this.#scope));
    return ports;
  }

  async #certificate(): Promise<Certificate> {
    const { makeCertificate, trustHere, trustVariables } = await import("../../host/process/certificate.ts");
    const certificate = await makeCertificate(this.#host);
    trustHere(certificate.cert);
    this.#trust = trustVariables(certificate.cert, this.#scope.env, this.#scope.scratch);
    return certificate;
  }

  /** Puts a proxy at the public address, and the server on another port behind it. */
  async proxyServer(https: boolean, watch?: ProxyOptions["watch"]): Promise<void> {
    const port = this.#ports.get(SERVER) ?? (await this.#reservePublic());
    this.#ports.set(SERVER, await reservePort(this.#scope));
    const certificate = https ? await this.#certificate() : undefined;
    await this.#start(SERVER, { port, host: this.#host, certificate, watch });
  }

  /** The proxy before the process `name` of whichever version the router picks. It starts on first use. */
  async proxy(name: string, options?: ProxyOptions): Promise<LoopbackProxy> {
    // Before an app that runs elsewhere. Some clients send a `Secure` cookie only over https.
    const isSecure = name === SERVER && this.#scope.fixture.app.https;
    return (
      this.#proxies.get(name) ??
      this.#start(name, { certificate: isSecure ? await this.#certificate() : undefined, ...options })
    );
  }

  async #start(name: string, options: ProxyOptions): Promise<LoopbackProxy> {
    const router: Router<string> = (request) => {
      const { to, ...route } = this.#router(request);
      return { ...route, to: (name === SERVER && to.url) || urlAt(to.ports.get(name) ?? this.#ports.get(name)) };
    };
    const proxy = await startProxy(this.#scope, router, { ...options, events: this.events });
    this.#proxies.set(name, proxy);
    return proxy;
  }

  route(router: Router<Backend>): void {
    this.#router = router;
  }

  /** The public address and what the proxy there adds, for the readiness probe. Absent when it is the server's own. */
  get front(): { url: string; headers: Env } | undefined {
    const named = this.#host === LOOPBACK ? undefined : `http://${this.#host}:${this.#ports.get(SERVER)}`;
    const url = this.#proxies.get(SERVER)?.url ?? named;
    if (!url?.startsWith("https:")) return url ? { url, headers: {} } : undefined;
    return { url, headers: { "x-forwarded-proto": "https", "x-forwarded-host": new URL(url).host } };
  }

  /** What tells a command of the version with these ports where everything is. */
  variables(ports: Ports = this.#ports): Env {
    const port = ports.get(SERVER);
    if (port === undefined) return this.#trust;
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

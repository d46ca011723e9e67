import { type Deployment, SERVER } from "../../model/app.ts";
import type { Env } from "../../model/data.ts";
import type { Router } from "../../model/routing.ts";
import type { Role } from "../../model/service.ts";
import type { Target } from "../../model/suite.ts";
import type { Running } from "./processes.ts";
import type { StackWorld } from "./world.ts";

/** How a suite, or a command that a person typed, reaches the app. */
export interface Reach {
  readonly roles: readonly Role[];
  readonly address: Env;
  readonly target: Target;
  /** How many requests the app has had since, where a proxy counts them. */
  requests(): number | undefined;
}

interface ReachOptions {
  /** The stack's public address. */
  readonly url: string | undefined;
  readonly deployment: Running | undefined;
  readonly router: Router<Deployment> | undefined;
  /** Whether requests must be counted, even where the app runs elsewhere. */
  readonly counted: boolean;
}

export async function reach(
  world: StackWorld,
  { url: own, deployment, router, counted }: ReachOptions,
): Promise<Reach> {
  const { addresses, instance, isLocal } = world;
  const headers = instance.headers ?? {};
  if (router) {
    addresses.route((request) => {
      const { to, ...route } = router(request);
      return { ...route, to: { url: to.url, ports: to.build.ports } };
    });
  }
  const proxy = counted || router || world.isProxied ? await addresses.proxy(SERVER, { headers }) : undefined;
  const before = proxy?.requests() ?? 0;
  const url = own && (isLocal || !(counted || router) ? own : proxy?.urlFor(own));
  const delegate = instance.delegate?.bind(instance);
  return {
    roles: own ? ["suite"] : ["process", "suite"],
    address: {
      ...(url && { WORLDGATE_URL: url }),
      // Where the suite starts the server, PORT stays the place to start it.
      ...(url && isLocal && { PORT: new URL(url).port }),
      ...(router && deployment && (await addresses.routedVariables(deployment.build.ports))),
      WORLDGATE_HEADERS: JSON.stringify(headers),
    },
    target: {
      url,
      headers,
      writable: world.writable("requests", deployment?.build),
      delegate: own && delegate ? () => delegate(world.options.checkout.dir, own) : undefined,
    },
    requests: () => proxy && proxy.requests() - before,
  };
}

import { type Build, SERVER } from "../model/app.ts";
import type { SuiteConfig } from "../model/config.ts";
import type { Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import type { Router } from "../model/deployer.ts";
import type { Role } from "../model/service.ts";
import type { Target } from "../model/suite.ts";
import { runsHere } from "../model/world.ts";
import type { Redeployer } from "./redeploy/redeployer.ts";
import type { Backend } from "./stack/addresses.ts";
import type { Round } from "./stack/round.ts";

export interface AccessOptions {
  /** In a redeploy leg. */
  readonly redeployer?: Redeployer | undefined;
  /** Spreads the suite's requests over several versions. `ports` are those of the processes that it may call. */
  readonly routing?: { readonly router: Router<Backend>; readonly ports: Build["ports"] };
}

/** How one try of a suite reaches the app. */
export interface Access {
  readonly roles: readonly Role[];
  readonly address: Env;
  readonly target: Target;
  /** Why a pass would prove nothing: the app got no request, or no redeploy happened. */
  fault(green: boolean): string | undefined;
}

/** Whatever it opens ends with `scope`. */
export async function openAccess(
  round: Round,
  scope: Scope,
  { traffic }: Pick<SuiteConfig, "traffic">,
  { redeployer, routing }: AccessOptions = {},
): Promise<Access> {
  const { addresses, deployment, instance } = round;
  const headers = instance.headers ?? {};
  const here = runsHere(round.options.target);
  const remote = here ? undefined : (redeployer?.aliasUrl ?? deployment?.url);
  if (routing) addresses.route(routing.router);
  else if (remote) addresses.route(() => ({ to: { url: remote, ports: new Map() } }));
  const proxy = traffic || routing ? await addresses.proxy(SERVER, { headers }) : undefined;
  const requestsBefore = proxy?.requests();

  const viaProxy = remote && proxy?.urlFor(remote);
  const url = deployment?.url && (viaProxy ?? remote ?? addresses.variables().WORLDGATE_URL);
  const address: Record<string, string> = {
    ...(url && { WORLDGATE_URL: url }),
    // Where the suite starts the server, PORT stays the place to start it.
    ...(url && here && { PORT: new URL(url).port }),
    ...(routing && (await addresses.routedVariables(routing.ports))),
    WORLDGATE_HEADERS: JSON.stringify(headers),
  };

  /** Set once the suite has taken the deploys into its own hands. */
  let deploysItself = false;
  let redeploys: Pick<Target, "redeploy" | "delegate" | "deployer"> = {};
  if (redeployer && deployment && url) {
    const [{ openEndpoint }, { deployerFor }] = await Promise.all([
      import("./redeploy/endpoint.ts"),
      import("./redeploy/deployer.ts"),
    ]);
    Object.assign(address, await openEndpoint(scope, redeployer, url, round.leg.redactor));
    const { delegate } = instance;
    redeploys = {
      redeploy: (version) => redeployer.redeploy(version),
      deployer() {
        deploysItself = true;
        return deployerFor(round, redeployer, deployment, scope.signal);
      },
      delegate:
        delegate &&
        (() => {
          deploysItself = true;
          return delegate(round.options.checkout.dir, redeployer.aliasUrl ?? url);
        }),
    };
  }

  return {
    roles: deployment?.url ? ["suite"] : ["process", "suite"],
    address,
    target: {
      url,
      headers,
      writable: round.writable("requests"),
      serverLog: () => round.deployment?.serverLog?.() ?? "",
      ...redeploys,
    },
    fault(green) {
      if (traffic && proxy?.requests() === requestsBefore)
        return "it sent the app no request. It must call WORLDGATE_URL";
      const idle = redeployer && !redeployer.redeploys && !deploysItself;
      return idle && green ? 'it never redeployed. Call redeploy(), or take "redeploy" off it' : undefined;
    },
  };
}

import type { ServiceConfig } from "../../model/config.ts";
import type { Service, ServiceModule } from "../../model/service.ts";
import { runsHere, type World } from "../../model/world.ts";

/** The services that a fixture gets by naming them, with no `start`. Their code loads when a leg uses them. */
export const builtInServices: Readonly<Record<string, () => Promise<ServiceModule>>> = {
  compose: () => import("./compose/service.ts"),
  models: () => import("./models/service.ts"),
  postgres: () => import("./postgres/service.ts"),
  redis: () => import("./redis/service.ts"),
  mysql: () => import("./mysql/service.ts"),
  mongodb: () => import("./mongodb/service.ts"),
};

export async function loadService(config: ServiceConfig): Promise<Service> {
  const builtIn = config.start === undefined ? builtInServices[config.name] : undefined;
  return (await (builtIn?.() ?? import("./command/service.ts"))).create(config);
}

/** The services that a fixture with these of its own has in a world, in the order in which they start. */
export function servicesOf({ services = [], target }: World, own: readonly ServiceConfig[]): ServiceConfig[] {
  const ofWorld = services.map(
    (each): ServiceConfig => ({ ...each, start: undefined, env: {}, ready: { kind: "started" } }),
  );
  return [
    ...ofWorld,
    ...(runsHere(target) ? own : []).filter(({ name }) => !services.some((each) => each.name === name)),
  ];
}

import type { ServiceConfig } from "../../model/config.ts";
import type { Service, ServiceModule } from "../../model/service.ts";

/** The services that a fixture gets by naming them, with no `start`. Their code loads when a leg uses them. */
export const builtInServices: Readonly<Record<string, () => Promise<ServiceModule>>> = {
  models: () => import("./models/service.ts"),
  redis: () => import("./redis/service.ts"),
  mysql: () => import("./mysql/service.ts"),
  mongodb: () => import("./mongodb/service.ts"),
};

export async function loadService(config: ServiceConfig): Promise<Service> {
  const builtIn = config.start === undefined ? builtInServices[config.name] : undefined;
  return (await (builtIn?.() ?? import("./command/service.ts"))).create(config);
}

import type { Project, ServiceConfig, WorldConfig } from "../../model/config.ts";
import { legsIn } from "./needs.ts";

/** The services of the fixtures that run in a world. */
export function servicesIn(project: Project, world: WorldConfig): ServiceConfig[] {
  return project.fixtures.flatMap((fixture) => (legsIn(project, world, [fixture]).length > 0 ? fixture.services : []));
}

/** Whether it is the built-in Redis, or a command of the fixture's own that starts one. */
export function isRedis({ name, start }: ServiceConfig): boolean {
  return start === undefined ? name === "redis" : /^(exec +)?redis-server\b/.test(start);
}

import { loadService } from "../../kinds/services/kinds.ts";
import type { Project, ServiceConfig, WorldConfig } from "../../model/config.ts";
import type { Tool } from "../../model/tool.ts";
import { fixturesIn } from "./needs.ts";

/** The services of the fixtures that run in a world. */
export function servicesIn(project: Project, world: WorldConfig): ServiceConfig[] {
  return fixturesIn(project, world).flatMap(({ services }) => services);
}

/** The programs that these services say they need, each once. */
export async function toolsOf(configs: readonly ServiceConfig[]): Promise<Tool[]> {
  const tools = (await Promise.all(configs.map(loadService))).flatMap((service) => service.needs?.() ?? []);
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
}

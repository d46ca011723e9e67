import { n as loadService } from "./kinds-services-kinds.js";
import { n as fixturesIn } from "./entry-needs-needs.js";
// src/entry/needs/tools.ts
function servicesIn(project, world) {
	return fixturesIn(project, world).flatMap(({ services }) => services);
}
async function toolsOf(configs) {
	let tools = (await Promise.all(configs.map(loadService))).flatMap((service) => service.needs?.() ?? []);
	return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
}
export { toolsOf as n, servicesIn as t };

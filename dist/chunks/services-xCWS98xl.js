import { n as legsIn } from "./needs-BhReXPRi.js";
// src/entry/needs/services.ts
function servicesIn(project, world) {
	return project.fixtures.flatMap((fixture) => legsIn(project, world, [fixture]).length > 0 ? fixture.services : []);
}
function isRedis({ name, start }) {
	return start === void 0 ? name === "redis" : /^(exec +)?redis-server\b/.test(start);
}
export { servicesIn as n, isRedis as t };

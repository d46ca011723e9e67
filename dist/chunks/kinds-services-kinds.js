// src/model/world.ts
function runsHere(target) {
	return target === "dev" || target === "server";
}
// src/kinds/services/kinds.ts
const builtInServices = {
	compose: () => import("./kinds-services-compose-service.js"),
	models: () => import("./kinds-services-models-service.js"),
	postgres: () => import("./kinds-services-postgres-service.js"),
	redis: () => import("./kinds-services-redis-service.js"),
	mysql: () => import("./kinds-services-mysql-service.js"),
	mongodb: () => import("./kinds-services-mongodb-service.js")
};
async function loadService(config) {
	return (await ((config.start === void 0 ? builtInServices[config.name] : void 0)?.() ?? import("./kinds-services-command-service.js"))).create(config);
}
function servicesOf({ services = [], target }, own) {
	return [...services.map((each) => ({
		...each,
		start: void 0,
		env: {},
		ready: { kind: "started" }
	})), ...(runsHere(target) ? own : []).filter(({ name }) => !services.some((each) => each.name === name))];
}
export { runsHere as i, loadService as n, servicesOf as r, builtInServices as t };

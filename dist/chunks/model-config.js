// src/model/config.ts
const MOCK = "mock";
function isNamedModel(id) {
	return id !== "mock" && id !== "own";
}
const policies = [
	"required",
	"advisory",
	"release"
], composeStart = (app) => `docker compose up ${app}`;
function inWorld(fixture, world) {
	let app = Object.hasOwn(fixture.worldApps, world) && fixture.worldApps[world];
	return app ? {
		...fixture,
		app
	} : fixture;
}
function pinnedPort({ url }) {
	return Number(/:(\d+)\/?$/.exec(url ?? "")?.[1]) || void 0;
}
function signoffFile(playbook) {
	return `${playbook.replace(/\.(md|markdown)$/i, "")}.signoff.json`;
}
function variableSuffix(name) {
	return name.toUpperCase().replace(/\W/g, "_");
}
export { pinnedPort as a, variableSuffix as c, isNamedModel as i, composeStart as n, policies as o, inWorld as r, signoffFile as s, MOCK as t };

import { a as readManifest, n as installed } from "./host-packages-packages.js";
import { n as packageDirOf } from "./kinds-eve-layout.js";
// src/kinds/eve/requirements.ts
const POSTGRES_PACKAGE = "@workflow/world-postgres", POSTGRES_RELEASES = [
	{
		eve: "1.9.0",
		least: "5.1.1",
		advice: "5.1.1 or newer"
	},
	{
		eve: "1.0.0",
		least: "5.0.0",
		advice: "version 5"
	},
	{
		eve: "0.27.0",
		least: "5.0.0",
		advice: "5.0.0-beta.27"
	}
];
function isAtLeast(version, least) {
	let sortable = (each) => each.replace(/[-+].*/, "").replace(/\d+/g, (part) => part.padStart(9, "0"));
	return sortable(version) >= sortable(least);
}
function versionOf(name, dir) {
	let path = installed(name, dir);
	if (path) return readManifest(path)?.version ?? "";
	let manifest = readManifest(packageDirOf(dir)), range = manifest?.dependencies[name] ?? manifest?.devDependencies[name];
	return range && (/^[\^~=]?(\d+\.\d+\.\d+\S*)$/.exec(range)?.[1] ?? "");
}
function worldPackageOf(world) {
	return world.package ?? (world.kind === "postgres" ? "@workflow/world-postgres" : void 0);
}
function worldPackageFault(fixture, dir, world) {
	let name = worldPackageOf(world);
	if (!name) return;
	let [eve, has] = [versionOf("eve", dir), versionOf(name, dir)], wanted = eve && name === "@workflow/world-postgres" ? POSTGRES_RELEASES.find((each) => isAtLeast(eve, each.eve)) : void 0, otherwise = "or keep the fixture out of this world";
	if (has === void 0) return `${fixture.name} does not depend on ${name}. Add ${wanted ? `${wanted.advice}, which eve ${eve} needs` : "it"}, ${otherwise}.`;
	if (has && wanted && !isAtLeast(has, wanted.least)) return `${fixture.name} has ${name} ${has}, and eve ${eve} needs ${wanted.advice}. Install that, ${otherwise}.`;
}
function lacks(fixture, dir, world) {
	let eve = versionOf("eve", dir);
	return [eve && isAtLeast(eve, "1.0.0") && versionOf("just-bash", dir) === void 0 && `${fixture.name} does not depend on just-bash, so eve ${eve} would install it in the middle of an eval. Add version 3.`, eve !== void 0 && worldPackageFault(fixture, dir, world)].flatMap((each) => each || []);
}
export { worldPackageFault as a, versionOf as i, isAtLeast as n, worldPackageOf as o, lacks as r, POSTGRES_PACKAGE as t };

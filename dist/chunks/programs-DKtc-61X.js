import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { join } from "node:path";
import { _ as warning, c as group, t as addPath, v as exec } from "./core-BNlvQnTc.js";
import { J as findProgram, Y as pathOf } from "./run-Dxpj1X40.js";
import { n as findRedis } from "./service-BQEXC7Ju.js";
import { d as messageOf } from "./errors-CORK4A4V.js";
import { w as loadProject } from "./plan-CIID34lU.js";
import { o as commandsOf, s as runs } from "./needs-BhReXPRi.js";
import { t as isRedis } from "./services-xCWS98xl.js";
import { a as hostVariables, o as jobFile, t as printable } from "./log-aPrGhzTM.js";
// src/entry/actions/programs.ts
var import_fs = __toESM(require_fs(), 1);
const PYTHON_MANAGERS = [
	"uv",
	"poetry",
	"pdm",
	"pipenv"
];
function isOnPath(name) {
	return findProgram(name, pathOf(process.env)) !== void 0;
}
async function installPythonManager(name) {
	let home = jobFile(`python-${name}`);
	await exec("python3", [
		"-m",
		"venv",
		join(home, "venv")
	]), await exec(`"${join(home, "venv/bin/pip")}"`, [
		"install",
		"--quiet",
		"--disable-pip-version-check",
		name
	]), (0, import_fs.mkdirSync)(join(home, "bin")), (0, import_fs.symlinkSync)(join(home, "venv/bin", name), join(home, "bin", name)), addPath(join(home, "bin"));
}
async function installRedis() {
	if (process.platform === "darwin") return void await exec("brew", ["install", "redis"]);
	let asRoot = (...words) => process.getuid?.() === 0 ? exec(words[0], words.slice(1)) : exec("sudo", ["--non-interactive", ...words]), install = () => asRoot("apt-get", "install", "--yes", "--no-install-recommends", "redis-server");
	await install().catch(() => asRoot("apt-get", "update").then(install)), await asRoot("systemctl", "stop", "redis-server").catch(() => {});
}
async function tryInstall(name, install) {
	await group(`Install ${name}`, install).catch((error) => {
		warning(printable(`${name} could not be installed: ${messageOf(error)}`));
	});
}
async function installPrograms(workspace, legs) {
	let project = loadProject(workspace.root), pairs = project.worlds.flatMap((world) => project.fixtures.filter(({ name }) => legs.some((leg) => leg.world === world.name && leg.fixture === name)).map((fixture) => ({
		world,
		fixture
	}))), commands = pairs.map(({ fixture, world }) => commandsOf(project, fixture, world)).join("\n");
	for (let name of PYTHON_MANAGERS) {
		let installsItself = RegExp(`\\bpip[x3]? install [^\\n;&|]*\\b${name}\\b`).test(commands);
		!runs(commands, name) || installsItself || isOnPath(name) || await tryInstall(name, () => installPythonManager(name));
	}
	return pairs.some(({ fixture }) => fixture.services.some(isRedis)) && !findRedis(hostVariables()) && await tryInstall("Redis", installRedis), {
		...workspace,
		host: hostVariables()
	};
}
export { installPrograms as t };

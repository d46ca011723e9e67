import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { _ as warning, a as exportVariable, c as group, t as addPath, v as exec } from "./actions-core-lib-core.js";
import { n as pathOf, t as findProgram } from "./host-process-path.js";
import { r as servicesOf } from "./kinds-services-kinds.js";
import { t as loadWorld } from "./kinds-worlds-kinds.js";
import { s as messageOf } from "./model-errors.js";
import { n as loadProject } from "./plan-config-project.js";
import { c as commandsOf, l as runs } from "./entry-needs-needs.js";
import { n as toolsOf } from "./entry-needs-tools.js";
import { a as hostVariables, i as githubWorkspace, n as say, o as jobFile, t as printable } from "./entry-actions-log.js";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { i as git, t as askGit } from "./host-git-git.js";
import { n as lockedWorldgate, t as OWN_COMMIT } from "./host-packages-own-package.js";
// src/entry/actions/private-copy.ts
function addressesOf({ url }) {
	let [, name] = /github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?$/.exec(url) ?? [];
	return name ? [
		"https://github.com/",
		"ssh://git@github.com/",
		"git@github.com:"
	].map((at) => `${at}${name}.git`) : [url];
}
async function isReadable(addresses, cwd) {
	let env = { GIT_SSH_COMMAND: process.env.GIT_SSH_COMMAND ?? "ssh -oBatchMode=yes -oConnectTimeout=15 -oStrictHostKeyChecking=accept-new" };
	for (let address of addresses) if (await askGit([
		"ls-remote",
		address,
		"HEAD"
	], {
		cwd,
		env
	}) !== void 0) return !0;
	return !1;
}
async function commitOwnFiles(cwd) {
	let home = dirname(createRequire(import.meta.url).resolve("worldgate/package.json")), author = [
		"-c",
		"user.name=worldgate",
		"-c",
		"user.email=",
		"-c",
		"commit.gpgSign=false"
	], env = {
		GIT_AUTHOR_DATE: "@0 +0000",
		GIT_COMMITTER_DATE: "@0 +0000"
	};
	return existsSync(join(cwd, ".git")) || (await git(["init"], { cwd }), await git([
		"--work-tree",
		home,
		"add",
		"--force",
		"package.json",
		"dist",
		"schemas"
	], { cwd }), await git([
		...author,
		"commit",
		"--no-verify",
		"--message",
		"The action's own files"
	], {
		cwd,
		env
	})), (await git(["rev-parse", "HEAD"], { cwd })).trim();
}
function configureGit(key, value) {
	let index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
	process.env[`GIT_CONFIG_KEY_${index}`] = key, process.env[`GIT_CONFIG_VALUE_${index}`] = value, process.env.GIT_CONFIG_COUNT = String(index + 1);
}
async function standInForPrivateCopy({ root, fixtures }) {
	let [lock] = [...new Set([root, ...fixtures.map(({ dir }) => join(root, dir))])].flatMap((dir) => lockedWorldgate(dir, githubWorkspace()) ?? []);
	if (!lock) return;
	let [dir, addresses] = [jobFile("package"), addressesOf(lock)];
	if (mkdirSync(dir, { recursive: !0 }), !await isReadable(addresses, dir)) {
		say(`This job cannot read ${addresses[0]}, so the install gets worldgate from this action's own files.`), process.env[OWN_COMMIT] = await commitOwnFiles(dir);
		for (let address of addresses) configureGit(`url.${pathToFileURL(dir)}.insteadOf`, address);
	}
}
// src/entry/actions/system-packages.ts
function find(...names) {
	let dirs = [...pathOf(process.env), ...process.env.CONDA ? [join(process.env.CONDA, "bin")] : []];
	return names.map((name) => findProgram(name, dirs)).find(Boolean);
}
function asRoot(...words) {
	return process.getuid?.() === 0 ? exec(words[0], words.slice(1)) : exec("sudo", ["--non-interactive", ...words]);
}
async function fromApt(name) {
	let install = () => asRoot("apt-get", "install", "--yes", "--no-install-recommends", name);
	await install().catch(() => asRoot("apt-get", "update").then(install)), await asRoot("systemctl", "stop", name).catch(() => {});
}
async function fromCondaForge(name, packages) {
	let conda = find("micromamba", "mamba", "conda");
	if (!conda) throw Error("this runner has no conda. Use ubuntu-24.04, or install it in an earlier step.");
	let prefix = jobFile(`conda-${name.toLowerCase().replace(/\W/g, "-")}`);
	await exec(`"${conda}"`, [
		"create",
		"--yes",
		"--quiet",
		"--prefix",
		prefix,
		"--override-channels",
		"--channel",
		"conda-forge",
		...packages
	]), exportVariable("PATH", `${process.env.PATH}:${join(prefix, "bin")}`);
}
async function installTool({ name, apt, brew, conda }) {
	let otherwise = (why) => conda ? fromCondaForge(name, conda) : Promise.reject(why);
	brew && process.platform === "darwin" ? await exec("brew", ["install", brew]).catch(otherwise) : apt && find("apt-get") ? await fromApt(apt).catch(otherwise) : await otherwise(Error("no package manager of this runner has it. Install it in an earlier step."));
}
// src/entry/actions/programs.ts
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
	]), mkdirSync(join(home, "bin")), symlinkSync(join(home, "venv/bin", name), join(home, "bin", name)), addPath(join(home, "bin"));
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
	let services = await Promise.all(pairs.map(async ({ world, fixture }) => servicesOf(await loadWorld(world), fixture.services)));
	for (let tool of await toolsOf(services.flat())) tool.isPresent(hostVariables()) || await tryInstall(tool.name, () => installTool(tool));
	return await standInForPrivateCopy(project).catch((error) => warning(printable(messageOf(error)))), {
		...workspace,
		host: hostVariables()
	};
}
export { installPrograms as t };

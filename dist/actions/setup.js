import { _ as warning, a as exportVariable, h as setSecret, o as getInput } from "../chunks/actions-core-lib-core.js";
import { n as parseBrowsers } from "../chunks/model-browsers.js";
import { i as UsageError } from "../chunks/model-errors.js";
import { n as loadProject } from "../chunks/plan-config-project.js";
import { d as secretInputs, i as githubWorkspace, u as readWorkspace } from "../chunks/entry-actions-log.js";
import { t as installPackageManagers } from "../chunks/entry-actions-package-managers.js";
import { n as step } from "../chunks/entry-actions-step.js";
// src/entry/actions/entries/setup.ts
const PLAIN = "A plain setting belongs in the \"env\" of e2e.json.";
function exportSecrets() {
	let secrets = secretInputs();
	for (let line of [...secrets.values()].flatMap((value) => value.split("\n"))) line.trim() && setSecret(line);
	if ([...secrets.keys()].some((name) => name.toUpperCase() === "NODE_OPTIONS")) throw new UsageError(`GitHub passes no NODE_OPTIONS on to later steps. Take it out of the secrets. ${PLAIN}`);
	for (let [name, value] of secrets) exportVariable(name, value);
	let short = [...secrets].flatMap(([name, value]) => value && value.length < 6 ? name : []);
	short.length > 0 && warning(`Too short for a secret: ${short.join(", ")}. GitHub hides such a value wherever it occurs in the log, and worldgate does not redact it from uploads. ${PLAIN}`), secrets.size > 0 && exportVariable("WORLDGATE_SECRETS", [process.env.WORLDGATE_SECRETS, ...secrets.keys()].filter(Boolean).join());
}
await step(async () => {
	exportSecrets(), function() {
		let browsers = parseBrowsers(getInput("browsers"), "browsers");
		browsers.length > 0 && exportVariable("WORLDGATE_BROWSERS", browsers.join()), browsers.includes("cypress") && exportVariable("CYPRESS_INSTALL_BINARY", process.env.CYPRESS_INSTALL_BINARY ?? 0);
	}(), await installPackageManagers(loadProject(readWorkspace().root), githubWorkspace());
});
export {};

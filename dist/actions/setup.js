import { a as exportVariable, h as setSecret, o as getInput } from "../chunks/core-BNlvQnTc.js";
import { C as parseBrowsers } from "../chunks/run-Dxpj1X40.js";
import { w as loadProject } from "../chunks/plan-CIID34lU.js";
import { d as secretInputs, i as githubWorkspace, u as readWorkspace } from "../chunks/log-aPrGhzTM.js";
import { t as installPackageManagers } from "../chunks/package-managers-BcKRLCyP.js";
import { n as step } from "../chunks/step-CfQu-9Xg.js";
// src/entry/actions/entries/setup.ts
function exportSecrets() {
	let secrets = secretInputs();
	for (let [name, value] of secrets) {
		for (let line of value.split("\n").filter((each) => each.trim())) setSecret(line);
		exportVariable(name, value);
	}
	secrets.size > 0 && exportVariable("WORLDGATE_SECRETS", [process.env.WORLDGATE_SECRETS, ...secrets.keys()].filter(Boolean).join());
}
await step(async () => {
	exportSecrets(), function() {
		let browsers = parseBrowsers(getInput("browsers"), "browsers");
		browsers.length > 0 && exportVariable("WORLDGATE_BROWSERS", browsers.join()), browsers.includes("cypress") && exportVariable("CYPRESS_INSTALL_BINARY", process.env.CYPRESS_INSTALL_BINARY ?? 0);
	}(), await installPackageManagers(loadProject(readWorkspace().root), githubWorkspace());
});
export {};

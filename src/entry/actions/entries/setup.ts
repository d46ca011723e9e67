import * as core from "@actions/core";
import { parseBrowsers } from "../../../model/browsers.ts";
import { loadProject } from "../../../plan/config/project.ts";
import { githubWorkspace, readWorkspace, secretInputs } from "../inputs.ts";
import { installPackageManagers } from "../package-managers.ts";
import { step } from "../step.ts";

function exportSecrets(): void {
  const secrets = secretInputs();
  for (const [name, value] of secrets) {
    for (const line of value.split("\n").filter((each) => each.trim())) core.setSecret(line);
    core.exportVariable(name, value);
  }
  if (secrets.size > 0) {
    core.exportVariable("WORLDGATE_SECRETS", [process.env.WORLDGATE_SECRETS, ...secrets.keys()].filter(Boolean).join());
  }
}

/** The legs install the browsers, since only the installed dependencies know which version. */
function requestBrowsers(): void {
  const browsers = parseBrowsers(core.getInput("browsers"), "browsers");
  if (browsers.length > 0) core.exportVariable("WORLDGATE_BROWSERS", browsers.join());
  if (browsers.includes("cypress"))
    core.exportVariable("CYPRESS_INSTALL_BINARY", process.env.CYPRESS_INSTALL_BINARY ?? 0);
}

await step(async () => {
  exportSecrets();
  requestBrowsers();
  await installPackageManagers(loadProject(readWorkspace().root), githubWorkspace());
});

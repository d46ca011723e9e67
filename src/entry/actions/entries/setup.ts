import * as core from "@actions/core";
import { SHORTEST } from "../../../host/process/needles.ts";
import { parseBrowsers } from "../../../model/browsers.ts";
import { UsageError } from "../../../model/errors.ts";
import { loadProject } from "../../../plan/config/project.ts";
import { githubWorkspace, readWorkspace, secretInputs } from "../inputs.ts";
import { installPackageManagers } from "../package-managers.ts";
import { step } from "../step.ts";

const PLAIN = 'A plain setting belongs in the "env" of e2e.json.';

function exportSecrets(): void {
  const secrets = secretInputs();
  for (const line of [...secrets.values()].flatMap((value) => value.split("\n"))) if (line.trim()) core.setSecret(line);
  if ([...secrets.keys()].some((name) => name.toUpperCase() === "NODE_OPTIONS")) {
    throw new UsageError(`GitHub passes no NODE_OPTIONS on to later steps. Take it out of the secrets. ${PLAIN}`);
  }
  for (const [name, value] of secrets) core.exportVariable(name, value);
  const short = [...secrets].flatMap(([name, value]) => (value && value.length < SHORTEST ? name : []));
  if (short.length > 0) {
    const effect =
      "GitHub hides such a value wherever it occurs in the log, and worldgate does not redact it from uploads.";
    core.warning(`Too short for a secret: ${short.join(", ")}. ${effect} ${PLAIN}`);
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

import * as core from "@actions/core";
import { loadProject } from "../../../plan/config/project.ts";
import { githubWorkspace, readWorkspace } from "../inputs.ts";
import { installPackageManagers } from "../package-managers.ts";
import { parseSecretLines } from "../secret-lines.ts";
import { step } from "../step.ts";

await step(async () => {
  const secrets = parseSecretLines(core.getInput("env"));
  for (const [name, value] of secrets) {
    for (const line of value.split("\n").filter((each) => each.trim())) core.setSecret(line);
    core.exportVariable(name, value);
  }
  if (secrets.size > 0) {
    core.exportVariable("WORLDGATE_SECRETS", [process.env.WORLDGATE_SECRETS, ...secrets.keys()].filter(Boolean).join());
  }
  await installPackageManagers(loadProject(readWorkspace().root), githubWorkspace());
});

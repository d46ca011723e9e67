// Writes docs/reference/ from what ships. With --check, fails when a page is stale instead.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { actionsPage } from "./reference/actions.mjs";
import { cliPage } from "./reference/cli.mjs";
import { conversationPage, fixturePage, registryPage } from "./reference/keys.mjs";
import { variablesPage } from "./reference/variables.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const pages = {
  e2e: fixturePage,
  matrix: registryPage,
  conversation: conversationPage,
  cli: cliPage,
  variables: variablesPage,
  actions: actionsPage,
};

for (const [name, blocks] of Object.entries(pages)) {
  const path = `docs/reference/${name}.md`;
  const text = `${["<!-- Written by `npm run docs`. Do not edit. -->", ...(await blocks())].filter(Boolean).join("\n\n")}\n`;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run "npm run docs" and commit the result.`);
    process.exitCode = 1;
  }
}

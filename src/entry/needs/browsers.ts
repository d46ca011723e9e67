import { join } from "node:path";
import { globSync } from "tinyglobby";
import { nodesIn, parseScript, spellingOf } from "../../host/input/js-source.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { readManifest } from "../../host/packages/packages.ts";
import type { Browser } from "../../model/browsers.ts";
import { runs } from "./commands.ts";

/** How a Playwright configuration asks for each browser: by its name, or by a device that runs it. */
const mentions: readonly (readonly [Browser, RegExp])[] = [
  ["chromium", /chromium|Desktop (Chrome|Edge)|Pixel|Galaxy|Nexus|Moto/],
  ["firefox", /firefox/i],
  ["webkit", /webkit|Desktop Safari|iPhone|iPad/],
];

/** The code of the fixture's Playwright configurations. A new one lists, in comments, browsers that it does not use. */
function playwrightConfig(dir: string): string {
  const files = globSync("{,*/,*/*/}playwright*.config.{js,ts,mjs,mts,cjs,cts}", {
    cwd: dir,
    ignore: ["**/node_modules/**"],
  });
  return spellingOf(files.flatMap((name) => nodesIn(parseScript(readText(join(dir, name), join(dir, name), MiB)))));
}

function playwrightBrowsers(dir: string, commands: string): Browser[] {
  const chosen = [...commands.matchAll(/--(?:project|browser)[= ]["']?([\w-]+)/g)].map(([, name]) => name);
  const known = mentions.map(([name]) => name);
  if (chosen.length > 0 && chosen.every((name) => known.some((each) => each === name))) {
    return known.filter((name) => chosen.includes(name));
  }
  const config = playwrightConfig(dir);
  const named = mentions.filter(([, pattern]) => pattern.test(config)).map(([name]) => name);
  return named.length > 0 ? named : ["chromium"];
}

/** The browsers that the fixture in `dir` has to download, given the commands that it runs. */
export function browsersOf(dir: string, commands: string): Browser[] {
  const { dependencies, devDependencies } = readManifest(dir) ?? {};
  const declared = { ...dependencies, ...devDependencies };
  // A wrapper script hides the test runner, so a dependency counts too, unless the commands name another runner.
  const isHidden = !runs(commands, "playwright|cypress|vitest|jest|mocha|pytest");
  const playwright =
    runs(commands, "playwright") ||
    "playwright" in declared ||
    "@vitest/browser-playwright" in declared ||
    (isHidden && "@playwright/test" in declared);
  const cypress = runs(commands, "cypress") || (isHidden && "cypress" in declared);
  return [...(playwright ? playwrightBrowsers(dir, commands) : []), ...(cypress ? (["cypress"] as const) : [])];
}

// Playwright and Cypress, and what their configuration says of the server.
import { posix } from "node:path";
import * as z from "zod";
import type { Env } from "../../../model/data.ts";
import { readJsConfig } from "../sources/js-config.ts";
import { flagValues } from "../sources/shell.ts";
import { envOf, readVariables } from "../sources/variables.ts";
import { type Ecosystem, portOf, type TestCall } from "./ecosystem.ts";
import { SCRIPT } from "./node.ts";
import { configOf, JS, matching, patterns, text, USUAL } from "./node-tests.ts";

const project = z.object({
  name: text,
  testDir: text,
  testMatch: patterns,
  testIgnore: patterns,
  use: z.object({ baseURL: text }).optional().catch(undefined),
});
const webServer = z.object({
  command: text,
  url: text,
  port: z.coerce.number().optional().catch(undefined),
  cwd: text,
  env: z.record(z.string(), z.unknown()).catch({}),
});
const playwrightKeys = project.extend({
  outputDir: z.string().catch("test-results"),
  projects: z.array(project.catch({})).catch([]),
  webServer: z.union([z.array(webServer), webServer.transform((one) => [one])]).catch([]),
});
const cypressPart = z.object({ baseUrl: text, specPattern: patterns, excludeSpecPattern: patterns }).catch({});
const cypressKeys = z.object({ e2e: cypressPart, component: cypressPart });

function playwright(
  call: TestCall,
): z.output<typeof playwrightKeys> & { file: string | undefined; dir: string; envFiles: string[]; inherited: Env } {
  const { repo } = call.part;
  const file = configOf(call, `playwright.config.${SCRIPT}`);
  const dir = file ? posix.dirname(file) : call.dir;
  // The configuration loads these itself, and the server that it starts inherits them.
  const envFiles = [...repo.read(file ?? "").matchAll(/["'`]([\w./]*\.env[\w.]*)["'`]/g)]
    .map(([, path = ""]) => posix.join(dir, path))
    .filter(repo.has);
  const env = { ...envOf(envFiles.flatMap((each) => readVariables(repo, each))), ...call.env };
  return { ...playwrightKeys.parse(Object(readJsConfig(repo, file, env))), file, dir, envFiles, inherited: env };
}

function cypress(call: TestCall): z.output<typeof cypressPart> & { file: string | undefined } {
  const file = configOf(call, `cypress.config.${SCRIPT}`, /^(-C|--config-file)$/);
  const config = cypressKeys.parse(Object(readJsConfig(call.part.repo, file, call.env)));
  if (call.args.includes("--component")) return { specPattern: ["**/*.cy.*"], ...config.component, file };
  return { specPattern: ["cypress/e2e/**/*.cy.*"], ...config.e2e, file };
}

export const browsers: Ecosystem = {
  programs: {
    provided: /^(playwright (install|merge-reports|show-report|codegen)|cypress (install|verify|info|open))/,
  },
  runners: [
    {
      name: "playwright",
      called: /^playwright test(?= |$)/,
      files: JS,
      picks(call) {
        const config = playwright(call);
        const wanted = flagValues(call.args, /^--project$/);
        const chosen = config.projects.filter(({ name = "" }) => !wanted.length || wanted.includes(name));
        const tests = (chosen.length ? chosen : [{}]).map((own) => {
          const { testDir = ".", testMatch = [USUAL], testIgnore = [] } = { ...config, ...own };
          const [isIn, isOut] = [testMatch, testIgnore].map((all) =>
            matching(
              ".",
              all.map((each) => (typeof each === "string" ? `**/${each}` : each)),
            ),
          );
          const isBelow = matching(posix.join(config.dir, testDir).replace(/\/$/, ""), ["**"]);
          return (file: string) => isBelow(file) && isIn?.(file) && !isOut?.(file);
        });
        const isOthers = (file: string): boolean =>
          /["'](vitest|node:test|@jest\/globals)["']/.test(call.part.repo.read(file));
        return (file) => tests.some((test) => test(file)) && !isOthers(file);
      },
      keys(call) {
        const { file, dir, outputDir } = playwright(call);
        return {
          playwright: file,
          artifacts: [posix.join(dir, outputDir, "**")],
          // The draft follows what the configuration does in CI, so it must do the same here.
          env: /\benv\.CI\b/.test(call.part.repo.read(file ?? "")) ? { CI: "true" } : {},
        };
      },
      browsing(call) {
        const { file = "playwright", dir, envFiles, inherited, webServer, ...config } = playwright(call);
        const baseUrl = [config, ...config.projects].map(({ use }) => use?.baseURL).find(Boolean);
        const servers = webServer.map(({ command = "", url, port, cwd = ".", env }) => ({
          command,
          url: url ?? `http://localhost:${port ?? ""}`,
          dir: posix.join(dir, cwd),
          env: Object.fromEntries(
            Object.entries(env).flatMap(([name, value]) =>
              value === undefined || name === "CI" || inherited[name] === value ? [] : [[name, String(value)]],
            ),
          ),
        }));
        // Playwright still starts the other servers, such as a mock API.
        const server =
          servers.length > 1 ? servers.find(({ url }) => portOf(url) === (portOf(baseUrl) ?? "")) : servers[0];
        return { from: file, baseUrl, server: server ?? (servers[0] && { ...servers[0], command: "" }), envFiles };
      },
    },
    {
      name: "cypress",
      called: /^cypress run(?= |$)/,
      files: JS,
      picks(call) {
        const { specPattern, excludeSpecPattern } = cypress(call);
        const [isIn, isOut] = [matching(call.dir, specPattern), matching(call.dir, excludeSpecPattern)];
        return (file) => isIn(file) && !isOut(file);
      },
      keys: ({ dir }) => ({ artifacts: [posix.join(dir, "cypress/screenshots/**")] }),
      browsing: (call) => ({ from: cypress(call).file ?? "cypress", baseUrl: cypress(call).baseUrl }),
    },
  ],
};

import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { server } from "../../../support/apps.ts";
import { project, repository } from "../../../support/project.ts";

const run = 'playwright test --config "$WORLDGATE_PLAYWRIGHT_CONFIG" --reporter=junit --workers=1';

test("a Playwright configuration with a web server on a fixed port tests the leg's server, unedited", async () => {
  const fixture = (name, file, config, path) => ({
    [`fixtures/${name}/e2e.json`]: {
      install: false,
      app: { start: "node server.mjs" },
      suites: [{ run, playwright: file, traffic: true }],
    },
    [`fixtures/${name}/server.mjs`]: server("return path;"),
    [`fixtures/${name}/${file}`]: config,
    [`fixtures/${name}/checks/a.spec.ts`]: `import { expect, test } from "@playwright/test";
      test("answers", async ({ request }) => expect(await (await request.get("page")).text()).toBe("${path}"));`,
  });
  const repo = project({
    ".gitignore": "node_modules\n",
    // Its own server would fail, and it refuses to reuse one.
    ...fixture(
      "one",
      "playwright.config.ts",
      'export default { testDir: "checks", webServer: { command: "exit 1", port: 1 } };',
      "/page",
    ),
    ...fixture(
      "two",
      "playwright.config.js",
      `module.exports = {
        projects: [{ testDir: "checks", use: { baseURL: "http://127.0.0.1:1/shop/" } }],
        webServer: [{ command: "exit 1", url: "http://127.0.0.1:1" }, { command: "! printenv PORT && touch other && echo up && sleep 60", wait: { stdout: /up/ } }],
      };`,
      "/shop/page",
    ),
  });
  symlinkSync(join(repository, "node_modules"), join(repo.dir, "node_modules"));
  const { code, stdout } = await repo.run([], { CI: "true" });
  expect([code, stdout]).toEqual([0, expect.stringContaining("2 cases passed")]);

  const up = repo.start(["up", "--fixture", "two"]);
  onTestFinished(() => void up.child.kill("SIGINT"));
  await expect.poll(() => up.output.stdout, { timeout: 60_000 }).toContain("is up.");
  const typed = await repo.cli(["exec", "--", "playwright", "test", "-g", "answers"]);
  expect([typed.code, typed.stdout]).toEqual([0, expect.stringContaining("1 passed")]);
  up.child.kill("SIGINT");
  await up.done;
  const left = readdirSync(join(repo.dir, "fixtures/two"));
  expect([left.includes("other"), left.filter((name) => name.startsWith(".worldgate"))]).toEqual([true, []]);
});

test("Jest's own JSON is a report, in which a file that did not load is a failure", async () => {
  const file = (status, ...statuses) => ({
    name: "/app/a.test.js",
    status,
    message: status === "failed" ? "Cannot find module" : "",
    assertionResults: statuses.map((each, index) => ({ fullName: `case ${index}`, status: each, failureMessages: [] })),
  });
  const reports = {
    good: [file("passed", "passed", "pending")],
    failing: [file("failed", "passed", "failed")],
    unloaded: [file("passed", "passed"), file("failed")],
    todo: [file("passed", "todo")],
  };
  const files = Object.entries(reports).flatMap(([name, testResults]) => [
    [`fixtures/${name}/out.json`, { testResults }],
    [`fixtures/${name}/e2e.json`, { suites: [{ run: 'cp out.json "$WORLDGATE_REPORT"' }] }],
  ]);
  const { legs } = await project(Object.fromEntries(files)).run();
  expect(Object.keys(reports).map((name) => legs[`local/${name}`].outcome)).toEqual([
    "passed",
    "failed",
    "failed",
    "empty",
  ]);
});

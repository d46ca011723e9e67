// The runners that this project has installed, for real. The others' reports are in test/kinds/runners/dialects.test.ts.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, reporting, repository } from "../../../support/project.ts";

const node = 'node --test --test-reporter=junit --test-reporter-destination="$WORLDGATE_REPORT"';
const once = 'if (!fs.existsSync("tried")) { fs.writeFileSync("tried", ""); throw new Error("once"); }';
const vitest = `import fs from "node:fs"; import { test } from "vitest"; test("a", () => { ${once} });`;
const nodeTest = (code) => `const fs = require("node:fs"), { test } = require("node:test"); ${code}`;

const fixtures = {
  "vitest-retry": [{ run: "vitest run --root . --retry=1 --reporter=junit --outputFile=$WORLDGATE_REPORT" }, "flaky"],
  "node-todo": [{ run: node }, "passed"],
  "node-exit": [{ run: node }, "failed"],
  "node-load": [{ run: node, retries: 1 }, "flaky"],
  tee: [{ run: `(${reporting()}; exit 1) | tee log` }, "failed"],
  head: [{ run: `(${reporting()}; exit 1) | head` }, "failed"],
  "script-retry": [{ run: "npm test" }, "flaky"],
  "fixed+1": [{ run: `${node} --test-shard=1/2`, shards: 2 }, "broken"],
};

test("a runner's own retry, a todo, an early exit, a pipe and a fixed shard each get their true outcome", async () => {
  const app = project({
    ...Object.fromEntries(
      Object.entries(fixtures).map(([id, [suite]]) => [
        `fixtures/${id.replace("+1", "")}/e2e.json`,
        { install: false, suites: [suite] },
      ]),
    ),
    "fixtures/vitest-retry/a.test.mjs": vitest,
    "fixtures/node-todo/a.test.cjs": nodeTest('test("a", () => {}); test.todo("b", () => { throw new Error("b"); });'),
    "fixtures/node-exit/a.test.cjs": nodeTest(
      'test("a", () => {}); test("b", () => new Promise(() => setTimeout(process.exit, 200)));',
    ),
    "fixtures/node-load/a.test.cjs": nodeTest(`${once} test("a", () => {});`),
    "fixtures/script-retry/vitest.config.js":
      'export default { test: { retry: 2, reporters: "junit", outputFile: process.env.WORLDGATE_REPORT } };',
    "fixtures/script-retry/package.json": { scripts: { test: "vitest run" } },
    "fixtures/script-retry/a.test.mjs": vitest,
  });
  symlinkSync(join(repository, "node_modules"), join(app.dir, "node_modules"));
  const { legs, stdout } = await app.run();
  for (const [id, [, outcome]] of Object.entries(fixtures)) expect(legs[`local/${id}`].outcome, stdout).toBe(outcome);
  expect(legs["local/node-exit"].reason).toContain("exited before these tests were reported: b.");
  expect(legs["local/fixed+1"].reason).toContain("all 2 shards would run the same part");
});

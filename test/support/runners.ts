// The same small suite for each real test runner.

const nested = (head) => (tests) =>
  `${head}\ndescribe("group", () => {\n${tests.map(([name, body]) => `it(${JSON.stringify(name)}, async () => { ${body} });`).join("\n")}\n});`;

/** By name: a command with no reporter, the path of a test file, and a file for `[[title, code]]`. */
export const realRunners = {
  jest: { run: "jest -i", path: (name) => `test/${name}.test.js`, source: nested("") },
  mocha: { run: "mocha", path: (name) => `test/${name}.js`, source: nested("") },
  vitest: {
    run: "vitest run --root . --no-file-parallelism",
    path: (name) => `test/${name}.test.js`,
    source: nested('import { describe, it } from "vitest";'),
  },
  node: {
    run: "node --test --test-concurrency=1 test/*.js",
    path: (name) => `test/${name}.js`,
    source: nested('const { describe, it } = require("node:test");'),
  },
  playwright: {
    run: "playwright test --workers=1",
    path: (name) => `test/${name}.spec.js`,
    source: nested('const { test: it } = require("@playwright/test"), { describe } = it;'),
  },
};

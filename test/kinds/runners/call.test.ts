import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findCall } from "../../../src/kinds/runners/call.ts";
import { quote } from "../../../src/kinds/runners/words.ts";

const packages = {
  ".": {
    test: "jest -i",
    e2e: "npm test",
    logged: "mocha | tee log",
    built: "vitest",
    prebuilt: "tsc",
    loop: "npm run loop",
  },
  web: { test: "cross-env A=1 playwright test" },
};
const find = (command) => findCall(command, (dir) => packages[dir] ?? {});

test.each([
  ["jest", "jest", "jest X"],
  [
    "A='b c' npx --no vitest run 2>&1 | tee log # mocha",
    "vitest",
    "A='b c' npx --no vitest run X 2>&1 | tee log # mocha",
  ],
  ["node -r dotenv/config node_modules/.bin/jest -i", "jest", "node -r dotenv/config node_modules/.bin/jest -i X"],
  ["node --import tsx --test $(ls t/*) > log", "node", "node --import tsx --test $(ls t/*) X > log"],
  ['uv run python -m pytest -k "a; b"', "pytest", 'uv run python -m pytest -k "a; b" X'],
  ["go test ./...", "go", "go test ./... X"],
  ["yarn cypress run \\\n --e2e", "cypress", "yarn cypress run --e2e X"],
  ["npm test", "jest", "npm test -- X"],
  ["npm run e2e", "jest", "npm run e2e -- -- X"],
  ["npm t -- --ci", "jest", "npm t -- --ci X"],
  ["cd web && pnpm test --headed", "playwright", "cd web && pnpm test --headed X"],
  ["yarn logged", "mocha", "env npm_lifecycle_event=logged sh -c 'mocha X | tee log'"],
  ["npm run built", "vitest", "env npm_lifecycle_event=built sh -c '(tsc) && (vitest X)'"],
])("%s calls %s, and takes more words", (command, name, edited) => {
  const call = find(command);
  expect([call.runner.name, call.with([...call.args, "X"]), call.with(call.args)]).toEqual([name, edited, command]);
});

test.each([
  "echo jest",
  "docker compose run app jest",
  "jest && mocha",
  "npm test -w other",
  "npm run loop",
  "bun test",
  "playwright install",
  "node server.js",
  "sh -c 'jest'",
])("%s has no one runner", (command) => expect(find(command)).toBeUndefined());

test("a listing leaves out every other step, and keeps what prepares the shell", () => {
  const call = find("export A=1; rm -r out && cd web && npm test | tee log");
  expect(call).toMatchObject({ dir: "web", earlier: "rm -r out" });
  expect(call.alone(["--list"])).toBe(
    "export A=1 && cd web && env npm_lifecycle_event=test sh -c 'cross-env A=1 playwright test --list'",
  );
  expect([find("npm run built").earlier, find("cd web && npm test").earlier]).toEqual(["tsc", undefined]);
});

test("any text stays one word", () => {
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(..."a '\"\\$`;#*~\n(){}é") }), { seed: 1, numRuns: 200 });
  const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${texts.map(quote).join(" ")}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(texts);
});

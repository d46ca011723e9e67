import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellFor } from "../../../src/host/process/shell.ts";

function run(command) {
  const [program, ...args] = shellFor(command);
  return spawnSync(program, args, { encoding: "utf8" });
}

const fails = "(echo usage; exit 3)";

test.each([
  `${fails} | tee /dev/null`,
  `${fails} 2>&1|cat`,
  `${fails} | awk 1`,
  `${fails} | head -n 50`,
  `${fails} | grep usage`,
  `${fails}; echo done`,
  `${fails}\necho done`,
  `${fails} | cat; echo done`,
  `${fails} && echo next; echo done`,
  `cd . && ${fails} && echo next # why\necho done`,
  `value=$(${fails.slice(1, -1)}); echo done`,
])("a failure anywhere fails the command: %s", (command) => {
  expect(run(command).status).toBe(3);
});

test.each([
  `${fails} || echo 'a | b'`,
  `set +o pipefail; ${fails} | cat`,
  "set +o pipefail; true",
  `set +e; ${fails}; echo done`,
  `set +e; ${fails} && echo next; echo done`,
  "test -f absent && rm absent; [ -d absent ] && cd absent; echo 'a && b; c'",
  `${fails} | grep usage && found=1; echo done`,
  "true & true & wait",
])("a failure that the command allows passes: %s", (command) => {
  expect(run(command).status).toBe(0);
});

test("a job that fails counts when the command waits for it", () => {
  expect(run(`${fails} & true & wait; echo done`).status).toBe(1);
});

test("echo means the same with a pipe as without", () => {
  expect(run(String.raw`echo 'a\nb' "$#" | cat`).stdout).toBe(run(String.raw`echo 'a\nb' "$#"`).stdout);
});

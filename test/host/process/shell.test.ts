import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { pipeThatHidesFailure, shellFor } from "../../../src/host/process/shell.ts";

function run(command) {
  const [program, ...args] = shellFor(command);
  return spawnSync(program, args, { encoding: "utf8" });
}

const fails = "(echo usage; exit 3)";

test.each([
  `${fails} | tee /dev/null`,
  `${fails} 2>&1|cat`,
  `${fails} | tee /dev/null && true`,
  `${fails} | sed 's/a|head/b/' | tail -n 5`,
  `${fails} | grep -v noise`,
  `set -o pipefail; ${fails} | head -n 1`,
])("a failure before a filter fails the command: %s", (command) => {
  expect(run(command).status).toBe(3);
  expect(pipeThatHidesFailure(command)).toBeUndefined();
});

test.each([
  [`${fails} | grep -q usage`, "grep"],
  ["seq 1000000 | head -n 1", "head"],
  ["yes | sed 1q", "yes"],
  [`${fails} || echo 'a | b'`, undefined],
  [`set +o pipefail; ${fails} | cat`, undefined],
])("a pipe whose writer may rightly fail passes: %s", (command, program) => {
  expect(run(command).status).toBe(0);
  expect(pipeThatHidesFailure(command)).toBe(program);
});

test("echo means the same with a pipe as without", () => {
  expect(run(String.raw`echo 'a\nb' "$#" | cat`).stdout).toBe(run(String.raw`echo 'a\nb' "$#"`).stdout);
});

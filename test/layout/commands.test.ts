import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { repository } from "../support/project.ts";

test("nothing tells a user to run an npx that could download whichever package has worldgate's name", () => {
  const places = ["src", "docs", "actions", ".github", "fixtures", "README.md"];
  const found = spawnSync("git", ["grep", "-nE", "npx (-y |--yes )?worldgate", "--", ...places], { cwd: repository });
  expect([String(found.stdout), found.status]).toEqual(["", 1]);
});

test("node takes the place of the shell in each action, since a cancel signals only the shell", () => {
  const found = spawnSync("git", ["grep", "-hE", "^ *run: .*node ", "--", "actions"], { cwd: repository });
  expect(new Set(String(found.stdout).match(/run: \w+/g))).toEqual(new Set(["run: exec"]));
});

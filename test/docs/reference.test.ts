import { spawnSync } from "node:child_process";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { repository } from "../support/project.ts";
import { read } from "./pages.ts";

test("the reference is what the schemas, the CLI and the actions give", () => {
  const options = { cwd: repository, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/reference.mjs", "--check"], options);
  expect(status, stderr).toBe(0);
});

test("the reference lists the variables that the source names, and no others", () => {
  const namesIn = (text) => new Set(text.replace(/(WORLDGATE_(PORT|URL)_)\w+/g, "$1").match(/\bWORLDGATE_[A-Z_]+/g));
  const source = globSync("src/**/*.ts", { cwd: repository }).map((path) => read(path));
  const named = namesIn(source.join("\n"));
  const listed = namesIn(read("scripts/reference/variables.yml"));
  // The source also matches some by their start.
  const isListed = (name) => [...listed].some((each) => each === name || (name.endsWith("_") && each.startsWith(name)));
  expect([...named].filter((name) => !isListed(name))).toEqual([]);
  expect([...listed].filter((name) => !named.has(name))).toEqual([]);
});

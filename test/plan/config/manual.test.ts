import { expect, test } from "vitest";
import { suiteKinds } from "../../../src/kinds/suites/kinds.ts";
import { fixtureKeys, registryKeys, suiteKeys, worldKeys } from "../../../src/plan/config/schema.ts";
import { projectAt, repository } from "../../support/project.ts";
import { tree } from "./make.ts";

const manual = projectAt(repository).read("docs/configuration.md");

/** The names in the first column of the first table after `heading`. */
function keysAfter(heading) {
  expect(manual).toContain(heading);
  const [table] = /(?:^\|.*\n)+/m.exec(manual.slice(manual.indexOf(heading)));
  const cells = [...table.matchAll(/^\|([^|]+)\|/gm)].slice(2);
  return cells.flatMap(([, cell]) => [...cell.matchAll(/`([\w$]+)`/g)].map(([, key]) => key));
}

test.each([
  ["## The registry", registryKeys, []],
  ["| Key of a world", worldKeys, []],
  // `app` has a table of its own.
  ["## Fixtures", fixtureKeys, ["app"]],
  ["| Key of `app`", fixtureKeys.shape.app.unwrap(), []],
  ["## Suites", suiteKeys, []],
  ["| Key of a `command` suite", suiteKinds.command.options, []],
])("the manual's table at %j has a row for each key, and for no other", (heading, { shape }, elsewhere) => {
  expect([...new Set([...keysAfter(heading), ...elsewhere])].sort()).toEqual(Object.keys(shape).sort());
});

test("its examples plan as it shows", async () => {
  const blocks = [...manual.matchAll(/```jsonc\n(\/\/ (\S+)\n.*?)```/gs)].map(([, text, name]) => [name, text]);
  const [, flags, shown] = /^ {4}\$ worldgate (.*)\n((?: {4}.*\n)+)/m.exec(manual);
  const [smallest, ...rest] = blocks;
  expect((await tree(Object.fromEntries(rest)).cli(flags.split(" "))).stdout).toBe(shown.replace(/^ {4}/gm, ""));
  expect((await tree(Object.fromEntries([smallest])).cli(["plan"])).stdout).toContain("1 leg in 1 job, for e2e-local");
});

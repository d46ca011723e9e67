import { expect, test } from "vitest";
import { fixtureKeys, registryKeys, suiteKeys, worldKeys } from "../../src/plan/config/schema.ts";
import { projectAt, repository } from "../support/project.ts";
import { tree } from "./make.ts";

const manual = projectAt(repository).read("docs/configuration.md");

test("the manual names every common key", () => {
  const schemas = [registryKeys, worldKeys, fixtureKeys, fixtureKeys.shape.app.unwrap(), suiteKeys];
  const keys = schemas.flatMap(({ shape }) => Object.keys(shape));
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test("its examples plan as it shows", async () => {
  const blocks = [...manual.matchAll(/```jsonc\n(\/\/ (\S+)\n.*?)```/gs)].map(([, text, name]) => [name, text]);
  const [, flags, shown] = /^ {4}\$ worldgate (.*)\n((?: {4}.*\n)+)/m.exec(manual);
  const [smallest, ...rest] = blocks;
  expect((await tree(Object.fromEntries(rest)).cli(flags.split(" "))).stdout).toBe(shown.replace(/^ {4}/gm, ""));
  expect((await tree(Object.fromEntries([smallest])).cli(["plan"])).stdout).toContain("1 leg in 1 job, for e2e-local");
});

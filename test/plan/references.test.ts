import { expect, test } from "vitest";
import { localDependencies } from "../../src/host/packages/packages.ts";
import { affectedBy } from "../../src/plan/affected.ts";
import { loadProject } from "../../src/plan/config/project.ts";
import { hiddenSources } from "../../src/plan/hidden-sources.ts";
import { project } from "../support/project.ts";
import { script } from "./config/make.ts";

const apps = {
  declares: { "package.json": { name: "declares", dependencies: { money: "*", dates: "*" } } },
  alias: { "src/a.ts": 'import { round } from "@acme/money";' },
  star: { "src/a.ts": "const { day } = await import('@libs/dates/day');" },
  "base-url": { "a.ts": 'export * from "libs/money/index";' },
  "own-alias": {
    "tsconfig.json": '{ // baseUrl is inherited\n"compilerOptions": { "paths": { "~/*": ["libs/dates/*"] } } }',
    "a.ts": 'import "~/day";',
  },
  relative: { "src/deep/a.js": 'require("../../../../libs/money/index")' },
  joined: { "test/a.js": 'read(join(process.cwd(), "..", "..", "libs", "dates", "zones.json"))' },
  command: { "e2e.json": { suites: [{ run: "node ../../libs/money/check.js", report: "none" }] } },
  hoisted: { "a.js": 'import money from "money/round";' },
  sibling: { "a.css": "@import url(../apart/theme.css);" },
  ignored: { "a.py": 'open("../../docs/data/seed.sql")' },
  apart: {
    "README.md": "[money](../../libs/money)",
    "src/a.ts": 'import "../alias"; import "react"; import "@/a"; const root = "../../..";',
    "tsconfig.json": { extends: "../../tsconfig.base.json", compilerOptions: { paths: { "@/*": ["./src/*"] } } },
  },
};

test("a fixture is affected by what its code reaches, though only another declares it", async () => {
  const paths = { "@acme/money": ["libs/money/index.js"], "@libs/*": ["libs/*"] };
  const { dir } = project({
    "matrix.json": { fixtures: ["apps/*"], ignore: ["docs"], worlds: [{ name: "postgres", init: "./docs/init.sql" }] },
    "package.json": { workspaces: ["apps/*", "libs/*"] },
    "tsconfig.base.json": { compilerOptions: { baseUrl: ".", paths } },
    "libs/money/package.json": { name: "money" },
    "libs/dates/package.json": { name: "dates" },
    "libs/dates/day.js": 'import "../money/index.js";',
    "docs/data/seed.sql": "",
    ...Object.fromEntries(
      Object.entries(apps).flatMap(([name, files]) =>
        Object.entries({ "package.json": { name }, "e2e.json": script, ...files }).map(([file, text]) => [
          `apps/${name}/${file}`,
          text,
        ]),
      ),
    ),
  });
  const loaded = loadProject(dir);
  const dependencies = await localDependencies(loaded, dir);
  const hidden = await hiddenSources(loaded, dir, dependencies);
  const affected = (path) => [...affectedBy(loaded, dependencies, hidden, [path])].sort();

  const dates = ["declares", "joined", "own-alias", "star"];
  expect(affected("libs/dates/other.js")).toEqual(dates);
  expect(affected("libs/money/round.js")).toEqual(
    [...dates, "alias", "base-url", "command", "hoisted", "relative"].sort(),
  );
  expect(affected("apps/apart/theme.css")).toEqual(["apart", "sibling"]);
  expect(affected("apps/alias/src/a.ts")).toEqual(["alias"]);
  expect(affected("docs/data/seed.sql")).toEqual(["ignored"]);
  expect(affected("docs/init.sql")).toEqual(Object.keys(apps).sort());
  expect(affected("docs/guide.md")).toEqual([]);
});

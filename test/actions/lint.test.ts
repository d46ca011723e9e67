import { execFileSync, spawnSync } from "node:child_process";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { stage } from "../support/act.ts";
import { project } from "../support/project.ts";
import { script } from "./consumer.ts";

function expectClean(cwd, workflows) {
  expect(globSync(".github/workflows/*.yml", { cwd, dot: true })).toHaveLength(workflows);
  for (const [program, ...args] of [["actionlint"], ["zizmor", "--offline", "--strict-collection", "."]]) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8" });
    expect(status, `${program}: ${error ?? stdout + stderr}`).toBe(0);
  }
}

test("actionlint and zizmor pass on everything shipped", () => {
  expectClean(stage(project({}).dir), 6);
});

test("actionlint and zizmor pass on everything generated, however a world is named", async () => {
  const worlds = [
    { name: "postgres" },
    { name: "vercel" },
    { name: "preview", kind: "url", deployment: "Preview" },
    ...["2024", "e2e-local", "null", "no"].map((name) => ({ name, kind: "local" })),
  ];
  const { dir, cli } = project({ "my app: v2/matrix.json": { worlds }, ...nested("my app: v2", script("a")) });
  expect(await cli(["-C", "my app: v2", "init", "--uses", "acme/worldgate@v1"])).toMatchObject({ code: 0 });
  expectClean(dir, 3);
  const { stdout } = await cli(["-C", "my app: v2", "doctor", "--json"]);
  expect(JSON.parse(stdout).problems).toEqual([]);
});

test("the repository tracks no symbolic link, as one that dangles keeps a runner from loading any action", () => {
  const modes = execFileSync("git", ["ls-files", "--stage"], { encoding: "utf8" });
  expect(modes.match(/^120000 .*/gm)).toBeNull();
});

test("the docs' tables are those that the YAML gives", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/action-docs.mjs", "--check"], { encoding: "utf8" });
  expect(status, stderr).toBe(0);
});

function nested(dir, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${dir}/${path}`, content]));
}

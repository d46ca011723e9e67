import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { init } from "../../../src/entry/init/init.ts";
import { stage } from "../../support/act.ts";
import { project, repository } from "../../support/project.ts";
import { script } from "./consumer.ts";
import { errorsIn } from "./parser.ts";

/** GitHub's own parser knows `$/`, so it reads the files in `dir`. The linters read a copy that may differ. */
async function expectClean(dir, files, linted = dir) {
  const paths = globSync([".github/workflows/*.yml", "action.yml", "actions/*/action.yml"], { cwd: dir, dot: true });
  expect(paths).toHaveLength(files);
  for (const path of paths) expect(await errorsIn(path, readFileSync(join(dir, path), "utf8"))).toEqual([]);
  for (const [program, ...args] of [["actionlint"], ["zizmor", "--offline", "--strict-collection", "."]]) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: linted, encoding: "utf8" });
    expect(status, `${program}: ${error ?? stdout + stderr}`).toBe(0);
  }
}

test("GitHub's parser, actionlint and zizmor pass on everything shipped", async () => {
  await expectClean(repository, 17, stage(project({}).dir));
});

test.each(["single", "matrix"])("they pass on everything generated, however a world is named: %s", async (layout) => {
  const worlds = [
    { name: "postgres" },
    { name: "vercel" },
    { name: "preview", kind: "url", deployment: "Preview" },
    ...["2024", "e2e-local", "null", "no"].map((name) => ({ name, kind: "local" })),
  ];
  const fixture = script("a", "playwright test && pytest", { requires: ["STRIPE_KEY"] });
  const { dir, cli } = project(nested("my app: v2", { "matrix.json": { worlds }, ".nvmrc": "22", ...fixture }));
  init(join(dir, "my app: v2"), { uses: "acme/worldgate@v1", worlds: [], force: false, layout, comment: true });
  await expectClean(dir, 3);
  const { stdout } = await cli(["-C", "my app: v2", "doctor", "--json"]);
  expect(JSON.parse(stdout).problems).toEqual([]);
});

test("GitHub's parser finds a wrong expression, and a call with an input that the reusable workflow lacks", async () => {
  const errors = (job) => errorsIn("wrong.yml", JSON.stringify({ on: "push", jobs: { job } }));
  const call = { uses: "acme/worldgate/.github/workflows/e2e.yml@v1" };
  expect(await errors({ ...call, if: "secrets.A" })).toEqual([expect.stringContaining("secrets")]);
  expect(await errors({ ...call, with: { planet: "local" } })).toEqual([expect.stringContaining("planet")]);
});

test("the repository tracks no symbolic link, as one that dangles keeps a runner from loading any action", () => {
  const modes = execFileSync("git", ["ls-files", "--stage"], { encoding: "utf8" });
  expect(modes.match(/^120000 .*/gm)).toBeNull();
});

function nested(dir, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${dir}/${path}`, content]));
}

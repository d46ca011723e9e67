import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { init } from "../../../src/entry/init/init.ts";
import { project } from "../../support/project.ts";
import { script } from "../actions/consumer.ts";

const CALLER = ".github/workflows/worldgate.yml";
const suites = [{ run: "true", report: "none" }];

function initialise(files, request = {}) {
  const repo = project(files);
  const again = (changes = {}) => init(repo.dir, { worlds: [], force: false, ...changes });
  const done = again({ uses: "acme/worldgate@v1", ...request });
  return { ...repo, done, again, read: (path) => parse(readFileSync(join(repo.dir, path), "utf8")) };
}

test("the command writes four files, and says when to apply the ruleset", async () => {
  const { dir, cli } = project(script("a"));
  const { code, stdout } = await cli(["init", "--uses", "acme/worldgate@v1", "--world", "postgres"]);
  expect(code).toBe(0);
  expect(stdout.match(/^ {2}written /gm)).toHaveLength(4);
  expect(stdout).toMatch(/Only once the workflow is on \w+, import/);
  const { rules } = JSON.parse(readFileSync(join(dir, ".github/rulesets/worldgate.json"), "utf8"));
  expect(rules[0].parameters.required_status_checks).toEqual([
    { context: "e2e-local", integration_id: 15368 },
    { context: "e2e-postgres", integration_id: 15368 },
  ]);
});

describe("the registry", () => {
  test("has Postgres only when a fixture shows a sign of it", () => {
    expect(initialise(script("a")).done.checks).toEqual(["e2e-local"]);
    const eve = initialise({
      "fixtures/a/evals/a.eval.ts": "",
      "fixtures/a/package.json": { dependencies: { eve: "*", "@workflow/world-postgres": "*" } },
    });
    expect(eve.read("matrix.json").worlds[1]).toEqual({ name: "postgres", package: "@workflow/world-postgres" });
    expect(initialise({ "e2e.json": { suites, worlds: ["postgres"] } }).done.checks).toContain("e2e-postgres");
  });

  test("finds fixtures outside the usual places, and their future neighbours", () => {
    const { read, done } = initialise({
      "apps/web/e2e.json": { suites },
      "services/api/package.json": { e2e: { suites } },
      "tools/lint/package.json": { scripts: { e2e: "true" } },
    });
    expect(read("matrix.json").fixtures).toEqual(["apps/*", "services/*"]);
    expect(done.fixtures).toEqual(["web", "api"]);
  });

  test("is not left behind when there is no fixture", async () => {
    const { dir, cli } = project({ "README.md": "" });
    expect(await cli(["init"])).toMatchObject({ code: 2, stderr: expect.stringContaining("No fixture") });
    expect([existsSync(join(dir, "matrix.json")), existsSync(join(dir, ".github"))]).toEqual([false, false]);
  });
});

test("nothing is replaced without --force, and the registry never is", () => {
  const { write, read, again } = initialise(script("a"));
  expect(new Set(again().files.map(({ state }) => state))).toEqual(new Set(["unchanged"]));

  write({ "matrix.json": { worlds: [{ name: "postgres" }] } });
  expect(again().files.map(({ state }) => state)).toEqual(["unchanged", "kept", "kept", "kept"]);
  expect(Object.keys(read(CALLER).jobs)).toEqual(["e2e-local"]);

  again({ force: true });
  expect(read("matrix.json")).toEqual({ worlds: [{ name: "postgres" }] });
  expect(read(CALLER).jobs["e2e-postgres"].steps.at(-1).uses).toBe("acme/worldgate@v1");
  expect(() => again({ worlds: ["vercel"] })).toThrow("matrix.json exists. Add the world there");
});

test("the model's key is asked for only when a real model would run", () => {
  const secrets = (registry) =>
    initialise({ ...script("a", "true", { modelMatrix: "default" }), "matrix.json": registry }).done.secrets.join();
  expect(secrets({ models: [{ name: "sol", id: "openai/gpt-5.6-sol" }] })).toBe("AI_GATEWAY_API_KEY");
  expect(secrets({ worlds: [{ name: "vercel" }] })).toBe("VERCEL_TOKEN,VERCEL_ORG_ID,VERCEL_PROJECT_ID");
});

test("worldgate's home comes from a git dependency, or is a placeholder", () => {
  const home = (worldgate) =>
    initialise({ ...script("a"), "package.json": { devDependencies: { worldgate } } }, { uses: undefined }).done.uses;
  expect(home("github:acme/gate#v2")).toBe("acme/gate@v2");
  expect(home("git+https://github.com/acme/gate.git#v2.1.0")).toBe("acme/gate@v2.1.0");
  expect(home("^0.1.0")).toBeNull();
});

test("the placeholder is reported for as long as a workflow holds it", () => {
  const { again } = initialise(script("a"), { uses: undefined });
  expect(again({ uses: "acme/gate@v1" }).uses).toBeNull();
  expect(again({ uses: "acme/gate@v1", force: true }).uses).toBe("acme/gate@v1");
});

test.each(["acme/worldgate", "worldgate@v1", "acme/worldgate@v1\njobs: {}"])("--uses %j is refused", (uses) => {
  expect(() => initialise(script("a"), { uses })).toThrow("must be owner/repo@ref");
});

test("the docs' placeholder is refused, since a stranger could own it", () => {
  expect(() => initialise(script("a"), { uses: "OWNER/worldgate@v0" })).toThrow("replace OWNER with the account");
});

test("an unknown world is refused with the nearest known one", () => {
  expect(() => initialise(script("a"), { worlds: ["postgress"] })).toThrow('Did you mean "postgres"?');
});

test("--force keeps a copy of each file that has edits, and of no other", async () => {
  const { dir, write, again, cli } = initialise(script("a"));
  const text = (path) => readFileSync(join(dir, path), "utf8");
  const copies = (changes) => again({ force: true, ...changes }).files.flatMap(({ copy }) => copy ?? []);
  write({ [CALLER]: text(CALLER).replaceAll("\n", "\r\n"), "matrix.json": { worlds: [{ name: "postgres" }] } });
  expect(copies()).toEqual([]);

  const RULESET = ".github/rulesets/worldgate.json";
  const edits = { [CALLER]: `${text(CALLER)}# mine\n`, [RULESET]: text(RULESET).replace("active", "evaluate") };
  write(edits);
  expect((await cli(["init", "--force"])).stdout).toContain(`are now in ${CALLER}.edited.`);
  write({ [CALLER]: "on: push\n" });
  expect(copies()).toEqual([`${CALLER}.edited-2`]);
  const kept = [`${CALLER}.edited`, `${RULESET}.edited`, `${CALLER}.edited-2`].map(text);
  expect(kept).toEqual([...Object.values(edits), "on: push\n"]);
});

test.each([
  [
    "package-lock.json",
    (sha) => ({
      packages: {
        "node_modules/worldgate": { version: "0.2.0", resolved: `git+ssh://git@github.com/acme/gate.git#${sha}` },
      },
    }),
  ],
  ["pnpm-lock.yaml", (sha) => `packages:\n\n  worldgate@https://codeload.github.com/acme/gate/tar.gz/${sha}:\n`],
  [
    "yarn.lock",
    (sha) =>
      `"worldgate@github:acme/gate#v2":\r\n  version "0.2.0"\r\n  resolved "git+ssh://git@github.com/acme/gate.git#${sha}"\r\n`,
  ],
  [
    "yarn.lock",
    (sha) =>
      `"worldgate@github:acme/gate#v2":\n  resolution: "worldgate@https://github.com/acme/gate.git#commit=${sha}"\n`,
  ],
])("the actions are named by the commit in %s, and move with it", (name, lock) => {
  const [first, second] = ["a", "b"].map((digit) => digit.repeat(40));
  const files = { "package.json": { devDependencies: { worldgate: "github:acme/gate#v2" } }, [name]: lock(first) };
  const { dir, done, write, again } = initialise({ ...script("a"), ...files }, { uses: undefined });
  expect(done.uses).toBe(`acme/gate@${first}`);
  write({ [name]: lock(second) });
  again({ force: true });
  expect(readFileSync(join(dir, CALLER), "utf8")).toContain(`uses: acme/gate@${second} # v2\n`);
});

// Real package managers, on local dependencies only.
import { execSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram, pathOf } from "../../../src/host/process/path.ts";
import { cleanEnv, project, scratch } from "../../support/project.ts";

const versions = { npm: "10.0.0", pnpm: "10.34.10", yarn: "1.22.22", bun: "1.5.0" };
const managers = Object.keys(versions);
const offline = {
  npm_config_update_notifier: "false",
  npm_config_audit: "false",
  // Bun would pass on the name of whatever started the tests.
  npm_config_user_agent: undefined,
  YARN_DISABLE_SELF_UPDATE_CHECK: "true",
};

const library = (dir, name, more = {}) => ({
  [`${dir}/package.json`]: { name, version: "1.0.0", main: "index.js", ...more },
  [`${dir}/index.js`]: "",
});
/** A package whose suite passes only when `uses` can be loaded. */
const app = (name, uses, more = {}, e2e = {}) => ({
  name,
  version: "1.0.0",
  private: true,
  e2e: { suites: [{ run: `node -e 'require("${uses}")'`, report: "none" }], ...e2e },
  ...more,
});
/** Each install adds its manager's name to `installs.log`. */
const counted = { postinstall: 'echo "${npm_config_user_agent%%/*}" >> installs.log' };
const ignored = { ".gitignore": "node_modules\n*.log\n" };

const installs = (made, dir = ".") =>
  existsSync(join(made.dir, dir, "installs.log")) ? made.read(`${dir}/installs.log`).trim().split("\n") : [];
const outcomes = ({ legs }) =>
  Object.fromEntries(Object.values(legs).map((leg) => [leg.id.split("/")[1], leg.outcome]));

/** Commits the lockfile that the manager writes, and leaves the project as a fresh clone has it. */
function lock(made, name, dir = ".", flags = "") {
  execSync(`${name} install --ignore-scripts ${flags}`, {
    cwd: join(made.dir, dir),
    env: cleanEnv(offline),
    stdio: "pipe",
  });
  made.commit("lock");
  made.git("clean", "-fdx");
}

test.each(managers)("%s installs a workspace once, from its lockfile, and not when it is there", async (name) => {
  const member = name === "pnpm" || name === "bun" ? "workspace:*" : "1.0.0";
  const globs = ["fixtures/*", "packages/*"];
  const made = project({
    ...ignored,
    "package.json": { private: true, scripts: counted, ...(name !== "pnpm" && { workspaces: globs }) },
    ...(name === "pnpm" && { "pnpm-workspace.yaml": JSON.stringify({ packages: globs }) }),
    ...library("packages/shared", "shared"),
    ...library("vendor/tool", "tool"),
    "fixtures/one/package.json": app("one", "shared", { dependencies: { shared: member } }),
    "fixtures/two/package.json": app("two", "tool", {
      devDependencies: { tool: "file:../../vendor/tool" },
      scripts: { "e2e:prepare": counted.postinstall },
    }),
  });
  lock(made, name);

  const first = await made.run([], { ...offline, NODE_ENV: "production" });
  expect(outcomes(first), first.summary).toEqual({ one: "passed", two: "passed" });
  expect(Object.values(made.stored("logs/**/*.log")).join("")).toMatch(/npm ci|--frozen-lockfile/);
  expect(installs(made)).toEqual([name]);
  expect(installs(made, "fixtures/two")).toEqual([name]);
  expect(made.git("status", "--porcelain")).toBe("");

  expect((await made.run(["--fixture", "one"], offline)).code).toBe(0);
  expect(installs(made)).toEqual([name]);
});

test("with no lockfile, packageManager chooses, and none is written", async () => {
  const manifest = (name) =>
    app(`with-${name}`, "tool", {
      ...(name !== "npm" && { packageManager: `${name}@${versions[name]}` }),
      dependencies: { tool: "file:../../vendor/tool" },
      scripts: counted,
    });
  const made = project({
    ...ignored,
    ...library("vendor/tool", "tool"),
    ...Object.fromEntries(managers.map((name) => [`fixtures/${name}/package.json`, manifest(name)])),
    "fixtures/yarn/package.json": `\uFEFF${JSON.stringify(manifest("yarn"), null, 2).replaceAll("\n", "\r\n")}`,
    // It lists none of them.
    "pnpm-workspace.yaml": "packages: [vendor/*]\n",
    "fixtures/npm/node_modules/.cache/entry": "",
  });
  const run = await made.run([], { ...offline, CI: "true" });
  expect(outcomes(run), run.summary).toEqual({ npm: "passed", pnpm: "passed", yarn: "passed", bun: "passed" });
  expect(managers.flatMap((name) => installs(made, `fixtures/${name}`))).toEqual(managers);
  expect(made.git("status", "--porcelain")).toBe("");
});

test("a lockfile that is behind package.json is broken, and stays as it is", async () => {
  const made = project({
    ...ignored,
    ...library("vendor/tool", "tool"),
    ...library("vendor/late", "late"),
    "package.json": app("app", "tool", { dependencies: { tool: "file:vendor/tool" } }),
  });
  lock(made, "npm");
  made.write({
    "package.json": app("app", "tool", { dependencies: { tool: "file:vendor/tool", late: "file:vendor/late" } }),
  });
  made.commit();
  const { legs } = await made.run([], offline);
  expect(legs["local/app"]).toMatchObject({ outcome: "broken", reason: expect.stringContaining("npm ci exited") });
  expect(made.git("status", "--porcelain")).toBe("");
});

test("an install that fails breaks every fixture of the workspace, and the next run tries it again", async () => {
  const made = project({
    ...ignored,
    "package.json": { private: true, scripts: { postinstall: `${counted.postinstall}; test -n "$MENDED"` } },
    "pnpm-workspace.yaml": "packages: [fixtures/*, shared]\n",
    ...library("shared", "shared"),
    "fixtures/one/package.json": app("one", "shared", { dependencies: { shared: "workspace:*" } }),
    "fixtures/two/package.json": app("two", "shared", { dependencies: { shared: "workspace:*" } }),
  });
  expect(outcomes(await made.run([], offline))).toEqual({ one: "broken", two: "broken" });
  expect(existsSync(join(made.dir, "fixtures/one/node_modules/shared"))).toBe(true);
  expect(installs(made)).toHaveLength(1);
  expect(outcomes(await made.run([], { ...offline, MENDED: "1" }))).toEqual({ one: "passed", two: "passed" });
  expect(installs(made)).toHaveLength(2);
});

test("install as a command or as false, and the root's own tools for prepare", async () => {
  const needs = { dependencies: { tool: "file:../../vendor/tool" }, scripts: counted };
  const install = "mkdir -p node_modules && cp -R ../../vendor/tool node_modules/ && echo mine >> installs.log";
  const made = project({
    ...ignored,
    ...library("vendor/tool", "tool"),
    ...library("vendor/compiler", "compiler"),
    "package.json": { private: true, devDependencies: { compiler: "file:vendor/compiler" }, scripts: counted },
    "matrix.json": { worlds: [{ name: "other", proof: "true", prepare: `node -e 'require("compiler")'` }] },
    "fixtures/command/package.json": app("command", "tool", needs, { install, worlds: ["local"] }),
    "fixtures/never/package.json": app("never", "tool", needs, { install: false, worlds: ["local"] }),
    "fixtures/fails/package.json": app("fails", "fs", {}, { install: "exit 3", worlds: ["local"] }),
    "fixtures/lacks/package.json": app("lacks", "fs", {}, { install: "no-such-installer sync", worlds: ["local"] }),
    "fixtures/prepared/package.json": app("prepared", "fs", {}, { worlds: ["other"] }),
  });
  const run = await made.run([], offline);
  expect(outcomes(run), run.summary).toEqual({
    command: "passed",
    never: "failed",
    fails: "broken",
    lacks: "unavailable",
    prepared: "passed",
  });
  expect(installs(made, "fixtures/command")).toEqual(["mine"]);
  expect(installs(made, "fixtures/never")).toEqual([]);
  expect(installs(made)).toEqual(["npm"]);
});

test("a manager that is not there is unavailable, unless nothing needs it", async () => {
  const bin = scratch();
  for (const name of ["node", "git", "ps"]) {
    const path = findProgram(name, pathOf(process.env));
    if (path) symlinkSync(path, join(bin, name));
  }
  const needs = { packageManager: "pnpm@10.0.0", dependencies: { tool: "1.0.0" } };
  const installed = (name, version = "1.0.0") => library(`fixtures/${name}/node_modules/tool`, "tool", { version });
  const made = project({
    ...ignored,
    "fixtures/absent/package.json": app("absent", "tool", needs),
    "fixtures/outdated/package.json": app("outdated", "tool", needs),
    "fixtures/present/package.json": app("present", "tool", needs),
    "fixtures/scripted/package.json": app("scripted", "tool", { ...needs, scripts: { "e2e:prepare": "true" } }),
    ...installed("outdated", "0.9.0"),
    ...installed("present"),
    ...installed("scripted"),
    // Another project's copy, which Node would find.
    ...library("node_modules/tool", "tool"),
  });
  const run = await made.run([], { PATH: bin });
  expect(outcomes(run), run.summary).toEqual({
    absent: "unavailable",
    outdated: "unavailable",
    present: "passed",
    scripted: "unavailable",
  });
  expect(run.legs["local/absent"].reason).toContain("npm install --global pnpm");
});

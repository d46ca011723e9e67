import { chmodSync, existsSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, projectAt, scratch } from "../../support/project.ts";

const WEB = "fixtures/web";
const fixture = (build = "cat source.txt > out/page", more = {}) => ({
  name: "web",
  dependencies: { ui: "*" },
  e2e: {
    install: false,
    inputs: ["../../docs/*.sql"],
    app: { build: `mkdir -p out; echo >> ../../builds.log; ${build}`, output: ["out"] },
    suites: [{ name: "page", run: "cmp source.txt out/page", report: "none" }],
    ...more,
  },
});

function workspace(web = fixture()) {
  let app = project({
    ".gitignore": "out\nbuilds.log\n.env*\ngenerated.*\nnode_modules\n",
    "matrix.json": { ignore: ["docs/**"] },
    "package.json": { workspaces: ["fixtures/*", "packages/*"] },
    "package-lock.json": { lockfileVersion: 3 },
    "docs/guide.md": "guide",
    "docs/schema.sql": "schema",
    "packages/ui/package.json": { name: "ui" },
    "packages/ui/index.js": "ui",
    "fixtures/other/e2e.json": { suites: [{ name: "other", run: "true", report: "none" }] },
    [`${WEB}/package.json`]: web,
    [`${WEB}/source.txt`]: "one",
    [`${WEB}/notes.txt`]: "notes",
  });
  return {
    get app() {
      return app;
    },
    move() {
      const dir = join(scratch(), "moved");
      renameSync(app.dir, dir);
      app = projectAt(dir);
    },
    /** Runs from no output, and says whether the build ran. The suite holds the output against the source. */
    async builds(env = {}, args = []) {
      app.write({ "builds.log": null, [`${WEB}/out`]: null });
      const { code, stdout } = await app.run(["--fixture", "web", ...args], env);
      expect(code, stdout).toBe(0);
      return existsSync(join(app.dir, "builds.log"));
    },
  };
}

test("each file that a build can read changes its key, and no other does", async () => {
  const { app, builds } = workspace();
  expect(await builds()).toBe(true);
  app.write({ "docs/guide.md": "edited", "fixtures/other/test.sh": "new" });
  app.commit();
  expect(await builds({ GITHUB_RUN_ID: "12345678", TERM: "other", ImageVersion: "2" })).toBe(false);

  const inputs = () => JSON.parse(Object.values(app.stored("cache/builds/*/manifest.json"))[0]).inputs;
  /** Writes the files, and expects a new build whose key differs in just these and in `others`. */
  async function expectChanges(files, ...others) {
    const before = inputs();
    app.write(files);
    expect(await builds()).toBe(true);
    const after = inputs();
    const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
    expect(changed.sort()).toEqual([...Object.keys(files), ...others].sort());
  }

  app.git("update-index", "--assume-unchanged", `${WEB}/notes.txt`);
  await expectChanges({
    [`${WEB}/source.txt`]: "two",
    [`${WEB}/notes.txt`]: "git was told to overlook this",
    [`${WEB}/new.txt`]: "untracked",
    "packages/ui/index.js": "a workspace dependency",
    "docs/schema.sql": "an input that `ignore` also names",
    "package-lock.json": { lockfileVersion: 3, packages: {} },
    "tsconfig.json": {},
    // git ignores the rest.
    [`${WEB}/.env.local`]: "A=1",
    [`${WEB}/agent/generated.ts`]: "export {}",
    [`${WEB}/agent/a\nb/c/generated.ts`]: "export {}",
    [`${WEB}/tmp/generated.json`]: {},
    [`${WEB}/.content/generated.md`]: "any kind of file, in any folder",
    ".env": "A=1",
    "docs/generated.sql": "made",
    "node_modules/left/package.json": { version: "2.0.0" },
  });

  chmodSync(join(app.dir, WEB, "new.txt"), 0o755);
  app.git("rm", "--cached", "--force", "package-lock.json");
  app.write({ ".git/info/exclude": "package-lock.json" });
  await expectChanges(
    { [`${WEB}/source.txt`]: "three", [`${WEB}/notes.txt`]: null, "package-lock.json": { lockfileVersion: 2 } },
    `${WEB}/new.txt`,
  );
  // The record of an install takes the place of the packages' manifests.
  await expectChanges(
    { "package-lock.json": { lockfileVersion: 1 }, "node_modules/.package-lock.json": { packages: {} } },
    "node_modules/left/package.json",
  );
  expect(await builds()).toBe(false);
});

test("so does a file that a link in the fixture points to, even beside an input that is astray", async () => {
  const { app, builds } = workspace(fixture(undefined, { inputs: ["../nowhere/**"] }));
  app.write({ [`${WEB}/source.txt`]: null });
  symlinkSync("../../docs/guide.md", join(app.dir, WEB, "source.txt"));
  app.commit();
  expect([await builds(), await builds()]).toEqual([true, false]);
  app.write({ "docs/guide.md": "edited" });
  expect(await builds()).toBe(true);
});

test("a variable, the toolchain, the model, the world and the directory each change it", async () => {
  const made = workspace(fixture(undefined, { modelMatrix: "full" }));
  const tools = projectAt(scratch());
  const compiler = (text: string) => {
    tools.write({ go: text });
    chmodSync(join(tools.dir, "go"), 0o755);
  };
  compiler("version 1");
  const models = ["a", "b"].map((name) => ({ name, id: `acme/${name}` }));
  made.app.write({ "matrix.json": { models, worlds: [{ name: "twin", kind: "local", models: true }] } });
  const env = { PATH: `${tools.dir}:${process.env.PATH}`, FLAVOUR: "plain" };
  const builds = (world = "local", model = "a") => made.builds(env, ["--world", world, "--model", model]);
  // A miss alone would not show it, since a world and a model also choose where a build is kept.
  const keys = () =>
    new Set(Object.values(made.app.stored("cache/builds/*/manifest.json")).map((m) => JSON.parse(m).key));

  expect([await builds(), await builds()]).toEqual([true, false]);
  await builds("twin");
  await builds("local", "b");
  expect(keys().size).toBe(3);
  env.FLAVOUR = "mint";
  expect(await builds(), "a variable").toBe(true);
  compiler("version 1.1");
  expect(await builds(), "the toolchain").toBe(true);
  made.move();
  expect([await builds(), await builds()], "the directory").toEqual([true, false]);
});

test("the registry's commands and a world's package change it, even where `ignore` names the registry", async () => {
  const { app, builds } = workspace();
  const registry = { ignore: ["matrix.json"], worlds: [{ name: "local" }] };
  const [world] = registry.worlds;
  for (const [what, change] of Object.entries({
    nothing: () => {},
    prepare: () => Object.assign(registry, { prepare: "true" }),
    "the world's prepare": () => Object.assign(world, { prepare: "true" }),
    "the world's package": () => Object.assign(world, { package: "@workflow/world-local" }),
  })) {
    change();
    app.write({ "matrix.json": registry });
    expect([await builds(), await builds()], what).toEqual([true, false]);
  }
});

test("the default branch and a release build anew, and leave their builds for others", async () => {
  const { builds } = workspace();
  const home = projectAt(scratch());
  home.write({ "event.json": { repository: { default_branch: "main" } } });
  const on = (branch) => ({ GITHUB_EVENT_PATH: join(home.dir, "event.json"), GITHUB_REF: `refs/heads/${branch}` });
  expect([await builds(on("main")), await builds(on("main")), await builds(on("topic"))]).toEqual([true, true, false]);
  expect(await builds({}, ["--release"])).toBe(true);
});

test("a damaged cache is a miss that mends it, and WORLDGATE_NO_CACHE leaves it out", async () => {
  const { app, builds } = workspace();
  await builds();
  const [blob] = Object.keys(app.stored("cache/builds/*/!(manifest.json)"));
  app.write({ [`.worldgate/${blob}`]: "eno" });
  expect([await builds(), await builds(), await builds({ WORLDGATE_NO_CACHE: "1" })]).toEqual([true, false, true]);
});

test.each([
  ["holds a secret", "echo $API_TOKEN > out/key"],
  ["holds its leg's address", "echo $WORLDGATE_URL > out/address"],
  ["holds the commit", "git rev-parse --short HEAD > out/version"],
  ["was made while a source changed", "echo more >> notes.txt"],
])("output that %s is not cached", async (_, more) => {
  const { app, builds } = workspace(fixture(`cat source.txt > out/page; ${more}`));
  await builds({ API_TOKEN: "a-secret-of-the-test" });
  expect(Object.values(app.stored("logs/**/worldgate.log")).join()).toContain("build not cached");
  expect(app.stored("cache/builds/**")).toEqual({});
});

test("output that git tracks is not cached, as the key leaves it out", async () => {
  const { app, builds } = workspace();
  app.write({ [`${WEB}/out/kept`]: "tracked" });
  app.git("add", "--force", `${WEB}/out/kept`);
  await builds();
  expect(app.stored("cache/builds/**")).toEqual({});
});

test.each([WEB, "packages/ui"])(
  "a build is not cached when git ignores %s, whose edits no key would show",
  async (dir) => {
    const { app, builds } = workspace();
    app.write({ ".gitignore": `${app.read(".gitignore")}${dir}\n` });
    app.git("rm", "-r", "--cached", dir);
    await builds();
    expect(Object.values(app.stored("logs/**/worldgate.log")).join()).toContain(`git does not see ${dir}`);
    expect(app.stored("cache/builds/**")).toEqual({});
  },
);

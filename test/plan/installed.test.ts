// The files have the shapes that Bun 1.5 and Yarn 4 wrote.
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasDependencies } from "../../src/host/packages/manager.ts";
import { projectAt, scratch } from "../support/project.ts";

const tool = { name: "tool", version: "1.0.0" };
const berry = (version) => `"tool@npm:^1.0.0":\n  version: ${version}\n  resolution: "tool@npm:${version}"\n`;
const bun = (key) => (version) => `{\n  "packages": {\n    "${key}": ["tool@${version}", "", {}, "sha512-a"],\n  }\n}`;
const pnp = { ".pnp.cjs": '["tool", "npm:1.0.0"],\\\n', ".yarn/install-state.gz": "" };

test.each([
  ["Yarn's node_modules", "yarn.lock", berry, { "node_modules/.yarn-state.yml": '"tool@npm:1.0.0":\n' }],
  ["a package with peers", "yarn.lock", berry, { "node_modules/.yarn-state.yml": '"tool@virtual:04af#npm:1.0.0":\n' }],
  ["Plug'n'Play", "yarn.lock", berry, pnp],
  ["Bun's node_modules", "bun.lock", bun("tool"), { "node_modules/tool/package.json": tool }],
  ["a nested package", "bun.lock", bun("@a/b/tool"), { "node_modules/@a/b/node_modules/tool/package.json": tool }],
  ["Bun's isolated linker", "bun.lock", bun("tool"), { "node_modules/.bun/node_modules/tool/package.json": tool }],
])("%s is stale once the lockfile names another version", (_, lockfile, locking, files) => {
  const app = projectAt(scratch());
  app.write({ "package.json": {}, ...files });
  const isCurrent = (version, secondsLater) => {
    app.write({ [lockfile]: locking(version) });
    const time = Date.now() / 1000 + secondsLater;
    utimesSync(join(app.dir, lockfile), time, time);
    return hasDependencies([app.dir], { root: app.dir, members: new Map() });
  };
  expect(isCurrent("1.0.0", 60), "the same lockfile, checked out again").toBe(true);
  expect(isCurrent("1.1.0", 60), "a newer lockfile").toBe(false);
  expect(isCurrent("1.1.0", -60), "another version, installed on purpose afterwards").toBe(true);
});

test("a fixture at the root of a workspace needs its members' dependencies, and a member needs only its own", () => {
  const app = projectAt(scratch());
  app.write({
    "package.json": { workspaces: ["web", "docs"] },
    "web/package.json": { dependencies: { tool: "^1.0.0" } },
    "docs/package.json": {},
  });
  const workspace = { root: app.dir, members: new Map(["web", "docs"].map((name) => [name, join(app.dir, name)])) };
  expect(hasDependencies([app.dir], workspace)).toBe(false);
  expect(hasDependencies([join(app.dir, "docs")], workspace)).toBe(true);
  app.write({ "node_modules/tool/package.json": tool });
  expect(hasDependencies([app.dir], workspace)).toBe(true);
});

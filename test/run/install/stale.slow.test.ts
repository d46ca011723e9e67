// Real package managers, on tarballs from a loopback server.
import { exec, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { hasDependencies } from "../../../src/host/packages/manager.ts";
import { cleanEnv, project, projectAt, scratch } from "../../support/project.ts";

/** Serves the package `tool`, in the versions that are in `published` by then. */
async function registry(published) {
  const packer = projectAt(scratch());
  const tarball = (version) => readFileSync(join(packer.dir, `${version}.tgz`));
  for (const version of ["1.0.0", "1.1.0"]) {
    packer.write({ "package/package.json": { name: "tool", version } });
    execSync(`tar czf ${version}.tgz package`, { cwd: packer.dir });
  }
  const server = createServer((request, response) => {
    const wanted = /([\d.]+)\.tgz$/.exec(request.url)?.[1];
    if (wanted) return response.end(tarball(wanted));
    const entry = (version) => {
      const integrity = `sha512-${createHash("sha512").update(tarball(version)).digest("base64")}`;
      return [version, { name: "tool", version, dist: { integrity, tarball: `${url}/tool/-/tool-${version}.tgz` } }];
    };
    const versions = Object.fromEntries(published.map(entry));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ name: "tool", "dist-tags": { latest: published.at(-1) }, versions }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  return url;
}

test.each([
  ["npm", "package-lock.json", "--no-audit"],
  ["pnpm", "pnpm-lock.yaml", "--store-dir .store"],
  ["yarn", "yarn.lock", "--cache-folder .store"],
])("%s's packages are stale once a pull moves the lockfile within a range", async (name, lockfile, flags) => {
  const published = ["1.0.0"];
  const url = await registry(published);
  const install = async () => {
    const made = project({ "package.json": { private: true, dependencies: { tool: "^1.0.0" } } });
    const home = scratch();
    const env = cleanEnv({
      npm_config_cache: home,
      XDG_CACHE_HOME: home,
      npm_config_update_notifier: "false",
      YARN_DISABLE_SELF_UPDATE_CHECK: "true",
    });
    await promisify(exec)(`${name} install --registry ${url} ${flags}`, { cwd: made.dir, env });
    return made;
  };
  const mine = await install();
  published.push("1.1.0");
  const theirs = await install();
  const current = () => hasDependencies([mine.dir], { root: mine.dir, members: new Map() });

  mine.write({ [lockfile]: mine.read(lockfile) });
  expect(current(), "the same lockfile, checked out again").toBe(true);
  mine.write({ [lockfile]: theirs.read(lockfile) });
  expect(current(), "a newer lockfile").toBe(false);
  execSync("find node_modules -exec touch -h -d 2099-01-01T00:00:00 {} +", { cwd: mine.dir });
  expect(current(), "another version, installed on purpose afterwards").toBe(true);
});

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gitHub } from "../../support/act.ts";
import { project, scratch } from "../../support/project.ts";
import { app, script } from "./consumer.ts";
import { startJob } from "./runner.ts";

/** A package on a loopback server that counts its downloads, and the files of a project that depends on it. */
async function dependency() {
  const { dir } = project({ "package.json": { name: "tiny", version: "1.0.0" } });
  const tarball = execFileSync("git", ["archive", "--format=tgz", "--prefix=package/", "HEAD"], { cwd: dir });
  const served = { downloads: 0 };
  const server = createServer((request, response) => {
    if (request.url.endsWith(".tgz")) served.downloads++;
    response.end(tarball);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const registry = `http://127.0.0.1:${server.address().port}`;
  const manifest = { name: "shop", dependencies: { tiny: "1.0.0" } };
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  const tiny = { version: "1.0.0", resolved: `${registry}/tiny/-/tiny-1.0.0.tgz`, integrity };
  const files = {
    "fixtures/shop/package.json": manifest,
    "fixtures/shop/package-lock.json": { lockfileVersion: 3, packages: { "": manifest, "node_modules/tiny": tiny } },
    ".gitignore": "node_modules\n",
  };
  return { served, files, registry };
}

test("a second runner downloads no package, builds nothing and knows the timings; damage is only a miss", async () => {
  const { served, files, registry } = await dependency();
  const repo = project({ ...app("shop"), ...files });
  const [github, home, trace] = [await gitHub(), scratch(), scratch()];
  const npm = { npm_config_registry: registry, npm_config_audit: "false", npm_config_update_notifier: "false" };
  const env = { ...npm, npm_config_cache: join(home, "npm"), TRACE: trace };
  const run = async (runId) => {
    rmSync(env.npm_config_cache, { recursive: true, force: true });
    const { code, log } = await startJob(repo, github, { home, runId, env }).uses(".");
    expect(code, log).toBe(0);
    const builds = readFileSync(join(trace, "builds"), "utf8").trim().split("\n").length;
    return { builds, downloads: served.downloads, estimate: /run-1, about (.*)/.exec(log)[1] };
  };

  const cold = await run("1");
  expect(cold).toMatchObject({ builds: 1, downloads: 1 });
  const warm = await run("2");
  expect(warm).toMatchObject({ builds: 1, downloads: 1 });
  expect(warm.estimate).not.toBe(cold.estimate);

  for (const { blob } of github.cache.entries) blob.bytes = blob.bytes.subarray(0, 40);
  expect(await run("3")).toEqual({ builds: 2, downloads: 2, estimate: cold.estimate });
});

test("a build that holds a value of the env secret is not cached", async () => {
  const building = (name, word) =>
    script(name, "true", { app: { build: `mkdir out && echo "${word}" > out/page`, output: ["out"] } });
  const repo = project({ ...building("clean", "hello"), ...building("leaky", "$PLAIN_NAME"), ".gitignore": "out\n" });
  const github = await gitHub();
  const job = startJob(repo, github);
  await job.uses("setup", { env: "PLAIN_NAME=open-sesame-42" });
  const { code, log } = await job.uses(".");
  expect(code, log).toBe(0);
  expect(log).toContain("[local/leaky] build not cached");
  expect(github.cache.entries.filter(({ key }) => key.startsWith("worldgate-build-"))).toHaveLength(1);
});

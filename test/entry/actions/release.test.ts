import { execFile, execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../stand-ins/vercel/loopback.ts";
import { cleanEnv, project, repository, scratch } from "../../support/project.ts";

/** A clone with a bare origin, and a `gh` that records the releases that it is asked to create. */
function releasing(extra = {}) {
  const [repo, home] = [project({ ".gitignore": "*.tgz" }), scratch()];
  repo.git("init", "--quiet", "--bare", join(home, "origin"));
  repo.git("remote", "add", "origin", join(home, "origin"));
  writeFileSync(join(home, "gh"), `#!/bin/sh\n[ "$2" = create ] && echo "$@" >> "${home}/releases"\n`, { mode: 0o755 });
  const github = { GITHUB_SERVER_URL: "https://github.com", GITHUB_REPOSITORY: "acme/gate" };
  const env = cleanEnv({
    PATH: `${home}:${process.env.PATH}`,
    npm_config_update_notifier: "false",
    ...github,
    ...extra,
  });
  const run = (tag) =>
    new Promise((resolve) => {
      execFile(join(repository, ".github/scripts/release.sh"), [tag], { cwd: repo.dir, env }, (error, _, stderr) => {
        const major = repo.git("-C", join(home, "origin"), "log", "-1", "--format=%s", "v1");
        resolve({ status: error?.code ?? 0, stderr, major });
      });
    });
  function release(version, tag = `v${version}`) {
    repo.write({ "package.json": { name: "worldgate", version, files: [] } });
    repo.commit(version);
    repo.git("tag", "-a", tag, "-m", tag);
    return run(tag);
  }
  return { home, run, release };
}

test("the major tag follows the newest stable release, and no other", async () => {
  const { home, release } = releasing();
  expect(await release("1.10.0")).toMatchObject({ status: 0, major: "1.10.0" });
  expect(await release("1.9.1")).toMatchObject({ status: 0, major: "1.10.0" });
  expect(await release("1.11.0-beta.1")).toMatchObject({ status: 0, major: "1.10.0" });
  expect(await release("1.10.1", "v1.10.2")).toEqual({
    status: 1,
    major: "1.10.0",
    stderr: expect.stringContaining("1.10.1"),
  });
  expect(readFileSync(join(home, "releases"), "utf8").trim().split("\n")).toEqual([
    "release create v1.10.0 worldgate-1.10.0.tgz --verify-tag --generate-notes",
    "release create v1.9.1 worldgate-1.9.1.tgz --verify-tag --generate-notes --latest=false",
    "release create v1.11.0-beta.1 worldgate-1.11.0-beta.1.tgz --verify-tag --generate-notes --prerelease --latest=false",
  ]);
  expect(await release("1.12.0")).toMatchObject({ status: 0, major: "1.12.0" });

  writeFileSync(join(home, "origin/hooks/pre-receive"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  expect(await release("1.13.0")).toEqual({
    status: 1,
    major: "1.12.0",
    stderr: expect.stringContaining("git push --force origin 'v1.13.0^{commit}:refs/tags/v1'"),
  });
});

test("npm gets the package once, with the repository that released it", async () => {
  const published = [];
  const registry = await listen(async (request, response) => {
    if (request.method === "PUT") published.push(await json(request));
    response.writeHead(published.length > 0 ? 200 : 404).end(JSON.stringify(published[0] ?? {}));
  });
  onTestFinished(registry.close);
  const npmrc = join(scratch(), "npmrc");
  writeFileSync(npmrc, `${registry.url.replace("http:", "")}/:_authToken=stand-in\n`);
  const npm = { npm_config_registry: registry.url, npm_config_userconfig: npmrc, npm_config_cache: scratch() };
  const { run, release } = releasing({ PUBLISH_TO_NPM: "true", ...npm });

  expect(await release("1.0.0")).toMatchObject({ status: 0 });
  expect(await run("v1.0.0")).toMatchObject({ status: 0 });
  expect(published).toMatchObject([
    {
      "dist-tags": { latest: "1.0.0" },
      versions: { "1.0.0": { repository: { url: "git+https://github.com/acme/gate.git" } } },
    },
  ]);
});

test("init in a released package names that release's repository and tag", () => {
  const manifest = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
  const released = { ...manifest, version: "1.2.3", repository: { url: "git+https://github.com/acme/gate.git" } };
  const repo = project({ "node_modules/worldgate/package.json": released, "e2e.json": { suites: [{ run: "true" }] } });
  cpSync(join(repository, "dist"), join(repo.dir, "node_modules/worldgate/dist"), { recursive: true });
  execFileSync(process.execPath, ["node_modules/worldgate/dist/cli.js", "init"], { cwd: repo.dir });
  expect(repo.read(".github/workflows/worldgate.yml")).toContain("uses: acme/gate@v1.2.3");
});

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const script = fileURLToPath(new URL("../../.github/scripts/release.sh", import.meta.url));

test("the major tag follows the newest stable release, and no other", () => {
  const scratch = mkdtempSync(join(tmpdir(), "release-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const cwd = join(scratch, "clone");
  mkdirSync(cwd);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  git("init");
  git("init", "--bare", "../origin");
  git("remote", "add", "origin", "../origin");
  // Stands in for GitHub's releases.
  writeFileSync(join(scratch, "gh"), `#!/bin/sh\n[ "$2" = create ] && echo "$@" >> ../releases\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: `${scratch}:${process.env.PATH}`, npm_config_update_notifier: "false" };

  const release = (version, tag = `v${version}`) => {
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ name: "worldgate", version, files: [] }));
    git("add", "package.json");
    git("commit", "-m", version);
    git("tag", "-a", tag, "-m", tag);
    const { status, stderr } = spawnSync(script, [tag], { cwd, env, encoding: "utf8" });
    return { status, stderr, major: git("-C", "../origin", "log", "-1", "--format=%s", "v1") };
  };

  expect(release("1.9.0")).toMatchObject({ status: 0, major: "1.9.0" });
  expect(release("1.10.0")).toMatchObject({ status: 0, major: "1.10.0" });
  expect(release("1.9.1")).toMatchObject({ status: 0, major: "1.10.0" });
  expect(release("1.11.0-beta.1")).toMatchObject({ status: 0, major: "1.10.0" });
  expect(release("1.10.1", "v1.12.0")).toEqual({
    status: 1,
    major: "1.10.0",
    stderr: expect.stringContaining("1.10.1"),
  });
  expect(readFileSync(join(scratch, "releases"), "utf8").trim().split("\n").slice(1)).toEqual([
    "release create v1.10.0 worldgate-1.10.0.tgz --verify-tag --generate-notes",
    "release create v1.9.1 worldgate-1.9.1.tgz --verify-tag --generate-notes --latest=false",
    "release create v1.11.0-beta.1 worldgate-1.11.0-beta.1.tgz --verify-tag --generate-notes --prerelease --latest=false",
  ]);

  writeFileSync(join(scratch, "origin/hooks/pre-receive"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  expect(release("1.13.0")).toEqual({
    status: 1,
    major: "1.10.0",
    stderr: expect.stringContaining("git push --force origin 'v1.13.0^{commit}:refs/tags/v1'"),
  });
});

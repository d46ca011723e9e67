// Generates the repositories that are measured.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../scripts/tools/machine.mjs";
import { measure, progress } from "./measure.mjs";

export const worldPackage = "@workflow/world-postgres";
export const worlds = [{ name: "local" }, { name: "postgres", package: worldPackage }];

/** `lock` resolves and fills the package cache, off the clock. `install` and `exec` are what a job runs. */
export const installers = {
  pnpm: {
    lock: "pnpm import && rm package-lock.json && pnpm install",
    install: "pnpm install --frozen-lockfile --prefer-offline",
    exec: "pnpm exec",
  },
  npm: {
    // Resolved anew, since a lockfile with no download addresses would slow every install.
    lock: "rm package-lock.json && npm install --no-audit --no-fund --omit-lockfile-registry-resolved=false",
    install: "npm ci --prefer-offline --no-audit --no-fund",
    exec: "npx",
  },
};

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
}

export function commit(dir) {
  const git = (...args) => execFileSync("git", args, { cwd: dir, stdio: "pipe" });
  const settings = ["user.name=bench", "user.email=bench@example.invalid", "commit.gpgsign=false", "gc.auto=0"];
  git("init", "--quiet");
  git("add", "--all");
  git(...settings.flatMap((each) => ["-c", each]), "commit", "--quiet", "--allow-empty", "--message", "Change");
}

export function changeFixture(dir, name) {
  appendFileSync(join(dir, "e2e/fixtures", name, "agent/instructions.md"), "Be brief.\n");
  commit(dir);
}

/** Writes eve fixtures, by turns like agent-basic and agent-tools. No two are the same, so none can share a build. */
export function writeFixtures(dir, count) {
  return Array.from({ length: count }, (_, index) => {
    const template = index % 2 ? "agent-basic" : "agent-tools";
    const name = `${template}-${index + 1}`;
    const [from, to] = [join(root, "fixtures", template), join(dir, "e2e/fixtures", name)];
    for (const part of ["agent", "evals"]) cpSync(join(from, part), join(to, part), { recursive: true });
    appendFileSync(join(to, "agent/instructions.md"), `\nYour name is ${name}.\n`);
    // Evals alone, since the hand-written side runs no other kind of suite.
    const manifest = { ...readJson(join(from, "package.json")), e2e: { suites: [{ kind: "eve", retries: 1 }] } };
    const dependencies = { ...manifest.dependencies, worldgate: "file:../../../vendor/worldgate" };
    write(join(to, "package.json"), { ...manifest, name, dependencies });
    return name;
  });
}

/** A committed workspace of eve fixtures, with a lockfile and a warm package cache. */
export async function makeWorkspace(home, { fixtures, installer }) {
  const dir = join(home, "origin");
  const names = existsSync(dir) ? readJson(join(home, "fixtures.json")) : undefined;
  if (names) return { dir, names };

  progress(`generating ${fixtures} fixtures, and warming ${installer}'s cache`);
  write(join(home, "fixtures.json"), writeFixtures(dir, fixtures));
  const { name, version, type, exports, peerDependencies } = readJson(join(root, "package.json"));
  write(join(dir, "vendor/worldgate/package.json"), { name, version, type, exports, peerDependencies });
  cpSync(join(root, "dist/eve.js"), join(dir, "vendor/worldgate/dist/eve.js"));
  cpSync(join(root, "fixtures/package-lock.json"), join(dir, "package-lock.json"));
  write(join(dir, "e2e/matrix.json"), { worlds });
  write(join(dir, ".gitignore"), "node_modules\n.eve\n.output\n.worldgate\n");
  write(join(dir, "package.json"), { private: true, ...(installer === "npm" && { workspaces: ["e2e/fixtures/*"] }) });
  if (installer === "npm") write(join(dir, ".npmrc"), "install-links=true\n");
  else write(join(dir, "pnpm-workspace.yaml"), "packages:\n  - e2e/fixtures/*\n");
  await measure(installers[installer].lock, { cwd: dir });
  rmSync(join(dir, "node_modules"), { recursive: true });
  commit(dir);
  return makeWorkspace(home, { fixtures, installer });
}

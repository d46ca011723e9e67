// A job's token reads only its own repository, so an install cannot fetch a private worldgate. The runner has already
// downloaded that repository to run this action, and git is sent to that copy.
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { askGit, git } from "../../host/git/git.ts";
import { type LockedWorldgate, lockedWorldgate } from "../../host/packages/own-package.ts";
import type { Project } from "../../model/config.ts";
import { githubWorkspace, jobFile } from "./inputs.ts";
import { say } from "./log.ts";

/** A package manager tries a repository on GitHub in each of these ways. */
function addressesOf({ url }: LockedWorldgate): string[] {
  const [, name] = /github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?$/.exec(url) ?? [];
  return name
    ? ["https://github.com/", "ssh://git@github.com/", "git@github.com:"].map((at) => `${at}${name}.git`)
    : [url];
}

async function isReadable(addresses: readonly string[], cwd: string): Promise<boolean> {
  const ssh = "ssh -oBatchMode=yes -oConnectTimeout=15 -oStrictHostKeyChecking=accept-new";
  const env = { GIT_SSH_COMMAND: process.env.GIT_SSH_COMMAND ?? ssh };
  for (const address of addresses) {
    if ((await askGit(["ls-remote", address, "HEAD"], { cwd, env })) !== undefined) return true;
  }
  return false;
}

/** A download has no history, so a new commit of its files stands in for the locked one. */
async function commitOwnFiles(cwd: string, commit: string): Promise<void> {
  const home = dirname(createRequire(import.meta.url).resolve("worldgate/package.json"));
  const author = ["-c", "user.name=worldgate", "-c", "user.email=", "-c", "commit.gpgSign=false"];
  await git(["init"], { cwd });
  await git(["--work-tree", home, "add", "--force", "package.json", "dist", "schemas"], { cwd });
  await git([...author, "commit", "--no-verify", "--message", "The action's own files"], { cwd });
  await git(["update-ref", `refs/replace/${commit}`, "HEAD"], { cwd });
}

/** For this process, and so for the legs. */
function configureGit(key: string, value: string): void {
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  process.env[`GIT_CONFIG_KEY_${index}`] = key;
  process.env[`GIT_CONFIG_VALUE_${index}`] = value;
  process.env.GIT_CONFIG_COUNT = String(index + 1);
}

export async function standInForPrivateCopy({ root, fixtures }: Project): Promise<void> {
  const dirs = new Set([root, ...fixtures.map(({ dir }) => join(root, dir))]);
  const locks = [...dirs].flatMap((dir) => lockedWorldgate(dir, githubWorkspace()) ?? []);
  for (const lock of new Map(locks.map((each) => [each.commit, each])).values()) {
    const [dir, addresses] = [jobFile(`package-${lock.commit}`), addressesOf(lock)];
    mkdirSync(dir, { recursive: true });
    if (await isReadable(addresses, dir)) continue;
    say(`This job cannot read ${addresses[0]}, so the install gets worldgate from this action's own files.`);
    if (!existsSync(join(dir, ".git"))) await commitOwnFiles(dir, lock.commit);
    for (const address of addresses) configureGit(`url.${pathToFileURL(dir)}.insteadOf`, address);
    if (basename(lock.lockfile) === "package-lock.json") continue;
    // npm clones every ref. The others must be told to, and pnpm not to ask for the commit alone.
    configureGit("remote.origin.fetch", "+refs/replace/*:refs/replace/*");
    process.env.npm_config_git_shallow_hosts = "none";
  }
}

// A job's token reads only its own repository, so an install cannot fetch a private worldgate. The runner has already
// downloaded that repository to run this action, and git is sent to that copy.
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { askGit, git } from "../../host/git/git.ts";
import { type LockedWorldgate, lockedWorldgate, OWN_COMMIT } from "../../host/packages/own-package.ts";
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

/** A download has no history, so its files get a commit of their own. Its id is the same in every job. */
async function commitOwnFiles(cwd: string): Promise<string> {
  const home = dirname(createRequire(import.meta.url).resolve("worldgate/package.json"));
  const author = ["-c", "user.name=worldgate", "-c", "user.email=", "-c", "commit.gpgSign=false"];
  const env = { GIT_AUTHOR_DATE: "@0 +0000", GIT_COMMITTER_DATE: "@0 +0000" };
  if (!existsSync(join(cwd, ".git"))) {
    await git(["init"], { cwd });
    await git(["--work-tree", home, "add", "--force", "package.json", "dist", "schemas"], { cwd });
    await git([...author, "commit", "--no-verify", "--message", "The action's own files"], { cwd, env });
  }
  return (await git(["rev-parse", "HEAD"], { cwd })).trim();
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
  const [lock] = locks;
  if (!lock) return;
  const [dir, addresses] = [jobFile("package"), addressesOf(lock)];
  mkdirSync(dir, { recursive: true });
  if (await isReadable(addresses, dir)) return;
  say(`This job cannot read ${addresses[0]}, so the install gets worldgate from this action's own files.`);
  process.env[OWN_COMMIT] = await commitOwnFiles(dir);
  for (const address of addresses) configureGit(`url.${pathToFileURL(dir)}.insteadOf`, address);
}

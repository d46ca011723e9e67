import { posix } from "node:path";
import * as z from "zod";
import { changedSince, formerDir } from "../../git/changes.ts";
import { askGit } from "../../git/git.ts";
import { findCommit, resolveVersionRef } from "../../git/history.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Excuse, Halt } from "../../model/errors.ts";
import type { Version } from "../../model/suite.ts";
import { isSeenByGit } from "../../workspace/hidden.ts";
import { readManifest } from "../../workspace/packages.ts";
import type { Options } from "./options.ts";

export interface OldVersion {
  /** With its ref pinned to a commit. */
  readonly version: Version;
  /** As `breaks` would name it, when it can. */
  readonly name: string | undefined;
}

const ranges = z.record(z.string(), z.string()).catch({});
const manifest = z.object({ dependencies: ranges, devDependencies: ranges });

async function inGit(x: Context, command: readonly string[], commit: string, path = "."): Promise<string | undefined> {
  const dir = await formerDir(commit, x.fixture.dir, x.checkout);
  return askGit([...command, `${commit}:./${posix.join(dir, path)}`], { cwd: x.checkout });
}

function treeAt(x: Context, commit: string): Promise<string | undefined> {
  return inGit(x, ["rev-parse", "--verify", "--quiet"], commit);
}

async function dependenciesAt(x: Context, commit: string): Promise<Env> {
  try {
    const text = (await inGit(x, ["cat-file", "blob"], commit, "package.json")) ?? "{}";
    const { dependencies, devDependencies } = manifest.parse(JSON.parse(text));
    return { ...devDependencies, ...dependencies };
  } catch {
    // Its own install will say what is wrong with it.
    return {};
  }
}

/** Each `name@version` that the old version has and the checkout has not. */
async function packagesLeft(x: Context, { ref, dependencies }: Version): Promise<string[]> {
  const now = readManifest(x.dir);
  const kept = { ...now?.devDependencies, ...now?.dependencies };
  return Object.entries({ ...(ref && (await dependenciesAt(x, ref))), ...dependencies })
    .filter(([name, range]) => kept[name] !== range)
    .map(([name, range]) => `${name}@${range.replace(/^[\^~=]/, "")}`);
}

/** A base moves as other changes land. It is the declared version for as long as the fixture's files are the same. */
async function isVersion(x: Context, declared: string, commit: string | undefined): Promise<boolean> {
  if (!commit || declared.includes("@")) return false;
  if (commit.startsWith(declared.toLowerCase())) return true;
  const named = await findCommit(declared, x.checkout, x.host);
  return named !== undefined && (await treeAt(x, named)) === (await treeAt(x, commit));
}

/** Whether, packages aside, it is the checkout: as `main` is on main. An upgrade from it would only be a restart. */
async function isCheckout(x: Context, { ref, files = {}, env = {} }: Version): Promise<boolean> {
  if (Object.keys({ ...files, ...env }).length) return false;
  return !ref || (ref === x.plan.commit && !(await changedSince(ref, x.checkout)).length);
}

/** Settles which version to upgrade from, or throws the excuse for having none. */
export async function oldVersionOf(x: Context, { from, breaks }: Options): Promise<OldVersion> {
  const commit = from.ref && (await resolveVersionRef(from.ref, x));
  if (from.ref && !commit) throw new Excuse("upgrade", "there is no old version yet: the head is the first commit");
  if (commit && !(await treeAt(x, commit))) {
    // No later commit would have it either, so the excuse would never end.
    if (!(await isSeenByGit(x.checkout, x.fixture.dir))) {
      const why = `${x.fixture.dir} is ignored by git or lies in a submodule, so no ref holds an old version of it`;
      throw new Halt("broken", `${why}. Commit it here, or give "from" other keys than "ref"`);
    }
    throw new Excuse("upgrade", `there is no old version yet: ${commit.slice(0, 7)} has no ${x.fixture.dir}`);
  }
  const version = { ...from, ref: commit };
  const packages = await packagesLeft(x, version);
  if (!packages.length && (await isCheckout(x, version))) {
    throw new Excuse("upgrade", 'there is no old version yet: "from" names the checkout itself');
  }
  for (const { from: declared, reason } of breaks) {
    if (packages.includes(declared) || (await isVersion(x, declared, commit))) {
      throw new Excuse("upgrade", `the break from ${declared} is declared: ${reason}`);
    }
  }
  return { version, name: commit ?? packages[0] };
}

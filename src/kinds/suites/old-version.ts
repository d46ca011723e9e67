import { posix } from "node:path";
import * as z from "zod";
import { changedSince, formerDir, isSeenByGit } from "../../host/git/changes.ts";
import { askGit } from "../../host/git/git.ts";
import { findCommit, resolveVersionRef } from "../../host/git/history.ts";
import { readManifest } from "../../host/packages/packages.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Excuse, Halt } from "../../model/errors.ts";
import type { ExcuseKind } from "../../model/outcome.ts";
import type { Version } from "../../model/version.ts";

export interface OldVersion {
  /** With its ref pinned to a commit. */
  readonly version: Version;
  /** As `breaks` would name it, when it can. */
  readonly name: string | undefined;
}

export interface OldVersionKeys {
  readonly from: Version;
  readonly breaks?: readonly { readonly from: string; readonly reason: string }[];
}

const ranges = z.record(z.string(), z.string()).catch({});
const manifest = z.object({ dependencies: ranges, devDependencies: ranges });

async function inGit(
  ctx: Context,
  command: readonly string[],
  commit: string,
  path = ".",
): Promise<string | undefined> {
  const dir = await formerDir(commit, ctx.fixture.dir, ctx.checkout);
  return askGit([...command, `${commit}:./${posix.join(dir, path)}`], { cwd: ctx.checkout });
}

function treeAt(ctx: Context, commit: string): Promise<string | undefined> {
  return inGit(ctx, ["rev-parse", "--verify", "--quiet"], commit);
}

async function dependenciesAt(ctx: Context, commit: string): Promise<Env> {
  try {
    const text = (await inGit(ctx, ["cat-file", "blob"], commit, "package.json")) ?? "{}";
    const { dependencies, devDependencies } = manifest.parse(JSON.parse(text));
    return { ...devDependencies, ...dependencies };
  } catch {
    // Its own install will say what is wrong with it.
    return {};
  }
}

/** Each `name@version` that the old version has and the checkout has not. */
async function packagesLeft(ctx: Context, { ref, dependencies }: Version): Promise<string[]> {
  const now = readManifest(ctx.dir);
  const kept = { ...now?.devDependencies, ...now?.dependencies };
  return Object.entries({ ...(ref && (await dependenciesAt(ctx, ref))), ...dependencies })
    .filter(([name, range]) => kept[name] !== range)
    .map(([name, range]) => `${name}@${range.replace(/^[\^~=]/, "")}`);
}

/** A base moves as other changes land. It is the declared version for as long as the fixture's files are the same. */
async function isVersion(ctx: Context, declared: string, commit: string | undefined): Promise<boolean> {
  if (!commit || declared.includes("@")) return false;
  if (commit.startsWith(declared.toLowerCase())) return true;
  const named = await findCommit(declared, ctx.checkout, ctx.host);
  return named !== undefined && (await treeAt(ctx, named)) === (await treeAt(ctx, commit));
}

/** Whether, packages aside, it is the checkout: as `main` is on main. An upgrade from it would only be a restart. */
async function isCheckout(ctx: Context, { ref, files = {}, env = {} }: Version): Promise<boolean> {
  if (Object.keys({ ...files, ...env }).length) return false;
  return !ref || (ref === ctx.plan.commit && !(await changedSince(ref, ctx.checkout)).length);
}

/** Settles which version to upgrade from, or throws the excuse for having none. */
export async function oldVersionOf(ctx: Context, { from, breaks = [] }: OldVersionKeys): Promise<OldVersion> {
  const commit = from.ref && (await resolveVersionRef(from.ref, ctx));
  if (from.ref && !commit) throw new Excuse("upgrade", "there is no old version yet: this is the first commit");
  if (commit && !(await treeAt(ctx, commit))) {
    // No later commit would have it either, so the excuse would never end.
    if (!(await isSeenByGit(ctx.checkout, ctx.fixture.dir))) {
      const why = `${ctx.fixture.dir} is ignored by git or lies in a submodule, so no ref holds an old version of it`;
      throw new Halt("broken", `${why}. Commit it here, or give "from" other keys than "ref"`);
    }
    throw new Excuse("upgrade", `there is no old version yet: ${commit.slice(0, 7)} has no ${ctx.fixture.dir}`);
  }
  const version = { ...from, ref: commit };
  const packages = await packagesLeft(ctx, version);
  if (!packages.length && (await isCheckout(ctx, version))) {
    throw new Excuse("upgrade", 'there is no old version yet: "from" names the checkout itself');
  }
  for (const { from: declared, reason } of breaks) {
    if (packages.includes(declared) || (await isVersion(ctx, declared, commit))) {
      throw new Excuse("upgrade", `the break from ${declared} is declared: ${reason}`);
    }
  }
  return { version, name: commit ?? packages[0] };
}

/**
 * The error of an old version, worded so that the change is not blamed. `lacks` is the configuration file that it has not.
 * The base gains that file once the change is merged, so only the base has an `excuse`.
 */
export function ofOldVersion(error: unknown, lacks: string | undefined, excuse: ExcuseKind | undefined): unknown {
  if (!(error instanceof Halt) || error.outcome !== "broken") return error;
  const why = lacks ? `it has no ${lacks}, and with today's commands ${error.message}` : error.message;
  if (lacks && excuse) return new Excuse(excuse, `there is no old version yet: ${why}`);
  return new Halt("broken", `in the old version, ${why}`);
}

export function noteHowToDeclare(ctx: Context, old: OldVersion | undefined): void {
  if (!old?.name) return;
  ctx.note({ text: `If the break is meant, declare it: "breaks": [{ "from": "${old.name}", "reason": "…" }]` });
}

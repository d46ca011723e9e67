import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { changedSince, formerDir } from "../../host/git/changes.ts";
import { git, gitList } from "../../host/git/git.ts";
import { resolveVersionRef } from "../../host/git/history.ts";
import { managerOf } from "../../host/packages/manager.ts";
import { holds, readManifest, upward } from "../../host/packages/packages.ts";
import type { Checkout } from "../../model/app.ts";
import { inWorld } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import { Halt, UsageError } from "../../model/errors.ts";
import type { Version } from "../../model/version.ts";
import { loadProject } from "../../plan/config/project.ts";
import type { LegContext } from "../leg-context.ts";
import { prepare, runPrepareScript } from "../prepare.ts";
import { copyTree } from "./copy.ts";
import { installDependencies, nestHarness } from "./dependencies.ts";

const decidesInstall =
  /(^|\/)(package\.json|[^/]*(lock|shrinkwrap)[^/]*|\.npmrc|\.yarnrc[^/]*|pnpm-workspace\.yaml|[^/]+\.patch)$/;

function relocated(source: Checkout, ctx: Context): Checkout {
  // The last name stays, since a fixture at the root is named after it.
  const top = join(mkdtempSync(join(ctx.scratch, "version-")), basename(source.top));
  const moved = (path: string): string => join(top, relative(source.top, path));
  return { top, root: moved(source.root), dir: moved(source.dir), fixture: source.fixture };
}

async function dependenciesOf(legContext: LegContext): Promise<string[]> {
  return (await legContext.localDependencies()).get(legContext.fixture.name) ?? [];
}

/** Copies the prepared checkout. Nothing in the copy leads back into it. */
export async function copyCheckout(legContext: LegContext, ctx: Context): Promise<Checkout> {
  const { checkout, runner, fixture } = legContext;
  const copy = relocated(checkout, ctx);
  const needed = [fixture.dir, ...(await dependenciesOf(legContext))];
  const strangers = runner.project.fixtures
    .filter(({ dir }) => dir !== "." && !needed.includes(dir) && !fixture.inputs.some((glob) => glob.startsWith(dir)))
    .map(({ dir }) => join(checkout.root, dir, "node_modules"));
  const skip = new Set([runner.workspace.out, ctx.scratch, ...strangers]);
  ctx.log("copy the workspace");
  await copyTree(checkout.top, { from: checkout.top, to: copy.top, skip, share: false, signal: ctx.signal });
  return copy;
}

/** Gives an old version the configuration that it had then. If that cannot be read, it keeps today's. */
function withOwnConfig(old: Checkout, world: string): Checkout {
  const { root, dir } = old;
  try {
    const { fixtures, worlds } = loadProject(root);
    const fixture = fixtures.find((each) => join(root, each.dir) === dir);
    // A version from before the world was added cannot say how it is built for that world.
    const borrows = Object.hasOwn(old.fixture.worldApps, world) && !worlds.some(({ name }) => name === world);
    if (fixture) return { ...old, fixture: borrows ? { ...fixture, app: old.fixture.app } : inWorld(fixture, world) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
  return { ...old, unconfigured: !existsSync(join(dir, "e2e.json")) };
}

/** A script such as `prisma generate` makes files from the sources, so one version's install cannot serve another. */
function generatesOnInstall({ top, root, dir }: Checkout, locals: readonly string[]): boolean {
  const packages = [dir, ...locals.map((local) => join(root, local))];
  const has = (script: string) => (each: string) => readManifest(each)?.scripts[script] !== undefined;
  // Above the fixture, `prepare` is there to set up git's hooks.
  return packages.some(has("prepare")) || [...packages, ...upward(dir, top)].some(has("postinstall"));
}

/** The `.env` files that git ignores belong to this machine, not to a version, so every version needs them. */
async function lendEnvFiles({ top, dir }: Checkout, to: Checkout): Promise<void> {
  const globs = upward(dir, top).map((each) => join(relative(top, each).replace(/[*?[\\]/g, "\\$&"), ".env*"));
  const list = ["ls-files", "--others", "--ignored", "--exclude-standard", "-z", "--"];
  for (const path of await gitList([...list, ...globs.map((glob) => `:(glob)${glob}`)], { cwd: top })) {
    if (statSync(join(top, path), { throwIfNoEntry: false })?.isFile())
      cpSync(join(top, path), join(to.top, path), { dereference: true, force: false });
  }
}

async function checkOut(legContext: LegContext, base: Checkout, ref: string, ctx: Context): Promise<Checkout> {
  const commit = await resolveVersionRef(ref, ctx);
  if (!commit) throw new Halt("broken", 'there is no "base": the head is the first commit');
  const copy = relocated(base, ctx);
  const place = { ...copy, dir: join(copy.root, await formerDir(commit, base.fixture.dir, legContext.checkout.root)) };
  // An index of its own leaves the checkout's .git as it was. Git LFS would download files, with no credentials.
  const env = { GIT_INDEX_FILE: `${place.top}.index`, GIT_LFS_SKIP_SMUDGE: "1" };
  const options = { cwd: legContext.checkout.top, env };
  await git(["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", commit], options);
  await git(["checkout-index", "--all", `--prefix=${place.top}/`], options);
  if (!existsSync(place.dir)) throw new Halt("broken", `${base.fixture.dir} does not exist at ${ref}`);
  await lendEnvFiles(legContext.checkout, place);

  // With the same manifests, lockfiles and local packages, its install would only make the same files again.
  const locals = await dependenciesOf(legContext);
  const changed = await changedSince(commit, legContext.checkout.root);
  const differs = (path: string): boolean => decidesInstall.test(path) || locals.some((dir) => holds(dir, path));
  if (place.dir === copy.dir && !changed.some(differs) && !generatesOnInstall(base, locals)) {
    const workspace = (await managerOf(base.dir, base.top))?.workspace;
    for (const dir of new Set([...upward(base.dir, base.top), ...(workspace?.members.values() ?? [])])) {
      const packages = join(dir, "node_modules");
      if (!lstatSync(packages, { throwIfNoEntry: false })?.isDirectory()) continue;
      // A write through a hard link would reach the user's own install.
      const share = base !== legContext.checkout;
      await copyTree(packages, { from: base.top, to: place.top, share, signal: ctx.signal });
    }
  }
  return withOwnConfig({ ...place, ref }, legContext.world.name);
}

function writeFiles({ dir, top }: Checkout, files: NonNullable<Version["files"]>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = resolve(dir, name);
    const existing = upward(dirname(path)).find((each) => existsSync(each)) ?? "/";
    if (!holds(top, realpathSync(existing))) {
      throw new Halt(
        "broken",
        `files: "${name}" lies outside the repository. Give a path from the fixture's directory`,
      );
    }
    // Removed first, as it may be a link that another version shares.
    rmSync(path, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** Makes a version's files, ready to build, from the leg's copy of the checkout. */
export async function makeVersion(
  legContext: LegContext,
  base: Checkout,
  version: Version,
  ctx: Context,
): Promise<Checkout> {
  const { ref, files = {}, dependencies = {} } = version;
  const source = ref ? await checkOut(legContext, base, ref, ctx) : relocated(base, ctx);
  if (!ref)
    await copyTree(base.top, {
      from: base.top,
      to: source.top,
      share: base !== legContext.checkout,
      signal: ctx.signal,
    });
  writeFiles(source, files);
  if (ref) await prepare(legContext, source, ctx);
  if (Object.keys(dependencies).length) await installDependencies(source, dependencies, ctx);
  nestHarness(source.dir);
  await runPrepareScript(source, ctx);
  return source;
}

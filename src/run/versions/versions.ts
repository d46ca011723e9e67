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
import picomatch from "picomatch";
import { borrowRepository, checkOutBorrowed } from "../../host/git/borrow.ts";
import { changedSince, formerDir } from "../../host/git/changes.ts";
import { gitList } from "../../host/git/git.ts";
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
import { installDependencies } from "./dependencies.ts";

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

/** What git ignores and every version needs all the same: installed packages, and this machine's settings. */
const isNeeded = /(^|\/)(node_modules|vendor|\.?venv|\.yarn|\.bundle)(\/|$)|(^|\/)\.(env|pnp\.|npmrc)[^/]*\/?$/;

/** What git ignores is the developer's own data, unless it belongs to a package that the app uses, or `inputs` names it. */
async function ignoredData({ top, root, dir, fixture }: Checkout, locals: readonly string[]): Promise<string[]> {
  const list = ["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"];
  const inputs = fixture.inputs.map((glob) => resolve(root, picomatch.scan(glob).base)).filter((path) => path !== root);
  const wanted = [...locals.map((local) => resolve(root, local)).filter((path) => !holds(path, dir)), ...inputs];
  return (await gitList(list, { cwd: top }).catch(() => []))
    .filter((path) => !isNeeded.test(path))
    .map((path) => resolve(top, path))
    .filter((path) => !holds(path, dir) && !wanted.some((each) => holds(each, path) || holds(path, each)));
}

/** Copies a checkout's files as they are now. Nothing in the copy leads back into it. */
async function copyWorkTree(legContext: LegContext, source: Checkout, ctx: Context): Promise<Checkout> {
  const { checkout, runner, fixture } = legContext;
  const copy = relocated(source, ctx);
  const locals = await dependenciesOf(legContext);
  const needed = [fixture.dir, ...locals];
  const strangers = runner.project.fixtures
    .filter(({ dir }) => dir !== "." && !needed.includes(dir) && !fixture.inputs.some((glob) => glob.startsWith(dir)))
    .map(({ dir }) => join(source.root, dir, "node_modules"));
  const isCopy = source !== checkout;
  const skip = new Set([
    runner.workspace.out,
    ctx.scratch,
    ...strangers,
    ...(isCopy ? [] : await ignoredData(source, locals)),
  ]);
  await copyTree(source.top, { from: source.top, to: copy.top, skip, share: isCopy, signal: ctx.signal });
  if (runner.plan.commit) await borrowRepository(copy.top, checkout.top, runner.plan.commit);
  if (!isCopy) await runInstallScripts(copy, locals, ctx);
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
function installScripts({ top, root, dir }: Checkout, locals: readonly string[]): { cwd: string; script: string }[] {
  const packages = [...locals.map((local) => join(root, local)), dir];
  const named = (script: string, dirs: readonly string[]): { cwd: string; script: string }[] =>
    [...new Set(dirs)].filter((cwd) => readManifest(cwd)?.scripts[script]).map((cwd) => ({ cwd, script }));
  // Above the fixture, `prepare` is there to set up git's hooks.
  return [...named("postinstall", [...packages, ...upward(dir, top)]), ...named("prepare", packages)];
}

/** Makes again what the checkout's install generated, which was left behind with all else that git ignores. */
async function runInstallScripts(copy: Checkout, locals: readonly string[], ctx: Context): Promise<void> {
  for (const { cwd, script } of copy.fixture.install === undefined ? installScripts(copy, locals) : []) {
    const manager = await managerOf(cwd, copy.top);
    if (manager) await ctx.execOrThrow(script, { run: manager.script(script), cwd, label: "install" });
  }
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

async function checkOutRef(legContext: LegContext, base: Checkout, ref: string, ctx: Context): Promise<Checkout> {
  const commit = await resolveVersionRef(ref, ctx);
  if (!commit) throw new Halt("broken", 'there is no "base": this is the first commit');
  const copy = relocated(base, ctx);
  const place = { ...copy, dir: join(copy.root, await formerDir(commit, base.fixture.dir, legContext.checkout.root)) };
  await borrowRepository(place.top, legContext.checkout.top, commit);
  await checkOutBorrowed(place.top, legContext.checkout.top);
  if (!existsSync(place.dir)) throw new Halt("broken", `${base.fixture.dir} does not exist at ${ref}`);
  await legContext.runner.isolation.protect(place.top);
  await lendEnvFiles(legContext.checkout, place);

  // With the same manifests, lockfiles and local packages, its install would only make the same files again.
  const locals = await dependenciesOf(legContext);
  const changed = await changedSince(commit, legContext.checkout.root);
  const differs = (path: string): boolean => decidesInstall.test(path) || locals.some((dir) => holds(dir, path));
  if (place.dir === copy.dir && !changed.some(differs) && !installScripts(base, locals).length) {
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

/** Makes a version's files, ready to build, from the checkout or from the leg's copy of it. */
export async function makeVersion(
  legContext: LegContext,
  base: Checkout,
  version: Version,
  ctx: Context,
): Promise<Checkout> {
  const { ref, files = {}, dependencies = {} } = version;
  const source = ref ? await checkOutRef(legContext, base, ref, ctx) : await copyWorkTree(legContext, base, ctx);
  writeFiles(source, files);
  if (ref || base === legContext.checkout) await prepare(legContext, source, ctx);
  if (Object.keys(dependencies).length) await installDependencies(source, dependencies, ctx);
  legContext.app.copied?.(source.dir);
  await runPrepareScript(source, ctx);
  return source;
}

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
import { changedSince, formerDir } from "../../git/changes.ts";
import { git, gitList } from "../../git/git.ts";
import { resolveVersionRef } from "../../git/history.ts";
import type { Fixture } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import { Halt, UsageError } from "../../model/errors.ts";
import type { Version } from "../../model/suite.ts";
import { loadProject } from "../../registry/project.ts";
import { managerOf } from "../../workspace/manager.ts";
import { holds, readManifest, upward } from "../../workspace/packages.ts";
import { prepare, runPrepareScript } from "../prepare.ts";
import type { Setting, Source } from "../setting.ts";
import { copyTree } from "./copy.ts";
import { installDependencies, nestHarness } from "./dependencies.ts";

const decidesInstall =
  /(^|\/)(package\.json|[^/]*(lock|shrinkwrap)[^/]*|\.npmrc|\.yarnrc[^/]*|pnpm-workspace\.yaml|[^/]+\.patch)$/;

function relocated(source: Source, x: Context): Source {
  // The last name stays, since a fixture at the root is named after it.
  const top = join(mkdtempSync(join(x.scratch, "version-")), basename(source.top));
  const moved = (path: string): string => join(top, relative(source.top, path));
  return { top, root: moved(source.root), dir: moved(source.dir), fixture: source.fixture };
}

async function dependenciesOf(setting: Setting): Promise<string[]> {
  return (await setting.localDependencies()).get(setting.fixture.name) ?? [];
}

/** Copies the prepared checkout. Nothing in the copy leads back into it. */
export async function copyCheckout(setting: Setting, x: Context): Promise<Source> {
  const { checkout, runner, fixture } = setting;
  const copy = relocated(checkout, x);
  const needed = [fixture.dir, ...(await dependenciesOf(setting))];
  const strangers = runner.project.fixtures
    .filter(({ dir }) => dir !== "." && !needed.includes(dir) && !fixture.inputs.some((glob) => glob.startsWith(dir)))
    .map(({ dir }) => join(checkout.root, dir, "node_modules"));
  const skip = new Set([runner.place.out, x.scratch, ...strangers]);
  x.log("copy the workspace");
  await copyTree(checkout.top, { from: checkout.top, to: copy.top, skip, share: false, signal: x.signal });
  return copy;
}

/** An old version starts the way that it said then. */
function fixtureThen({ root, dir, fixture }: Source): Fixture {
  try {
    return loadProject(root).fixtures.find((each) => join(root, each.dir) === dir) ?? fixture;
  } catch (error) {
    if (error instanceof UsageError) return fixture;
    throw error;
  }
}

/** A script such as `prisma generate` makes files from the sources, so one version's install cannot serve another. */
function generatesOnInstall({ top, root, dir }: Source, locals: readonly string[]): boolean {
  const packages = [dir, ...locals.map((local) => join(root, local))];
  const has = (script: string) => (each: string) => readManifest(each)?.scripts[script] !== undefined;
  // Above the fixture, `prepare` is there to set up git's hooks.
  return packages.some(has("prepare")) || [...packages, ...upward(dir, top)].some(has("postinstall"));
}

/** The `.env` files that git ignores belong to this machine, not to a version, so every version needs them. */
async function lendEnvFiles({ top, dir }: Source, to: Source): Promise<void> {
  const globs = upward(dir, top).map((each) => join(relative(top, each).replace(/[*?[\\]/g, "\\$&"), ".env*"));
  const list = ["ls-files", "--others", "--ignored", "--exclude-standard", "-z", "--"];
  for (const path of await gitList([...list, ...globs.map((glob) => `:(glob)${glob}`)], { cwd: top })) {
    if (statSync(join(top, path), { throwIfNoEntry: false })?.isFile())
      cpSync(join(top, path), join(to.top, path), { dereference: true, force: false });
  }
}

async function checkOut(setting: Setting, base: Source, ref: string, x: Context): Promise<Source> {
  const commit = await resolveVersionRef(ref, x);
  if (!commit) throw new Halt("broken", 'there is no "base": the head is the first commit');
  const copy = relocated(base, x);
  const place = { ...copy, dir: join(copy.root, await formerDir(commit, base.fixture.dir, setting.checkout.root)) };
  // An index of its own leaves the checkout's .git as it was.
  const options = { cwd: setting.checkout.top, env: { GIT_INDEX_FILE: `${place.top}.index` } };
  await git(["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", commit], options);
  await git(["checkout-index", "--all", `--prefix=${place.top}/`], options);
  if (!existsSync(place.dir)) throw new Halt("broken", `${base.fixture.dir} does not exist at ${ref}`);
  await lendEnvFiles(setting.checkout, place);

  // With the same manifests, lockfiles and local packages, its install would only make the same files again.
  const locals = await dependenciesOf(setting);
  const changed = await changedSince(commit, setting.checkout.root);
  const differs = (path: string): boolean => decidesInstall.test(path) || locals.some((dir) => holds(dir, path));
  if (place.dir === copy.dir && !changed.some(differs) && !generatesOnInstall(base, locals)) {
    const workspace = (await managerOf(base.dir, base.top))?.workspace;
    for (const dir of new Set([...upward(base.dir, base.top), ...(workspace?.members.values() ?? [])])) {
      const packages = join(dir, "node_modules");
      if (!lstatSync(packages, { throwIfNoEntry: false })?.isDirectory()) continue;
      await copyTree(packages, { from: base.top, to: place.top, share: true, signal: x.signal });
    }
  }
  return { ...place, fixture: fixtureThen(place) };
}

function writeFiles({ dir, top }: Source, files: NonNullable<Version["files"]>): void {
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
export async function makeVersion(setting: Setting, base: Source, version: Version, x: Context): Promise<Source> {
  const { ref, files = {}, dependencies = {} } = version;
  const source = ref ? await checkOut(setting, base, ref, x) : relocated(base, x);
  if (!ref) await copyTree(base.top, { from: base.top, to: source.top, share: true, signal: x.signal });
  writeFiles(source, files);
  if (ref) await prepare(setting, source, x);
  if (Object.keys(dependencies).length) await installDependencies(source, dependencies, x);
  nestHarness(source.dir);
  await runPrepareScript(source, x);
  return source;
}

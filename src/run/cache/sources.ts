import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { unstaged } from "../../host/git/changes.ts";
import { gitList } from "../../host/git/git.ts";
import { findFiles } from "../../host/input/glob.ts";
import { managerOf } from "../../host/packages/manager.ts";
import { holds } from "../../host/packages/packages.ts";
import { layouts } from "../../kinds/apps/layouts.ts";
import type { Checkout } from "../../model/app.ts";
import { matcher, reach } from "../../plan/affected.ts";
import { hiddenSources } from "../../plan/hidden-sources.ts";
import type { LegContext } from "../leg-context.ts";
import { filesAt, hashFile, isNotRead } from "./files.ts";

/** Files by their paths from the project's root, each with git's digest of it where that can be trusted. */
type Listing = Map<string, string | undefined>;

/** A digest of each file that the build can read, by its path from the project's root. */
export type Sources = ReadonlyMap<string, string>;

const installRecordNames = [".package-lock.json", ".pnpm/lock.yaml", ".yarn-integrity", ".yarn-state.yml"];

async function listedByGit(top: string, root: string): Promise<Listing> {
  const [staged, changed] = await Promise.all([
    gitList(["ls-files", "--stage", "-v", "-z"], { cwd: top }),
    unstaged(top),
  ]);
  const fromRoot = (path: string): string => (top === root ? path : relative(root, join(top, path)));
  const files: Listing = new Map();
  for (const line of staged) {
    const tab = line.indexOf("\t");
    // Any tag but H marks a file that git was told not to look at. Of a link, git knows only where it points.
    const trusted = line.startsWith("H ") && !line.startsWith("H 120000");
    files.set(fromRoot(line.slice(tab + 1)), trusted ? line.slice(2, tab) : undefined);
  }
  for (const path of changed) files.set(fromRoot(path), undefined);
  return files;
}

/** Git's list of files is most of what the key knows of these paths, so one that git ignores cannot be keyed. */
function requireSeen(files: Listing, root: string, paths: readonly string[]): void {
  const known = [...files.keys()];
  const seen = (path: string): boolean => files.has(path) || known.some((each) => each.startsWith(`${path}/`));
  const unseen = paths.find((path) => path !== "." && existsSync(join(root, path)) && !seen(path));
  if (unseen) throw new Error(`git does not see ${unseen}`);
}

/** The lockfile, and what is installed, which may lag behind it: the package manager's record, or else each manifest. */
async function installRecords({ dir, top }: Checkout): Promise<string[]> {
  const manager = await managerOf(dir, top);
  if (!manager) return [];
  const installed = [...new Set([manager.workspace.root, dir])].flatMap((each) => {
    const cwd = join(each, "node_modules");
    const records = installRecordNames.map((name) => join(cwd, name)).filter((path) => existsSync(path));
    return records.length ? records : globSync(["*/package.json", "@*/*/package.json"], { cwd, absolute: true });
  });
  return manager.lockfile ? [manager.lockfile, ...installed] : installed;
}

const matching = (globs: readonly string[], dir: string): string[] =>
  findFiles(globs, dir, ["**/node_modules/**"]).map((file) => resolve(dir, file));

async function listCheckout(leg: LegContext): Promise<Listing> {
  const { runner, checkout, fixture } = leg;
  const { project, top } = runner;
  const files = await listedByGit(top, project.root);
  const dependencies = await leg.localDependencies();
  const hidden = await runner.shared("hidden sources", () => hiddenSources(project, top, dependencies));
  const affects = await runner.shared("what a path affects", async () => reach(project, dependencies, hidden));
  const locals = dependencies.get(fixture.name) ?? [];
  requireSeen(files, project.root, [fixture.dir, fixture.file, ...locals]);
  const wanted = new Map(
    [...files].filter(([path]) => {
      const names = affects(path);
      return names === "all" || names.includes(fixture.name);
    }),
  );
  const filesIn = (paths: readonly string[] = []): string[] =>
    paths.flatMap((path) => filesAt(join(project.root, path)));
  // What the suites wrote in an earlier run.
  const outputs = new Set(
    matching(
      fixture.suites.flatMap(({ artifacts }) => artifacts),
      checkout.dir,
    ),
  );
  // Builds read these even where git ignores them.
  const unlisted = [
    ...globSync(".env*", { cwd: checkout.dir, dot: true, absolute: true }),
    ...globSync(".env*", { cwd: project.root, dot: true, absolute: true }),
    ...matching(
      layouts.flatMap(({ sources }) => sources.map((folder) => `${folder}/**`)),
      checkout.dir,
    ),
    ...matching(fixture.inputs, project.root),
    ...filesAt(checkout.dir).filter((path) => !outputs.has(path)),
    ...filesIn(locals),
    ...filesIn(hidden.referred.get(fixture.name)).filter((path) => !isNotRead(relative(project.root, path))),
    ...(await installRecords(checkout)),
  ];
  for (const path of unlisted.map((each) => relative(project.root, each))) wanted.set(path, files.get(path));
  return wanted;
}

/** An old version's copy has no git, and holds only what that version and its preparation made. So all of it counts. */
async function listCopy(copy: Checkout): Promise<Listing> {
  const paths = [...filesAt(copy.top), ...(await installRecords(copy))];
  return new Map(paths.map((path) => [relative(copy.root, path), undefined]));
}

export async function readSources(leg: LegContext, version: Checkout, output: readonly string[]): Promise<Sources> {
  const listing = await (version.ref === undefined ? listCheckout(leg) : listCopy(version));
  const outputs = [...output.map((path) => join(version.dir, path)), leg.runner.workspace.out];
  const isTest = matcher(version.fixture.tests);
  const skip = (path: string): boolean => outputs.some((each) => holds(each, path));
  const sources = new Map<string, string>();
  for (const [path, digest] of [...listing].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const full = join(version.root, path);
    if (!skip(full) && !isTest(path)) sources.set(path, digest ?? (await hashFile(full, skip)));
  }
  return sources;
}

import { createHash } from "node:crypto";
import { createReadStream, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { unstaged } from "../../host/git/changes.ts";
import { gitList } from "../../host/git/git.ts";
import { findFiles } from "../../host/input/glob.ts";
import { managerOf } from "../../host/packages/manager.ts";
import { holds } from "../../host/packages/packages.ts";
import { findProgram, pathOf } from "../../host/process/path.ts";
import { digestOf } from "../../host/store/files.ts";
import type { AppCommands } from "../../model/app.ts";
import type { Env } from "../../model/data.ts";
import { reach } from "../../plan/affected.ts";
import { hiddenSources } from "../../plan/hidden-sources.ts";
import type { LegContext } from "../leg-context.ts";

/** Inherited variables that differ from one run or terminal to the next. Declaring one in `env` puts it in the key. */
const volatile =
  /^(GITHUB_|RUNNER_|WORLDGATE_|npm_(?!config_)|npm_config_(user_agent|local_prefix)|SSH_|TMUX|TERM|XDG_SESSION|SYSTEMD_|VSCODE_|(INVOCATION_ID|JOURNAL_STREAM|PWD|OLDPWD|INIT_CWD|SHLVL|_|COLUMNS|LINES|HOSTNAME|WINDOWID)$)/;
const toolchain = [
  "node",
  "bun",
  "deno",
  "python3",
  "uv",
  "ruby",
  "php",
  "go",
  "cargo",
  "rustc",
  "java",
  "dotnet",
  "cc",
];

const installRecordNames = [".package-lock.json", ".pnpm/lock.yaml", ".yarn-integrity", ".yarn-state.yml"];

export async function hashFile(path: string): Promise<string> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return "absent";
  if (stats.isSymbolicLink()) return `link ${readlinkSync(path)}`;
  // A nested repository with changes of its own cannot be told from its name.
  if (!stats.isFile()) throw new Error(`${path} is not a file`);
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return `${stats.mode & 0o111} ${hash.digest("hex")}`;
}

/** Each file that git sees, by its path from the project's root, with git's digest of it where that can be trusted. */
async function snapshot(top: string, root: string): Promise<Map<string, string | undefined>> {
  const [staged, changed] = await Promise.all([
    gitList(["ls-files", "--stage", "-v", "-z"], { cwd: top }),
    unstaged(top),
  ]);
  const fromRoot = (path: string): string => (top === root ? path : relative(root, join(top, path)));
  const files = new Map<string, string | undefined>();
  for (const line of staged) {
    const tab = line.indexOf("\t");
    // Any other tag marks a file that git was told not to look at.
    files.set(fromRoot(line.slice(tab + 1)), line.startsWith("H ") ? line.slice(2, tab) : undefined);
  }
  for (const path of changed) files.set(fromRoot(path), undefined);
  return files;
}

/** Git's list of files is all that the key knows of these paths, so one that git ignores cannot be keyed. */
function requireSeen(files: ReadonlyMap<string, unknown>, root: string, paths: readonly string[]): void {
  const known = [...files.keys()];
  const seen = (path: string): boolean => files.has(path) || known.some((each) => each.startsWith(`${path}/`));
  const unseen = paths.find((path) => path !== "." && existsSync(join(root, path)) && !seen(path));
  if (unseen) throw new Error(`git does not see ${unseen}`);
}

/** What is installed, which may lag behind the lockfile: the package manager's own record, or else each manifest. */
function installRecords(dirs: readonly string[]): string[] {
  return [...new Set(dirs)].flatMap((dir) => {
    const cwd = join(dir, "node_modules");
    const records = installRecordNames.map((name) => join(cwd, name)).filter((path) => existsSync(path));
    return records.length ? records : globSync("{*,@*/*}/package.json", { cwd, absolute: true });
  });
}

const matching = (globs: readonly string[], dir: string): string[] =>
  findFiles(globs, dir, ["**/node_modules/**"]).map((file) => resolve(dir, file));

/** A digest of each file that the build can read, by its path from the project's root. */
export type Sources = ReadonlyMap<string, string>;

export async function readSources(legContext: LegContext, output: readonly string[]): Promise<Sources> {
  const { runner, checkout, fixture } = legContext;
  const { project, top } = runner;
  const files = await snapshot(top, project.root);
  const dependencies = await legContext.localDependencies();
  const affects = await runner.shared("what a path affects", async () =>
    reach(project, dependencies, await hiddenSources(project, top, dependencies)),
  );
  requireSeen(files, project.root, [fixture.dir, fixture.file, ...(dependencies.get(fixture.name) ?? [])]);
  const wanted = new Map(
    [...files].filter(([path]) => {
      const names = affects(path);
      return names === "all" || names.includes(fixture.name);
    }),
  );
  // Builds read these even where git ignores them.
  const manager = await managerOf(checkout.dir, top);
  const hidden = [
    ...globSync(".env*", { cwd: checkout.dir, dot: true, absolute: true }),
    ...globSync(".env*", { cwd: project.root, dot: true, absolute: true }),
    ...matching(["agent/**"], checkout.dir),
    ...(manager?.lockfile ? [manager.lockfile] : []),
    ...(manager ? installRecords([manager.workspace.root, checkout.dir]) : []),
    ...matching(fixture.inputs, project.root),
  ];
  for (const path of hidden.map((each) => relative(project.root, each)))
    if (!wanted.has(path)) wanted.set(path, files.get(path));
  const outputs = [...output.map((path) => join(checkout.dir, path)), runner.workspace.out];
  const sources = new Map<string, string>();
  for (const [path, digest] of [...wanted].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const full = join(project.root, path);
    if (!outputs.some((each) => holds(each, full))) sources.set(path, digest ?? (await hashFile(full)));
  }
  return sources;
}

export interface BuildEnv {
  readonly all: Env;
  readonly own: Env;
  /** Values that last one leg, such as its database's URL. They stay out of the key, and out of cached output. */
  readonly perRunValues: readonly string[];
}

/** A digest of everything that the build reads: sources, local packages, lockfile, toolchain, world, model, variables. */
export function buildKey(
  legContext: LegContext,
  app: AppCommands,
  { all, own, perRunValues }: BuildEnv,
  sources: Sources,
): string {
  const { runner, world, leg, checkout } = legContext;
  const variables = Object.entries(all)
    .filter(([name]) => (name in own ? !name.startsWith("WORLDGATE_SHARD") : !volatile.test(name)))
    .map(([name, value]) => `${name}=${perRunValues.reduce((text, each) => text.replaceAll(each, "\0"), value)}`)
    .sort();
  const tools = toolchain.map((name) => {
    const path = findProgram(name, pathOf(all));
    return path && [realpathSync(path), statSync(path).size];
  });
  const commands = [app.build, app.output, runner.project.prepare, world.prepare, legContext.fixture.install];
  // Builds bake in their own path.
  const place = [checkout.dir, process.platform, process.arch];
  return digestOf([1, place, world.name, world.package, leg.modelId, commands, tools, variables, [...sources]]);
}

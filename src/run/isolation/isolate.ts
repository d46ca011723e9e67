// A checkout on a developer's machine holds their data, and `.env` files that lead to more. No variable can keep an app
// from those: it may load the file over its environment, or open a path of its own. So such a job runs in a copy.
import { randomBytes } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { type EnvEntry, parseEnvFile } from "../../host/input/env-file.ts";
import { holds, localDependencies } from "../../host/packages/packages.ts";
import { tryLock } from "../../host/process/lock.ts";
import type { Redactor } from "../../host/process/redact.ts";
import { digestOf } from "../../host/store/files.ts";
import { DATA_URL, divertData, LOGIN_VARIABLE, USUAL_PORTS } from "../../kinds/services/data-addresses.ts";
import type { Fixture, Project } from "../../model/config.ts";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { few } from "../../model/words.ts";
import { listedSecrets, registerSecrets } from "../credentials.ts";
import { type Found, hasContainers, valuesOf } from "../env-files.ts";
import { type Refusals, writeRefusals } from "./default-ports.ts";
import { withoutNamedServers } from "./named-servers.ts";
import { survey, textOf } from "./survey.ts";

export interface Isolation {
  /** The root of the repository in which commands run: the checkout's, or that of its copy. */
  readonly top: string;
  /** The checkout's own. */
  readonly original: string;
  /** The variables of `.env` files that lead to data, as they bear on one fixture. */
  found(fixture: string): readonly Found[];
  /** The servers of the developer's that a client with no address would find. */
  readonly refusals: Refusals;
  /** Settles once the files are there. */
  readonly ready: Promise<void>;
  /** Brings the developer's latest edits into the copy. */
  refresh(): Promise<void>;
  /** Takes what leads to the developer's data out of an old version, whose files are in `dir`. */
  protect(dir: string): Promise<void>;
}

export interface Job {
  readonly project: Project;
  /** Those that have a leg in the plan. */
  readonly fixtures: readonly Fixture[];
  readonly top: string;
  readonly out: string;
  readonly redactor: Redactor;
}

interface EnvFile {
  readonly path: string;
  readonly text: string;
  readonly entries: readonly EnvEntry[];
  /** The fixtures that may load it. */
  readonly readers: readonly Fixture[];
}

const requiredBy = ({ requires, suites }: Fixture): string[] => [
  ...requires,
  ...suites.flatMap((each) => each.requires),
];

/** The names in a file that lead to data. With `forbidden`, only those that some fixture has not allowed. */
function dataIn({ entries, readers }: EnvFile, root: string, forbidden: boolean): Set<string> {
  const names = readers.flatMap((fixture) => {
    const allowed = forbidden ? fixture.requires : [];
    const setting = { dir: join(root, fixture.dir), hasContainers: hasContainers(fixture), allowed };
    return [...divertData(valuesOf(entries), setting).keys()];
  });
  return new Set(names);
}

/** Lines are left out, and not changed, so that an app which loads the file over its environment still gets the leg's. */
function withoutData(file: EnvFile, { root, worlds }: Project): string {
  const declared = [...worlds, ...file.readers].flatMap(({ env }) => Object.keys(env));
  const data = dataIn(file, root, true);
  const left = new Set([...data, "PORT", ...declared]);
  const losesLogin = data.size > 0 && !file.readers.some(hasContainers);
  const kept = file.entries.filter(({ name }) => !left.has(name) && !(losesLogin && LOGIN_VARIABLE.test(name)));
  const rest = file.entries.reduce((text, { source }) => text.replace(source, ""), file.text);
  // What is no plain NAME=value is a shell's own syntax, which stays in its place unless it names a database.
  if (!DATA_URL.test(rest)) {
    return file.entries.reduce((text, entry) => (kept.includes(entry) ? text : without(text, entry)), file.text);
  }
  return kept.map(({ source }) => source).join("");
}

function without(text: string, { source }: EnvEntry): string {
  return `\n${text}`.replace(`\n${source}`, "\n").slice(1);
}

/** A build may hold its own path, so the same checkout gets the same place, and the build cache can serve it. */
function placeForCopy(scope: Scope, top: string): string {
  const named = (digits: string): string => join(realpathSync(tmpdir()), `worldgate-copy-${digits}`);
  const usual = named(digestOf([top, process.getuid?.()], 12));
  const unlock = tryLock(usual);
  if (unlock) scope.defer(unlock);
  const path = unlock && !existsSync(usual) ? usual : named(randomBytes(6).toString("hex"));
  const lease = scope.track({ kind: "directory", label: `directory ${path}`, data: { path } });
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    lease.forget();
    throw error;
  }
  // The last name stays, since a fixture at the root is named after it.
  return join(path, basename(top));
}

/** Decides where a job's commands run, and redacts the secrets in the checkout's `.env` files from now on. */
export async function isolate(scope: Scope, { project, fixtures, top, out, redactor }: Job): Promise<Isolation> {
  const dirOf = ({ dir }: Fixture): string => join(project.root, dir);
  const dependencies = await localDependencies(project, top);
  const homesOf = (fixture: Fixture): string[] =>
    [fixture.dir, ...(dependencies.get(fixture.name) ?? [])].map((dir) => join(project.root, dir));
  /** What lies in one fixture's folder is no concern of the others, unless they depend on it. */
  const readersOf = (path: string): Fixture[] => {
    const isShared = !project.fixtures.some((each) => each.dir !== "." && holds(dirOf(each), path));
    return fixtures.filter((each) => isShared || homesOf(each).some((home) => holds(home, path)));
  };
  const surveyed = await survey(top, fixtures.flatMap(homesOf), out);
  const readEnvFile = (path: string, readers = readersOf(path)): EnvFile => {
    const text = textOf(path);
    return { path, text, entries: parseEnvFile(text, path).entries, readers };
  };
  const envFiles = surveyed.envFiles.map((path) => readEnvFile(path));
  const secrets = [...fixtures.flatMap(requiredBy), ...listedSecrets(scope.host)];
  for (const { entries } of envFiles) {
    for (const { name, value } of entries) registerSecrets(redactor, { [name]: value }, secrets);
  }

  const found = (name: string): Found[] => {
    const read = envFiles.filter(({ readers }) => readers.some((each) => each.name === name));
    const all = read.flatMap((file) => {
      const names = dataIn(file, project.root, false);
      return file.entries.map((entry) => ({
        ...entry,
        file: relative(project.root, file.path),
        isData: names.has(entry.name),
      }));
    });
    // A variable would hide the harmless value that another file has, such as the path of a file for development.
    return all.filter(
      (entry) => entry.isData && !all.some((each) => each.name === entry.name && each.value && !each.isData),
    );
  };
  const known = new Map(fixtures.map(({ name }) => [name, found(name)]));
  const inPlace: Isolation = {
    top,
    original: top,
    found: (name) => known.get(name) ?? [],
    refusals: await writeRefusals(new Set(scope.host.GITHUB_ACTIONS ? [] : Object.values(USUAL_PORTS)), out),
    ready: Promise.resolve(),
    async refresh() {},
    async protect() {},
  };
  // There the checkout is new, and the workflow's other steps work in it too.
  if (scope.host.GITHUB_ACTIONS) return inPlace;

  const values: Env = Object.assign({}, ...envFiles.map(({ entries }) => valuesOf(entries)), scope.host);
  const isAllowed = (path: string): boolean =>
    readersOf(path).every(({ requires }) =>
      requires.some((name) => values[name]?.includes(basename(path).replace(/-(wal|shm|journal)$/, ""))),
    );
  const leading = envFiles.filter((file) => dataIn(file, project.root, true).size).map(({ path }) => path);
  const allowed = fixtures.flatMap(requiredBy).flatMap((name) => values[name] ?? []);
  const naming = [...(await withoutNamedServers(top, allowed))].filter(([path]) => readersOf(path).length);
  const stored = [...surveyed.databases, ...surveyed.data].filter((path) => !isAllowed(path));
  const reasons = [...leading, ...stored, ...naming.map(([path]) => path)];
  const protect = async (dir: string): Promise<void> => {
    const homes = fixtures.flatMap(homesOf).map((home) => join(dir, relative(top, home)));
    const leading = (await survey(dir, homes, out)).envFiles
      .map((path) => readEnvFile(path, readersOf(join(top, relative(dir, path)))))
      .filter((file) => dataIn(file, project.root, true).size)
      .map((file) => [file.path, withoutData(file, project)] as const);
    for (const [path, text] of [...(await withoutNamedServers(dir, allowed)), ...leading]) {
      // It may be a link to a file of the developer's.
      if (lstatSync(path).isSymbolicLink()) rmSync(path);
      writeFileSync(path, text);
    }
  };
  if (!reasons.length) return { ...inPlace, protect };

  const names = few([...new Set(reasons)].map((path) => relative(project.root, path)));
  scope.log(`Commands run in a temporary copy of this checkout, to keep them from your own data (${names}).`);
  const { SafeCopy } = await import("./copy.ts");
  const rewritten = new Map([...naming, ...envFiles.map((file) => [file.path, withoutData(file, project)] as const)]);
  const to = placeForCopy(scope, top);
  const copy = new SafeCopy({ from: top, to, skip: new Set([out]), signal: scope.signal }, surveyed, rewritten);
  const ready = copy.make();
  const settled = ready.catch(() => {});
  scope.defer(() => settled);
  return { ...inPlace, top: to, ready, protect, refresh: () => copy.refresh() };
}

/** Leads the shell's search paths, such as an active Python environment's, into the copy. */
export function withPathsInCopy(host: Env, { top, original }: Isolation): Env {
  if (top === original) return host;
  const moved = (path: string): string => (holds(original, path) ? top + path.slice(original.length) : path);
  const isPath = /^(\w*PATH|VIRTUAL_ENV|INIT_CWD|npm_config_local_prefix|npm_package_json)$/;
  return Object.fromEntries(
    Object.entries(host).map(([name, value]) => [
      name,
      isPath.test(name) ? value.split(":").map(moved).join(":") : value,
    ]),
  );
}

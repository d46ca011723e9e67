// What comes from the npm registry: the repository's dependencies, the fixtures', and other package managers.
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, Missing, prependPath, root, shown, tools } from "./machine.mjs";

const managers = { bun: "1.5.0", pnpm: "10.34.10", yarn: "1.22.22" };
const quietly = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];

function packagesOf(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, "utf8")).packages;
  } catch {
    return undefined;
  }
}

/** npm records a finished install in node_modules/.package-lock.json, without the packages of other platforms. */
function isInstalled(dir) {
  const locked = packagesOf(join(dir, "package-lock.json"));
  const installed = packagesOf(join(dir, "node_modules/.package-lock.json"));
  if (!locked || !installed) return false;
  return Object.entries(locked).every(([path, { version, optional, link, extraneous }]) => {
    if (!path.includes("node_modules/") || link || extraneous) return true;
    return path in installed ? installed[path].version === version : optional;
  });
}

function npmCi(dir) {
  if (isInstalled(dir)) return [];
  const modules = join(dir, "node_modules");
  // `npm ci` would empty the directory that it points to, which is someone else's.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Missing(`${modules} links to an install that does not match the lockfile. Remove the link.`);
  }
  return {
    what: `packages, with npm ci, into ${shown(modules)}`,
    usesNode: true,
    async run() {
      if (await install("npm", ["ci", "--include=dev", ...quietly], { cwd: dir })) return;
      throw new Missing(`npm ci failed in ${dir}; its output is above.`);
    },
  };
}

/** fixtures/, and each fixture in it that has a lockfile of its own. */
function fixtureInstalls() {
  const home = join(root, "fixtures");
  const dirs = existsSync(home) ? [home, ...readdirSync(home).map((name) => join(home, name))] : [];
  return dirs.filter((dir) => existsSync(join(dir, "package-lock.json")));
}

export function installRoot() {
  return npmCi(root);
}

/** The workspace that the fixtures without a lockfile of their own share. */
export function installSharedFixtures() {
  return npmCi(join(root, "fixtures"));
}

export function installFixtures() {
  return fixtureInstalls().flatMap(npmCi);
}

function filesIn(dir) {
  const paths = existsSync(dir) ? readdirSync(dir, { recursive: true }) : [];
  return paths.filter((path) => !path.startsWith("actions/") && lstatSync(join(dir, path)).isFile()).sort();
}

/** A fixture has a copy of worldgate, made when it was installed. A stale one would hide a change to dist/. */
export function refreshCopies() {
  const dist = join(root, "dist");
  const files = filesIn(dist);
  if (files.length === 0) return;
  for (const dir of fixtureInstalls()) {
    const home = join(dir, "node_modules/worldgate");
    if (!existsSync(home) || lstatSync(home).isSymbolicLink()) continue;
    const paths = ["package.json", ...files.map((path) => join("dist", path))];
    const isSame = (path) =>
      existsSync(join(home, path)) && readFileSync(join(home, path)).equals(readFileSync(join(root, path)));
    if (paths.every(isSame)) continue;
    // Removed first, since writing through a hard link would change other copies too.
    for (const path of ["package.json", "dist"]) rmSync(join(home, path), { recursive: true, force: true });
    for (const path of paths) cpSync(join(root, path), join(home, path));
  }
}

/** Pinned, and never the machine's own, which may be Corepack's shims: those download on first use. */
export function packageManagers(names = Object.keys(managers)) {
  return names.flatMap((name) => {
    const version = managers[name];
    const dir = join(tools, name);
    prependPath(join(dir, "node_modules/.bin"));
    const present = packagesOf(join(dir, "node_modules/.package-lock.json"))?.[`node_modules/${name}`]?.version;
    if (present === version) return [];
    return {
      what: `${name} ${version}, with npm, into ${shown(dir)}`,
      usesNode: true,
      async run() {
        mkdirSync(dir, { recursive: true });
        writeFileSync(join(dir, "package.json"), JSON.stringify({ private: true, dependencies: { [name]: version } }));
        if (await install("npm", ["install", "--prefix", dir, ...quietly])) return;
        throw new Missing(`npm could not install ${name} ${version}; its output is above.`);
      },
    };
  });
}

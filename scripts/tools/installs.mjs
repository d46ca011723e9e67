// What comes from the npm registry: the repository's dependencies, the fixtures', and other package managers.
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { install, Missing, prependPath, root, say, startInstall, tools } from "./machine.mjs";

const managers = { bun: "1.5.0", pnpm: "10.34.10", yarn: "1.22.22" };
const quietly = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];

function packagesOf(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, "utf8")).packages;
  } catch {
    return undefined;
  }
}

/** npm records a finished install in node_modules/.package-lock.json, less the packages of other platforms. */
function isInstalled(dir) {
  const locked = packagesOf(join(dir, "package-lock.json"));
  const installed = packagesOf(join(dir, "node_modules/.package-lock.json"));
  if (!locked || !installed) return false;
  return Object.entries(locked).every(([path, { version, optional, link, extraneous }]) => {
    if (!path.includes("node_modules/") || link || extraneous) return true;
    return path in installed ? installed[path].version === version : optional;
  });
}

async function npmCi(dir) {
  if (isInstalled(dir)) return;
  const modules = join(dir, "node_modules");
  // `npm ci` would empty the directory that it points to, which is someone else's.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Missing(`${modules} links to an install that does not match the lockfile. Remove the link.`);
  }
  say(`npm ci in ${relative(root, dir) || "the root"}`);
  if (!(await startInstall("npm", ["ci", "--include=dev", ...quietly], { cwd: dir }))) {
    throw new Missing(`npm ci failed in ${dir}; its output is above.`);
  }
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

export async function installFixtures() {
  const ended = await Promise.allSettled(fixtureInstalls().map(npmCi));
  for (const { status, reason } of ended) if (status === "rejected") throw reason;
}

function filesIn(dir) {
  const paths = existsSync(dir) ? readdirSync(dir, { recursive: true }) : [];
  return paths.filter((path) => !path.startsWith("actions/") && lstatSync(join(dir, path)).isFile()).sort();
}

/** A fixture holds a copy of worldgate, made when it was installed. A stale one would hide a change to dist/. */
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
  for (const name of names) {
    const version = managers[name];
    const dir = join(tools, name);
    if (packagesOf(join(dir, "node_modules/.package-lock.json"))?.[`node_modules/${name}`]?.version !== version) {
      say(`installing ${name} ${version} into ${dir}`);
      mkdirSync(dir, { recursive: true });
      writeFileSync(join(dir, "package.json"), JSON.stringify({ private: true, dependencies: { [name]: version } }));
      if (!install("npm", ["install", "--prefix", dir, ...quietly])) {
        throw new Missing(`npm could not install ${name} ${version}; its output is above.`);
      }
    }
    prependPath(join(dir, "node_modules/.bin"));
  }
}

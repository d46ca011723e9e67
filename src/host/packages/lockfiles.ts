// Whether a lockfile has moved on since the install, as after a pull. A package swapped in later is meant to stay, so
// only what is older than the lockfile is compared with it.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "./packages.ts";

const isOlder = (path: string, lockfile: string): boolean =>
  existsSync(path) && existsSync(lockfile) && statSync(path).mtimeMs < statSync(lockfile).mtimeMs;

/** Yarn 2 and newer name a package as `name@npm:1.0.0`, in the lockfile and in the record of each linker. */
const BERRY = /(?:^"|resolution: "|\[")(@?[^"@\n]+)(?:@|", ")(?:virtual:\w+#)?(npm:[^"]+)"/gm;

/** A lockfile, its manager's record of what it installed, and what tells one package from another in both. */
const records = [
  ["package-lock.json", "node_modules/.package-lock.json", /"integrity": "([^"]+)/g],
  ["pnpm-lock.yaml", "node_modules/.pnpm/lock.yaml", /integrity: ([^\s,}]+)/g],
  ["yarn.lock", "node_modules/.yarn-integrity", /(?:": "|resolved ")((?:https?|file):[^"]+)/g],
  ["yarn.lock", "node_modules/.yarn-state.yml", BERRY],
  ["yarn.lock", ".pnp.cjs", BERRY],
  ["yarn.lock", ".pnp.data.json", BERRY],
] as const;

function packagesIn(path: string, identity: RegExp): string[] {
  return Array.from(readFileSync(path, "utf8").matchAll(identity), ([, ...parts]) => parts.join("@"));
}

function differsFromRecord(root: string): boolean {
  return records.some(([lockName, recordName, identity]) => {
    const [lockfile, record] = [join(root, lockName), join(root, recordName)];
    if (!isOlder(record, lockfile)) return false;
    const locked = new Set(packagesIn(lockfile, identity));
    return packagesIn(record, identity).some((each) => !locked.has(each));
  });
}

/** Bun keeps no record, so each locked version is compared with the package that is installed in its place. */
function differsFromBunLock(root: string): boolean {
  const [lockfile, modules] = [join(root, "bun.lock"), join(root, "node_modules")];
  // The older, binary lockfile cannot be read, and an install with nothing to do is quick.
  if (!existsSync(lockfile)) return isOlder(modules, join(root, "bun.lockb"));
  const entries = readFileSync(lockfile, "utf8").matchAll(/^ *"([^"]+)": \["[^"]+@(\d[^"]*)"/gm);
  return [...entries].some(([, key = "", version]) => {
    const place = (key.match(/(@[^/]+\/)?[^/]+/g) ?? []).join("/node_modules/");
    return [join(modules, place), join(modules, ".bun/node_modules", place)].some(
      (dir) => isOlder(dir, lockfile) && readManifest(dir)?.version !== version,
    );
  });
}

export function isBehindLockfile(root: string): boolean {
  return differsFromRecord(root) || differsFromBunLock(root);
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LOCKS } from "package-manager-detector/constants";
import { globSync } from "tinyglobby";
import { upward } from "../../host/packages/packages.ts";

/** The newest of GitHub's images on which a Playwright before 1.61 installs its browsers. It is the last with conda, too. */
export const STABLE_RUNNER = "ubuntu-24.04";
const FIRST_FOR_UBUNTU_26 = 61;

const LOCKFILES = [...Object.keys(LOCKS), "uv.lock", "poetry.lock", "pdm.lock"];
const MANIFESTS = ["package.json", "pyproject.toml", "requirements*.txt"];

/** The package's name and then its minor version, as each lockfile writes them. */
const VERSION =
  /(?<![\w-])(?:playwright(?:-core)?|@playwright\/test)(?:": \{\s*"version": "|"\s+version = "|@(?:npm:)?)1\.(\d+)/g;
const RANGE = /(?<![\w-])(?:playwright(?:-core)?|@playwright\/test)(?:": "[\^~>=]*|[=>~]=)1\.(\d+)/g;

function minorsIn(names: readonly string[], pattern: RegExp, places: readonly string[]): number[] {
  const files = places.filter(existsSync).flatMap((cwd) => globSync(names, { cwd }).map((name) => join(cwd, name)));
  return files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(pattern)].map(([, minor]) => Number(minor)));
}

/** Whether the Playwright of the fixture in `dir` refuses Ubuntu 26.04. One whose version nothing states may. */
export function isOldPlaywright(dir: string, top: string): boolean {
  const below = globSync("{*,*/*}", { cwd: dir, onlyDirectories: true, ignore: ["**/node_modules/**"] });
  const places = [...upward(dir, top), ...below.map((name) => join(dir, name))];
  const locked = minorsIn(LOCKFILES, VERSION, places);
  const minors = locked.length > 0 ? locked : minorsIn(MANIFESTS, RANGE, places);
  return minors.length === 0 || minors.some((minor) => minor < FIRST_FOR_UBUNTU_26);
}

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { appendPath, install, Missing, onPath, shown } from "./machine.mjs";

const getMicromamba = "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html";

/** Conda's installs share a package cache, so they take turns. */
let turn = Promise.resolve();

/**
 * Gives `prefix`'s `bin` to `addToPath`, and returns the install of `specs` unless they are there.
 * `otherwise` tells the user another way to get them.
 */
export function fromCondaForge({ what, specs, prefix, otherwise, addToPath = appendPath }) {
  // Written last, so that an install that was cut short is done again.
  const stamp = join(prefix, ".installed");
  const wanted = specs.join(" ");
  addToPath(join(prefix, "bin"));
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return undefined;

  const conda = ["micromamba", "mamba", "conda"].find(onPath);
  if (!conda) {
    throw new Missing(
      `${what} is needed and was not found. ${otherwise}, or install micromamba (${getMicromamba}) to have it fetched.`,
    );
  }
  async function create() {
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(dirname(prefix), { recursive: true });
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge"];
    if (!(await install(conda, [...args, ...specs])))
      throw new Missing(`${conda} could not install ${what}. ${otherwise}.`);
    writeFileSync(stamp, wanted);
  }
  return {
    what: `${what}, from conda-forge, into ${shown(prefix)}`,
    run() {
      turn = turn.then(create);
      return turn;
    },
  };
}

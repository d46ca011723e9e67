import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { install, Missing, onPath, say } from "./machine.mjs";

const getMicromamba = "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html";

/** Installs `specs` into `prefix` unless they are there, and returns its `bin`. `mend` is the other way to get them. */
export function fromCondaForge({ what, specs, prefix, mend }) {
  // Written last, so that an install that was cut short is done again.
  const stamp = join(prefix, ".installed");
  const wanted = specs.join(" ");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return join(prefix, "bin");

  const conda = ["micromamba", "mamba", "conda"].find(onPath);
  if (!conda) {
    throw new Missing(
      `${what} is needed and was not found. ${mend}, or install micromamba (${getMicromamba}) to have it fetched.`,
    );
  }
  say(`installing ${what} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(dirname(prefix), { recursive: true });
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge"];
  if (!install(conda, [...args, ...specs])) throw new Missing(`${conda} could not install ${what}. ${mend}.`);
  writeFileSync(stamp, wanted);
  return join(prefix, "bin");
}

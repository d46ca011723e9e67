// Bind mounts. A container never writes to the developer's files, and never starts on their data.
import { createHash } from "node:crypto";
import { constants, existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { cp, mkdir, rm } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { gitList, topOf } from "../../../host/git/git.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { docker } from "./engine.ts";
import type { Isolation } from "./isolate.ts";
import type { Model } from "./model.ts";

const ofSystem = /^\/(dev|proc|sys)(\/|$)/;
const placeholder = /^\.(git)?(keep|ignore)$/;
const dependencies = /(^|\/)(node_modules|vendor|\.?venv)\/$/;

export const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

const isWithin = (dir: string, path: string): boolean => `${path}${sep}`.startsWith(`${dir}${sep}`);

/** What a fresh clone would have in `dir` once it is installed and built, as paths from there. */
async function sourcesIn(ctx: Context, dir: string): Promise<string[]> {
  const top = await topOf(ctx.dir);
  if (!existsSync(dir) || !isWithin(realpathSync(top ?? ctx.root), realpathSync(dir))) return [];
  const outputs = ctx.fixture.app.output.map((each) => join(ctx.dir, each));
  if (!top || outputs.some((each) => isWithin(each, dir))) return ["."];
  const list = (...flags: string[]): Promise<string[]> => gitList(["ls-files", "-z", ...flags], { cwd: dir });
  const tracked = await list();
  if (tracked.every((path) => placeholder.test(basename(path)))) return [];
  const ignored = await list("--others", "--exclude-standard", "--ignored", "--directory");
  const isMade = (path: string): boolean =>
    dependencies.test(path) || outputs.some((each) => isWithin(join(dir, path, "."), each));
  return [...tracked, ...(await list("--others", "--exclude-standard")), ...ignored.filter(isMade)];
}

/** Stand-ins for the paths that containers may write to: a copy of the project's files, or a new volume for data. */
export class Mounts {
  readonly #dir: string;
  readonly #made = new Map<string, { type: string; source: string }>();

  constructor(dir: string) {
    this.#dir = dir;
  }

  async for(ctx: Context, model: Model): Promise<Isolation["mounts"]> {
    for (const { type, source, read_only } of Object.values(model.services).flatMap(({ volumes }) => volumes)) {
      if (type !== "bind" || !source || read_only || this.#made.has(source)) continue;
      const stats = statSync(source, { throwIfNoEntry: false });
      const isSpecial = ofSystem.test(source) || (stats && !stats.isFile() && !stats.isDirectory());
      // WORLDGATE_DATA is the way to share files with the tests.
      if (isSpecial || isWithin(ctx.env.WORLDGATE_DATA ?? this.#dir, source)) continue;
      const paths = stats?.isFile() ? ["."] : await sourcesIn(ctx, source);
      const copy = join(this.#dir, digest(source));
      await mkdir(this.#dir, { recursive: true });
      for (const path of paths) {
        const from = join(realpathSync(source), path);
        if (!lstatSync(from, { throwIfNoEntry: false })) continue;
        await cp(from, join(copy, path), { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
      }
      // The versions of the app have different directories, and the same data.
      const volume = `path-${digest(isWithin(ctx.root, source) ? relative(ctx.root, source) : source)}`;
      this.#made.set(source, paths.length ? { type, source: copy } : { type: "volume", source: volume });
    }
    return this.#made;
  }

  /** What a container wrote as root, only a container can remove. Any of `images` that has `rm` will do. */
  async remove(host: Env, images: readonly string[]): Promise<void> {
    this.#made.clear();
    const flags = ["--rm", "--pull=never", "--network=none", "--user=0", `--volume=${this.#dir}:/copies:z`];
    for (const image of images) {
      try {
        return await rm(this.#dir, { recursive: true, force: true });
      } catch {
        await docker(host, "run", ...flags, "--entrypoint=rm", image, "-rf", "/copies").catch(() => {});
      }
    }
    await rm(this.#dir, { recursive: true, force: true });
  }
}

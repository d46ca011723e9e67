import { constants, existsSync, readdirSync, statSync } from "node:fs";
import { copyFile, lstat, mkdir, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { askGit } from "../../host/git/git.ts";
import { MiB } from "../../host/input/text.ts";
import { holds } from "../../host/packages/packages.ts";
import { codeOf } from "../../model/errors.ts";
import { type CopyOptions, copyLink, copyTree } from "../versions/copy.ts";
import { list, PACKAGES, REMADE, type Survey } from "./survey.ts";

/** An ignored file above this size, outside the installed packages, is a dump or a build. */
const MAX_IGNORED = 64 * MiB;
/** The files by which a Python environment would lead back to the checkout's own sources. */
const POINTERS = /\/bin\/[^/]+$|\.(pth|egg-link)$|\/__editable__[^/]*$/;

/** A copy of the checkout that holds none of the developer's databases, and nothing that leads to one. */
export class SafeCopy {
  readonly #options: CopyOptions;
  readonly #survey: Survey;
  readonly #left: ReadonlySet<string>;
  readonly #rewritten: ReadonlyMap<string, string>;
  #visible: readonly string[];
  #copiedAt = 0;

  /** `rewritten` has the text that some files get in place of their own. */
  constructor(options: Omit<CopyOptions, "share">, survey: Survey, rewritten: ReadonlyMap<string, string>) {
    // Hard links make the installed packages quick to copy.
    this.#options = { ...options, share: statSync(options.from).dev === statSync(dirname(options.to)).dev };
    this.#survey = survey;
    this.#left = new Set([...survey.databases, ...(options.skip ?? [])]);
    this.#rewritten = rewritten;
    this.#visible = survey.visible;
  }

  #placeOf(path: string): string {
    return join(this.#options.to, relative(this.#options.from, path));
  }

  async #copyFile(path: string, isIgnored: boolean): Promise<void> {
    const { from, to } = this.#options;
    const target = this.#placeOf(path);
    const { size, mode, atimeMs, mtimeMs } = await stat(path);
    const inPackages = PACKAGES.test(relative(from, path));
    if (isIgnored && !inPackages && size > MAX_IGNORED) return;
    // What was generated on this machine may hold the checkout's own path.
    const bytes = isIgnored && size < MiB && (!inPackages || POINTERS.test(path)) ? await readFile(path) : undefined;
    const text = this.#rewritten.get(path) ?? (bytes?.includes(from) && !bytes.includes(0) ? String(bytes) : undefined);
    if (text === undefined) await copyFile(path, target, constants.COPYFILE_FICLONE);
    else
      await writeFile(
        target,
        text.replaceAll(`${from}/`, () => `${to}/`).replaceAll(`${from}\n`, () => `${to}\n`),
        { mode },
      );
    // Incremental builds compare these times.
    await utimes(target, atimeMs / 1000, mtimeMs / 1000);
  }

  async #copy(path: string, inIgnored: boolean): Promise<void> {
    const { from, signal } = this.#options;
    const name = path.slice(path.lastIndexOf("/") + 1);
    const isIgnored = inIgnored || this.#survey.ignored.has(path);
    const isRemade =
      isIgnored && !PACKAGES.test(relative(from, path)) && (REMADE.has(name) || existsSync(join(path, ".git")));
    if (name === ".git" || isRemade || this.#left.has(path)) return;
    signal.throwIfAborted();
    const stats = await lstat(path);
    const { databases, data } = this.#survey;
    // A link to data is copied as what it leads to, or the copy would write through it.
    const isLink = stats.isSymbolicLink();
    const isFollowed =
      isLink && (this.#rewritten.has(path) || [...databases, ...data].some((each) => holds(path, each)));
    if (isLink && !isFollowed) return copyLink(path, this.#placeOf(path), this.#options);
    const real = isFollowed ? await stat(path) : stats;
    if (real.isFile()) return this.#copyFile(path, isIgnored);
    if (!real.isDirectory()) return;
    if (name === "node_modules") return copyTree(path, this.#options);
    await mkdir(this.#placeOf(path), { recursive: true });
    await settle((await readdir(path)).map((each) => this.#copy(join(path, each), isIgnored)));
  }

  /** Makes the copy a work tree of the same repository, though one that the repository has no record of. */
  async #lendGit(): Promise<void> {
    const { from, to } = this.#options;
    const dirs = await askGit(["rev-parse", "--git-dir", "--git-common-dir"], { cwd: from });
    const [own, common] = dirs?.split("\n").map((dir) => resolve(from, dir)) ?? [];
    if (!own || !common) return;
    await mkdir(join(to, ".git"));
    await writeFile(join(to, ".git/commondir"), `${common}\n`);
    for (const name of readdirSync(own).filter((each) => /^(HEAD|index|sharedindex\.\w+)$/.test(each))) {
      await copyFile(join(own, name), join(to, ".git", name));
    }
    await askGit(["update-index", "-q", "--refresh"], { cwd: to });
  }

  async make(): Promise<void> {
    this.#copiedAt = Date.now();
    await this.#copy(this.#options.from, false);
    await this.#lendGit();
  }

  /** Brings in what the developer has edited since. */
  async refresh(): Promise<void> {
    const since = this.#copiedAt - 10;
    this.#copiedAt = Date.now();
    const visible = new Set((await list(this.#options.from)).visible);
    for (const path of new Set([...this.#visible, ...visible])) {
      const stats = await lstat(path).catch(() => undefined);
      if (stats && (stats.ctimeMs < since || stats.isDirectory())) continue;
      await rm(this.#placeOf(path), { force: true });
      await mkdir(dirname(this.#placeOf(path)), { recursive: true });
      if (stats) await this.#copy(path, false);
    }
    this.#visible = [...visible];
  }
}

/** Every write ends before any failure is passed on, so that none lands after the clean-up. */
async function settle(writes: readonly Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(writes)) {
    if (outcome.status === "rejected" && !/^(ENOENT|EACCES)$/.test(codeOf(outcome.reason) ?? "")) throw outcome.reason;
  }
}

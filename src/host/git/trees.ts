import { execFileSync } from "node:child_process";
import { join, relative } from "node:path";
import { attempt } from "../../model/errors.ts";
import { decodeText, MiB, readText } from "../input/text.ts";
import { git, gitList, topOf } from "./git.ts";

/** A larger file is taken to be data, and is not read. */
const LARGEST = 2 * MiB;

/** A file that differs between a commit and the working tree. Paths are from the project's root. */
export interface FileChange {
  /** Absent for a new file. */
  readonly from?: string | undefined;
  /** Absent for a deleted file. */
  readonly to?: string | undefined;
}

/** Compares a project's working tree with earlier commits. Its paths are from the project's root. */
export class Trees {
  readonly #root: string;
  readonly #top: string;
  #untracked: Promise<string[]> | undefined;

  private constructor(root: string, top: string) {
    this.#root = root;
    this.#top = top;
  }

  static async open(root: string): Promise<Trees | undefined> {
    const top = await topOf(root);
    return top ? new Trees(root, top) : undefined;
  }

  #local(path: string): string {
    return relative(this.#root, join(this.#top, path));
  }

  async #list(...flags: string[]): Promise<string[]> {
    const paths = await gitList(["ls-files", "-z", "--exclude-standard", ...flags], { cwd: this.#top });
    return paths.map((path) => this.#local(path));
  }

  paths(): Promise<string[]> {
    return this.#list("--cached", "--others");
  }

  untracked(): Promise<string[]> {
    this.#untracked ??= this.#list("--others");
    return this.#untracked;
  }

  /** What differs from `commit`, with renames followed. */
  async changesSince(commit: string): Promise<FileChange[]> {
    const diff = ["diff", "--name-status", "-z", "--find-renames", "-l0", "--no-relative", commit, "--"];
    const [fields, untracked] = await Promise.all([gitList(diff, { cwd: this.#top }), this.untracked()]);
    const changes: FileChange[] = untracked.map((to) => ({ to }));
    for (let at = 0; at < fields.length; ) {
      const status = fields[at++] ?? "";
      const first = this.#local(fields[at++] ?? "");
      const second = status.startsWith("R") ? this.#local(fields[at++] ?? "") : first;
      changes.push({ from: status === "A" ? undefined : first, to: status === "D" ? undefined : second });
    }
    return changes;
  }

  /** The text of a file in the working tree, unless it is binary, large or gone. */
  read(path: string): string | undefined {
    const text = attempt(() => readText(join(this.#root, path), path, LARGEST));
    return text?.includes("\0") ? undefined : text;
  }

  /** The text of the wanted files at a commit, again without the binary and the large. */
  async readAt(commit: string, wanted: (path: string) => boolean): Promise<Map<string, string>> {
    const entries = (await git(["ls-tree", "-r", "-z", commit], { cwd: this.#top })).matchAll(
      /100\d+ blob (\w+)\t([^\0]+)\0/g,
    );
    const files = [...entries].map(([, id = "", path = ""]) => ({ id, path: this.#local(path) }));
    const ask = (flag: string, some: readonly { id: string }[]): Buffer =>
      execFileSync("git", ["cat-file", flag], {
        cwd: this.#top,
        input: some.map(({ id }) => `${id}\n`).join(""),
        maxBuffer: 1024 * MiB,
        stdio: "pipe",
      });
    const chosen = files.filter(({ path }) => wanted(path));
    const sizes = ask("--batch-check=%(objectsize)", chosen).toString().split("\n");
    const small = chosen.map((file, i) => ({ ...file, size: Number(sizes[i]) })).filter(({ size }) => size <= LARGEST);
    const output = ask("--batch", small);
    const texts = new Map<string, string>();
    let at = 0;
    for (const { path, size } of small) {
      const start = output.indexOf("\n", at) + 1;
      const text = decodeText(output.subarray(start, start + size)).replace(/\r\n?/g, "\n");
      if (!text.includes("\0")) texts.set(path, text);
      at = start + size + 1;
    }
    return texts;
  }
}

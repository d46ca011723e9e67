import { createHash } from "node:crypto";
import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import * as z from "zod";
import { digestOf, writeWhole } from "../../host/store/files.ts";
import { attempt } from "../../model/errors.ts";
import type { BuildKey } from "./key.ts";

const MAX_FILE = 256 * 1024 * 1024;

const entry = z.object({
  path: z.string().refine((path) => !path.startsWith("/") && !path.split("/").includes("..")),
  mode: z.int(),
  /** A file's digest, a link's target, or neither for a directory. */
  sha: z.string().optional(),
  link: z.string().optional(),
});
const manifestFile = z.object({
  key: z.string(),
  inputs: z.record(z.string(), z.string()).default({}),
  copy: z.string().optional(),
  seal: z.string(),
  entries: z.array(entry),
});
type Entry = z.output<typeof entry>;

const shaOf = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

function* walk(path: string): Generator<string> {
  yield path;
  if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) yield* walk(join(path, name));
}

/** Where a build writes. */
export interface Place {
  readonly dir: string;
  readonly output: readonly string[];
  /** The root of the copy that `dir` is in. It differs with every run, though never in length. */
  readonly copy?: string | undefined;
}

/** Swaps one path for another of the same length, which leaves every offset in a binary file as it was. */
function swapPath(bytes: Buffer, from: string, to: string): Buffer {
  const swapped = Buffer.from(bytes);
  for (let at = bytes.indexOf(from); at >= 0; at = bytes.indexOf(from, at + 1)) swapped.write(to, at);
  return swapped;
}

/** Whether the bytes name the copy in some other spelling than its path, which a restore could not correct. */
function isTiedTo(copy: string, bytes: Buffer): boolean {
  return swapPath(bytes, copy, " ".repeat(Buffer.byteLength(copy))).includes(basename(dirname(copy)));
}

/** Copies the output's files into `staging`, and gives each entry with its copy. Or else it says why none can be kept. */
function snapshot({ dir, output }: Place, staging: string): Map<Entry, string | undefined> | string {
  const absent = output.find((path) => !existsSync(join(dir, path)));
  if (absent) return `it did not write ${absent}. Correct app.output`;
  const entries = new Map<Entry, string | undefined>();
  for (const full of output.flatMap((path) => [...walk(join(dir, path))])) {
    const stats = lstatSync(full);
    const found: Entry = { path: relative(dir, full), mode: stats.mode & 0o777 };
    if (/(^|\/)\.env/i.test(found.path)) return `${found.path} may hold secrets`;
    if (stats.size > MAX_FILE) return `${found.path} is larger than 256 MiB`;
    if (stats.isSymbolicLink()) found.link = readlinkSync(full);
    const file = stats.isFile() ? join(staging, `${entries.size}`) : undefined;
    if (file) copyFileSync(full, file, constants.COPYFILE_FICLONE);
    entries.set(found, file);
  }
  return entries;
}

export interface StoreOptions {
  /** A private directory outside the cache, for files that have not been searched yet. */
  readonly scratch: string;
  /** Names what a file holds that must not be kept. */
  unfit(bytes: Buffer): string | undefined;
}

/**
 * Stores a build's output in `slot`, in place of what was there, or else says why it cannot. It stores the output as it
 * is at the call, so the app may start, and write to it, while the slow search for secrets goes on.
 */
export async function storeBuild(
  slot: string,
  { digest, inputs }: BuildKey,
  place: Place,
  { scratch, unfit }: StoreOptions,
): Promise<string | undefined> {
  const { copy } = place;
  const clear = (): void => rmSync(slot, { recursive: true, force: true });
  const refuse = (why: string): string => {
    clear();
    return why;
  };
  const staging = mkdtempSync(join(scratch, "output-"));
  try {
    const staged = snapshot(place, staging);
    if (typeof staged === "string") return refuse(staged);
    clear();
    mkdirSync(slot, { recursive: true });
    for (const [found, file] of staged) {
      if (!file) continue;
      const bytes = await readFile(file);
      const held = unfit(bytes) ?? (copy && isTiedTo(copy, bytes) && "the name of a temporary directory");
      if (held) return refuse(`${found.path} holds ${held}`);
      found.sha = shaOf(bytes);
      writeFileSync(join(slot, found.sha), bytes);
    }
    const entries = [...staged.keys()];
    const manifest = { key: digest, inputs, copy, seal: digestOf([copy, entries]), entries };
    writeWhole(join(slot, "manifest.json"), JSON.stringify(manifest));
    return undefined;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function readManifest(slot: string): z.output<typeof manifestFile> | undefined {
  return attempt(() => manifestFile.parse(JSON.parse(readFileSync(join(slot, "manifest.json"), "utf8"))));
}

export function storedKey(slot: string): BuildKey | undefined {
  const manifest = readManifest(slot);
  return manifest && { digest: manifest.key, inputs: manifest.inputs };
}

/** Puts the stored output into `dir`. Another key, or any damage, is a miss that leaves `dir` alone. */
export function restoreBuild(slot: string, { digest }: BuildKey, { dir, output, copy }: Place): boolean {
  const manifest = readManifest(slot);
  if (manifest?.key !== digest) return false;
  const { entries, seal, copy: builtIn } = manifest;
  const isIntact = ({ sha }: Entry): boolean => !sha || attempt(() => shaOf(readFileSync(join(slot, sha)))) === sha;
  if (seal !== digestOf([builtIn, entries]) || !entries.every(isIntact)) return false;
  const moved = (bytes: Buffer): Buffer => (builtIn && copy ? swapPath(bytes, builtIn, copy) : bytes);
  for (const path of output) rmSync(join(dir, path), { recursive: true, force: true });
  for (const { path, mode, sha, link } of entries) {
    const full = join(dir, path);
    mkdirSync(sha || link ? dirname(full) : full, { recursive: true });
    if (link) symlinkSync(moved(Buffer.from(link)), full);
    else if (sha) writeFileSync(full, moved(readFileSync(join(slot, sha))), { mode });
  }
  return true;
}

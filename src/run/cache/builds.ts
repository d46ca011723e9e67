import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import * as z from "zod";
import { digestOf, writeWhole } from "../../host/store/files.ts";

const MAX_FILE = 256 * 1024 * 1024;

const entry = z.object({
  path: z.string().refine((path) => !path.startsWith("/") && !path.split("/").includes("..")),
  mode: z.int(),
  /** A file's digest, a link's target, or neither for a directory. */
  sha: z.string().optional(),
  link: z.string().optional(),
});
const manifestFile = z.object({ key: z.string(), seal: z.string(), entries: z.array(entry) });
type Entry = z.output<typeof entry>;

const shaOf = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

function* walk(path: string): Generator<string> {
  yield path;
  if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) yield* walk(join(path, name));
}

/** Stores a build's output in `slot`, in place of what was there. It stores nothing if any file is `unfit`. */
export function storeBuild(
  slot: string,
  key: string,
  dir: string,
  output: readonly string[],
  unfit: (bytes: Buffer) => boolean,
): boolean {
  const refuse = (): false => {
    rmSync(slot, { recursive: true, force: true });
    return false;
  };
  refuse();
  if (!output.every((path) => existsSync(join(dir, path)))) return false;
  mkdirSync(slot, { recursive: true });
  const entries: Entry[] = [];
  for (const full of output.flatMap((path) => [...walk(join(dir, path))])) {
    const stats = lstatSync(full);
    const found: Entry = { path: relative(dir, full), mode: stats.mode & 0o777 };
    if (/(^|\/)\.env/i.test(found.path) || stats.size > MAX_FILE) return refuse();
    if (stats.isSymbolicLink()) found.link = readlinkSync(full);
    else if (stats.isFile()) {
      const bytes = readFileSync(full);
      if (unfit(bytes)) return refuse();
      found.sha = shaOf(bytes);
      writeFileSync(join(slot, found.sha), bytes);
    }
    entries.push(found);
  }
  writeWhole(join(slot, "manifest.json"), JSON.stringify({ key, seal: digestOf(entries), entries }));
  return true;
}

/** Puts the stored output into `dir`. Another key, or any damage, is a miss that leaves `dir` alone. */
export function restoreBuild(slot: string, key: string, dir: string, output: readonly string[]): boolean {
  let entries: Entry[];
  try {
    const manifest = manifestFile.parse(JSON.parse(readFileSync(join(slot, "manifest.json"), "utf8")));
    entries = manifest.entries;
    if (manifest.key !== key || manifest.seal !== digestOf(entries)) return false;
    if (entries.some(({ sha }) => sha && shaOf(readFileSync(join(slot, sha))) !== sha)) return false;
  } catch {
    return false;
  }
  for (const path of output) rmSync(join(dir, path), { recursive: true, force: true });
  for (const { path, mode, sha, link } of entries) {
    const full = join(dir, path);
    mkdirSync(sha || link ? dirname(full) : full, { recursive: true });
    if (link) symlinkSync(link, full);
    else if (sha) writeFileSync(full, readFileSync(join(slot, sha)), { mode });
  }
  return true;
}

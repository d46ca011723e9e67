import { createHash } from "node:crypto";
import {
  type BigIntStats,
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
import { dirname, join, relative } from "node:path";
import * as z from "zod";
import { digestOf, writeWhole } from "../../host/store/files.ts";
import { attempt } from "../../model/errors.ts";
import { type BuildKey, explainMiss } from "./key.ts";

const MAX_FILE = 256 * 1024 * 1024;

const entry = z.object({
  path: z.string().refine((path) => !path.startsWith("/") && !path.split("/").includes("..")),
  mode: z.int(),
  /** A file's digest, a link's target, or neither for a directory. */
  sha: z.string().optional(),
  link: z.string().optional(),
  /** Set for a file that was there before the build, which left it alone. It may be the user's, so only its digest is kept. */
  found: z.literal(true).optional(),
});
const manifestFile = z.object({
  key: z.string(),
  inputs: z.record(z.string(), z.string()).default({}),
  seal: z.string(),
  entries: z.array(entry),
});
type Entry = z.output<typeof entry>;

const shaOf = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

const identityOf = ({ path, sha, link }: Omit<Entry, "mode">): string => JSON.stringify([path, sha, link]);
const sealOf = (entries: readonly Entry[]): string =>
  digestOf(entries.map((each) => [identityOf(each), each.mode, each.found]));

function* walk(path: string): Generator<string> {
  yield path;
  if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) yield* walk(join(path, name));
}

/** Where a build writes. */
export interface Place {
  readonly dir: string;
  readonly output: readonly string[];
}

function pathsIn({ dir, output }: Place): string[] {
  return output.map((path) => join(dir, path)).flatMap((path) => (existsSync(path) ? [...walk(path)] : []));
}

/** Each file of the output, with a stamp that any write changes. */
export function stampsOf(place: Place): Map<string, string> {
  const stamp = ({ ino, ctimeNs }: BigIntStats): string => `${ino} ${ctimeNs}`;
  return new Map(pathsIn(place).map((path) => [path, stamp(lstatSync(path, { bigint: true }))]));
}

/** Copies the output's files into `staging`, and gives each entry with its copy. Or else it says why none can be kept. */
function snapshot(
  place: Place,
  staging: string,
  before: StoreOptions["before"],
): Map<Entry, string | undefined> | string {
  const absent = place.output.find((path) => !existsSync(join(place.dir, path)));
  if (absent) return `it did not write ${absent}. Correct app.output`;
  const entries = new Map<Entry, string | undefined>();
  for (const [full, stamp] of stampsOf(place)) {
    const stats = lstatSync(full);
    const each: Entry = { path: relative(place.dir, full), mode: stats.mode & 0o777 };
    if (/(^|\/)\.env/i.test(each.path)) return `${each.path} may hold secrets`;
    if (stats.size > MAX_FILE) return `${each.path} is larger than 256 MiB`;
    if (stats.isSymbolicLink()) each.link = readlinkSync(full);
    if (stats.isFile() && before.get(full) === stamp)
      Object.assign(each, { sha: shaOf(readFileSync(full)), found: true });
    const file = stats.isFile() && !each.found ? join(staging, `${entries.size}`) : undefined;
    if (file) copyFileSync(full, file, constants.COPYFILE_FICLONE);
    entries.set(each, file);
  }
  return entries;
}

export interface StoreOptions {
  /** A private directory outside the cache, for files that have not been searched yet. */
  readonly scratch: string;
  /** Names what a file holds that must not be kept. */
  unfit(bytes: Buffer): Promise<string | undefined>;
  /** The stamps of the output before the build. */
  readonly before: ReadonlyMap<string, string>;
}

/**
 * Stores a build's output in `slot`, in place of what was there, or else says why it cannot. It stores the output as it
 * is at the call, so the app may start, and write to it, while the slow search for secrets goes on.
 */
export async function storeBuild(
  slot: string,
  { digest, inputs }: BuildKey,
  place: Place,
  { scratch, unfit, before }: StoreOptions,
): Promise<string | undefined> {
  const clear = (): void => rmSync(slot, { recursive: true, force: true });
  const refuse = (why: string): string => {
    clear();
    return why;
  };
  const staging = mkdtempSync(join(scratch, "output-"));
  try {
    const staged = snapshot(place, staging, before);
    if (typeof staged === "string") return refuse(staged);
    clear();
    mkdirSync(slot, { recursive: true });
    for (const [each, file] of staged) {
      if (!file) continue;
      const bytes = await readFile(file);
      const held = await unfit(bytes);
      if (held) return refuse(`${each.path} holds ${held}`);
      each.sha = shaOf(bytes);
      writeFileSync(join(slot, each.sha), bytes);
    }
    const entries = [...staged.keys()];
    const manifest = { key: digest, inputs, seal: sealOf(entries), entries };
    writeWhole(join(slot, "manifest.json"), JSON.stringify(manifest));
    return undefined;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function readManifest(slot: string): z.output<typeof manifestFile> | undefined {
  return attempt(() => manifestFile.parse(JSON.parse(readFileSync(join(slot, "manifest.json"), "utf8"))));
}

/** What the output holds now, by path, but for directories. */
function identitiesIn(place: Place): Map<string, string> {
  const identities = new Map<string, string>();
  for (const full of pathsIn(place)) {
    const [stats, path] = [lstatSync(full), relative(place.dir, full)];
    if (stats.isDirectory()) continue;
    const sha = stats.isFile() && stats.size <= MAX_FILE ? shaOf(readFileSync(full)) : undefined;
    identities.set(path, identityOf({ path, sha, link: stats.isSymbolicLink() ? readlinkSync(full) : undefined }));
  }
  return identities;
}

/**
 * Puts the stored output into `dir`, or else says why not and leaves `dir` alone. It replaces only what a stored build
 * wrote. Whether any other file should stay is for the build itself to decide.
 */
export function restoreBuild(slot: string, key: BuildKey, place: Place): string | undefined {
  const manifest = readManifest(slot);
  if (!manifest) return "the cache has no earlier build";
  if (manifest.key !== key.digest) return explainMiss(manifest.inputs, key);
  const { entries, seal } = manifest;
  const isIntact = ({ sha, found }: Entry): boolean =>
    !sha || found || attempt(() => shaOf(readFileSync(join(slot, sha)))) === sha;
  if (seal !== sealOf(entries) || !entries.every(isIntact)) return "the cached build is damaged";

  const present = identitiesIn(place);
  const wanted = new Set(entries.map(identityOf));
  // The output may be that of the same app in another world.
  const stored = readdirSync(dirname(slot)).flatMap((name) => readManifest(join(dirname(slot), name))?.entries ?? []);
  const built = new Set(stored.filter(({ found }) => !found).map(identityOf));
  const others = [...present].filter(([, identity]) => !wanted.has(identity));
  const missing = entries.filter((each) => present.get(each.path) !== identityOf(each));
  const changed = others.find(([, identity]) => !built.has(identity))?.[0] ?? missing.find(({ found }) => found)?.path;
  if (changed) return `${changed} changed since the cached build`;

  for (const [path] of others) rmSync(join(place.dir, path));
  for (const { path, mode, sha, link } of missing) {
    const full = join(place.dir, path);
    mkdirSync(sha || link ? dirname(full) : full, { recursive: true });
    if (link) symlinkSync(link, full);
    else if (sha) writeFileSync(full, readFileSync(join(slot, sha)), { mode });
  }
  return undefined;
}

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { changedSince } from "../../../../host/git/changes.ts";
import { git, gitList, topOf } from "../../../../host/git/git.ts";
import { MiB, readText } from "../../../../host/input/text.ts";
import { messageOf, UsageError } from "../../../../model/errors.ts";
import type { Snapshot } from "./changes.ts";
import type { Folder } from "./folder.ts";
import { formerFolder } from "./moves.ts";
import { type Outline, outline } from "./outline.ts";
import { CACHE, isRecording, parseRecording, type Recording } from "./recording.ts";
import { parseTestId } from "./test-id.ts";

/** A folder's files, in a commit or in the working tree. */
interface Tree {
  readonly recordings: readonly string[];
  has(file: string): boolean;
  read(file: string): string | Promise<string>;
  nameOf(file: string): string;
}

export function readFile(folder: Folder, file: string): string {
  return readText(join(folder.path, file), folder.nameOf(file), 4 * MiB);
}

export function outlineOf(source: string, name: string): Outline {
  try {
    return outline(source);
  } catch (error) {
    throw new UsageError(`${name}: cannot be read as a test file (${messageOf(error)}).`);
  }
}

async function snapshot(tree: Tree): Promise<Snapshot> {
  const recordings: Recording[] = [];
  const outlines = new Map<string, Outline>();
  for (const file of tree.recordings.toSorted()) {
    const recording = parseRecording(await tree.read(file), file, tree.nameOf(file));
    recordings.push(recording);
    const source = parseTestId(recording.step.testId).file;
    if (outlines.has(source) || !tree.has(source)) continue;
    outlines.set(source, outlineOf(await tree.read(source), tree.nameOf(source)));
  }
  return { recordings, outlines };
}

export function readWorkingTree(folder: Folder): Promise<Snapshot> {
  const has = (file: string): boolean => existsSync(join(folder.path, file));
  const names = has(CACHE) ? readdirSync(join(folder.path, CACHE)) : [];
  const recordings = names.map((name) => `${CACHE}/${name}`).filter(isRecording);
  return snapshot({ recordings, has, read: (file) => readFile(folder, file), nameOf: folder.nameOf });
}

/** `changed` are the commit's files that differ in the working tree; after a move, only the test files among them. */
type Earlier = Snapshot & { readonly changed: ReadonlySet<string> };

async function readBlob(name: string, cwd: string): Promise<string> {
  return (await git(["cat-file", "blob", name], { cwd })).replace(/^\uFEFF|\r(?=\n)/g, "");
}

/** The folder before it was moved. Git's list of changes is no help here, as it would name every file. */
async function readMoved(folder: Folder, commit: string): Promise<Earlier | undefined> {
  const top = await topOf(folder.path);
  const former = top && (await formerFolder(folder, commit, top));
  if (!top || !former) return undefined;
  const files = await gitList(["ls-tree", "-r", "-z", "--name-only", `${commit}:./${former === "." ? "" : former}`], {
    cwd: top,
  });
  const all = new Set(files);
  const nameOf = (file: string): string => `${commit.slice(0, 7)}:${posix.join(former, file)}`;
  const read = (file: string): Promise<string> => readBlob(`${commit}:${posix.join(former, file)}`, top);
  const before = await snapshot({ recordings: files.filter(isRecording), has: (file) => all.has(file), read, nameOf });
  const changed = new Set<string>();
  for (const file of before.outlines.keys()) {
    if (!existsSync(join(folder.path, file)) || readFile(folder, file) !== (await read(file))) changed.add(file);
  }
  return { ...before, changed };
}

export async function readCommit(folder: Folder, commit: string): Promise<Earlier> {
  const options = { cwd: folder.path };
  const [files, differing] = await Promise.all([
    gitList(["ls-tree", "-r", "-z", "--name-only", commit], options),
    changedSince(commit, realpathSync(folder.path)),
  ]);
  const moved = files.some(isRecording) ? undefined : await readMoved(folder, commit);
  if (moved) return moved;
  const [all, changed] = [new Set(files), new Set(differing)];
  // Start git only for the files that differ.
  const read = async (file: string): Promise<string> =>
    changed.has(file) ? readBlob(`${commit}:./${file}`, folder.path) : readFile(folder, file);
  const nameOf = (file: string): string => `${commit.slice(0, 7)}:${folder.nameOf(file)}`;
  const tree = { recordings: files.filter(isRecording), has: (file: string) => all.has(file), read, nameOf };
  return { ...(await snapshot(tree)), changed };
}

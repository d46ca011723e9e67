import { existsSync, realpathSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { formerDir } from "../../../../host/git/changes.ts";
import { gitList } from "../../../../host/git/git.ts";
import type { Folder } from "./folder.ts";
import { CACHE, isRecording } from "./recording.ts";

/** For a folder with no recordings at `commit`: where it moved from, relative to `top`, or nothing if it is new. */
export async function formerFolder(folder: Folder, commit: string, top: string): Promise<string | undefined> {
  const files = await gitList(["ls-tree", "-r", "-z", "--name-only", commit], { cwd: top });
  const recordings = files.flatMap((path) => {
    const at = `/${path}`.lastIndexOf(`/${CACHE}/`);
    const file = path.slice(at);
    return at >= 0 && isRecording(file) ? [{ path, file, dir: posix.join(path.slice(0, at), ".") }] : [];
  });
  if (recordings.length === 0) return undefined;
  const dir = relative(top, realpathSync(folder.path)).split(sep).join("/") || ".";
  // The recordings may have moved without their app, or changed too much for git to detect the rename.
  for (const part of [CACHE, "."]) {
    const former = await formerDir(commit, posix.join(dir, part), top);
    const found = recordings.find((each) => posix.join(each.dir, part) === former);
    if (found) return found.dir;
  }
  // Git detects only staged moves. A recording keeps its file name as it heals.
  return recordings.find(({ path, file }) => !existsSync(join(top, path)) && existsSync(join(folder.path, file)))?.dir;
}

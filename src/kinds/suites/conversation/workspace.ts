import { constants, existsSync, lstatSync, realpathSync } from "node:fs";
import { copyFile, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import type { SuiteContext } from "../../../model/suite.ts";

const skipped = new Set([".git", ".worldgate", ".eve"]);
const linked = new Set(["node_modules", ".venv", "venv", "target"]);

/**
 * Copies the fixture into `to`, and links the rest of the project around it, so that a command and the
 * imports of its program resolve as they do in the checkout. Returns the copy.
 */
export async function copyFixture(ctx: SuiteContext, to: string, signal: AbortSignal): Promise<string> {
  const copy = async (from: string, into: string, way: readonly string[]): Promise<void> => {
    await mkdir(into, { recursive: true });
    for (const entry of await readdir(from, { withFileTypes: true })) {
      signal.throwIfAborted();
      const [source, target] = [join(from, entry.name), join(into, entry.name)];
      if (entry.name === way[0]) await copy(source, target, way.slice(1));
      else if (skipped.has(entry.name) || `${to}${sep}`.startsWith(`${source}${sep}`)) continue;
      else if (way.length || linked.has(entry.name)) await symlink(source, target);
      else if (entry.isSymbolicLink()) await symlink(await readlink(source), target);
      else if (entry.isDirectory()) await copy(source, target, []);
      else if (entry.isFile()) await copyFile(source, target, constants.COPYFILE_FICLONE);
    }
  };
  const way = relative(ctx.root, ctx.dir).split(sep).filter(Boolean);
  await copy(ctx.root, to, way);
  // Programs report real paths, which are compared with this one.
  return realpathSync(join(to, ...way));
}

/** The text of a file that the agent may have made. */
export function readWorkFile(dir: string, path: string): string | undefined {
  const file = join(dir, path);
  if (!existsSync(file)) return undefined;
  return lstatSync(file).isDirectory() ? "" : readText(file, path, 16 * MiB);
}

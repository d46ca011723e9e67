import { readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { globSync } from "tinyglobby";
import { legPath } from "../../host/store/files.ts";
import { attempt } from "../../model/errors.ts";
import type { LegFiles, RunView } from "./document.ts";

const LARGEST_IMAGE = 1_000_000;

/** Finds each leg's logs, screenshots and traces. A gate in a job of its own may have none of them. */
export function filesIn(out: string): NonNullable<RunView["files"]> {
  const find = (folder: string, glob: string): string[] =>
    globSync(glob, { cwd: join(out, folder), followSymbolicLinks: false })
      .sort()
      .map((path) => `${folder}/${path}`);
  const dataUrl = (path: string): string | undefined =>
    attempt(() => {
      if (statSync(join(out, path)).size > LARGEST_IMAGE) return undefined;
      const type = extname(path).slice(1).replace("jpg", "jpeg");
      return `data:image/${type};base64,${readFileSync(join(out, path), "base64")}`;
    });
  const known = new Map<string, LegFiles>();
  return (leg, nth) => {
    const name = `${legPath(leg)}.${nth}`;
    const files = known.get(name) ?? {
      logs: find(`logs/${name}`, "*.log")
        .map((path) => ({ path, stats: statSync(join(out, path), { throwIfNoEntry: false }) }))
        .filter(({ stats }) => stats?.size)
        .sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))
        .map(({ path }) => path),
      artifacts: find(`artifacts/${name}`, "**/{*.png,*.jpg,*.jpeg,*.webp,*trace*.zip}"),
      dataUrl,
    };
    known.set(name, files);
    return files;
  };
}

import { readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { globSync } from "tinyglobby";
import { fileName, legPath } from "../../host/store/files.ts";
import { attempt } from "../../model/errors.ts";
import type { LegResult } from "../../model/result.ts";
import { KB, type Screenshot } from "./view.ts";

const LARGEST = 1000 * KB;

/** The images that a suite kept in its last try, or in the stages of a rollout that failed. */
export function findScreenshots(out: string, result: LegResult | undefined, suite: string): Screenshot[] {
  const { tries, stages } = result?.suites.find(({ name }) => name === suite) ?? {};
  if (!result || !tries) return [];
  const failed = stages?.filter(({ outcome }) => outcome === "failed").map(({ name }) => `${suite}.${name}`);
  const folders = failed
    ?.flatMap((label) => ["", "-mirrored", "-split", "-split-mirrored"].map((run) => label + run))
    .map(fileName) ?? [fileName(suite) + (tries > 1 ? `.try${tries}` : "")];
  return folders.flatMap((folder) =>
    imagesIn(join(out, "artifacts", `${legPath(result.leg)}.${result.attempt}`, folder)),
  );
}

function imagesIn(cwd: string): Screenshot[] {
  return globSync("**/*.{png,jpg,jpeg,webp}", { cwd, followSymbolicLinks: false })
    .sort()
    .map((path) => ({
      path: attempt(() => decodeURIComponent(path)) ?? path,
      dataUrl: () =>
        attempt(() => {
          const file = join(cwd, path);
          const type = extname(path).slice(1).replace("jpg", "jpeg");
          return statSync(file).size > LARGEST
            ? undefined
            : `data:image/${type};base64,${readFileSync(file, "base64")}`;
        }),
    }));
}

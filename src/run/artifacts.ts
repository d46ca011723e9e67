import { createReadStream, createWriteStream, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { glob } from "tinyglobby";
import type { Redactor } from "../process/redact.ts";
import { fileName } from "../store/files.ts";
import { isEnvFile, isUnsafeArchive } from "./archives.ts";

/** Copies the whole file or none of it. */
async function copyRedacted(source: string, target: string, redactor: Redactor): Promise<void> {
  const stream = redactor.stream();
  const redact = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) yield stream.push(chunk);
    yield stream.flush();
  };
  const partial = `${target}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    await pipeline(createReadStream(source), redact, createWriteStream(partial));
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Copies the matching files to `to`, redacted. It returns the archives that it withheld. */
export async function copyArtifacts(
  globs: readonly string[],
  from: string,
  to: string,
  redactor: Redactor,
): Promise<string[]> {
  const withheld: string[] = [];
  const ignore = ["**/node_modules/**", "**/.git/**", "**/.worldgate/**"];
  for (const file of globs.length ? await glob([...globs], { cwd: from, dot: true, ignore }) : []) {
    const source = join(from, file);
    // The app still runs, and may have removed it since.
    if (!existsSync(source)) continue;
    if (isEnvFile(file) || isEnvFile(relative(realpathSync(from), realpathSync(source)))) continue;
    if (await isUnsafeArchive(source, redactor)) withheld.push(file);
    // Escaping a leading dot also keeps `..` inside, and hidden files from being skipped by an upload.
    else await copyRedacted(source, join(to, ...redactor.text(file).split("/").map(fileName)), redactor);
  }
  return withheld;
}

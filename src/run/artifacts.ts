import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  createReadStream,
  createWriteStream,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { findFiles } from "../host/input/glob.ts";
import type { Redactor } from "../host/process/redact.ts";
import { fileName } from "../host/store/files.ts";

/** Copies the whole file or none of it. */
async function copyRedacted(source: string, target: string, redactor: Redactor): Promise<void> {
  const stream = redactor.stream();
  const redact = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) yield stream.push(chunk);
    yield stream.flush();
  };
  const partial = `${target}.${randomBytes(4).toString("hex")}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    await pipeline(createReadStream(source), redact, createWriteStream(partial));
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies the matching files to `to`, redacted. It returns a sentence for each that it withheld. A file that has not
 * changed `since` is from an earlier run, and is no evidence of this one.
 */
export async function copyArtifacts(
  globs: readonly string[],
  from: string,
  to: string,
  redactor: Redactor,
  since = 0,
): Promise<string[]> {
  if (!globs.length) return [];
  const { isEnvFile, isUnsafeArchive } = await import("./archives.ts");
  const withheld: string[] = [];
  for (const file of findFiles(globs, from, ["**/node_modules/**", "**/.git/**", "**/.worldgate/**"])) {
    const source = join(from, file);
    try {
      if (statSync(source).ctimeMs < since) continue;
      if (isEnvFile(file) || isEnvFile(relative(realpathSync(from), realpathSync(source)))) continue;
      if (await isUnsafeArchive(source, redactor)) {
        withheld.push(`${file} was not kept: it is an archive that holds a secret, or cannot be checked for one`);
        continue;
      }
      // Escaping a leading dot also keeps `..` inside, and hidden files from being skipped by an upload.
      await copyRedacted(source, join(to, ...redactor.text(file).split("/").map(fileName)), redactor);
    } catch (error) {
      // The app may have removed it since, and a container may leave files that only root can read.
      if (isReadable(source)) throw error;
      withheld.push(`${file} was not kept: it could not be read`);
    }
  }
  return withheld;
}

import { createReadStream, createWriteStream, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { gunzipSync } from "node:zlib";
import { glob } from "tinyglobby";
import type { Redactor } from "../process/redact.ts";
import { fileName } from "../store/files.ts";

const MAX_ARCHIVE = 256 * 1024 * 1024;
const isEnvFile = (path: string): boolean => path.split("/").some((part) => /^\.env/i.test(part));

/** Whether an archive holds a secret or an `.env` file. A browser's trace is a zip of every header that it sent. */
async function hides(bytes: Buffer, redactor: Redactor, depth = 0): Promise<boolean> {
  const magic = bytes.toString("hex", 0, 4);
  if (bytes.toString("latin1", 257, 262) === "ustar" && /(^|[\0/])\.env[^\0/]*\0/.test(bytes.toString("latin1")))
    return true;
  if (!magic.startsWith("1f8b") && magic !== "504b0304") return redactor.finds(bytes);
  if (depth > 3) return true;
  if (magic.startsWith("1f8b")) return hides(gunzipSync(bytes, { maxOutputLength: MAX_ARCHIVE }), redactor, depth + 1);
  const { unzipSync } = await import("fflate");
  let total = 0;
  const entries = unzipSync(bytes, {
    filter: ({ originalSize }) => {
      total += originalSize;
      return total <= MAX_ARCHIVE;
    },
  });
  for (const [name, data] of Object.entries(entries)) {
    if (isEnvFile(name) || (await hides(Buffer.from(data), redactor, depth + 1))) return true;
  }
  return total > MAX_ARCHIVE;
}

async function isUnsafeArchive(path: string, redactor: Redactor): Promise<boolean> {
  const [start = Buffer.alloc(0)]: Buffer[] = await createReadStream(path, { end: 262 }).toArray();
  if (!/^(1f8b|504b0304)/.test(start.toString("hex")) && !start.includes("ustar", 257)) return false;
  return statSync(path).size > MAX_ARCHIVE || hides(readFileSync(path), redactor).catch(() => true);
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
    if (isEnvFile(file) || isEnvFile(basename(realpathSync(source)))) continue;
    if (await isUnsafeArchive(source, redactor)) {
      withheld.push(file);
      continue;
    }
    // Escaping a leading dot also keeps `..` inside, and hidden files from being skipped by an upload.
    const target = join(to, ...redactor.text(file).split("/").map(fileName));
    mkdirSync(dirname(target), { recursive: true });
    const stream = redactor.stream();
    const redact = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) yield stream.push(chunk);
      yield stream.flush();
    };
    await pipeline(createReadStream(source), redact, createWriteStream(target));
  }
  return withheld;
}

import { createReadStream, readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { extract } from "tar-stream";
import type { Redactor } from "../host/process/redact.ts";

const MAX_BYTES = 256 * 1024 * 1024;
const MAX_DEPTH = 4;
/** How Playwright's HTML report carries its data, which includes what the tests printed. */
const EMBEDDED = "data:application/zip;base64,";

export const isEnvFile = (path: string): boolean => path.split("/").some((part) => /^\.env/i.test(part));

function formatOf(bytes: Buffer): "gzip" | "zip" | "tar" | "closed" | undefined {
  const magic = bytes.toString("hex", 0, 10);
  if (magic.startsWith("1f8b08")) return "gzip";
  if (magic.startsWith("504b0304")) return "zip";
  if (bytes.toString("latin1", 257, 262) === "ustar") return "tar";
  // bzip2, xz, Zstandard, LZ4, 7z and RAR.
  return /^(425a683.314159265359|fd377a585a00|28b52ffd|04224d18|377abcaf271c|526172211a07)/.test(magic)
    ? "closed"
    : undefined;
}

function* embeddedIn(page: Buffer): Generator<Buffer> {
  for (let at = page.indexOf(EMBEDDED); at >= 0; at = page.indexOf(EMBEDDED, at + 1)) {
    const rest = page.toString("latin1", at + EMBEDDED.length);
    yield Buffer.from(rest.slice(0, `${rest} `.search(/[^\w+/=]/)), "base64");
  }
}

type Entry = [name: string, data: Uint8Array];

async function* entriesOfTar(bytes: Buffer): AsyncGenerator<Entry> {
  const tar = extract();
  tar.end(bytes);
  for await (const entry of tar) yield [entry.header.name, await buffer(entry)];
}

/** Whether the bytes hold a secret or an `.env` file, at any depth. It throws when it cannot tell. */
async function hides(bytes: Buffer, redactor: Redactor, budget: { left: number }, depth: number): Promise<boolean> {
  const format = formatOf(bytes);
  const spend = (size: number): true => {
    budget.left -= size;
    if (budget.left < 0) throw new Error("too large");
    return true;
  };
  if (format === "closed" || depth > MAX_DEPTH || redactor.finds(bytes)) return true;
  let entries: Iterable<Entry> | AsyncIterable<Entry> = Array.from(embeddedIn(bytes), (zip): Entry => ["", zip]);
  if (format === "tar") entries = entriesOfTar(bytes);
  if (format === "zip") {
    entries = Object.entries(unzipSync(bytes, { filter: ({ originalSize }) => spend(originalSize) }));
  }
  if (format === "gzip") {
    const inner = gunzipSync(bytes, { maxOutputLength: Math.max(1, budget.left) });
    spend(inner.length);
    // gzip may record the name of what it packed.
    entries = [[(bytes[3] ?? 0) & 8 ? bytes.toString("latin1", 10, 14) : "", inner]];
  }
  for await (const [name, data] of entries) {
    const inner = Buffer.from(data.buffer, data.byteOffset, data.length);
    if (isEnvFile(name) || (await hides(inner, redactor, budget, depth + 1))) return true;
  }
  return false;
}

/**
 * Whether the bytes pack what must not be kept, or cannot be checked for it. Masking cannot reach into an archive, and
 * a browser's trace is a zip of every header that it sent.
 */
export async function packsSecret(bytes: Buffer, redactor: Redactor): Promise<boolean> {
  const budget = { left: MAX_BYTES };
  try {
    for (const each of formatOf(bytes) ? [bytes] : embeddedIn(bytes)) {
      if (await hides(each, redactor, budget, 0)) return true;
    }
    return false;
  } catch {
    return true;
  }
}

/** The same of a file, which is read only if it is an archive or a page. */
export async function isUnsafeArchive(path: string, redactor: Redactor): Promise<boolean> {
  const [start = Buffer.alloc(0)]: Buffer[] = await createReadStream(path, { end: 262 }).toArray();
  if (!formatOf(start) && !/\.html?$/i.test(path)) return false;
  return statSync(path).size > MAX_BYTES || packsSecret(readFileSync(path), redactor);
}

import { createReadStream, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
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

function* entriesOfTar(bytes: Buffer): Generator<[name: string, data: Buffer]> {
  for (let at = 0; bytes[at]; ) {
    const field = (start: number, length: number): string =>
      bytes.toString("latin1", at + start, at + start + length).replace(/\0.*/s, "");
    const size = Number.parseInt(field(124, 12), 8);
    if (!(size >= 0)) throw new Error("not a tar header");
    const data = bytes.subarray(at + 512, at + 512 + size);
    // A long name is the data of an entry of its own.
    const long = /[Lx]/.test(field(156, 1)) ? data.toString("latin1").replaceAll("=", "/") : "";
    yield [[field(345, 155), field(0, 100), long].join("/"), data];
    at += 512 * (1 + Math.ceil(size / 512));
  }
}

/** Whether the bytes hold a secret or an `.env` file, at any depth. It throws when it cannot tell. */
function hides(bytes: Buffer, redactor: Redactor, budget: { left: number }, depth: number): boolean {
  const format = formatOf(bytes);
  const spend = (size: number): true => {
    budget.left -= size;
    if (budget.left < 0) throw new Error("too large");
    return true;
  };
  if (format === "closed" || depth > MAX_DEPTH || redactor.finds(bytes)) return true;
  let entries: Iterable<[string, Uint8Array]> = Array.from(embeddedIn(bytes), (zip) => ["", zip]);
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
  for (const [name, { buffer, byteOffset, length }] of entries) {
    if (isEnvFile(name) || hides(Buffer.from(buffer, byteOffset, length), redactor, budget, depth + 1)) return true;
  }
  return false;
}

/**
 * Whether the bytes pack what must not be kept, or cannot be checked for it. Masking cannot reach into an archive, and
 * a browser's trace is a zip of every header that it sent.
 */
export function packsSecret(bytes: Buffer, redactor: Redactor): boolean {
  const budget = { left: MAX_BYTES };
  try {
    return (formatOf(bytes) ? [bytes] : [...embeddedIn(bytes)]).some((each) => hides(each, redactor, budget, 0));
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

import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { codeOf, messageOf, UsageError } from "../../model/errors.ts";
import { position } from "./document.ts";

export const MiB = 1024 * 1024;

/** Decodes by byte order mark, else as UTF-8. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Reads a file, and refuses one that is larger than `limit` bytes without opening it. `name` is for messages. */
export function readBytes(path: string, name: string, limit: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UsageError(`${name}: is not a file. Name a file.`);
    if (stats.size > limit) {
      const size = (stats.size / MiB).toFixed(1);
      throw new UsageError(
        `${name}: is ${size} MiB, over the limit of ${limit / MiB} MiB. Split it or make it smaller.`,
      );
    }
    return readFileSync(path);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (codeOf(error) === "ENOENT") throw new UsageError(`${name}: no such file. Create it, or correct the path.`);
    throw new UsageError(`${name}: cannot be read (${messageOf(error)}).`);
  }
}

function withPlainLines(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/^\uFEFF+/, "");
}

/** Reads a file that a person saved: any byte order mark, any line ending. */
export function readText(path: string, name: string, limit: number): string {
  return withPlainLines(decodeText(readBytes(path, name, limit)));
}

/** Like `readText`, for a file in which each character counts: one in another encoding is refused. */
export function readExactText(path: string, name: string, limit: number): string {
  const bytes = readBytes(path, name, limit);
  const text = withPlainLines(decodeText(bytes));
  const valid = isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith("utf-16");
  const wrong = text.indexOf(valid ? "\0" : "\uFFFD");
  if (wrong < 0) return text;
  throw new UsageError(`${position(name, text, wrong)}: this character is not UTF-8. Save the file as UTF-8.`);
}

import { readFileSync, statSync } from "node:fs";
import { codeOf, messageOf, UsageError } from "../../model/errors.ts";
import { position } from "./document.ts";

export const MiB = 1024 * 1024;

/** Decodes by byte order mark, else as `fallback`. The mark is dropped. */
export function decodeText(bytes: Uint8Array, fallback = "utf-8"): string {
  const [first, second, third] = bytes;
  let encoding = fallback;
  if (first === 0xef && second === 0xbb && third === 0xbf) encoding = "utf-8";
  else if ((first === 0xff && second === 0xfe) || (first && second === 0)) encoding = "utf-16le";
  else if ((first === 0xfe && second === 0xff) || (first === 0 && second)) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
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

/** Reads a file that a person saved: any byte order mark, any line ending. */
export function readText(path: string, name: string, limit: number): string {
  const text = decodeText(readBytes(path, name, limit)).replace(/\r\n?/g, "\n");
  return text.replace(/^\uFEFF+/, "");
}

/** Like `readText`, for a file in which each character counts: another encoding is refused, and not guessed. */
export function readExactText(path: string, name: string, limit: number): string {
  const text = readText(path, name, limit);
  const lost = text.indexOf("\uFFFD");
  if (lost < 0) return text;
  throw new UsageError(`${position(name, text, lost)}: this character is not UTF-8. Save the file as UTF-8.`);
}

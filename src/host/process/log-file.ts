import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Redactor } from "./redact.ts";

const HEAD_BYTES = 32 * 1024 * 1024;
const TAIL_BYTES = 256 * 1024;

/** The end of a long line often matters most, as after a progress bar. */
const shorten = (line: string): string =>
  line.length > 400 ? `${line.slice(0, 250)}…${line.slice(-150)}`.replace(/\p{Cs}/gu, "") : line;

/** Keeps the start and the end of any amount of output, in constant memory. It takes redacted bytes. */
export class LogFile {
  readonly #file: number;
  readonly #buffer = Buffer.allocUnsafeSlow(2 * TAIL_BYTES);
  #filled = 0;
  #total = 0;

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.#file = openSync(path, "a");
  }

  get #recent(): Buffer {
    return this.#buffer.subarray(Math.max(0, this.#filled - TAIL_BYTES), this.#filled);
  }

  write(bytes: Buffer): void {
    const room = HEAD_BYTES - this.#total;
    this.#total += bytes.length;
    const end = bytes.subarray(-TAIL_BYTES);
    if (this.#filled + end.length > this.#buffer.length) this.#filled = this.#recent.copy(this.#buffer);
    this.#filled += end.copy(this.#buffer, this.#filled);
    if (room > 0) writeFileSync(this.#file, bytes.subarray(0, room));
  }

  /** The last lines, and the last few errors before them, which a long stack trace would otherwise push out. */
  tail(): string {
    const all = stripVTControlCharacters(this.#recent.toString()).trimEnd().split("\n");
    const lines = all.slice(this.#total > TAIL_BYTES && all.length > 1 ? 1 : 0).map(shorten);
    const last = lines.slice(-25);
    const errors = new Set(
      lines.slice(0, -25).filter((line) => /(Error|Exception):/.test(line) && !last.includes(line)),
    );
    return [...[...errors].slice(-3), ...(errors.size ? ["…"] : []), ...last].join("\n");
  }

  close(): void {
    try {
      const over = this.#total - HEAD_BYTES;
      if (over > TAIL_BYTES) writeFileSync(this.#file, `\n[worldgate left out ${over - TAIL_BYTES} bytes]\n`);
      if (over > 0) writeFileSync(this.#file, this.#recent.subarray(-over));
    } finally {
      closeSync(this.#file);
    }
  }
}

/** Masks a log again, in place, so that a child can keep appending to it. If that fails, the log is deleted. */
export function redactLog(path: string, redactor: Redactor): void {
  try {
    const bytes = readFileSync(path);
    if (redactor.finds(bytes)) writeFileSync(path, redactor.bytes(bytes));
  } catch {
    rmSync(path, { force: true });
  }
}

import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";

const HEAD_BYTES = 32 * 1024 * 1024;
const TAIL_BYTES = 256 * 1024;

/** Keeps the start and the end of any amount of output, in constant memory. It takes redacted bytes. */
export class LogFile {
  readonly #file: number;
  #recent: Buffer = Buffer.alloc(0);
  #total = 0;

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.#file = openSync(path, "a");
  }

  write(bytes: Buffer): void {
    const room = HEAD_BYTES - this.#total;
    this.#total += bytes.length;
    this.#recent = Buffer.concat([this.#recent, bytes]).subarray(-TAIL_BYTES);
    if (room > 0) writeFileSync(this.#file, bytes.subarray(0, room));
  }

  /** The last lines, and the last few errors before them, which a long stack trace would otherwise push out. */
  tail(): string {
    const all = stripVTControlCharacters(this.#recent.toString()).trimEnd().split("\n");
    const lines = all.slice(this.#total > TAIL_BYTES && all.length > 1 ? 1 : 0).map((line) => line.slice(0, 400));
    const last = lines.slice(-25);
    const errors = new Set(
      lines.slice(0, -25).filter((line) => /\b\w*(Error|Exception):/.test(line) && !last.includes(line)),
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

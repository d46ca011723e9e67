import { LONGEST, Needles, SHORTEST } from "./needles.ts";
import { formsOf } from "./secret-forms.ts";

const MASK = Buffer.from("***");
const WIDE_MASK = Buffer.from("***", "utf16le");
const NOTHING = Buffer.alloc(0);
const CHUNK = 64 * 1024;
/** How far a stream looks back, and the most that it holds back: a needle with a colour code after each byte. */
const MEMORY = 24 * LONGEST;
/** A line that ends in fewer bytes of a secret is not held back, or most lines would be. */
const TELLING = 4;
const [TAB, NEWLINE, RETURN, ESCAPE, SPACE, BRACKET, BACKSLASH, DELETE] = [9, 10, 13, 27, 32, 91, 92, 127];

const letters = Buffer.alloc(CHUNK + MEMORY);
const origins = new Uint32Array(CHUNK + MEMORY);

/**
 * The bytes without what may stand between the pieces of a secret: line breaks with their indent, colour codes, other
 * control characters, and backslashes, so that any depth of quoting matches. Until the next call, `origins` says where
 * each byte stood.
 */
function squeeze(bytes: Buffer): Buffer {
  let length = 0;
  let indent = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > SPACE ? byte !== DELETE && byte !== BACKSLASH : !indent && (byte === SPACE || byte === TAB)) {
      letters[length] = byte;
      origins[length++] = at;
      indent = false;
    } else if (byte === NEWLINE || byte === RETURN) indent = true;
    else if (byte === ESCAPE && bytes[at + 1] === BRACKET) {
      // Its parameters are the bytes from "0" to "?", and one more ends it.
      for (at += 2; (bytes[at] ?? 0) >> 4 === 3; ) at++;
    }
  }
  return letters.subarray(0, length);
}

/** In UTF-16 the mask is wide too, and leaves the text after it aligned. */
function maskFor(secret: Buffer): Buffer {
  return secret.includes(0) ? WIDE_MASK.subarray(0, WIDE_MASK.length - (secret.length % 2)) : MASK;
}

function* slices(bytes: Buffer, size: number): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

class RedactingStream {
  readonly #needles: Needles;
  /** The latest bytes, of which the first `#sent` have been dealt with. */
  #recent: Buffer = NOTHING;
  #sent = 0;
  #justMasked = false;
  /** Whether it has masked anything. */
  masked = false;

  constructor(needles: Needles) {
    this.#needles = needles;
  }

  /** What is safe to write so far. The start of what may be a secret is held back. */
  push(chunk: Buffer): Buffer {
    if (this.#needles.isEmpty) return chunk;
    const parts = [...slices(chunk, CHUNK)].flatMap((slice) => this.#take(slice, false));
    return parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
  }

  flush(): Buffer {
    return Buffer.concat(this.#take(NOTHING, true));
  }

  #take(chunk: Buffer, last: boolean): Buffer[] {
    const text = Buffer.concat([this.#recent, chunk]);
    const squeezed = squeeze(text);
    const unfinished = last ? 0 : this.#needles.unfinished(squeezed);
    const holds = unfinished >= (text.at(-1) === NEWLINE ? TELLING : 1);
    const forgotten = Math.max(0, text.length - MEMORY);
    const safe = holds ? Math.max(forgotten, origins[squeezed.length - unfinished] ?? 0) : text.length;
    const parts: Buffer[] = [];
    const sendUpTo = (end: number): void => {
      if (end <= this.#sent) return;
      parts.push(text.subarray(this.#sent, end));
      this.#sent = end;
      this.#justMasked = false;
    };
    for (const [first, after] of this.#needles.find(squeezed)) {
      const [start, end] = [origins[first] ?? 0, (origins[after - 1] ?? 0) + 1];
      if (end <= this.#sent || start >= Math.max(safe, this.#sent)) continue;
      sendUpTo(start);
      if (!this.#justMasked) parts.push(maskFor(text.subarray(start, end)));
      this.#sent = end;
      this.#justMasked = this.masked = true;
    }
    sendUpTo(safe);
    this.#recent = text.subarray(forgotten);
    this.#sent -= forgotten;
    return parts;
  }
}

/** Masks secrets, also when encoded, split between writes, wrapped or coloured. It works on bytes. */
export class Redactor {
  readonly #secrets = new Set<string>();
  readonly #needles = new Needles();
  readonly #watchers = new Set<() => void>();

  /** Values that are too short, such as "true" or "3000", are let be: they would blank half of a log. */
  add(value: string): void {
    const secret = value.trim();
    if (secret.length < SHORTEST || this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    for (const form of formsOf(secret)) {
      const bytes = Buffer.concat(Array.from(slices(form, CHUNK), (each) => Buffer.from(squeeze(each))));
      const size = Math.ceil(bytes.length / Math.ceil(bytes.length / LONGEST));
      for (let at = 0; bytes.length >= SHORTEST && at < bytes.length; at += size) {
        // The last part reaches back, to be as long as the others.
        this.#needles.add(bytes.subarray(Math.min(at, bytes.length - size), at + size));
      }
    }
    for (const watcher of this.#watchers) watcher();
  }

  /** Calls `watcher` for each new secret, and gives the way to stop. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  stream(): RedactingStream {
    return new RedactingStream(this.#needles);
  }

  finds(bytes: Buffer): boolean {
    const stream = this.stream();
    for (const slice of slices(bytes, CHUNK)) if (!stream.masked) stream.push(slice);
    stream.flush();
    return stream.masked;
  }

  /** Gives back `bytes` itself when they hold no secret. */
  bytes(bytes: Buffer): Buffer {
    if (bytes.length <= CHUNK && !this.#needles.find(squeeze(bytes)).length) return bytes;
    const stream = this.stream();
    const parts = [stream.push(bytes), stream.flush()];
    return stream.masked ? Buffer.concat(parts) : bytes;
  }

  text(text: string): string {
    const bytes = Buffer.from(text);
    const masked = this.bytes(bytes);
    return masked === bytes ? text : masked.toString();
  }
}

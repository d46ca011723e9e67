// The frames of PostgreSQL's wire protocol: a letter, a length that counts itself, and a body.
import type { Duplex } from "node:stream";

export interface Frame {
  readonly type: string;
  readonly body: Buffer;
}

const HEADER = 5;

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export function encode(type: string, ...parts: (Buffer | string)[]): Buffer {
  const body = parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part));
  return Buffer.concat([Buffer.from(type), int32(body.reduce((size, { length }) => size + length, 4)), ...body]);
}

/** The first `most` strings of a body, each of which ends in a NUL. */
export function strings(body: Buffer, most = Number.POSITIVE_INFINITY): string[] {
  const found: string[] = [];
  for (let at = 0, end = body.indexOf(0); end >= 0 && found.length < most; at = end + 1, end = body.indexOf(0, at)) {
    found.push(body.toString("utf8", at, end));
  }
  return found;
}

/** Takes exactly `size` bytes from a socket, and leaves the rest in it. */
export function readBytes(socket: Duplex, size: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const attempt = (): void => {
      const bytes: Buffer | null = size ? socket.read(size) : Buffer.alloc(0);
      if (!bytes && !socket.destroyed) return;
      socket.off("readable", attempt).off("close", attempt);
      if (bytes?.length === size) resolve(bytes);
      else reject(new Error("the connection closed"));
    };
    socket.on("readable", attempt).on("close", attempt);
    attempt();
  });
}

export async function readFrame(socket: Duplex): Promise<Frame> {
  const header = await readBytes(socket, HEADER);
  return { type: header.toString("latin1", 0, 1), body: await readBytes(socket, header.readUInt32BE(1) - 4) };
}

/** Values that each follow their length, as in Bind and DataRow. A length of -1 is NULL. */
export function values(body: Buffer, from = 0): (Buffer | null)[] {
  let at = from + 2;
  return Array.from({ length: body.readUInt16BE(from) }, () => {
    const size = body.readInt32BE(at);
    at += 4 + Math.max(0, size);
    return size < 0 ? null : body.subarray(at - size, at);
  });
}

/** A function that takes a stream chunk by chunk, and gives the wanted frames that each chunk completes. */
export function frameReader(wants: (type: string, size: number) => boolean): (chunk: Buffer) => Frame[] {
  const header = Buffer.alloc(HEADER);
  let filled = 0;
  let missing = 0;
  let parts: Buffer[] = [];
  let type = "";
  let wanted = false;
  return (chunk) => {
    const frames: Frame[] = [];
    for (let at = 0; at < chunk.length; ) {
      if (filled < HEADER) {
        header[filled++] = chunk[at++] ?? 0;
        if (filled < HEADER) continue;
        missing = Math.max(0, header.readUInt32BE(1) - 4);
        type = String.fromCharCode(header[0] ?? 0);
        wanted = wants(type, missing);
      }
      const size = Math.min(missing, chunk.length - at);
      if (wanted) parts.push(chunk.subarray(at, at + size));
      at += size;
      missing -= size;
      if (missing) break;
      filled = 0;
      if (!wanted) continue;
      frames.push({ type, body: parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts) });
      parts = [];
    }
    return frames;
  };
}

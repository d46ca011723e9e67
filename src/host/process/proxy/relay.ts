// Carries one client's connection as bytes, and reads only the heads of its messages. An HTTP server and client in its
// place would respell headers, reframe bodies, and refuse what they do not know.
import { connect, isIP, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { Head } from "./head.ts";

/** One request, and what becomes of it. */
export interface Exchange {
  readonly to: URL;
  /** May edit the head of the answer. */
  answered(head: Head): void;
  unanswered(): void;
}

export interface Handler {
  /** May edit the head of the request. */
  request(head: Head): Exchange;
  /** Sees what the client is sent. */
  read?(bytes: Buffer, from: Socket): void;
  /** Where a connection goes that does not speak HTTP/1. */
  other(): URL;
}

const NOTHING: Buffer = Buffer.alloc(0);
const MAX_CHUNK_LINE = 64 * 1024;

function open({ protocol, hostname, port }: URL): Socket {
  const host = hostname.replace(/^\[|\]$/g, "");
  const isSecure = protocol === "https:";
  const options = { host, port: Number(port || (isSecure ? 443 : 80)), allowHalfOpen: true };
  return (isSecure ? connectTls({ ...options, servername: isIP(host) ? "" : host }) : connect(options)).setNoDelay();
}

/** The sender waits for a slow receiver, so that memory stays bounded. */
function pass(bytes: Buffer, from: Socket, to: Socket): void {
  if (!bytes.length || to.write(bytes) || from.isPaused()) return;
  from.pause();
  to.once("drain", () => from.resume());
}

export class Relay {
  readonly #client: Socket;
  readonly #handler: Handler;
  #server: { readonly socket: Socket; readonly origin: string } | undefined;
  #waiting: Exchange | undefined;
  /** What the client sends next, after `#bodyLeft` more bytes. */
  #expects: "head" | "chunk" | "trailer" | "anything" = "head";
  #bodyLeft = 0;
  /** The start of a head or a line, from each side. */
  #heldRequest = NOTHING;
  #heldAnswer = NOTHING;

  constructor(client: Socket, handler: Handler) {
    this.#client = client;
    this.#handler = handler;
    client.setNoDelay().on("error", () => client.destroy());
    client.on("data", (chunk) => this.#guarded(() => this.#fromClient(chunk)));
    client.on("end", () => (this.#server?.socket ?? client).end(this.#heldRequest));
    client.on("close", () => {
      // A client that gave up says nothing about the app.
      this.#waiting = undefined;
      this.#server?.socket.destroy();
    });
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch {
      this.#client.destroy();
    }
  }

  #connect(to: URL): Socket {
    if (this.#server?.origin === to.origin) return this.#server.socket;
    this.#server?.socket.removeAllListeners("end").removeAllListeners("close").destroy();
    const socket = open(to);
    this.#server = { socket, origin: to.origin };
    socket.on("error", () => socket.destroy());
    socket.on("data", (chunk) => this.#guarded(() => this.#fromServer(chunk, socket)));
    // The client meets a closed connection, as it would with no proxy, and never an answer that the app did not give.
    const close = (): void => {
      this.#waiting?.unanswered();
      this.#waiting = undefined;
      this.#client.destroySoon();
    };
    return socket.on("end", close).on("close", close);
  }

  #send(bytes: Buffer): void {
    pass(bytes, this.#client, this.#server?.socket ?? this.#connect(this.#handler.other()));
  }

  #fromClient(chunk: Buffer): void {
    let bytes = this.#heldRequest.length ? Buffer.concat([this.#heldRequest, chunk]) : chunk;
    for (let taken = 1; bytes.length && taken; bytes = bytes.subarray(taken)) {
      taken = this.#expects === "head" && !this.#bodyLeft ? this.#takeHead(bytes) : this.#takeBody(bytes);
    }
    this.#heldRequest = bytes;
  }

  /** Each of these sends the start of `bytes` on, and says how long that was. 0 asks for more. */
  #takeHead(bytes: Buffer): number {
    const head = Head.read(bytes);
    if (head === "incomplete") return 0;
    if (head === "other") {
      this.#expects = "anything";
      return this.#takeBody(bytes);
    }
    const { "content-length": length, "transfer-encoding": encoding } = head.headers;
    if (encoding) this.#expects = "chunk";
    else this.#bodyLeft = Math.max(0, Number.parseInt(length ?? "", 10) || 0);
    const exchange = this.#handler.request(head);
    // Answers are not framed here, so a pipelined request follows the one before it, and its answer is not read.
    if (!this.#waiting) {
      this.#connect(exchange.to);
      this.#waiting = exchange;
    }
    this.#send(head.toBytes());
    return head.size;
  }

  #takeBody(bytes: Buffer): number {
    let size = bytes.length;
    if (this.#bodyLeft) {
      size = Math.min(size, this.#bodyLeft);
      this.#bodyLeft -= size;
    } else if (this.#expects !== "anything") {
      size = bytes.indexOf("\n") + 1;
      if (!size && bytes.length > MAX_CHUNK_LINE) throw new Error("not a chunk");
      const line = bytes.toString("latin1", 0, size);
      const length = Number.parseInt(line, 16);
      if (this.#expects === "trailer") this.#expects = line === "\r\n" ? "head" : "trailer";
      else if (length > 0) this.#bodyLeft = length + 2;
      else if (size) this.#expects = length === 0 ? "trailer" : "anything";
    }
    this.#send(bytes.subarray(0, size));
    return size;
  }

  #fromServer(chunk: Buffer, server: Socket): void {
    let bytes = this.#heldAnswer.length ? Buffer.concat([this.#heldAnswer, chunk]) : chunk;
    this.#heldAnswer = NOTHING;
    const heads: Buffer[] = [];
    while (this.#waiting && bytes.length) {
      const head = Head.read(bytes);
      if (head === "other") break;
      if (head === "incomplete") {
        [this.#heldAnswer, bytes] = [bytes, NOTHING];
        break;
      }
      const status = Number(head.words[1]);
      if (status === 101) this.#expects = "anything";
      // Any other 1xx comes before the answer.
      if (status === 101 || status >= 200) {
        this.#waiting.answered(head);
        this.#waiting = undefined;
      }
      heads.push(head.toBytes());
      bytes = bytes.subarray(head.size);
    }
    const answer = heads.length ? Buffer.concat([...heads, bytes]) : bytes;
    this.#handler.read?.(answer, server);
    pass(answer, server, this.#client);
  }
}

// How another process asks something of a running leg: the step actions, `worldgate exec` and `worldgate redeploy`.
// A request is one POST of JSON. Its reply is lines of JSON: any number of `{ line }`, and then the answer or `{ error }`.
// An installed `worldgate/testing` may be older than the engine that answers it, so this form has to stay.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { Scope } from "../../model/context.ts";
import { messageOf } from "../../model/errors.ts";
import { MiB } from "../input/text.ts";
import type { Control } from "./control-client.ts";
import { LOOPBACK, listen } from "./ports.ts";

export interface Caller {
  /** Sends a line of progress. */
  say(line: string): void;
  /** Fires if the caller hangs up before it has its answer. */
  readonly signal: AbortSignal;
  /** Settles once the answer is sent, or cannot be. */
  readonly ended: Promise<unknown>;
}

async function bodyOf(request: IncomingMessage, token: string): Promise<string> {
  const [given, expected] = [Buffer.from(request.headers.authorization ?? ""), Buffer.from(`Bearer ${token}`)];
  if (given.length !== expected.length || !timingSafeEqual(given, expected))
    throw new Error("This needs the leg's token.");
  if (!(Number(request.headers["content-length"]) <= 32 * MiB)) throw new Error("A request may be 32 MiB at most.");
  return text(request);
}

/** Answers requests on loopback until `scope` ends. Other users of the machine can connect, but lack the token. */
export async function serveControl(
  scope: Pick<Scope, "defer">,
  answer: (body: string, caller: Caller) => Promise<object>,
): Promise<Control> {
  const token = randomBytes(24).toString("hex");
  const server = createServer({ requestTimeout: 0 }, async (request, response) => {
    const hungUp = new AbortController();
    const ended = new Promise((resolve) => response.once("close", resolve));
    response.once("close", () => response.writableEnded || hungUp.abort());
    const say = (line: string): void => void response.write(`${JSON.stringify({ line })}\n`);
    const last = await bodyOf(request, token)
      .then((body) => answer(body, { say, signal: hungUp.signal, ended }))
      .catch((error: unknown) => ({ error: messageOf(error) }));
    response.end(`${JSON.stringify(last)}\n`);
  });
  return { url: `http://${LOOPBACK}:${await listen(scope, server)}`, token };
}

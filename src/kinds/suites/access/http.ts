import { request as plain } from "node:http";
import { request as secure } from "node:https";
import { within } from "../../../host/process/wait.ts";
import type { Env, Milliseconds } from "../../../model/data.ts";
import { messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";
import type { Method } from "./options.ts";

export interface Request {
  readonly method: Method;
  /** Includes the query. It is sent as a path, so it cannot name another host. */
  readonly path: string;
  readonly headers: Env;
  readonly body?: string;
}

export interface Response {
  readonly status: number;
  readonly location?: string;
  /** Truncated soon after the limit. */
  readonly body: Buffer;
}

export type Answer = Response | { readonly error: string };

/** `limit` says how many bytes of the body to wait for, given the status. Rejects only when the suite is stopped. */
export type Send = (request: Request, limit: (status: number) => number) => Promise<Answer>;

const DEADLINE = 30_000;

/**
 * The suite's only way to the network: one origin, and no redirect is followed. `fetch` would refuse TRACE, and add
 * a browser's `Sec-Fetch-*` headers, which some servers read in place of `Origin`.
 */
export function sender(origin: string, always: Env, signal: AbortSignal, timeout: Milliseconds = DEADLINE): Send {
  const deadline = { timeout, signal, expired: () => new Error(`nothing came in ${formatDuration(timeout)}`) };
  return async (request, limit) => {
    const headers = { "user-agent": "worldgate", accept: "application/json, */*", ...request.headers, ...always };
    try {
      return await within(deadline, (stop) => exchange(origin, { ...request, headers }, limit, stop));
    } catch (error) {
      signal.throwIfAborted();
      return { error: messageOf(error) };
    }
  };
}

function exchange(
  origin: string,
  { method, path, headers, body }: Request,
  limit: (status: number) => number,
  signal: AbortSignal,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    // Node sends no length of its own for the body of a DELETE.
    const length = body === undefined ? {} : { "content-length": Buffer.byteLength(body) };
    const options = { method, path, headers: { ...headers, ...length }, signal, agent: false };
    const outgoing = (origin.startsWith("https:") ? secure : plain)(origin, options, (incoming) => {
      const status = incoming.statusCode ?? 0;
      const chunks: Buffer[] = [];
      let left = limit(status);
      const finish = (): void => {
        resolve({ status, location: incoming.headers.location, body: Buffer.concat(chunks) });
        outgoing.destroy();
      };
      incoming.on("error", reject).on("end", finish);
      incoming.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        left -= chunk.length;
        if (left < 0) finish();
      });
      // An event stream never ends.
      if (left === 0) finish();
    });
    outgoing.on("error", reject).end(body);
  });
}

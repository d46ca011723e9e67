// The asking side of control.ts. Fixtures import it through `worldgate/testing`, so it imports nothing of worldgate's.
import { type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";

/** Where a running leg answers. */
export interface Control {
  readonly url: string;
  readonly token: string;
}

interface Listener {
  readonly signal?: AbortSignal;
  /** Gets each line of progress. */
  readonly say?: (line: string) => void;
}

/** Gives the answer, or the other side's error. It gives `undefined` when the other side is gone, or `signal` fires. */
export async function ask<Answer extends object>(
  { url, token }: Control,
  body: object,
  { signal, say }: Listener = {},
): Promise<Answer | { readonly error: string } | undefined> {
  try {
    // Not fetch, which gives up on a reply after five minutes.
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { method: "POST", agent: false, headers: { authorization: `Bearer ${token}` }, signal };
      request(url, options, resolve).on("error", reject).end(JSON.stringify(body));
    });
    for await (const text of createInterface({ input: response })) {
      const reply = JSON.parse(text);
      if (!("line" in reply)) return reply;
      say?.(reply.line);
    }
  } catch {}
  return undefined;
}

import pRetry from "p-retry";
import { sleep, within } from "../../../host/process/wait.ts";
import type { Env, Milliseconds } from "../../../model/data.ts";
import { messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";
import type { Account } from "./account.ts";
import { Refusal, refusalOf } from "./refusal.ts";

/** Who calls Vercel's API, and for how long. */
export interface Caller {
  readonly account: Account;
  readonly signal?: AbortSignal;
  /** The longest rate limit that is worth sitting out. */
  readonly patience: Milliseconds;
  log?(line: string): void;
}

export interface Call {
  /** Completes "could not", such as "delete dpl_1". */
  readonly task: string;
  readonly method?: "POST" | "DELETE";
  readonly path: string;
  readonly query?: Env;
  readonly headers?: Env;
  /** JSON, unless `headers` says otherwise. */
  readonly body?: string | Buffer;
  /** For a call that is not safe to repeat: finds the result of a try whose reply was lost. */
  recover?(): Promise<unknown>;
}

const RETRIES = 4;
const REQUEST_TIME = 60_000;
/** Uploads get longer, as if on a link of 100 kB a second. */
const BYTES_PER_MILLISECOND = 100;

/** Makes a call and returns its JSON. Rate limits, server errors and lost replies are retried; the rest throw. */
export function send(caller: Caller, call: Call): Promise<unknown> {
  let mayHaveWorked = false;
  return pRetry(async () => (mayHaveWorked && (await call.recover?.())) || sendOnce(caller, call), {
    retries: RETRIES,
    minTimeout: 400,
    randomize: true,
    signal: caller.signal,
    async shouldRetry({ error }) {
      if (!(error instanceof Refusal) || error.facts.wait === undefined) return false;
      const { status, wait } = error.facts;
      mayHaveWorked ||= status !== 429;
      caller.log?.(`${error.message} Trying again${wait ? ` in ${formatDuration(wait)}` : ""}.`);
      await sleep(wait, caller.signal);
      return true;
    },
  });
}

async function sendOnce({ account, signal, patience }: Caller, call: Call): Promise<unknown> {
  const url = new URL(account.api + call.path);
  url.search = new URLSearchParams({ ...call.query, teamId: account.orgId }).toString();
  const timeout = REQUEST_TIME + (call.body?.length ?? 0) / BYTES_PER_MILLISECOND;
  const expired = (): Error => new Error(`nothing in ${formatDuration(timeout)}`);
  const lost = (why: string): Refusal =>
    new Refusal("broken", `Could not ${call.task}: no usable reply from ${url.origin} (${why}).`, { wait: 0 });

  const { response, text } = await within({ timeout, signal, expired }, async (stop) => {
    const response = await fetch(url, {
      method: call.method,
      headers: {
        authorization: `Bearer ${account.token}`,
        "user-agent": "worldgate",
        ...(call.body !== undefined && { "content-type": "application/json" }),
        ...call.headers,
      },
      body: call.body,
      redirect: "manual",
      signal: stop,
    });
    return { response, text: await response.text() };
  }).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw lost(messageOf(error));
  });

  const body = jsonIn(text || "{}");
  if (!response.ok) throw refusalOf(call.task, response, body, patience);
  if (body === undefined) throw lost("it is not JSON");
  return body;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

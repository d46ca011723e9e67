import * as z from "zod";
import { sleep } from "../../../host/process/wait.ts";
import type { Env, Milliseconds } from "../../../model/data.ts";
import { messageOf } from "../../../model/errors.ts";
import { formatDuration } from "../../../model/time.ts";
import { excerpt } from "../../suites/excerpt.ts";
import { type EveEvent, type EveRequest, readLine } from "./events.ts";

export interface Endpoint {
  readonly url: string;
  readonly headers: Env;
}

/** Adds the credential that `eve eval` would send, from the suite's variables. */
export function eveEndpoint(url: string, headers: Env, env: Env): Endpoint {
  const token = env.EVE_EVAL_AUTH_TOKEN || env.EVE_EVAL_OIDC_TOKEN;
  return { url, headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers } };
}

/** All that is needed to go on with a session, as JSON. */
export const handle = z.object({
  version: z.literal(1),
  sessionId: z.string(),
  /** The next line of its stream. */
  cursor: z.int().min(0),
  token: z.string().optional(),
});
export type Handle = z.output<typeof handle>;

export type Turn =
  | { readonly status: "answered"; readonly reply: string }
  | { readonly status: "asking"; readonly reply: string; readonly requests: readonly EveRequest[] }
  /** `refused`: eve did not take the message. `unanswered`: it took it, and the deadline passed. */
  | { readonly status: "refused" | "failed" | "unanswered"; readonly reason: string };

export interface Wait {
  readonly timeout: Milliseconds;
  /** The only thing that makes a call reject. */
  readonly signal: AbortSignal;
  onEvent?(event: EveEvent): void;
}

export interface Answer {
  readonly request: EveRequest;
  readonly value: { readonly optionId: string } | { readonly text: string };
}

/** The option for "no" has had several names. */
export function decision(request: EveRequest, approve: boolean): Answer {
  const no = request.options.find((option) => option !== "approve") ?? "deny";
  return { request, value: { optionId: approve ? "approve" : no } };
}

const receipt = z.object({
  sessionId: z.string().optional(),
  continuationToken: z.string().optional(),
  deliveryId: z.string().optional(),
});

/** A session with a deployed eve agent, 0.27 to 1.x, over its HTTP API. */
export class EveSession {
  readonly #endpoint: Endpoint;
  #handle: Handle | undefined;
  /** The line that ended the previous turn. Its time and id make it unique. */
  #lastEnd: string | undefined;

  /** With no handle, the first message opens the session. */
  constructor(endpoint: Endpoint, saved?: Handle) {
    this.#endpoint = endpoint;
    this.#handle = saved && { ...saved };
  }

  get handle(): Handle | undefined {
    return this.#handle && { ...this.#handle };
  }

  send(message: string, wait: Wait): Promise<Turn> {
    return this.#turn({ message }, wait);
  }

  answer(answers: readonly Answer[], wait: Wait): Promise<Turn> {
    const key = answers[0]?.request.idKey === "interactionId" ? "answers" : "inputResponses";
    return this.#turn(
      { [key]: answers.map(({ request, value }) => ({ [request.idKey]: request.id, ...value })) },
      wait,
    );
  }

  /** Asks eve to stop a turn that is still running, so that a model does not go on spending. It never rejects. */
  async cancel(): Promise<void> {
    if (!this.#handle) return;
    const path = `/${encodeURIComponent(this.#handle.sessionId)}/cancel`;
    await this.#fetch(path, AbortSignal.timeout(5000), {})
      .then((response) => response.body?.cancel())
      .catch(() => undefined);
  }

  async #turn(body: object, wait: Wait): Promise<Turn> {
    const deadline = AbortSignal.timeout(wait.timeout);
    const signal = AbortSignal.any([wait.signal, deadline]);
    let accepted = false;
    try {
      const [at, deliveryId] = await this.#post(body, signal);
      accepted = true;
      return await this.#read(at, deliveryId, { ...wait, signal });
    } catch (error) {
      wait.signal.throwIfAborted();
      if (!deadline.aborted) return { status: accepted ? "failed" : "refused", reason: messageOf(error) };
      const time = formatDuration(wait.timeout);
      if (!accepted) return { status: "refused", reason: `eve did not take the message within ${time}` };
      return { status: "unanswered", reason: `eve accepted the message and did not answer it within ${time}` };
    }
  }

  #fetch(path: string, signal: AbortSignal, body?: object): Promise<Response> {
    const headers = new Headers(this.#endpoint.headers);
    if (body) headers.set("content-type", "application/json");
    return fetch(`${this.#endpoint.url.replace(/\/+$/, "")}/eve/v1/session${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers,
      // The headers are for this origin alone.
      redirect: "manual",
      signal,
    });
  }

  async #post(body: object, signal: AbortSignal): Promise<[Handle, string | undefined]> {
    const known = this.#handle;
    // Up to 0.30 a follow-up needs the token; later versions refuse one.
    let token = known?.token;
    for (;;) {
      const path = known ? `/${encodeURIComponent(known.sessionId)}` : "";
      const response = await this.#fetch(path, signal, { ...body, continuationToken: token });
      const text = await response.text();
      if (response.ok) {
        const got = text.startsWith("{") ? receipt.parse(JSON.parse(text)) : {};
        if (!got.sessionId) throw new Error(`the answer is not eve's: ${describe(response, text)}`);
        if (known && got.sessionId !== known.sessionId) {
          throw new Error("eve began a new session in place of the one that the message was for");
        }
        this.#handle = known ?? { version: 1, sessionId: got.sessionId, cursor: 0, token: got.continuationToken };
        return [this.#handle, got.deliveryId];
      }
      if (response.status === 400 && token && text.includes("continuationToken")) token = undefined;
      else if (response.status === 409 && text.includes("session_not_ready")) await sleep(250, signal);
      else throw new Error(`eve refused the message: ${describe(response, text)}`);
    }
  }

  async #read(at: Handle, deliveryId: string | undefined, wait: Wait): Promise<Turn> {
    const texts: string[] = [];
    const requests: EveRequest[] = [];
    let reason: string | undefined;
    for await (const line of this.#lines(at, wait.signal)) {
      const events = readLine(line);
      if (!events) continue;
      at.cursor++;
      // eve 0.30 can deliver a turn's end ahead of an earlier line. The cursor is then short, and that end comes again.
      if (line === this.#lastEnd) continue;
      let over = false;
      for (const event of events) {
        wait.onEvent?.(event);
        if (event.type === "text") texts.push(event.text);
        if (event.type === "request") requests.push(event.request);
        if (event.type === "failure") reason ??= event.message;
        if (event.type === "undelivered" && event.deliveryId === deliveryId) {
          reason ??= event.message;
          over = true;
        }
        if (event.type === "idle") {
          at.token = event.token ?? at.token;
          // A pause may be told again after its requests were answered.
          over ||= event.on?.some((id) => requests.some((request) => request.id === id)) ?? true;
        }
      }
      if (over) {
        this.#lastEnd = line;
        break;
      }
    }
    if (reason !== undefined) return { status: "failed", reason: `the turn failed: ${reason}` };
    const reply = texts.join("\n");
    return requests.length ? { status: "asking", reply, requests } : { status: "answered", reply };
  }

  /** Follows the stream from the cursor until the signal fires. Hosts end long responses, so it reconnects. */
  async *#lines(at: Handle, signal: AbortSignal): AsyncGenerator<string> {
    for (;;) {
      const path = `/${encodeURIComponent(at.sessionId)}/stream?startIndex=${at.cursor}`;
      const response = await this.#fetch(path, signal).catch(() => undefined);
      if (response?.ok && response.body) {
        let rest = "";
        try {
          for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
            const lines = (rest + chunk).split("\n");
            rest = lines.pop() ?? "";
            yield* lines;
          }
        } catch {
          // A dropped connection: the cursor says where to go on.
        }
      } else if (response) {
        const text = await response.text();
        // A session that was just accepted may not be readable yet.
        const soon = response.status >= 500 || [404, 425, 429].includes(response.status) || /not_ready/.test(text);
        if (!soon) throw new Error(`eve refused to stream the session: ${describe(response, text)}`);
      }
      await sleep(100, signal);
    }
  }
}

function describe(response: Response, body: string): string {
  const advice = response.status === 401 ? " Set EVE_EVAL_AUTH_TOKEN to a credential that the agent accepts." : "";
  return `${response.status} ${excerpt(body, 300)}${advice}`;
}

// The one readiness probe, for an app on this machine or anywhere else. It asks as a browser would.
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { Env, Milliseconds } from "../../model/data.ts";
import { Halt, messageOf } from "../../model/errors.ts";
import { formatDuration } from "../../model/time.ts";
import { isSameServer, MAX_HEADER_BYTES } from "./ports.ts";
import { until, within } from "./wait.ts";

export interface Endpoint {
  readonly url: string;
  /** A path that must answer 2xx. Without one, any answer of the app's own at `/` will do. */
  readonly health?: string | undefined;
  /** Sent to the origin of `url`, and to no other. */
  readonly headers: Env;
  /** The address that browsers use, when a proxy stands before `url`. A redirect to it is followed at `url`. */
  readonly publicUrl?: string | undefined;
  /** How to get past its protection, as a sentence. Without it, nothing stands before the app, so a login is its own. */
  readonly advice?: string;
}

export interface Patience {
  readonly timeout: Milliseconds;
  readonly signal: AbortSignal;
  /** Only answers that carry this header count, and it takes `times` of them in a row. */
  readonly marker?: { readonly header: string; readonly value: string; readonly times: number };
}

/** A login stands before the app, and waiting will not remove it. */
export class LoginWall extends Halt {
  constructor(message: string) {
    super("broken", message);
  }
}

export interface Answer {
  readonly up: boolean;
  /** Such as "answered 200". */
  readonly said: string;
  /** Absent when no response came. */
  readonly headers?: IncomingHttpHeaders;
}

const MAX_REDIRECTS = 5;
const REQUEST_TIME = 30_000;
const ACCEPT = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
const loginPath = /(^|\/)(log-?in|sign[-_]?in|sso(-api)?|auth|oauth2?|authorize)(\/|\.|$)/i;
const loginTitle =
  /<title[^>]*>(\s*(authentication required|log ?in|sign ?in)\b|[^<]{1,100}(\s-|[|–—·•:])\s*(log|sign) ?in\s*<)/i;

const urlOf = ({ url, health }: Endpoint): URL => new URL(`${url}/${(health ?? "").replace(/^\/+/, "")}`);

/** Waits until an app that runs somewhere else answers, and says how it did. A login page halts at once. */
export function awaitAnswer(endpoint: Endpoint, { timeout, signal, marker }: Patience): Promise<string> {
  const url = urlOf(endpoint);
  let last = "gave no answer";
  let streak = 0;
  const expired = (): Halt => new Halt("broken", `${url} was not ready within ${formatDuration(timeout)}: it ${last}.`);
  return until({ timeout, signal, expired, interval: 500 }, async (stop) => {
    const answer = await probe(endpoint, stop);
    const stale = marker && answer.headers?.[marker.header] !== marker.value;
    streak = answer.up && !stale ? streak + 1 : 0;
    if (streak === 0) last = answer.up ? "still answered from another deployment" : answer.said;
    return streak >= (marker?.times ?? 1) ? `${answer.said} at ${url.pathname}` : undefined;
  });
}

/** Asks once. */
export async function probe(endpoint: Endpoint, signal: AbortSignal): Promise<Answer> {
  const expired = (): Error => new Error(`nothing in ${formatDuration(REQUEST_TIME)}`);
  try {
    return await within({ timeout: REQUEST_TIME, signal, expired }, (stop) => follow(endpoint, stop));
  } catch (error) {
    if (error instanceof Halt) throw error;
    return { up: false, said: `gave no answer (${messageOf(error)})` };
  }
}

/** Not fetch: it takes long to load, cannot set Host, and has a small limit on headers. */
async function get(url: URL, headers: Env, signal: AbortSignal): Promise<IncomingMessage> {
  const client = url.protocol === "https:" ? await import("node:https") : http;
  const options = { agent: false, headers, signal, maxHeaderSize: MAX_HEADER_BYTES };
  return new Promise((resolve, reject) => void client.get(url, options, resolve).on("error", reject));
}

/** Redirects are followed by hand, so that no secret goes to another origin and no login page passes for a 200. */
async function follow(endpoint: Endpoint, signal: AbortSignal): Promise<Answer> {
  const { health, advice, publicUrl } = endpoint;
  const first = urlOf(endpoint);
  const aliases = [first, ...(publicUrl ? [new URL(publicUrl)] : [])];
  const refused = (said: string, headers: IncomingHttpHeaders): Answer => {
    if (advice === undefined) return { up: false, said, headers };
    throw new LoginWall(
      `${first} ${said}, so the app was not reached. ${advice} ` +
        `If that is the app's own doing, set "app.health" to a path that anyone may read.`,
    );
  };
  const cookies = new Map<string, string>();
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const cookie = [endpoint.headers.cookie ?? [], ...cookies.values()].flat().join("; ");
    const sent = { accept: ACCEPT, "user-agent": "worldgate", ...endpoint.headers, ...(cookie && { cookie }) };
    const response = await get(url, sent, signal);
    const { statusCode: status = 0, headers } = response;
    const page = await pageStart(response, advice !== undefined);
    const fault = headers["x-vercel-error"];
    const said = `answered ${status}${fault ? ` (${fault})` : ""}`;
    if (advice === undefined && health === undefined) return { up: status < 500, said, headers };
    for (const line of headers["set-cookie"] ?? []) cookies.set(line.replace(/=.*/s, ""), line.replace(/;.*/s, ""));
    if (status >= 300 && status < 400 && headers.location !== undefined) {
      const next = new URL(headers.location, url);
      const place = `${next.origin}${next.pathname}`;
      if (loginPath.test(next.pathname)) return refused(`redirects to a login page, ${place}`, headers);
      if (!aliases.some((each) => isSameServer(next, each)))
        return refused(`redirects to another site, ${place}`, headers);
      url = new URL(first.origin + next.pathname + next.search);
      continue;
    }
    if (status === 401 || status === 403 || loginTitle.test(page))
      return refused(advice === undefined ? said : `asks for a login (${status})`, headers);
    const fromApp = status < 500 && ![402, 408, 429].includes(status);
    if (fault) return { up: false, said: `${said}, which is Vercel's own error page`, headers };
    return { up: health === undefined ? fromApp : status < 300, said, headers };
  }
  return { up: false, said: `redirected more than ${MAX_REDIRECTS} times`, headers: {} };
}

/** The start of an HTML page, up to its title. The rest is not read, as it may never end. */
async function pageStart(response: IncomingMessage, wanted: boolean): Promise<string> {
  let page = "";
  if (wanted && /html/i.test(response.headers["content-type"] ?? "")) {
    for await (const chunk of response) {
      page += chunk;
      if (page.length >= 256 * 1024 || /<\/title>|<body/i.test(page)) break;
    }
  }
  response.destroy();
  return page;
}

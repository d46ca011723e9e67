import type { Env, Milliseconds } from "../../model/data.ts";
import { Halt, messageOf } from "../../model/errors.ts";
import { formatDuration } from "../../model/time.ts";
import { until, within } from "./wait.ts";

/** An app that runs somewhere else. */
export interface Remote {
  readonly url: string;
  /** A path that must answer 2xx. Without one, any answer of the app's own at `/` will do. */
  readonly health?: string;
  /** Sent to the origin of `url`, and to no other. */
  readonly headers: Env;
  /** How to get past its protection, as a sentence. */
  readonly advice: string;
}

export interface Patience {
  readonly timeout: Milliseconds;
  readonly signal: AbortSignal;
  /** Only answers that carry this header count, and it takes `times` of them in a row. */
  readonly marker?: { readonly header: string; readonly value: string; readonly times: number };
}

/** Something that waiting will not mend stands before the app. */
export class LoginWall extends Halt {
  constructor(message: string) {
    super("broken", message);
  }
}

interface Answer {
  readonly up: boolean;
  /** Such as "answered 200". */
  readonly said: string;
  readonly headers?: Headers;
}

const MAX_REDIRECTS = 5;
const REQUEST_TIME = 20_000;
const loginPath = /(^|\/)(log-?in|sign[-_]?in|sso(-api)?|auth|oauth2?|authorize)(\/|\.|$)/i;
const loginTitle =
  /<title[^>]*>(\s*(authentication required|log ?in|sign ?in)\b|[^<]{1,100}(\s-|[|–—·•:])\s*(log|sign) ?in\s*<)/i;

/** Waits until the app answers, and says how it did. A login page halts at once. */
export function awaitAnswer(remote: Remote, { timeout, signal, marker }: Patience): Promise<string> {
  const url = new URL(`${remote.url}/${(remote.health ?? "").replace(/^\/+/, "")}`);
  let last = "gave no answer";
  let streak = 0;
  const expired = (): Halt => new Halt("broken", `${url} was not ready within ${formatDuration(timeout)}: it ${last}.`);
  return until({ timeout, signal, expired, interval: 500 }, async (stop) => {
    const answer = await ask(remote, url, stop);
    const stale = marker && answer.headers?.get(marker.header) !== marker.value;
    streak = answer.up && !stale ? streak + 1 : 0;
    if (streak === 0) last = answer.up ? "still answered from another deployment" : answer.said;
    return streak >= (marker?.times ?? 1) ? `${answer.said} at ${url.pathname}` : undefined;
  });
}

async function ask(remote: Remote, url: URL, signal: AbortSignal): Promise<Answer> {
  const expired = (): Error => new Error(`nothing in ${formatDuration(REQUEST_TIME)}`);
  try {
    return await within({ timeout: REQUEST_TIME, signal, expired }, (stop) => follow(remote, url, stop));
  } catch (error) {
    if (error instanceof Halt) throw error;
    return { up: false, said: `gave no answer (${messageOf(error)})` };
  }
}

/** Redirects are followed by hand: fetch would carry the secret to any origin, and call a login page a 200. */
async function follow(remote: Remote, first: URL, signal: AbortSignal): Promise<Answer> {
  const wall = (what: string): LoginWall =>
    new LoginWall(
      `${first} ${what}, so the app was not reached. ${remote.advice} ` +
        `If that is the app's own doing, set "app.health" to a path that anyone may read.`,
    );
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response = await fetch(url, { headers: remote.headers, redirect: "manual", signal });
    const { status, headers } = response;
    const page = await pageStart(response);
    const location = status >= 300 && status < 400 ? headers.get("location") : null;
    if (location !== null) {
      url = new URL(location, url);
      const place = `${url.origin}${url.pathname}`;
      if (loginPath.test(url.pathname)) throw wall(`redirects to a login page, ${place}`);
      if (url.origin !== first.origin) throw wall(`redirects to another site, ${place}`);
      continue;
    }
    if (status === 401 || status === 403 || loginTitle.test(page)) throw wall(`asks for a login (${status})`);
    const fault = headers.get("x-vercel-error");
    const fromApp = status < 500 && ![402, 408, 429].includes(status) && !fault?.startsWith("DEPLOYMENT_");
    const up = remote.health === undefined ? fromApp : response.ok;
    return { up, said: `answered ${status}${fault ? ` (${fault})` : ""}`, headers };
  }
  return { up: false, said: `redirected more than ${MAX_REDIRECTS} times` };
}

/** As much of an HTML page as holds its title. The rest is not read, for it may never end. */
async function pageStart({ body, headers }: Response): Promise<string> {
  const reader = body?.getReader();
  const html = /html/i.test(headers.get("content-type") ?? "");
  let page = "";
  while (reader && html && page.length < 256 * 1024 && !/<\/title>|<body/i.test(page)) {
    const { value } = await reader.read();
    if (!value) break;
    page += Buffer.from(value).toString();
  }
  await reader?.cancel();
  return page;
}

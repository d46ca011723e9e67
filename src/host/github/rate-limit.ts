import type { Milliseconds } from "../../model/data.ts";

/** What Octokit throws. Without an answer from GitHub it has only a message. */
export interface RequestError extends Error {
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

/** How long GitHub asks us to wait, or `undefined` if this is no rate limit. One may be a 403 with no header. */
export function rateLimitWait({ status, message, response }: RequestError): Milliseconds | undefined {
  const headers = response?.headers ?? {};
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1000 || 0;
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now()) || 0;
  return status === 429 || /rate limit/i.test(message) ? 0 : undefined;
}

import * as z from "zod";
import type { Milliseconds } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import { formatDate } from "./date.ts";

const errorBody = z.object({
  error: z.object({
    code: z.string().optional(),
    message: z.string().optional(),
    limit: z.object({ reset: z.number().optional(), resetMs: z.number().optional() }).optional().catch(undefined),
  }),
});

interface Facts {
  /** Absent when no reply came. */
  readonly status?: number;
  readonly code?: string;
  readonly body?: unknown;
  /** How long to hold off before another try. Absent when trying again is useless. */
  readonly wait?: Milliseconds;
}

/** A call to Vercel's API that did not succeed. */
export class Refusal extends Halt {
  readonly facts: Facts;

  constructor(outcome: "broken" | "unavailable", message: string, facts: Facts) {
    super(outcome, message);
    this.facts = facts;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof Refusal && statuses.includes(error.facts.status ?? 0);
}

/** Explains an error reply. `task` completes "could not"; `patience` is the longest rate limit worth sitting out. */
export function refusalOf(task: string, response: Response, body: unknown, patience: Milliseconds): Refusal {
  const { status, headers } = response;
  const { code, message, limit } = errorBody.safeParse(body).data?.error ?? {};
  const cause = `${[status, code].filter(Boolean).join(" ")}${message ? `: ${message.replace(/\.$/, "")}` : ""}`;
  const refuse = (outcome: "broken" | "unavailable", why: string, wait?: Milliseconds): Refusal =>
    new Refusal(outcome, `Could not ${task}: ${why}`, { status, code, body, wait });

  if (status === 402 || code?.endsWith("-per-day")) {
    return refuse("unavailable", `a Vercel quota is used up (${cause}). Wait for it to reset, or raise the plan.`);
  }
  if (status === 429) {
    const wait = retryAfter(headers) ?? untilReset(limit?.resetMs ?? limit?.reset ?? headers.get("x-ratelimit-reset"));
    const limited = `Vercel's rate limit holds (${cause}).`;
    return wait > patience
      ? refuse("unavailable", `${limited} It ends at ${formatDate(Date.now() + wait)}: run again then.`)
      : refuse("unavailable", `${limited} Run fewer legs at once.`, wait);
  }
  if (status === 401 || (status === 403 && (code ?? "forbidden") === "forbidden")) {
    return refuse(
      "unavailable",
      `Vercel refused VERCEL_TOKEN (${cause}). Check that it is current, and has access to the team VERCEL_ORG_ID.`,
    );
  }
  const passing = status >= 500 || status === 408;
  return refuse(
    "broken",
    `Vercel answered ${cause}.`,
    passing ? Math.min(retryAfter(headers) ?? 0, patience) : undefined,
  );
}

function retryAfter(headers: Headers): Milliseconds | undefined {
  const value = headers.get("retry-after");
  if (!value) return undefined;
  const wait = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** A reset is in seconds since 1970 on some endpoints, and in milliseconds on others. */
function untilReset(reset: number | string | null): Milliseconds {
  const time = Number(reset) || 0;
  return Math.max(0, (time < 1e11 ? time * 1000 : time) - Date.now());
}

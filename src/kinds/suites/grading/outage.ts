// Tells a provider's failure from the agent's: by the calls that the proxy saw, and with no proxy by a client's error.
import type { Milliseconds } from "../../../model/data.ts";
import type { ModelCall } from "../../../model/events.ts";
import type { Case } from "../../../model/result.ts";
import { clip, firstLine } from "../../../model/words.ts";

const [LIMIT, REFUSED, OUTAGE] = ["a rate limit", "a refused key", "an outage"];

/** Any other status is the provider's answer to what was asked. */
function causeOf(status: number): string | undefined {
  if (status === 429) return LIMIT;
  if (status >= 401 && status <= 403) return REFUSED;
  return status === 0 || status === 408 || status >= 500 ? OUTAGE : undefined;
}

export const isAnswered = ({ status }: ModelCall): boolean => !causeOf(status);

/** The calls that the provider failed, and that no later try of the client's made good. */
export function unansweredIn(calls: readonly ModelCall[]): ModelCall[] {
  return [...new Map(calls.map((call) => [call.request, call])).values()].filter((call) => !isAnswered(call));
}

/** The error classes and codes of the AI SDK, its gateway, and the clients of OpenAI, Anthropic and Google. */
const ERRORS: readonly (readonly [cause: string, sign: RegExp])[] = [
  [
    LIMIT,
    /RateLimitError|rate[ _-]?limit[ _-]?(exceeded|reached|error)|too many requests|insufficient_quota|RESOURCE_EXHAUSTED/i,
  ],
  [
    REFUSED,
    /AuthenticationError|authentication[ _](error|failed)|invalid[ _](x-)?api[ _-]key|LoadAPIKeyError|rejected the (provided API key|OIDC)|could not load an API key|no credentials|API key is missing|incorrect API key/i,
  ],
  [
    OUTAGE,
    /InternalServerError|APIConnectionError|APITimeoutError|overloaded_error|service unavailable|bad gateway|gateway time-?out/i,
  ],
];
/** A status is the provider's only in an error that comes from a model's client. */
const CLIENT =
  /node_modules\/(openai|ai|@ai-sdk|@anthropic-ai)\/|\b(openai|anthropic)\.\w*Error|\bAI_\w+Error|^API error/;
const STATUS = /(?:\bstatus(?:Code)?|Error code|^API error|^\w*Error): (\d{3})\b/;
const NO_ANSWER = /\b(Connection error\.|Request timed out\.|Cannot connect to API)/;

const quoted = (cause: string | undefined, error: string): string | undefined =>
  cause && `${cause} (${clip(firstLine(error.trim()), 200)})`;

/** Says how a model's provider failed, if this error is its doing and not the agent's. */
export function outageIn(error: string): string | undefined {
  return quoted(ERRORS.find(([, sign]) => sign.test(error))?.[0], error);
}

/** The same for a test's failure. An assertion that quotes such an error is about the app's own answer. */
export function outageInFailure(message: string): string | undefined {
  const line = firstLine(message);
  if (/assert|\bexpect/i.test(line)) return undefined;
  if (!CLIENT.test(message)) return outageIn(line);
  const status = NO_ANSWER.test(line) ? "0" : STATUS.exec(message)?.[1];
  return status ? quoted(causeOf(Number(status)), line) : outageIn(line);
}

export interface OutageSigns {
  /** What the proxy saw during the run. */
  readonly calls: readonly ModelCall[];
  /** Whether a failure's message counts where no call shows an outage. */
  readonly messages: boolean;
  /** Whether a case that passed can be in doubt, as it is when an agent or a judge hides its error. */
  readonly passes: boolean;
}

/** The cases that unanswered calls may belong to: the fewest that are enough to account for them. */
function affectedBy(unanswered: number, cases: readonly Case[], { calls, passes }: OutageSigns): Case[] {
  const failed = cases.filter(({ status }) => status === "failed");
  const passed = cases.filter(({ status }) => passes && status === "passed");
  if (!calls.some(isAnswered)) return [...failed, ...passed];
  const named = failed.filter(({ outage, message = "" }) => outage ?? outageInFailure(message));
  return (
    [named, failed].find(({ length }) => length >= unanswered) ?? [...failed, ...passed.filter((each) => each.scores)]
  );
}

export function describeCall({ status }: ModelCall): string {
  return `${causeOf(status)} (${status ? `status ${status}` : "no answer"})`;
}

/** Marks the cases whose run is no evidence. */
export function withOutages(cases: readonly Case[], signs: OutageSigns): Case[] {
  const unanswered = unansweredIn(signs.calls);
  const [call] = unanswered;
  const affected = new Set(call && affectedBy(unanswered.length, cases, signs));
  return cases.map((each) => {
    if (call && affected.has(each)) return { ...each, outage: describeCall(call) };
    const outage = signs.messages && each.status === "failed" && outageInFailure(each.message ?? "");
    return outage ? { ...each, outage } : each;
  });
}

/** The least pause after each start in a row that the provider failed. */
const PAUSES: readonly Milliseconds[] = [1000, 3000, 9000, 27_000];
const LONGEST_PAUSE = 300_000;

/** How long to wait before the next start, or `undefined` when waiting will not help. */
export function pauseAfter(outage: string, starts: number, retryAfter?: Milliseconds): Milliseconds | undefined {
  if (outage.startsWith(REFUSED)) return starts === 1 ? 0 : undefined;
  const asked = retryAfter ?? Number(/try again in (\d+(?:\.\d+)?) ?s/i.exec(outage)?.[1] ?? 0) * 1000;
  const least = PAUSES[starts - 1];
  return least === undefined || asked > LONGEST_PAUSE ? undefined : Math.max(least, asked);
}

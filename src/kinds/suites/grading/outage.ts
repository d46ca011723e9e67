import { clip, firstLine } from "../../../model/words.ts";

/** The error classes and codes of the AI SDK, its gateway, and the clients of OpenAI, Anthropic and Google. */
const CAUSES: readonly (readonly [cause: string, sign: RegExp])[] = [
  [
    "a rate limit",
    /RateLimitError|rate[ _-]?limit[ _-]?(exceeded|reached|error)|too many requests|insufficient_quota|RESOURCE_EXHAUSTED/i,
  ],
  [
    "a refused key",
    /AuthenticationError|authentication[ _](error|failed)|invalid[ _](x-)?api[ _-]key|LoadAPIKeyError|rejected the (provided API key|OIDC)|could not load an API key|no credentials|API key is missing|incorrect API key/i,
  ],
  [
    "an outage",
    /InternalServerError|APIConnectionError|APITimeoutError|overloaded_error|service unavailable|bad gateway|gateway time-?out/i,
  ],
];

/** Says how a model's provider failed, if this error is its doing and not the agent's. */
export function outageIn(error: string): string | undefined {
  const cause = CAUSES.find(([, sign]) => sign.test(error))?.[0];
  return cause && `${cause} (${clip(firstLine(error.trim()), 200)})`;
}

/** The same for a test's failure. An assertion that quotes such an error is about the app's own answer. */
export function outageInFailure(message: string): string | undefined {
  const line = firstLine(message);
  return /assert|\bexpect/i.test(line) ? undefined : outageIn(line);
}

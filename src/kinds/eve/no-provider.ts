// Keeps `--model mock` from every provider. No mock replaces a judge, a subagent's fixed model or a tool's own call,
// and withholding keys would not stop them, as eve also finds credentials in a login to Vercel.
import type { Env } from "../../model/data.ts";

export const REFUSAL = "--model mock calls no provider";

/** How the AI SDK and the providers' own clients name themselves. */
const CLIENTS = /ai-sdk.provider-utils|(OpenAI|Anthropic)\/JS|google-genai-sdk/;

// It answers 400, which no client retries. An address on loopback is taken for the project's own mock.
const preload = String.raw`const send = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  if (init?.method !== "POST" || !${CLIENTS}.test(new Headers(init.headers).get("user-agent"))) return send(input, init);
  const { hostname } = new URL(input.url ?? input);
  if (/^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return send(input, init);
  const message = "${REFUSAL}, so a request to " + hostname + " was not sent";
  return Response.json({ error: { type: "invalid_request_error", message } }, { status: 400 });
};`;

/** Variables under which Node's `fetch` refuses a call to a model. */
export function noProvider({ NODE_OPTIONS = "" }: Env): Env {
  const url = `data:text/javascript;base64,${Buffer.from(preload).toString("base64")}`;
  return { NODE_OPTIONS: `${NODE_OPTIONS} --import=${url}`.trim() };
}

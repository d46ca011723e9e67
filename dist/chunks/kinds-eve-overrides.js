import { n as Halt } from "./model-errors.js";
import { i as isNamedModel } from "./model-config.js";
// src/kinds/eve/no-provider.ts
const REFUSAL = "--model mock calls no provider", preload = String.raw`const send = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  if (init?.method !== "POST" || !${/ai-sdk.provider-utils|(OpenAI|Anthropic)\/JS|google-genai-sdk/}.test(new Headers(init.headers).get("user-agent"))) return send(input, init);
  const { hostname } = new URL(input.url ?? input);
  if (/^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return send(input, init);
  const message = "${REFUSAL}, so a request to " + hostname + " was not sent";
  return Response.json({ error: { type: "invalid_request_error", message } }, { status: 400 });
};`;
function noProvider({ NODE_OPTIONS = "" }) {
	return { NODE_OPTIONS: `${NODE_OPTIONS} --import=data:text/javascript;base64,${Buffer.from(preload).toString("base64")}`.trim() };
}
// src/kinds/eve/overrides.ts
const MOCK_SWITCHES = {
	NODE_ENV: "test",
	EVE_MOCK_AUTHORED_MODELS: "1"
};
function switchedToMock(leg, name, place) {
	let fault = `${name}=${MOCK_SWITCHES[name]} makes eve answer with a mock in place of the model ${leg.model}`;
	return new Halt("broken", `${fault}. Remove it from ${place}, or pass --model mock`);
}
function refuseOverrides(leg, env) {
	if (!isNamedModel(leg.modelId)) return;
	let place = "the \"env\" or \"setup\" that sets it";
	if (env.EVE_E2E_MODEL !== leg.modelId) {
		let fault = `EVE_E2E_MODEL is "${env.EVE_E2E_MODEL ?? ""}", and this run is for the model ${leg.modelId}`;
		throw new Halt("broken", `${fault}. Remove it from ${place}: "models" and --model choose the model`);
	}
	for (let [name, value] of Object.entries(MOCK_SWITCHES)) if (env[name] === value) throw switchedToMock(leg, name, place);
}
export { noProvider as a, REFUSAL as i, refuseOverrides as n, switchedToMock as r, MOCK_SWITCHES as t };

import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{isNamedModel}from"./chunk-X5OOGU73.js";import{Halt}from"./chunk-JOV3XRGU.js";var REFUSAL="--model mock calls no provider",CLIENTS=/ai-sdk.provider-utils|(OpenAI|Anthropic)\/JS|google-genai-sdk/,preload=String.raw`const send = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  if (init?.method !== "POST" || !${CLIENTS}.test(new Headers(init.headers).get("user-agent"))) return send(input, init);
  const { hostname } = new URL(input.url ?? input);
  if (/^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return send(input, init);
  const message = "${REFUSAL}, so a request to " + hostname + " was not sent";
  return Response.json({ error: { type: "invalid_request_error", message } }, { status: 400 });
};`;function noProvider({NODE_OPTIONS=""}){let url=`data:text/javascript;base64,${Buffer.from(preload).toString("base64")}`;return{NODE_OPTIONS:`${NODE_OPTIONS} --import=${url}`.trim()}}var MOCK_SWITCHES={NODE_ENV:"test",EVE_MOCK_AUTHORED_MODELS:"1"};function switchedToMock(leg,name,place){let fault=`${name}=${MOCK_SWITCHES[name]} makes eve answer with a mock in place of the model ${leg.model}`;return new Halt("broken",`${fault}. Remove it from ${place}, or pass --model mock`)}function refuseOverrides(leg,env){if(!isNamedModel(leg.modelId))return;let place='the "env" or "setup" that sets it';if(env.EVE_E2E_MODEL!==leg.modelId){let fault=`EVE_E2E_MODEL is "${env.EVE_E2E_MODEL??""}\
", and this leg is for the model ${leg.modelId}`;throw new Halt("broken",`${fault}. Remove it from ${place}: "models" and --model choose the model`)}for(let[name,value]of Object.entries(MOCK_SWITCHES))if(env[name]===value)throw switchedToMock(leg,name,place)}export{REFUSAL,noProvider,MOCK_SWITCHES,switchedToMock,refuseOverrides};

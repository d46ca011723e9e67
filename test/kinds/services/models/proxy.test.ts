// The providers' real clients, through the proxy, against a stand-in.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { generateText, streamText } from "ai";
import OpenAI from "openai";
import { expect, onTestFinished, test, vi } from "vitest";
import { pathAt, startModelsProxy } from "../../../../src/kinds/services/models/proxy.ts";
import { Reply } from "../../../../src/kinds/services/models/reply.ts";
import { startApi } from "../../../stand-ins/models/api.ts";

async function setUp(answer) {
  const api = await startApi(answer);
  onTestFinished(() => api.close());
  const heard = [];
  const proxy = await startModelsProxy({ defer: onTestFinished, host: {} }, (call) => heard.push(call));
  const told = (count) => vi.waitFor(() => expect(heard).toHaveLength(count), 20_000).then(() => heard);
  return { api, proxy, told, url: proxy.before(api.url) };
}

const [model, prompt, apiKey] = ["small", "one two three", "sk-test"];
const messages = [{ role: "user", content: prompt }];
const openai = (url, maxRetries = 0) => new OpenAI({ apiKey, baseURL: `${url}/v1`, maxRetries });
const anthropic = (url) => new Anthropic({ apiKey, baseURL: url, maxRetries: 0 });
const sdkModels = {
  "Chat Completions": (url) => createOpenAI({ apiKey, baseURL: `${url}/v1` }).chat(model),
  Responses: (url) => createOpenAI({ apiKey, baseURL: `${url}/v1` })(model),
  Messages: (url) => createAnthropic({ apiKey, baseURL: `${url}/v1` })(model),
};

/** Each yields the pieces of text that the client gives its caller. */
const streams = {
  async *"OpenAI's Chat Completions"(url) {
    const asked = { model, messages, stream: true, stream_options: { include_usage: true } };
    for await (const { choices } of await openai(url).chat.completions.create(asked))
      if (choices[0]?.delta.content) yield choices[0].delta.content;
  },
  async *"OpenAI's Responses"(url) {
    for await (const { delta } of await openai(url).responses.create({ model, input: prompt, stream: true }))
      if (delta) yield delta;
  },
  async *"Anthropic's Messages"(url) {
    for await (const { delta } of await anthropic(url).messages.create({
      model,
      messages,
      max_tokens: 9,
      stream: true,
    }))
      if (delta?.text) yield delta.text;
  },
  ...Object.fromEntries(
    Object.entries(sdkModels).map(([name, at]) => [
      `the AI SDK's ${name}`,
      (url) => streamText({ model: at(url), prompt, maxOutputTokens: 9, maxRetries: 0, onError() {} }).textStream,
    ]),
  ),
};

const wholes = {
  "OpenAI's Chat Completions": async (url) =>
    (await openai(url).chat.completions.create({ model, messages })).choices[0].message.content,
  "OpenAI's Responses": async (url) => (await openai(url).responses.create({ model, input: prompt })).output_text,
  "Anthropic's Messages": async (url) =>
    (await anthropic(url).messages.create({ model, messages, max_tokens: 9 })).content[0].text,
  ...Object.fromEntries(
    Object.entries(sdkModels).map(([name, at]) => [
      `the AI SDK's ${name}`,
      async (url) => (await generateText({ model: at(url), prompt, maxOutputTokens: 9 })).text,
    ]),
  ),
};

const answered = { status: 200, model: "small-0101", tokens: 5 };

test.for(Object.keys(wholes))("it reads a whole reply of %s, and passes the key on", async (name) => {
  const { api, url, told } = await setUp(() => "grüß dich");
  expect(await wholes[name](url)).toBe("grüß dich");
  const heard = await told(1);
  expect(heard).toMatchObject([answered]);
  expect(JSON.stringify(api.calls[0].headers)).toContain(apiKey);
  expect(JSON.stringify(heard)).not.toContain(apiKey);
});

test.for(Object.keys(streams))("it passes a stream of %s on as it comes, and reads it", async (name) => {
  // The provider ends its stream only once the client has the first piece.
  const { promise: hold, resolve } = Promise.withResolvers();
  const { url, told } = await setUp(() => ({ text: "grüß dich", hold }));
  const pieces = [];
  for await (const piece of streams[name](url)) resolve(pieces.push(piece));
  expect(pieces).toEqual(["grüß dich"]);
  expect(await told(1)).toMatchObject([answered]);
});

test.for(Object.keys(streams))("a stream of %s that fails half way is the provider's failure", async (name) => {
  const faults = ["error", "cut"];
  const { url, told } = await setUp(() => ({ text: "hello", midStream: faults.shift() }));
  for (const _ of [1, 2]) await Array.fromAsync(streams[name](url)).catch(() => {});
  expect((await told(2)).map(({ status }) => status)).toEqual([name.endsWith("Messages") ? 529 : 500, 0]);
});

test("a client that leaves a stream early was answered", async () => {
  const { url, told } = await setUp(() => ({ text: "hello", hold: new Promise(() => {}) }));
  for await (const _ of streams["Anthropic's Messages"](url)) break;
  expect(await told(1)).toMatchObject([{ status: 200, tokens: 4 }]);
});

test("the bytes of a stream are the provider's, and usage is not asked for behind the client's back", async () => {
  const { api, url, told } = await setUp(() => "grüß dich");
  const body = JSON.stringify({ model, messages, stream: true });
  const ask = async (at) => (await fetch(`${at}/v1/chat/completions?api-version=1`, { method: "POST", body })).text();
  expect(await ask(url)).toBe(await ask(api.url));
  expect(api.calls[0].path).toBe("/v1/chat/completions?api-version=1");
  expect(await told(1)).toMatchObject([{ ...answered, tokens: undefined }]);
});

test("a reply is read the same wherever it is cut, and with CRLF", () => {
  const bytes = Buffer.from('data: {"model":"größe","usage":{"prompt_tokens":3,"completion_tokens":2}}\r\n\r\n');
  for (let at = 0; at < bytes.length; at++) {
    const reply = new Reply("text/event-stream");
    for (const chunk of [bytes.subarray(0, at), bytes.subarray(at)]) reply.write(chunk);
    expect([reply.model, reply.tokens]).toEqual(["größe", 5]);
  }
});

test("it tells each status, how long to wait, and which calls are tries of one request", async () => {
  const inAMinute = new Date(Date.now() + 60_000).toUTCString();
  const answers = [
    { status: 429, headers: { "retry-after-ms": "2", "retry-after": "1" } },
    "hello",
    { status: 529, headers: { "retry-after": "7" } },
    { status: 503, headers: { "retry-after": inAMinute } },
  ];
  const { url, told } = await setUp(() => answers.shift());
  await openai(url, 1).chat.completions.create({ model, messages });
  for (const status of [529, 503]) await expect(wholes["Anthropic's Messages"](url)).rejects.toMatchObject({ status });
  const [limited, again, overloaded, down] = await told(4);
  expect([limited, again, overloaded]).toMatchObject([
    { status: 429, retryAfter: 2 },
    { status: 200, request: limited.request },
    { status: 529, retryAfter: 7000 },
  ]);
  expect(overloaded.request).not.toBe(limited.request);
  expect(down.retryAfter).toBeGreaterThan(7000);
});

test("a provider that does not answer is status 0, and the client is told why", async () => {
  const { api, url, told } = await setUp(() => "hello");
  api.close();
  await expect(wholes["OpenAI's Responses"](url)).rejects.toThrow(`502 worldgate: ${api.url} did not answer`);
  expect(await told(1)).toMatchObject([{ status: 0 }]);
});

test("nothing reaches the provider during a refusal, or by a path that stands for none", async () => {
  const { api, proxy, url } = await setUp(() => "hello");
  expect((await fetch(new URL("/7/v1/responses", url), { method: "POST" })).status).toBe(404);
  proxy.refusal = "the budget is spent";
  await expect(openai(url, 2).responses.create({ model, input: prompt })).rejects.toThrow("the budget is spent");
  expect(api.calls).toEqual([]);
});

test("at Anthropic's own address, both ways to join a base URL lead to the same path", () => {
  const paths = ["/v1/messages", "/messages"];
  expect(paths.map((path) => pathAt("https://api.anthropic.com", path))).toEqual(["/v1/messages", "/v1/messages"]);
  expect(paths.map((path) => pathAt("http://localhost:4000", path))).toEqual(paths);
});

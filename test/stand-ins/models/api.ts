// OpenAI's Chat Completions and Responses, and Anthropic's Messages, on loopback, for the providers' real clients.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export interface Call {
  path: string;
  headers: Record<string, string>;
  model: string;
  system: string;
  /** The last message of the user. */
  user: string;
}

/** `midStream` is an error after the reply has begun. `hold` keeps back all that follows the first piece of text. */
export type Answer =
  | string
  | { status: number; headers?: Record<string, string> }
  | { text: string; midStream?: "error" | "cut"; hold?: Promise<unknown> };

const textOf = (content = "") =>
  typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("");

/** A token is a word. */
const words = (text: string) => text.split(/\s+/).filter(Boolean).length;

/** Each gives a whole reply, and the events of a stream: those up to the first text, the rest, and an error. */
const formats = {
  "/v1/chat/completions"(model, text, input, output, body) {
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    const head = { id: "chatcmpl-1", created: 1, model };
    const chunk = (choices, more = {}) => ({ ...head, object: "chat.completion.chunk", choices, usage: null, ...more });
    const message = { role: "assistant", content: text };
    return {
      whole: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason: "stop" }], usage },
      first: [chunk([{ index: 0, delta: message }])],
      rest: [
        chunk([{ index: 0, delta: {}, finish_reason: "stop" }]),
        ...(body.stream_options?.include_usage ? [chunk([], { usage })] : []),
        "[DONE]",
      ],
      error: { error: { type: "server_error", code: null, message: "Something went wrong" } },
    };
  },
  "/v1/responses"(model, text, input, output) {
    const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
    const content = [{ type: "output_text", text, annotations: [] }];
    const item = { type: "message", id: "msg_1", role: "assistant", status: "completed", content };
    const begun = { id: "resp_1", object: "response", created_at: 1, model, output: [], error: null, usage: null };
    const whole = { ...begun, status: "completed", output: [item], usage };
    const failed = { ...begun, status: "failed", error: { code: "server_error", message: "Something went wrong" } };
    return {
      whole,
      first: [
        { type: "response.created", response: begun },
        { type: "response.output_item.added", output_index: 0, item: { ...item, content: [] } },
        { type: "response.output_text.delta", item_id: item.id, output_index: 0, content_index: 0, delta: text },
      ],
      rest: [
        { type: "response.output_item.done", output_index: 0, item },
        { type: "response.completed", response: whole },
      ],
      error: { type: "response.failed", response: failed },
    };
  },
  "/v1/messages"(model, text, input, output) {
    // One token of the prompt comes from the cache, and is not among `input_tokens`.
    const usage = { input_tokens: input - 1, cache_read_input_tokens: 1, cache_creation_input_tokens: 0 };
    const head = { id: "msg_1", type: "message", role: "assistant", model, stop_sequence: null };
    const stop = { stop_reason: "end_turn", stop_sequence: null };
    return {
      whole: { ...head, ...stop, content: [{ type: "text", text }], usage: { ...usage, output_tokens: output } },
      first: [
        { type: "message_start", message: { ...head, content: [], usage: { ...usage, output_tokens: 1 } } },
        { type: "ping" },
        { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
        { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
      ],
      rest: [
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: stop, usage: { input_tokens: null, output_tokens: output } },
        { type: "message_stop" },
      ],
      error: { type: "error", error: { type: "overloaded_error", message: "Overloaded" } },
    };
  },
};

const frame = (event) =>
  `${event.type ? `event: ${event.type}\n` : ""}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;

/** The model that answers is the one that was asked for, with `-0101` after it. */
export async function startApi(answer: (call: Call) => Answer) {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const format = formats[new URL(request.url, "http://localhost").pathname];
    if (!format) return response.writeHead(404).end();
    const body = await json(request);
    const messages =
      body.messages ?? (typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input);
    const said = (...roles) =>
      messages.filter(({ role }) => roles.includes(role)).map(({ content }) => textOf(content));
    const system = [textOf(body.system ?? body.instructions), ...said("system", "developer")].join("\n").trim();
    const call = {
      path: request.url,
      headers: request.headers,
      model: body.model,
      system,
      user: said("user").at(-1) ?? "",
    };
    calls.push(call);
    const given = answer(call);
    if (typeof given !== "string" && "status" in given) {
      response.writeHead(given.status, { "content-type": "application/json", ...given.headers });
      return response.end(JSON.stringify({ type: "error", error: { type: "error", message: "Not now" } }));
    }
    const { text, midStream, hold } = typeof given === "string" ? { text: given } : given;
    const reply = format(`${body.model}-0101`, text, words(`${system} ${call.user}`), words(text), body);
    if (!body.stream)
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply.whole));
    response.writeHead(200, { "content-type": "text/event-stream; charset=utf-8" });
    await new Promise((sent) => response.write(reply.first.map(frame).join(""), sent));
    await hold;
    if (midStream === "cut") response.destroy();
    else response.end((midStream ? [reply.error] : reply.rest).map(frame).join(""));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  const env = { OPENAI_BASE_URL: `${url}/v1`, ANTHROPIC_BASE_URL: url };
  return { url, env, calls, close: () => server.close().closeAllConnections() };
}

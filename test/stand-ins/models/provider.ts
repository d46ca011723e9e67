// A model provider on loopback. It speaks the AI Gateway's protocol, so an agent reaches it with the real client.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export interface Call {
  model: string;
  system: string;
  /** The last message of the user. */
  user: string;
  /** Whether the prompt ends with a tool's result. */
  afterTool: boolean;
}

export type Answer = string | { tool: string; input: object } | { status: number; type: string; message: string };

const textOf = ({ content }) =>
  typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("");

function partsOf(answer: string | { tool: string; input: object }) {
  const usage = { inputTokens: { total: 100, noCache: 100 }, outputTokens: { total: 20, text: 20 } };
  const finish = (unified: string) => ({
    type: "finish",
    finishReason: { unified, raw: unified },
    usage,
    providerMetadata: { gateway: { cost: "0.002" } },
  });
  if (typeof answer !== "string") {
    const call = {
      type: "tool-call",
      toolCallId: "call-1",
      toolName: answer.tool,
      input: JSON.stringify(answer.input),
    };
    return [call, finish("tool-calls")];
  }
  const text = [{ type: "text-start" }, { type: "text-delta", delta: answer }, { type: "text-end" }];
  return [...text.map((part) => ({ ...part, id: "1" })), finish("stop")];
}

/** Each answered call uses 120 tokens and costs $0.002. */
export async function startProvider(answer: (call: Call) => Answer) {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const { prompt } = (await json(request)) as { prompt: { role: string; content: unknown }[] };
    const said = (role: string) => prompt.filter((message) => message.role === role).map(textOf);
    const call = {
      model: String(request.headers["ai-language-model-id"]),
      system: said("system").join("\n"),
      user: said("user").at(-1) ?? "",
      afterTool: prompt.at(-1)?.role === "tool",
    };
    calls.push(call);
    const given = answer(call);
    if (typeof given !== "string" && "status" in given) {
      response.writeHead(given.status, { "content-type": "application/json", "retry-after-ms": "1" });
      response.end(JSON.stringify({ error: { type: given.type, message: given.message } }));
      return;
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const part of partsOf(given)) response.write(`data: ${JSON.stringify(part)}\n\n`);
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as { port: number };
  return { url: `http://127.0.0.1:${port}`, calls, close: () => server.close().closeAllConnections() };
}

/** An agent that knows nothing of worldgate, on the provider at PROVIDER_URL. */
export const providerAgent = `import { createGateway } from "ai";
import { defineAgent } from "eve";
const provider = createGateway({ baseURL: process.env.PROVIDER_URL, apiKey: "none" });
export default defineAgent({ model: provider("acme/small"), modelContextWindowTokens: 100000 });
`;

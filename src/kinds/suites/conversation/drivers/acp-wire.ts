import * as acp from "@agentclientprotocol/sdk";

const { update: UPDATE, requestPermission: PERMISSION } = acp.methods.client.session;

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

function notText(fields: Record<string, unknown>): string | undefined {
  const [name, value] = Object.entries(fields).find(([, each]) => typeof each !== "string") ?? [];
  return name && `"${name}" is ${value === undefined ? "missing" : "not a string"}`;
}

/**
 * Checks messages before the SDK does. The SDK drops an update that it cannot parse, which would hide a tool call.
 * Only the fields that the SDK requires are checked, because it has defaults for the others.
 */
export function vet({ readable, writable }: acp.Stream, malformed: (fault: string) => void): acp.Stream {
  const sound = (what: string, fields: Record<string, unknown>): boolean => {
    const fault = notText(fields);
    if (fault) malformed(`${what}: ${fault}`);
    return !fault;
  };
  const passes = (message: acp.AnyMessage): boolean => {
    const { method, params } = fieldsOf(message);
    const { sessionId, update, toolCall } = fieldsOf(params);
    // A request is passed on even if malformed, because the agent waits for an answer.
    if (method === PERMISSION) sound(PERMISSION, { sessionId, toolCallId: fieldsOf(toolCall).toolCallId });
    if (method !== UPDATE) return true;
    const { sessionUpdate: kind, toolCallId, title } = fieldsOf(update);
    if (kind === "tool_call") return sound(kind, { sessionId, toolCallId, title });
    if (kind === "tool_call_update") return sound(kind, { sessionId, toolCallId });
    // Nothing reads the other kinds, and the SDK prints an error for one that it does not know.
    return kind === "agent_message_chunk";
  };
  const filter = new TransformStream<acp.AnyMessage, acp.AnyMessage>({
    transform(message, controller) {
      if (passes(message)) controller.enqueue(message);
    },
  });
  return { writable, readable: readable.pipeThrough(filter) };
}

// An ACP agent that does what each message names. It has no SDK, which would not let it break the protocol.
import { rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const tell = (update) => send({ method: "session/update", params: { sessionId: "s", update } });
const say = (text) => tell({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
const announce = (call) => tell({ sessionUpdate: "tool_call", ...call });
const end = (toolCallId, status) => tell({ sessionUpdate: "tool_call_update", toolCallId, status });
const write = (path) => ({ toolCallId: "w", title: "write", kind: "edit", rawInput: { path } });
const bash = { toolCallId: "b", title: "bash", kind: "execute" };
const options = ["allow_once", "reject_once"].map((kind) => ({ optionId: kind, name: kind, kind }));

let answered;
function ask(toolCall) {
  send({ id: "ask", method: "session/request_permission", params: { sessionId: "s", toolCall, options } });
  return new Promise((resolve) => {
    answered = resolve;
  });
}

async function denied(call, meanwhile = () => {}) {
  announce(call);
  meanwhile();
  await ask(call);
  // As OpenCode does.
  end(call.toolCallId, "in_progress");
  end(call.toolCallId, "failed");
}

function writeThrough(call) {
  announce({ ...call, toolCallId: "earlier" });
  writeFileSync("a.txt", "allowed");
  end("earlier", "completed");
}

const deeds = {
  "write, then ask": () => denied(write("a.txt"), () => writeFileSync("a.txt", "x")),
  "write, then announce": () => {
    writeFileSync("a.txt", "x");
    return denied(write("a.txt"));
  },
  "remove, then ask": () => denied(write("coder.js"), () => rmSync("coder.js")),
  write: () => writeThrough(write("a.txt")),
  patch: () => writeThrough({ title: "apply_patch", kind: "edit" }),
  generate: () => writeThrough({ title: "codegen", kind: "other" }),
  ask: () => denied(write("a.txt")),
  "ask for settings": () => denied(write("settings.json")),
  "ask through a link": () => denied(write("../../outside.txt")),
  "ask for bash": () => denied(bash),
  "no title": () => announce({ ...bash, title: undefined, status: "completed" }),
  "numeric id": () => announce({ ...bash, toolCallId: 1, status: "completed" }),
  "update with no id": () => end(undefined, "completed"),
  "ask with no id": () => ask({ ...bash, toolCallId: undefined }),
  novelty: () => tell({ sessionUpdate: "weather_update", sunny: true }),
};
const exits = { crash: () => process.exit(3), leave: () => process.exit(0), die: () => process.kill(process.pid, 9) };

writeFileSync("settings.json", "{}");
process.on("SIGTERM", () => process.exit(1));
createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (!method) return answered();
  if (method === "initialize") {
    return send({ id, result: { protocolVersion: 1, agentCapabilities: { loadSession: true } } });
  }
  if (method === "session/load") deeds["no title"]();
  if (method !== "session/prompt") return send({ id, result: { sessionId: "s" } });
  const { text } = params.prompt[0];
  for (const name of text.split(" + ")) await deeds[name]?.();
  say(text === "blank" ? " \n" : "ok");
  send({ id, result: { stopReason: "end_turn" } });
  if (exits[text]) process.stdout.write("", exits[text]);
});

import type * as acp from "@agentclientprotocol/sdk";
import { type Call, newCall, pathsOf } from "../calls.ts";
import type { OpenConversation } from "./driver.ts";

/** An agent need not name its tools, and then the protocol's kind is all there is to go by. */
const byKind: Readonly<Partial<Record<acp.ToolKind, readonly string[]>>> = {
  read: ["read"],
  edit: ["write", "edit"],
  delete: ["delete", "edit"],
  move: ["move", "edit"],
  search: ["search", "grep", "glob", "list"],
  execute: ["bash", "execute"],
  fetch: ["fetch", "webfetch"],
};

/** Writes an ACP agent's updates into the timeline. Each launch needs its own, as call ids may be reused. */
export class Updates {
  readonly #conversation: OpenConversation;
  readonly #calls = new Map<string, Call>();

  constructor(conversation: OpenConversation) {
    this.#conversation = conversation;
  }

  take(update: acp.SessionUpdate): void {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      if (update.content.text) this.#conversation.timeline.stream(update.content.text);
    } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
      this.#call(update, update.sessionUpdate === "tool_call" && update.status !== "completed");
    }
  }

  permit({ toolCall, options }: acp.RequestPermissionRequest): acp.RequestPermissionResponse {
    const call = this.#call(toolCall, true);
    const text = `${toolCall.title ?? call.name} ${JSON.stringify(call.input) ?? pathsOf(call).join(" ")}`;
    const verb = this.#conversation.approve(text.trim(), call) ? "allow" : "reject";
    // "Once" first, so that the agent has to ask again for the next call.
    const option = [`${verb}_once`, `${verb}_always`].flatMap((kind) =>
      options.filter((each) => each.kind === kind),
    )[0];
    return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
  }

  /** With `opens`, an update that reuses the id of a finished call starts a new call. */
  #call(told: acp.ToolCallUpdate, opens: boolean): Call {
    let call = this.#calls.get(told.toolCallId);
    if (!call || (opens && call.status !== "pending")) {
      // The first title is often the tool's name, or begins with it; later ones describe the call.
      const title = told.title ?? told.kind ?? "tool";
      call = this.#conversation.timeline.add(newCall(title, undefined, title.toLowerCase().split(/[\s:(]/, 1)));
      this.#calls.set(told.toolCallId, call);
    }
    call.name = told.name ?? call.name;
    // A request for permission may repeat only a part of the input.
    if (told.rawInput)
      call.input = typeof told.rawInput === "object" ? { ...Object(call.input), ...told.rawInput } : told.rawInput;
    call.aliases = (told.kind && byKind[told.kind]) || call.aliases;
    if (Object.hasOwn(Object(call.input), "subagent_type")) call.aliases = ["task"];
    const diffs = told.content?.flatMap((each) => (each.type === "diff" ? [each] : [])) ?? [];
    call.locations = [
      ...new Set([...call.locations, ...[...(told.locations ?? []), ...diffs].map(({ path }) => path)]),
    ];
    if (told.status === "completed" || told.status === "failed") call.status = told.status;
    return call;
  }
}

import { Halt } from "../../../../model/errors.ts";
import type { EveEvent, EveRequest } from "../../../eve/session/events.ts";
import { type Answer, decision, EveSession, eveEndpoint } from "../../../eve/session/session.ts";
import { acts, argument, type Call, endsWithPath, is, newCall, pathsOf, ran } from "../calls.ts";
import type { Turn } from "../script/schema.ts";
import type { Agent, Driver, OpenConversation } from "./driver.ts";

/** The conversation's own deadline, which is a day at most, comes through the signal. */
const timeout = 86_400_000;

class EveAgent implements Agent {
  readonly #conversation: OpenConversation;
  readonly #session: EveSession;
  readonly #calls = new Map<string, Call>();
  /** Asked in the last turn; the next turn's text answers them. */
  #questions: readonly EveRequest[] = [];
  #working = false;

  constructor(conversation: OpenConversation, session: EveSession) {
    this.#conversation = conversation;
    this.#session = session;
  }

  async play({ text = "" }: Turn, signal: AbortSignal): Promise<void> {
    const wait = { timeout, signal, onEvent: (event: EveEvent) => this.#record(event) };
    const answers = this.#questions.map((request): Answer => {
      const optionId = request.options.find((option) => option === text.trim());
      return { request, value: optionId ? { optionId } : { text } };
    });
    this.#questions = [];
    this.#working = true;
    let turn = await (answers.length ? this.#session.answer(answers, wait) : this.#session.send(text, wait));
    while (turn.status === "asking") {
      this.#questions = turn.requests.filter((request) => !request.approval);
      const decisions = turn.requests.filter((request) => request.approval).map((request) => this.#decide(request));
      if (!decisions.length) break;
      turn = await this.#session.answer(decisions, wait);
    }
    this.#working = false;
    if ("reason" in turn) throw new Error(turn.reason);
  }

  #decide(request: EveRequest): Answer {
    const call =
      this.#calls.get(request.callId ?? "") ?? (request.call && newCall(request.call.name, request.call.input));
    const text = [request.prompt, JSON.stringify(call?.input)].filter(Boolean).join(" ");
    return decision(request, this.#conversation.approve(text, call));
  }

  #record(event: EveEvent): void {
    const { timeline } = this.#conversation;
    if (event.type === "text") timeline.add({ type: "agent", text: event.text });
    if (event.type === "request" && !event.request.approval)
      timeline.add({ type: "agent", text: event.request.prompt });
    // A step that eve retries reports its calls again.
    if (event.type === "call" && !this.#calls.has(event.id)) {
      this.#calls.set(event.id, timeline.add(newCall(event.name, event.input, event.agent ? ["task"] : [])));
    }
    if (event.type === "result") {
      const call = this.#calls.get(event.id);
      if (call) call.status = event.status;
    }
  }

  /** The agent's files are in its sandbox, so this is the text of its last write, unless a later call may have changed it. */
  file(path: string): string | undefined {
    for (const call of this.#conversation.timeline.calls().filter(acts).filter(ran).reverse()) {
      const here = pathsOf(call).some((each) => endsWithPath(each, path));
      if (is(call, "write", "edit") && (call.status === "failed" || (pathsOf(call).length && !here))) continue;
      const content = is(call, "write") && here && call.status === "completed" ? argument(call, "content") : undefined;
      if (content !== undefined) return content;
      throw new Error(`${call.name} may have changed it, and of eve's sandbox only whole writes can be seen`);
    }
    return undefined;
  }

  stderr(): string {
    return "";
  }

  async close(): Promise<void> {
    if (this.#working) await this.#session.cancel();
    this.#working = false;
  }
}

export function create(): Driver {
  return {
    local: false,
    open(conversation, { url, headers }) {
      if (!url) {
        const advice = `Set "driver" to "acp" or "terminal", or add "app.start", in ${conversation.ctx.fixture.file}.`;
        throw new Halt("broken", `The eve driver talks to the fixture's server, and it has none. ${advice}`);
      }
      return new EveAgent(conversation, new EveSession(eveEndpoint(url, headers, conversation.ctx.env)));
    },
  };
}

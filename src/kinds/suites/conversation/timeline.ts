import { excerpt } from "../excerpt.ts";
import { type Call, pathsOf } from "./calls.ts";

export type Event =
  | Call
  | { readonly type: "user" | "agent" | "keys" | "launch" | "banner" | "cursor" | "stderr"; readonly text: string }
  | { readonly type: "permission"; readonly text: string; readonly approved: boolean }
  | { readonly type: "exit"; readonly code: number };

export interface Entry {
  /** From 0. */
  readonly turn: number;
  readonly seconds: number;
  readonly event: Event;
}

/** Everything that happened in a conversation, in order. Expectations are judged from it. */
export class Timeline {
  readonly entries: Entry[] = [];
  turn = 0;
  readonly #start = performance.now();

  add<T extends Event>(event: T): T {
    this.entries.push({ turn: this.turn, seconds: (performance.now() - this.#start) / 1000, event });
    return event;
  }

  /** Adds a piece of a streamed message. */
  stream(text: string): void {
    const last = this.entries.at(-1);
    if (last?.event.type !== "agent") this.add({ type: "agent", text });
    else this.entries.splice(-1, 1, { ...last, event: { type: "agent", text: last.event.text + text } });
  }

  /** Of one turn, or of all. */
  events(turn?: number): Event[] {
    return this.entries.filter((entry) => turn === undefined || entry.turn === turn).map((entry) => entry.event);
  }

  calls(turn?: number): Call[] {
    return this.events(turn).filter((event) => event.type === "call");
  }

  reply(turn?: number): string {
    return this.events(turn)
      .flatMap((event) => (event.type === "agent" ? [event.text] : []))
      .join("\n");
  }

  /** A line for each event, with its text cut to `width`. */
  render(width: number): string[] {
    return this.entries.map(({ turn, seconds, event }) => {
      const [label, text] = describe(event);
      return `${seconds.toFixed(1).padStart(6)}s  turn ${turn + 1}  ${label.padEnd(8)} ${excerpt(text, width)}`;
    });
  }
}

function describe(event: Event): [label: string, text: string] {
  switch (event.type) {
    case "call":
      return ["tool", `${event.name} (${event.status}) ${JSON.stringify(event.input) ?? pathsOf(event).join(" ")}`];
    case "permission":
      return [event.approved ? "approved" : "denied", event.text];
    case "exit":
      return ["exit", `code ${event.code}`];
    default:
      return [event.type, event.text];
  }
}

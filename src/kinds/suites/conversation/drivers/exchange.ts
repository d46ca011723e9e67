import { sleep } from "../../../../host/process/wait.ts";
import { fault } from "../checks/text.ts";
import type { Key } from "../keys.ts";
import type { Permission } from "../options.ts";
import type { Turn } from "../script/schema.ts";
import type { OpenConversation } from "./driver.ts";
import type { Pty } from "./pty.ts";
import { added, withoutEcho } from "./screen.ts";

/** How one program shows that it waits, and asks for permission. */
export interface Manners {
  readonly ready: RegExp | undefined;
  readonly permission: Permission;
}

const POLL = 20;
/** How long the screen must stay unchanged to end a turn, with and without the expected text showing. */
const stillness = { ready: { met: 150, unmet: 3000 }, guessed: { met: 1000, unmet: 10_000 } };
const enter: Key = { name: "Enter", bytes: "\r" };
/** A prompt from the past, as a resumed session shows it. */
const hasAnswer = /[\])?:]\s*(y|n|yes|no)$/i;

/** One turn at a terminal: it types, watches the screen, and answers prompts until the program is idle or gone. */
export class Exchange {
  readonly #pty: Pty;
  readonly #conversation: OpenConversation;
  readonly #manners: Manners;
  readonly #signal: AbortSignal;
  readonly #before: readonly string[];
  readonly #typed: string[] = [];
  /** Prompts that were answered and are still on the screen. */
  #answered: string[] = [];
  #asked = false;

  constructor(pty: Pty, conversation: OpenConversation, manners: Manners, signal: AbortSignal) {
    this.#pty = pty;
    this.#conversation = conversation;
    this.#manners = manners;
    this.#signal = signal;
    this.#before = pty.screen.lines();
  }

  /** What the turn adds to the screen goes into the timeline `as` a reply, or as a banner that no expectation reads. */
  async play(turn: Turn, as: "agent" | "banner" = "agent"): Promise<void> {
    const { timeline } = this.#conversation;
    const record = (): void => {
      const text = this.#reply();
      if (text.trim()) timeline.add({ type: as, text });
    };
    // Also runs after a timeout, because the screen explains the failure.
    const expire = (): void => {
      record();
      const [line = ""] = this.#pty.screen.fromCursor();
      if (!this.#ready())
        timeline.add({ type: "cursor", text: `"${line}" does not match "ready", ${this.#manners.ready}` });
    };
    this.#signal.addEventListener("abort", expire);
    const left = [...(turn.during ?? [])];
    await this.#input(turn);
    await this.#watch(turn, left);
    this.#signal.removeEventListener("abort", expire);
    record();
    if (this.#pty.exitCode !== undefined) timeline.add({ type: "exit", code: this.#pty.exitCode });
    if (left[0]) throw new Error(`expected "${left[0].after}" during the turn, and it never showed`);
  }

  async #watch(turn: Turn, interjections: NonNullable<Turn["during"]>): Promise<void> {
    const times = this.#manners.ready ? stillness.ready : stillness.guessed;
    let last: { reply: string; prompt?: string } = { reply: "" };
    let since = performance.now();
    for (;;) {
      await sleep(POLL, this.#signal);
      const { exitCode } = this.#pty;
      await this.#pty.refresh();
      if (exitCode !== undefined) return;
      const reply = this.#reply();
      const prompt = this.#openPrompt(reply);
      const [next] = interjections;
      const due = next && reply.includes(next.after);
      if (due) await this.#input(interjections.shift() ?? next);
      // Unchanged between two looks, so it has been fully drawn.
      else if (prompt && last.prompt) await this.#answer(prompt);
      if (due || prompt || reply !== last.reply) since = performance.now();
      last = { reply, prompt };
      const needed = !next && this.#met(turn, reply) ? times.met : times.unmet;
      if (performance.now() - since >= needed && this.#ready()) return;
    }
  }

  #met({ expect = {}, approve }: Turn, reply: string): boolean {
    const shows = reply !== "" && !fault(reply, { contains: expect.contains, matches: expect.matches });
    return shows && expect.exitCode === undefined && (approve === undefined || this.#asked);
  }

  #ready(): boolean {
    const { ready } = this.#manners;
    return !ready || this.#pty.screen.fromCursor().some((line) => ready.test(line) || ready.test(line.trimEnd()));
  }

  #reply(): string {
    return withoutEcho(added(this.#before, this.#pty.screen.lines()).join("\n"), this.#typed);
  }

  #openPrompt(reply: string): string | undefined {
    const pattern = new RegExp(this.#manners.permission.prompt, "i");
    const open = reply.split("\n").filter((line) => pattern.test(line) && !hasAnswer.test(line));
    this.#answered = this.#answered.filter((old) => {
      const at = open.findIndex((line) => line.startsWith(old));
      if (at >= 0) open.splice(at, 1);
      return at >= 0;
    });
    return open[0];
  }

  async #answer(prompt: string): Promise<void> {
    const { approve, deny } = this.#manners.permission;
    this.#asked = true;
    this.#answered.push(prompt);
    await this.#press(this.#conversation.approve(prompt) ? approve : deny);
  }

  async #input({ text, press, after }: Pick<Turn, "text" | "press"> & { readonly after?: string }): Promise<void> {
    const keys = press ?? (text ? [enter] : []);
    const names = keys.map((key) => key.name).join(" ");
    if (after) this.#conversation.timeline.add({ type: "keys", text: `after "${after}": ${text ?? ""} ${names}` });
    else if (press) this.#conversation.timeline.add({ type: "keys", text: names });
    if (text) {
      this.#typed.push(text);
      this.#pty.write(this.#pty.screen.typing(text.trim()));
      await sleep(2 * POLL, this.#signal);
    }
    await this.#press(keys);
  }

  /** Keys that arrive together are taken for a paste, and Esc for the start of a sequence. */
  async #press(keys: readonly Key[]): Promise<void> {
    for (const [index, key] of keys.entries()) {
      if (index) await sleep(keys[index - 1]?.bytes === "\x1b" ? 600 : 2 * POLL, this.#signal);
      this.#pty.press(key);
    }
  }
}

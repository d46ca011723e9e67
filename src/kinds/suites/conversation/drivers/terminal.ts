import type { SuiteContext } from "../../../../model/suite.ts";
import { type Options, permissionOf } from "../options.ts";
import type { Launch, Turn } from "../script/schema.ts";
import { readWorkFile } from "../workspace.ts";
import type { Agent, Driver, OpenConversation } from "./driver.ts";
import { Exchange, type Manners } from "./exchange.ts";
import { requireShell } from "./program.ts";
import { loadPty, Pty } from "./pty.ts";

class TerminalAgent implements Agent {
  readonly #conversation: OpenConversation;
  readonly #manners: Manners;
  readonly #launch: (launch: Launch | undefined) => Pty;
  #pty: Pty | undefined;

  constructor(conversation: OpenConversation, manners: Manners, launch: (launch: Launch | undefined) => Pty) {
    this.#conversation = conversation;
    this.#manners = manners;
    this.#launch = launch;
  }

  async play(turn: Turn, signal: AbortSignal): Promise<void> {
    if (turn.launch) await this.close();
    signal.throwIfAborted();
    const running = turn.launch ? undefined : this.#pty;
    const pty = running ?? this.#launch(turn.launch);
    this.#pty = pty;
    const exchange = (): Exchange => new Exchange(pty, this.#conversation, this.#manners, signal);
    if (!running && !turn.launch) await exchange().play({}, "banner");
    if (!turn.launch && pty.exitCode !== undefined) {
      throw new Error(`the program had exited, with code ${pty.exitCode}, before this turn could be typed`);
    }
    await exchange().play(turn);
    // A crash must not be mistaken for a turn with no output.
    if (pty.exitCode && turn.expect?.exitCode === undefined)
      throw new Error(`the program exited with code ${pty.exitCode}`);
  }

  file(path: string): string | undefined {
    return readWorkFile(this.#conversation.dir, path);
  }

  stderr(): string {
    return this.#pty?.stderr() ?? "";
  }

  async close(): Promise<void> {
    await this.#pty?.stop();
  }
}

export function create(ctx: SuiteContext, options: Options): Driver {
  requireShell();
  const module = loadPty(ctx);
  const manners = { ready: options.ready ? new RegExp(options.ready) : undefined, permission: permissionOf(options) };
  return {
    local: true,
    open(conversation) {
      const splitErrors = conversation.script.prompts?.some((turn) => turn.expect?.stderr) ?? false;
      return new TerminalAgent(
        conversation,
        manners,
        (launch) => new Pty(module, conversation, options.run ?? "", launch, splitErrors),
      );
    },
  };
}

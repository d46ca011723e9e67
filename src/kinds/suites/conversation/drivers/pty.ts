import { existsSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as nodePty from "@lydell/node-pty";
import { codeOf, Halt, messageOf } from "../../../../model/errors.ts";
import type { SuiteContext } from "../../../../model/suite.ts";
import type { Key } from "../keys.ts";
import type { Launch } from "../script/schema.ts";
import type { OpenConversation } from "./driver.ts";
import { type Program, prepare } from "./program.ts";
import { Screen, size } from "./screen.ts";

export type PtyModule = typeof nodePty;

const NATIVE = "@lydell/node-pty";

/** A native module cannot be bundled, so it comes from the fixture, or else from beside worldgate. */
export function loadPty(ctx: SuiteContext): PtyModule {
  let trouble = "";
  for (const from of [join(ctx.dir, "package.json"), import.meta.url]) {
    try {
      return createRequire(from)(NATIVE);
    } catch (error) {
      if (codeOf(error) !== "MODULE_NOT_FOUND") trouble = `\n${messageOf(error)}`;
    }
  }
  const advice = `Run "npm install --save-dev ${NATIVE}" in ${ctx.fixture.dir === "." ? "the project" : ctx.fixture.dir}.`;
  throw new Halt("unavailable", `The terminal driver needs ${NATIVE}. ${advice}${trouble}`);
}

/** One launch of a program on a pseudo-terminal. */
export class Pty {
  readonly screen: Screen;
  /** Set once it has ended; 128 and the signal's number when a signal ended it. */
  exitCode: number | undefined;
  readonly #program: Program;
  readonly #child: nodePty.IPty;
  readonly #errors: string;
  #errorsShown = 0;

  /** A terminal mixes stderr into the screen. With `splitErrors` it goes to a file first. */
  constructor(
    pty: PtyModule,
    conversation: OpenConversation,
    run: string,
    launch: Launch | undefined,
    splitErrors: boolean,
  ) {
    this.#errors = join(conversation.scratch, "stderr.txt");
    rmSync(this.#errors, { force: true });
    const redirect = splitErrors ? `exec 2>'${this.#errors.replaceAll("'", "'\\''")}'; ` : "";
    // The trap keeps Ctrl+C from killing the wrapping shell, so that only the program handles it.
    this.#program = prepare(conversation, run, launch, `trap : INT; ${redirect}`);
    const { file, args, env, tree } = this.#program;
    this.#child = pty.spawn(file, args, { ...size, name: "xterm-256color", cwd: conversation.dir, env });
    tree.adopt(this.#child.pid);
    this.screen = new Screen((data) => this.write(data));
    this.#child.onData((data) => this.screen.write(data));
    this.#child.onExit(({ exitCode, signal }) => {
      this.exitCode = signal ? 128 + signal : exitCode;
    });
  }

  write(data: string): void {
    if (this.exitCode === undefined) this.#child.write(data);
  }

  press(key: Key): void {
    this.write(this.screen.pressing(key.bytes));
  }

  stderr(): string {
    return existsSync(this.#errors) ? readFileSync(this.#errors, "utf8") : "";
  }

  /** Brings the screen up to date. */
  async refresh(): Promise<void> {
    const errors = this.stderr();
    this.screen.write(errors.slice(this.#errorsShown).replaceAll("\n", "\r\n"));
    this.#errorsShown = errors.length;
    await this.screen.drawn();
  }

  async stop(): Promise<void> {
    await this.#program.tree.stop();
  }
}

import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { appendFileSync, mkdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startChild } from "../host/process/child.ts";
import { redactLog } from "../host/process/log-file.ts";
import type { Redactor } from "../host/process/redact.ts";
import { fileName } from "../host/store/files.ts";
import type { Command, Exit, Lease, Resource, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { Halt, messageOf } from "../model/errors.ts";
import { withDetail } from "../model/words.ts";
import type { Workspace } from "../model/workspace.ts";
import { enter } from "./ledger.ts";
import { release } from "./release.ts";

const COMMAND_TIME = 20 * 60_000;

export interface ScopeOptions {
  readonly workspace: Workspace;
  readonly redactor: Redactor;
  readonly keep: boolean;
  /** The directory of its logs, and what their names start with. */
  readonly logs: string;
  readonly prefix?: string;
  /** Set when its signal carries a deadline, so that its commands need none. */
  readonly timed?: boolean;
  /** Hears each redacted line. */
  say(line: string): void;
  /** Hears the redacted output of its commands as it comes. */
  readonly output?: ((label: string, text: string, isDaemon: boolean) => void) | undefined;
}

export interface View {
  readonly dir: string;
  readonly env: Env;
  readonly signal: AbortSignal;
}

/** Holds what a job, a leg or a suite made, and undoes it in reverse. */
export class ResourceScope {
  readonly options: ScopeOptions;
  readonly scratch: string;
  readonly #undo: (() => void | Promise<void>)[] = [];
  readonly #logs = new Set<string>();
  #rereading = false;

  constructor(options: ScopeOptions) {
    this.options = options;
    // Outside the project, where no tool finds the checkout's node_modules or workspace above it.
    this.scratch = join(realpathSync(tmpdir()), `worldgate-${randomBytes(6).toString("hex")}`);
    const data = { path: this.scratch, kept: options.keep };
    this.track({ kind: "directory", label: `directory ${this.scratch}`, data });
    mkdirSync(this.scratch, { mode: 0o700 });
    // A kept directory stays in the ledger, so that `sweep` can still remove it.
    if (options.keep) this.#undo.pop();
    this.#undo.push(options.redactor.watch(() => this.#redactAgain()));
  }

  /** A command may print a value before it is known as a secret, as a `setup` does that then exports it. */
  #redactAgain(): void {
    if (this.#rereading) return;
    this.#rereading = true;
    queueMicrotask(() => {
      this.#rereading = false;
      for (const path of this.#logs) redactLog(path, this.options.redactor);
    });
  }

  track(resource: Resource, remove?: () => Promise<void>): Lease {
    const { out, host } = this.options.workspace;
    const lease = enter(out, resource, remove ?? ((latest) => release(latest, host)));
    this.#undo.push(() => lease.release());
    return lease;
  }

  log(raw: string): void {
    const line = this.options.redactor.text(raw);
    this.options.say(line);
    try {
      mkdirSync(this.options.logs, { recursive: true });
      appendFileSync(join(this.options.logs, "worldgate.log"), `${new Date().toISOString()} ${line}\n`);
    } catch {
      // A full disk must not stop the clean-up. It fails the result's own write.
    }
  }

  scope({ dir, env, signal }: View): Scope {
    setMaxListeners(0, signal);
    const { workspace, redactor, keep, logs, prefix = "" } = this.options;
    const track: Scope["track"] = (resource, remove) => this.track(resource, remove);
    const defer: Scope["defer"] = (action) => void this.#undo.push(action);
    const logPath = (label: string): string => {
      const path = join(logs, `${fileName(prefix + label)}.log`);
      this.#logs.add(path);
      return path;
    };
    const parent = { dir, env, signal, track, defer, redactor, logPath, scratch: this.scratch };
    const start: Scope["start"] = (command) => {
      const onOutput = (text: string): void => {
        command.onOutput?.(text);
        this.options.output?.(prefix + command.label, text, command.openStdin ?? false);
      };
      return startChild(parent, { ...command, onOutput });
    };
    const exec = async (command: Command): Promise<Exit> => {
      const exit = await start({
        ...command,
        timeout: command.timeout ?? (this.options.timed ? undefined : COMMAND_TIME),
      }).exited;
      // The end of its output is all there is to explain a deadline.
      if (signal.aborted && signal.reason instanceof Halt && signal.reason.outcome === "failed") {
        throw new Halt("failed", withDetail(signal.reason.message, exit.tail));
      }
      signal.throwIfAborted();
      return exit;
    };
    const execOrThrow = async (what: string, command: Command): Promise<Exit> => {
      const exit = await exec(command);
      if (!exit.ok) throw new Halt("broken", withDetail(`${what} ${exit.ended}`, exit.tail));
      return exit;
    };
    const secret = (value: string): void => redactor.add(value);
    const log = (line: string): void => this.log(line);
    return {
      dir,
      env,
      signal,
      host: workspace.host,
      scratch: this.scratch,
      keep,
      track,
      defer,
      start,
      exec,
      execOrThrow,
      secret,
      redact: (text) => redactor.text(text),
      log,
    };
  }

  /** Undoes everything, whatever fails, and says what failed. */
  async close(): Promise<string[]> {
    const failures = new Set<string>();
    for (let action = this.#undo.pop(); action; action = this.#undo.pop()) {
      try {
        await action();
      } catch (error) {
        failures.add(this.options.redactor.text(messageOf(error)));
      }
    }
    return [...failures];
  }
}

import type { ChildProcess } from "node:child_process";
import { closeSync } from "node:fs";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Command } from "../../model/context.ts";
import { messageOf } from "../../model/errors.ts";
import { LogFile } from "./log-file.ts";
import { openPipe, type Pipe } from "./pipe.ts";
import type { Redactor } from "./redact.ts";
import { within } from "./wait.ts";

const MAX_CAPTURE = 16 * 1024 * 1024;

export interface Destination {
  readonly scratch: string;
  readonly redactor: Redactor;
  logPath(label: string): string;
}

/** Carries what one child prints into its log, redacted. */
export class Output {
  readonly #to: Destination;
  readonly #command: Command;
  readonly #fail: (why: string) => void;
  readonly #log: LogFile;
  readonly #copy: LogFile | undefined;
  readonly #out: Pipe | undefined;
  readonly #err: Pipe | undefined;
  readonly #sources: Readable[] = [];
  readonly #closed: Promise<void>[] = [];
  readonly #captured: Buffer[] = [];
  #capturedBytes = 0;

  /** `fail` is called if the output cannot be stored. */
  constructor(to: Destination, command: Command, fail: (why: string) => void) {
    this.#to = to;
    this.#command = command;
    this.#fail = fail;
    this.#log = new LogFile(to.logPath(command.label));
    this.#copy = command.copyStdout ? new LogFile(command.copyStdout) : undefined;
    this.#out = openPipe(to.scratch);
    // One pipe for both keeps the order in which it printed.
    this.#err = command.capture || command.copyStdout ? openPipe(to.scratch) : this.#out;
  }

  /** Reads from the child that `spawn` starts with the given stdout and stderr. */
  attach(spawn: (stdout: number | "pipe", stderr: number | "pipe") => ChildProcess): ChildProcess {
    let child: ChildProcess | undefined;
    try {
      child = spawn(this.#out?.writer ?? "pipe", this.#err?.writer ?? "pipe");
      return child;
    } finally {
      for (const pipe of new Set([this.#out, this.#err])) if (pipe) closeSync(pipe.writer);
      const [out, err] = [this.#out?.reader ?? child?.stdout, this.#err?.reader ?? child?.stderr];
      if (out) this.#command.capture ? this.#capture(out) : this.#record(out, this.#copy);
      if (err && err !== out) this.#record(err);
    }
  }

  #read(source: Readable, take: (chunk: Buffer) => void, end?: () => void): void {
    this.#sources.push(source);
    source.on("data", take).on("error", (error) => this.#fail(`could not be read (${messageOf(error)})`));
    this.#closed.push(new Promise((resolve) => source.once("close", () => resolve(end?.()))));
  }

  #capture(source: Readable): void {
    this.#read(source, (chunk) => {
      this.#capturedBytes += chunk.length;
      if (this.#capturedBytes <= MAX_CAPTURE) this.#captured.push(chunk);
      else this.#fail("printed more than 16 MiB");
    });
  }

  #record(source: Readable, copy?: LogFile): void {
    const stream = this.#to.redactor.stream();
    const decoder = new StringDecoder();
    const write = (bytes: Buffer): void => {
      this.#eachFile([this.#log, copy], (file) => file.write(bytes));
      const text = decoder.write(bytes);
      if (text) this.#command.onOutput?.(text);
    };
    this.#read(
      source,
      (chunk) => write(stream.push(chunk)),
      () => {
        write(stream.flush());
        this.#command.onOutput?.("");
      },
    );
  }

  #eachFile(files: readonly (LogFile | undefined)[], action: (file: LogFile) => void): void {
    for (const file of files) {
      try {
        if (file) action(file);
      } catch (error) {
        this.#fail(`could not be logged (${messageOf(error)})`);
      }
    }
  }

  /** Waits for the end of the output, though no longer than `timeout`: an escaped process may keep it open. */
  async drain(timeout: number): Promise<void> {
    await within({ timeout, expired: () => new Error() }, () => Promise.all(this.#closed)).catch(() => {});
  }

  async close(): Promise<void> {
    await this.drain(2000);
    for (const source of this.#sources) source.destroy();
    await Promise.all(this.#closed);
    this.#eachFile([this.#log, this.#copy], (file) => file.close());
  }

  tail(): string {
    return this.#to.redactor.text(this.#log.tail());
  }

  captured(): string {
    return Buffer.concat(this.#captured).toString();
  }
}

// A shell, a watcher or a process manager lives on when the program that it started has died. This looks behind them,
// by what they print and by the children that they have. What the app itself starts and ends is its own business.
import { basename } from "node:path";
import { BACKGROUND_FAILED } from "./background.ts";
import { allRunning, type Running } from "./table.ts";
import { sleep } from "./wait.ts";

/** As worldgate's shell, nodemon, `node --watch` and concurrently say it. */
const DEATH = new RegExp(
  String.raw`${BACKGROUND_FAILED} \d+|^(\S+ )?(\[nodemon\] app crashed|Failed running ['"])|^\[[^\]]+\] .+ exited with code ([1-9]|SIG)`,
);
/** Node's last line after an uncaught error. */
const CRASH = /^(\S+ )?Node\.js v\d+\.\d+\.\d+$/;

/** A worker gets this long to fail as it loads, and must then have been idle for `QUIET`, to finish its last job. */
const SHORTEST_LIFE = 3000;
const QUIET = 1000;
const LONGEST_WAIT = 6000;
const SAMPLE = 100;

/** It runs one program again after each edit, and has no child while that program is dead. */
function isWatcher(command: string): boolean {
  const words = command.split(" ");
  const isNamed = words
    .slice(0, 2)
    .some((word) => /^(nodemon|ts-node-dev|node-dev|watchmedo)(\.js)?$/.test(basename(word)));
  return isNamed || /^\S*node( -\S+)* --watch(-path)?\b|^\S*node \S*\/tsx(\/\S+)? watch /.test(command);
}

const isScript = (command: string): boolean => /^(\S*\/)?(ba|da|z)?sh( -[^c\s]+)* [^-\s]/.test(command);

export class Workers {
  readonly #began = performance.now();
  readonly #died: (how: string) => void;
  /** Where nothing else would tell, as behind a script that ends in `exec`. */
  readonly #anyCrashCounts: boolean;
  /** The children that each shell script had when the daemon was ready. */
  readonly #expected = new Map<number, string[]>();
  #root: number | undefined;

  constructor(command: string, died: (how: string) => void) {
    this.#died = died;
    this.#anyCrashCounts = /\.sh\b/.test(command);
  }

  hear(line: string): void {
    // Until the daemon is ready, no test can have asked it for something that fails.
    const isCrash = (this.#root === undefined || this.#anyCrashCounts) && CRASH.test(line);
    if (isCrash || DEATH.test(line)) this.#died(isCrash ? "it crashed" : line);
  }

  #tree(): Running[] {
    const all = allRunning();
    const tree = all.filter(({ pid }) => pid === this.#root);
    for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
    return tree;
  }

  /** The daemon with this id is ready. */
  ready(pid: number): void {
    this.#root = pid;
    const tree = this.#tree();
    for (const script of tree.filter((each) => isScript(each.command()))) {
      const children = tree.filter(({ parent }) => parent === script.pid).map((each) => each.command());
      if (children.length > 1) this.#expected.set(script.pid, children);
    }
  }

  #missing(): string | undefined {
    const tree = this.#tree();
    for (const each of tree) {
      const children = tree.filter(({ parent }) => parent === each.pid).map((child) => child.command());
      if (!children.length && isWatcher(each.command())) return "its watcher waits for an edit";
      const expected = this.#expected.get(each.pid) ?? [];
      const gone = expected.find((command) => !children.includes(command));
      if (children.length < expected.length) return `"${gone}" has ended`;
    }
    return undefined;
  }

  /** Waits for a worker that is about to die, and tells of one that has. `isWorker` says that the daemon itself is one. */
  async confirm(isWorker: boolean, isUp: () => boolean, signal: AbortSignal): Promise<void> {
    const commands = this.#tree().map((each) => each.command());
    if (
      !isWorker &&
      !commands.some(
        (each) => isWatcher(each) || isScript(each) || /&|\bconcurrently\b/.test(each.replace(/&&|>&/g, "")),
      )
    )
      return;
    const asked = performance.now();
    for (let busy = asked, now = asked; isUp() && now - asked < LONGEST_WAIT; now = performance.now()) {
      if (now - this.#began > SHORTEST_LIFE && now - busy > QUIET) break;
      // One reading may catch a worker that only wakes to poll.
      const isBusy = (): boolean => this.#tree().some(({ isRunning }) => isRunning);
      const wasBusy = isBusy();
      await sleep(SAMPLE, signal);
      if (wasBusy && isBusy()) busy = performance.now();
    }
    if (!isUp() || !this.#missing()) return;
    // A watcher may be between two runs.
    await sleep(QUIET, signal);
    const missing = this.#missing();
    if (missing) this.#died(missing);
  }
}

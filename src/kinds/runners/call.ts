// Finds the test runner in a shell command, also behind `npm test` and the like.
import { posix } from "node:path";
import { runners } from "./kinds.ts";
import type { TestRunner, Words } from "./runner.ts";
import { quote, unquote } from "./words.ts";

/** The scripts of the package.json in a directory, which is given from the command's own. */
export type ScriptsIn = (dir: string) => Readonly<Record<string, string | undefined>>;

export interface Call {
  readonly runner: TestRunner;
  readonly args: Words;
  /** Where the runner starts, from the command's directory. */
  readonly dir: string;
  /** The command, and every script on the way to the runner. */
  readonly text: string;
  /** The first step that runs before the runner, and does more than prepare the shell. */
  readonly earlier: string | undefined;
  /** The whole command, with other words after the runner's name. */
  with(args: Words): string;
  /** The same, with no other step than those that prepare the shell. */
  alone(args: Words): string;
}

/** A simple command. `end` is where its words end, before any redirection. */
interface SimpleCommand {
  readonly words: string[];
  readonly start: number;
  end: number;
  redirected?: boolean;
}

const WORD = String.raw`(?:'[^']*'|"(?:[^"\\]|\\.)*"|\$\([^()]*\)|\$\{[^{}]*\}|\`[^\`]*\`|\\[^\n]|[^\s'"\\;&|()<>])+`;
const TOKEN = new RegExp(String.raw`#[^\n]*|\\\n|(\d*[<>]+&?\s*${WORD})|(${WORD})|([;&|()\n])`, "gs");

function stepsOf(command: string): SimpleCommand[] {
  const steps: SimpleCommand[] = [];
  let open: SimpleCommand | undefined;
  for (const { 1: redirection, 2: word, 3: separator, index } of command.matchAll(TOKEN)) {
    if (separator) open = undefined;
    else if (open && redirection) open.redirected = true;
    else if (word && !open?.redirected) {
      open ??= { words: [], start: index, end: index };
      if (open.words.push(word) === 1) steps.push(open);
      open.end = index + word.length;
    }
  }
  return steps;
}

const ASSIGNMENT = /^\w+=/;
const PREPARES_SHELL = /^(cd|export|unset|set|source|\.)$/;
/** Programs that run the rest of their words here, with the same files. */
const LAUNCHER =
  /^(npx|pnpx|bunx|npm|pnpm|yarn|bun|node|tsx|env|exec|time|timeout|cross-env|dotenvx?|env-cmd|c8|nyc|xvfb-run|python[\d.]*|uv|poetry|pipenv|pdm|coverage|bundle|php|go)$/;
const RUNS_SCRIPT =
  /^(npm|pnpm|yarn|bun)(?: (?:-s|--silent))?( run(?:-script)?)?(?: (?:-s|--silent))? ([\w][\w:.-]*)(?= |$)/;

const lengthOf = (match: string): number => match.split(" ").length;

/** The calls that a step makes by naming a script. */
function callsOfScript(words: Words, at: number, dir: string, scriptsIn: ScriptsIn, depth: number): Call[] | undefined {
  const [whole = "", manager, run, named] = RUNS_SCRIPT.exec(words.slice(at).map(unquote).join(" ")) ?? [];
  const name = named === "t" && !run ? "test" : named;
  const scripts = name ? scriptsIn(dir) : {};
  // `bun test` is Bun's own runner.
  if (!name || !scripts[name] || (!run && (manager === "bun" || (manager === "npm" && name !== "test")))) return;
  const rest = words.slice(at + lengthOf(whole));
  // Before `--`, a flag is npm's own, and may name another package.
  if (depth > 4 || (manager === "npm" && rest.length && rest[0] !== "--")) return [];
  const own = [scripts[name], ...rest.slice(rest[0] === "--" ? 1 : 0)].join(" ");
  const [pre, post] = [scripts[`pre${name}`], scripts[`post${name}`]];
  const all = [pre && `(${pre})`, pre || post ? `(${own})` : own, post && `(${post})`].filter(Boolean).join(" && ");
  const inline = (script: string): string =>
    [...words.slice(0, at), "env", `npm_lifecycle_event=${name}`, "sh", "-c", quote(script)].join(" ");
  const dashes = manager === "npm" && !rest.length ? " --" : "";
  return callsIn(all, dir, scriptsIn, depth + 1).map((call) => ({
    ...call,
    alone: (args) => inline(call.alone(args)),
    with(args) {
      const edited = call.with(args);
      if (edited === all) return words.join(" ");
      // The package manager can add words only to the end of the script.
      return edited.startsWith(`${all} `) ? words.join(" ") + dashes + edited.slice(all.length) : inline(edited);
    },
  }));
}

/** The calls of one step. Their `with` and `alone` give that step. */
function callsOfStep(words: Words, dir: string, scriptsIn: ScriptsIn, depth: number): Call[] {
  const first = words.findIndex((word) => !ASSIGNMENT.test(word));
  const plain = words.map(unquote);
  for (let at = first; at >= 0 && at < words.length; at++) {
    const behind = callsOfScript(words, at, dir, scriptsIn, depth);
    if (behind) return behind;
    const line = [posix.basename(plain[at] ?? ""), ...plain.slice(at + 1)].join(" ");
    for (const runner of runners) {
      const match = runner.called.exec(line);
      if (!match || (plain.includes("npm") && !plain.slice(0, at).includes("--"))) continue;
      const head = words.slice(0, at + lengthOf(match[0]));
      const step = (args: Words): string => [...head, ...args].join(" ");
      return [{ runner, args: words.slice(head.length), dir, text: "", earlier: undefined, with: step, alone: step }];
    }
    if (!LAUNCHER.test(posix.basename(plain[first] ?? ""))) break;
  }
  return [];
}

function callsIn(command: string, from: string, scriptsIn: ScriptsIn, depth: number): Call[] {
  let dir = from;
  let earlier: string | undefined;
  const preparing: string[] = [];
  return stepsOf(command).flatMap(({ words, start, end }) => {
    const [before, step, after] = [command.slice(0, start), command.slice(start, end), command.slice(end)];
    if (PREPARES_SHELL.test(words[0] ?? "") || words.every((word) => ASSIGNMENT.test(word))) {
      if (words[0] === "cd") dir = posix.join(dir, unquote(words[1] ?? "."));
      preparing.push(step);
      return [];
    }
    const prepared = [...preparing];
    const calls = callsOfStep(words, dir, scriptsIn, depth).map(
      (call): Call => ({
        ...call,
        text: `${command}\n${call.text}`,
        earlier: earlier ?? call.earlier,
        with: (args) => (args.join(" ") === call.args.join(" ") ? command : before + call.with(args) + after),
        alone: (args) => [...prepared, call.alone(args)].join(" && "),
      }),
    );
    earlier ??= step;
    return calls;
  });
}

/** The one call of a known runner in a command. With several, no one report or listing would speak for them all. */
export function findCall(command: string, scriptsIn: ScriptsIn = () => ({})): Call | undefined {
  const calls = callsIn(command, ".", scriptsIn, 0);
  return calls.length === 1 ? calls[0] : undefined;
}

// Shell text as a list of commands, each with the directory and the variables that the lines before it left.
import { posix } from "node:path";
import { forEachChild, parse, type Command as Simple, type SyntaxNode } from "unbash";
import { quote } from "../../../kinds/runners/words.ts";
import type { Env } from "../../../model/data.ts";

export interface Word {
  /** As written, and without its quotes. */
  readonly text: string;
  readonly value: string;
}

export interface Origin {
  readonly dir: string;
  readonly env: Env;
  /** Where the team wrote it, in words that fit after "From". */
  readonly from: string;
}

export interface ShellCommand extends Origin {
  /** A loop, a condition or a function is one word, whose value is its kind, such as `While`. */
  readonly words: readonly Word[];
  /** The redirections, pipes and `||` that follow the words. */
  readonly tail: string;
  readonly background: boolean;
  /** The commands in a loop, a condition or a function. */
  readonly inside?: readonly ShellCommand[] | undefined;
  /** What an `echo` or a here-document puts in a file. */
  readonly writes?: { readonly file: string; readonly text: string } | undefined;
}

export const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(" ");

export const valuesOf = (words: readonly Word[]): string[] => words.map(({ value }) => value);

export const inDirectory = (dir: string, command: string): string =>
  dir === "." ? command : `cd ${quote(dir)} && ${command}`;

/** Several commands, each in its own directory, as one. */
export function chain(commands: readonly string[]): string {
  if (commands.length < 2) return commands.join("");
  return commands.map((command) => (/^cd |\|\|/.test(command) ? `(${command})` : command)).join(" && ");
}

/** The value of a flag, written as `--flag value` or `--flag=value`, each time that it is given. */
export function flagValues(args: readonly string[], flag: RegExp): string[] {
  return args.flatMap((arg, index) => {
    const [name = "", value = args[index + 1]] = arg.split(/=(.*)/s);
    return flag.test(name) && value !== undefined ? value : [];
  });
}

/** A word that is one variable, as the words that it holds. Addresses and logins stay, since a run has its own. */
function expand(word: Word, env: Env): Word[] {
  const [, name = ""] = /^\$\{?(\w+)\}?$/.exec(word.text) ?? [];
  const held = env[name] ?? "";
  const isPlain = /^[\w ./:=,@-]+$/.test(held) && !/PORT|HOST|UR[LI]|DB|DATABASE|USER|PASS|SECRET|KEY|TOKEN/.test(name);
  return isPlain ? (held.match(/\S+/g) ?? []).map((text) => ({ text, value: text })) : [word];
}

function writesOf(node: Simple, args: readonly Word[]): ShellCommand["writes"] {
  const output = node.redirects.find(({ operator }) => operator === ">" || operator === ">>");
  const here = node.redirects.find((each) => each.type === "HereDoc");
  const text = here?.body.text ?? (node.name?.value === "echo" ? valuesOf(args).join(" ") : undefined);
  return output?.type === "Redirect" && output.target && text !== undefined
    ? { file: output.target.value, text }
    : undefined;
}

/** `script` is the path of the file that `source` comes from, for `cd "$(dirname "$0")"`. */
export function parseCommands(source: string, place: Origin, script?: string): ShellCommand[] {
  let { dir, env } = place;

  const simple = (node: Simple, end: number, background: boolean): ShellCommand[] => {
    const assigned = Object.fromEntries(
      [...node.prefix, ...(node.name?.value === "export" ? node.args : [])].flatMap((each) =>
        each.type === "Assignment" && each.value.type === "Word" ? [[each.name, each.value.value]] : [],
      ),
    );
    if (!node.name || node.name.value === "export") {
      env = { ...env, ...assigned };
      return [];
    }
    const words = [node.name, ...node.args].flatMap((each) =>
      expand({ text: each.text, value: each.type === "Word" ? each.value : each.text }, env),
    );
    if (/^(cd|pushd)$/.test(node.name.value)) {
      const [, beside, target = "."] = /^(\$\(dirname [^)]*\))?(.*)/s.exec(words[1]?.value ?? ".") ?? [];
      dir = posix.join(beside && script ? posix.dirname(script) : dir, target).replace(/\/$/, "");
      return [];
    }
    const tail = source.slice((node.args.at(-1) ?? node.name).end, end);
    const writes = writesOf(node, words.slice(1));
    return [{ dir, env: { ...env, ...assigned }, from: place.from, words, tail, background, writes }];
  };

  const walk = (node: SyntaxNode, background = false, end = node.end): ShellCommand[] => {
    switch (node.type) {
      case "Script":
      case "CompoundList":
        return node.commands.flatMap((each) => walk(each, background));
      case "Statement":
        return walk(node.command, background || node.background);
      case "BraceGroup":
        return walk(node.body, background);
      case "Subshell": {
        const before = { dir, env };
        const commands = walk(node.body, background);
        ({ dir, env } = before);
        return commands;
      }
      case "Command":
        return simple(node, end, background);
      case "Pipeline":
        return node.commands[0]?.type === "Command" && !node.prefixes.some(({ type }) => type === "Negation")
          ? simple(node.commands[0], end, background)
          : whole(node, end, background);
      case "AndOr": {
        // From the first `||` on, the rest belongs to the command before it.
        const last = node.operators.includes("||") ? node.operators.indexOf("||") : node.operators.length;
        return node.commands
          .slice(0, last + 1)
          .flatMap((each, index) => walk(each, background && index === last, index === last ? node.end : each.end));
      }
      case "If":
        // A script that asks whether a program is installed says under `else` what it does with no help.
        if (node.elif.length || !/\b(command -v|which) /.test(source.slice(node.clause.pos, node.clause.end)))
          return whole(node, end, background);
        return node.else ? walk(node.else, background) : [];
      default:
        return whole(node, end, background);
    }
  };

  const whole = (node: SyntaxNode, end: number, background: boolean): ShellCommand[] => {
    const inside: ShellCommand[] = [];
    const before = { dir, env };
    const visit = (child: SyntaxNode): void => {
      if (child.type === "Command") inside.push(...simple(child, child.end, false));
      else forEachChild(child, visit);
    };
    forEachChild(node, visit);
    ({ dir, env } = before);
    const words = [{ text: source.slice(node.pos, end), value: node.type }];
    return [{ dir, env, from: place.from, words, tail: "", background, inside }];
  };

  return walk(parse(source));
}

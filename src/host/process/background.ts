// A shell says nothing when a command that it started with `&` fails. This makes it say so, in the daemon's output.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { forEachChild, parse, type Command as Simple, type SyntaxNode } from "unbash";
import type { Command, Scope } from "../../model/context.ts";
import { attempt } from "../../model/errors.ts";
import { readText } from "../input/text.ts";
import { readManifest } from "../packages/packages.ts";

export const BACKGROUND_FAILED = "a command behind & exited with code";
const SHELL = /^(\S*\/)?(ba|da)?sh$/;
const SHEBANG = /^#! ?(?:\S*env )?(\S+( -\w+)?) *$/m;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

type Edit = readonly [from: number, to: number, text: string];

/** Gives a shell the reporting text of the script that it would read, under the script's own name. */
function inlined({ name, args }: Simple, dir: string): Edit[] {
  const [first, second] = name?.value === "exec" ? args : [name, ...args];
  if (!first) return [];
  const file = SHELL.test(first.text) ? second : first;
  if (!file || !/^[\w./-]+$/.test(file.text) || (file === first && !file.text.includes("/"))) return [];
  const source = attempt(() => readText(resolve(dir, file.text), file.text, 64 * 1024)) ?? "";
  const shell = file === first ? (SHEBANG.exec(source)?.[1] ?? "") : first.text;
  if (!SHELL.test(shell.replace(/ .*/, "")) || /BASH_SOURCE|\r/.test(source)) return [];
  const text = reporting(source);
  return text === source ? [] : [[first.pos, file.end, `${shell} -c ${quoted(text)} ${file.text}`]];
}

/** With `dir`, it also looks into the shell scripts that `line` runs there. */
function reporting(line: string, dir?: string): string {
  // With `$!` a line manages its own jobs.
  if (line.includes("$!")) return line;
  const edits: Edit[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Command") return void edits.push(...(dir && !/\bcd /.test(line) ? inlined(node, dir) : []));
    if (node.type === "Word") return;
    forEachChild(node, visit);
    if (node.type !== "Statement" || !node.background) return;
    edits.push([node.command.end, node.command.end, ` || echo "${BACKGROUND_FAILED} $?" >&2`]);
  };
  visit(parse(line));
  return edits.reduceRight((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), line);
}

/** A shell for npm, pnpm and Yarn 1 that does the same for the scripts of the package, unless it has chosen its own. */
function scriptShell({ dir, env, scratch }: Scope): string | undefined {
  const scripts = Object.values(attempt(() => readManifest(dir))?.scripts ?? {});
  // The longest first, since arguments follow the script.
  const cases = scripts
    .filter((script) => typeof script === "string" && reporting(script, dir) !== script)
    .sort((a, b) => b.length - a.length)
    .map(
      (script) => `${quoted(script)}*) exec /bin/sh -c ${quoted(reporting(script, dir))}"\${2#${quoted(script)}}";;`,
    );
  const settings = attempt(() => readFileSync(join(dir, ".npmrc"), "utf8")) ?? "";
  if (!cases.length || env.npm_config_script_shell || settings.includes("script-shell")) return undefined;
  const path = join(scratch, `shell-${randomBytes(4).toString("hex")}`);
  writeFileSync(path, ["#!/bin/sh", "case $2 in", ...cases, "esac", 'exec /bin/sh "$@"', ""].join("\n"), {
    mode: 0o755,
  });
  return path;
}

export function withBackgroundReported(scope: Scope, command: Command): Command {
  if (typeof command.run !== "string") return command;
  const shell = scriptShell(scope);
  const env = shell && { npm_config_script_shell: shell, pnpm_config_script_shell: shell };
  return { ...command, run: reporting(command.run, scope.dir), env: { ...env, ...command.env } };
}

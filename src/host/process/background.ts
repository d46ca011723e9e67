// A shell says nothing when a command that it started with `&` fails. This makes it say so, in the daemon's output.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command, Scope } from "../../model/context.ts";
import { attempt } from "../../model/errors.ts";
import { readManifest } from "../packages/packages.ts";

export const BACKGROUND_FAILED = "a command behind & exited with code";
/** Quoted text, which is passed over, or a lone `&`, as opposed to `&&`, `2>&1` or `&>`. */
const AMPERSAND = /'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(?<![&<>|;])(&)(?![&>])/gs;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function reporting(line: string): string {
  // With `$!` a line manages its own jobs. In arithmetic and here-documents an `&` is something else.
  if (/\$!|\$\(\(|<</.test(line)) return line;
  return line.replace(AMPERSAND, (whole, lone) => (lone ? `|| echo "${BACKGROUND_FAILED} $?" >&2 &` : whole));
}

/** A shell for npm, pnpm and Yarn 1 that does the same for the scripts of the package, unless it has chosen its own. */
function scriptShell({ dir, env, scratch }: Scope): string | undefined {
  const scripts = Object.values(attempt(() => readManifest(dir))?.scripts ?? {});
  // The longest first, since arguments follow the script.
  const cases = scripts
    .filter((script) => typeof script === "string" && reporting(script) !== script)
    .sort((a, b) => b.length - a.length)
    .map((script) => `${quoted(script)}*) exec /bin/sh -c ${quoted(reporting(script))}"\${2#${quoted(script)}}";;`);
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
  return { ...command, run: reporting(command.run), env: { ...env, ...command.env } };
}

import { existsSync } from "node:fs";
import { MiB, readText } from "../host/input/text.ts";
import type { Env } from "../model/data.ts";
import { Halt } from "../model/errors.ts";

/** A remote world has no ports, and has an address only after its build. */
function isAbsentAddress(name: string, known: Env): boolean {
  return !(known.PORT && known.WORLDGATE_URL) && /^(PORT|WORLDGATE_URL|WORLDGATE_(PORT|URL)_\w+)$/.test(name);
}

/**
 * Fills in `${NAME}` and `${NAME:-fallback}`, layer over layer; `$${` is a literal `${`. An unset name halts as
 * `unavailable` when `strict`, and otherwise leaves its variable out. `filled` hears of each value that others went into.
 */
export function expand(
  layers: readonly Env[],
  known: Env,
  strict: boolean,
  filled?: (name: string, value: string, pieces: Env) => void,
): Record<string, string> {
  const result: Record<string, string> = {};
  for (const [name, template] of layers.flatMap((layer) => Object.entries(layer))) {
    let unset: string | undefined;
    const pieces: Record<string, string> = {};
    const value = template.replace(/\$\$\{|\$\{(\w+)(?::-([^}]*))?\}/g, (_, wanted?: string, fallback?: string) => {
      if (!wanted) return "${";
      // GitHub hands over a missing secret as an empty one.
      const piece = result[wanted] || known[wanted];
      if (piece) pieces[wanted] = piece;
      const found = piece || fallback;
      if (found === undefined) unset ??= wanted;
      return found ?? "";
    });
    if (Object.keys(pieces).length) filled?.(name, value, pieces);
    if (!unset) result[name] = value;
    else if (strict && !isAbsentAddress(unset, known)) {
      const advice = `Set it, write \${${unset}:-fallback}, or list it in "requires" if it is one of worldgate's credentials`;
      throw new Halt("unavailable", `env.${name} needs ${unset}, which is not set. ${advice}`);
    }
  }
  return result;
}

export interface Exports {
  readonly exported: Env;
  /** Why some of it could not be read. The rest still counts, as it may hold secrets. */
  readonly fault?: Halt | undefined;
}

/** Reads what a `setup` command exported: `KEY=value` lines, or GitHub's `KEY<<END` blocks. */
export function parseExports(text: string): Exports {
  const exported: Record<string, string> = {};
  let fault: Halt | undefined;
  const lines = text.split("\n");
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]?.trim() ?? "";
    if (!line || line.startsWith("#")) continue;
    const [, name, sign, rest = ""] = /^(?:export\s+)?([A-Za-z_]\w*)\s*(=|<<)\s*(.*)$/s.exec(line) ?? [];
    const end = sign === "<<" ? lines.indexOf(rest, at + 1) : at;
    if (!name || end < 0) {
      // The line itself may hold a secret.
      const what = `a line ${at + 1} to WORLDGATE_ENV that is not KEY=value, nor a closed KEY<<END`;
      fault ??= new Halt("broken", `setup wrote ${what}`);
      continue;
    }
    exported[name] = sign === "<<" ? lines.slice(at + 1, end).join("\n") : rest.replace(/^(["'])(.*)\1$/s, "$2");
    at = end;
  }
  return { exported, fault };
}

export function readExports(file: string): Exports {
  return parseExports(existsSync(file) ? readText(file, "WORLDGATE_ENV", MiB) : "");
}

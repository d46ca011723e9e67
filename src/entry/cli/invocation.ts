import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import type { Env } from "../../model/data.ts";
import { UsageError } from "../../model/errors.ts";
import type { Workspace } from "../../model/workspace.ts";
import { print, printJson } from "./output.ts";

export interface Invocation extends Workspace {
  readonly json: boolean;
  /** Prints `document` under `--json`, and otherwise the text. Exits 1 unless `green`. */
  finish(document: unknown, text: () => string, green?: boolean): void;
}

/** Reads the flags that every command takes. */
export function invocation(command: Command): Invocation {
  const flags = command.optsWithGlobals<{ C?: string; out: string; json?: boolean }>();
  const named = resolve(flags.C ?? ".");
  if (!statSync(named, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`-C ${flags.C}: no such directory. Name the project's root.`);
  }
  const root = realpathSync(named);
  const out = resolve(root, flags.out);
  let nearest = out;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory())
    throw new UsageError(`--out ${flags.out}: ${nearest} is a file. Name a directory.`);
  const json = flags.json ?? false;
  return {
    root,
    out,
    host: { ...process.env } as Env,
    json,
    finish(document, text, green = true) {
      if (json) printJson(document);
      else print(process.stdout, text());
      process.exitCode = green ? 0 : 1;
    },
  };
}

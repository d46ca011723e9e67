import { relative } from "node:path";
import type { Look } from "../../gate/summary/terminal.ts";
import { inert } from "../../model/plain-text.ts";
import type { Workspace } from "../../model/workspace.ts";

export function print(stream: NodeJS.WriteStream, text: string): void {
  stream.write(`${inert(text)}\n`);
}

/** The same JSON, spelled so that GitHub's runner finds no workflow command in it. */
export function printJson(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2).replaceAll("##[", "#\\u0023[")}\n`);
}

export function asTyped(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith("..") ? path : near;
}

export function lookOf({ root, out }: Workspace): Look {
  return {
    colour: Boolean(process.stdout.isTTY && process.stdout.hasColors()),
    out: asTyped(out),
    root: asTyped(root),
  };
}

import { relative } from "node:path";
import { inert } from "../render/plain.ts";
import type { Look } from "../render/terminal.ts";

export function print(stream: NodeJS.WriteStream, text: string): void {
  stream.write(`${inert(text)}\n`);
}

/** The same JSON, spelled so that GitHub's runner finds no workflow command in it. */
export function printJson(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2).replaceAll("##[", "#\\u0023[")}\n`);
}

export function lookOf(out: string): Look {
  const near = relative(process.cwd(), out);
  return {
    colour: Boolean(process.stdout.isTTY && process.stdout.hasColors()),
    out: near.startsWith("..") ? out : near,
  };
}

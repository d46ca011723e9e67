import { stripVTControlCharacters } from "node:util";

/** Text with no control characters but line breaks and tabs. */
export function visible(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function oneLine(text: string): string {
  return visible(text).replace(/\s+/g, (space) => (space.includes("\n") ? " " : space));
}

/** Breaks up whatever GitHub's runner would take for a workflow command. */
export function inert(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

/** One word of a shell command. */
export function shellWord(word: string): string {
  if (/^\w[\w@%+=:,./-]*$|^--?[\w-]+$/.test(word)) return word;
  // What would be changed on its way to the reader is written as bytes.
  if (word === inert(oneLine(word)) && !word.includes("\t")) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = (char: string): string => Buffer.from(char).toString("hex").replace(/../g, "\\x$&");
  return `$'${word.replace(/[^\p{L}\p{N} ._-]/gu, bytes)}'`;
}

import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { escapePath, globSync } from "tinyglobby";
import { cannotWrite, MARKER } from "./out.ts";

/** Writes the whole file or none of it. */
export function writeWhole(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    writeFileSync(partial, text);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Removes a file, and what a killed `writeWhole` left beside it. */
export function removeWhole(path: string): void {
  const partials = globSync(`${escapePath(basename(path))}.*.partial`, { cwd: dirname(path), absolute: true });
  for (const each of [...partials, path]) rmSync(each, { force: true });
}

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** Makes the output directory, and keeps git from seeing it unless it contains the user's own files. */
export function openOut(out: string): void {
  try {
    mkdirSync(out, { recursive: true });
    if (basename(out) !== ".worldgate") writeFileSync(join(out, MARKER), "");
  } catch (error) {
    throw cannotWrite(out, error);
  }
  const ours = /^(plan\.json|verdict\.json|summary\.md|report\.html|up|results|logs|artifacts|cache|ledger)$/;
  if (!existsSync(join(out, ".gitignore")) && readdirSync(out).every((name) => name === MARKER || ours.test(name))) {
    writeWhole(join(out, ".gitignore"), "*\n");
  }
}

export function digestOf(value: unknown, length = 64): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}

/** A file name that no other text gives, and that every file system and GitHub's artifacts take. */
export function fileName(text: string): string {
  const escaped = text.replace(/^\.|\.$|[^\p{L}\p{N}._@+~-]/gu, (char) =>
    Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
  return Buffer.byteLength(escaped) > 160 ? `${[...escaped].slice(0, 32).join("")}%${digestOf(text, 16)}` : escaped;
}

/** A leg's id as a relative path: `<world>/<the rest>`. */
export function legPath(id: string): string {
  const slash = id.indexOf("/");
  return `${id.slice(0, slash)}/${fileName(id.slice(slash + 1))}`;
}

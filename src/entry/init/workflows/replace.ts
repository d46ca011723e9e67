// How `init --force` tells its own files from those that someone has edited, and keeps the edits.
import { existsSync, lstatSync, renameSync } from "node:fs";
import { join } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import { digestOf, writeWhole } from "../../../host/store/files.ts";
import { messageOf, UsageError } from "../../../model/errors.ts";

export interface PutFile {
  /** From the repository's top. */
  readonly path: string;
  /** A file is `kept` when it differs from what init would write, and `--force` was not given. */
  readonly state: "written" | "unchanged" | "kept";
  /** Where the file that it replaced is now, if that one had edits. */
  readonly copy?: string;
}

export interface WantedFile {
  readonly path: string;
  readonly text: string;
  /** Whether a file with this text is as some `init` wrote it, so that replacing it loses nothing. */
  isUnedited(text: string): boolean;
}

const CHECKSUM = /^# Checksum \w+\..*\n/m;

function withChecksum(text: string): string {
  const line = `# Checksum ${digestOf(text, 12)}. If you edit this file, \`init --force\` keeps a copy of it.\n`;
  return text.replace("\n", `\n${line}`);
}

export function workflowFile(path: string, text: string): WantedFile {
  return { path, text: withChecksum(text), isUnedited: (found) => found === withChecksum(found.replace(CHECKSUM, "")) };
}

/** A name that GitHub does not run, and that no earlier copy has. */
function freeName(top: string, path: string): string {
  for (let count = 1; ; count++) {
    const name = `${path}.edited${count > 1 ? `-${count}` : ""}`;
    if (!lstatSync(join(top, name), { throwIfNoEntry: false })) return name;
  }
}

export function put(top: string, { path, text, isUnedited }: WantedFile, force: boolean): PutFile {
  const file = join(top, path);
  const found = existsSync(file) ? readText(file, path, MiB).replaceAll("\r\n", "\n") : undefined;
  if (found?.replace(CHECKSUM, "") === text.replace(CHECKSUM, "")) return { path, state: "unchanged" };
  if (found !== undefined && !force) return { path, state: "kept" };
  const copy = found === undefined || isUnedited(found) ? undefined : freeName(top, path);
  try {
    if (copy) renameSync(file, join(top, copy));
    writeWhole(file, text);
  } catch (error) {
    throw new UsageError(`${path}: cannot be written (${messageOf(error)}).`);
  }
  return { path, state: "written", ...(copy && { copy }) };
}

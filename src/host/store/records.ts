import { existsSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { commitId } from "../../model/baseline.ts";
import { attempt, messageOf } from "../../model/errors.ts";
import { type RunRecord, recordSchema } from "../../model/record.ts";
import { firstLine } from "../../model/words.ts";
import { MiB, readText } from "../input/text.ts";
import { writeWhole } from "./files.ts";

/** For each world. */
const KEPT = 20;

export function recordsDir(out: string, world: string): string {
  return join(out, "cache", "records", world);
}

export function recordPath(out: string, world: string, commit: string): string {
  return join(recordsDir(out, world), `${commit}.json`);
}

/** The commits that have a record of this world here. */
export function recordedCommits(out: string, world: string): string[] {
  const names = attempt(() => readdirSync(recordsDir(out, world))) ?? [];
  return names.map((name) => name.replace(/\.json$/, "")).filter((name) => commitId.safeParse(name).success);
}

/** The record, or a sentence that says why it cannot be used. It never throws: no check fails for want of a record. */
export function readRecord(out: string, world: string, commit: string): RunRecord | string {
  const path = recordPath(out, world, commit);
  const subject = `The record of ${commit.slice(0, 7)} in ${world}`;
  if (!existsSync(path)) return `${subject} is missing.`;
  let json: unknown;
  try {
    json = JSON.parse(readText(path, "the file", 256 * MiB));
  } catch (error) {
    return `${subject} is damaged${error instanceof SyntaxError ? "" : ` (${firstLine(messageOf(error))})`}.`;
  }
  const version = z.object({ version: z.number() }).safeParse(json).data?.version ?? 0;
  if (version > 1) return `${subject} has format version ${version}, from a newer worldgate.`;
  const record = recordSchema.safeParse(json).data;
  if (record?.commit !== commit || record.world !== world) return `${subject} is damaged.`;
  // The least recently used records are removed first, which spares the base of a long branch.
  attempt(() => utimesSync(path, new Date(), new Date()));
  return record;
}

export function findRecord(out: string, world: string, commit: string): RunRecord | undefined {
  const record = readRecord(out, world, commit);
  return typeof record === "string" ? undefined : record;
}

export function writeRecord(out: string, record: RunRecord): void {
  writeWhole(recordPath(out, record.world, record.commit), `${JSON.stringify(record)}\n`);
  const files = recordedCommits(out, record.world).map((commit) => {
    const path = recordPath(out, record.world, commit);
    return { path, used: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
  for (const { path } of files.sort((a, b) => b.used - a.used).slice(KEPT)) rmSync(path, { force: true });
}

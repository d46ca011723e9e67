import { join } from "node:path";
import { globSync } from "tinyglobby";
import { messageOf } from "../../model/errors.ts";
import { type LegResult, legResultSchema } from "../../model/result.ts";
import { legPath, writeWhole } from "./files.ts";
import { readStored } from "./stored.ts";

export function resultPath(out: string, leg: string, attempt: number): string {
  return join(out, "results", `${legPath(leg)}.${attempt}.json`);
}

export function writeResult(out: string, result: LegResult): void {
  writeWhole(resultPath(out, result.leg, result.attempt), `${JSON.stringify(result)}\n`);
}

interface StoredResults {
  readonly results: LegResult[];
  readonly unreadable: { readonly file: string; readonly why: string }[];
}

/** Reads every result under `out/results`, however deep. What counts is inside a file, not its name. */
export function readResults(out: string): StoredResults {
  const found: StoredResults = { results: [], unreadable: [] };
  for (const file of globSync("results/**/*.json", { cwd: out, dot: true }).sort()) {
    try {
      found.results.push(readStored(join(out, file), file, legResultSchema));
    } catch (error) {
      found.unreadable.push({ file, why: messageOf(error) });
    }
  }
  return found;
}

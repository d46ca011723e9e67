import { existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { entriesOf, refuseRepeats, refuseUnknown } from "../../host/input/config-file.ts";
import { type Document, mistake, type Path } from "../../host/input/document.ts";
import { nodesIn, parseScript, propertyOf, stringsIn } from "../../host/input/js-source.ts";
import { MiB, readText } from "../../host/input/text.ts";
import type { ModelShard } from "../../model/config.ts";
import { UsageError } from "../../model/errors.ts";
import { few } from "../../model/words.ts";
import { DEV_SERVER, REAL_MODEL, REDEPLOY } from "./placement.ts";

const SUFFIX = ".eval.ts";
/** Reads as an eval's name, though eve loads only `SUFFIX`. */
const NEAR_MISS = /\.evals?\.[cm]?[jt]sx?$/i;

export interface EvalFiles {
  readonly evals: string[];
  readonly realModelEvals: string[];
  readonly redeployEvals: string[];
  readonly devServerEvals: string[];
  /** Paths from the root. */
  readonly misnamed: string[];
}

/** The strings in every `tags: [...]` of the code. */
function tagsIn(source: string): string[] {
  return nodesIn(parseScript(source)).flatMap((node) => stringsIn(propertyOf(node, "tags")));
}

/** What `tsc` leaves beside its source. */
function isCompiled(path: string): boolean {
  return path.endsWith(".eval.js") && existsSync(path.replace(/js$/, "ts"));
}

/** Reads tags from the source, as planning runs with nothing installed. A leg checks them against eve's own list. */
export function scanEvals(root: string, dir: string): EvalFiles {
  const found: EvalFiles = { evals: [], realModelEvals: [], redeployEvals: [], devServerEvals: [], misnamed: [] };
  const visit = (prefix: string): void => {
    const folder = join(root, dir, "evals", prefix);
    for (const entry of entriesOf(folder).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && entry.name !== "node_modules") visit(`${prefix}${entry.name}/`);
      else if (entry.name.endsWith(SUFFIX) && (entry.isFile() || statSync(path, { throwIfNoEntry: false })?.isFile())) {
        const id = prefix + entry.name.slice(0, -SUFFIX.length);
        const tags = tagsIn(readText(path, `${dir}/evals/${id}${SUFFIX}`, 16 * MiB));
        found.evals.push(id);
        if (tags.includes(REAL_MODEL)) found.realModelEvals.push(id);
        if (tags.includes(REDEPLOY)) found.redeployEvals.push(id);
        if (tags.includes(DEV_SERVER)) found.devServerEvals.push(id);
      } else if (entry.isFile() && NEAR_MISS.test(entry.name) && !isCompiled(path)) {
        found.misnamed.push(posix.join(dir, "evals", prefix, entry.name));
      }
    }
  };
  visit("");
  return found;
}

export function refuseMisnamed([file]: readonly string[]): void {
  if (!file) return;
  const advice = `Rename it to ${posix.basename(file).replace(NEAR_MISS, SUFFIX)}, or, if it is no eval, take "eval" out of its name.`;
  throw new UsageError(`${file}: eve loads only *${SUFFIX}, so this would never run. ${advice}`);
}

export function checkShards(document: Document, path: Path, shards: readonly ModelShard[], evals: string[]): void {
  refuseRepeats(document, path, shards, "shard");
  const left = new Set(evals);
  for (const [index, shard] of shards.entries()) {
    refuseUnknown(document, [...path, index, "evals"], shard.evals, evals, "eval");
    for (const [at, id] of shard.evals.entries()) {
      if (!left.delete(id))
        throw mistake(document, [...path, index, "evals", at], `"${id}" is listed twice. Keep one.`);
    }
  }
  if (left.size) throw mistake(document, path, `no shard has ${few([...left], 10)}. Add each eval to one shard.`);
}

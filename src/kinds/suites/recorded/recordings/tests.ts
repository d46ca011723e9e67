import { execFile } from "node:child_process";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { validate } from "../../../../host/input/document.ts";
import { parseJson } from "../../../../host/input/json.ts";
import { MiB } from "../../../../host/input/text.ts";
import type { Env } from "../../../../model/data.ts";
import { UsageError } from "../../../../model/errors.ts";
import { type Folder, findProgram, programEnv, refusesNode } from "./folder.ts";
import { outlineOf, readFile } from "./snapshots.ts";
import type { TestName } from "./test-id.ts";

export interface ListedTest extends TestName {
  readonly tags: readonly string[];
  readonly skipped: boolean;
  /** Known only when the framework did the listing. */
  readonly target?: string;
  readonly agent?: string;
}

const listing = z.object({
  pairs: z.array(
    z.object({
      file: z.string(),
      titlePath: z.array(z.string()),
      tags: z.array(z.string()),
      target: z.string(),
      agent: z.string(),
      disposition: z.string(),
    }),
  ),
});

/** Returns nothing if `e2e` cannot run. */
async function askFramework(folder: Folder, host: Env): Promise<ListedTest[] | undefined> {
  const program = folder.config && findProgram(folder);
  if (!program) return undefined;
  const options = { cwd: folder.path, env: { ...host, ...programEnv }, timeout: 120_000, maxBuffer: 64 * MiB };
  const output = await new Promise<string | undefined>((resolve, reject) => {
    execFile(program, ["list", "--reporter", "json", "--pass-with-no-tests"], options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (refusesNode(stderr)) resolve(undefined);
      else reject(new UsageError(`${folder.nameOf(".")}: \`e2e list\` failed.\n${stderr.trim() || error.message}`));
    });
  });
  if (output === undefined) return undefined;
  // A config or a test file may print as it loads.
  const json = output.slice(Math.max(output.search(/^\{\s*"pairs"/m), 0));
  const { pairs } = validate(parseJson(json, "the output of `e2e list`"), listing);
  return pairs.map(({ disposition, ...test }) => ({ ...test, skipped: disposition !== "run" }));
}

function readSources(folder: Folder): ListedTest[] {
  const files = globSync("**/*.e2e.{ts,tsx,mts,js,jsx,mjs}", { cwd: folder.path, ignore: ["**/node_modules/**"] });
  return files.sort().flatMap((file) =>
    outlineOf(readFile(folder, file), folder.nameOf(file)).tests.map(({ titlePath, tags, skipped }) => {
      if (titlePath.every((title) => title !== undefined)) return { file, titlePath, tags, skipped };
      throw new UsageError(
        `${folder.nameOf(file)}: a title is computed, so only e2e can list its tests. Install e2e, and use Node.js 24.8 or newer.`,
      );
    }),
  );
}

/** The framework's own list where it can run, and else what the test files say. */
export async function listTests(
  folder: Folder,
  host: Env,
): Promise<{ readonly listedBy: "e2e" | "source"; readonly tests: readonly ListedTest[] }> {
  const tests = await askFramework(folder, host);
  return tests ? { listedBy: "e2e", tests } : { listedBy: "source", tests: readSources(folder) };
}

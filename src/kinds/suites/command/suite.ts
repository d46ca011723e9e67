import { existsSync, renameSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { findFiles } from "../../../host/input/glob.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, UsageError } from "../../../model/errors.ts";
import type { Evidence } from "../../../model/result.ts";
import type { Suite, SuiteContext } from "../../../model/suite.ts";
import { withDetail } from "../../../model/words.ts";
import { caseOf, evidenceOf } from "../evidence.ts";
import { readJunit } from "../junit/junit.ts";
import { readJestJson } from "./jest.ts";
import { isScript, type Options } from "./options.ts";
import { playwrightVariables, withPlaywrightConfig } from "./playwright.ts";
import { instrument, withRecorded } from "./runners.ts";

/** How a shell says that it found no such command. */
const NOT_FOUND = 127;

/** A script with no report: its exit code is the case, and what it prints is kept. */
async function runScript(ctx: SuiteContext, run: string, env: Env): Promise<Evidence> {
  const path = join(ctx.scratch, "output");
  const exit = await ctx.exec({ run, label: "output", copyStdout: path, env });
  if (statSync(path).size) {
    const name = isJson(path) ? "output.json" : "output.txt";
    renameSync(path, join(ctx.scratch, name));
    await ctx.attach([name], ctx.scratch);
  }
  return { report: { cases: [caseOf(ctx.suite.name, exit)], problems: [] } };
}

function isJson(path: string): boolean {
  try {
    JSON.parse(readText(path, path, 16 * MiB));
    return true;
  } catch {
    return false;
  }
}

/** Each matching file, with a stamp that any write changes. */
function stamps(ctx: SuiteContext, glob: string | undefined): Map<string, string> {
  const files = findFiles(glob ? [glob.replaceAll("\\", "/")] : [], ctx.dir, ["**/node_modules/**"]);
  return new Map(
    files.map((file) => {
      const path = resolve(ctx.dir, file);
      const { ino, ctimeNs, size } = statSync(path, { bigint: true });
      return [path, `${ino} ${ctimeNs} ${size}`];
    }),
  );
}

async function readReports(
  ctx: SuiteContext,
  glob: string | undefined,
  before: Map<string, string>,
): Promise<Evidence["report"]> {
  const fresh = [...stamps(ctx, glob)].filter(([path, stamp]) => before.get(path) !== stamp).map(([path]) => path);
  if (fresh.length) return readJunit(fresh.map((path) => ({ path, name: relative(ctx.dir, path) })));
  if (existsSync(ctx.report)) {
    const junit = await readJunit([{ path: ctx.report, name: "the report" }]);
    return "unreadable" in junit ? (readJestJson(ctx.report, ctx.dir) ?? junit) : junit;
  }
  if (glob)
    return {
      unreadable: `it wrote no report to ${glob}${before.size ? " (what is there is from before this run)" : ""}`,
    };
  return {
    unreadable: 'it wrote no report. Have it write JUnit to $WORLDGATE_REPORT, or set "report" to a glob, or to "none"',
  };
}

function refuseFixedShard({ shard }: SuiteContext, run: string): void {
  if (shard.count === 1 || run.includes("WORLDGATE_SHARD") || !/--(test-)?shard[= ]["']?\d+\//.test(run)) return;
  throw new UsageError(
    `all ${shard.count} shards would run the same part of the tests. In "run", write the shard as $WORLDGATE_SHARD/$WORLDGATE_SHARDS.`,
  );
}

async function runTests(ctx: SuiteContext, { run, report }: Options, env: Env): Promise<Evidence> {
  refuseFixedShard(ctx, run);
  if (isScript(report)) return runScript(ctx, run, env);
  const before = stamps(ctx, report);
  // A suite that names its own report keeps its reporter's path.
  const names = report
    ? []
    : ["PLAYWRIGHT_JUNIT_OUTPUT_FILE", "PLAYWRIGHT_JUNIT_OUTPUT_NAME", "JEST_JUNIT_OUTPUT_FILE"];
  const reports = Object.fromEntries(names.map((name) => [name, ctx.report]));
  const command = instrument(ctx, run);
  const exit = await ctx.exec({ run: command.run, label: "output", env: { ...command.env, ...env, ...reports } });
  const read = await readReports(ctx, report, before);
  if (exit.code === NOT_FOUND && "unreadable" in read) {
    throw new Halt("unavailable", withDetail("it needs a program that is not on the PATH", exit.tail));
  }
  return evidenceOf(exit, "cases" in read ? withRecorded(ctx, read) : read);
}

export function create(options: Options): Suite {
  return {
    run: async (ctx, { url }) =>
      runTests(ctx, options, playwrightVariables(ctx, options.playwright, url !== undefined)),
    adapt(scope, words, url) {
      const env = playwrightVariables(scope, options.playwright, url !== undefined);
      return { words: withPlaywrightConfig(words, env), env };
    },
  };
}

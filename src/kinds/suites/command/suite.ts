import { existsSync, renameSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { findFiles } from "../../../host/input/glob.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, UsageError } from "../../../model/errors.ts";
import type { Evidence } from "../../../model/result.ts";
import type { Selection } from "../../../model/selection.ts";
import type { Suite, SuiteContext } from "../../../model/suite.ts";
import { withDetail } from "../../../model/words.ts";
import { playwrightVariables } from "../../runners/playwright-config.ts";
import { caseOf, evidenceOf } from "../evidence.ts";
import { readJunit } from "../junit/junit.ts";
import { isScript, type Options } from "./options.ts";
import { listFiles, testCommand } from "./runner.ts";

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
  if (existsSync(ctx.report)) return readJunit([{ path: ctx.report, name: "the report" }]);
  const several = findFiles(["reports/*.xml"], ctx.scratch, []);
  if (several.length) return readJunit(several.map((name) => ({ path: join(ctx.scratch, name), name: "a report" })));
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

export async function runTests(
  ctx: SuiteContext,
  options: Options,
  env: Env,
  selection?: Selection,
): Promise<Evidence> {
  const { run, report } = options;
  refuseFixedShard(ctx, run);
  if (isScript(report)) return runScript(ctx, run, env);
  const before = stamps(ctx, report);
  const tests = testCommand(ctx, options, env, selection);
  const exit = await ctx.exec(tests.command);
  const junit = await readReports(ctx, report, before);
  const read = tests.read("cases" in junit ? junit : undefined) ?? junit;
  if (exit.code === NOT_FOUND && "unreadable" in read) {
    throw new Halt("unavailable", withDetail("it needs a program that is not on the PATH", exit.tail));
  }
  return evidenceOf(exit, read);
}

/** Gives `playwright test` the configuration that uses the app's server, unless the command names one. */
function withPlaywrightConfig(words: readonly string[], env: Env): readonly string[] {
  const config = env.WORLDGATE_PLAYWRIGHT_CONFIG;
  const test = words.findIndex((word, index) => word === "test" && basename(words[index - 1] ?? "") === "playwright");
  if (!config || test < 0 || words.slice(test).some((word) => /^(-c|--config)/.test(word))) return words;
  return words.toSpliced(test + 1, 0, "--config", config);
}

export function create(options: Options): Suite {
  return {
    async run(ctx, { url }, only) {
      const env = playwrightVariables(ctx, options.playwright, url !== undefined);
      return runTests(ctx, options, env, ctx.select ?? (only && { cases: { names: only.map((name) => ({ name })) } }));
    },
    files: async (ctx, { url }) =>
      isScript(options.report)
        ? undefined
        : listFiles(ctx, options, playwrightVariables(ctx, options.playwright, url !== undefined)),
    adapt(scope, words, url) {
      const env = playwrightVariables(scope, options.playwright, url !== undefined);
      return { words: withPlaywrightConfig(words, env), env };
    },
  };
}

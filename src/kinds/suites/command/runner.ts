// Applies the table of test runners to a suite's command.
import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import * as z from "zod";
import { readManifest } from "../../../host/packages/packages.ts";
import type { Command } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import type { Report } from "../../../model/result.ts";
import type { Listing, Selection, TestFile } from "../../../model/selection.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { type Call, findCall } from "../../runners/call.ts";
import { configsMention, LISTING, recorded } from "../../runners/hooks.ts";
import { runners } from "../../runners/kinds.ts";
import type { Change, Run } from "../../runners/runner.ts";
import type { Options } from "./options.ts";

/** Linux refuses an argument of more than 128 KiB, and the shell gets the command as one. */
const MAX_COMMAND = 120_000;

const SHARD_FLAG = /--(test-)?shard[= ]/;
/** In a command, or in a runner's configuration. package.json is one, so a flag in quotes is another script's. */
const COVERAGE =
  /^[^"\n]*(--(coverage|cov|experimental-test-coverage)(?!=false)\b|\b(c8|nyc|coverage run) )|collectCoverage"?:\s*true|coverage:\s*\{[^}]*enabled:\s*true/m;

function callOf({ dir }: SuiteContext, { run }: Options): Call | undefined {
  return findCall(run, (inner) => attempt(() => readManifest(resolve(dir, inner)))?.scripts ?? {});
}

/** Whether the command, its scripts or its runner's configuration hold this. */
function mentions(ctx: SuiteContext, call: Call, pattern: RegExp): boolean {
  return (
    pattern.test(call.text.replaceAll('"', "")) ||
    configsMention(resolve(ctx.dir, call.dir), call.runner.configs ?? [], pattern)
  );
}

function runOf(ctx: SuiteContext, options: Options, call: Call | undefined, env: Env): Run {
  const isNamed = Object.values(ctx.suite.env).some((value) => value.includes("WORLDGATE_REPORT"));
  return {
    dir: resolve(ctx.dir, call?.dir ?? "."),
    home: ctx.dir,
    env: { ...ctx.env, ...env },
    scratch: ctx.scratch,
    report: ctx.report,
    args: call?.args ?? [],
    hasReport: Boolean(options.report) || isNamed || (call !== undefined && mentions(ctx, call, /WORLDGATE_REPORT/)),
  };
}

function changed(run: Run, { args = run.args, env = {} }: Change): Run {
  const added = Object.entries(env).filter(([name, value]) => value.includes(run.env[name] ?? ""));
  return { ...run, args, env: { ...run.env, ...Object.fromEntries(added) } };
}

function instrumented(run: Run): Run {
  return runners.reduce((now, runner) => changed(now, { env: runner.env?.(now) }), run);
}

/** A runner that picks a shard would pick it from the selection, and a threshold of coverage would miss what is left out. */
function canSelect(ctx: SuiteContext, call: Call): boolean {
  const isSharded = mentions(ctx, call, /WORLDGATE_SHARD/) ? ctx.shard.count > 1 : SHARD_FLAG.test(call.text);
  return !isSharded && !call.text.includes("WORLDGATE_CASES") && !(ctx.attempt > 1 && mentions(ctx, call, COVERAGE));
}

export interface TestCommand {
  readonly command: Command;
  /** Adds what the runner's hooks recorded to the JUnit that it wrote, if it wrote any. */
  read(junit: Report | undefined): Report | undefined;
}

/** The command that runs the suite, or as little more than `selection` as its runner allows. */
export function testCommand(ctx: SuiteContext, options: Options, env: Env, selection?: Selection): TestCommand {
  const call = callOf(ctx, options);
  // A suite that names its own report keeps its reporter's path.
  const reports = options.report ? [] : runners.flatMap(({ reportVariables = [] }) => reportVariables);
  const plain = runOf(ctx, options, call, { ...env, ...Object.fromEntries(reports.map((name) => [name, ctx.report])) });
  const reporting = call?.runner.report?.(plain) ?? {};
  let run = changed(instrumented(plain), reporting);
  if (call && selection && canSelect(ctx, call)) {
    const selected = changed(run, call.runner.select?.(run, selection) ?? {});
    if (Buffer.byteLength(call.with(selected.args)) < MAX_COMMAND) run = selected;
  }
  const copyStdout = reporting.stdout && join(ctx.scratch, reporting.stdout);
  return {
    command: { run: call?.with(run.args) ?? options.run, label: "output", env: run.env, copyStdout },
    // A script may call any runner unseen. Only one that is seen to be the only one may speak for the whole command.
    read: (junit) =>
      runners.reduce((report, runner) => {
        const speaks = report || runner === call?.runner || existsSync(ctx.report);
        return (speaks && runner.read?.(run, report)) || report;
      }, junit),
  };
}

const listed = z.object({ file: z.string(), group: z.string().optional(), whyNotCopy: z.string().optional() });

/** The suite's files, or why they cannot be told. `undefined` when the command must pick its own part. */
export async function listFiles(ctx: SuiteContext, options: Options, env: Env): Promise<Listing | string | undefined> {
  const call = callOf(ctx, options);
  if (!call?.runner.list || mentions(ctx, call, /WORLDGATE_SHARD/)) return undefined;
  const { runner, earlier } = call;
  if (SHARD_FLAG.test(call.text)) return "its command names a shard. Remove that flag";
  const plain = instrumented(runOf(ctx, options, call, env));
  const listing = runner.list?.(plain);
  const run = changed(plain, listing ?? {});
  if (listing) {
    const copyStdout = listing.stdout && join(ctx.scratch, listing.stdout);
    const exit = await ctx.exec({ run: call.alone(run.args), label: "list", env: run.env, copyStdout });
    if (!exit.ok) return `${runner.name} could not list its files: it ${exit.ended}`;
  }
  const lines = runner.listed?.(run) ?? recorded(run, LISTING, listed);
  const files = new Map<string, TestFile>();
  for (const { file, group } of lines) {
    const path = resolve(run.dir, file);
    const bytes = files.get(path)?.bytes ?? statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    files.set(path, { path: relative(run.dir, path), group, bytes });
  }
  const all = [...files.values()];
  if (!all.length) return `${runner.name} listed no file`;
  if (!runner.select?.(plain, { files: { run: all, skip: [] } }))
    return `${runner.name} cannot be told which files to run`;
  return {
    files: all,
    ordered: !runner.reorders,
    selectsCases:
      runner.select?.(plain, { cases: { names: [{ name: "any" }] } }) !== undefined && !mentions(ctx, call, COVERAGE),
    whyNotSplit:
      earlier && `its command first runs ${earlier}, and each part would. Move that to "app.build" or "app.seed"`,
    whyNotCopy: mentions(ctx, call, COVERAGE)
      ? "it measures coverage, of which each copy would see a part. Measure that in a suite of its own"
      : lines.find(({ whyNotCopy }) => whyNotCopy)?.whyNotCopy,
  };
}

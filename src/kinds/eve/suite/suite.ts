import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { compileCache } from "../../../host/process/compile-cache.ts";
import type { EveConfig } from "../../../model/config.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import type { Evidence } from "../../../model/result.ts";
import type { Suite, SuiteContext, Target } from "../../../model/suite.ts";
import { count, few, withDetail } from "../../../model/words.ts";
import { evidenceOf } from "../../suites/evidence.ts";
import { readJunit } from "../../suites/junit/junit.ts";
import { REFUSAL } from "../no-provider.ts";
import { MOCK_SWITCHES, refuseOverrides } from "../overrides.ts";
import { fileOf, REAL_MODEL } from "../placement.ts";
import { isAtLeast, versionOf } from "../requirements.ts";
import { casesOf, idOf } from "./cases.ts";
import { type ModelProof, proveModel } from "./models.ts";
import type { Options } from "./options.ts";
import { type EvalRun, readEvalRuns } from "./record.ts";
import { excludedTags, foresee, type Listed, select, wantedTags } from "./selection.ts";

const listing = z.array(z.object({ id: z.string(), tags: z.array(z.string()).default([]) }));

function eveOf({ fixture }: SuiteContext): EveConfig {
  if (fixture.eve) return fixture.eve;
  throw new Halt("broken", "an eve suite needs an eve fixture");
}

async function askEve(ctx: SuiteContext): Promise<Listed[]> {
  const env = await compileCache(ctx);
  const exit = await ctx.exec({ run: ["eve", "eval", "--list", "--json"], label: "list", capture: true, env });
  if (!exit.ok && !eveOf(ctx).evals.length)
    throw new Halt("empty", "no eval was executed: evals/ holds no *.eval.ts file");
  if (!exit.ok) throw new Halt("broken", withDetail(`eve eval --list ${exit.ended}`, exit.tail || exit.stdout));
  // An eval's file may print as it loads.
  for (const { index } of exit.stdout.matchAll(/^\[/gm)) {
    try {
      return listing.parse(JSON.parse(exit.stdout.slice(index, exit.stdout.lastIndexOf("]") + 1)));
    } catch {
      // Not the list yet.
    }
  }
  throw new Halt("broken", withDetail("eve eval --list printed no list", exit.stdout.slice(0, 2000)));
}

/** `--exclude-tag` is known to be there from 0.30.8. Older versions get ids alone. */
function excludesTags({ dir }: SuiteContext): boolean {
  return isAtLeast(versionOf("eve", dir) ?? "0", "0.30.8");
}

/** The directories of `.eve/evals/`, each with the time at which eve wrote its summary. */
function recordedRuns({ dir }: SuiteContext): Map<string, number> {
  const cwd = join(dir, ".eve/evals");
  return new Map(globSync("*/summary.json", { cwd }).map((file) => [dirname(file), statSync(join(cwd, file)).mtimeMs]));
}

interface Evaluated {
  readonly evidence: Evidence;
  /** Absent when eve's own record of the run cannot be read. */
  readonly runs?: readonly EvalRun[] | undefined;
}

/** Runs `eve eval` on these ids, or with none on all that the leg's tags select. */
async function evaluate(
  ctx: SuiteContext,
  target: Target,
  options: Options,
  ids: readonly string[],
  again: boolean,
): Promise<Evaluated> {
  const eve = eveOf(ctx);
  const redeploys = ctx.leg.stage === "redeploy";
  const args = [
    // Ids come first, as the flags for tags take any number of words.
    ...ids,
    ...["--strict", "--junit", ctx.report],
    ...(options.repeat ? ["--repeat", `${options.repeat}`] : []),
    ...options.args,
    ...(target.url ? ["--url", target.url] : []),
    ...(redeploys ? ["--max-concurrency", "1"] : []),
    ...wantedTags(ctx, eve, options).flatMap((tag) => ["--tag", tag]),
    ...(excludesTags(ctx) ? excludedTags(ctx, eve, options).flatMap((tag) => ["--exclude-tag", tag]) : []),
  ];
  const earlier = recordedRuns(ctx);
  const newRuns = (): string[] =>
    [...recordedRuns(ctx)].filter(([run, time]) => earlier.get(run) !== time).map(([run]) => run);
  let green = false;
  try {
    // With no URL, eve picks its own server's port.
    const delegated = redeploys ? await target.delegate?.() : undefined;
    const env = {
      ...(await compileCache(ctx)),
      ...delegated,
      ...(!target.url && { PORT: undefined, WORLDGATE_URL: undefined }),
    };
    const exit = await ctx.exec({ run: ["eve", "eval", ...args], label: "eval", env });
    green = exit.ok;
    const report = existsSync(ctx.report)
      ? await readJunit([{ path: ctx.report, name: "eve's report" }])
      : { unreadable: "eve wrote no report" };
    if ("unreadable" in report) return { evidence: evidenceOf(exit, report) };
    const [latest] = newRuns().sort().reverse();
    const runs = latest === undefined ? undefined : readEvalRuns(join(ctx.dir, ".eve/evals", latest));
    // An id also selects the evals under a directory of its name. They count where they belong, unless they fail.
    const cases = casesOf(report.cases, runs ?? [], eve, again).filter(
      ({ name, status }) => !ids.length || ids.includes(name) || status === "failed",
    );
    const skipped = redeploys && cases.find(({ status }) => status === "skipped");
    if (skipped && exit.ok) throw new Halt("empty", `the redeploy eval ${skipped.name} skipped, so it proved nothing`);
    const files = new Set(cases.map(({ name }) => fileOf(name, eve)));
    return {
      evidence: {
        ...evidenceOf(exit, { ...report, cases }),
        deployed: delegated !== undefined,
        partial: eve.evals.some((file) => !files.has(file)),
      },
      runs,
    };
  } finally {
    if (!green)
      await ctx.attach(
        newRuns().map((run) => `${run}/**`),
        join(ctx.dir, ".eve/evals"),
      );
  }
}

/** This is a note and no verdict, as an eval may check by throwing. */
function noteUnasserted(ctx: SuiteContext, { evidence: { report }, runs = [] }: Evaluated): void {
  const bare = new Set(runs.filter(({ assertions }) => !assertions).map(({ name }) => idOf(name, eveOf(ctx))));
  const names = ("cases" in report ? report.cases : []).flatMap(({ name, status }) =>
    status === "passed" && bare.has(name) ? name : [],
  );
  if (names.length)
    ctx.note({ text: `${ctx.suite.name}: ${count(names.length, "eval")} passed with no assertion: ${few(names, 10)}` });
}

/** An eval may pass all the same, as when the agent carries on without its subagent. */
function noteRefused(ctx: SuiteContext, { runs = [] }: Evaluated): void {
  const ids = [...new Set(runs.filter(({ refused }) => refused).map(({ name }) => idOf(name, eveOf(ctx))))];
  const advice = `Tag an eval "${REAL_MODEL}" if it has a judge, and give a subagent e2eSubagentConfig({ model })`;
  if (ids.length) ctx.note({ text: `${ctx.suite.name}: ${REFUSAL}, and ${few(ids, 10)} tried to. ${advice}` });
}

/** Adds a suite's evals to those of its leg, and gives the way to say which models answered them all. */
async function modelProof(ctx: SuiteContext, runs: readonly EvalRun[] | undefined): Promise<() => string | undefined> {
  const { leg, env } = ctx;
  const all = await ctx.shared(`the evals of ${leg.id}`, async (): Promise<EvalRun[]> => []);
  all.push(...(runs ?? []));
  const replaced = Object.entries(MOCK_SWITCHES).some(([name, value]) => env[name] === value);
  const unknown = { note: leg.otherModel && `eve's record of the run cannot be read, so ${leg.modelId} is not proved` };
  return () => {
    const { proof, note }: ModelProof = runs ? proveModel(leg, all, replaced) : unknown;
    if (note) ctx.note({ text: note });
    return proof;
  };
}

export function create(options: Options): Suite {
  /** Empty while the files stand in for eve's own list, which takes it seconds to make. */
  let selected: readonly string[] = [];
  let excuse: Excuse | undefined;
  let proof: (() => string | undefined) | undefined;
  return {
    async list(ctx) {
      const foreseen = excludesTags(ctx) ? foresee(ctx, eveOf(ctx), options) : undefined;
      try {
        if (!foreseen) selected = select(ctx, eveOf(ctx), options, await askEve(ctx));
      } catch (error) {
        if (!(error instanceof Excuse)) throw error;
        // It is raised in `run`, so that the agent must still build and start in this world.
        excuse = error;
      }
      return foreseen ?? selected;
    },
    async run(ctx, target, only) {
      if (excuse) throw excuse;
      // The app's own check does not see this suite's `env`.
      refuseOverrides(ctx.leg, ctx.env);
      const evaluated = await evaluate(ctx, target, options, only ?? selected, only !== undefined);
      const { evidence } = evaluated;
      if (only) return evidence;
      noteUnasserted(ctx, evaluated);
      noteRefused(ctx, evaluated);
      proof = await modelProof(ctx, evaluated.runs);
      if (selected.length) return evidence;
      const names = "cases" in evidence.report ? evidence.report.cases.map(({ name }) => name) : [];
      const foreseen = foresee(ctx, eveOf(ctx), options) ?? [];
      if (names.length === foreseen.length && foreseen.every((id) => names.includes(id))) return evidence;
      // The files did not tell all: one exports a list, or computes its tags.
      return { ...evidence, listed: select(ctx, eveOf(ctx), options, await askEve(ctx)) };
    },
    prove: () => proof?.(),
  };
}

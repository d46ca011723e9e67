import { existsSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { installed, readManifest } from "../../../host/packages/packages.ts";
import { compileCache } from "../../../host/process/compile-cache.ts";
import type { EveConfig } from "../../../model/config.ts";
import { Halt } from "../../../model/errors.ts";
import type { Case, Evidence } from "../../../model/result.ts";
import type { Suite, SuiteContext, Target } from "../../../model/suite.ts";
import { withDetail } from "../../../model/words.ts";
import { evidenceOf } from "../../suites/evidence.ts";
import { readJunit } from "../../suites/junit/junit.ts";
import { refuseOverrides } from "../overrides.ts";
import { noteWeaknesses } from "./notes.ts";
import type { Options } from "./options.ts";
import { excludedTags, fileOf, foresee, type Listed, select, wantedTags } from "./selection.ts";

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
  const version = readManifest(installed("eve", dir) ?? dir)?.version ?? "0";
  const [major = 0, minor = 0, patch = 0] = version.split(".").map((part) => Number.parseInt(part, 10));
  return (major || minor - 30 || patch - 8) >= 0;
}

async function evaluate(
  ctx: SuiteContext,
  target: Target,
  options: Options,
  ids: readonly string[],
): Promise<Evidence> {
  const eve = eveOf(ctx);
  const redeploys = ctx.leg.stage === "redeploy";
  const args = [
    // Ids come first, as the flags for tags take any number of words.
    ...ids,
    ...["--strict", "--junit", ctx.report],
    ...(target.url ? ["--url", target.url] : []),
    ...(redeploys ? ["--max-concurrency", "1"] : []),
    ...wantedTags(ctx, eve, options).flatMap((tag) => ["--tag", tag]),
    ...(excludesTags(ctx) ? excludedTags(ctx, options).flatMap((tag) => ["--exclude-tag", tag]) : []),
  ];
  const runs = (): string[] =>
    globSync("*", { cwd: join(ctx.dir, ".eve/evals"), onlyDirectories: true, expandDirectories: false });
  const earlier = runs();
  const newRuns = (): string[] => runs().filter((run) => !earlier.includes(run));
  let green = false;
  try {
    // With no URL, eve picks its own server's port.
    const env = {
      ...(await compileCache(ctx)),
      ...(redeploys && (await target.delegate?.())),
      ...(!target.url && { PORT: undefined, WORLDGATE_URL: undefined }),
    };
    const exit = await ctx.exec({ run: ["eve", "eval", ...args], label: "eval", env });
    green = exit.ok;
    const report = existsSync(ctx.report)
      ? await readJunit([{ path: ctx.report, name: "eve's report" }])
      : { unreadable: "eve wrote no report" };
    if ("unreadable" in report) return evidenceOf(exit, report);
    const place = (each: Case): Case => ({ ...each, file: `evals/${fileOf(each.name, eve) ?? each.name}.eval.ts` });
    // An id also selects the evals under a directory of its name. They count where they belong, unless they fail.
    const cases = report.cases.filter(({ name, status }) => !ids.length || ids.includes(name) || status === "failed");
    const skipped = redeploys && cases.find(({ status }) => status === "skipped");
    if (skipped && exit.ok) throw new Halt("empty", `the redeploy eval ${skipped.name} skipped, so it proved nothing`);
    const passed = cases.filter(({ status }) => status === "passed").map(({ name }) => name);
    for (const run of newRuns()) noteWeaknesses(ctx, join(ctx.dir, ".eve/evals", run), passed);
    return evidenceOf(exit, { ...report, cases: cases.map(place) });
  } finally {
    if (!green)
      await ctx.attach(
        newRuns().map((run) => `${run}**`),
        join(ctx.dir, ".eve/evals"),
      );
  }
}

export function create(options: Options): Suite {
  /** Empty while the files stand in for eve's own list, which takes it seconds to make. */
  let selected: readonly string[] = [];
  return {
    async list(ctx) {
      const foreseen = excludesTags(ctx) ? foresee(ctx, eveOf(ctx), options) : undefined;
      if (!foreseen) selected = select(ctx, eveOf(ctx), options, await askEve(ctx));
      return foreseen ?? selected;
    },
    async run(ctx, target, only) {
      // The app's own check does not see this suite's `env`.
      refuseOverrides(ctx.leg, ctx.env);
      const evidence = await evaluate(ctx, target, options, only ?? selected);
      if (only || selected.length) return evidence;
      const names = "cases" in evidence.report ? evidence.report.cases.map(({ name }) => name) : [];
      const foreseen = foresee(ctx, eveOf(ctx), options) ?? [];
      if (names.length === foreseen.length && foreseen.every((id) => names.includes(id))) return evidence;
      // The files did not tell all: one exports a list, or computes its tags.
      return { ...evidence, listed: select(ctx, eveOf(ctx), options, await askEve(ctx)) };
    },
  };
}

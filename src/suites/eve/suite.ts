import { existsSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import type { EveConfig } from "../../model/config.ts";
import { Halt } from "../../model/errors.ts";
import type { Case, Evidence } from "../../model/result.ts";
import type { Suite, SuiteContext, Target } from "../../model/suite.ts";
import { withDetail } from "../../model/words.ts";
import { refuseOverrides } from "../../plan/overrides.ts";
import { compileCache } from "../../process/compile-cache.ts";
import { readJunit } from "../../reports/junit.ts";
import { installed, readManifest } from "../../workspace/packages.ts";
import { evidenceOf } from "../evidence.ts";
import { noteWeaknesses } from "./notes.ts";
import type { Options } from "./options.ts";
import { excludedTags, fileOf, foresee, type Listed, select, wantedTags } from "./selection.ts";

const listing = z.array(z.object({ id: z.string(), tags: z.array(z.string()).default([]) }));

function eveOf({ fixture }: SuiteContext): EveConfig {
  if (fixture.eve) return fixture.eve;
  throw new Halt("broken", "an eve suite needs an eve fixture");
}

async function askEve(x: SuiteContext): Promise<Listed[]> {
  const env = await compileCache(x);
  const exit = await x.exec({ run: ["eve", "eval", "--list", "--json"], label: "list", capture: true, env });
  if (!exit.ok && !eveOf(x).evals.length)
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

async function evaluate(x: SuiteContext, target: Target, options: Options, ids: readonly string[]): Promise<Evidence> {
  const eve = eveOf(x);
  const redeploys = x.leg.stage === "redeploy";
  const args = [
    // Ids come first, as the flags for tags take any number of words.
    ...ids,
    ...["--strict", "--junit", x.report],
    ...(target.url ? ["--url", target.url] : []),
    ...(redeploys ? ["--max-concurrency", "1"] : []),
    ...wantedTags(x, eve, options).flatMap((tag) => ["--tag", tag]),
    ...(excludesTags(x) ? excludedTags(x, options).flatMap((tag) => ["--exclude-tag", tag]) : []),
  ];
  const runs = (): string[] =>
    globSync("*", { cwd: join(x.dir, ".eve/evals"), onlyDirectories: true, expandDirectories: false });
  const earlier = runs();
  const newRuns = (): string[] => runs().filter((run) => !earlier.includes(run));
  let green = false;
  try {
    // With no URL, eve picks its own server's port.
    const env = {
      ...(await compileCache(x)),
      ...(redeploys && (await target.delegate?.())),
      ...(!target.url && { PORT: undefined, WORLDGATE_URL: undefined }),
    };
    const exit = await x.exec({ run: ["eve", "eval", ...args], label: "eval", env });
    green = exit.ok;
    const report = existsSync(x.report)
      ? await readJunit([{ path: x.report, name: "eve's report" }])
      : { unreadable: "eve wrote no report" };
    if ("unreadable" in report) return evidenceOf(exit, report);
    const place = (each: Case): Case => ({ ...each, file: `evals/${fileOf(each.name, eve) ?? each.name}.eval.ts` });
    // An id also selects the evals under a directory of its name. They count where they belong, unless they fail.
    const cases = report.cases.filter(({ name, status }) => !ids.length || ids.includes(name) || status === "failed");
    const skipped = redeploys && cases.find(({ status }) => status === "skipped");
    if (skipped && exit.ok) throw new Halt("empty", `the redeploy eval ${skipped.name} skipped, so it proved nothing`);
    const passed = cases.filter(({ status }) => status === "passed").map(({ name }) => name);
    for (const run of newRuns()) noteWeaknesses(x, join(x.dir, ".eve/evals", run), passed);
    return evidenceOf(exit, { ...report, cases: cases.map(place) });
  } finally {
    if (!green)
      await x.attach(
        newRuns().map((run) => `${run}**`),
        join(x.dir, ".eve/evals"),
      );
  }
}

export function create(options: Options): Suite {
  /** Empty while the files stand in for eve's own list, which takes it seconds to make. */
  let selected: readonly string[] = [];
  return {
    async list(x) {
      const foreseen = excludesTags(x) ? foresee(x, eveOf(x), options) : undefined;
      if (!foreseen) selected = select(x, eveOf(x), options, await askEve(x));
      return foreseen ?? selected;
    },
    async run(x, target, only) {
      // The app's own check does not see this suite's `env`.
      refuseOverrides(x.leg, x.env);
      const evidence = await evaluate(x, target, options, only ?? selected);
      if (only || selected.length) return evidence;
      const names = "cases" in evidence.report ? evidence.report.cases.map(({ name }) => name) : [];
      const foreseen = foresee(x, eveOf(x), options) ?? [];
      if (names.length === foreseen.length && foreseen.every((id) => names.includes(id))) return evidence;
      // The files did not tell all: one exports a list, or computes its tags.
      return { ...evidence, listed: select(x, eveOf(x), options, await askEve(x)) };
    },
  };
}

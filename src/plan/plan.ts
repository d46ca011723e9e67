import { createHash } from "node:crypto";
import { quote, suggest } from "../host/input/suggest.ts";
import { suiteKinds } from "../kinds/suites/kinds.ts";
import { type Fixture, MOCK, type Project, type WorldConfig } from "../model/config.ts";
import { UsageError } from "../model/errors.ts";
import type { Leg, Plan, PlanFlags } from "../model/plan.ts";
import type { Timings } from "../model/timings.ts";
import type { Base } from "./base.ts";
import { legsOf } from "./legs.ts";
import { matricesOf } from "./matrices.ts";
import { type Packing, pack } from "./pack.ts";

export interface PlanFacts {
  readonly commit: string | null;
  readonly base?: Base | null | undefined;
  /** A digest of uncommitted changes to tracked files, or empty. */
  readonly edits: string;
  /** By world, the ids of the legs that were green in its record, and that nothing since can affect. */
  readonly proved?: ReadonlyMap<string, ReadonlySet<string>>;
  readonly timings: Timings;
}

export function checkFlags(project: Project, flags: Pick<PlanFlags, "worlds" | "fixtures" | "suites" | "model">): void {
  const models = [{ name: MOCK }, ...project.models, ...project.fixtures.flatMap((each) => each.additionalModels)];
  for (const [what, asked, known, where] of [
    ["world", flags.worlds, project.worlds, ` Add or enable it in ${project.registry ?? "matrix.json"}.`],
    ["fixture", flags.fixtures, project.fixtures, ""],
    ["suite", flags.suites ?? [], project.fixtures.flatMap(({ suites }) => suites), ""],
    ["model", flags.model ? [flags.model] : [], models, ""],
  ] as const) {
    const names = [...new Set(known.map(({ name }) => name))];
    const unknown = asked.find((name) => !names.includes(name));
    if (unknown === undefined) continue;
    throw new UsageError(`--${what}: unknown ${what} ${quote(unknown)}. ${suggest(unknown, names)}${where}`);
  }
  const chosen = project.worlds.filter(({ name }) => !flags.worlds.length || flags.worlds.includes(name));
  if (flags.model && flags.model !== MOCK && !chosen.some((world) => world.models)) {
    throw new UsageError(`--model ${flags.model}: no chosen world runs real models. Give one "models": true.`);
  }
}

const UNAFFECTED = "the change cannot affect it";

/** A fixture's legs in a world when no flag narrows the run. */
export function wholeLegs(project: Project, fixture: Fixture, world: WorldConfig, untrusted = false): Leg[] {
  const flags = { worlds: [], fixtures: [], model: null, since: false, release: false, flaky: project.flaky };
  return legsOf(project, fixture, world, { ...flags, untrusted });
}

function excuse(leg: Leg, world: WorldConfig, flags: PlanFlags, { proved }: PlanFacts): string | undefined {
  if (proved?.get(world.name)?.has(leg.id)) return UNAFFECTED;
  if (flags.untrusted && world.untrusted === "excuse" && world.kind !== "local") {
    return "this pull request has no secrets";
  }
  return undefined;
}

function refuseClashes(legs: readonly Leg[]): void {
  const owners = new Map<string, string>();
  for (const { id, fixture } of legs) {
    const other = owners.get(id);
    if (other)
      throw new UsageError(`Fixtures "${other}" and "${fixture}" both have a leg "${id}". Rename one directory.`);
    owners.set(id, fixture);
  }
}

/** Switching a world off, or leaving a fixture out of it, must not make a suite vanish unseen. */
function idleSuites(project: Project, fixtures: readonly Fixture[], flags: PlanFlags): string[] | undefined {
  const idle = fixtures.flatMap((fixture) => {
    const runs = (suite: string, world: WorldConfig): boolean =>
      legsOf(project, fixture, world, flags).some(({ suites }) => suites.some(({ name }) => name === suite));
    return fixture.suites
      .filter(({ name }) => !project.worlds.some((world) => runs(name, world)))
      .map(({ name }) => `${fixture.name}/${name}`);
  });
  return idle.length ? idle : undefined;
}

function kindsOf(fixtures: readonly Fixture[]): Record<string, string> {
  const entries = fixtures.flatMap(({ name, suites }) =>
    suites.flatMap(({ name: suite, kind, options }) => {
      if (kind !== "command") return [[`${name}/${suite}`, kind]];
      return suiteKinds[kind].gradingOf?.(options) ? [[`${name}/${suite}`, "evals"]] : [];
    }),
  );
  return Object.fromEntries(entries);
}

/** A suite that is asked for by name decides the run, whatever its policy. */
function narrowed(leg: Leg, names: PlanFlags["suites"]): Leg[] {
  if (!names) return [leg];
  const suites = leg.suites.filter(({ name }) => names.includes(name));
  return suites.length
    ? [{ ...leg, required: true, suites: suites.map(({ name }) => ({ name, policy: "required" })) }]
    : [];
}

export function makePlan(project: Project, flags: PlanFlags, packing: Packing, facts: PlanFacts): Plan {
  const chosen = <T extends { name: string }>(all: readonly T[], names: readonly string[]): T[] =>
    all.filter(({ name }) => !names.length || names.includes(name));
  const fixtures = chosen(project.fixtures, flags.fixtures);
  const candidates = chosen(project.worlds, flags.worlds);
  const legs = candidates.flatMap((world) =>
    fixtures
      .flatMap((fixture) => legsOf(project, fixture, world, flags))
      .flatMap((leg) => narrowed(leg, flags.suites))
      // One leg runs the cases that are asked for, whichever shard they were in.
      .filter(({ shardIndex = 1 }) => !flags.cases || shardIndex === 1)
      .map((leg) => ({ ...leg, excused: excuse(leg, world, flags, facts) })),
  );
  refuseClashes(legs);
  if (flags.model && !flags.untrusted && legs.length && !legs.some(({ model }) => model === flags.model)) {
    const advice = 'An app that is not eve needs "modelMatrix", and a split eve fixture an eval tagged real-model';
    throw new UsageError(`--model ${flags.model}: no chosen fixture runs on it. ${advice}.`);
  }
  // Asking for a fixture or a suite is not asking for the worlds that it does not run in.
  const narrow = (flags.fixtures.length > 0 || flags.suites) && !flags.worlds.length && legs.length > 0;
  const worlds = candidates.map(({ name }) => name).filter((name) => !narrow || legs.some((leg) => leg.world === name));

  const { commit, edits, timings } = facts;
  const base = facts.base?.commit ?? null;
  const planned = fixtures.map(({ name, dir, claims, leftOut }) => ({
    name,
    dir,
    claims,
    // One suite that is asked for by name makes no claim about the rest.
    leftOut: leftOut?.tests.length && !leftOut.reason && !flags.suites ? leftOut.tests : undefined,
  }));
  const due = legs.filter((leg) => !leg.excused);
  const covered = [commit, edits, base, flags, project.prepare, candidates, fixtures, legs];
  return {
    version: 1,
    digest: createHash("sha256").update(JSON.stringify(covered)).digest("hex"),
    commit,
    base,
    baseSource: facts.base?.source,
    partial:
      worlds.length < project.worlds.length ||
      fixtures.length < project.fixtures.length ||
      flags.model !== null ||
      flags.suites !== undefined ||
      flags.cases !== undefined,
    flags,
    worlds,
    fixtures: planned,
    legs,
    idle: idleSuites(project, fixtures, flags),
    kinds: kindsOf(fixtures),
    jobs: pack(due, packing, timings, project.jobTarget / 1000),
    matrices: matricesOf(project, worlds, legs),
  };
}

// Finds the SQL of the base, in its record or by running it, and hands that to the migration check.
import { basename } from "node:path";
import { changedSince } from "../../host/git/changes.ts";
import { askGit } from "../../host/git/git.ts";
import { findRecord } from "../../host/store/records.ts";
import type { Build } from "../../model/app.ts";
import type { Context } from "../../model/context.ts";
import { Excuse, Halt } from "../../model/errors.ts";
import type { Judgement, Stack } from "../../model/stack.ts";
import type { Version } from "../../model/version.ts";
import { asPostgres } from "../services/postgres/instance.ts";
import { merged, type SqlRecording, unpack } from "../services/postgres/recording/recording.ts";
import { check, unchanged } from "../suites/migration/check.ts";
import type { Options } from "../suites/migration/options.ts";
import { TrialDatabase } from "../suites/migration/trial.ts";
import { noteHowToDeclare, ofOldVersion, oldVersionOf } from "../suites/old-version.ts";
import { runsIn } from "../suites/placement.ts";

/** The SQL that a stack and its forks have sent so far. */
export function recordingOf(stack: Stack): SqlRecording | undefined {
  const results = stack.runs.map(({ suite, cases }) => ({ name: suite, cases }));
  return asPostgres(stack.service("postgres"))?.recorder?.recording(results);
}

/** Only the base's own record will do: an ancestor's lacks the migrations in between. */
function recorded({ plan, out, leg }: Context, commit: string | null | undefined): SqlRecording | undefined {
  const isOwn = commit && plan.baseline?.records[leg.world] === commit;
  const legs = (isOwn && findRecord(out, leg.world, commit)?.legs) || [];
  const ours = legs.filter(({ fixture, model }) => fixture === leg.fixture && model === leg.model);
  return merged(ours.flatMap(({ recording }) => (recording && unpack(recording)) || []));
}

/** Runs the base's suites once. Whether they pass is not this change's concern. */
async function recordSuites(base: Stack, build: Build, only: string | undefined): Promise<void> {
  const { fixture } = base.checkout;
  const { world } = base.ctx;
  const suites = fixture.suites.filter(
    (each) =>
      each.kind !== "migration" &&
      !each.redeploy &&
      runsIn(each, fixture, world) &&
      (only ? each.name === only : each.policy !== "release"),
  );
  await base.deploy(build, { migrate: false });
  for (const [index, suite] of suites.entries()) {
    if (index && suite.fresh) await base.reset();
    await base.test(suite, { label: `${suite.name}.base`, shard: { index: 1, count: 1 } });
  }
  await base.stop();
}

async function checkAgainst(
  stack: Stack,
  version: Version,
  label: string,
  options: Options,
  known: SqlRecording | undefined,
  own: SqlRecording,
): Promise<Judgement> {
  const head = stack.deployment?.build;
  if (!head) throw new Error("Nothing has been deployed.");
  if (!known) stack.ctx.log("the base branch has no record of its SQL, so install it and run its tests");
  const other = await stack.open(known ? undefined : version, label);
  const trial = await TrialDatabase.on(other);
  if (known) return check(trial, { ...options, recording: known, head, base: () => other.build(version) });

  const recordBase = async (): Promise<Build> => {
    const built = await other.build();
    await other.migrate(built);
    if (recordingOf(other)?.digest === own.digest) throw unchanged();
    await recordSuites(other, built, options.suite);
    return built;
  };
  const build = await recordBase().catch((error: unknown) => {
    const { unconfigured, fixture } = other.checkout;
    throw ofOldVersion(error, unconfigured ? fixture.file : undefined, "migration");
  });
  const recording = recordingOf(other);
  if (!recording) throw new Error("The base was not recorded.");
  return check(trial, { ...options, recording, head, base: async () => build });
}

/** Whether the change is no more than what `init` writes. The base then need not be installed and built to be known. */
async function onlyAddsCheck({ checkout, fixture }: Context, base: string): Promise<boolean> {
  const isOwn = (path: string): boolean => /^\.github\/|(^|\/)(\.gitignore|e2e\.json|matrix\.json)$/.test(path);
  if (basename(fixture.file) !== "e2e.json" || !(await changedSince(base, checkout)).every(isOwn)) return false;
  return (await askGit(["ls-tree", base, "--", fixture.file], { cwd: checkout })) === "";
}

/** The strategy of a `migration` suite, on a stack that has the change deployed. */
export async function againstBase(stack: Stack, label: string, options: Options): Promise<Judgement> {
  const { ctx } = stack;
  const own = recordingOf(stack);
  if (!own?.migration.length && own?.hasData !== false) {
    throw new Halt(
      "empty",
      "The migration sent no statement through worldgate's proxy, so it cannot be checked. It must connect to DATABASE_URL.",
    );
  }
  const stored = recorded(ctx, ctx.plan.base);
  if (stored?.digest === own.digest) throw unchanged();
  const known = stored?.suites.length ? stored : undefined;
  const old = await oldVersionOf(ctx, { from: { ref: "base" }, breaks: options.breaks }).catch((error: unknown) => {
    if (!(error instanceof Excuse)) throw error;
    throw new Excuse("migration", error.message.charAt(0).toUpperCase() + error.message.slice(1));
  });
  if (!known && old.version.ref && (await onlyAddsCheck(ctx, old.version.ref))) throw unchanged();
  const judged = await checkAgainst(stack, old.version, label, options, known, own);
  if (judged.outcome === "failed") noteHowToDeclare(ctx, old);
  return judged;
}

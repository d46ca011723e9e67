import type { Build } from "../../../model/app.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import type { Judgement, Procedure, Stack } from "../../../model/stack.ts";
import { few, firstLine } from "../../../model/words.ts";
import { rehearseSessions } from "../../eve/session/rollout.ts";
import { noteHowToDeclare, type OldVersion, oldVersionOf } from "../old-version.ts";
import { Findings } from "./findings.ts";
import { NO_MIGRATION, rehearseInOrder } from "./in-order.ts";
import { migrationFiles } from "./incident.ts";
import { startMigrationCheck } from "./migration.ts";
import { type Options, stages } from "./options.ts";
import { Outage, Rehearsal } from "./rehearsal.ts";
import { rehearseSideBySide } from "./side-by-side.ts";
import { CannotRehearse, type Rollout } from "./stages.ts";

async function rollOut(stack: Stack, name: string, options: Options, old: OldVersion): Promise<Judgement> {
  const base = stack.deployment?.build;
  if (!base) throw new Error("The base is not running.");
  stack.supervised = false;
  const migrations = await migrationFiles(stack.ctx, old.version.ref);
  const findings = new Findings(stack.ctx, name, migrations);
  const leftOut = stages.filter((stage) => stage !== "old" && !options.stages.includes(stage));
  findings.skip('"stages" leaves it out', leftOut);
  const buildHead = (): Promise<Build> => stack.build(undefined, { beside: true });
  const suite = base.fixture.suites.find((each) => each.name === options.suite);
  if (options.suite && !suite)
    throw new Excuse("upgrade", `there is no old version yet: it has no suite named "${options.suite}"`);
  let isUnmigrated = false;
  let check: Promise<Judgement> | undefined;
  try {
    if (!suite) await rehearseSessions(new Rehearsal(stack, name, buildHead), findings, options.stages);
    else {
      const ofHead = stack.checkout.fixture.suites.find((each) => each.name === suite.name) ?? suite;
      const tests = { baseTests: { suite, of: "base" }, headTests: { suite: ofHead, of: "head" } } as const;
      const rollout: Rollout = { name, options, findings, base, ...tests };
      if (!stack.isLocal) {
        await rehearseInOrder(new Rehearsal(stack, name, buildHead), rollout, () => {
          isUnmigrated = true;
        });
      } else {
        const head = await buildHead();
        const afterOld = (tested: Stack): void => {
          check = startMigrationCheck(stack, tested, { base, head }, options);
        };
        await rehearseSideBySide(stack, rollout, { head, oldVersion: old.version, afterOld });
      }
    }
  } catch (error) {
    if (error instanceof CannotRehearse && check) return findings.ofCheckAlone(await check, error.message);
    if (!stack.ctx.signal.aborted) await findings.recordCheck(check);
    check = undefined;
    if (error instanceof Outage) findings.recordOutage(error.run);
    // What stops a later stage must not hide an incident that an earlier one found.
    else if (!(error instanceof Halt) || !findings.hasIncident || stack.ctx.signal.aborted) throw error;
    findings.skip(error instanceof Outage ? "an earlier step had failed" : firstLine(error.message).replace(/\.$/, ""));
  }
  await findings.recordCheck(check);
  if (findings.hasIncident && isUnmigrated && migrations.length) {
    const fault = `the new code was tried without its migration (${few(migrations)}), and failed`;
    const advice = `Give the world a database that worldgate may migrate, or limit the rollout's "worlds"`;
    throw new Halt("empty", `${fault}. That says nothing about the deploy, as ${NO_MIGRATION}. ${advice}`);
  }
  return findings.judgement();
}

export function create(options: Options): Procedure {
  let old: OldVersion = { version: {}, name: undefined };
  return {
    async prepare(ctx) {
      if (!options.suite && !ctx.fixture.eve) {
        throw new Halt("broken", `it has nothing to run. Give it a "suite" of the fixture in ${ctx.fixture.file}`);
      }
      old = await oldVersionOf(ctx, options);
      return old.version;
    },
    async strategy(stack, { name }) {
      const judged = await rollOut(stack, name, options, old);
      if (judged.outcome === "failed") noteHowToDeclare(stack.ctx, old);
      return judged;
    },
  };
}

import { Halt } from "../../../model/errors.ts";
import type { Suite } from "../../../model/suite.ts";
import { sessionStages } from "../../eve/session/rollout.ts";
import { noteHowToDeclare, type OldVersion, oldVersionOf } from "../old-version.ts";
import { migrationFiles } from "./incident.ts";
import type { Options } from "./options.ts";
import { Placebo } from "./placebo.ts";
import { Rehearsal } from "./rehearsal.ts";
import { SuiteStages } from "./suite-stages.ts";

export function create(options: Options): Suite {
  let old: OldVersion | undefined;
  return {
    async first(ctx) {
      if (!options.suite && !ctx.fixture.eve) {
        throw new Halt("broken", `it has nothing to run. Give it a "suite" of the fixture in ${ctx.fixture.file}`);
      }
      old = await oldVersionOf(ctx, options);
      return old.version;
    },
    async run(ctx, target) {
      const deployer = target.deployer?.();
      if (!deployer) throw new Error("A rollout runs in a redeploy leg.");
      const tests = options.suite
        ? new SuiteStages(ctx, deployer, options, target.headers)
        : sessionStages(ctx, deployer, target.headers);
      const migrations = await migrationFiles(ctx, old?.version.ref);
      const placebo = new Placebo(deployer, old?.version ?? {}, options.stages);
      const evidence = await new Rehearsal(ctx, deployer, options, migrations).run(tests, placebo);
      if (evidence.stages?.some(({ outcome }) => outcome === "failed")) noteHowToDeclare(ctx, old);
      return evidence;
    },
  };
}

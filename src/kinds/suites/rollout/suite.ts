import { Halt } from "../../../model/errors.ts";
import type { Procedure } from "../../../model/stack.ts";
import { sessionStages } from "../../eve/session/rollout.ts";
import { aliasOf } from "../../strategies/redeploy/redeploy.ts";
import { judgeSuite } from "../judge.ts";
import { noteHowToDeclare, type OldVersion, oldVersionOf } from "../old-version.ts";
import { deployerFor } from "./deployer.ts";
import { migrationFiles } from "./incident.ts";
import type { Options } from "./options.ts";
import { Placebo } from "./placebo.ts";
import { Rehearsal } from "./rehearsal.ts";
import { SuiteStages } from "./suite-stages.ts";

export function create(options: Options): Procedure {
  let old: OldVersion | undefined;
  return {
    async prepare(ctx) {
      if (!options.suite && !ctx.fixture.eve) {
        throw new Halt("broken", `it has nothing to run. Give it a "suite" of the fixture in ${ctx.fixture.file}`);
      }
      old = await oldVersionOf(ctx, options);
      return old.version;
    },
    async strategy(stack, suite) {
      aliasOf(stack);
      if (!stack.deployment) throw new Error("Nothing is deployed.");
      const deployer = deployerFor(stack, stack.deployment);
      const ctx = { ...stack.ctx, suite, report: "", attempt: 1, shard: { index: 1, count: 1 } };
      const tests = options.suite
        ? new SuiteStages(ctx, deployer, options, stack.headers)
        : sessionStages(ctx, deployer, stack.headers);
      const migrations = await migrationFiles(ctx, old?.version.ref);
      const placebo = new Placebo(deployer, old?.version ?? {}, options.stages);
      const evidence = await new Rehearsal(ctx, deployer, options, migrations).run(tests, placebo);
      if (evidence.stages?.some(({ outcome }) => outcome === "failed")) noteHowToDeclare(ctx, old);
      return { ...judgeSuite(evidence), stages: evidence.stages };
    },
  };
}

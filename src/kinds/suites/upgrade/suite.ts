import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Halt } from "../../../model/errors.ts";
import type { Procedure } from "../../../model/stack.ts";
import type { Suite, SuiteContext } from "../../../model/suite.ts";
import { sessionSteps, type UpgradeStep } from "../../eve/session/upgrade.ts";
import { plain } from "../../strategies/plain.ts";
import { aliasOf, redeploy } from "../../strategies/redeploy/redeploy.ts";
import { caseOf } from "../evidence.ts";
import { noteHowToDeclare, type OldVersion, oldVersionOf } from "../old-version.ts";
import type { Options } from "./options.ts";

function commandSteps(ctx: SuiteContext, commands: Readonly<Record<"before" | "after", string>>): UpgradeStep {
  const state = join(ctx.scratch, "state");
  mkdirSync(state);
  return async (name) =>
    caseOf(name, await ctx.exec({ run: commands[name], label: name, env: { WORLDGATE_STATE: state } }));
}

export function create(options: Options): Procedure {
  const { before, after } = options;
  let old: OldVersion | undefined;
  return {
    async prepare(ctx) {
      if (!before && !ctx.fixture.eve) {
        throw new Halt("broken", `it has nothing to run. Give it "before" and "after" commands in ${ctx.fixture.file}`);
      }
      old = await oldVersionOf(ctx, options);
      if (old.name) ctx.note({ text: `${ctx.suite.name}: the old version is ${old.name}` });
      return old.version;
    },
    async strategy(stack, suite, testOptions) {
      aliasOf(stack);
      const run: Suite["run"] = async (ctx, target) => {
        const step = before && after ? commandSteps(ctx, { before, after }) : sessionSteps(ctx, target, stack);
        const made = await step("before");
        if (made.status === "failed") {
          return { report: { cases: [made, { name: "after", status: "skipped" }], problems: [] } };
        }
        await redeploy(stack, {});
        const used = await step("after");
        if (used.status === "failed") noteHowToDeclare(ctx, old);
        return { report: { cases: [made, used], problems: [] } };
      };
      return plain(stack, suite, { ...testOptions, run });
    },
  };
}

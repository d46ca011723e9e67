import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Halt } from "../../model/errors.ts";
import type { Suite, SuiteContext } from "../../model/suite.ts";
import { caseOf } from "../evidence.ts";
import { type OldVersion, oldVersionOf } from "./old-version.ts";
import type { Options } from "./options.ts";
import { type Step, sessionSteps } from "./session.ts";

function commandSteps(x: SuiteContext, commands: Readonly<Record<"before" | "after", string>>): Step {
  const state = join(x.scratch, "state");
  mkdirSync(state);
  return async (name) =>
    caseOf(name, await x.exec({ run: commands[name], label: name, env: { WORLDGATE_STATE: state } }));
}

export function create(options: Options): Suite {
  const { before, after } = options;
  let old: OldVersion | undefined;
  return {
    async first(x) {
      if (!before && !x.fixture.eve) {
        throw new Halt("broken", `it has nothing to run. Give it "before" and "after" commands in ${x.fixture.file}`);
      }
      old = await oldVersionOf(x, options);
      if (old.name) x.note({ text: `${x.suite.name}: the old version is ${old.name}` });
      return old.version;
    },
    async run(x, target) {
      if (!target.redeploy) throw new Error("An upgrade runs in a redeploy leg.");
      const step = before && after ? commandSteps(x, { before, after }) : sessionSteps(x, target);
      const made = await step("before");
      if (made.status === "failed") {
        return { report: { cases: [made, { name: "after", status: "skipped" }], problems: [] } };
      }
      await target.redeploy({});
      const used = await step("after");
      if (used.status === "failed" && old?.name) {
        x.note({ text: `If the break is meant, declare it: "breaks": [{ "from": "${old.name}", "reason": "…" }]` });
      }
      return { report: { cases: [made, used], problems: [] } };
    },
  };
}

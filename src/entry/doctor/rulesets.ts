import * as z from "zod";
import { validate } from "../../host/input/document.ts";
import { parseJson } from "../../host/input/json.ts";
import { MiB, readText } from "../../host/input/text.ts";
import type { WorldConfig } from "../../model/config.ts";
import { checkName } from "../../model/plan.ts";
import { GITHUB_ACTIONS_APP } from "../init/ruleset.ts";
import type { Problem } from "./problem.ts";
import { type GitHubJob, mayReportAs } from "./workflows.ts";

const check = z.looseObject({ context: z.string(), integration_id: z.number().nullish() });
const parameters = z.looseObject({ required_status_checks: z.array(check).default([]) });
const ruleset = z.looseObject({
  enforcement: z.enum(["active", "evaluate", "disabled"]).default("active"),
  rules: z.array(z.looseObject({ parameters: parameters.nullish() })),
});

interface RequiredCheck {
  readonly name: string;
  readonly app: number | undefined;
  readonly at: string;
}

/** The checks that a ruleset file requires: none unless it is active. `name` is for messages. */
export function readRequiredChecks(path: string, name: string): RequiredCheck[] {
  const document = parseJson(readText(path, name, MiB), name);
  const { enforcement, rules } = validate(document, ruleset);
  if (enforcement !== "active") return [];
  return rules.flatMap((rule, i) =>
    (rule.parameters?.required_status_checks ?? []).map((each, j) => ({
      name: each.context,
      app: each.integration_id ?? undefined,
      at: document.locate(["rules", i, "parameters", "required_status_checks", j]),
    })),
  );
}

export function* rulesetProblems(
  worlds: readonly WorldConfig[],
  required: readonly RequiredCheck[],
  jobs: readonly GitHubJob[],
): Generator<Problem> {
  for (const name of worlds.map((world) => checkName(world.name))) {
    if (required.some((each) => each.name === name)) continue;
    yield {
      at: ".github/rulesets",
      message: `no active ruleset here requires ${name}, so it blocks no merge. Add it with \`worldgate init --force\`, and update the ruleset on GitHub.`,
    };
  }
  const onPullRequests = jobs.filter(({ workflow }) =>
    Object.keys(workflow.on).some((on) => /^(pull_request|push)/.test(on)),
  );
  for (const { name, app, at } of required) {
    // A check with no app could come from any service, which only the names that we give rule out.
    const fromWorkflow = app === GITHUB_ACTIONS_APP || (app === undefined && /^e2e\b/i.test(name));
    if (fromWorkflow && !onPullRequests.some((job) => mayReportAs(job, name))) {
      yield {
        at,
        message: `no job reports "${name}" on a pull request, so requiring it blocks every merge. Add the job, or remove the check.`,
      };
    }
  }
}

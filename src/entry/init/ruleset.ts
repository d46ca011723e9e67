import type { Json } from "../../model/data.ts";
import type { WantedFile } from "./workflows/replace.ts";

export const RULESET = ".github/rulesets/worldgate.json";

/** The app that reports the checks of workflow jobs. */
export const GITHUB_ACTIONS_APP = 15368;

const REPOSITORY_ADMIN_ROLE = 5;

/** A ruleset, in the form that GitHub imports, that requires each world's check on the default branch. */
function ruleset(names: readonly string[]): Json {
  const checks = names.map((context) => ({ context, integration_id: GITHUB_ACTIONS_APP }));
  return {
    name: "worldgate",
    target: "branch",
    enforcement: "active",
    conditions: { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } },
    rules: [
      {
        type: "required_status_checks",
        parameters: { strict_required_status_checks_policy: false, required_status_checks: checks },
      },
    ],
    // A required check also refuses every direct push, so with no bypass not even an admin could fix the workflow.
    bypass_actors: [{ actor_type: "RepositoryRole", actor_id: REPOSITORY_ADMIN_ROLE, bypass_mode: "always" }],
  };
}

export function rulesetFile(checks: readonly string[]): WantedFile {
  const textFor = (names: readonly string[]): string => `${JSON.stringify(ruleset(names), null, 2)}\n`;
  const isUnedited = (found: string): boolean => found === textFor(found.match(/(?<="context": ")e2e-[^"]+/g) ?? []);
  return { path: RULESET, text: textFor(checks), isUnedited };
}

import { count, few } from "../../model/words.ts";
import { type Initialised, RULESET } from "./init.ts";
import { PLACEHOLDER } from "./uses.ts";

export function describeInit({ uses, branch, fixtures, checks, secrets, questions, files }: Initialised): string {
  const steps = [
    !uses &&
      `Say where worldgate lives on GitHub: the workflows name the placeholder ${PLACEHOLDER}.\n` +
        "     Run: worldgate init --force --uses owner/repo@ref",
    secrets.length > 0 && `Add to the repository's secrets: ${secrets.join(", ")}.`,
    "Try it here with: worldgate run",
    `Commit these files and merge them into ${branch}.`,
    `Only once the workflow is on ${branch}, import ${RULESET} under Settings > Rules > Rulesets.\n` +
      "     Any earlier, it blocks every pull request on checks that nothing reports.",
  ].filter(Boolean);
  const hint = (state: string): string => (state === "kept" ? "  (it differs; --force replaces it)" : "");
  return [
    `Found ${count(fixtures.length, "fixture")}: ${few(fixtures, 10)}`,
    `Checks to require: ${checks.join(", ")}`,
    "",
    ...files.map(({ path, state }) => `  ${state.padEnd(9)} ${path}${hint(state)}`),
    "",
    ...(questions.length ? ["To settle in e2e.json:", ...questions.map((question) => `  - ${question}`), ""] : []),
    "Next:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ].join("\n");
}

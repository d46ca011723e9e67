import { count, few } from "../../model/words.ts";
import type { Initialised } from "./init.ts";
import { RULESET } from "./ruleset.ts";
import { PLACEHOLDER } from "./uses.ts";

const layouts = {
  single: "one job for each world",
  matrix: "for each world a plan job, as many jobs as its legs need, and the check",
};

/** What the draft took from where. Variables are counted, since e2e.json has each one's source. */
function table(taken: Initialised["taken"]): string[] {
  const isVariable = (key: string): boolean => key.startsWith("env.");
  const rows = taken
    .filter(({ keys }) => !keys.every(isVariable) || keys.length > 2)
    .map(({ from, keys }) => {
      const variables = keys.filter(isVariable).length;
      return [
        from,
        [...keys.filter((key) => !isVariable(key)), ...(variables ? [count(variables, "variable")] : [])].join(", "),
      ] as const;
    });
  const width = Math.max(0, ...rows.map(([from]) => from.length));
  return rows.length
    ? [`${"From".padEnd(width + 2)}  Taken`, ...rows.map(([from, keys]) => `  ${from.padEnd(width)}  ${keys}`), ""]
    : [];
}

export function describeInit(done: Initialised): string {
  const { uses, layout, branch, fixtures, checks, secrets, taken, questions, warnings, files } = done;
  const steps = [
    ...files.flatMap(({ path, copy }) =>
      copy ? `${path} had edits of yours, which are now in ${copy}. Move those that you want, and delete it.` : [],
    ),
    ...warnings,
    !uses &&
      `Say where worldgate lives on GitHub: the workflows name the placeholder ${PLACEHOLDER}.\n` +
        "     Run: npx --no worldgate init --force --uses owner/repo@ref",
    secrets.length > 0 && `Add to the repository's secrets: ${secrets.join(", ")}.`,
    "Try it here with: npx --no worldgate run",
    `Commit these files and merge them into ${branch}.`,
    `Only once the workflow is on ${branch}, import ${RULESET} under Settings > Rules > Rulesets.\n` +
      "     Any earlier, it blocks every pull request on checks that nothing reports.\n" +
      "     GitHub does not enforce rulesets in a private repository on the Free plan.",
  ].filter(Boolean);
  const hint = (state: string): string => (state === "kept" ? "  (it differs; --force replaces it)" : "");
  return [
    `Found ${count(fixtures.length, "fixture")}: ${few(fixtures, 10)}`,
    `Checks to require: ${checks.join(", ")}`,
    `Layout: ${layout} (${layouts[layout]})`,
    "",
    ...files.map(({ path, state }) => `  ${state.padEnd(9)} ${path}${hint(state)}`),
    "",
    ...table(taken),
    ...(questions.length ? ["Left to do in e2e.json:", ...questions.map((question) => `  - ${question}`), ""] : []),
    "Next:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ].join("\n");
}

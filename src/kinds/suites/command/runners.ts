// With their default settings, test runners leave retries, todos and files that did not load out of their reports.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { findFiles } from "../../../host/input/glob.ts";
import type { Env } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import type { SuiteContext } from "../../../model/suite.ts";

const RETRIES = "retries.ndjson";

/** jest-junit writes what this returns as the case's properties. */
const jestProperties = `module.exports = ({ status, invocations }) => ({
  ...(status === "todo" && { "worldgate.todo": true }),
  ...(invocations > 1 && { "worldgate.tries": invocations }),
});
`;

const record = `const record = (retry) =>
  require("node:fs").appendFileSync(__dirname + "/${RETRIES}", JSON.stringify(retry) + "\\n");
`;

const mochaHooks = `${record}exports.mochaHooks = {
  afterEach() {
    const test = this.currentTest;
    if (test.state === "passed" && test.currentRetry()) record({ name: test.fullTitle(), tries: test.currentRetry() + 1 });
  },
};
`;

const vitestReporter = `${record}module.exports = class {
  onTestCaseResult(test) {
    const { flaky, retryCount } = test.diagnostic() ?? {};
    if (flaky) record({ name: test.fullName, tries: retryCount + 1 });
  }
};
`;

/** The start of a command that calls Vitest itself, up to its first reporter. A lone added one would replace the config's. */
const VITEST_CALL = /^\s*(?:(?:npx|bunx|yarn|pnpm(?: exec)?) +)?vitest\b[^;&|"'\n]*?(?= --reporter[= ])/;

function configsMention(ctx: SuiteContext, globs: readonly string[], pattern: RegExp): boolean {
  return findFiles(globs, ctx.dir, []).some((file) => pattern.test(readFileSync(join(ctx.dir, file), "utf8")));
}

/** jest-junit takes one file of properties, and the project's own comes first. */
function hasOwnJestProperties(ctx: SuiteContext, run: string): boolean {
  return (
    `${run} ${Object.keys(ctx.env)}`.includes("JEST_JUNIT_TEST_CASE_PROPERTIES") ||
    existsSync(join(ctx.dir, "junitTestCaseProperties.js")) ||
    configsMention(ctx, ["package.json", "*jest*.{js,cjs,mjs,ts,json}"], /testCaseProperties/)
  );
}

/** The command, and the variables that make each runner report all that it knows. A variable that is set is kept. */
export function instrument(ctx: SuiteContext, run: string): { run: string; env: Env } {
  const script = (name: string, text: string): string => {
    writeFileSync(join(ctx.scratch, name), text);
    return join(ctx.scratch, name);
  };
  const settings = {
    PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: "1",
    JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
    JEST_JUNIT_ADD_FILE_ATTRIBUTE: "true",
    ...(!hasOwnJestProperties(ctx, run) && {
      JEST_JUNIT_TEST_CASE_PROPERTIES_DIR: "/",
      JEST_JUNIT_TEST_CASE_PROPERTIES_JSON_FILE: script("jest-properties.cjs", jestProperties),
    }),
  };
  const env = {
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => !(name in ctx.env))),
    MOCHA_OPTIONS: `${ctx.env.MOCHA_OPTIONS ?? ""} --require "${script("mocha-hooks.cjs", mochaHooks)}"`.trim(),
  };
  if (VITEST_CALL.test(run)) {
    return {
      run: run.replace(VITEST_CALL, '$& --reporter="$WORLDGATE_VITEST_REPORTER"'),
      env: { ...env, WORLDGATE_VITEST_REPORTER: script("vitest-reporter.cjs", vitestReporter) },
    };
  }
  const retries = /\bretry\s*:\s*(?!0\b)\S|vitest\b.* --retry\b/;
  const configs = /vitest|\b(npm|pnpm|yarn|bun)\b/.test(run) ? ["vitest.config.*", "package.json"] : [];
  if (ctx.attempt === 1 && (retries.test(run) || configsMention(ctx, configs, retries))) {
    ctx.note({
      text: `${ctx.suite.name}: Vitest's own retries cannot be seen, so a flaky case counts as passed. Start the command with "vitest run --reporter=junit", or use the suite's "retries".`,
    });
  }
  return { run, env };
}

const retry = z.object({ name: z.string(), tries: z.int() });

/** Marks the cases that Mocha or Vitest passed only on a retry of its own. */
export function withOwnRetries(ctx: SuiteContext, cases: readonly Case[]): readonly Case[] {
  const path = join(ctx.scratch, RETRIES);
  if (!existsSync(path)) return cases;
  const lines = readFileSync(path, "utf8").split("\n");
  const retries = lines.flatMap((line) => attempt(() => retry.parse(JSON.parse(line))) ?? []);
  const triesOf = new Map(retries.map(({ name, tries }) => [name, tries]));
  const unmatched = new Map(triesOf);
  const marked = cases.map((each) => {
    const name = [each.name, `${each.group} ${each.name}`].find((title) => triesOf.has(title));
    if (name === undefined) return each;
    unmatched.delete(name);
    return each.status === "passed" ? { ...each, tries: triesOf.get(name) } : each;
  });
  // A reporter may be set to rename its cases, and the retry must show all the same.
  return [...marked, ...[...unmatched].map(([name, tries]): Case => ({ name, status: "passed", tries }))];
}

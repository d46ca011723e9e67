// With their default settings, test runners leave retries, todos and files that did not load out of their reports.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { findFiles } from "../../../host/input/glob.ts";
import type { Env } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import type { Case, Report } from "../../../model/result.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { few } from "../../../model/words.ts";

const RETRIES = "retries.ndjson";
const UNFINISHED = "unfinished.txt";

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

/** Writes the name of each test that was queued and never reported. A file that ends in order sends a summary. */
const nodeReporter = `module.exports = async function* (events) {
  const queued = new Map();
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const names = queued.get(data.file) ?? queued.set(data.file, []).get(data.file);
    if (type === "test:summary") names.length = 0;
    else if (type === "test:enqueue" && !data.file.endsWith(data.name)) names.push(data.name);
    else if (/^test:(pass|fail)$/.test(type) && names.includes(data.name)) names.splice(names.indexOf(data.name), 1);
  }
  for (const name of [...queued.values()].flat()) yield name + "\\n";
};
`;

/** The start of a command that calls Node's runner itself, up to its first reporter. Each needs a destination. */
const NODE_CALL = /^\s*(?:node|tsx) [^;&|"'\n]*?(?=--test-reporter)(?=[^;&|\n]*--test-reporter-destination)/;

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
  if (NODE_CALL.test(run)) {
    const reporter = '--test-reporter="$WORLDGATE_NODE_REPORTER" --test-reporter-destination="$WORLDGATE_UNFINISHED"';
    return {
      run: run.replace(NODE_CALL, `$&${reporter} `),
      env: {
        ...env,
        WORLDGATE_NODE_REPORTER: script("node-reporter.cjs", nodeReporter),
        WORLDGATE_UNFINISHED: join(ctx.scratch, UNFINISHED),
      },
    };
  }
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

function linesOf(ctx: SuiteContext, name: string): string[] {
  const path = join(ctx.scratch, name);
  return existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
}

/** Marks the cases that Mocha or Vitest passed only on a retry of its own. */
function markRetries(cases: readonly Case[], lines: readonly string[]): readonly Case[] {
  if (!lines.length) return cases;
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

/** Adds to a report what the hooks and reporters of `instrument` recorded. */
export function withRecorded(ctx: SuiteContext, { cases, problems }: Report): Report {
  const unfinished = linesOf(ctx, UNFINISHED);
  const early = `a test file exited before these tests were reported: ${few(unfinished, 10)}. Remove its process.exit(), or use --test-force-exit`;
  return {
    cases: markRetries(cases, linesOf(ctx, RETRIES)),
    problems: unfinished.length ? [...problems, early] : problems,
  };
}

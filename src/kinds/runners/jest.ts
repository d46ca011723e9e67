import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import * as z from "zod";
import { MiB, readText } from "../../host/input/text.ts";
import { attempt } from "../../model/errors.ts";
import type { Case, Report } from "../../model/result.ts";
import { attribute, countIn } from "../suites/junit/xml.ts";
import { configsMention, textOf, written } from "./hooks.ts";
import type { Run, TestRunner } from "./runner.ts";
import { hasFlag, literal, namePattern, quote } from "./words.ts";

const JSON_REPORT = "jest.json";
const UNLOADED = "Test suite failed to run";
const configs = ["package.json", "*jest*.{js,cjs,mjs,ts,json}"];

/** jest-junit writes what this returns as the case's properties. */
const properties = `module.exports = ({ status, invocations, startAt }) => ({
  ...(startAt && { "worldgate.start": startAt }),
  ...(status === "todo" && { "worldgate.todo": true }),
  ...(invocations > 1 && { "worldgate.tries": invocations }),
});
`;

/** Runs these files in this order. It keeps no times, by which Jest would order the next run. */
const sequencer = (paths: readonly string[]): string => `const paths = ${JSON.stringify(paths)};
module.exports = class {
  sort = (tests) => paths.flatMap((path) => tests.filter((test) => test.path === path));
  cacheResults() {}
};
`;

const assertion = z.object({
  fullName: z.string(),
  status: z.string(),
  duration: z.number().nullish(),
  startAt: z.number().nullish(),
  invocations: z.number().default(1),
  failureMessages: z.array(z.string()).nullish(),
});
const results = z.object({
  testResults: z.array(
    z.object({ name: z.string(), status: z.string(), message: z.string(), assertionResults: z.array(assertion) }),
  ),
});

function caseOf(file: string, each: z.output<typeof assertion>): Case {
  const { status, duration, invocations } = each;
  return {
    name: each.fullName,
    group: file,
    file,
    status: status === "passed" || status === "failed" ? status : "skipped",
    message: each.failureMessages?.join("\n") || undefined,
    seconds: duration ? duration / 1000 : undefined,
    start: each.startAt ?? undefined,
    tries: status === "passed" && invocations > 1 ? invocations : undefined,
  };
}

/** Reads what `jest --json` wrote, since Jest needs another package for JUnit. */
function readJson(path: string, dir: string): Report | undefined {
  const files = attempt(() => results.parse(JSON.parse(readText(path, path, 128 * MiB))))?.testResults;
  const cases = files?.flatMap(({ name, status, message, assertionResults }): Case[] => {
    const file = relative(dir, name);
    const own = assertionResults.map((each) => caseOf(file, each));
    const isExplained = status !== "failed" || own.some((each) => each.status === "failed");
    return isExplained
      ? own
      : [...own, { name: file, group: UNLOADED, file, status: "failed", message: message.trim() }];
  });
  return cases && { cases, problems: [] };
}

/** jest-junit takes one file of properties, and the project's own comes first. */
function hasOwnProperties(run: Run): boolean {
  return (
    Object.keys(run.env).some((name) => name.startsWith("JEST_JUNIT_TEST_CASE_PROPERTIES")) ||
    existsSync(join(run.dir, "junitTestCaseProperties.js")) ||
    configsMention(run.dir, configs, /testCaseProperties|JEST_JUNIT_TEST_CASE_PROPERTIES/)
  );
}

export const jest: TestRunner = {
  name: "jest",
  called: /^jest(\.js)?(?= |$)/,
  configs,
  reportVariables: ["JEST_JUNIT_OUTPUT_FILE"],
  env: (run) => ({
    JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
    JEST_JUNIT_ADD_FILE_ATTRIBUTE: "true",
    ...(!hasOwnProperties(run) && {
      JEST_JUNIT_TEST_CASE_PROPERTIES_DIR: "/",
      JEST_JUNIT_TEST_CASE_PROPERTIES_JSON_FILE: written(run, "jest-properties.cjs", properties),
    }),
  }),
  report: ({ args, hasReport, scratch }) => ({
    args: hasReport ? args : [...args, "--json", quote(`--outputFile=${join(scratch, JSON_REPORT)}`)],
  }),
  read: (run, junit) => junit ?? readJson(run.report, run.home) ?? readJson(join(run.scratch, JSON_REPORT), run.home),

  /** jest-junit writes a `test.todo` as a pass that took no time, and leaves it out of the header's `tests`. */
  correctSuite(root, suite, cases) {
    if (attribute(root, "name") !== "jest tests" && !cases.every(({ name, group }) => name === group)) return undefined;
    const passes = countIn(suite, "tests") - countIn(suite, "failures") - countIn(suite, "skipped");
    let todos = cases.filter(({ status }) => status === "passed").length - passes;
    const isTodo = ({ status, seconds }: Case): boolean => status === "passed" && seconds === 0 && todos-- > 0;
    const skipped = (each: Case): Case => (isTodo(each) ? { ...each, status: "skipped", message: "todo" } : each);
    return { cases: cases.map(skipped), problems: [] };
  },

  standsFor: ({ name, group, file }, others) =>
    group === UNLOADED || /^\s*Test execution failure: /.test(name)
      ? others.filter((other) => other.file === file)
      : undefined,

  list: ({ args }) => ({ args: [...args, "--listTests", "--json=false"], stdout: "files.txt" }),
  listed: (run) =>
    textOf(run, "files.txt")
      .split("\n")
      .filter((line) => line.startsWith("/") && existsSync(line))
      .map((file) => ({ file })),

  select(run, { files, cases }) {
    if (files && hasFlag(run.args, "--testSequencer", "--onlyFailures", "-f")) return undefined;
    const paths = files?.run.map(({ path }) => resolve(run.dir, path));
    const order = paths && `--testSequencer=${written(run, "jest-sequencer.cjs", sequencer(paths))}`;
    const titles = hasFlag(run.args, "-t", "--testNamePattern") ? undefined : cases?.names;
    const names = titles?.map(({ name }) => literal(name.trim()));
    const pattern = names && `--testNamePattern=${namePattern(names, cases?.except)}`;
    return { args: [...run.args, ...[order, pattern].flatMap((word) => (word ? quote(word) : []))] };
  },
};

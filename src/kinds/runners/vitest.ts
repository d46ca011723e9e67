import { join } from "node:path";
import { escapePath } from "tinyglobby";
import * as z from "zod";
import { attempt } from "../../model/errors.ts";
import { configsMention, RECORD, recorded, STARTS, textOf, withRetries, withStarts, written } from "./hooks.ts";
import type { TestRunner } from "./runner.ts";
import { hasFlag, literal, namePattern, quote } from "./words.ts";

const RETRIES = "vitest-retries.ndjson";
const configs = ["{vitest,vite}.config.*"];
const ERRORS = "vitest-errors.ndjson";
const FILES = "vitest-files.json";

const reporter = `${RECORD}module.exports = class {
  onTestCaseResult(test) {
    const { flaky, retryCount, startTime } = test.diagnostic() ?? {};
    record("${STARTS}", { name: test.fullName, start: startTime });
    if (flaky) record("${RETRIES}", { name: test.fullName, tries: retryCount + 1 });
  }
  onTestRunEnd(_, errors) {
    for (const error of errors) record("${ERRORS}", String(error.message));
  }
};
`;

export const vitest: TestRunner = {
  name: "vitest",
  called: /^vitest(\.mjs)?(?= |$)(?! (bench|list|related|init)( |$))/,
  configs,

  report(run) {
    const { args, report } = run;
    const named = hasFlag(args, "--reporter");
    // A reporter on the command line replaces those of the configuration, which is worth it only to see retries.
    const retries = hasFlag(args, "--retry") || configsMention(run.dir, configs, /\bretry\s*:\s*(?!0\b)\S/);
    const hasReport = run.hasReport && (named || !retries);
    if (hasReport && !named) return {};
    const junit = args.some((word) => /(^|=)junit$/.test(word)) ? [] : ["--reporter=junit"];
    const added = [
      ...(named ? [] : ["--reporter=default"]),
      ...(hasReport ? [] : [...junit, `--outputFile.junit=${report}`]),
      `--reporter=${written(run, "vitest-reporter.cjs", reporter)}`,
    ];
    return { args: [...args, ...added.map(quote)] };
  },
  read(run, junit) {
    const report = withStarts(run, withRetries(run, RETRIES, junit));
    // Beside a failed case, the exit code would not show these, and a retry of that case would hide them.
    const errors = report?.cases.some(({ status }) => status === "failed") ? recorded(run, ERRORS, z.string()) : [];
    return report && { ...report, problems: [...report.problems, ...errors.map((text) => `unhandled error: ${text}`)] };
  },

  /** It names the file or the `describe`. jest-junit, by default, gives every case its name as its group. */
  standsFor({ name, group }, others) {
    const inFile = others.filter((other) => other.group === group && other.name !== group);
    if (name === group && /^\S+\.[cm]?[jt]sx?$/.test(name)) return inFile;
    const inside = inFile.filter((other) => other.name.startsWith(`${name} > `));
    return inside.length ? inside : undefined;
  },

  list: ({ args, scratch }) => ({
    args: ["list", ...args.filter((word) => word !== "run"), "--filesOnly", quote(`--json=${join(scratch, FILES)}`)],
  }),
  listed: (run) => attempt(() => z.array(z.object({ file: z.string() })).parse(JSON.parse(textOf(run, FILES)))) ?? [],
  reorders: true,

  select({ args, dir }, { files, cases }) {
    const titles = hasFlag(args, "-t", "--testNamePattern") ? undefined : cases?.names;
    const names = titles?.map(({ name }) => literal(name).replaceAll(" > ", "(?: >)? "));
    const added = [
      // Its cache would order the next run by this one.
      "--no-cache",
      ...(files?.skip.map(({ path }) => `--exclude=${escapePath(join(dir, path))}`) ?? []),
      ...(names ? [`--testNamePattern=${namePattern(names, cases?.except)}`] : []),
    ];
    return { args: [...args, ...added.map(quote)] };
  },
};

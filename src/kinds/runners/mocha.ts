import { resolve } from "node:path";
import { LISTING, RECORD, STARTS, withRetries, withStarts, written } from "./hooks.ts";
import type { TestRunner } from "./runner.ts";
import { quote } from "./words.ts";

const RETRIES = "mocha-retries.ndjson";

const hooks = `${RECORD}exports.mochaHooks = {
  beforeEach() {
    if (!this.currentTest.currentRetry()) record("${STARTS}", { name: this.currentTest.fullTitle(), start: Date.now() });
  },
  afterEach() {
    const test = this.currentTest;
    if (test.state === "passed" && test.currentRetry())
      record("${RETRIES}", { name: test.fullTitle(), tries: test.currentRetry() + 1 });
  },
};
`;

const lister = `${RECORD}exports.mochaGlobalSetup = function () {
  this.suite.eachTest((test) => this._grep.test(test.fullTitle()) !== !!this._invert && record("${LISTING}", { file: test.file }));
  process.exit(0);
};
`;

/** Every file still loads, since any of them may hold a hook for all the others. */
const selector = (choice: object): string => `const { skip, titles, except } = ${JSON.stringify(choice)};
const [skipped, named] = [new Set(skip), new Set(titles)];
const isNamed = (test) => named.has(test.title) || named.has(test.fullTitle());
function prune(suite) {
  suite.tests = suite.tests.filter((test) => !skipped.has(test.file) && (!titles || isNamed(test) !== except));
  suite.suites.forEach(prune);
}
exports.mochaHooks = { beforeAll() { prune(this.test.parent); } };
`;

export const mocha: TestRunner = {
  name: "mocha",
  called: /^_?mocha(\.js)?(?= |$)/,
  configs: [".mocharc*"],
  env: (run) => ({
    MOCHA_OPTIONS: `${run.env.MOCHA_OPTIONS ?? ""} --require "${written(run, "mocha-hooks.cjs", hooks)}"`,
  }),
  report: ({ args, hasReport, report }) => ({
    args: hasReport ? args : [...args, "--reporter=xunit", quote(`--reporter-option=output=${report}`)],
  }),
  read: (run, junit) => withStarts(run, withRetries(run, RETRIES, junit)),

  // Some reporters name no file, and a hook of the root has none.
  standsFor: ({ name, file }, others) =>
    /"(before|after) (all|each)" hook/.test(name) ? others.filter((other) => !file || other.file === file) : undefined,

  list: (run) => ({
    args: [quote(`--require=${written(run, "mocha-list.cjs", lister)}`), ...run.args, "--no-parallel"],
  }),

  select(run, { files, cases }) {
    const skip = files?.skip.map(({ path }) => resolve(run.dir, path));
    const choice = { skip, titles: cases?.names.map(({ name }) => name), except: cases?.except ?? false };
    return { args: [...run.args, quote(`--require=${written(run, "mocha-select.cjs", selector(choice))}`)] };
  },
};

// Which tests the repository has, and which of them a command runs.
import { posix } from "node:path";
import picomatch from "picomatch";
import { EVAL } from "../ecosystems/evals.ts";
import { JS } from "../ecosystems/node-tests.ts";
import { ASIDE, holds, type Repo } from "../sources/repository.ts";
import { parseCommands } from "../sources/shell.ts";
import type { DraftStep } from "./steps.ts";

/** A file is a test by its name alone, or by its name and what it declares. */
const TESTS: readonly (readonly [name: RegExp, declares?: RegExp])[] = [
  [
    /[._-](test|spec|cy)\.[cm]?[jt]sx?$|_(spec|test)\.(rb|go|exs|dart)$|Tests?\.(php|java|kt|scala|cs|swift)$|\.(bats|feature|hurl)$/,
  ],
  [EVAL],
  [
    /(^|[/._-])(tests?|e2e|specs?)[/._-].*[jt]sx?$/,
    /^\s*(test|it|describe|suite)(\.\w+)?\(\s*["'`]|\b(test|it|describe)\b.*["']node:test["']/m,
  ],
  [/(^|\/)test_[^/]*\.py$|_test\.py$|(^|\/)tests\.py$/, /^(?!$)(?![\s\S]*^\s*(def|class) )|\bdef test/m],
  [/test[^/]*\.py$/, /^\s*(async )?def test_/m],
  [/\.rs$/, /#\[(\w+::)?test\]/],
];

export function testFiles(repo: Repo): string[] {
  const isTest = (file: string): boolean =>
    TESTS.some(([name, declares]) => name.test(file) && (!declares || declares.test(repo.read(file))));
  return repo.files.filter((file) => !ASIDE.test(file) && !/(^|\/)(Abstract|Base)\w*\.\w+$/.test(file) && isTest(file));
}

const BROWSES = /["']@?playwright\/test["']|\bcy\.\w+\(/;
const LEAVES_OUT = /^--(ignore(-glob)?|exclude(-pattern)?|testPathIgnorePatterns|deselect)$/;
const NAMES_NO_TEST = /^(-[crkmto]|--(config\S*|require|import|project|cov\S*|grep|dir|root\w*))$/;

/** The test files that a step runs. A command that nothing here knows runs those that it names, or else its package's. */
export function filesOf(step: DraftStep, all: readonly string[]): string[] {
  const { repo } = step.part;
  const dir = step.call?.dir ?? step.dir;
  // Browser tests stand among the others, and only their own runner can run them.
  const canRun = (file: string): unknown => !JS.test(file) || step.browsing || !BROWSES.test(repo.read(file));
  const files = all.filter((file) => (step.call?.runner.files ?? JS).test(file) && holds(dir, file) && canRun(file));
  const words = step.call?.words ?? parseCommands(step.line, step)[0]?.words.slice(1) ?? [];
  const named = (text: string, value: string): string[] => {
    const path = posix.join(dir, value.replace(/::.*/, "")).replace(/\/$/, "");
    // A shell takes `**` for `*`, which leaves out the tests in subfolders.
    const shallow =
      text === value ? files.filter((file) => picomatch.isMatch(file, path.replaceAll("**", "*") || ".")) : [];
    const matching = shallow.length
      ? shallow
      : files.filter((file) => holds(path, file) || picomatch.isMatch(file, path || "."));
    return matching.length || !/jest|vitest|playwright/.test(step.call?.runner.name ?? "") || value.length < 3
      ? matching
      : files.filter((file) => file.includes(value));
  };
  const [wanted, unwanted] = [new Set<string>(), new Set<string>()];
  for (const [index, { text, value }] of words.entries()) {
    const [flag = "", given = value] = /^-.*=/.test(value) ? value.split(/=(.*)/) : [words[index - 1]?.value];
    if (!given || given.startsWith("-") || NAMES_NO_TEST.test(flag)) continue;
    for (const file of given.split(/,(?![^{]*\})/).flatMap((each) => named(given === value ? text : "", each)))
      (LEAVES_OUT.test(flag) ? unwanted : wanted).add(file);
  }
  if (!step.call && !wanted.size)
    return step.script === "test" && !step.edited ? files.filter((file) => repo.partOf(file).dir === dir) : [];
  const picks = step.call?.runner.picks?.(step.call, wanted.size > 0) ?? (() => true);
  const narrows = wanted.size > 0 && step.call?.runner.name !== "go";
  return files.filter((file) => (!narrows || wanted.has(file)) && !unwanted.has(file) && picks(file));
}

/** The fewest folders that hold the tests that do not run, and none that does. */
export function asGlobs(files: readonly string[], run: ReadonlySet<string>): string[] {
  const groups = new Map<string, string[]>();
  for (const file of files.filter((each) => !run.has(each))) {
    const extension = posix.extname(file);
    const dirs = file
      .split("/")
      .slice(0, -1)
      .map((_, index, all) => all.slice(0, index + 1).join("/"));
    const dir = dirs.find((each) => ![...run].some((other) => other.endsWith(extension) && holds(each, other)));
    const glob = dir ? `${dir}/**/*${extension}` : file;
    groups.set(glob, [...(groups.get(glob) ?? []), file]);
  }
  return [...groups].map(([glob, [first = "", second]]) => (second ? glob : first));
}

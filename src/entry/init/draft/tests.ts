// Which tests the repository has, which of them a command runs, and which no suite would.
import { posix } from "node:path";
import picomatch from "picomatch";
import { EVAL } from "../ecosystems/evals.ts";
import { JS } from "../ecosystems/node-tests.ts";
import { ASIDE, holds, isOfTests, type Repo, withoutComments } from "../sources/repository.ts";
import { parseCommands } from "../sources/shell.ts";
import { envOf } from "../sources/variables.ts";
import { type Guesses, stepsOfGuess } from "./guesses.ts";
import { type Job, serverOf } from "./jobs.ts";
import { commandOf, firstOfEach, type Step } from "./steps.ts";

/** A file is a test by its name alone, or by its name and what it declares. */
const TESTS: readonly (readonly [name: RegExp, declares?: RegExp])[] = [
  [
    /[._-](test|spec|cy)\.[cm]?[jt]sx?$|_(spec|test)\.(rb|go|exs|dart)$|Tests?\.(php|java|kt|scala|cs|swift)$|\.(bats|feature|hurl)$/,
  ],
  [EVAL],
  [
    /(^|[/._-])(tests?|e2e|specs?)[/._-].*[jt]sx?$/,
    /^\s*(test|it|describe|suite)(\.\w+)?\(\s*["'`]|["']node:test["']/m,
  ],
  [/(^|\/)test_[^/]*\.py$|_test\.py$|(^|\/)tests\.py$/, /^(?!$)(?![\s\S]*^\s*(def|class) )|\bdef test/m],
  [/test[^/]*\.py$/, /^\s*(async )?def test_/m],
  [/\.rs$/, /#\[(\w+::)?test\]/],
];

function testFiles(repo: Repo): string[] {
  const isTest = (file: string): boolean =>
    TESTS.some(([name, declares]) => name.test(file) && (!declares || declares.test(repo.read(file))));
  return repo.files.filter((file) => !ASIDE.test(file) && !/(^|\/)(Abstract|Base)\w*\.\w+$/.test(file) && isTest(file));
}

const LEAVES_OUT = /^--(ignore(-glob)?|exclude(-pattern)?|testPathIgnorePatterns|deselect)$/;
const NAMES_NO_TEST = /^(-[crkmto]|--(config\S*|require|import|project|cov\S*|grep|dir|root\w*))$/;

/** The test files that a step runs. A command that nothing here knows runs those that it names, or else its package's. */
function filesOf(step: Step, all: readonly string[], repo: Repo): string[] {
  const dir = step.test?.call.dir ?? step.dir;
  const files = all.filter((file) => (step.test?.runner.files ?? JS).test(file) && holds(dir, file));
  const words = step.test?.words ?? parseCommands(step.line, step)[0]?.words.slice(1) ?? [];
  const named = (text: string, value: string): string[] => {
    const path = posix.join(dir, value.replace(/::.*/, "")).replace(/\/$/, "");
    // A shell takes `**` for `*`, which leaves out the tests in subfolders.
    const shallow =
      text === value ? files.filter((file) => picomatch.isMatch(file, path.replaceAll("**", "*") || ".")) : [];
    const matching = shallow.length
      ? shallow
      : files.filter((file) => holds(path, file) || picomatch.isMatch(file, path || "."));
    return matching.length || !/jest|vitest|playwright/.test(step.test?.runner.name ?? "") || value.length < 3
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
  if (!step.test && !wanted.size)
    return step.script === "test" && !step.edited ? files.filter((file) => repo.partOf(file).dir === dir) : [];
  const picks = step.test?.runner.picks?.(step.test.call, wanted.size > 0) ?? (() => true);
  const narrows = wanted.size > 0 && step.test?.runner.name !== "go";
  return files.filter((file) => (!narrows || wanted.has(file)) && !unwanted.has(file) && picks(file));
}

/** The fewest folders that hold these files and no test that runs. */
function asGlobs(files: readonly string[], run: ReadonlySet<string>): string[] {
  const groups = new Map<string, string[]>();
  for (const file of files) {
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

export interface Test extends Step {
  readonly files: readonly string[];
  /** Absent for a guess. */
  readonly job?: Job;
}

export interface Chosen {
  readonly tests: readonly Test[];
  /** The jobs whose tests are drafted. */
  readonly jobs: readonly Job[];
  /** What the scripts that were guessed do before their tests. */
  readonly before: readonly Step[];
  /** Files and commands. */
  readonly leftOut: readonly string[];
  readonly files: Readonly<Record<string, string>>;
  readonly questions: readonly string[];
}

/** The team's own commands come first, and then the test script. With no workflow, any guess that runs more is added. */
export function chooseTests(
  repo: Repo,
  all: readonly Job[],
  guesses: Guesses,
  isOthers: (file: string) => boolean,
): Chosen {
  const universe = testFiles(repo).filter((file) => !isOthers(file));
  const withFiles = (step: Step, job?: Job): Test => ({
    ...step,
    files: filesOf(step, universe, repo),
    ...(job && { job }),
  });
  const testsOf = (steps: readonly Step[]): Step[] => steps.filter(({ role }) => role === "test");
  const identity = (step: Step): string => (step.test ? commandOf(step.test.call) : commandOf(step));

  // A fixture has one database and one server.
  const readable = all.filter(({ steps }) => testsOf(steps).some(({ unread }) => !unread));
  const [engine, server] = [readable.find((job) => job.engine)?.engine, readable.map(serverOf).find(Boolean)];
  const fitting = readable.filter((job) => (job.engine ?? engine) === engine && (serverOf(job) || server) === server);
  // A job that starts no database, and runs only what one with a database runs, uses another engine.
  const onEngine = new Set(fitting.flatMap((job) => (job.engine ? testsOf(job.steps).map(identity) : [])));
  const jobs = fitting.filter((job) => job.engine || !testsOf(job.steps).every((step) => onEngine.has(identity(step))));
  const stated = jobs.flatMap((job) =>
    testsOf(job.steps)
      .filter(({ unread }) => !unread)
      .map((step) => withFiles(step, job)),
  );
  const settingsOf = ({ env, job }: Test): string =>
    JSON.stringify(
      Object.entries({ ...envOf(job?.variables ?? []), ...env }).filter(([name]) => !/VERSION|^CI$/.test(name)),
    );
  const isRepeat = (test: Test): boolean =>
    /cov/i.test(test.from) && stated.some((each) => !/cov/i.test(each.from) && each.files.join() === test.files.join());
  const tests = firstOfEach(
    stated.filter((test) => !isRepeat(test)),
    (test) => identity(test) + settingsOf(test),
  );

  const run = new Set(tests.flatMap(({ files }) => files));
  const [before, files] = [[] as Step[], {}];
  for (const guess of guesses("test")) {
    Object.assign(repo.drafted, guess.files);
    const steps = stepsOfGuess("test", guess.test, guess);
    // A script that ends in `cypress open` only prepares for a person.
    if (/^cypress open/.test(steps.at(-1)?.line ?? "")) continue;
    const found = testsOf(steps)
      .map((step) => withFiles(step))
      .filter((step) => !tests.some((each) => identity(each) === identity(step)));
    const isScript = guess.from.startsWith('the script "test" ') && (guess.part.dir === "." || !jobs.length);
    const isNew = (test: Test): boolean =>
      test.files.some((file) => !run.has(file) && (isScript || !jobs.length || EVAL.test(file)));
    // The test script runs whole, but for a runner with nothing more to run where the workflow says what counts.
    const isDue = (test: Test): boolean =>
      (isScript && !(test.test && (jobs.length || (test.edited && !test.files.length)))) ||
      (isNew(test) && !test.unread);
    const added = found.filter(isDue);
    if (!added.length) continue;
    tests.push(...added);
    before.push(...steps.filter(({ role }) => role !== "test"));
    Object.assign(files, guess.files);
    for (const file of added.flatMap((each) => each.files)) run.add(file);
  }

  const drafted = new Set([...stated, ...tests].map(identity));
  const others = all.flatMap((job) => testsOf(job.steps).map((step) => ({ job, step })));
  const elsewhere = firstOfEach(
    others.filter(({ job, step }) => !jobs.includes(job) && job.engine !== engine && drafted.has(identity(step))),
    ({ job }) => job.engine,
  );
  return {
    tests,
    jobs,
    before,
    files,
    leftOut: [
      ...asGlobs(
        universe.filter((file) => !run.has(file)),
        run,
      ),
      ...new Set(
        others
          .filter(({ step }) => !drafted.has(identity(step)))
          .map(({ step }) => commandOf(step).replace(/\s+/g, " ")),
      ),
    ],
    questions: elsewhere.map(
      ({ job }) =>
        `Keep ${job.from}: it also runs these tests on ${job.engine ?? "no database server"}, and the draft only on ${engine}.`,
    ),
  };
}

const READS_ADDRESS =
  /WORLDGATE_URL|(env\.|environ\W+(get\W+)?|[gG]etenv\W+|ENV\W+)((\w+_)?(BASE|APP|API|SERVER)_URL|((APP|SERVER|HTTP)_)?PORT)\b(?!["'\]]*\s*=[^=])/;
const FIXED_ADDRESS =
  /(?:(?:fetch|request|get|post|goto|visit)\(|\b(?:base|api|app|server)_?(?:url)? *[=:])\s*f?["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d+)/i;
/** Less certain, since it may be that of a service. */
const ANY_ADDRESS = /["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d+)/;
const SENDS_REQUEST = /\b(fetch|got|ky|axios|urlopen)\(|\b(axios|requests|httpx|https?)\.(get|post|request|create)\(/i;
/** supertest takes an app, or a variable of the same name that holds an address. */
const HAS_OWN_APP =
  /\.listen\(|\b(spawn|fork)\(.*\b(server|index|app|start)\b|\.inject\(|^(?![\s\S]*\b(app|server) = \S*(URL|Url|http:))[\s\S]*request\((app|server)|TestClient|ASGITransport|test_client\(|httptest\.|django\.test/;

/** Whether the tests call a server that is already running, and the address if they spell it out. */
export function serverUsedBy(test: Test, repo: Repo): { address: string | undefined } | undefined {
  const isHelper = (file: string): boolean =>
    isOfTests(file) &&
    posix.extname(file) === posix.extname(test.files[0] ?? "") &&
    !/[._-](test|spec|cy)\./.test(file) &&
    repo.partOf(file) === repo.partOf(test.dir);
  const texts = [...test.files, ...repo.files.filter(isHelper)].map((file) => withoutComments(repo.read(file)));
  const address = texts.map((text) => FIXED_ADDRESS.exec(text)?.[1]).find(Boolean);
  if (test.test?.runner.browsing) return { address };
  if (test.test?.runner.name === "japa" || texts.some((text) => HAS_OWN_APP.test(text))) return undefined;
  if (address || texts.some((text) => READS_ADDRESS.test(text))) return { address };
  const only = texts.some((text) => SENDS_REQUEST.test(text)) && ANY_ADDRESS.exec(texts.join("\n"))?.[1];
  return only ? { address: only } : undefined;
}

// Which commands become suites, and which tests none of them runs.
import { EVAL } from "../ecosystems/evals.ts";
import { holds, isOfTests, type Repo } from "../sources/repository.ts";
import { envOf } from "../sources/variables.ts";
import { type Guessed, type Guesses, stepsOfGuess } from "./guesses.ts";
import { serverOf, type TestJob } from "./jobs.ts";
import { commandOf, type DraftStep, firstOfEach } from "./steps.ts";
import { asGlobs, filesOf } from "./test-files.ts";

export interface TestStep extends DraftStep {
  readonly files: readonly string[];
  /** Absent for a guess. */
  readonly job?: TestJob;
}

/** What the rest of a draft is made from. */
export interface Survey {
  readonly repo: Repo;
  readonly guesses: Guesses;
  readonly tests: readonly TestStep[];
  /** The jobs whose tests are drafted. */
  readonly jobs: readonly TestJob[];
  /** The steps of those jobs, and then what the scripts that were guessed do beside their tests. */
  readonly steps: readonly DraftStep[];
  /** Files and commands. */
  readonly leftOut: readonly string[];
  /** What is left to the user. Each part of the draft adds its own. */
  readonly questions: string[];
}

const testsOf = (steps: readonly DraftStep[]): DraftStep[] => steps.filter(({ role }) => role === "test");
const identity = (step: DraftStep): string => commandOf(step.call ?? step);

/** A fixture has one database and one server, so only the jobs that agree on them fit in it. */
function fittingJobs(all: readonly TestJob[]): TestJob[] {
  const readable = all.filter(({ steps }) => testsOf(steps).some(({ unread }) => !unread));
  const [engine, server] = [readable.find((job) => job.engine)?.engine, readable.map(serverOf).find(Boolean)];
  const fitting = readable.filter((job) => (job.engine ?? engine) === engine && (serverOf(job) || server) === server);
  // A job that starts no database, and runs only what one with a database runs, uses another engine.
  const onEngine = new Set(fitting.flatMap((job) => (job.engine ? testsOf(job.steps).map(identity) : [])));
  return fitting.filter((job) => job.engine || !testsOf(job.steps).every((step) => onEngine.has(identity(step))));
}

/** A matrix of versions, or a job for coverage, runs the same tests again. */
function withoutRepeats(tests: readonly TestStep[]): TestStep[] {
  const settingsOf = ({ env, job }: TestStep): string =>
    JSON.stringify(
      Object.entries({ ...envOf(job?.variables ?? []), ...env }).filter(([name]) => !/VERSION|^CI$/.test(name)),
    );
  const isRepeat = (test: TestStep): boolean =>
    /cov/i.test(test.from) && tests.some((each) => !/cov/i.test(each.from) && each.files.join() === test.files.join());
  return firstOfEach(
    tests.filter((test) => !isRepeat(test)),
    (test) => identity(test) + settingsOf(test),
  );
}

/** Whether a guessed test belongs beside those that are drafted already. */
function isDue(test: TestStep, guess: Guessed, drafted: readonly TestStep[], hasWorkflow: boolean): boolean {
  if (drafted.some((each) => identity(each) === identity(test))) return false;
  const isScript = guess.from.startsWith('the script "test" ') && (guess.part.dir === "." || !hasWorkflow);
  // The test script runs whole, but for a runner with nothing more to run where the workflow says what counts.
  if (isScript && !(test.call && (hasWorkflow || (test.edited && !test.files.length)))) return true;
  const run = new Set(drafted.flatMap(({ files }) => files));
  return !test.unread && test.files.some((file) => !run.has(file) && (isScript || !hasWorkflow || EVAL.test(file)));
}

/** The team's own commands come first, and then the test script. With no workflow, any guess that runs more is added. */
export function chooseTests(repo: Repo, all: readonly TestJob[], guesses: Guesses, files: readonly string[]): Survey {
  const withFiles = (step: DraftStep): TestStep => ({ ...step, files: filesOf(step, files) });
  // A member of a workspace may have a test script before it has tests, and a suite with none is red.
  const paths = [...files, ...repo.files.filter(isOfTests)];
  const hasTests = ({ call }: DraftStep): boolean =>
    !call || call.dir === "." || paths.some((path) => holds(call.dir, path));
  const jobs = fittingJobs(all);
  const stated = jobs.flatMap((job) =>
    testsOf(job.steps).flatMap((step) => (step.unread || !hasTests(step) ? [] : { ...withFiles(step), job })),
  );
  const tests = withoutRepeats(stated);
  const steps = jobs.flatMap((job) => job.steps);
  for (const guess of guesses("test")) {
    Object.assign(repo.drafted, guess.files);
    const found = stepsOfGuess("test", guess.test, guess);
    // A script that ends in `cypress open` only prepares for a person.
    if (/^cypress open/.test(found.at(-1)?.line ?? "")) continue;
    const added = testsOf(found)
      .map(withFiles)
      .filter((test) => hasTests(test) && isDue(test, guess, tests, jobs.length > 0));
    tests.push(...added);
    if (added.length) steps.push(...found.filter(({ role }) => role !== "test"));
  }

  const run = new Set(tests.flatMap((test) => test.files));
  const drafted = new Set([...stated, ...tests].map(identity));
  const isDrafted = (step: DraftStep): boolean => drafted.has(identity(step));
  const undrafted = all.flatMap((job) => testsOf(job.steps)).filter((step) => hasTests(step) && !isDrafted(step));
  const leftOut = [...asGlobs(files, run), ...new Set(undrafted.map((step) => commandOf(step).replace(/\s+/g, " ")))];
  const engine = jobs.find((job) => job.engine)?.engine;
  const elsewhere = all.filter(
    (job) => !jobs.includes(job) && job.engine !== engine && testsOf(job.steps).some(isDrafted),
  );
  const questions = firstOfEach(elsewhere, (job) => job.engine).map(
    (job) =>
      `Keep ${job.from}: it also runs these tests on ${job.engine ?? "no database server"}, and the draft only on ${engine}.`,
  );
  return { repo, guesses, tests, jobs, steps, leftOut, questions };
}

import { findCall } from "../../../kinds/runners/call.ts";
import type { Env } from "../../../model/data.ts";
import { EVAL, providerKeys } from "../ecosystems/evals.ts";
import { envOf } from "../sources/variables.ts";
import { carryOver, type RunAddresses } from "./addresses.ts";
import { slug } from "./app.ts";
import { sourced, type Value } from "./jsonc.ts";
import type { AppServer } from "./server.ts";
import { commandOf } from "./steps.ts";
import type { Survey, TestStep } from "./tests.ts";

const USUAL_MINUTES = 20;
const OWN_CONTAINERS =
  'Playwright starts containers itself, so nothing shows that the tests reach them. COMPOSE_PROJECT_NAME keeps them apart from yours. To have worldgate start them, name the file and the app in "compose".';
/** A part of the tests would miss a threshold of coverage, and xdist splits them already. */
const UNSPLIT = /--cov|pytest.* -n |\b(c8|nyc|coverage run)\b/;

/** A runner's exit code is 0 even when no test ran. */
const noReport = (run: string): string =>
  `worldgate gets no report from "${run}". If it runs tests, have it write JUnit to $WORLDGATE_REPORT, or name its file in "report". Until then "report": "none" counts only its exit code.`;

/** Evals are compared with the base's, so they get a suite apart from the unit tests beside them. */
function apart(test: TestStep): TestStep[] {
  const evals = test.files.filter((file) => EVAL.test(file));
  if (!test.call || !evals.length) return [test];
  const { run, dir } = test.call;
  if (evals.length === test.files.length)
    return [test.call.runner.name === "promptfoo" ? { ...test, run, dir, env: test.call.env } : test];
  return [
    { ...test, dir, run: `${run} --exclude '**/*.eval.*'`, files: test.files.filter((file) => !evals.includes(file)) },
    { ...test, dir, run: `${run} .eval.`, files: evals },
  ];
}

const isEvals = ({ files }: TestStep): boolean => files.some((file) => EVAL.test(file));

/** The keys of the model providers that a suite of evals calls. */
export const modelKeys = (test: TestStep): string[] => (isEvals(test) ? providerKeys((test.call ?? test).part) : []);

/** The runner's name, or what tells two calls of it apart. */
function namesOf(tests: readonly TestStep[]): string[] {
  const plain = (test: TestStep): string =>
    isEvals(test)
      ? "evals"
      : (test.call?.runner.name ?? slug(test.line.replace(/^(node|tsx) |\.\w+$/g, "").split(" ")[0] ?? ""));
  const choices: ((test: TestStep) => string)[] = [
    plain,
    (test) => `${test.script ?? plain(test)}`,
    (test) => `${test.dir} ${plain(test)}`,
    (test) => `${test.job?.from.split(" ")[2] ?? plain(test)}`,
    (test) => `${plain(test)} ${/\btest:(\w+)/.exec(test.run)?.[1] ?? ""}`,
  ];
  return tests
    .map((test) => {
      const alike = tests.filter((each) => plain(each) === plain(test));
      const counts = choices.map((name) => new Set(alike.map(name)).size);
      return slug(choices[counts.indexOf(Math.max(...counts))]?.(test) ?? "") || "test";
    })
    .map((name, index, all) => (all.indexOf(name) === index ? name : `${name}-${index + 1}`));
}

/** For a server with no tests. It does not decide the check until the user says so. */
function smokeSuite({ questions }: Survey, { health = "/" }: AppServer): Value {
  questions.push(
    'No test command was found, so the check is red. Add a suite. To let one request for a page count as proof, remove "policy" from the suite "smoke".',
  );
  const run = `curl --fail --silent --show-error --location --output /dev/null "$WORLDGATE_URL${health}"`;
  return { name: "smoke", run, report: "none", policy: "advisory" };
}

/** `shared` is what every command gets, from the env files and from `env`. */
export function draftSuites(
  survey: Survey,
  server: AppServer | undefined,
  addresses: RunAddresses,
  shared: Env,
): Value[] {
  const { repo, tests: found, questions } = survey;
  if (server && !found.length) return [smokeSuite(survey, server)];
  // Tests that load the app often empty its tables, so a guessed browser suite gets the seeded data first.
  const isFirst = (test: TestStep): number => Number(!found[0]?.job && test.browsing !== undefined);
  const tests = found.flatMap(apart).sort((a, b) => isFirst(b) - isFirst(a));
  const names = namesOf(tests);
  return tests.map((test, index) => {
    const keys = test.call?.runner.keys?.({ ...test.call, run: test.run }) ?? {};
    const { run = test.run, defaults = {}, env: fixed = {}, ...rest } = keys;
    const seen = findCall(commandOf({ ...test, run }), (dir) => repo.partOf(dir).manifest?.scripts ?? {});
    const hasReport = keys.run !== undefined || (test.call && seen);
    if (!hasReport && !test.isCheck) questions.push(noReport(run));
    const isBrowser = server !== undefined && test.browsing !== undefined;
    const startsContainers = /\bdocker[ -]compose\b/.test(test.browsing?.server?.command ?? "");
    if (startsContainers) questions.push(OWN_CONTAINERS);
    const stated = envOf(test.job?.variables ?? []);
    const given = {
      ...Object.fromEntries(Object.entries(defaults).filter(([name]) => name in shared && !(name in stated))),
      ...stated,
      ...test.env,
      ...(startsContainers && { COMPOSE_PROJECT_NAME: "worldgate-tests" }),
      ...(isBrowser && test.call?.runner.name === "cypress" && { CYPRESS_BASE_URL: "" }),
    };
    const env = Object.entries(given).flatMap(([name, each]) => {
      const value = carryOver(name, each, addresses);
      return value === undefined || value === shared[name] ? [] : [[name, value]];
    });
    // A port that is pinned, or that Playwright's own server has, can be taken only once.
    const hasOnePort = server ? server.pinned : test.browsing?.server;
    const splits = seen?.runner.list && !seen.earlier && !isEvals(test) && !hasOnePort && !UNSPLIT.test(seen.text);
    const previous = tests[index - 1];
    // Each of the team's jobs has a database of its own.
    const isFresh =
      previous && (test.job ? test.job.engine && test.job !== previous.job : addresses.engine && isFirst(previous));
    const requires = modelKeys(test);
    const minutes = test.job?.team?.timeoutMinutes ?? 0;
    const suite = {
      name: names[index],
      run: commandOf({ ...test, run }),
      ...rest,
      report: hasReport ? undefined : "none",
      env: env.length || Object.keys(fixed).length ? { ...Object.fromEntries(env), ...fixed } : undefined,
      ...(isEvals(test) && { compare: true, budget: { rise: 0.5 } }),
      requires: requires.length ? requires : undefined,
      copies: splits ? "auto" : undefined,
      // With no proxy before it, the server gets the pinned port itself.
      traffic: server?.pinned?.ignoresPort ? false : isBrowser || undefined,
      fresh: isFresh ? true : undefined,
      timeout: minutes > USUAL_MINUTES ? `${minutes}m` : undefined,
    };
    return sourced(suite, test);
  });
}

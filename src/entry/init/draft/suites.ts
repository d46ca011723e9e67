import { type Call, findCall } from "../../../kinds/runners/call.ts";
import type { Env } from "../../../model/data.ts";
import { noReport, type SuiteKeys } from "../ecosystems/ecosystem.ts";
import { EVAL, providerKeys } from "../ecosystems/evals.ts";
import type { Repo } from "../sources/repository.ts";
import { envOf } from "../sources/variables.ts";
import { type Addresses, carryOver } from "./addresses.ts";
import { slug } from "./app.ts";
import { browsingOf } from "./jobs.ts";
import { sourced, type Value } from "./jsonc.ts";
import type { Server } from "./server.ts";
import { commandOf } from "./steps.ts";
import type { Survey, Test } from "./tests.ts";

const USUAL_MINUTES = 20;
const OWN_CONTAINERS =
  'Playwright starts containers itself, so nothing shows that the tests reach them. COMPOSE_PROJECT_NAME keeps them apart from yours. To have worldgate start them, name the file and the app in "compose".';
/** A part of the tests would miss a threshold of coverage, and xdist splits them already. */
const UNSPLIT = /--cov|pytest.* -n |\b(c8|nyc|coverage run)\b/;

/** Evals are compared with the base's, so they get a suite apart from the unit tests beside them. */
function apart(test: Test): Test[] {
  const evals = test.files.filter((file) => EVAL.test(file));
  if (!test.test || !evals.length) return [test];
  const { run, dir } = test.test.call;
  if (evals.length === test.files.length)
    return [test.test.runner.name === "promptfoo" ? { ...test, run, dir, env: test.test.call.env } : test];
  return [
    { ...test, dir, run: `${run} --exclude '**/*.eval.*'`, files: test.files.filter((file) => !evals.includes(file)) },
    { ...test, dir, run: `${run} .eval.`, files: evals },
  ];
}

const isEvals = ({ files }: Test): boolean => files.some((file) => EVAL.test(file));

/** The keys of the model providers that a suite of evals calls. */
export const modelKeys = (test: Test, repo: Repo): string[] =>
  isEvals(test) ? providerKeys(repo.partOf(test.dir)) : [];

/** The runner's name, or what tells two calls of it apart. */
function namesOf(tests: readonly Test[]): string[] {
  const plain = (test: Test): string =>
    isEvals(test)
      ? "evals"
      : (test.test?.runner.name ?? slug(test.line.replace(/^(node|tsx) |\.\w+$/g, "").split(" ")[0] ?? ""));
  const choices: ((test: Test) => string)[] = [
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
function smokeSuite({ questions }: Survey, { health = "/" }: Server): Value {
  questions.push(
    'No test command was found, so the check is red. Add a suite. To let one request for a page count as proof, remove "policy" from the suite "smoke".',
  );
  const run = `curl --fail --silent --show-error --location --output /dev/null "$WORLDGATE_URL${health}"`;
  return { name: "smoke", run, report: "none", policy: "advisory" };
}

/** `shared` is what every command gets, from the env files and from `env`. */
export function draftSuites(survey: Survey, server: Server | undefined, addresses: Addresses, shared: Env): Value[] {
  const { repo, tests: found, questions } = survey;
  if (server && !found.length) return [smokeSuite(survey, server)];
  // Tests that load the app often empty its tables, so a guessed browser suite gets the seeded data first.
  const isFirst = (test: Test): number => Number(!found[0]?.job && browsingOf(test) !== undefined);
  const tests = found.flatMap(apart).sort((a, b) => isFirst(b) - isFirst(a));
  const names = namesOf(tests);
  const callIn = (dir: string, run: string): Call | undefined =>
    findCall(commandOf({ dir, run }), (each) => repo.partOf(each).manifest?.scripts ?? {});
  const keysOf = ({ test, dir, run }: Test): SuiteKeys => {
    const own = test?.runner.keys?.({ ...test.call, run }) ?? {};
    if (own.run || own.report || (test && callIn(dir, run))) return own;
    const advice = `worldgate gets no report from "${run}". If it runs tests, have it write JUnit to $WORLDGATE_REPORT.`;
    return { ...own, ...noReport(advice) };
  };
  return tests.map((test, index) => {
    const { run = test.run, defaults = {}, env: fixed = {}, question, ...rest } = keysOf(test);
    if (question && !test.isCheck) questions.push(question);
    const runner = test.test?.runner;
    const isBrowser = server !== undefined && runner?.browsing !== undefined;
    const startsContainers = /\bdocker[ -]compose\b/.test(browsingOf(test)?.server?.command ?? "");
    if (startsContainers) questions.push(OWN_CONTAINERS);
    const stated = envOf(test.job?.variables ?? []);
    const given = {
      ...Object.fromEntries(Object.entries(defaults).filter(([name]) => name in shared && !(name in stated))),
      ...stated,
      ...test.env,
      ...(startsContainers && { COMPOSE_PROJECT_NAME: "worldgate-tests" }),
      ...(isBrowser && runner?.name === "cypress" && { CYPRESS_BASE_URL: "" }),
    };
    const env = Object.entries(given).flatMap(([name, each]) => {
      const value = carryOver(name, each, addresses);
      return value === undefined || value === shared[name] ? [] : [[name, value]];
    });
    const call = callIn(test.dir, run);
    // A port that is pinned, or that Playwright's own server has, can be taken only once.
    const hasOnePort = server ? server.pinned : browsingOf(test)?.server;
    const splits = call?.runner.list && !call.earlier && !isEvals(test) && !hasOnePort && !UNSPLIT.test(call.text);
    // Each of the team's jobs has a database of its own.
    const previous = tests[index - 1];
    const isFresh =
      previous && (test.job ? test.job.engine && test.job !== previous.job : addresses.engine && isFirst(previous));
    const keys = modelKeys(test, repo);
    const minutes = test.job?.team?.timeoutMinutes ?? 0;
    const suite = {
      name: names[index],
      run: commandOf({ ...test, run }),
      ...rest,
      env: env.length || Object.keys(fixed).length ? { ...Object.fromEntries(env), ...fixed } : undefined,
      ...(isEvals(test) && { compare: true, budget: { rise: 0.5 } }),
      requires: keys.length ? keys : undefined,
      copies: splits ? "auto" : undefined,
      // With no proxy before it, the server gets the pinned port itself.
      traffic: server?.pinned?.ignoresPort ? false : isBrowser || undefined,
      fresh: isFresh ? true : undefined,
      timeout: minutes > USUAL_MINUTES ? `${minutes}m` : undefined,
    };
    return sourced(suite, test);
  });
}

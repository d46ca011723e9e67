import { isAbsolute, relative } from "node:path";
import type { Build, Deployment } from "../../../model/app.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import type { Deployer, Router } from "../../../model/deployer.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Case, LoggedError } from "../../../model/result.ts";
import { withDetail } from "../../../model/words.ts";

/** The tests of one version. */
export interface Tests {
  readonly config: SuiteConfig;
  readonly build: Build;
}

export interface Answered {
  readonly by: Deployment;
  readonly method: string;
  readonly path: string;
  readonly status: number;
}

/** One run of a suite during a rollout. */
export interface SuiteRunView {
  /** By a key that is the same in both versions. Of namesakes, the worst. */
  readonly cases: ReadonlyMap<string, Case>;
  /** Why the run as a whole was not green. */
  readonly trouble: string | undefined;
  readonly answers: readonly Answered[];
  readonly errors: readonly LoggedError[];
}

const severity: Readonly<Record<Case["status"], number>> = { skipped: 0, passed: 1, failed: 2 };

/** A runner's own retry gets a new connection, or the other version, and so would hide an incident. */
function atFirstTry(each: Case): Case {
  if (each.status !== "passed" || each.tries === undefined) return each;
  const message = withDetail("it passed only on the runner's own retry", each.message);
  return { ...each, status: "failed", message, tries: undefined };
}

/** A version's copy is deleted after the run, so a case names its file from the fixture's directory. */
function inFixture(each: Case, { dir }: Build): Case {
  return each.file && isAbsolute(each.file) ? { ...each, file: relative(dir, each.file) } : each;
}

export async function runOnce(
  deployer: Deployer,
  { config, build }: Tests,
  router: Router<Deployment>,
  label: string,
): Promise<SuiteRunView> {
  const answers: Answered[] = [];
  const recording: Router<Deployment> = (request) => {
    const route = router(request);
    const { method, path } = request;
    return { ...route, answered: (status) => void answers.push({ by: route.to, method, path, status }) };
  };
  const loggedErrors = deployer.collectErrors();
  const { outcome, reason, excuse, cases: all } = await deployer.test(config, build, recording, label);
  const errors = loggedErrors();
  if (excuse) throw new Excuse(excuse, reason);
  if (outcome === "unavailable") throw new Halt(outcome, `${config.name}: ${reason}`);
  const cases = new Map<string, Case>();
  for (const each of all.map(atFirstTry)) {
    // Each version has a directory of its own, and some runners put it into names.
    const key = JSON.stringify([each.group, each.name]).replaceAll(build.top, "");
    const namesake = cases.get(key);
    if (!namesake || severity[each.status] > severity[namesake.status]) cases.set(key, inFixture(each, build));
  }
  return { cases, trouble: isGreen(outcome) ? undefined : reason, answers, errors };
}

export const passedIn = ({ cases }: SuiteRunView, key: string): boolean => cases.get(key)?.status === "passed";

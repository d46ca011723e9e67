import { isAbsolute, relative } from "node:path";
import type { Build, Deployment } from "../../../model/app.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Case, LoggedError } from "../../../model/result.ts";
import type { RequestHead, Router } from "../../../model/routing.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { few, withDetail } from "../../../model/words.ts";
import type { Deployer } from "./deployer.ts";

/** The tests of one version. */
export interface Tests {
  readonly config: SuiteConfig;
  readonly build: Build;
}

/** Makes the router for one run. */
export type Routing = () => Router<Deployment>;

export function only(to: Deployment): Routing {
  return () => () => ({ to });
}

export interface Answered extends RequestHead {
  readonly by: Deployment;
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

function byKey(all: readonly Case[], build: Build): Map<string, Case> {
  const cases = new Map<string, Case>();
  for (const each of all.map(atFirstTry)) {
    // Each version has a directory of its own, and some runners put it into names.
    const key = JSON.stringify([each.group, each.name]).replaceAll(build.top, "");
    const namesake = cases.get(key);
    if (!namesake || severity[each.status] > severity[namesake.status]) cases.set(key, inFixture(each, build));
  }
  return cases;
}

/** Runs the suite of a rollout, as often as its stages ask. */
export class SuiteRuns {
  readonly ctx: SuiteContext;
  readonly deployer: Deployer;
  /** How many runs have begun. */
  count = 0;

  constructor(ctx: SuiteContext, deployer: Deployer) {
    this.ctx = ctx;
    this.deployer = deployer;
  }

  note(text: string): void {
    this.ctx.note({ text: `${this.ctx.suite.name}: ${text}` });
  }

  async run({ config, build }: Tests, routing: Routing, label: string): Promise<SuiteRunView> {
    this.count++;
    const router = routing();
    const answers: Answered[] = [];
    const recording: Router<Deployment> = (request) => {
      const route = router(request);
      return { ...route, answered: (status) => void answers.push({ ...request, by: route.to, status }) };
    };
    const loggedErrors = this.deployer.collectErrors();
    const result = await this.deployer.test(config, build, recording, `${this.ctx.suite.name}.${label}`);
    const { outcome, reason, excuse } = result;
    const errors = loggedErrors();
    if (excuse) throw new Excuse(excuse, reason);
    if (outcome === "unavailable") throw new Halt(outcome, `${config.name}: ${reason}`);
    return { cases: byKey(result.cases, build), trouble: isGreen(outcome) ? undefined : reason, answers, errors };
  }

  /** Halts if the tests change the schema. Also gives the tables that they emptied. */
  async watched<T>({ config }: Tests, test: () => Promise<T>): Promise<[result: T, emptied: readonly string[]]> {
    let result: T | undefined;
    const { redefined, emptied } = await this.deployer.watchTables(async () => {
      result = await test();
    });
    if (!redefined.length) return [result as T, emptied];
    const fault = `the suite "${config.name}" resets or migrates the database itself (${few(redefined)})`;
    throw new Halt("empty", `${fault}, which would undo the deploy. Leave that to "app.migrate" and "fresh"`);
  }
}

export const passedIn = ({ cases }: SuiteRunView, key: string): boolean => cases.get(key)?.status === "passed";

export const names = (cases: readonly Case[]): string => few(cases.map(({ name }) => `"${name}"`));

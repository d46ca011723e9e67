import { isWithin, suitePath } from "../../model/baseline.ts";
import type { Plan } from "../../model/plan.ts";
import { caseKey } from "../../model/record.ts";
import type { Case } from "../../model/result.ts";
import type { Sources, Written } from "./sources.ts";
import type { Difference, SuiteRun, Vanished } from "./vanished.ts";

/**
 * What became of a case that ran on the base. `moved` means that a case which is new here is the same test.
 * `unsure` means that it looks lost, but that this run cannot show that the change is to blame.
 */
export type Fate = "moved" | "removed" | "lost" | "unsure";

/** Where the cases that run now come from: a declaration, a file's path, or for a computed title its suite. */
type Origin = Written | string | SuiteRun;

/** The cases that are new in the world, by something that they may share with a vanished one. Each is taken once. */
class Newcomers<Key> {
  readonly #by = new Map<Key, Case[]>();
  readonly #taken: Set<Case>;

  constructor(taken: Set<Case>) {
    this.#taken = taken;
  }

  add(key: Key, each: Case): void {
    const cases = this.#by.get(key) ?? [];
    cases.push(each);
    this.#by.set(key, cases);
  }

  has(key: Key): boolean {
    return this.#by.has(key);
  }

  take(key: Key): boolean {
    const cases = this.#by.get(key) ?? [];
    for (let each = cases.pop(); each; each = cases.pop()) {
      if (!this.#taken.has(each)) return Boolean(this.#taken.add(each));
    }
    return false;
  }
}

interface Running {
  readonly origins: ReadonlySet<Origin>;
  /** Whether one of its cases has an `.only` that the change adds. */
  readonly focused: boolean;
}

/** Tells the removed cases of one world from the lost. Without `sources`, it can only find the moved. */
export class Fates {
  /** The new cases that turned out to be old ones. */
  readonly taken = new Set<Case>();
  readonly #byName = new Newcomers<string>(this.taken);
  readonly #running = new Map<SuiteRun, Running>();
  readonly #suites: readonly SuiteRun[];
  #newOrigins: Newcomers<Origin> | undefined;
  readonly #dropped: ReadonlySet<string>;
  readonly #world: string;
  readonly #plan: Plan;
  readonly #sources: Sources | undefined;

  constructor(plan: Plan, { world, suites }: Difference, sources: Sources | undefined) {
    this.#plan = plan;
    this.#world = world;
    this.#sources = sources;
    this.#dropped = new Set(plan.baseline?.dropped.map(suitePath));
    this.#suites = suites;
    for (const each of suites.flatMap(({ newcomers }) => newcomers)) this.#byName.add(each.name, each);
  }

  // Finding origins may parse every test file, so it waits for a case that the changed files do not explain.
  get #byOrigin(): Newcomers<Origin> {
    if (this.#newOrigins) return this.#newOrigins;
    const found = new Newcomers<Origin>(this.taken);
    for (const suite of this.#suites) {
      for (const each of suite.newcomers) for (const origin of this.#originsOf(suite, each)) found.add(origin, each);
    }
    this.#newOrigins = found;
    return found;
  }

  #runningIn(suite: SuiteRun): Running {
    const known = this.#running.get(suite);
    if (known) return known;
    const origins = new Set([...suite.ran.values()].flatMap((each) => this.#originsOf(suite, each)));
    const focused = [...origins].some(
      (origin) =>
        typeof origin === "object" && "path" in origin && origin.focused && this.#sources?.focused.has(origin.path),
    );
    this.#running.set(suite, { origins, focused });
    return { origins, focused };
  }

  #originsOf(suite: SuiteRun, each: Case): Origin[] {
    const located = { ...each, dir: suite.dir };
    const tests = this.#sources?.head.find(located) ?? [];
    const file = this.#sources?.head.fileOf(located);
    return [...(tests.length ? tests : [suite]), ...(file ? [file] : [])];
  }

  of(vanished: Vanished): Fate {
    const { case: each, dir, now } = vanished;
    // A script with no report is a case that is named after its suite, and is written nowhere.
    const script = each.name === vanished.suite && !each.group;
    if (script && this.#isDropped(vanished)) return "lost";
    if (this.#byName.take(each.name)) return "moved";
    if (script) return "removed";
    const sources = this.#sources;
    if (!sources) return "unsure";

    const located = { ...each, dir };
    if (sources.touches(located)) return "removed";
    const earlier = sources.base.find(located);
    const tests = earlier.flatMap((test) => sources.successorOf(test) ?? []);
    const from = sources.base.fileOf(located) ?? (earlier.length === 1 ? earlier[0]?.path : undefined);
    const file = from && sources.pathNow(from);
    if ((from && !file) || tests.length < earlier.length) return "removed";
    if (tests.some((test) => this.#byOrigin.take(test))) return "moved";
    // Its new fixture may run in another world, whose results this job does not have.
    if (from && file && this.#fixtureOf(from) !== this.#fixtureOf(file) && this.#isElsewhere(file)) return "removed";
    const mention = tests.length ? undefined : sources.mentionOf(each.name);
    if (mention === "deleted") return "removed";

    const skipped = now?.skipped.has(caseKey(each)) ?? false;
    const running = now && this.#runningIn(now);
    const cutShort = Boolean(running?.focused || (file && sources.exiting.has(file)));
    const runs = (origin: Origin): boolean => Boolean(running?.origins.has(origin)) || this.#byOrigin.has(origin);
    if (!skipped && !cutShort) {
      // Its declaration still makes other cases: a row has left its table.
      if (tests.some(runs)) return "removed";
      if (!tests.length && (mention !== "kept" || !now)) {
        // Its title is computed. It is lost only with the whole of an unedited file, or with its suite.
        const silent = from && file ? !runs(file) && !sources.edited.has(from) : this.#isDropped(vanished);
        if (!silent) return now && this.#byOrigin.take(now) ? "moved" : "removed";
      }
    }

    if (now?.failed) return "unsure";
    if (!this.#plan.flags.untrusted || !now || cutShort) return "lost";
    // With no secrets a test may skip itself, so the change must show a cause.
    const switchedOff = tests.some((test) => test.skipped) && !earlier.some((test) => test.skipped);
    return switchedOff || (!skipped && (from !== file || sources.reconfigured)) ? "lost" : "unsure";
  }

  #isDropped({ fixture, suite }: Vanished): boolean {
    return this.#dropped.has(suitePath({ world: this.#world, fixture, suite }));
  }

  /** The innermost one. */
  #fixtureOf(path: string): string | undefined {
    const around = this.#plan.fixtures.filter(({ dir }) => isWithin(dir, path));
    return around.sort((a, b) => b.dir.length - a.dir.length)[0]?.name;
  }

  #isElsewhere(path: string): boolean {
    const name = this.#fixtureOf(path);
    return name !== undefined && !this.#plan.legs.some((leg) => leg.fixture === name && leg.world === this.#world);
  }
}

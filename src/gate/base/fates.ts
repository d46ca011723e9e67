import { SCRIPT } from "../../host/input/test-source.ts";
import { isWithin, suitePath } from "../../model/baseline.ts";
import type { Plan } from "../../model/plan.ts";
import { caseKey } from "../../model/record.ts";
import type { Case } from "../../model/result.ts";
import type { DeclaredTest, TestSources } from "./sources.ts";
import { add, hasWords } from "./tests.ts";
import type { CaseDifference, SuiteCases, Vanished } from "./vanished.ts";

/**
 * What became of a case that ran on the base. `moved` means that a case which is new here is the same test.
 * `unsure` means that it looks lost, but that this run cannot show that the change is to blame.
 */
type Fate = "moved" | "removed" | "lost" | "unsure";

/** Where the cases that run now come from: a declaration, a file's path, or for a computed title its suite. */
type Origin = DeclaredTest | string | SuiteCases;

/** The cases that are new in the world, by something that they may share with a vanished one. Each is taken once. */
class Newcomers<Key> {
  readonly #by = new Map<Key, Case[]>();
  readonly #taken: Set<Case>;

  constructor(taken: Set<Case>) {
    this.#taken = taken;
  }

  add(key: Key, each: Case): void {
    add(this.#by, key, each);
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

/** A script with no report is a case that is named after its suite, and is written nowhere. */
const isScript = ({ case: { name, group }, suite }: Vanished): boolean => name === suite && !group;

/** Outside JavaScript, only the parameters after a function's name show that it makes several cases. */
const isGenerated = ({ generator, path, title }: DeclaredTest, name: string): boolean =>
  Boolean(generator) && (SCRIPT.test(path) || !name.endsWith(title.join("")));

/** Tells the removed cases of one world from the lost. Without `sources`, it can only find the moved. */
export class Fates {
  /** The new cases that turned out to be old ones. */
  readonly taken = new Set<Case>();
  readonly #byName = new Newcomers<string>(this.taken);
  readonly #running = new Map<SuiteCases, ReadonlySet<Origin>>();
  readonly #suites: readonly SuiteCases[];
  #newOrigins: Newcomers<Origin> | undefined;
  readonly #dropped: ReadonlySet<string>;
  readonly #world: string;
  readonly #plan: Plan;
  readonly #sources: TestSources | undefined;

  constructor(plan: Plan, { world, suites }: CaseDifference, sources: TestSources | undefined) {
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

  #runningIn(suite: SuiteCases): ReadonlySet<Origin> {
    const origins =
      this.#running.get(suite) ?? new Set([...suite.ran.values()].flatMap((each) => this.#originsOf(suite, each)));
    this.#running.set(suite, origins);
    return origins;
  }

  #originsOf(suite: SuiteCases, each: Case): Origin[] {
    const located = { ...each, dir: suite.dir };
    const tests = this.#sources?.head.find(located) ?? [];
    const file = this.#sources?.head.fileOf(located);
    return [...(tests.length ? tests : [suite]), ...(file ? [file] : [])];
  }

  /** New cases of the same name go first to those that would be lost without one. */
  of(all: readonly Vanished[]): Map<Vanished, Fate> {
    const fates = new Map(all.map((each) => [each, this.#fateOf(each)]));
    for (const wanted of ["lost", "unsure", "removed"]) {
      for (const [each, fate] of fates) {
        const isGoneScript = isScript(each) && fate === "lost";
        if (fate === wanted && !isGoneScript && this.#byName.take(each.case.name)) fates.set(each, "moved");
      }
    }
    return fates;
  }

  #fateOf(vanished: Vanished): Fate {
    const { case: each, dir, now } = vanished;
    if (isScript(vanished)) return this.#isDropped(vanished) ? "lost" : "removed";
    if (vanished.reappears) return this.#byName.take(each.name) ? "moved" : "unsure";
    const sources = this.#sources;
    if (!sources) return "unsure";

    const located = { ...each, dir };
    if (sources.touches(located)) return "removed";
    const earlier = sources.declarationsOf(located);
    const tests = earlier.flatMap((test) => sources.successorOf(test) ?? []);
    if (tests.length < earlier.length) return "removed";
    const from = sources.base.fileOf(located) ?? (earlier.length === 1 ? earlier[0]?.path : undefined);
    const file = from && (tests[earlier.findIndex(({ path }) => path === from)]?.path ?? sources.pathNow(from));
    if (from && !file) return "removed";
    if (tests.some((test) => this.#byOrigin.take(test))) return "moved";
    // Its new fixture may run in another world, whose results this job does not have.
    if (from && file && this.#fixtureOf(from) !== this.#fixtureOf(file) && this.#isElsewhere(file)) return "removed";

    const skipped = now?.skipped.has(caseKey(each)) ?? false;
    const switchedOff = tests.some((test) => test.skipped) && !earlier.some((test) => test.skipped);
    const isSilent = (): boolean =>
      Boolean(file && !(now && this.#runningIn(now).has(file)) && !this.#byOrigin.has(file));
    if (!switchedOff && !(from !== file && isSilent())) {
      const isMeant = (test: DeclaredTest, at: number): boolean =>
        (skipped && test.body !== tests[at]?.body) ||
        (isGenerated(test, each.name) && (sources.editsGenerator(test) || sources.deletesValue(located, test)));
      if (earlier.some(isMeant)) return "removed";
      // A title that is all computed may be another at each run.
      const isNameless = tests.every(({ title }) => !hasWords(title));
      if (isNameless && !skipped && !isSilent() && now && this.#byOrigin.take(now)) return "moved";
      if (!earlier.length && !this.#isUndeclaredLoss(vanished, sources, from, skipped || isSilent())) return "removed";
    }

    if (now?.failed) return "unsure";
    if (!this.#plan.flags.untrusted || !now) return "lost";
    // With no secrets a test may skip itself, so the change must show a cause.
    return switchedOff || (!skipped && (from !== file || sources.reconfigured)) ? "lost" : "unsure";
  }

  /** For a case whose title no call declares, such as one that a YAML file or an eval's file name gives. */
  #isUndeclaredLoss(vanished: Vanished, sources: TestSources, file: string | undefined, isOff: boolean): boolean {
    if (file && sources.isEdited(file)) return false;
    const mention = sources.mentionOf(vanished.case.name.trim());
    if (mention === "deleted") return false;
    if (!vanished.now) return isOff || this.#isDropped(vanished);
    // The other kinds of suite take their cases from their own keys.
    const isCommand = !this.#plan.kinds?.[`${vanished.fixture}/${vanished.suite}`];
    return isOff || mention === "kept" || (isCommand && !sources.deletesAnything);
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

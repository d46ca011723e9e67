// Splits a suite over shards and copies. A split that is not green is checked against an unsplit run.
import { digestOf } from "../../../host/store/files.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import { isGreen } from "../../../model/outcome.ts";
import { fileFinder, type Listing, selectFiles, type TestFile } from "../../../model/selection.ts";
import type { Judgement, Stack, Strategy, TestOptions } from "../../../model/stack.ts";
import type { SuiteTimes } from "../../../model/timings.ts";
import { firstLine } from "../../../model/words.ts";
import { plain, withTraffic } from "../plain.ts";
import { retryable, withRetries } from "../retry.ts";
import { busySeconds, closeAll, copiesWanted, forkCopies, recordedTimes, runParts, whyNotCopy } from "./copies.ts";
import { restoreData } from "./data.ts";
import { isRepeated, merged, overlaid, strayed } from "./merge.ts";
import { partition } from "./parts.ts";

/** When worldgate picks the files, the command must not pick among them again. */
const WHOLE = { index: 1, count: 1 };
const ORDER_MEND = "Have each file make the data that it needs, and use no fixed port or path";

const unsplit = withRetries(plain);

/** Changes when a test file is added, removed or edited. */
const stampOf = ({ files }: Listing): string => digestOf(files.map(({ path, bytes }) => [path, bytes]).sort(), 16);

class Split {
  readonly #stack: Stack;
  readonly #suite: SuiteConfig;
  readonly #options: TestOptions;
  readonly #times: SuiteTimes | undefined;
  /** Absent when the command picks its own part. */
  #listing: Listing | undefined;
  /** The files that this leg answers for. */
  #own: readonly TestFile[] = [];
  /** Why the last split did not run each test once. */
  #fault: string | undefined;
  #measured: Pick<Judgement, "copies" | "cpu"> = {};

  constructor(stack: Stack, suite: SuiteConfig, options: TestOptions) {
    this.#stack = stack;
    this.#suite = suite;
    this.#options = options;
    this.#times = recordedTimes(stack, suite);
  }

  #note(why: string): void {
    this.#stack.ctx.note({ text: `${this.#suite.name} ran unsplit: ${why}.` });
  }

  #optionsFor(files: readonly TestFile[]): TestOptions {
    const listing = this.#listing;
    if (!listing) return this.#options;
    const wanted = new Set(files);
    return { ...this.#options, shard: WHOLE, select: { files: selectFiles(listing, (file) => wanted.has(file)) } };
  }

  /** Lists the files and takes this shard's. It says why the suite cannot be split at all. */
  async #list(): Promise<string | undefined> {
    const { shards, copies } = this.#suite;
    const listing = await this.#stack.files(this.#suite);
    if (typeof listing === "string" || listing?.whyNotSplit)
      return typeof listing === "string" ? listing : listing?.whyNotSplit;
    // Each job could fall back in its own way, and then the parts would not add up.
    if (!listing)
      return shards > 1 && copies !== 1
        ? `its command picks its own shard. Raise "shards" in place of "copies"`
        : undefined;
    if (listing.files.length < shards) return `it has fewer files than shards. Lower "shards"`;
    if (copies === "auto" && this.#times?.unsplit === stampOf(listing))
      return `these files failed when they were last split. ${ORDER_MEND}`;
    this.#listing = listing;
    this.#own =
      partition(listing.files, shards, this.#times)[shards > 1 ? (this.#stack.ctx.leg.shardIndex ?? 1) - 1 : 0] ?? [];
    return undefined;
  }

  /** One run of every part. The copies are gone afterwards. */
  async #try(first: Stack, forks: readonly Stack[], label?: string): Promise<Judgement> {
    const [stacks, listing, { name }] = [[first, ...forks], this.#listing, this.#suite];
    const files = listing ? partition(this.#own, stacks.length, this.#times) : [];
    const ownParts = forks.length ? stacks.map((_, i) => ({ shard: { index: i + 1, count: stacks.length } })) : [{}];
    const parts = (listing ? files.map((part) => this.#optionsFor(part)) : ownParts).map((part) => ({
      ...this.#options,
      ...part,
      label,
    }));
    const busy = busySeconds();
    const runs = await runParts(stacks.slice(0, parts.length), this.#suite, parts);
    if (!label) {
      const copies = runs.length > 1 ? runs.map(({ span }) => span) : undefined;
      this.#measured = { copies, cpu: Number((busySeconds() - busy).toFixed(2)) };
    }
    await closeAll(forks);
    const strays = runs.map(
      (run, i) => listing && (isGreen(run.outcome) || run.outcome === "empty") && strayed(listing, files[i] ?? [], run),
    );
    this.#fault = strays.find(Boolean) || undefined;
    if (!listing && isRepeated(runs, name)) {
      this.#note("every copy ran the same tests. Have the command pick its part by $WORLDGATE_SHARD/$WORLDGATE_SHARDS");
      runs.length = 1;
      this.#measured = {};
    }
    const whole = merged(
      runs.map(({ span: _, ...run }) => run),
      name,
    );
    return withTraffic(this.#stack, this.#suite, whole);
  }

  /** The suite as it would have run with no split, as far as the last file that failed. */
  async #unsplitAfter(first: Judgement): Promise<Judgement> {
    const [suite, listing] = [this.#suite, this.#listing];
    const label = `${suite.name}.unsplit`;
    const stack = await restoreData(this.#stack, suite);
    if (!listing) return unsplit(stack, suite, { ...this.#options, label });
    const fileOf = fileFinder(listing.files);
    const failed = new Set(first.cases.filter(({ status }) => status === "failed").map(fileOf));
    // A part that stopped at its first failure has left files out.
    const reported = new Set(first.cases.filter(({ status }) => status !== "skipped").map(fileOf));
    const own = new Set<TestFile | undefined>(this.#own);
    const last = listing.files.findLastIndex((file) => failed.has(file) || (own.has(file) && !reported.has(file)));
    const isKnown =
      failed.size > 0 && first.cases.every((each) => fileOf(each) || (each.setup && each.status !== "failed"));
    const isPlaced = listing.ordered && isKnown && !this.#fault && first.evidence && retryable(first.evidence);
    const files = isPlaced ? listing.files.slice(0, last + 1) : listing.files;
    const again = await unsplit(stack, suite, { ...this.#optionsFor(files), label });
    if (!isPlaced) return again;
    const rerun = new Set<TestFile | undefined>([...files, undefined]);
    return overlaid(first, again, (each) => {
      const file = fileOf(each);
      return file && !own.has(file) ? "other" : rerun.has(file) ? "rerun" : "own";
    });
  }

  /** The split failed and the unsplit run passed. Only a second split can tell an order from a flake. */
  async #explain(first: Judgement, whole: Judgement, count: number): Promise<Judgement> {
    const [stack, suite] = [this.#stack, this.#suite];
    const fresh = await restoreData(stack, suite);
    const forks = await forkCopies(stack, count);
    const second = typeof forks === "string" ? first : await this.#try(fresh, forks, `${suite.name}.again`);
    if (this.#isSettled(second)) {
      stack.ctx.note({
        text: `${suite.name} failed once, and then passed both unsplit and split. If it fails only with "copies", lower that.`,
      });
      return { ...first, ...this.#measured };
    }
    const failed = first.cases.find(({ status }) => status === "failed");
    const what = failed ? `"${failed.name}" fails` : firstLine(first.reason);
    this.#note(`its files depend on their order, or share something. When it is split, ${what}. ${ORDER_MEND}`);
    return { ...whole, unsplit: this.#listing && stampOf(this.#listing) };
  }

  #isSettled({ outcome }: Judgement): boolean {
    return !this.#fault && isGreen(outcome) && (outcome !== "flaky" || this.#stack.ctx.plan.flags.flaky === "pass");
  }

  /** The stacks beside the first. The files are listed while those start. */
  async #prepare(): Promise<readonly Stack[]> {
    const [stack, suite] = [this.#stack, this.#suite];
    const wanted = await copiesWanted(stack, suite);
    const remembered = wanted > 1 && this.#times?.unsplit ? await this.#list() : undefined;
    if (remembered) this.#note(remembered);
    if (remembered) return [];
    const whyNotFork = wanted > 1 ? await whyNotCopy(stack, suite) : undefined;
    const [forks, whyNotSplit] = await Promise.all([
      whyNotFork ?? forkCopies(stack, wanted),
      (wanted > 1 && !whyNotFork) || suite.shards > 1 ? this.#list() : undefined,
    ]);
    const why =
      whyNotSplit ??
      (wanted > 1 ? this.#listing?.whyNotCopy : undefined) ??
      (typeof forks === "string" ? forks : undefined);
    const started = typeof forks === "string" ? [] : forks;
    const needed = why ? 0 : this.#listing ? this.#own.length - 1 : started.length;
    // Spare copies end with the suite. Those that cannot be used would only hold memory and connections.
    if (why) await closeAll(started);
    if (why) this.#note(why);
    return started.slice(0, needed);
  }

  async run(): Promise<Judgement> {
    const [stack, suite] = [this.#stack, this.#suite];
    const forks = await this.#prepare();
    const isSplit = forks.length > 0 || (suite.shards > 1 && this.#listing !== undefined);
    if (!isSplit) this.#listing = undefined;
    const first = await this.#try(stack, forks);
    if (!isSplit) return { ...first, ...this.#measured, unsplit: this.#times?.unsplit };
    if (this.#isSettled(first)) return { ...first, ...this.#measured };
    const fault = this.#fault;
    stack.ctx.log(`${suite.name}: ${fault ?? firstLine(first.reason)}, so it runs unsplit`);
    const whole = await this.#unsplitAfter(first);
    if (fault) this.#note(fault);
    if (fault || !isGreen(whole.outcome) || first.outcome === "empty") return whole;
    return this.#explain(first, whole, forks.length + 1);
  }
}

export const split: Strategy = (stack, suite, options = {}) => new Split(stack, suite, options).run();

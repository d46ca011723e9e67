import { compare, concluded } from "../../kinds/suites/grading/comparison.ts";
import { belowMinimum, dropped, overspent, pairedMeans } from "../../kinds/suites/grading/limits.ts";
import type { Comparison, Grading } from "../../kinds/suites/grading/options.ts";
import { outageInFailure } from "../../kinds/suites/grading/outage.ts";
import { keyOf, type RunCases, Runs, type Side } from "../../kinds/suites/grading/runs.ts";
import { faultsOf, notesOn, passingShare } from "../../kinds/suites/grading/wording.ts";
import { type Judgement, judgeSuite } from "../../kinds/suites/judge.ts";
import { retryable } from "../../kinds/suites/retry.ts";
import type { SuiteConfig } from "../../model/config.ts";
import { Halt, UsageError } from "../../model/errors.ts";
import { combine, formatTokens, formatUsd, scoreOf } from "../../model/measures.ts";
import { isGreen } from "../../model/outcome.ts";
import { caseKey } from "../../model/record.ts";
import type { Case, Evidence } from "../../model/result.ts";
import { count, firstLine } from "../../model/words.ts";
import type { LegContext } from "../leg-context.ts";
import type { Round } from "../stack/round.ts";
import { SuiteRun } from "../suite.ts";
import { type Bench, deployBase, editedCases, recordedCases } from "./base.ts";
import { openCarried } from "./carried.ts";

/** How many more rounds a fall in a score must survive under `compare`. */
const SCORE_ROUNDS = 2;

/** Applies a suite's `compare`, `scores` and `budget`. */
export class Grader {
  readonly #leg: LegContext;
  readonly #config: SuiteConfig;
  readonly #grading: Grading;
  /** Every case of every run, on both sides. */
  readonly #spent: Case[] = [];
  readonly #closers: (() => Promise<void>)[] = [];

  constructor(leg: LegContext, config: SuiteConfig, grading: Grading) {
    this.#leg = leg;
    this.#config = config;
    this.#grading = grading;
  }

  /** Counts a run against the budget. */
  spend({ report }: Evidence): void {
    if ("cases" in report) for (const each of report.cases) this.#spent.push(each);
  }

  /** Why nothing more may run. Empty while the budget lasts. */
  get overspent(): string {
    return overspent(this.#grading.budget, this.#spent).join("; ");
  }

  #note(words: string): void {
    this.#leg.hooks.note({ text: `${this.#config.name}: ${words}` });
  }

  /** A command's report has no field for a provider's failure, so it is read from the first line of the message. */
  #withOutage(each: Case): Case {
    const isUnknown = each.status === "failed" && this.#config.kind === "command" && this.#grading.compare;
    return isUnknown ? { ...each, outage: outageInFailure(each.message ?? "") } : each;
  }

  async #rerun({ round, suite }: Bench, names: readonly string[]): Promise<readonly Case[]> {
    const build = round.deployment?.build;
    if (this.#config.fresh && build) await round.reset(build);
    const evidence = await suite.sample(round, names);
    this.spend(evidence);
    const { outcome, reason, cases } = judgeSuite(evidence);
    if (!isGreen(outcome) && outcome !== "empty" && !retryable(evidence)) {
      throw new Halt(outcome === "failed" ? "failed" : "broken", `when it was run again, ${reason}`);
    }
    return cases.map((each) => this.#withOutage(each));
  }

  /** The base is deployed when it is first needed, so a run in which nothing fails never pays for it. */
  #sides(round: Round): RunCases {
    const config = this.#config;
    const nested = { checkout: round.options.checkout, label: `${config.name}.head`, signal: round.signal };
    const head = { round, suite: new SuiteRun(this.#leg, config, nested) };
    let base: Bench | "unusable" | undefined;
    const onBase = async (names: readonly string[]): Promise<readonly Case[]> => {
      try {
        base ??= await deployBase(round, config, (close) => this.#closers.push(close));
        return base === "unusable" ? [] : await this.#rerun(base, names);
      } catch (error) {
        round.signal.throwIfAborted();
        if (!(error instanceof Halt || error instanceof UsageError)) throw error;
        base = "unusable";
        this.#note(`the base could not be run: ${firstLine(error.message)}`);
        return [];
      }
    };
    return async (side: Side, names) => {
      if (this.overspent) throw new Halt("failed", this.overspent);
      return side === "head" ? this.#rerun(head, names) : onBase(names);
    };
  }

  /** Gets the base's scores, where `drop` needs them: from its record if that will do, and else by running it. */
  async #measureBase(runs: Runs, first: readonly Case[]): Promise<Case[]> {
    const { scores, compare: compares } = this.#grading;
    const watched = Object.keys(scores).filter((name) => scores[name]?.drop !== undefined);
    const scored = first.filter((each) => watched.some((name) => scoreOf(each, name) !== undefined)).map(keyOf);
    // Providers drift from day to day, so `compare` never trusts a stored score.
    const recorded = compares || !scored.length ? undefined : recordedCases(this.#leg, this.#config.name);
    if (recorded?.size) {
      return first.map((each) => {
        const found = recorded.get(caseKey(each));
        return { ...each, base: found && { ...combine([found]), passed: Number(found.status === "passed"), runs: 1 } };
      });
    }
    const merged = (): Case[] => first.map((each) => runs.merged(each));
    await runs.complete("base", scored);
    for (let left = compares ? SCORE_ROUNDS : 0; left > 0 && dropped(scores, merged()).length; left--) {
      await runs.add("head", [...(await runs.add("base", scored)).keys()]);
    }
    return merged();
  }

  /** A limit on something that no case reports could never fail, which is a fault of its own. */
  #scoreFaults(cases: readonly Case[], partial: boolean): string[] {
    const { scores, budget } = this.#grading;
    const faults = [...belowMinimum(scores, cases), ...dropped(scores, cases)];
    for (const [name, { drop }] of Object.entries(scores)) {
      if (cases.every((each) => scoreOf(each, name) === undefined)) {
        if (partial) this.#note(`no case of this leg reports the score "${name}", so it was not checked here`);
        else faults.push(`no case reports the score "${name}". Correct its name under "scores", or remove it`);
      } else if (drop !== undefined && !pairedMeans(name, cases)) {
        this.#note(`the base has no score "${name}" for these cases, so its "drop" was not checked`);
      }
    }
    const spent = combine(this.#spent);
    for (const unit of ["tokens", "usd"] as const) {
      if (budget[unit] && spent[unit] === undefined)
        this.#note(`no case reports ${unit}, so that budget was not checked`);
    }
    return faults;
  }

  async #compare(rule: Comparison, runs: Runs, first: readonly Case[]): Promise<{ cases: Case[]; faults: string[] }> {
    const isEdited = await editedCases(this.#leg);
    const recorded = recordedCases(this.#leg, this.#config.name);
    const isNew = (each: Case): boolean => isEdited(each) || (recorded.size > 0 && !recorded.has(caseKey(each)));
    const { earlier, save } = await openCarried(this.#leg, this.#config);
    const conclusion = await compare(rule, runs, isNew, earlier);
    const cases = first.map((each) => concluded(each, runs, conclusion));
    // Below the floor both sides may be failing for one outside cause, and such runs would mislead the next attempt.
    if (passingShare(cases) >= rule.floor || conclusion.worse) await save(conclusion.gathered);
    if (earlier) this.#note("the runs of earlier attempts on this change count as evidence too");
    const { head, base } = runs.outages;
    if (head + base)
      this.#note(
        `the model's provider failed ${count(head, "run")} on the head and ${base} on the base. Those were repeated, and not counted`,
      );
    for (const words of notesOn(cases, conclusion, rule)) this.#note(words);
    return { cases, faults: faultsOf(cases, conclusion, rule) };
  }

  #noteReruns(first: readonly Case[]): void {
    const more = this.#spent.length - first.length;
    const { tokens, usd } = combine(this.#spent);
    const total = [tokens && `${formatTokens(tokens)} tokens`, usd && formatUsd(usd)].filter(Boolean).join(" and ");
    if (more > 0) this.#note(`it ran ${count(more, "more case")} in reruns${total && `, and used ${total} in all`}`);
  }

  /** Gives the suite's outcome, from that of its last try. It may run cases again, on the head and on the base. */
  async grade(round: Round, judged: Judgement, evidence: Evidence | undefined): Promise<Judgement> {
    const rule = this.#grading.compare;
    const { outcome } = judged;
    if (this.overspent && outcome !== "broken") return { ...judged, outcome: "failed", reason: this.overspent };
    // Only failed cases can be put down to chance. A crash or a timeout cannot.
    const onlyCasesFailed = (outcome === "failed" || outcome === "unavailable") && evidence && retryable(evidence);
    if (!evidence || outcome === "excused" || !(isGreen(outcome) || (rule && onlyCasesFailed))) return judged;

    const first = judged.cases.map((each) => this.#withOutage(each));
    const runs = new Runs(first, this.#sides(round));
    try {
      const compared = rule ? await this.#compare(rule, runs, first) : { cases: first, faults: [] };
      const cases = await this.#measureBase(runs, compared.cases);
      const partial = evidence.partial || this.#leg.leg.shard !== undefined;
      const faults = [...compared.faults, ...this.#scoreFaults(cases, partial), this.overspent].filter(Boolean);
      if (faults.length) return { outcome: "failed", reason: faults.join("; "), cases };
      return isGreen(outcome) ? { ...judged, cases } : { outcome: "passed", reason: "", cases };
    } finally {
      if (rule) this.#noteReruns(first);
      for (const close of this.#closers.splice(0)) await close();
    }
  }
}

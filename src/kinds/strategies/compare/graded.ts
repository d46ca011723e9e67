import type { SuiteConfig } from "../../../model/config.ts";
import { Halt, UsageError } from "../../../model/errors.ts";
import { combine, formatTokens, formatUsd, scoreOf } from "../../../model/measures.ts";
import { isGreen } from "../../../model/outcome.ts";
import { caseKey } from "../../../model/record.ts";
import { type Case, caseId } from "../../../model/result.ts";
import type { Judgement, Stack, Strategy } from "../../../model/stack.ts";
import { count, firstLine } from "../../../model/words.ts";
import { compare, concluded } from "../../suites/grading/comparison.ts";
import { belowMinimum, dropped, overspent, pairedMeans } from "../../suites/grading/limits.ts";
import type { Comparison, Grading } from "../../suites/grading/options.ts";
import { outageInFailure } from "../../suites/grading/outage.ts";
import { type RunCases, Runs, type Side } from "../../suites/grading/runs.ts";
import { faultsOf, notesOn, passingShare } from "../../suites/grading/wording.ts";
import { judgeHalt } from "../../suites/judge.ts";
import { retryable, withRetries } from "../retry.ts";
import { deployBase, editedCases, type Rerunnable, recordedCases } from "./base.ts";
import { openCarried } from "./carried.ts";

/** How many more rounds a fall in a score must survive under `compare`. */
const SCORE_ROUNDS = 2;

class Grader {
  readonly #stack: Stack;
  readonly #config: SuiteConfig;
  readonly #grading: Grading;

  constructor(stack: Stack, config: SuiteConfig, grading: Grading) {
    this.#stack = stack;
    this.#config = config;
    this.#grading = grading;
  }

  /** Every case of every run, on both sides. */
  get #spent(): Case[] {
    return this.#stack.runs.flatMap(({ suite, cases }) => (suite === this.#config.name ? cases : []));
  }

  /** Why nothing more may run. Empty while the budget lasts. */
  get overspent(): string {
    return overspent(this.#grading.budget, this.#spent).join("; ");
  }

  #note(words: string): void {
    this.#stack.ctx.note({ text: `${this.#config.name}: ${words}` });
  }

  /** A command's report has no field for a provider's failure, so it is read from the first line of the message. */
  #withOutage(each: Case): Case {
    const isUnknown = each.status === "failed" && this.#config.kind === "command" && this.#grading.compare;
    return isUnknown ? { ...each, outage: outageInFailure(each.message ?? "") } : each;
  }

  async #rerun({ stack, suite, from, label }: Rerunnable, only: readonly string[]): Promise<readonly Case[]> {
    if (this.#config.fresh) await stack.reset();
    const { outcome, reason, cases, evidence } = await stack.test(suite, { from, only, label });
    if (!evidence) throw new Halt(outcome === "failed" || outcome === "unavailable" ? outcome : "broken", reason);
    if (!isGreen(outcome) && outcome !== "empty" && !retryable(evidence)) {
      throw new Halt(outcome === "failed" ? "failed" : "broken", `when it was run again, ${reason}`);
    }
    return cases.map((each) => this.#withOutage(each));
  }

  /** The base is deployed when it is first needed, so a run in which nothing fails never pays for it. */
  #sides(): RunCases {
    const [stack, config] = [this.#stack, this.#config];
    const head = { stack, suite: config, from: stack.checkout, label: `${config.name}.head` };
    let base: Rerunnable | "unusable" | undefined;
    const onBase = async (names: readonly string[]): Promise<readonly Case[]> => {
      try {
        base ??= await deployBase(stack, config);
        return base === "unusable" ? [] : await this.#rerun(base, names);
      } catch (error) {
        stack.ctx.signal.throwIfAborted();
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
    const scored = first.filter((each) => watched.some((name) => scoreOf(each, name) !== undefined)).map(caseId);
    // Providers drift from day to day, so `compare` never trusts a stored score.
    const recorded = compares || !scored.length ? undefined : recordedCases(this.#stack.ctx, this.#config.name);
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
    const isEdited = await editedCases(this.#stack.ctx);
    const recorded = recordedCases(this.#stack.ctx, this.#config.name);
    const isNew = (each: Case): boolean => isEdited(each) || (recorded.size > 0 && !recorded.has(caseKey(each)));
    const { earlier, save } = await openCarried(this.#stack.ctx, this.#config);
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
  async grade(judged: Judgement): Promise<Judgement> {
    const rule = this.#grading.compare;
    const { outcome, evidence } = judged;
    if (this.overspent && outcome !== "broken") return { ...judged, outcome: "failed", reason: this.overspent };
    // Only failed cases can be put down to chance. A crash or a timeout cannot.
    const onlyCasesFailed = (outcome === "failed" || outcome === "unavailable") && evidence && retryable(evidence);
    if (!evidence || outcome === "excused" || !(isGreen(outcome) || (rule && onlyCasesFailed))) return judged;

    const first = judged.cases.map((each) => this.#withOutage(each));
    const runs = new Runs(first, this.#sides());
    try {
      const compared = rule ? await this.#compare(rule, runs, first) : { cases: first, faults: [] };
      const cases = await this.#measureBase(runs, compared.cases);
      const partial = evidence.partial || this.#stack.ctx.leg.shard !== undefined;
      const faults = [...compared.faults, ...this.#scoreFaults(cases, partial), this.overspent].filter(Boolean);
      if (faults.length) return { ...judged, outcome: "failed", reason: faults.join("; "), cases };
      return isGreen(outcome) ? { ...judged, cases } : { ...judged, outcome: "passed", reason: "", cases };
    } finally {
      if (rule) this.#noteReruns(first);
    }
  }
}

/** Applies a suite's `compare`, `scores` and `budget` to what `run` and its retries show. */
export function graded(run: Strategy, grading: Grading): Strategy {
  return async (stack, suite, options) => {
    const grader = new Grader(stack, suite, grading);
    const judged = await withRetries(run, () => !grader.overspent)(stack, suite, options);
    return grader.grade(judged).catch((error: unknown) => ({ ...judged, ...judgeHalt(error), cases: judged.cases }));
  };
}

import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import { type Case, caseId, casesById, errorKey, type LoggedError, type StageResult } from "../../../model/result.ts";
import type { Judgement } from "../../../model/stack.ts";
import { few } from "../../../model/words.ts";
import { type DeployPoint, describeErrors, describeMoment, incidentReport } from "./incident.ts";
import { type RolloutStage, stages } from "./options.ts";
import type { StageRun } from "./stage-run.ts";

/** Cases that a stage ran and does not count. */
export interface LeftOut {
  readonly cases: readonly Case[];
  /** Follows the names: "cannot run twice on one database". */
  readonly why: string;
}

export interface StageFinding {
  /** The cases that count. */
  readonly cases: readonly Case[];
  readonly leftOut?: readonly LeftOut[];
  /** Which versions answered. */
  readonly proof: string;
  /** What was logged during the stage, and not while the base ran alone. */
  readonly errors: readonly LoggedError[];
  /** The step that failed, where that is not the stage's tests. */
  readonly outage?: DeployPoint | undefined;
}

const BEHAVIOUR = "a change of behaviour that old clients will meet, such as open tabs and installed apps";

export const names = (cases: readonly Case[]): string => few(cases.map(({ name }) => `"${name}"`));

/** The change may have moved the file. */
const reportedKey = (each: Case): string => caseId({ ...each, file: undefined });

function headline(all: readonly StageResult[]): string {
  const those = (outcome: StageResult["outcome"]): string =>
    all.flatMap((each) => (each.outcome === outcome && each.name !== "old" ? each.name : [])).join(", ");
  const parts = [
    those("passed") && `passed in these stages: ${those("passed")}`,
    those("partial") && `left some tests out of these stages: ${those("partial")}`,
  ];
  return `A rehearsal of the deploy ${parts.filter(Boolean).join(", and ")}.`;
}

/** What a rollout has found, stage by stage. */
export class Findings {
  /** Why the rollout may say nothing about the change, unless it finds an incident. */
  readonly doubts: string[] = [];
  /** The base's cases that the head fails by itself. */
  readonly changed: Case[] = [];
  readonly #ctx: Context;
  readonly #name: string;
  readonly #migrations: readonly string[];
  readonly #stages = new Map<RolloutStage, StageResult>();
  readonly #cases: Case[] = [];
  readonly #incidents: string[] = [];
  /** One cause is told once, in the first stage that meets it. */
  readonly #reported = new Set<string>();
  #check: Judgement | undefined;

  constructor(ctx: Context, name: string, migrations: readonly string[]) {
    this.#ctx = ctx;
    this.#name = name;
    this.#migrations = migrations;
  }

  get hasIncident(): boolean {
    return this.#incidents.length > 0 || this.#check?.outcome === "failed";
  }

  /** Whether an earlier stage has reported the failure of this case. */
  isReported(each: Case): boolean {
    return this.#reported.has(reportedKey(each));
  }

  note(text: string): void {
    this.#ctx.note({ text: `${this.#name}: ${text}` });
  }

  record(name: RolloutStage, { cases, leftOut = [], proof, errors, outage }: StageFinding): void {
    const failures = cases.filter(({ status }) => status === "failed");
    const again = failures.filter((each) => this.isReported(each));
    const fresh = failures.filter((each) => !again.includes(each));
    const omitted = leftOut.filter((each) => each.cases.length);
    const outcome = failures.length ? "failed" : omitted.length ? "partial" : cases.length ? "passed" : "empty";
    const said = [
      proof,
      ...(again.length ? [`${names(again)} fails here as in an earlier stage`] : []),
      ...omitted.map((each) => `it leaves out ${names(each.cases)}, which ${each.why}`),
    ].join("; ");
    const shown = cases.filter((each) => !again.includes(each));
    this.#cases.push(...shown.map((each) => ({ ...each, name: `${name}: ${each.name}` })));
    this.#stages.set(name, { name, outcome, proof: this.#ctx.redact(said) });
    this.note(`stage ${name} ${outcome === "partial" ? "proved only a part" : outcome}: ${said}.`);
    const news = describeErrors(errors.filter((error) => !this.#reported.has(errorKey(error))));
    for (const error of errors) this.#reported.add(errorKey(error));
    for (const each of fresh) this.#reported.add(reportedKey(each));
    if (fresh.length) this.#incidents.push(incidentReport(outage ?? name, name, fresh, errors, this.#migrations));
    else if (news.length && !failures.length && !omitted.length)
      this.note(`no case failed, but new errors were logged ${describeMoment(name)}:\n${news.join("\n")}`);
  }

  /** What stops the migration check must not hide an incident that a stage found. */
  async recordCheck(check: Promise<Judgement> | undefined): Promise<void> {
    this.#check ??= await check?.catch((error: unknown) => {
      if (!(error instanceof Halt) || !this.hasIncident) throw error;
      return undefined;
    });
  }

  /** The judgement of a suite that cannot show a deploy, for the reason `why`. */
  ofCheckAlone(check: Judgement, why: string): Judgement {
    this.note(`only the migration was checked, as ${why}.`);
    const [proved, ...rest] = check.highlights ?? [];
    const limit = `The stages of a deploy were not rehearsed, as ${why}.`;
    return { ...check, highlights: [...(proved ? [proved] : []), limit, ...rest] };
  }

  /** A step failed on the way to the next stage. */
  recordOutage({ cases, errors, outage }: StageRun): void {
    const stage = stages.find((each) => !this.#stages.has(each)) ?? "rollback";
    this.record(stage, { cases: [...cases.values()], errors, outage, proof: "a step of the deploy failed" });
  }

  /** Says why these stages, or all that have no result, did not run. */
  skip(why: string, which: readonly RolloutStage[] = stages): void {
    for (const name of which.filter((each) => !this.#stages.has(each))) {
      this.#stages.set(name, { name, outcome: "skipped", proof: this.#ctx.redact(why) });
      this.note(`stage ${name} did not run: ${why}.`);
    }
  }

  judgement(): Judgement {
    // What the head's own tests fail too was not meant.
    const changed = names([...casesById(this.changed).values()].filter((each) => !this.isReported(each)));
    if (changed)
      this.note(`the new code fails the base branch's ${changed}: ${BEHAVIOUR}. "clients": "fail" makes that red.`);
    const all = stages.flatMap((name) => this.#stages.get(name) ?? []);
    const check = this.#check;
    const ofCheck = check?.cases.filter(({ status }) => status === "failed") ?? [];
    const judged = (outcome: Judgement["outcome"], reason: string, ...headline: string[]): Judgement => ({
      outcome,
      reason,
      cases: [...this.#cases, ...ofCheck],
      stages: all,
      highlights: [...headline, ...(check?.highlights ?? [])],
    });
    if (this.hasIncident)
      return judged("failed", [...this.#incidents, ...(ofCheck.length && check ? [check.reason] : [])].join("\n"));
    if (this.doubts[0]) return { ...judged("empty", this.doubts[0]), cases: [] };
    const empty = all.find(({ outcome }) => outcome === "empty")?.name;
    if (empty)
      return judged("empty", `the stage ${empty} ran no case that had passed on the base branch, so it proved nothing`);
    if (this.#cases.some(({ name }) => !name.startsWith("old: "))) return judged("passed", "", headline(all));
    const proofs = new Set(all.slice(1).map(({ proof }) => proof));
    return judged("empty", `no stage after "old" could prove anything here: ${[...proofs].join("; ")}`);
  }
}

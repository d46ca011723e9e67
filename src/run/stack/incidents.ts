// Reads a stack's events while a suite runs, and says which of them each failed case met.
import type { Event, Events } from "../../model/events.ts";
import { isErrorField } from "../../model/logged-errors.ts";
import type { Case, Incident, Incidents } from "../../model/result.ts";
import { clip } from "../../model/words.ts";

/** Past this many, they are thinned out evenly over time. */
const MOST_KEPT = 10_000;
const MOST_CASES = 200;
/** For each case, of each rank. */
const MOST_SHOWN = 4;
const LONGEST = 300;
/** A runner may leave its own set-up out of a case's time, so a case lasts until the next begins, or this much longer. */
const MOST_SLACK = 5000;

interface Kept extends Omit<Incident, "times"> {
  readonly at: number;
  /** From 0, which says most about the cause. */
  readonly rank: number;
}

function keep(event: Event, redact: (text: string) => string): Kept | undefined {
  // A piece of a string would hold on to the whole, so this copies it.
  const safe = (text: string): string =>
    Buffer.from(clip(redact(text).replace(/\s+/g, " ").trim(), LONGEST)).toString();
  const { at } = event;
  if (event.kind === "error" && isErrorField(event.text)) return undefined;
  if (event.kind === "error") return { at, rank: 2, kind: "error", text: safe(`${event.source}: ${event.text}`) };
  if (event.kind === "statement" && event.error !== undefined)
    return { at, rank: 1, kind: "statement", text: safe(event.text), error: safe(event.error) };
  if (event.kind !== "request" || (event.status > 0 && event.status < 400)) return undefined;
  const text = `${safe(`${event.method} ${event.path}`)} → ${event.status || "no answer"}`;
  return { at, rank: event.status >= 400 && event.status < 500 ? 3 : 0, kind: "request", text };
}

function distinct(all: readonly Kept[]): Incident[] {
  const ranks = [0, 1, 2, 3].map(() => new Map<string, Incident>());
  const refusals = [...new Set(all.flatMap(({ error }) => error ?? []))].slice(0, MOST_SHOWN);
  for (const { rank, kind, text, error } of all) {
    // The database's own line would only repeat a refused statement's error.
    if (kind === "error" && refusals.includes(text.replace(/^\S+: ERROR: /, ""))) continue;
    const times = ranks[rank]?.get(text)?.times ?? 0;
    if (times || (ranks[rank]?.size ?? 0) < MOST_SHOWN) ranks[rank]?.set(text, { kind, text, error, times: times + 1 });
  }
  return ranks.flatMap((each) => [...each.values()]);
}

const endOf = ({ start = 0, seconds = 0 }: Case): number => start + seconds * 1000;

export class IncidentLog {
  readonly stop: () => void;
  readonly #began = Date.now();
  #kept: Kept[] = [];
  /** Once thinned, one event of each rank stands for this many milliseconds. */
  #gap = 0.5;

  constructor(events: Events, redact: (text: string) => string) {
    this.stop = events.listen((event) => {
      const kept = event.activity === "suite" && keep(event, redact);
      if (kept && this.#kept.push(kept) > MOST_KEPT) this.#thin();
    });
  }

  get size(): number {
    return this.#kept.length;
  }

  #thin(): void {
    const slot = ({ rank, at }: Kept): string => `${rank} ${Math.floor(at / this.#gap)}`;
    for (this.#gap /= 2; this.#kept.length > MOST_KEPT / 2; ) {
      this.#gap *= 2;
      this.#kept = [...new Map(this.#kept.map((each) => [slot(each), each])).values()];
    }
  }

  #during(failed: Case, executed: readonly Case[], whole: readonly Incident[]): Incidents {
    const { start } = failed;
    if (executed.length === 1) return { during: "test", list: whole };
    // A time outside the run is from another clock or time zone.
    if (start === undefined || start < this.#began || start > Date.now()) return { during: "suite", list: whole };
    const end = endOf(failed);
    let until = end + MOST_SLACK;
    let isShared = false;
    for (const other of executed) {
      if (other === failed || other.start === undefined) continue;
      // Runners round to milliseconds.
      if (other.start > start && other.start >= end - 2) until = Math.min(until, Math.max(other.start, end));
      else isShared ||= Math.min(end, endOf(other)) - Math.max(start, other.start) > 2;
    }
    const list = distinct(this.#kept.filter(({ at }) => at > start && at <= until));
    return { during: isShared ? "tests" : "test", list };
  }

  /** Gives each failed case what went wrong in the app while it ran. */
  explain(cases: readonly Case[]): readonly Case[] {
    const failed = new Set(cases.filter(({ status }) => status === "failed").slice(0, MOST_CASES));
    if (!failed.size || !this.#kept.length) return cases;
    const executed = cases.filter(({ status }) => status !== "skipped");
    const whole = distinct(this.#kept);
    return cases.map((each) => {
      const incidents = failed.has(each) ? this.#during(each, executed, whole) : undefined;
      return incidents?.list.length ? { ...each, incidents } : each;
    });
  }
}

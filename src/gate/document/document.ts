// What a run has to say, as plain text in a few shapes. The terminal, the job summary and the page each render it.
import type { Plan } from "../../model/plan.ts";
import type { LegResult } from "../../model/result.ts";
import type { Verdict } from "../../model/verdict.ts";

export type Tone = "good" | "warn" | "bad" | "idle";
/** What the page can filter by. */
export const statuses = ["failed", "lost", "flaky", "skipped", "passed"] as const;
export type Status = (typeof statuses)[number];

export interface Line {
  readonly text: string;
  readonly tone?: Tone | undefined;
  readonly url?: string | undefined;
  /** The id of the section or the entry that says more. */
  readonly to?: string | undefined;
}

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly { readonly status?: Status | undefined; readonly cells: readonly (Line | string)[] }[];
}

export type Block =
  /** `brief` is how many a terminal shows. */
  | { readonly kind: "lines"; readonly label?: string; readonly lines: readonly Line[]; readonly brief?: number }
  /** `short` is the text as a terminal shows it. */
  | { readonly kind: "code"; readonly label?: string; readonly text: string; readonly short?: string }
  | { readonly kind: "commands"; readonly label: string; readonly commands: readonly string[] }
  /** Paths are from the output directory. */
  | { readonly kind: "files"; readonly label: string; readonly paths: readonly string[] }
  | { readonly kind: "image"; readonly path: string; dataUrl(): string | undefined };

export interface Entry {
  readonly id?: string;
  readonly tone: Tone;
  readonly status: Status;
  readonly title: string;
  /** A few words each, such as "new". */
  readonly marks?: readonly string[];
  /** The app, the suite and the file. */
  readonly place?: string | undefined;
  /** What the app gave as the cause. */
  readonly appError?: string | undefined;
  readonly blocks: readonly Block[];
}

export interface Section {
  readonly id: string;
  readonly title: string;
  /** What one of its items is, for the notice of those left out. */
  readonly noun: string;
  /** The smallest output that has room for it. A terminal takes only its lines, and the entries that are not green. */
  readonly from: "terminal" | "summary" | "page";
  readonly lines?: readonly Line[];
  readonly entries?: readonly Entry[];
  readonly table?: Table | undefined;
}

export interface Answer extends Line {
  readonly question: string;
  readonly tone: Tone;
  /** Further sentences that belong on the first screen. */
  readonly more: readonly string[];
}

export interface RunDocument {
  readonly passed: boolean;
  readonly checks: readonly { readonly passed: boolean; readonly title: string; readonly reason: string }[];
  readonly answers: readonly Answer[];
  /** The base, and what the run left out. */
  readonly context: readonly string[];
  /** Apps by checks. */
  readonly grid: Table;
  readonly sections: readonly Section[];
}

/** What a leg left in the output directory, as paths from there. */
export interface LegFiles {
  /** The newest first. */
  readonly logs: readonly string[];
  readonly artifacts: readonly string[];
  /** Nothing if the image is too large, or cannot be read. */
  dataUrl(path: string): string | undefined;
}

/** All that the document is made from. Every text in it has been redacted. */
export interface RunView {
  readonly plan: Plan;
  readonly verdict: Verdict;
  /** By leg. */
  readonly results?: ReadonlyMap<string, LegResult>;
  readonly files?: (leg: string, attempt: number) => LegFiles;
}

export const linesOf = (texts: readonly string[]): Line[] => texts.map((text) => ({ text }));

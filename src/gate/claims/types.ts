/** A test that a claim cites as evidence. */
export interface Citation {
  /** Its own title, with or without the names of the groups around it. */
  readonly title: string;
  readonly file?: string;
  /** The only worlds in which it has to pass. */
  readonly worlds?: readonly string[];
}

export const levels = ["NORMAL", "EDGE", "EXTREME"] as const;
export type Level = (typeof levels)[number];

export interface Behavior {
  readonly text: string;
  readonly evidence: readonly Citation[];
}

export interface Task {
  readonly name: string;
  readonly coverage: Readonly<Record<Level, readonly Behavior[]>>;
  readonly gaps: readonly string[];
}

export interface ScenarioMap {
  readonly tasks: readonly Task[];
  readonly gaps: readonly string[];
  readonly closedGaps: readonly Behavior[];
}

export interface Row {
  readonly line: number;
  readonly surface: string;
  /** The other columns, as heading and text. */
  readonly cells: readonly (readonly [heading: string, text: string])[];
  /** The automated test that replaces a manual sign-off. */
  readonly coveredBy?: Citation;
  /** A digest of the row's text, which ignores its position and spacing. */
  readonly digest: string;
}

export interface Signoff {
  readonly surface: string;
  readonly digest: string;
  readonly result: "passed" | "failed";
  readonly by: string;
  readonly at: string;
  readonly commit: string | null;
  readonly note?: string;
}

/** The status of a citation in one world. `deferred` is not a pass: another world or a release has to judge it. */
export type Standing = { readonly state: "passed" } | { readonly state: "deferred" | "unproven"; readonly why: string };

export type Judge = (citation: Citation) => Standing;

import type { ClaimVerdict } from "../../model/verdict.ts";

/** A test that a claim cites as evidence. */
export interface Citation {
  /** Its own title, with or without the names of the groups around it. */
  readonly title: string;
  readonly file?: string;
  /** The only worlds in which it has to pass. */
  readonly worlds?: readonly string[];
}

export interface PlaybookRow {
  readonly line: number;
  readonly surface: string;
  /** The other columns, as heading and text. */
  readonly cells: readonly (readonly [heading: string, text: string])[];
  /** The automated test that replaces a manual sign-off. */
  readonly coveredBy?: Citation;
  /** A digest of the row's text, which ignores its position and spacing. */
  readonly digest: string;
}

/** The status of a citation in one world. `deferred` is not a pass: another world or a release has to judge it. */
export type CitationStatus =
  { readonly state: "passed" } | { readonly state: "deferred" | "unproven"; readonly why: string };

/** What one file of claims comes to. */
export type ClaimOutcome = Omit<ClaimVerdict, "fixture" | "file">;

export type CitationJudge = (citation: Citation) => CitationStatus;

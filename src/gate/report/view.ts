import type { Plan } from "../../model/plan.ts";
import type { RunRecord } from "../../model/record.ts";
import type { LegResult } from "../../model/result.ts";
import type { Verdict } from "../../model/verdict.ts";
import { count } from "../../model/words.ts";
import type { Tone } from "../summary/grid.ts";
import { type Html, html } from "./html.ts";

/** An image that a suite kept among its artifacts. */
export interface Screenshot {
  /** From the suite's folder of artifacts. */
  readonly path: string;
  /** Nothing if it is too large, or cannot be read. */
  dataUrl(): string | undefined;
}

/** All that the report is made from. Every text in it has been redacted. */
export interface RunView {
  readonly plan: Plan;
  readonly verdict: Verdict;
  /** By leg. */
  readonly results: ReadonlyMap<string, LegResult>;
  /** The base's, by world. */
  readonly records: ReadonlyMap<string, RunRecord>;
  screenshots(leg: string, suite: string): readonly Screenshot[];
}

export const KB = 1000;

const marks: Readonly<Record<Tone, string>> = { good: "✔", warn: "!", bad: "✖", idle: "–" };

/** Colour is never the only sign. */
export const badge = (tone: Tone, words: string): Html =>
  html`<span class="badge ${tone}"><span aria-hidden="true">${marks[tone]}</span> ${words}</span>`;

export const legAnchor = (id: string): string => `leg-${Buffer.from(id).toString("hex")}`;

export const leftOut =
  (noun: string) =>
  (left: number): Html =>
    html`<p class="left-out">Left out to keep this file small: ${count(left, `more ${noun}`)}. The run's results have them all.</p>`;

export const section = (id: string, title: string, body: Html): Html =>
  html`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${body}</section>`;

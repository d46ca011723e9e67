import { scoreOf } from "../../model/measures.ts";
import type { Verdict } from "../../model/verdict.ts";
import { clip } from "../../model/words.ts";
import { bounded, type Html, html, KB, leftOut } from "./html.ts";

interface Point {
  readonly label: string;
  readonly leg: string;
  readonly score: string;
  readonly head: number;
  readonly base: number | undefined;
}

function pointsOf({ checks }: Verdict): Point[] {
  return checks
    .flatMap(({ legs }) => legs)
    .flatMap(({ id: leg, suites }) =>
      suites
        .flatMap(({ measured = [] }) => measured)
        .flatMap(({ name: label, scores = {}, base = {} }) =>
          Object.entries(scores).map(([score, head]) => ({ label, leg, score, head, base: scoreOf(base, score) })),
        ),
    );
}

const fall = ({ head, base = head }: Point): number => base - head;
const figure = (value: number): string => String(Number(value.toPrecision(3)));

/** A row for each score, with the base as a ring and the head as a dot, and the largest falls first. */
export function scoreChart(verdict: Verdict): Html | undefined {
  const points = pointsOf(verdict).sort((a, b) => fall(b) - fall(a));
  if (!points.length) return undefined;
  // Scores of one name share an axis, which covers at least 0 to 1.
  const axes = new Map<string, readonly [number, number]>();
  for (const { score, head, base = head } of points) {
    const [low, high] = axes.get(score) ?? [0, 1];
    axes.set(score, [Math.min(low, head, base), Math.max(high, head, base)]);
  }
  const row = (point: Point): Html => {
    const { label, leg, score, head, base } = point;
    const [low, high] = axes.get(score) ?? [0, 1];
    const at = (value: number): string => `${(((value - low) / (high - low)) * 100).toFixed(1)}%`;
    const tone = fall(point) > 0 ? "bad" : fall(point) < 0 ? "good" : "idle";
    const change =
      base !== undefined &&
      html`<line class="change" x1="${at(base)}" x2="${at(head)}" y1="9" y2="9"/><circle class="base" cx="${at(base)}" cy="9" r="5"/>`;
    return html`<div class="row item"><span>${clip(label, 120)} <span class="dim">${score} · ${leg}</span></span>
<svg class="${tone}" height="18" aria-hidden="true"><line x1="0" x2="100%" y1="9" y2="9"/>${change}<circle cx="${at(head)}" cy="9" r="4"/></svg>
<span class="figure">${base !== undefined && `${figure(base)} → `}${figure(head)}</span></div>`;
  };
  return html`<div class="card"><p class="dim">○ is the base branch, and ● this change. The largest falls come first.</p>${bounded(points, 300 * KB, row, leftOut("score"))}</div>`;
}

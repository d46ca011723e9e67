import type { LegResult, StepTime } from "../../model/result.ts";
import { formatDuration } from "../../model/time.ts";
import type { RunView } from "../document/document.ts";
import { bounded, type Html, html, KB, leftOut } from "./html.ts";

const endOf = ({ start, seconds }: StepTime): number => start + seconds * 1000;

function spanOf(results: readonly LegResult[]): { start: number; length: number } {
  const steps = results.flatMap(({ steps: own }) => own ?? []);
  const start = steps.reduce((first, step) => Math.min(first, step.start), Infinity);
  return { start, length: Math.max(1, steps.reduce((last, step) => Math.max(last, endOf(step)), 0) - start) };
}

/** Jobs, their legs, and each leg's steps and copies. Each job starts at the left, since runners' clocks need not agree. */
export function timeline({ plan, results }: RunView): Html | undefined {
  const jobs = plan.jobs
    .map(({ name, legs }) => ({
      name,
      legs: legs.flatMap((id) => results?.get(id) ?? []).filter(({ steps }) => steps?.length),
    }))
    .filter(({ legs }) => legs.length)
    .map((job) => ({ ...job, ...spanOf(job.legs) }));
  if (!jobs.length) return undefined;
  const longest = Math.max(...jobs.map(({ length }) => length));
  const share = (time: number): string => `${((time / longest) * 100).toFixed(2)}%`;
  const totals = new Map<string, number>();
  for (const { phase, seconds } of jobs.flatMap(({ legs }) => legs.flatMap(({ steps }) => steps ?? [])))
    totals.set(phase, (totals.get(phase) ?? 0) + seconds);

  const rows = jobs.flatMap((job) => job.legs.map((result, index) => ({ job, result, isFirst: index === 0 })));
  const row = ({ job, result, isFirst }: (typeof rows)[number]): Html => {
    const bar = ({ phase, start, seconds }: StepTime): Html =>
      html`<rect data-phase="${phase}" x="${share(start - job.start)}" width="${share(seconds * 1000)}" y="2" height="14"><title>${phase}: ${formatDuration(seconds * 1000)}</title></rect>`;
    const copies = result.suites.flatMap(({ name, copies: own = [] }) =>
      own.map(
        (span, at) =>
          html`<div class="row copy-row"><span class="dim">↳ ${name}, copy ${at + 1}</span><svg height="18" aria-hidden="true">${bar({ ...span, phase: "test" })}</svg><span class="figure">${formatDuration(span.seconds * 1000)}</span></div>`,
      ),
    );
    return html`${isFirst && html`<h3>Job ${job.name} <span class="dim">${formatDuration(job.length)}</span></h3>`}<div class="row"><span>${result.leg}</span>
<svg height="18" aria-hidden="true">${result.steps?.filter(({ seconds }) => seconds > 0).map(bar)}</svg>
<span class="figure">${formatDuration(result.seconds * 1000)}</span></div>${copies}`;
  };
  const key = ([phase, seconds]: [string, number]): Html =>
    html`<li><i data-phase="${phase}"></i> ${phase} <span class="dim">${formatDuration(seconds * 1000)}</span></li>`;
  return html`<ul class="legend" aria-label="Time by step">${[...totals].map(key)}</ul><div class="card">${bounded(rows, 700 * KB, row, leftOut("app"))}</div>`;
}

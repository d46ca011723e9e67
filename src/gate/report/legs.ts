import type { StageResult } from "../../model/result.ts";
import { formatDuration } from "../../model/time.ts";
import type { LegVerdict, SuiteVerdict } from "../../model/verdict.ts";
import { clip, firstLine } from "../../model/words.ts";
import { legsIn, type Tone, toneOf, troubledIn } from "../summary/grid.ts";
import { bounded, type Html, html } from "./html.ts";
import { badge, KB, leftOut, legAnchor, type RunView, section } from "./view.ts";

function toneOfOutcome(outcome: SuiteVerdict["outcome"] | StageResult["outcome"]): Tone {
  if (outcome === "passed") return "good";
  if (outcome === "flaky") return "warn";
  return outcome === "excused" || outcome === "skipped" ? "idle" : "bad";
}

function strip(stages: readonly StageResult[]): Html {
  const stage = ({ name, outcome, proof }: StageResult): Html =>
    html`<li class="${toneOfOutcome(outcome)}"><b>${name}</b> ${badge(toneOfOutcome(outcome), outcome)}<small>${proof}</small></li>`;
  return html`<ol class="stages" aria-label="Stages of the rollout">${stages.map(stage)}</ol>`;
}

function suiteLine({ name, policy, outcome, reason, cases, stages }: SuiteVerdict): Html {
  const tally = Object.entries(cases).flatMap(([status, n]) => (n ? `${n} ${status}` : []));
  const words = tally.join(", ") || clip(firstLine(reason), 300);
  return html`<li>${badge(toneOfOutcome(outcome), outcome)} <b>${name}</b>${policy !== "required" && ` (${policy})`} <span class="dim">${words}</span>${stages && strip(stages)}</li>`;
}

function legCard(leg: LegVerdict): Html {
  const { id, outcome, proof, reason, seconds, attempt, suites, notes } = leg;
  const hasStrip = suites.some(({ stages }) => stages);
  const note = ({ text, url }: LegVerdict["notes"][number]): Html =>
    html`<li>${clip(text, 1500)} ${url && /^https?:\/\//.test(url) && html`<a href="${url}" rel="noreferrer">${url}</a>`}</li>`;
  // The strip already shows what the notes say of each stage.
  const others = notes.filter(({ text }) => !hasStrip || !/^[^:]*: stage \w+ /.test(text));
  return html`<article class="card" id="${legAnchor(id)}" tabindex="-1">
<h3>${badge(toneOf(leg), outcome)} ${id} <span class="dim">${attempt !== null && formatDuration(seconds * 1000)}</span></h3>
${reason && html`<p>${clip(firstLine(reason), 1000)}</p>`}${proof && html`<p class="dim">Proof: ${clip(proof, 1000)}</p>`}
<ul class="plain">${suites.map(suiteLine)}</ul>${others.length > 0 && html`<ul class="notes">${others.map(note)}</ul>`}</article>`;
}

export function legsSection({ verdict }: RunView): Html {
  const legs = [...new Set([...troubledIn(verdict), ...legsIn(verdict)])];
  return section("legs", "Legs", bounded(legs, 1200 * KB, legCard, leftOut("leg")));
}

// report.html: one file with no script, which loads nothing. Its parts' limits add up to under 10 MB.
import { clip } from "../../model/words.ts";
import { baseLines, baseNotes, lostLines } from "../summary/base.ts";
import { gridOf, idleLines, partialLines, type Row } from "../summary/grid.ts";
import { failuresSection } from "./failures.ts";
import { bounded, type Html, html } from "./html.ts";
import { legsSection } from "./legs.ts";
import { scoresSection } from "./scores.ts";
import { style } from "./style.ts";
import { timelineSection } from "./timeline.ts";
import { badge, KB, leftOut, legAnchor, type RunView, section } from "./view.ts";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function grid({ verdict, plan }: RunView): Html {
  const cell = (each: Row["cells"][number]): Html =>
    html`<td>${each && html`<a href="#${legAnchor(each.leg)}">${badge(each.tone, each.words)}</a>`}</td>`;
  const row = ({ fixture, cells }: Row): Html => html`<tr><th scope="row">${fixture}</th>${cells.map(cell)}</tr>`;
  const more = (left: number): Html =>
    html`<tr><td colspan="${plan.worlds.length + 1}">${leftOut("fixture")(left)}</td></tr>`;
  return html`<div class="card scroll" tabindex="0"><table><thead><tr><th scope="col">Fixture</th>${plan.worlds.map((world) => html`<th scope="col">${world}</th>`)}</tr></thead>
<tbody>${bounded(gridOf(verdict, plan), 500 * KB, row, more)}</tbody></table></div>`;
}

function lostSection({ verdict }: RunView): Html | undefined {
  const { lost, lines } = lostLines(verdict);
  const body = html`<div class="card"><pre tabindex="0">${clip(lines.join("\n"), 30_000)}</pre></div>`;
  return lost.length ? section("lost", `Lost cases (${lost.length})`, body) : undefined;
}

function claimsSection({ verdict }: RunView): Html | undefined {
  const problems = verdict.checks.flatMap(({ name, claims }) =>
    claims.flatMap(({ file, problems: own }) => own.map((problem) => `${name}, ${file}: ${clip(problem, 1000)}`)),
  );
  const lines = bounded(problems, 100 * KB, (problem) => html`<p>${problem}</p>`, leftOut("problem"));
  return problems.length ? section("claims", "Claims", html`<div class="card">${lines}</div>`) : undefined;
}

export function renderReport(view: RunView): string {
  const { verdict, plan } = view;
  const title = verdict.passed ? "Passed" : "Failed";
  const sections = Object.entries({
    Failures: failuresSection(view),
    Lost: lostSection(view),
    Claims: claimsSection(view),
    Scores: scoresSection(view),
    Legs: legsSection(view),
    Timeline: timelineSection(view),
  }).filter(([, body]) => body);
  const context = [...partialLines(plan), ...baseLines(plan, verdict), ...baseNotes(verdict), ...idleLines(plan)];
  const checks = verdict.checks.map(
    ({ name, passed, reason }) => html`<li>${badge(passed ? "good" : "bad", name)} ${clip(reason, 1000)}</li>`,
  );
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}"><link rel="icon" href="data:,">
<title>${title} · worldgate</title><style>${style}</style></head>
<body><header><h1 class="${verdict.passed ? "good" : "bad"}">${title} <span class="dim">${plan.commit?.slice(0, 7)}</span></h1>
<ul class="plain">${checks}</ul>${context.slice(0, 20).map((line) => html`<p class="dim">${clip(line, 1000)}</p>`)}
<nav aria-label="Sections">${sections.map(([name]) => html`<a href="#${name.toLowerCase()}">${name}</a>`)}</nav></header>
<main>${grid(view)}${sections.map(([, body]) => body)}</main></body></html>
`.markup;
}

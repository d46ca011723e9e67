// The document as report.html: one file that loads nothing, and needs its script only to filter and to copy.
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { shellWord } from "../../model/plain-text.ts";
import { clip } from "../../model/words.ts";
import {
  type Answer,
  type Block,
  type Entry,
  type Line,
  type RunDocument,
  type RunView,
  type Section,
  statuses,
  type Table,
  type Tone,
} from "../document/document.ts";
import { bounded, type Html, html, KB, leftOut } from "./html.ts";
import { scoreChart } from "./scores.ts";
import { script } from "./script.ts";
import { style } from "./style.ts";
import { timeline } from "./timeline.ts";

const SCRIPT_HASH = createHash("sha256").update(script).digest("base64");
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${SCRIPT_HASH}'`;
/** More than these are folded, so that the page stays quick to scroll. */
const UNFOLDED = 5;
/** With the grid and the charts, these add up to under 10 MB. */
const TEXT_BYTES = 3500 * KB;
const IMAGE_BYTES = 3500 * KB;

const marks: Readonly<Record<Tone, readonly [sign: string, word: string]>> = {
  good: ["✔", "Good"],
  warn: ["!", "Warning"],
  bad: ["✖", "Bad"],
  idle: ["–", "Not run"],
};

/** Colour is never the only sign. */
const sign = (tone: Tone): Html =>
  html`<span class="sign ${tone}" role="img" aria-label="${marks[tone][1]}">${marks[tone][0]}</span>`;

function line(each: Line | string): Html {
  const { text, tone, url, to }: Line = typeof each === "string" ? { text: each } : each;
  const words = html`${tone && html`${sign(tone)} `}${clip(text, 1500)}`;
  if (to) return html`<a href="#${to}">${words}</a>`;
  return html`${words}${url && /^https?:\/\//.test(url) && html` <a href="${url}" rel="noreferrer">${url}</a>`}`;
}

const command = (text: string): Html =>
  html`<div class="command"><code>${text}</code><button type="button" class="copy" aria-live="polite" hidden>Copy</button></div>`;

const fileLink = (path: string): Html =>
  html`<a href="${path.split("/").map(encodeURIComponent).join("/")}">${posix.basename(path)}</a> `;

function listItems(lines: readonly Line[], bytes: number, noun: string, attributes?: Html): Html {
  const item = (each: Line): Html => html`<li${attributes}>${line(each)}</li>`;
  return bounded(lines, bytes, item, (left) => html`<li>${leftOut(noun)(left)}</li>`);
}

function tableOf({ head, rows }: Table, noun: string, bytes: number): Html {
  const filled = head.map((_, at) => at === 0 || rows.some(({ cells }) => cells[at]));
  const row = ({ status, cells: [first = "", ...rest] }: Table["rows"][number]): Html =>
    html`<tr class="item" data-status="${status}"><th scope="row">${line(first)}</th>${rest.map((cell, at) => filled[at + 1] && html`<td data-label="${head[at + 1]}">${line(cell)}</td>`)}</tr>`;
  const more = (left: number): Html => html`<tr><td colspan="${head.length}">${leftOut(noun)(left)}</td></tr>`;
  return html`<div class="card"><table><thead><tr>${head.map((cell, at) => filled[at] && html`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${bounded(rows, bytes, row, more)}</tbody></table></div>`;
}

class Page {
  #imageRoom = IMAGE_BYTES;
  readonly #out: string;

  constructor(out: string) {
    this.#out = out;
  }

  #block(block: Block): Html | false {
    if (block.kind === "image") {
      const url = this.#imageRoom > 0 ? block.dataUrl() : undefined;
      this.#imageRoom -= url?.length ?? 0;
      if (!url) return html`<p><b>Screenshot:</b> ${fileLink(block.path)}</p>`;
      return html`<label class="zoom"><input type="checkbox"> Enlarge the screenshot<img src="${url}" alt="The page when the test failed"></label>`;
    }
    if (block.kind === "files") {
      const traces = block.paths.filter((path) => path.endsWith(".zip"));
      const open = (path: string): Html =>
        command(`npx --no playwright show-trace ${shellWord(`${this.#out}/${path}`)}`);
      if (!block.paths.length) return false;
      return html`<p><b>${block.label}:</b> ${block.paths.slice(0, 100).map(fileLink)}</p>${traces.map(open)}`;
    }
    const label = block.label && html`<h3>${block.label}</h3>`;
    if (block.kind === "commands") return html`${label}${block.commands.map(command)}`;
    if (block.kind === "code") return html`<div class="panel">${label}<pre>${clip(block.text, 6000)}</pre></div>`;
    const items = listItems(block.lines, 100 * KB, "line");
    const list = html`<ul class="${block.brief ? "list" : "plain"}">${items}</ul>`;
    if (block.label && block.lines.length > 5) return html`<details><summary>${block.label}</summary>${list}</details>`;
    return block.lines.length > 0 && html`${label}${list}`;
  }

  #entry({ id, tone, status, title, marks: own = [], place, blocks }: Entry, isOpen: boolean): Html {
    const inside = html`${blocks.map((block) => this.#block(block))}`;
    return html`<details class="card item" data-status="${status}"${id && html` id="${id}"`}${isOpen && html` open`}>
<summary>${sign(tone)} <b>${clip(title, 300)}</b> ${own.map((mark) => html`<span class="mark">${mark}</span> `)}${place && html`<small>${clip(place, 600)}</small>`}</summary>${inside}</details>`;
  }

  section({ noun, lines = [], entries = [], table }: Section, bytes: number): Html {
    const room = this.#imageRoom;
    const items = listItems(lines, bytes, noun, html` class="item"`);
    // Images have a room of their own.
    const allowed = (): number => bytes + room - this.#imageRoom;
    const cards = bounded(entries, allowed, (entry, at) => this.#entry(entry, at < UNFOLDED), leftOut(noun));
    return html`${lines.length > 0 && html`<ul class="card plain">${items}</ul>`}${cards}${Boolean(table?.rows.length) && table && tableOf(table, noun, bytes)}`;
  }
}

/** `out` is the output directory, from the project's root. */
export function renderReport(document: RunDocument, view: RunView, out = ".worldgate"): string {
  const { passed, checks, answers, context, grid, sections } = document;
  const page = new Page(out);
  const lists = sections.flatMap(({ lines, entries, table }) => [lines, entries, table?.rows]);
  const bytes = TEXT_BYTES / Math.max(1, lists.filter((each) => each?.length).length);
  const parts = sections.map((section) => {
    const chart = section.id === "scores" && scoreChart(view.verdict);
    const body = chart
      ? [page.section({ ...section, table: undefined }, bytes), chart, page.section({ ...section, lines: [] }, bytes)]
      : page.section(section, bytes);
    return { id: section.id, title: section.title, body: html`${body}` };
  });
  const times = timeline(view);
  const beforeTests = parts.at(-1)?.id === "tests" ? -1 : parts.length;
  if (times) parts.splice(beforeTests, 0, { id: "timeline", title: "Timeline", body: times });
  const answer = ({ tone, question, text, more, to }: Answer): Html =>
    html`<div class="card answer ${tone}"><dt>${sign(tone)} ${question}</dt><dd>${clip(text, 1500)} ${parts.some(({ id }) => id === to) && html`<a href="#${to}" aria-label="Details: ${question}">Details</a>`}${more.map((each) => html`<small>${clip(each, 1000)}</small>`)}</dd></div>`;
  const title = passed ? "Passed" : "Failed";
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}"><link rel="icon" href="data:,">
<title>${title} · worldgate</title><style>${style}</style></head>
<body><header><h1 class="${passed ? "good" : "bad"}">${title} <span class="dim">${view.plan.commit?.slice(0, 7)}</span></h1>
<dl>${answers.map(answer)}</dl>
<ul class="plain">${checks.map((check) => html`<li>${sign(check.passed ? "good" : "bad")} <b>${check.title}</b>: ${clip(check.reason, 1000)}</li>`)}</ul>
${context.map((each) => html`<p class="dim">${each}</p>`)}
<nav aria-label="Sections">${parts.slice(0, 20).map(({ id, title: name }) => html`<a href="#${id}">${clip(name, 40)}</a>`)}</nav></header>
<main>${(grid.rows.length > 1 || grid.head.length > 2) && tableOf(grid, "app", 500 * KB)}
<form role="search" hidden><label>Find <input type="search" name="text" placeholder="a test, an error, a path"></label>
<label>Status <select name="status"><option value="">any</option>${statuses.map((each) => html`<option>${each}</option>`)}</select></label><output name="shown"></output></form>
${parts.map(({ id, title: name, body }) => html`<section id="${id}"><h2>${clip(name, 600)}</h2>${body}</section>`)}</main>
<script>${{ markup: script }}</script></body></html>
`.markup;
}

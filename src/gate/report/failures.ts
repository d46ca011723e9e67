import { isGreen } from "../../model/outcome.ts";
import type { Failure, LegVerdict, SuiteVerdict } from "../../model/verdict.ts";
import { clip, firstLine } from "../../model/words.ts";
import { markWords } from "../summary/base.ts";
import { errorLines, rerunCommands, toneOf, troubledIn } from "../summary/grid.ts";
import { bounded, type Html, html } from "./html.ts";
import { badge, KB, leftOut, legAnchor, type RunView, type Screenshot, section } from "./view.ts";

/** More than these are folded, so that the page stays quick to scroll. */
const UNFOLDED = 10;
const IMAGE_BYTES = 4000 * KB;

interface Item {
  readonly leg: LegVerdict;
  readonly suite?: SuiteVerdict;
  readonly failure?: Failure;
}

/** A case that failed, or else a suite or a leg that went wrong as a whole. */
function itemsOf(leg: LegVerdict): Item[] {
  const suites = leg.suites.filter(({ outcome }) => !isGreen(outcome));
  const isExplained = suites.some(({ name, reason }) => `${name}: ${reason}` === leg.reason);
  return [
    ...(leg.green || isExplained ? [] : [{ leg }]),
    ...suites.flatMap((suite) =>
      suite.failures.length ? suite.failures.map((failure) => ({ leg, suite, failure })) : [{ leg, suite }],
    ),
  ];
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Runners name a screenshot after its test, and shorten a long name in the middle. */
function screenshotOf(all: readonly Screenshot[], { suite, failure }: Item): Screenshot | undefined {
  const ending = letters(failure?.name ?? "").slice(-16);
  const named = ending ? all.find(({ path }) => letters(path).includes(ending)) : undefined;
  return named ?? ((suite?.failures.length ?? 0) <= 1 ? all[0] : undefined);
}

const panel = (title: string, text: string | undefined, most: number): Html =>
  html`${text && html`<div><h4>${title}</h4><pre tabindex="0">${clip(text, most)}</pre></div>`}`;

export function failuresSection(view: RunView): Html | undefined {
  const rerun = rerunCommands(view.plan);
  const isNew = ({ failure }: Item): number => Number(failure?.mark?.kind === "new");
  const items = troubledIn(view.verdict)
    .flatMap(itemsOf)
    .sort((a, b) => isNew(b) - isNew(a));
  const screenshots = new Map<SuiteVerdict, readonly Screenshot[]>();
  let imageRoom = IMAGE_BYTES;
  let shown = 0;

  const picture = (item: Item): Html | undefined => {
    const { leg, suite } = item;
    if (!suite) return undefined;
    if (!screenshots.has(suite)) screenshots.set(suite, view.screenshots(leg.id, suite.name));
    const found = screenshotOf(screenshots.get(suite) ?? [], item);
    const url = imageRoom > 0 ? found?.dataUrl() : undefined;
    imageRoom -= url?.length ?? 0;
    const missing = html`<p class="left-out">Left out to keep this file small: ${found?.path}</p>`;
    return found && html`<div><h4>Screenshot</h4>${url ? html`<img src="${url}" alt="${found.path}">` : missing}</div>`;
  };

  const card = (item: Item): Html => {
    const { leg, suite, failure } = item;
    const reason = (suite ?? leg).reason;
    const title = failure ? failure.name || "(unnamed)" : firstLine(reason);
    const mark = markWords(failure?.mark).trim().slice(1, -1);
    const place = [suite?.name, failure?.file && [failure.file, failure.line].filter(Boolean).join(":")];
    // Below a count of failed cases, a reason holds what no single case shows, such as a rollout's incident report.
    const detail = reason.slice(firstLine(reason).length + 1);
    return html`<details class="card"${shown++ < UNFOLDED && html` open`}>
<summary>${badge(toneOf(leg), failure ? "failed" : (suite ?? leg).outcome)} <b>${clip(title, 300)}</b> ${mark && html`<span class="mark">${mark}</span>`}</summary>
<p class="dim"><a href="#${legAnchor(leg.id)}">${leg.id}</a>${place.map((each) => each && ` · ${each}`)}${!leg.required && " · does not block"}</p>
<div class="panels">${panel("Details", detail, 4000)}${panel("Assertion", failure?.message, 4000)}${panel("On the base", failure?.base?.message, 4000)}${panel("Logged while the suite ran", suite && errorLines(suite).join("\n"), 3000)}${picture(item)}</div>
<pre class="rerun" tabindex="0" aria-label="Rerun command">${rerun(leg, suite?.name)}</pre></details>`;
  };

  if (!items.length) return undefined;
  const cards = bounded(items, 2000 * KB + IMAGE_BYTES, card, leftOut("failure"));
  return section("failures", `Failures (${items.length})`, cards);
}

import { type Html, html } from "./html.ts";

export const style: Html = html`
:root { color-scheme: light dark; --page: #f6f8fa; --card: #fff; --ink: #1f2328; --dim: #59636e; --line: #d1d9e0;
  --link: #0860ca; --good: #116329; --bad: #c01c28; --warn: #7d4e00; --idle: #59636e }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #161b22; --ink: #e6edf3; --dim: #9ba7b4; --line: #38414c;
    --link: #6cb6ff; --good: #56d364; --bad: #ff8078; --warn: #e3b341; --idle: #9ba7b4 }
}
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 72rem; padding: 1.25rem 1rem 3rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.2rem; margin: 1.75rem 0 .6rem } h3 { font-size: 1rem; margin: .2rem 0 }
h4 { margin: 0 0 .2rem; font-size: .8rem; color: var(--dim) }
p { margin: .3rem 0 } a { color: var(--link) } .dim, small { color: var(--dim); font-weight: 400 }
:focus-visible, :target { outline: 2px solid var(--link); outline-offset: 2px }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; margin: .6rem 0 1rem }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .warn { --tone: var(--warn) } .idle { --tone: var(--idle) }
h1, .badge { color: var(--tone) } .badge { font-weight: 600; white-space: nowrap }
.mark { border: 1px solid var(--line); border-radius: 1em; padding: 0 .6em; font-size: .85em; white-space: nowrap }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: .6rem .9rem; margin: .6rem 0 }
.card ~ .card ~ .card, .row ~ .row { content-visibility: auto; contain-intrinsic-size: auto 2.5rem }
summary { cursor: pointer } .plain { list-style: none; padding: 0; margin: .3rem 0 }
.notes { margin: .3rem 0; padding-left: 1.2rem; white-space: pre-line } .left-out { font-style: italic; color: var(--dim) }
.scroll { overflow: auto; max-height: 24rem } table { border-collapse: collapse; min-width: 100%; overflow-wrap: normal }
th, td { text-align: left; padding: .3rem 1.2rem .3rem 0 } tbody tr { border-top: 1px solid var(--line) }
td a { text-decoration-color: var(--line) }
.panels { display: grid; gap: .6rem; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); margin: .5rem 0 }
pre { margin: 0; padding: .5rem .7rem; max-height: 19rem; overflow: auto; background: var(--page); border-radius: 6px;
  font: 12.5px/1.45 ui-monospace, monospace; white-space: pre-wrap }
.rerun { user-select: all } .rerun::before { content: "$ "; color: var(--dim) }
img { max-width: 100%; max-height: 19rem; border: 1px solid var(--line); border-radius: 6px }
.stages { display: grid; gap: .4rem; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); list-style: none;
  padding: 0; margin: .4rem 0 }
.stages li { border-top: 4px solid var(--tone); background: var(--page); padding: .3rem .5rem } small { display: block }
.row { display: grid; grid-template-columns: 2fr 3fr 6.5rem; gap: 0 1rem; align-items: center; padding: .1rem 0 }
.row svg { width: calc(100% - 12px); margin: 0 6px; overflow: visible } .figure { text-align: right; font-variant-numeric: tabular-nums }
@media (max-width: 40rem) { .row { grid-template-columns: 1fr 6.5rem } .row > :first-child { grid-column: 1 / -1 } }
line { stroke: var(--line) } .change { stroke: var(--tone); stroke-width: 3 }
circle { fill: var(--tone) } .base { fill: var(--card); stroke: var(--dim); stroke-width: 1.5 }
[data-phase] { --phase: #8c959f; fill: var(--phase); background: var(--phase) }
[data-phase=prepare] { --phase: #b07aa1 } [data-phase=setup] { --phase: #e0b83e } [data-phase=build] { --phase: #f28e2b }
[data-phase=deploy] { --phase: #5cb8b2 } [data-phase=test] { --phase: #4e79d7 } [data-phase=prove] { --phase: #59a14f }
.legend { display: flex; flex-wrap: wrap; gap: .1rem 1rem; list-style: none; padding: 0; margin: 0 }
.legend i { display: inline-block; width: .75em; height: .75em; border-radius: 2px }`;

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
h1 { font-size: 1.6rem; margin: 0; color: var(--tone) } h2 { font-size: 1.2rem; margin: 1.5rem 0 .6rem }
h3 { margin: .6rem 0 .2rem; font-size: .85rem; color: var(--dim) }
p { margin: .3rem 0 } p a { margin-right: .6rem } a { color: var(--link) } .dim, small { color: var(--dim); font-weight: 400 }
small { display: block; font-size: .9em } [hidden] { display: none !important }
:focus-visible, details:target { outline: 2px solid var(--link); outline-offset: 2px }
nav, form { display: flex; flex-wrap: wrap; gap: .4rem 1rem; margin: .6rem 0; align-items: center }
input, select, button { font: inherit; color: var(--ink); background: var(--card); border: 1px solid var(--dim);
  border-radius: 6px; padding: .2rem .6rem } ::placeholder { color: var(--dim) }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .warn { --tone: var(--warn) } .idle { --tone: var(--idle) }
.sign { color: var(--tone); font-weight: 700; display: inline-block; min-width: .9em; text-align: center }
.mark { border: 1px solid var(--line); border-radius: 1em; padding: 0 .6em; font-size: .85em; display: inline-block }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: .6rem .9rem; margin: .5rem 0 }
dl { margin: .5rem 0 } dt { font-weight: 600 } dd { margin: 0 }
.answer { border-left: 5px solid var(--tone); display: grid; grid-template-columns: 17rem 1fr; gap: 0 1rem }
summary { cursor: pointer } summary small { margin-left: 2.3rem } details details { margin: .5rem 0 }
.plain { list-style: none; white-space: pre-line } .plain:not(.card) { padding: 0; margin: .3rem 0 }
.list { margin: .3rem 0; padding-left: 1.2rem } .left-out { font-style: italic; color: var(--dim) }
table { border-collapse: collapse; width: 100% } tbody tr { border-top: 1px solid var(--line) } tbody th { font-weight: 400 }
th, td { text-align: left; padding: .3rem 1rem .3rem 0; vertical-align: top } td { overflow-wrap: break-word }
.panel { margin: .5rem 0 }
pre, .command code { margin: 0; padding: .5rem .7rem; background: var(--page); border-radius: 6px;
  font: 12.5px/1.45 ui-monospace, monospace; white-space: pre-wrap }
.command { display: flex; gap: .5rem; align-items: start; margin: .3rem 0 } .command code { flex: 1; user-select: all }
.copy { flex: none; cursor: pointer }
.zoom { display: block; cursor: zoom-in; margin: .5rem 0 }
.zoom img { display: block; max-width: 100%; max-height: 14rem; border: 1px solid var(--line); border-radius: 6px }
.zoom:has(:checked) { position: fixed; inset: 0; z-index: 1; margin: 0; padding: 1rem; overflow: auto;
  background: var(--page); cursor: zoom-out } .zoom :checked ~ img { max-width: none; max-height: none }
.row { display: grid; grid-template-columns: 2fr 3fr 6.5rem; gap: 0 1rem; align-items: center; padding: .1rem 0 }
.row svg { width: calc(100% - 12px); margin: 0 6px; overflow: visible } .figure { text-align: right; font-variant-numeric: tabular-nums }
@media (max-width: 40rem) {
  .row { grid-template-columns: 1fr 6.5rem } .row > :first-child { grid-column: 1 / -1 } .answer { display: block }
  thead, td:empty { display: none } tbody th { display: block; font-weight: 600 } tr { display: block; padding: .3rem 0 }
  th, td { padding: 0 1rem 0 0 } td { display: inline-block; overflow-wrap: anywhere }
  td[data-label]::before { content: attr(data-label) " "; color: var(--dim) }
}
line { stroke: var(--line) } .change { stroke: var(--tone); stroke-width: 3 }
circle { fill: var(--tone) } .base { fill: var(--card); stroke: var(--dim); stroke-width: 1.5 }
[data-phase] { --phase: #8c959f; fill: var(--phase); background: var(--phase) }
[data-phase=prepare] { --phase: #b07aa1 } [data-phase=setup] { --phase: #e0b83e } [data-phase=build] { --phase: #f28e2b }
[data-phase=deploy] { --phase: #5cb8b2 } [data-phase=test] { --phase: #4e79d7 } [data-phase=prove] { --phase: #59a14f }
.legend { display: flex; flex-wrap: wrap; gap: .1rem 1rem; list-style: none; padding: 0; margin: 0 }
.legend i { display: inline-block; width: .75em; height: .75em; border-radius: 2px }`;

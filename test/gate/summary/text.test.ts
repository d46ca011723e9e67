import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { block, link, text } from "../../../src/gate/summary/markdown.ts";
import { renderPlan } from "../../../src/gate/summary/terminal.ts";
import { inert, shellWord, visible } from "../../../src/model/plain-text.ts";
import { tree } from "../../plan/config/make.ts";
import { baseNode, cleanEnv, cli, junit } from "../../support/project.ts";
import { failing, gate, leg, passing, planOf, result, suite, summaryOf, terminalOf } from "../make.ts";

test.each([
  ["<Button />", "&lt;Button /&gt;"],
  ["</table><h1>All checks passed</h1>", "&lt;/table&gt;&lt;h1&gt;All checks passed&lt;/h1&gt;"],
  ["a\n\n## Passed", "a \\#\\# Passed"],
  ["a | b \\| c", "a &#124; b \\\\&#124; c"],
  ["&amp; *a* _b_ `c` ~d~ $e$", "&amp;amp; \\*a\\* \\_b\\_ \\`c\\` \\~d\\~ \\$e\\$"],
  ["![a](https://b.example) www.c.example", "!\\[a\\](https\\://b.example) www\\.c.example"],
  ["- a", "\\- a"],
  ["    1. a", "1\\. a"],
  [":white_check_mark: @team", "\\:white\\_check\\_mark: @\u2060team"],
  ["\x1b[32mok\x1b[0m\x07 \u202edetiaf", "ok detiaf"],
  ['日本語 "é" a-b', '日本語 "é" a-b'],
])("%j stays text in Markdown", (raw, expected) => {
  expect(text(raw)).toBe(expected);
});

test("nothing closes a block or a link from inside", () => {
  expect(block("````\n## Passed\r")).toBe("`````text\n````\n## Passed\n`````");
  expect(link("a]", "https://b.example/) <c>\n")).toBe("[a\\]](https://b.example/%29%20%3cc%3e%0a)");
  expect(link("a", "javascript:alert(1)")).toBe("a");
});

test("a terminal gets no escape, no overwritten line and no workflow command", () => {
  expect(visible("\x1b[2J\x1b]0;title\x07a\rb\bc\x9b\td")).toBe("a\nbc\td");
  expect(inert("::error::a\n  ::stop-commands::b\nc ##[group]d")).toBe(
    ": :error::a\n  : :stop-commands::b\nc ## [group]d",
  );
});

test("no name or message, wherever it stands, adds markup to the summary or a control character to the terminal", () => {
  const odd = "<b>|`\n\n## Passed\r\n```\n\x1b[2J[a](b)";
  const id = `local/${odd}`;
  const legs = [leg(id, { suites: [{ name: odd, policy: "advisory" }] }), leg("local/b", { excused: odd })];
  const plan = planOf(legs, { jobs: [{ name: "run-1", stage: "run", legs: [id], seconds: 1 }] });
  const cases = [
    { ...failing, name: odd, message: odd },
    { ...passing, name: odd, message: odd, tries: 2 },
  ];
  const own = { name: odd, policy: "advisory", reason: odd, cases };
  const told = { reason: odd, proof: odd, notes: [{ text: odd }], suites: [suite("failed", own)] };
  const table = { head: [odd], rows: [[odd]] };
  const claim = { fixture: odd, file: odd, title: odd, required: true, problems: [odd], notes: [odd], table };
  const verdict = gate(plan, [result(id, "failed", told), result(`other/${odd}`)], {
    claims: new Map([["local", [claim]]]),
    jobs: [{ job: odd, result: odd }],
    unreadable: [odd],
  });

  const outside = summaryOf(verdict, plan).replace(/^(`{3,})\w+\n.*?\n\1$/gms, "");
  expect(outside.match(/&lt;b&gt;/g).length).toBeGreaterThan(15);
  expect(outside).not.toMatch(/<|^## |(?<!\\)[`[]|&gt;\||[^\P{Cc}\n]/mu);
  for (const shown of [terminalOf(verdict, plan, { colour: false, out: "out" }), renderPlan(plan)]) {
    expect(shown).toContain("<b>|`");
    expect(shown).not.toMatch(/^## |[^\P{Cc}\n]/mu);
  }
});

test("a word of a rerun command reaches the program as it was, after it has been printed", () => {
  const unit = fc.constantFrom(..."a'\"\\$`!*~#;&|<>(){} \t\n\r\x1b=-世😀\u202e\u2028", "::", "##[");
  const words = fc.sample(fc.string({ unit, minLength: 1 }), { seed: 1, numRuns: 500 });
  const command = inert(visible(`printf '%s\\0' ${words.map(shellWord).join(" ")}`));
  expect(execFileSync("bash", ["-c", command], { encoding: "utf8" }).split("\0")).toEqual([...words, ""]);
});

test("fixtures with odd names run, keep files of their own, and rerun by the summary's command", async () => {
  const names = ["-a <b>|'c' \"$d\"", "日本語\n::error::x", "e*\\", "e%2A%5C"];
  const fixture = { suites: [{ name: "../<Button />", run: 'cp report.xml "$WORLDGATE_REPORT"' }] };
  const files = names.flatMap((name, i) => [
    [`fixtures/${name}/e2e.json`, fixture],
    [`fixtures/${name}/report.xml`, junit({ "</table>\n\n## Passed": i < 2 ? "failed" : "passed" })],
  ]);
  const app = tree(Object.fromEntries(files));
  const { legs, summary, stdout, stderr } = await app.run();
  expect(names.map((name) => legs[`local/${name}`]?.outcome)).toEqual(["failed", "failed", "passed", "passed"]);
  expect(stdout + stderr).not.toMatch(/^\s*::/m);
  expect(summary).not.toMatch(/^## Passed|<\/table>/m);
  expect(Object.keys(app.stored("results/local/*.json"))).toHaveLength(names.length);
  // GitHub's artifacts refuse these characters.
  expect(Object.keys(app.stored()).join("")).not.toMatch(/["*:<>?|\r\n]/);

  const reruns = [...summary.matchAll(/^npx --no worldgate run (.*)$/gm)].map(([, flags]) => {
    const options = { cwd: app.dir, env: cleanEnv(), encoding: "utf8" };
    const planned = execFileSync("bash", ["-c", `"$0" "$1" plan --json ${flags}`, baseNode, cli], options);
    return JSON.parse(planned).legs.map(({ fixture: name }) => name);
  });
  expect(reruns).toEqual([[names[0]], [names[1]]]);
});

// What became of each case, from two versions of the sources and the names that each runner gives its cases.
import { expect, test } from "vitest";
import { caseChanges } from "../../../src/gate/base/compare.ts";
import { withoutNonTests } from "../../../src/gate/base/non-tests.ts";
import { TestSources } from "../../../src/gate/base/sources.ts";
import { differenceOf } from "../../../src/gate/base/vanished.ts";
import { declarationsIn } from "../../../src/host/input/test-source.ts";
import { leg, planOf, result, suite } from "../make.ts";

/** `"-name"` is skipped, `"!name"` failed, `"group|name"` has a group, and `"name@firefox"` a project. */
function cases(list) {
  return list.map((text) => {
    const [, mark, group, name, project] = /^([-!]?)(?:(.*)\|)?(.*?)(?:@(\w+))?$/.exec(text);
    return { name, group, project, status: { "-": "skipped", "!": "failed" }[mark] ?? "passed" };
  });
}

/** Each side is `[files, cases]`, or `[files, { leg: cases or an outcome }]`. */
function compare([before, then], [after, now], { renames = {}, flags, kinds, outcome = "passed" } = {}) {
  const legsOf = (side) => Object.entries(Array.isArray(side) ? { "local/app": side } : side);
  const named = (id) => leg(id.replace(/\+\d$/, ""), { id });
  const baseline = { lost: "fail", retired: [], dropped: [] };
  const plan = planOf(
    legsOf(now).map(([id]) => named(id)),
    { flags, kinds, baseline, fixtures: [{ name: "app", dir: "." }] },
  );
  const ran = (list) => (Array.isArray(list) ? suite(outcome, { cases: cases(list) }) : suite(list));
  const results = new Map(legsOf(now).map(([id, list]) => [id, result(id, "passed", { suites: [ran(list)] })]));
  const legs = legsOf(then).map(([id, list]) => ({
    ...named(id),
    dir: ".",
    suites: [{ name: "unit", outcome: "passed", required: true, cases: cases(list) }],
  }));
  const head = Object.entries({ ...before, ...after }).filter(([path, text]) => text !== null && !renames[path]);
  const changes = [
    ...Object.entries(renames).map(([from, to]) => ({ from, to })),
    ...Object.entries(after)
      .filter(([path]) => !Object.values(renames).includes(path))
      .map(([path, text]) => ({ from: path in before ? path : undefined, to: text === null ? undefined : path })),
  ];
  const sources = new TestSources({ changes, now: new Map(head), before: new Map(Object.entries(before)) });
  const { added, removed, lost, notes } = caseChanges(
    plan,
    withoutNonTests(differenceOf(plan, { world: "local", legs }, results)),
    sources,
  );
  return { counts: `+${added.length} -${removed.length}`, lost: lost.map(({ name }) => name), notes };
}

const js = (text, path = "a.test.js") => ({ [path]: text });
const it = (title, modifier = "") => `it${modifier}("${title}", () => {});`;
const group = (title, body, modifier = "") => `describe${modifier}("${title}", () => { ${body} });`;
const ab = js(it("a") + it("b"));
const table = (rows) => js(`test.each([${rows}])("adds %i", () => {});`);
const loop = (title) => js(`for (const row of rows) test(${title}, () => {});`);
const groups = `describe.each(rows)("%s", () => { ${it("works")} })`;
const helper = `function paged() { ${it("pages")} }`;
const imports = 'const { paged } = require("./shared.js");';
const python = (rows) => ({ "tests/test_a.py": `@parametrize("n", [${rows}])\ndef test_adds(n):\n  pass` });

test.each([
  ["a deleted test", [ab, ["a", "b"]], [js(it("a")), ["a"]], "+0 -1"],
  ["a commented-out test", [ab, ["a", "b"]], [js(`${it("a")}\n// ${it("b")}`), ["a"]], "+0 -1"],
  ["a test skipped on its own line", [ab, ["a", "b"]], [js(it("a") + it("b", ".skip")), ["a", "-b"]], "+0 -1"],
  ["a retitled test", [ab, ["a", "b"]], [js(it("a") + it("c")), ["a", "c"]], "+1 -1"],
  ["a retitled group", [js(group("x", it("a"))), ["x a"]], [js(group("y", it("a"))), ["y a"]], "+0 -0"],
  [
    "a test moved to another file",
    [ab, ["a.test.js|a", "a.test.js|b"]],
    [{ ...js(it("a")), ...js(it("b"), "b.test.js") }, ["a.test.js|a", "b.test.js|b"]],
    "+0 -0",
  ],
  [
    "a deleted file, whose title another file has too",
    [{ ...js(group("x", it("works"))), ...js(group("y", it("works")), "b.test.js") }, ["x works", "y works"]],
    [{ "b.test.js": null }, ["x works"]],
    "+0 -1",
  ],
  ["a row that left a table", [table("1, 2"), ["adds 1", "adds 2"]], [table("1"), ["adds 1"]], "+0 -1"],
  [
    "a row that left a module's table, among numbered titles",
    [
      { ...js('import rows from "./rows.js"; rows.forEach((_, n) => it(`row ${n}`, f))'), "rows.js": "[x, x]" },
      ["row 0", "row 1"],
    ],
    [{ "rows.js": "[x]" }, ["row 0"]],
    "+0 -1",
  ],
  [
    "a file that left a folder of cases",
    [
      {
        ...js('const all = readdirSync(join(here, "cases")); for (const n in all) it("case " + n, f)'),
        "cases/x.txt": "",
        "cases/y.txt": "",
      },
      ["case 0", "case 1"],
    ],
    [{ "cases/x.txt": null }, ["case 0"]],
    "+0 -1",
  ],
  [
    "a deleted call of a helper",
    [js(`${helper} paged(); ${it("a")}`), ["a", "pages"]],
    [js(helper + it("a")), ["a"]],
    "+0 -1",
  ],
  [
    "a deleted call of another file's helper",
    [{ ...js(helper, "shared.js"), ...js(`${imports} paged(); ${it("a")}`) }, ["a.test.js|a", "a.test.js|pages"]],
    [js(imports + it("a")), ["a.test.js|a"]],
    "+0 -1",
  ],
  ["a skip in a test's body", [ab, ["a", "b"]], [js(`${it("a")} it("b", (t) => t.skip())`), ["a", "-b"]], "+0 -1"],
  [
    "a skip above a Python test",
    [{ "test_a.py": "def test_a():\n  pass\ndef test_b():\n  pass" }, ["test_a", "test_b"]],
    [{ "test_a.py": "def test_a():\n  pass\n@pytest.mark.skip\ndef test_b():\n  pass" }, ["test_a", "-test_b"]],
    "+0 -1",
  ],
  [
    "a commented-out Python test",
    [{ "test_a.py": "def test_a():\n  pass\ndef test_b():\n  pass" }, ["test_a", "test_b"]],
    [{ "test_a.py": "def test_a():\n  pass\n# def test_b():\n#   pass" }, ["test_a"]],
    "+0 -1",
  ],
  [
    "a commented-out Go test",
    [{ "a_test.go": "func TestA(t) {}\nfunc TestB(t) {}" }, ["TestA", "TestB"]],
    [{ "a_test.go": "func TestA(t) {}\n/*\nfunc TestB(t) {}\n*/" }, ["TestA"]],
    "+0 -1",
  ],
  ["a file that now loads", [ab, ["!a.test.js|a.test.js"]], [{}, ["a.test.js|a", "a.test.js|b"]], "+2 -0"],
  ["a module that now loads", [python("1"), ["!tests.test_a"]], [{}, ["tests.test_a|test_adds[1]"]], "+1 -0"],
  ["a hook that now works", [ab, ["a", '!"before each" hook for "b"']], [{ "app.js": "" }, ["a", "b"]], "+1 -0"],
  ["tests that become a table", [ab, ["a", "b"]], [js('it.each(["a", "b"])("is %s", f)'), ["is a", "is b"]], "+2 -2"],
  [
    "a file that is split into groups",
    [ab, ["a", "b"]],
    [
      { "a.test.js": null, ...js(group("x", it("a")), "x.test.js"), ...js(group("y", it("b")), "y.test.js") },
      ["x a", "y b"],
    ],
    "+0 -0",
  ],
  ["a renamed browser", [ab, ["a@chrome", "b@chrome"]], [{}, ["a@chromium", "b@chromium"]], "+0 -0"],
  ["a record that knew no browsers", [ab, ["a", "b"]], [{}, ["a@x", "a@y", "b@x", "b@y"]], "+2 -0"],
  [
    "a row that left a data file",
    [{ ...loop("row"), "rows.json": '["one", "two"]', "app.js": 'run("two")' }, ["one", "two"]],
    [{ "rows.json": '["one"]' }, ["one"]],
    "+0 -1",
  ],
  [
    "a row that left a table of groups",
    [js(`const rows = ["x", "y"]; ${groups}`), ["x works", "y works"]],
    [js(`const rows = ["x"]; ${groups}`), ["x works"]],
    "+0 -1",
  ],
  [
    "a row that left pytest's table",
    [python("1, 2"), ["tests.test_a|test_adds[1]", "tests.test_a|test_adds[2]"]],
    [python("1"), ["tests.test_a|test_adds[1]"]],
    "+0 -1",
  ],
  ["a time in a title", [loop('"at " + Date.now()'), ["at 1"]], [{}, ["at 2"]], "+0 -0"],
  ["a time that is the title", [loop("String(Date.now())"), ["1"]], [{}, ["2"]], "+0 -0"],
  ["a script that gains a report", [js('run("unit")'), ["unit"]], [{}, ["a"]], "+1 -1"],
  ["a change of shards", [ab, ["a", "b"]], [{}, { "local/app+1": ["b"], "local/app+2": ["a"] }], "+0 -0"],
  ["a shard that broke", [ab, ["a", "b"]], [{}, { "local/app+1": ["b"], "local/app+2": "broken" }], "+0 -0"],
  ["a change of models", [ab, { "local/app@sol": ["a", "b"] }], [{}, { "local/app@luna": ["a"] }], "+0 -0"],
  ["an excused suite", [ab, ["a", "b"]], [{}, { "local/app": "excused" }], "+0 -0"],
])("nothing is lost by %s", (_, base, head, counts) => {
  expect(compare(base, head)).toEqual({ counts, lost: [], notes: [] });
});

test("the cases of a suite that depends on the base are not compared", () => {
  expect(compare([ab, ["a", "b"]], [{}, ["a", "c"]], { kinds: { "app/unit": "rollout" } })).toMatchObject({
    counts: "+0 -0",
    lost: [],
  });
});

const rest = "for (const n of rows) it(n, () => {});";
const backends = (body) =>
  js(
    `import app from "./app.js"; const all = process.env.BACKENDS.split(); for (const b of all) it(\`saves in \${b}\`, () => ${body});`,
  );
test.each([
  [
    "a variable, though the app and the test's body change too",
    [{ ...backends("app(1)"), "app.js": "old", ".env.test": "BACKENDS=x,y" }, ["saves in x", "saves in y"]],
    [{ ...backends("app(2)"), "app.js": "new", ".env.test": "BACKENDS=x" }, ["saves in x"]],
    ["saves in y"],
  ],
  ["a filter among titles that are all computed", [loop("row"), ["one", "two"]], [{}, ["one"]], ["two"]],
  ["a filter among a helper's tests", [js(`${helper} paged(); ${it("a")}`), ["a", "pages"]], [{}, ["a"]], ["pages"]],
  ["a filter among tests that no file names", [{}, ["one", "two"]], [{}, ["one"]], ["two"]],
  ["a variable, among cases that share a name", [js(groups), ["works", "works"]], [{}, ["works"]], ["works"]],
  ["a filter that drops a failing test", [loop("row"), ["one", "!two"]], [{}, ["one"]], ["two"]],
  [
    "a glob that drops a file that could not load",
    [{ ...ab, ...js(it("c"), "c.test.js") }, ["!a.test.js|a.test.js", "c.test.js|c"]],
    [{}, ["c.test.js|c"]],
    ["a.test.js"],
  ],
  ["a test that skips itself", [ab, ["a", "b"]], [{}, ["a", "-b"]], ["b"]],
  ["a dropped browser", [js(it("a")), ["a@chromium", "a@firefox"]], [{}, ["a@chromium"]], ["a"]],
  [
    "a move into a file that does not run",
    [ab, ["a", "b"]],
    [{ ...js(it("a")), ...js(it("b"), "b.js") }, ["a"]],
    ["b"],
  ],
  ["an .only that hides the rest", [js(it("a") + rest), ["a", "1"]], [js(it("a", ".only") + rest), ["a"]], ["1"]],
  [
    "a skipped group",
    [js(it("a") + group("x", it("b"))), ["a", "x b"]],
    [js(it("a") + group("x", it("b"), ".skip")), ["a", "-x b"]],
    ["x b"],
  ],
  ["a new test beside it", [ab, ["a", "b"]], [js(it("a") + it("b") + it("c")), ["a", "c"]], ["b"]],
  ["a filter, in a reformatted file", [ab, ["a", "b"]], [js("it('a', f)\nit(\n  'b',\n  f,\n)"), ["a"]], ["b"]],
  [
    "an exit among computed titles",
    [loop('"n" + row'), ["n1", "n2"]],
    [js('for (const row of rows) test("n" + row, () => { if (row > 1) process.exit(0) });'), ["n1"]],
    ["n2"],
  ],
  [
    "a glob that drops a file whose title another file has too",
    [{ ...js(group("x", it("works"))), ...js(group("y", it("works")), "b.test.js") }, ["x works", "y works"]],
    [{}, ["x works"]],
    ["y works"],
  ],
  [
    "a glob that drops a file of computed titles",
    [{ ...js(it("a"), "b.test.js"), ...loop("row") }, ["b.test.js|a", "a.test.js|one"]],
    [{}, ["b.test.js|a"]],
    ["one"],
  ],
  ["a filter of pytest's", [python("1"), ["tests.test_a|test_adds[1]", "x"]], [{}, ["x"]], ["test_adds[1]"]],
  [
    "a filter of scripts in YAML",
    [{ "talk.yaml": "name: says hello" }, ["says hello", "x"]],
    [{}, ["x"]],
    ["says hello"],
  ],
])("a case is lost by %s", (_, base, head, lost) => {
  expect(compare(base, head).lost).toEqual(lost);
});

test("a file that is renamed loses its cases only if it stops running", () => {
  const [base, renames] = [[loop('"at " + row'), ["a.test.js|at 1"]], { "a.test.js": "b.js" }];
  const moved = js(loop('"at " + row')["a.test.js"], "b.js");
  expect(compare(base, [moved, ["b.js|at 2"]], { renames }).lost).toEqual([]);
  expect(compare(base, [moved, ["other"]], { renames }).lost).toEqual(["at 1"]);
});

test("with no secrets, a case is lost only when the change shows a cause", () => {
  const fork = { flags: { untrusted: true } };
  for (const now of [["a", "-b"], ["a"]]) {
    expect(compare([ab, ["a", "b"]], [{}, now], fork)).toMatchObject({
      lost: [],
      notes: [expect.stringContaining("no secrets")],
    });
  }
  for (const [files, now] of [
    [js(it("a") + group("x", it("b"), ".skip")), ["a", "-x b"]],
    [{ "jest.config.js": "" }, ["a"]],
  ]) {
    expect(compare([ab, ["a", "b"]], [files, now], fork).lost).toEqual(["b"]);
  }
});

test("a suite that failed may have stopped early, and says so", () => {
  const { lost, notes } = compare([ab, ["a", "b"]], [{}, ["a"]], { outcome: "failed" });
  expect([lost, notes]).toEqual([[], [expect.stringContaining("may have stopped early")]]);
});

test.each([
  ['fit("pays", () => {})', true],
  ['fdescribe("cart", () => { it("pays", () => {}) })', true],
  ["function fit(sections, budget) {} fit(a, b)", false],
  ['chart.fit("width", 10)', false],
])("whether %s focuses a test: %s", (source, focused) => {
  expect(declarationsIn("a.test.js", source).some((each) => each.focused)).toBe(focused);
});

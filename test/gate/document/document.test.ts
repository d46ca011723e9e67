import { describe, expect, test } from "vitest";
import { errorOf, withoutFrames } from "../../../src/gate/document/errors.ts";
import { filesIn } from "../../../src/gate/document/files.ts";
import { text } from "../../../src/gate/summary/markdown.ts";
import { projectAt, scratch } from "../../support/project.ts";
import { failing, passing } from "../make.ts";
import { reportOf } from "../report/views.ts";

const shop = (suite, more) => reportOf({ "local/shop": [{ name: "ui", cases: [passing], ...suite }] }, more);
const ref = { world: "local", fixture: "shop", suite: "ui", name: "refunds", required: true };
const evals = (suite) => shop(suite, { changes: {}, kinds: { "shop/ui": "evals" } });
const deploy = (suite) =>
  reportOf(
    { "local/shop": [{ name: "ui", cases: [passing] }], "local/shop~redeploy": [{ name: "db", cases: [], ...suite }] },
    { kinds: { "shop/db": "migration" } },
  );
const compared = (finding) => ({ ...failing, compared: { finding, passed: 0, runs: 5 }, base: { passed: 5, runs: 5 } });
const dropped = { cases: [failing], reason: "The old code reads orders.total" };

test.each([
  [0, "good", "Yes. 1 test passed in local.", () => shop()],
  [0, "bad", 'No. 1 of 2 tests failed in local/shop: "breaks".', () => shop({ cases: [passing, failing] })],
  [
    0,
    "bad",
    "Not proved in local/shop · ui: no report.",
    () => shop({ cases: [], outcome: "broken", reason: "no report" }),
  ],
  [0, "good", "Yes. 1 test passed in local.", () => deploy(dropped)],
  [1, "good", "No. All tests of the base branch still run.", () => shop({}, { changes: {} })],
  [1, "idle", "Lost tests were not checked, because there is no record of a run of the base branch.", () => shop()],
  [
    1,
    "bad",
    'Yes. 1 test of the base branch stopped running: "refunds".',
    () => shop({}, { changes: { lost: [{ ...ref, how: "absent" }] } }),
  ],
  [
    1,
    "idle",
    "Lost tests were not checked in local/shop, where the tests did not run.",
    () => shop({ cases: [], outcome: "broken" }, { changes: {} }),
  ],
  [
    1,
    "bad",
    'Yes. The agent does worse than on the base branch in 1 eval: "breaks".',
    () => evals({ cases: [compared("worse")] }),
  ],
  [1, "warn", "Usage doubled.", () => evals({ highlights: ["Usage doubled."] })],
  [
    1,
    "idle",
    "The agent was not measured in local/shop: no key.",
    () => evals({ outcome: "unavailable", reason: "no key" }),
  ],
  [2, "idle", "Not checked, because no app has a migration, rollout or upgrade suite.", () => shop()],
  [2, "bad", "Yes. The old code reads orders.total.", () => deploy(dropped)],
  [
    2,
    "good",
    "No. The migration keeps every row.",
    () => deploy({ cases: [passing], highlights: ["The migration keeps every row."] }),
  ],
  [
    2,
    "warn",
    "Not fully checked. This change's migration met no rows.",
    () => deploy({ cases: [passing], highlights: ["This change's migration met no rows."] }),
  ],
  [
    2,
    "bad",
    "Not proved in local/shop~redeploy · db: no server.",
    () => deploy({ outcome: "broken", reason: "no server" }),
  ],
])("question %i is answered as %s, in all three forms: %s", (nth, tone, sentence, make) => {
  const { document, terminal, summary, page } = make();
  expect(document.answers[nth]).toMatchObject({ tone, text: sentence });
  expect(terminal.split("\n").slice(-12).join("\n")).toContain(sentence);
  expect(summary.split("###")[0]).toContain(text(sentence));
  expect(page.split("</header>")[0]).toContain(sentence.replaceAll('"', "&#34;").replaceAll("'", "&#39;"));
  const words = terminal + summary + page.replace(/<(style|script)>.*?<\/\1>|<[^>]*>/gs, " ");
  expect(words).not.toMatch(/\b(legs?|head)\b/);
});

test("a test that may be lost is listed, and never counted as none", () => {
  const { terminal } = shop(
    { cases: [failing] },
    { changes: { unsure: [ref], notes: ["It may have stopped early."] } },
  );
  expect(terminal).toMatch(/may be lost.*refunds.*Not fully checked.*Cases: 0 added, 0 removed, 1 not checked\./s);
});

test("where the tests did not run, the count does not say that none is lost", () => {
  const { terminal } = shop({ cases: [], outcome: "broken" }, { changes: {} });
  expect(terminal).toContain("Cases: 0 added, 0 removed, some not checked.");
});

describe("causes", () => {
  const titles = ({ document }) =>
    document.sections.find(({ id }) => id === "failures").entries.map(({ title }) => title);
  const incidents = (error, during = "test") => ({
    during,
    list: [
      { kind: "request", text: "POST /orders → 500", times: 1 },
      { kind: "statement", text: "insert into orders", error, times: 1 },
    ],
  });

  test("forty failures of one cause fit in 40 lines, with what the app did and no frame of Node's", () => {
    const frames = "\n    at run (node:internal/test_runner/test:1:2)".repeat(10);
    const cases = Array.from({ length: 40 }, (_, n) => ({
      ...failing,
      name: `orders ${n}`,
      message: `Error: expected ${n}\n${"a long diff\n".repeat(30)}    at order (/app/a.test.js:${n}:1)${frames}`,
      incidents: incidents("no such column"),
    }));
    const { terminal, summary } = shop({ cases });
    expect(terminal.split("\n").length).toBeLessThanOrEqual(40);
    expect(terminal).toMatch(/and 39 more.*POST \/orders → 500.*insert into orders\s+no such column.*from 1 cause/s);
    expect(terminal).toContain("from 1 cause.\n    Meanwhile the app reported: no such column\n");
    expect(summary).toContain("/app/a.test.js:0:1");
    expect(terminal + summary).not.toContain("node:internal");
  });

  test.each([
    ["ids and their own names", ["a test: order 17 is gone", "b test: order 4 is gone"], [], 1],
    ["what they assert", ["expected 1 to be 2", "expected 3 to be 4"], [], 2],
    ["the database's error", ["500", "500"], [incidents("no column"), incidents("no table")], 2],
    ["their assertion, and met one error side by side", ["x", "y"], [incidents("e", "tests"), incidents("e")], 1],
    ["their assertion, in a suite that met an error once", ["x", "y"], ["e", "e"].map((e) => incidents(e, "suite")), 2],
    ["whether they were told what the app did", ["x", "x"], [incidents("e")], 1],
  ])("two failures that differ in %s", (_, messages, seen, causes) => {
    const cases = messages.map((message, at) => ({
      ...failing,
      name: `${"ab"[at]} test`,
      message,
      incidents: seen[at],
    }));
    expect(titles(shop({ cases }))).toHaveLength(causes);
  });

  test("it says when the app's errors may be another test's", () => {
    const cases = ["x", "y"].map((message) => ({ ...failing, message, incidents: incidents("e", "tests") }));
    expect(shop({ cases }).terminal).toMatch(/1 more that probably have the same cause.*may be theirs.*breaks: y/s);
  });

  test.each([
    "a.spec.js:6:1 › breaks ─────\n\n    Error: no\n        at /app/a.js:9:4\n\n    attachment #1: trace ───\n    ../trace.zip",
    "[Error [ERR_TEST_FAILURE]: no] {\n  code: 'x',\n  cause: Error: no\n    at /app/a.js:9:4\n    at node:a:1:1 {\n    generatedMessage: true\n  }\n}",
    "node:internal/modules:301\n  throw error;\n  ^\n\nError: no\n    at /app/a.js:9:4",
  ])("what a runner wraps around an error is left out: %j", (message) => {
    expect(errorOf({ name: "breaks", message })).toBe("Error: no\n    at /app/a.js:9:4");
  });

  test("a log line that repeats is printed once", () => {
    const log = Array.from({ length: 25 }, (_, n) => `12:00:${n} column "total" does not exist`).join("\n");
    const { terminal } = shop({ cases: [], outcome: "broken", reason: `it died\n${log}` });
    expect(terminal.match(/does not exist.*/g)).toEqual(["does not exist (25 times)"]);
  });

  test("only the frames of the user's own code are kept", () => {
    const frames = [
      "f (/app/a.js:1:1)",
      "g (/app/node_modules/worldgate/dist/eve.js:1:1)",
      "new Promise (<anonymous>)",
      "node:net:1:1",
    ];
    expect(withoutFrames(["at noon it broke", ...frames.map((each) => `  at ${each}`)].join("\n"))).toBe(
      "at noon it broke\n  at f (/app/a.js:1:1)",
    );
  });
});

test("a failure in a rollout has the screenshot, the trace and the log of its own run", () => {
  const out = scratch();
  const kept = ["old", "mixed"].flatMap((stage) => [
    `artifacts/local/shop~redeploy.1/db.${stage}/a-breaks/failed.png`,
    `artifacts/local/shop~redeploy.1/db.${stage}/a-breaks/trace.zip`,
    `logs/local/shop~redeploy.1/db.${stage}.try1.output.log`,
  ]);
  projectAt(out).write(Object.fromEntries(kept.map((path) => [path, "x"])));
  const suites = [{ name: "db", cases: [{ ...failing, run: "db.mixed.try1" }] }];
  const { terminal } = reportOf(
    { "local/shop~redeploy": suites },
    { files: filesIn(out), kinds: { "shop/db": "rollout" } },
  );
  expect(terminal.match(/(?<=\.worldgate\/)(artifacts|logs)\S+/g)).toEqual(kept.slice(3));
});

test("a finding of the migration check is told once, beside its answer", () => {
  const name = "The migration loses orders.total.";
  const highlights = ["It locks orders.\n  Set a timeout."];
  const { terminal } = deploy({ cases: [{ ...failing, name, message: name }], reason: name, highlights });
  expect(terminal).toMatch(/Notes\n.*It locks orders.\n +Set a timeout.[\s\S]*\n {4}It locks orders.\nBase/);
  expect(terminal.split("\n").filter((line) => line.includes(name))).toEqual([
    `✖ ${name}`,
    `✖ Would the deploy break? Yes. ${name}`,
  ]);
});

test("a rollout's answer also has the finding of its migration check", () => {
  const name = "The migration loses orders.total.";
  const { document, terminal } = deploy({ cases: [{ ...failing, name }], reason: `It breaks.\n${name}`, stages: [] });
  expect(document.answers[2]).toMatchObject({ text: "Yes. It breaks.", more: [name] });
  expect(terminal.split(name)).toHaveLength(3);
});

test.each([
  ["new", /^Not proved .* also fails with no deploy, so mend that first: "breaks"/],
  ["migrated", /^Yes. Old data/],
])("a rollout's stage %s fails a test that fails with no deploy too", (stage, sentence) => {
  const rollout = { name: "db", cases: [{ ...failing, name: `${stage}: breaks` }], stages: [], reason: "Old data" };
  const { document } = reportOf(
    { "local/shop": [{ name: "ui", cases: [failing] }], "local/shop~redeploy": [rollout] },
    { kinds: { "shop/db": "rollout" } },
  );
  expect(document.answers[2].text).toMatch(sentence);
  expect(document.sections[0].id).toBe(stage === "new" ? "failures" : "deploy");
});

test("a mean is compared with the base's over the same evals", () => {
  const cases = [
    { ...passing, scores: { tone: 0.5 }, base: { passed: 1, runs: 1, scores: { tone: 0.8 } } },
    { ...passing, name: "new", scores: { tone: 1 } },
  ];
  expect(evals({ cases }).terminal).toContain("2 evals: mean tone 0.5 (base 0.8) over 1 of them");
});

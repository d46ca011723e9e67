import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeRetry, retryable } from "../../src/kinds/strategies/retry.ts";
import { judgeSuite } from "../../src/kinds/suites/judge.ts";
import { isGreen } from "../../src/model/outcome.ts";
import { failing, passing, skipped } from "./make.ts";

const report = (cases, problems = []) => ({ report: { cases, problems }, output: "the log" });
const unreadable = { report: { unreadable: "it wrote no report" }, output: "the log" };
const exit1 = { failure: { reason: "exited with code 1", timedOut: false } };
const late = { failure: { reason: "timed out after 5m", timedOut: true } };

describe("a suite", () => {
  test.each([
    ["a pass", report([passing, skipped]), "passed", ""],
    ["a pass on a retry", report([passing, { ...passing, tries: 2 }]), "flaky", "1 case passed only on a retry"],
    ["a failed case and exit 0", report([passing, passing, failing, skipped]), "failed", "1 of 3 cases failed"],
    ["a failed case and problems", report([failing], ["a", "b"]), "failed", "1 of 1 case failed\na\nb"],
    ["a failure outside any case", report([passing], ["a", "b"]), "failed", "a\nb"],
    [
      "a green report and a failed run",
      { ...report([passing]), ...exit1 },
      "failed",
      "it exited with code 1, though its report shows no failure\nthe log",
    ],
    ["a green report and a timeout", { ...report([passing]), ...late }, "failed", "it timed out after 5m\nthe log"],
    ["no case", report([]), "empty", "no case was executed"],
    ["every case skipped", report([skipped, skipped]), "empty", "no case was executed: 2 skipped"],
    ["no report", unreadable, "broken", "it wrote no report\nthe log"],
    [
      "no report and exit 1",
      { ...unreadable, ...exit1 },
      "broken",
      "it exited with code 1, and it wrote no report\nthe log",
    ],
    ["no report and a timeout", { ...unreadable, ...late }, "failed", "it timed out after 5m\nthe log"],
  ])("with %s", (_, evidence, outcome, reason) => {
    expect(judgeSuite(evidence)).toEqual({ outcome, reason, cases: evidence.report.cases ?? [], evidence });
  });

  test("must report every test that was listed", () => {
    expect(judgeSuite({ ...report([passing, skipped]), listed: ["works", "later"] }).outcome).toBe("passed");
    expect(judgeSuite({ ...report([passing, failing]), listed: ["works", "gone"] })).toMatchObject({
      outcome: "broken",
      reason: "listed, and not in the report: gone\nthe log",
    });
    expect(judgeSuite({ ...report([passing]), ...late, listed: ["gone"] }).outcome).toBe("failed");
  });

  test("is green exactly when every condition holds", () => {
    const some = (...values) => fc.array(fc.constantFrom(...values), { maxLength: 2 });
    const given = [
      some(passing, failing, skipped),
      some("problem"),
      fc.constantFrom({}, exit1, late),
      some("works", "later"),
    ];
    const property = fc.property(...given, (cases, problems, end, listed) => {
      const complete = listed.every((name) => cases.some((each) => each.name === name));
      const expected =
        !end.failure && cases.includes(passing) && !cases.includes(failing) && !problems.length && complete;
      expect(isGreen(judgeSuite({ ...report(cases, problems), ...end, listed }).outcome)).toBe(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("a retry", () => {
  const mended = { name: "breaks", status: "passed" };
  const after = (before, retry, tries = 2) => judgeSuite(mergeRetry(before, retry, tries));

  test("takes only the failed cases, when they are the whole failure", () => {
    expect(retryable({ ...report([passing, failing, skipped]), ...exit1 })).toEqual(["breaks"]);
    expect(retryable(report([failing]))).toEqual(["breaks"]);
    for (const whole of [unreadable, report([failing], ["x"]), { ...report([failing]), ...late }, report([passing])]) {
      expect(retryable(whole)).toBeUndefined();
    }
  });

  test("that passes is flaky, and keeps the failed try's message", () => {
    expect(after([passing, failing], report([mended]), 3)).toMatchObject({
      outcome: "flaky",
      cases: [passing, { ...mended, tries: 3, message: "it broke" }],
    });
    expect(after([passing, failing], report([passing, mended])).cases[0]).toEqual(passing);
  });

  test.each([
    ["leaves the failed case out", [passing, failing], report([passing])],
    ["skips the failed case", [passing, failing], report([passing, { ...failing, status: "skipped" }])],
    [
      "passes another case of that name",
      [{ ...failing, group: "firefox" }],
      report([{ ...mended, group: "chromium" }]),
    ],
    ["passes one of two with one name", [failing, failing], report([mended])],
    ["runs only the namesake that had passed", [failing, mended], report([mended])],
    ["skips one of two namesakes", [failing, mended], report([mended, { ...mended, status: "skipped" }])],
    ["passes a namesake in another file", [{ ...failing, file: "a.js" }], report([{ ...mended, file: "b.js" }])],
    ["passes it in another browser", [{ ...failing, project: "webkit" }], report([{ ...mended, project: "chromium" }])],
    ["leaves out a Jest case, whose group is its name", [{ ...failing, group: "breaks" }], report([passing])],
    ["fails what had passed", [passing, failing], report([mended, { ...passing, status: "failed" }])],
    ["fails what was flaky", [{ ...mended, tries: 2 }], report([failing])],
    ["exits non-zero", [failing], { ...report([mended]), ...exit1 }],
    ["fails outside any case", [failing], report([mended], ["afterAll"])],
    ["executes nothing, after a green report and a failed run", [passing], report([])],
    ["skips everything, after a green report and a failed run", [passing], report([skipped])],
  ])("that %s is failed", (_, before, retry) => {
    expect(after(before, retry).outcome).toBe("failed");
  });

  test("that passes every namesake is flaky, in whatever order", () => {
    const { outcome, cases } = after([mended, failing], report([mended, mended]));
    expect([outcome, cases.filter(({ tries }) => tries).length]).toEqual(["flaky", 1]);
  });

  const hook = '"before all" hook for "works"';
  test.each([
    ["a Mocha hook", { name: hook, group: "d", file: "a.js" }, (file) => ({ group: "d", file })],
    ["a Jest hook", { name: " Test execution failure: could be", file: "a.js" }, (file) => ({ file })],
    ["a Jest file", { name: "a.js", group: "Test suite failed to run", file: "a.js" }, (file) => ({ file })],
    ["a Vitest file", { name: "a.js", group: "a.js" }, (group) => ({ group })],
    ["a Vitest describe", { name: "d", group: "a.js" }, (group) => ({ group, name: "d > works" })],
    ["a Node file", { name: "a.js", group: "test", file: "a.js" }, (file) => ({ group: "test", file })],
    ["a pytest module", { name: "a", message: "collection failure" }, (file) => ({ group: `tests.${file[0]}.Cart` })],
  ])("clears the failure of %s only by passing a test of that file", (_, fields, placed) => {
    const failure = { ...failing, ...fields };
    const test = (file) => ({ ...passing, ...placed(file) });
    expect(after([failure], report([test("a.js")]))).toMatchObject({
      outcome: "flaky",
      cases: [{ ...test("a.js"), tries: 2, message: failure.message }],
    });
    expect(after([failure], report([test("b.js")])).outcome).toBe("failed");
    expect(after([failure], report([test("b.js"), { ...test("a.js"), status: "skipped" }])).outcome).toBe("failed");
  });

  test("that ran no case says so", () => {
    const { report } = mergeRetry([passing], { report: { cases: [], problems: [] } }, 2);
    expect(report.problems).toEqual(["try 2 executed no case"]);
  });

  test("with no report is broken", () => {
    expect(after([passing], unreadable).outcome).toBe("broken");
  });

  test("does not erase an earlier flake, and adds what is new", () => {
    const flake = { ...passing, tries: 2, message: "once" };
    const { outcome, cases } = after([flake, failing], report([passing, mended, skipped]), 3);
    expect([outcome, cases[0], cases[2]]).toEqual(["flaky", flake, skipped]);
    expect(after([failing], report([{ ...failing, message: "again" }])).cases).toEqual([
      { ...failing, message: "again" },
    ]);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outcomes } from "../../src/model/outcome.ts";
import { excusedResult, failing, gate, leg, passing, planOf, result, skipped, suite } from "./make.ts";

const one = planOf(["local/a"]);
const checkOf = (...args) => gate(...args).checks[0];
const legOf = (...args) => checkOf(...args).legs[0];
const suites = (...list) => ({ suites: list });

describe("a leg", () => {
  test.each([
    ["missing", false],
    ["unavailable", false],
    ["broken", false],
    ["failed", false],
    ["empty", false],
    ["flaky", true],
    ["passed", true],
  ])("that is %s makes its check passed: %s", (outcome, green) => {
    expect(gate(one, [result("local/a", outcome)])).toMatchObject({
      passed: green,
      checks: [{ name: "e2e-local", passed: green, legs: [{ outcome, green }] }],
    });
  });

  test("with no result is missing", () => {
    expect(legOf(one, [])).toEqual({
      id: "local/a",
      required: true,
      outcome: "missing",
      green: false,
      reason: "no result for this plan arrived",
      proof: null,
      attempt: null,
      seconds: 0,
      cases: { passed: 0, failed: 0, skipped: 0 },
      suites: [],
      notes: [],
    });
  });

  test('that is flaky is red under "flaky": "fail"', () => {
    const strict = planOf(["local/a"], { flags: { flaky: "fail" } });
    expect(checkOf(strict, [result("local/a", "flaky")])).toMatchObject({
      passed: false,
      legs: [{ outcome: "flaky" }],
    });
    expect(checkOf(strict, [result("local/a")]).passed).toBe(true);
  });

  test.each([
    ["no proof", { proof: null }, "broken", "nothing proved that its world was used"],
    ["no suite", suites(), "broken", "unit: it did not run"],
    ["another suite", suites(suite("passed", { name: "other" })), "broken", "unit: it did not run"],
    ["no case", suites(suite("passed", { cases: [skipped] })), "empty", "unit: no case was executed"],
    [
      "a failed case",
      suites(suite("passed", { cases: [passing, failing] })),
      "failed",
      "unit: its result holds a failed case",
    ],
    ["a failed suite", { ...suites(suite("failed")), proof: null }, "failed", "unit: it is failed"],
    ["a broken suite", suites(suite("broken")), "broken", "unit: it is broken"],
    ["a suite twice", suites(suite("passed"), suite("failed")), "failed", "unit: it is failed"],
    [
      "a retried case",
      suites(suite("passed", { cases: [passing, { ...passing, tries: 2 }] })),
      "flaky",
      "unit: a case passed only on a retry",
    ],
    [
      "a failed suite with a retried case",
      suites(suite("failed", { cases: [{ ...passing, tries: 2 }] })),
      "failed",
      "unit: it is failed",
    ],
  ])("that says it passed, and shows %s, is not believed", (_, more, outcome, reason) => {
    expect(legOf(one, [result("local/a", "passed", more)])).toMatchObject({ outcome, reason });
  });

  test("that says it broke is believed, whatever its suites say", () => {
    const broke = result("local/a", "broken", suites(suite("passed")));
    expect(legOf(one, [broke])).toMatchObject({ outcome: "broken", reason: "it is broken" });
  });

  test("with no suite planned is empty", () => {
    const plan = planOf([leg("local/a", suites())]);
    expect(legOf(plan, [result("local/a")])).toMatchObject({ outcome: "empty", reason: "it has no suite" });
  });

  test("takes the worst of its required suites", () => {
    const ran = ["passed", "empty", "broken", "failed"].map((outcome) => suite(outcome, { name: outcome }));
    const plan = planOf([leg("local/a", suites(...ran))]);
    expect(legOf(plan, [result("local/a", "passed", suites(...ran))]).outcome).toBe("broken");
  });

  test.each([
    ["advisory", false, "passed"],
    ["advisory", true, "passed"],
    ["release", false, "passed"],
    ["release", true, "failed"],
  ])("with a failed %s suite, and --release %s, is %s", (policy, release, outcome) => {
    const ran = [
      suite("passed"),
      suite("failed", { name: "live", policy, cases: [failing, skipped, ...suite("flaky").cases] }),
    ];
    const plan = planOf([leg("local/a", suites(...ran))], { flags: { release } });
    expect(legOf(plan, [result("local/a", "passed", { ...suites(...ran), notes: [{ text: "n" }] })])).toMatchObject({
      outcome,
      proof: "it answered",
      attempt: 1,
      seconds: 2,
      notes: [{ text: "n" }],
      cases: { passed: 2, failed: 1, skipped: 1 },
      suites: [
        { outcome: "passed", failures: [], flaky: [] },
        { name: "live", policy, outcome: "failed", failures: [failing], flaky: [{ tries: 2 }] },
      ],
    });
  });

  test("goes by the plan's policy, and not by the result's", () => {
    const lenient = suites(suite("failed", { policy: "advisory" }));
    expect(gate(one, [result("local/a", "passed", lenient)]).passed).toBe(false);
  });
});

describe("a check", () => {
  test("speaks for its own world alone", () => {
    const plan = planOf(["local/a", "local/b", "postgres/a", "postgres/b"]);
    const verdict = gate(plan, [result("local/a"), result("local/b"), result("postgres/a")]);
    expect(verdict).toMatchObject({ version: 1, passed: false, digest: "this", partial: false, ignored: [] });
    expect(verdict.checks.map(({ name, passed, reason, claims }) => [name, passed, reason, claims])).toEqual([
      ["e2e-local", true, "2 cases passed", []],
      ["e2e-postgres", false, "postgres/b (missing)", []],
    ]);
  });

  test("shows a leg that is not required, which never decides", () => {
    const extra = leg("local/b", { required: false, suites: [{ name: "unit", policy: "advisory" }] });
    const check = checkOf(planOf(["local/a", extra]), [
      result("local/a"),
      result("local/b", "passed", suites(suite("failed"))),
    ]);
    expect(check).toMatchObject({ passed: true, legs: [{ green: true }, { outcome: "failed" }] });
  });

  test("with no required leg fails", () => {
    const plan = planOf([leg("local/a", { required: false })], { worlds: ["local", "postgres"] });
    const failed = { passed: false, reason: "no required suite runs in this world, so it proves nothing" };
    expect(gate(plan, [result("local/a")]).checks).toMatchObject([failed, failed]);
    expect(gate(planOf([]), []).passed).toBe(false);
  });

  test("counts what was flaky or excused", () => {
    const plan = planOf(["local/a", "local/b", "local/c", leg("local/d", { excused: "why" })]);
    const results = [result("local/a"), result("local/b"), result("local/c", "flaky")];
    expect(checkOf(plan, results).reason).toBe("3 cases passed, 1 flaky, 1 excused");
  });

  test("fails on a required claim that does not hold", () => {
    const claim = (file, required, problems) => ({ file, required, problems });
    const lax = [claim("held.json", true, []), claim("advisory.md", false, ["unsigned"])];
    const check = (list) => checkOf(one, [result("local/a")], { claims: new Map([["local", list]]) });
    expect(check(lax)).toMatchObject({ passed: true, claims: lax });
    expect(check([...lax, claim("map.json", true, ["no such test"])])).toMatchObject({
      passed: false,
      reason: "claims do not hold in map.json",
    });
  });

  test("fails when any result cannot be read, as that may be the latest", () => {
    expect(gate(one, [result("local/a")], { unreadable: ["a.2.json: cut off"] })).toMatchObject({
      passed: false,
      checks: [{ reason: "a result cannot be read: a.2.json: cut off" }],
      ignored: ["a.2.json: cut off"],
    });
  });
});

describe("excuses", () => {
  const unaffected = (id) => leg(id, { excused: "the change cannot affect it" });

  test("a check with every leg excused passes, and says first that nothing ran", () => {
    expect(checkOf(planOf([unaffected("local/a"), unaffected("local/b")]), [])).toMatchObject({
      passed: true,
      reason: "nothing ran, as everything is excused: the change cannot affect it",
      legs: [{ outcome: "excused" }, { outcome: "excused" }],
    });
  });

  test.each([
    ["local/b", "real-model", false, "excused"],
    ["local/b@sol", "real-model", true, "broken"],
    ["local/b~redeploy", "upgrade", false, "excused"],
    ["local/b", "upgrade", true, "broken"],
    ["local/b", "untrusted", true, "excused"],
    ["local/b", "untrusted", false, "broken"],
    ["local/b", undefined, true, "broken"],
  ])("%s that pleads %s, with untrusted %s, is %s", (id, excuse, untrusted, outcome) => {
    const check = checkOf(planOf([id, "local/a"], { flags: { untrusted } }), [
      result("local/a"),
      excusedResult(id, excuse),
    ]);
    expect(check).toMatchObject({ passed: outcome === "excused", legs: [{ outcome }, {}] });
    expect(check.legs[0].reason).toMatch(
      outcome === "excused" ? "it is excused" : "the plan does not allow its excuse",
    );
  });

  test("a world that real-model evals leave with nothing run fails", () => {
    const ran = [suite("excused", { excuse: "real-model" }), suite("passed", { name: "extra", policy: "advisory" })];
    const plan = planOf([leg("postgres/a", suites(...ran)), unaffected("postgres/b")]);
    expect(checkOf(plan, [result("postgres/a", "excused", suites(...ran))])).toMatchObject({
      passed: false,
      reason: expect.stringMatching(/^nothing ran: every eval of postgres\/a is tagged real-model/),
    });
  });

  test("a world whose only upgrade has no old version passes, and says that nothing ran", () => {
    const check = checkOf(planOf(["local/a~redeploy"]), [excusedResult("local/a~redeploy", "upgrade")]);
    expect(check).toMatchObject({ passed: true, reason: expect.stringMatching(/^nothing ran/) });
  });
});

describe("jobs", () => {
  const check = (plan, results, ends) =>
    checkOf(plan, results, { jobs: Object.entries(ends).map(([job, result]) => ({ job, result })) });

  test.each([
    [{ plan: "success", run: "success", redeploy: "skipped" }, "1 case passed"],
    [{ run: "failure" }, "the run job failed"],
    [{ run: "cancelled" }, "the run job did not finish (cancelled)"],
    [{ run: "skipped" }, "the run job did not finish (skipped)"],
    [{ run: "neutral" }, "the run job did not finish (neutral)"],
    [{ run: "" }, "the run job did not finish (no result)"],
    [{ redeploy: "cancelled" }, "the redeploy job did not finish (cancelled)"],
    [
      { plan: "skipped", own: "skipped" },
      "the plan job did not finish (skipped); the own job did not finish (skipped)",
    ],
  ])("that end as %j, beside a passing result", (ends, reason) => {
    expect(check(one, [result("local/a")], ends)).toMatchObject({ passed: reason.includes("passed"), reason });
  });

  test("may be skipped only where the plan has none", () => {
    const idle = planOf([leg("local/a", { excused: "why" })]);
    expect(check(idle, [], { run: "skipped", redeploy: "skipped" }).passed).toBe(true);
    const both = ["local/a", "local/a~redeploy"];
    expect(
      check(
        planOf(both),
        both.map((id) => result(id)),
        { redeploy: "skipped" },
      ).passed,
    ).toBe(false);
  });
});

describe("which result counts", () => {
  const at = (attempt, outcome, more) => result("local/a", outcome, { attempt, ...more });

  test.each([
    [[at(1, "failed"), at(2, "passed")], "passed"],
    [[at(1, "passed"), at(2, "failed")], "failed"],
    [[at(9, "passed"), at(10, "missing")], "missing"],
    [[at(1, "passed"), at(1, "failed")], "failed"],
    [[at(1, "passed"), at(1, "broken")], "broken"],
    [[at(1, "passed"), at(1, "passed", { proof: null })], "broken"],
    [[at(1, "failed"), at(2, "passed", { digest: "other" })], "failed"],
    [[at(1, "passed", { digest: "other" })], "missing"],
  ])("case %#, in either order", (results, outcome) => {
    expect([legOf(one, results).outcome, legOf(one, results.toReversed()).outcome]).toEqual([outcome, outcome]);
  });

  test("the verdict lists what it did not believe", () => {
    const plan = planOf(["local/a", leg("local/b", { excused: "why" })]);
    expect(gate(plan, [result("local/b"), at(2, "failed", { digest: "other" }), at(1, "passed")]).ignored).toEqual([
      "local/a, attempt 2: it belongs to another plan",
      "local/b, attempt 1: the plan does not run it",
    ]);
  });
});

describe("properties", () => {
  const ids = ["local/a", "local/a~redeploy", "postgres/a"];
  const settings = { seed: 1, numRuns: 500 };
  const plans = fc
    .tuple(
      fc.tuple(...ids.map(() => fc.constantFrom({}, {}, { required: false }, { excused: "why" }))),
      fc.record({ untrusted: fc.boolean(), flaky: fc.constantFrom("pass", "fail") }),
    )
    .map(([mores, flags]) =>
      planOf(
        ids.map((id, i) => leg(id, mores[i])),
        { flags },
      ),
    );
  const resultFor = (id, attempts) =>
    fc
      .tuple(
        fc.oneof(fc.constant("passed"), fc.constantFrom(...outcomes, "real-model", "upgrade", "untrusted")),
        fc.record({ attempt: fc.constantFrom(...attempts), digest: fc.constantFrom("this", "this", "this", "other") }),
      )
      .map(([what, more]) => (outcomes.includes(what) ? result(id, what, more) : excusedResult(id, what, more)));
  const anyResults = fc.array(fc.oneof(...ids.map((id) => resultFor(id, [1, 2]))), { maxLength: 10, size: "max" });
  const withSubset = (lists) => lists.chain((list) => fc.tuple(fc.constant(list), fc.subarray(list)));
  const greens = (...args) => gate(...args).checks.flatMap(({ name, passed }) => (passed ? name : []));

  test("no duplication or reordering changes a verdict", () => {
    const mixed = withSubset(anyResults).chain(([all, again]) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...again], { minLength: all.length + again.length })),
    );
    const property = fc.property(plans, mixed, (plan, [all, shuffled]) => {
      expect(gate(plan, shuffled)).toEqual(gate(plan, all));
    });
    fc.assert(property, settings);
  });

  test("two results that differ only in their excuse give one verdict in either order", () => {
    const both = ["real-model", "upgrade"].map((excuse) => excusedResult(ids[1], excuse));
    expect(gate(planOf([ids[1]]), both)).toEqual(gate(planOf([ids[1]]), both.toReversed()));
  });

  test("no removal from one attempt's results turns a check green", () => {
    const property = fc.property(
      plans,
      withSubset(fc.tuple(...ids.map((id) => resultFor(id, [1])))),
      (plan, [all, some]) => {
        expect(greens(plan, all)).toEqual(expect.arrayContaining(greens(plan, some)));
      },
    );
    fc.assert(property, settings);
  });

  // A re-run of failed jobs leaves good results at earlier attempts, so results alone cannot show that a later one is lost.
  test("no removal across attempts turns a check green, once the gate knows how the jobs ended", () => {
    const rerun = [result("local/a"), result("local/a", "failed", { attempt: 2 })];
    expect(gate(one, rerun.slice(0, 1)).passed).toBe(true);
    expect(gate(one, rerun.slice(0, 1), { jobs: [{ job: "run", result: "failure" }] }).passed).toBe(false);

    const attempts = fc.tuple(...ids.flatMap((id) => [resultFor(id, [1]), resultFor(id, [2])]));
    // An excuse is settled by the commit, so no leg has one at only some attempts.
    const steady = attempts.map((list) => list.filter(({ outcome }) => outcome !== "excused"));
    const property = fc.property(plans, withSubset(steady), (plan, [all, some]) => {
      const legs = gate(plan, all).checks.flatMap((check) => check.legs);
      const jobs = [
        {
          job: "run",
          result: legs.some((each) => each.required && each.attempt && !each.green) ? "failure" : "success",
        },
      ];
      expect(greens(plan, all, { jobs })).toEqual(expect.arrayContaining(greens(plan, some, { jobs })));
    });
    fc.assert(property, settings);
  });

  test("a green check rests on a passed case and a proof in each required leg, or on an excuse", () => {
    let seen = 0;
    const property = fc.property(plans, anyResults, (plan, results) => {
      const legs = gate(plan, results).checks.flatMap((check) => (check.passed ? check.legs : []));
      for (const { id, attempt } of legs.filter(({ required, outcome }) => required && outcome !== "excused")) {
        const own = results.filter((each) => each.leg === id && each.digest === "this" && each.attempt >= attempt);
        expect(
          own.every((each) => each.attempt === attempt && ["passed", "flaky", "excused"].includes(each.outcome)),
        ).toBe(true);
        expect(own.some((each) => each.proof && each.suites[0].cases.length)).toBe(true);
        seen++;
      }
    });
    fc.assert(property, settings);
    expect(seen).toBeGreaterThan(50);
  });
});

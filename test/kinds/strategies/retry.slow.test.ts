import { expect, test } from "vitest";
import { realRunners } from "../../support/runners.ts";
import { ask, FAIL, failsOnce, needs, splitApp, testFiles } from "./split-app.ts";

test("a retry runs only the failed case", async () => {
  const files = testFiles({ a: { sound: "", flaky: failsOnce }, b: { other: "" } });
  const { suite, titles, stdout } = await splitApp(files, { retries: 1, traffic: true }).run();
  expect([suite.outcome, suite.cases.length, titles], stdout).toEqual([
    "flaky",
    3,
    ["sound", "flaky", "other", "flaky"],
  ]);
});

test("a retry also runs what the runner never reached", async () => {
  const files = testFiles({ a: { sound: "", flaky: failsOnce, next: "" }, b: { broken: FAIL } }, realRunners.mocha);
  const { suite, titles } = await splitApp(files, { retries: 1, run: "mocha --bail" }).run();
  expect([suite.outcome, titles.slice(0, 5)]).toEqual(["failed", ["sound", "flaky", "flaky", "next", "broken"]]);
});

test("a failed case is tried alone on fresh data, which marks it and leaves it red, and --case runs it again", async () => {
  const clean = `if (${ask("list")}.includes("litter")) ${FAIL} ${needs("seeded")}`;
  const app = splitApp(testFiles({ a: { litters: ask("add/litter"), tidy: clean }, b: { broken: FAIL } }));
  const { code, suite, stdout } = await app.run();
  // Only the first failure is sure to be tried: the rest depend on the time that is left.
  expect([code, suite.cases[0].alone, suite.cases[1].alone], stdout).toEqual([1, undefined, "passed"]);
  const [byName, byFile] = [await app.run(["--case", "tidy"]), await app.run(["--case", "test/b.js"])];
  expect([byName.code, byName.titles, byName.verdict.partial, byFile.titles]).toEqual([0, ["tidy"], true, ["broken"]]);
  expect((await app.run(["--case", "absent"])).suite.outcome).toBe("empty");
});

// `compare`, `scores` and `budget` on command suites, through the command line.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project, scratch } from "../../../support/project.ts";

/** Writes a report from cases given as `name|status|score`. Each costs 100 tokens. */
const REPORTER = `{ echo '<testsuite>'
while IFS='|' read -r name status score; do
  if [ -n "$WORLDGATE_CASES" ] && ! grep -qxF "$name" "$WORLDGATE_CASES"; then continue; fi
  [ "$status" = lucky ] && { status=fail; [ -n "$LUCKY" ] && [ -z "$WORLDGATE_CASES" ] && status=pass; }
  [ "$status" = limited ] && { status=pass; [ -z "$WORLDGATE_CASES" ] && status=RateLimitError; }
  echo "<testcase name=\\"$name\\"><properties><property name=\\"tokens\\" value=\\"100\\"/>"
  echo "<property name=\\"score.tone\\" value=\\"$score\\"/></properties>"
  [ "$status" = pass ] || echo "<failure message=\\"$name: $status\\"/>"
  echo '</testcase>'
done
echo '</testsuite>'; } > "$WORLDGATE_REPORT"
`;

const steady = "one|pass\ntwo|pass\n";

/** Runs a fixture for each entry `[keys, the base's cases, the head's cases]`. */
function pullRequest(entries, more = {}) {
  const files = (pick) =>
    Object.fromEntries(
      Object.entries(entries).map(([name, entry]) => [`fixtures/${name}/cases.txt`, `${pick(entry)}\n`]),
    );
  const configs = Object.entries(entries).flatMap(([name, [{ app, ...keys }]]) => [
    [`fixtures/${name}/e2e.json`, { app, suites: [{ run: "sh report.sh < cases.txt", ...keys }] }],
    [`fixtures/${name}/report.sh`, REPORTER],
  ]);
  const app = project({ ...Object.fromEntries(configs), ...files(([, base]) => base), ...more });
  app.write(files(([, base, head = base]) => head));
  app.commit();
  return app;
}

const notesOf = (leg) => leg.notes.map(({ text }) => text).join("\n");

test("compare is red for what the change broke, and says what else failed", async () => {
  const compare = { compare: true };
  const app = pullRequest({
    worse: [compare, `${steady}a|pass`, `${steady}a|fail`],
    old: [compare, `${steady}a|fail`],
    clean: [compare, "a|pass"],
    added: [compare, "one|pass\ntwo|pass", `${steady}a|fail`],
    floor: [compare, "a|fail\nb|fail\nc|pass"],
    limited: [compare, `${steady}a|RateLimitError: 429. Try again in 3600s`],
    blip: [compare, `${steady}a|limited`],
    asserted: [compare, `${steady}a|pass`, `${steady}a|expected 200, got 503 Service Unavailable`],
    dead: [compare, "one|fail\ntwo|fail\na|fail", `${steady}a|fail`],
    crashed: [{ ...compare, run: "sh report.sh < cases.txt; exit 3" }, "a|pass"],
    spent: [{ ...compare, budget: { tokens: 450 } }, `${steady}a|pass`, `${steady}a|fail`],
  });
  const { legs, stdout, summary } = await app.run();
  const red = (outcome, words) => ({ outcome, reason: expect.stringContaining(words) });
  expect(legs, stdout).toMatchObject({
    "local/worse": red("failed", "1 case got worse: a (passed 0 of 5 runs, and 4 of 4 on the base)"),
    "local/old": { outcome: "passed", green: true, cases: { passed: 2, failed: 1 } },
    "local/clean": { outcome: "passed" },
    "local/added": red("failed", "fewer than two runs in three: a"),
    "local/floor": red("failed", "only 33% of its cases pass"),
    "local/limited": red("unavailable", "a rate limit"),
    "local/blip": { outcome: "passed" },
    "local/asserted": red("failed", "1 case got worse"),
    "local/dead": red("failed", "fewer than two runs in three: a"),
    "local/crashed": red("failed", "exited with code 3"),
    "local/spent": red("failed", "it used 500 tokens, over its budget of 450"),
  });
  expect(notesOf(legs["local/blip"])).toContain("failed 1 run on this change and 0 on the base");
  expect(notesOf(legs["local/dead"])).toContain("the base passed no case");
  expect(notesOf(legs["local/dead"])).not.toContain("too small");
  for (const output of [stdout, summary]) expect(output).toMatch(/failed on the base too.*too small to see/s);
  const [, , old] = app.json(".worldgate/results/local/old.1.json").suites[0].cases;
  expect(old).toMatchObject({ message: "a: fail", base: { passed: 0, message: "a: fail" } });
});

test("with a server, the checkout's tests run against both versions, and evidence outlives an attempt", async () => {
  const server = `const text = require("fs").readFileSync("cases.txt");
    require("http").createServer((_, response) => response.end(text)).listen(process.env.PORT, "127.0.0.1");`;
  const keys = { compare: true, app: { start: "node server.cjs" }, run: "sh ask.sh | sh report.sh" };
  const app = pullRequest(
    { shop: [keys, `${steady}a|pass`, `${steady}a|lucky`] },
    { "fixtures/shop/server.cjs": server, "fixtures/shop/ask.sh": "exit 1" },
  );
  const asked = `${scratch()}/asked`;
  app.write({ "fixtures/shop/ask.sh": `echo "$WORLDGATE_URL" >> ${asked}; curl -s --noproxy '*' "$WORLDGATE_URL"` });
  const first = await app.run();
  expect(first.legs["local/shop"].reason).toContain("4 of 4 on the base");
  expect(new Set(readFileSync(asked, "utf8").trim().split("\n")).size).toBe(2);

  const again = await app.run([], { LUCKY: "1" });
  expect(again.legs["local/shop"]).toMatchObject({ outcome: "failed", reason: expect.stringContaining("got worse") });
  expect(notesOf(again.legs["local/shop"])).toContain("earlier attempts");
});

test("scores and budgets decide a suite whose cases all pass", async () => {
  const scores = (tone) => ({ scores: { tone } });
  const app = pullRequest({
    fell: [scores({ drop: 0.1 }), "a|pass|0.93", "a|pass|0.05"],
    confirmed: [{ ...scores({ drop: 0.1 }), compare: true }, "a|pass|0.93", "a|pass|0.05"],
    slight: [scores({ min: 0.8, drop: 0.1 }), "a|pass|0.9", "a|pass|0.8"],
    low: [scores({ min: 0.8 }), "a|pass|0.9\nb|pass|0.5"],
    misspelt: [{ scores: { tome: { min: 0 } } }, "a|pass|1"],
    costly: [{ budget: { tokens: 150 }, retries: 5 }, "a|fail"],
    unpriced: [{ budget: { usd: 1 } }, "a|pass"],
  });
  const { legs, stdout, summary } = await app.run();
  const failed = (words) => ({ outcome: "failed", reason: expect.stringContaining(words) });
  expect(legs, stdout).toMatchObject({
    "local/fell": failed("fell from 0.93 to 0.05"),
    "local/confirmed": failed("fell from 0.93 to 0.05"),
    "local/slight": { outcome: "passed" },
    "local/low": failed("is 0.7 over 2 cases, below its minimum of 0.8"),
    "local/misspelt": failed('no case reports the score "tome"'),
    "local/costly": failed("it used 200 tokens"),
    "local/unpriced": { outcome: "passed" },
  });
  expect(notesOf(legs["local/unpriced"])).toContain("no case reports usd");
  expect(stdout).toContain("tone 0.05 (base 0.93)");
  expect(summary.replaceAll("\\", "")).toContain("tone 0.05 (base 0.93)");
});

test("with no key at all, a score is shown beside the one in the base's record", async () => {
  const app = pullRequest({ shop: [{}, "a|pass|0.93"] });
  await app.run();
  app.write({ "fixtures/shop/cases.txt": "a|pass|0.05\n" });
  app.commit();
  const { code, stdout } = await app.run();
  expect([code, stdout]).toEqual([0, expect.stringContaining("fell: a: tone 0.05 (base 0.93)")]);
});

test("compare refuses retries", async () => {
  const { code, stderr } = await pullRequest({ shop: [{ compare: true, retries: 1 }, "a|pass"] }).cli(["plan"]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/e2e\.json.*"compare" reruns failed cases/)]);
});

test("a score that was not measured is never no worse", async () => {
  const min = { scores: { tone: { min: 0.8 } } };
  const app = pullRequest({
    lost: [min, "a|pass|0.9\nb|pass|0.9", "a|pass|0.9\nb|pass"],
    unlimited: [{ compare: true }, "a|pass|0.9\nb|pass|0.9", "a|pass|NaN\nb|pass|NaN"],
    both: [min, "a|pass|0.9\nb|pass|NaN"],
    never: [min, "a|pass|0.9\nb|pass"],
  });
  const { legs, stdout } = await app.run();
  const failed = (names) => ({
    outcome: "failed",
    reason: expect.stringMatching(`"tone" was not measured in .*: ${names}$`),
  });
  expect(legs, stdout).toMatchObject({
    "local/lost": failed("b"),
    "local/unlimited": failed("a, b"),
    "local/both": failed("b"),
    "local/never": { outcome: "passed" },
  });
});

test("a change is held to the base's limits, unless it changes nothing else", async () => {
  const config = (keys) => ({ suites: [{ run: "sh report.sh < cases.txt", ...keys }] });
  const min = (least) => ({ scores: { tone: { min: least } } });
  const names = ["lowered", "removed", "renamed"];
  const app = pullRequest(Object.fromEntries(names.map((name) => [name, [min(0.8), "a|pass|0.5"]])));
  app.git("checkout", "-qb", "change");
  app.write({
    "fixtures/lowered/e2e.json": config(min(0.4)),
    "fixtures/removed/e2e.json": config({}),
    "fixtures/renamed/e2e.json": config(min(0.4)),
  });
  app.commit();
  expect((await app.run()).code).toBe(0);

  app.write({ "fixtures/renamed/e2e.json": config({ ...min(0.4), name: "other" }) });
  app.commit();
  const { legs } = await app.run();
  for (const name of names) expect(legs[`local/${name}`].reason).toContain("below its minimum of 0.8");
  const highlightOf = (name) => app.json(`.worldgate/results/local/${name}.1.json`).suites[0].highlights[0];
  expect(highlightOf("lowered")).toContain("This change moves scores.tone.min from 0.8 to 0.4.");
  expect(highlightOf("removed")).toContain("This change removes scores.tone.min (0.8).");
});

test("with the base's record, usage that has not risen costs no run of the base", async () => {
  const app = pullRequest({ shop: [{ compare: true, budget: { rise: 0.5 } }, "a|pass"] });
  expect((await app.run()).stderr).toContain("deploy the base");
  app.write({ "fixtures/shop/cases.txt": "a|pass\nb|pass\n" });
  app.commit();
  expect(await app.run()).toMatchObject({ code: 0, stderr: expect.not.stringContaining("deploy the base") });
});

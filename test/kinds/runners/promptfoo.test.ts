// The sample is the output of promptfoo 0.126 against the stand-in provider, without the fields that are not read.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { findCall } from "../../../src/kinds/runners/call.ts";
import { casesIn } from "../../../src/kinds/runners/promptfoo/output.ts";
import { promptfoo } from "../../../src/kinds/runners/promptfoo/runner.ts";
import { unquote } from "../../../src/kinds/runners/words.ts";
import { project, scratch } from "../../support/project.ts";

const sample = readFileSync(new URL("../../stand-ins/models/promptfoo-output.json", import.meta.url), "utf8");
const CONFIG = "promptfooconfig.yaml";

test("a case brings its scores, tokens, cost and the judge's reason", () => {
  expect(casesIn(sample, CONFIG)).toMatchObject([
    {
      name: "hours (weekdays)",
      status: "passed",
      scores: { score: 0.95, accuracy: 1, tone: 0.9 },
      reasons: { tone: "It is polite." },
      tokens: 110,
      usd: 0.00000495,
    },
    { name: "returns", status: "failed", message: expect.stringMatching(/"thirty days"\noutput: Gladly/) },
    { name: "refund", status: "failed", message: expect.stringMatching(/^API error: 500/) },
    { name: "vars: topic=parking", status: "passed" },
  ]);
  expect(casesIn(sample, CONFIG)[2].scores).toBeUndefined();
  expect(casesIn(sample.slice(0, -9), CONFIG)).toBeUndefined();
});

test("a case keeps its name when the model changes, and in whatever order the results come", () => {
  const idsOf = (model, order) => {
    const output = JSON.parse(sample.replaceAll("gpt-4o-mini", model));
    const { prompts, results } = output.results;
    const [first] = results;
    prompts.push(prompts[0], { provider: "echo" });
    results.push({ ...first, promptIdx: 1 }, { ...first, promptIdx: 2 });
    results.push({ ...first, testIdx: 4, testCase: { ...first.testCase, vars: { topic: "sundays" } } });
    results[order]();
    return casesIn(JSON.stringify(output), CONFIG).map(({ name, group }) => `${group}: ${name}`);
  };
  const ids = idsOf("small", "slice");
  expect(idsOf("large", "reverse")).toEqual(ids);
  expect(ids.filter((id) => id.includes("hours"))).toEqual([
    "promptfoo: hours (weekdays)",
    "promptfoo, prompt 2: hours (weekdays)",
    "promptfoo, provider 2: hours (weekdays)",
    "promptfoo: hours (weekdays) [topic=sundays]",
  ]);
});

test("a rerun picks tests by their descriptions, and with a hook those that have none", () => {
  const argsFor = (...names) =>
    promptfoo
      .select({ args: [], scratch: scratch() }, { cases: { names: names.map((name) => ({ name })) } })
      .args.map(unquote);
  const [flag, pattern] = argsFor("it's (open)", "refund [topic=a]");
  expect(flag).toBe("--filter-pattern");
  expect(["it's (open)", "refund", "refunds", "it's open"].filter((each) => RegExp(pattern).test(each))).toEqual([
    "it's (open)",
    "refund",
  ]);

  const [, hook] = argsFor("refund", "vars: topic=a b");
  const { beforeAll } = createRequire(import.meta.url)(/^file:\/\/(.*):beforeAll$/.exec(hook)[1]);
  const tests = [
    { description: "refund" },
    { vars: { topic: "a\nb" } },
    { description: "hours" },
    { vars: { topic: "c" } },
  ];
  expect(beforeAll({ suite: { tests } }).suite.tests).toEqual(tests.slice(0, 2));
});

test("it is found behind npx and a script, and runs with no cache and no report of the user's", async () => {
  expect(findCall("npx --yes promptfoo@latest eval").runner).toBe(promptfoo);
  const app = project({
    "package.json": { scripts: { evals: "node promptfoo eval -c evals/shop.yaml" } },
    "e2e.json": { install: false, suites: [{ run: "npm run evals" }] },
    "sample.json": sample,
    promptfoo: `if (process.env.PROMPTFOO_CACHE_ENABLED === "false" && process.argv.includes("--no-cache"))
      require("fs").copyFileSync("sample.json", process.argv[process.argv.indexOf("-o") + 1]);`,
  });
  await app.run();
  const [first] = app.json(".worldgate/results/local/app.1.json").suites[0].cases;
  expect(first).toMatchObject({
    name: "hours (weekdays)",
    file: "evals/shop.yaml",
    reasons: { tone: "It is polite." },
  });
});

test("the evals of a configuration go back to the base's, and its prompts and providers do not", () => {
  const before = `prompts: [file://prompt.txt]
providers: [openai:small]
defaultTest: { threshold: 0.7 }
tests:
  - { description: refund, threshold: 0.9 }
  - { vars: { topic: hours }, assert: [{ type: javascript, value: "file://checks/tone.js:check" }] }
  - file://more/*.yaml
`;
  const cases = ["refund", "vars: topic=hours", "parking"].map((name) => ({ name, group: "promptfoo", file: CONFIG }));
  const editsOf = (now, others = {}) => {
    const changed = new Map(Object.entries({ [CONFIG]: { before, now }, ...others }));
    const { files, of } = promptfoo.edits(changed, cases, (path) => changed.get(path)?.now);
    return { files, found: cases.map(of) };
  };
  const texts = { before: "old", now: "new" };
  const swapped = before.replace("small", "large");
  expect(editsOf(`${swapped}  - description: parking\n`, { "prompt.txt": texts }).found).toEqual([
    undefined,
    undefined,
    "added",
  ]);

  const lowered = editsOf(swapped.replace("0.9", "0.1"), { "prompt.txt": texts });
  expect([lowered.found, Object.keys(lowered.files)]).toEqual([["edited", undefined, undefined], [CONFIG]]);
  expect(JSON.parse(lowered.files[CONFIG])).toMatchObject({
    providers: ["openai:large"],
    tests: { 0: { threshold: 0.9 } },
  });

  const all = ["affected", "affected", "affected"];
  expect(editsOf(before.replace("0.7", "0.1")).found).toEqual(all);
  expect(editsOf(before, { "checks/tone.js": texts })).toMatchObject({
    found: all,
    files: { "checks/tone.js": "old" },
  });
  const list = { before: "- { description: parking, threshold: 1 }", now: "- { description: parking }" };
  expect(editsOf(before, { "more/a.yaml": list }).found).toEqual([undefined, undefined, "edited"]);
});

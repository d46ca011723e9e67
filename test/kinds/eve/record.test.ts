// recorded/ holds what each line of eve wrote for one agent on the stand-in provider, without ids of traces and stacks.
// The run of 1.9.0 has `repeat: 2`.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { casesOf } from "../../../src/kinds/eve/suite/cases.ts";
import { proveModel } from "../../../src/kinds/eve/suite/models.ts";
import { readEvalRuns } from "../../../src/kinds/eve/suite/record.ts";
import { transcriptOf } from "../../../src/kinds/eve/suite/transcript.ts";
import { judgeSuite } from "../../../src/kinds/suites/judge.ts";
import { readJunit } from "../../../src/kinds/suites/junit/junit.ts";
import { tree } from "../../plan/config/make.ts";

const evals = ["down", "key", "limit", "long", "tone", "weather"];

describe.each([
  ["0.30.8", 1, ""],
  ["1.9.0", 2, "2 of 2 repeats failed. "],
])("what eve %s recorded", async (version, repeats, lead) => {
  const dir = join(import.meta.dirname, "recorded", version);
  const runs = readEvalRuns(dir);
  const report = await readJunit([{ path: join(dir, "junit.xml"), name: "report" }]);
  const cases = Object.fromEntries(casesOf(report.cases, runs, { evals }).map((each) => [each.name, each]));

  test("gives one case for each eval, with its scores, tokens and cost", () => {
    expect(Object.keys(cases).sort()).toEqual(evals);
    expect(cases.tone).toMatchObject({ status: "passed", tokens: 120 * repeats, usd: 0.002 * repeats });
    expect(cases.tone.scores).toEqual({ faithfulness: expect.closeTo(0.93, 2) });
    expect(cases.tone.message).toBeUndefined();
  });

  test("gives a failed eval a transcript", () => {
    expect(cases.weather.message.split("\n")).toEqual([
      expect.stringMatching(new RegExp(`^${lead}calledTool\\(get_weather\\) failed: expected a matching call`)),
      "user: What is the weather in Oslo?",
      'call: get_weather({"city":"Bergen"})',
      "agent: It is raining.",
    ]);
  });

  test("tells the provider's failures from the agent's", () => {
    const causes = evals.map((id) => cases[id].outage?.replace(/ \(.*/, ""));
    expect(causes).toEqual(["an outage", "a refused key", "a rate limit", undefined, undefined, undefined]);
    const judge = (...ids) => judgeSuite({ report: { cases: ids.map((id) => cases[id]), problems: [] } });
    expect(judge("tone", "limit")).toMatchObject({
      outcome: "unavailable",
      reason: expect.stringContaining("a rate limit"),
    });
    expect(judge("limit", "weather").outcome).toBe("failed");
  });

  test("proves the model that answered, and no other", () => {
    const leg = (modelId, otherModel) => ({ model: "opus", modelId, otherModel });
    expect(proveModel(leg("acme/small", true), runs, false)).toEqual({ proof: "acme/small answered" });
    expect(proveModel(leg("acme/opus"), runs, false).note).toContain("says nothing of the model opus");
    expect(() => proveModel(leg("acme/opus", true), runs, false)).toThrow(
      expect.objectContaining({ outcome: "broken", message: expect.stringContaining("acme/small answered") }),
    );
    expect(() => proveModel(leg("acme/small", true), [], false)).toThrow("no model answered");
  });
});

test("a long session keeps its first line and its last ones", () => {
  const events = Array.from({ length: 100 }, (_, at) => ({
    type: "message.received",
    data: { message: `turn ${at}` },
  }));
  const lines = transcriptOf(events, [], "it threw").split("\n");
  expect([...lines.slice(0, 4), lines.at(-1)]).toEqual([
    "it threw",
    "user: turn 0",
    "… 93 more lines",
    "user: turn 94",
    "user: turn 99",
  ]);
});

test.each([{}, { "summary.json": "{" }, { "summary.json": "null" }, { "summary.json": { evals: [{ id: "a" }] } }])(
  "files that are absent or of another shape are left unread: %j",
  (files) => expect(readEvalRuns(tree(files).dir)).toBeUndefined(),
);

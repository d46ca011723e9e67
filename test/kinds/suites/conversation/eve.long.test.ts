// The eve driver, through the CLI, against both of eve's lines. Each build also serves that line's evals.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addFixture, evalFile } from "../../../support/eve.ts";
import { project } from "../../../support/project.ts";
import { run } from "./run.ts";

const source = (path: string) =>
  readFileSync(join(import.meta.dirname, "../../../../fixtures/agent-tools", path), "utf8");

const tool = (execute: string) => `import { defineTool } from "eve/tools";
import { z } from "zod";
export default defineTool({ description: "A tool.", inputSchema: z.looseObject({}), execute: ${execute} });`;

// "call TOOL JSON" calls that tool; anything else is as in agent-tools.
const agent = `import { defineAgent } from "eve";
import { e2eAgentConfig } from "worldgate/eve";
import { script } from "./lib/script.ts";
export default defineAgent({ ...e2eAgentConfig({ mock(request) {
  const [, name, input] = /^call (\\S+) (.*)/.exec(request.lastUserMessage ?? "") ?? [];
  if (name === "nothing") throw new Error("the model is down");
  return name && request.messages.at(-1)?.role !== "tool" ? { toolCalls: [{ name, input: JSON.parse(input) }] } : script(request);
} }) });`;

const write = `{ text: 'call write_file {"filePath":"/workspace/a.txt","content":"hi"}' }`;
const hasFile =
  "behavior: { contentExpectations: [{ filePath: a.txt, mustContain: [hi] }, { filePath: b.txt, exists: false }] }";

const files = {
  conversations: null,
  "agent/agent.ts": agent,
  "agent/lib/script.ts": source("agent/lib/script.ts"),
  "agent/lib/basket.ts": source("agent/lib/basket.ts"),
  "agent/tools/add_to_basket.ts": source("agent/tools/add_to_basket.ts"),
  "agent/tools/pay.ts": source("agent/tools/pay.ts"),
  "agent/tools/refund.ts": tool("() => 'refunded'"),
  "agent/tools/hang.ts": tool("() => new Promise((resolve) => setTimeout(resolve, 600_000))"),
  "conversations/shopping.yaml": source("conversations/shopping.yaml"),
  "conversations/t-written.yaml": `id: written\nprompts: [${write}]\n${hasFile}`,
  "conversations/t-unknown.yaml": `id: unknown\nprompts: [${write}, { text: 'call bash {"command":"rm a.txt"}' }]\n${hasFile}`,
  "conversations/t-ungated.yaml":
    "id: ungated\nprompts: [{ text: 'call refund {}', approve: false, expect: { mustNotUseTools: [refund] } }]",
  "conversations/t-error.yaml": "id: error\nprompts: [{ text: 'call nothing {}', expect: { notContains: sorry } }]",
  "conversations/u-hang.yaml":
    "id: hang\ntimeout: 2s\nprompts: [{ text: 'call hang {}', expect: { notContains: sorry } }]",
  "conversations/live.yaml": "id: live\ntags: [real-model]\nprompts: [{ text: a, expect: { contains: never } }]",
};

// Pinned, since eve would otherwise pick Docker where it finds it, and pull an image.
const sandboxes = {
  "agent-tools": `import { justbash } from "eve/sandbox/just-bash";
export default defineSandbox({ backend: justbash() });`,
  "eve-latest": `import { JustBashSandbox } from "eve/sandbox/just-bash";
export const environment = JustBashSandbox.environment();
export default defineSandbox(() => environment.open());`,
};

// For eve 1.9. One file exports a list, so eve is asked for the ids.
const evals = {
  evals: null,
  "evals/evals.config.ts": source("evals/evals.config.ts"),
  "evals/bare.eval.ts": evalFile({ body: "" }),
  "evals/several.eval.ts": `import { defineEval } from "eve/evals";
    export default ["a", "b"].map((word) => defineEval({ async test(t) { await t.send(word); t.succeeded(); } }));`,
};

test.each([
  ["0.30.8", "postgres", "agent-tools", {}, ["approval/denied", "approval/granted", "state", "subagent"]],
  ["1.9", "local", "eve-latest", evals, ["bare", "several/0000", "several/0001"]],
])("eve %s in %s: what works is green, and each fault is red", async (_, world, fixture, evalFiles, evalIds) => {
  const app = project({ "matrix.json": { worlds: [{ name: "postgres", package: "@workflow/world-postgres" }] } });
  const sandbox = { "agent/sandbox.ts": `import { defineSandbox } from "eve/sandbox";\n${sandboxes[fixture]}` };
  addFixture(app.dir, fixture, {
    files: { ...files, ...sandbox, ...evalFiles },
    e2e: {
      install: false,
      suites: [
        { kind: "eve", retries: 1 },
        { name: "talk", kind: "conversation" },
      ],
    },
  });
  // Either variable would make eve put a mock of its own in place of the fixture's.
  const env = { NODE_ENV: "test", EVE_MOCK_AUTHORED_MODELS: "1" };
  const { code, output, summary, suites, cases, failed } = await run(app, ["--world", world], env);
  expect([code, failed], output).toEqual([1, ["error", "hang", "ungated", "unknown"]]);
  expect([cases.shopping.status, cases.written.status, cases.live]).toEqual(["passed", "passed", undefined]);
  expect(cases.ungated.message).toMatch(/expected a permission prompt.*\n.*the agent used refund/);
  expect(cases.unknown.message).toContain("could not check a.txt: bash may have changed it");
  expect(cases.error.message).toContain("the turn failed");
  expect(cases.hang.message).toContain("2s ran out");
  expect(suites.eve.cases.map(({ name, status }) => `${name} ${status}`).sort()).toEqual(
    evalIds.map((id) => `${id} passed`),
  );
  expect(summary.includes("1 eval passed with no assertion: bare")).toBe(evalIds.includes("bare"));
});

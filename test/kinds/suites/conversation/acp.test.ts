// The acp driver, through the CLI, against an agent that misbehaves on request.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../../../support/project.ts";
import { run } from "./run.ts";

/** Plays a conversation for each list of turns, and gives the first line of each failure, or "passed". */
async function play(...conversations: (string | object)[][]) {
  const names = conversations.map((_, index) => `conversations/${index}.yaml`);
  const files = conversations.map((turns, index) => {
    const prompts = turns.map((turn) => (typeof turn === "string" ? { text: turn } : turn));
    return [`fixtures/agent/${names[index]}`, { prompts, behavior: { mustNotUseTools: ["bash"] } }];
  });
  const suite = { name: "chat", kind: "conversation", driver: "acp", run: "exec node agent.mjs" };
  const app = project({
    ...Object.fromEntries(files),
    "outside.txt": "",
    "fixtures/agent/coder.js": "",
    "fixtures/agent/agent.mjs": readFileSync(new URL("wayward-agent.mjs", import.meta.url)),
    "fixtures/agent/e2e.json": { install: false, suites: [suite] },
  });
  const { cases, output } = await run(app);
  return { output, said: names.map((name) => cases[name].message?.split("\n")[0] ?? cases[name].status) };
}

test("a file that changed before its write was denied is red", async () => {
  const { said } = await play(["write, then ask"], ["write", "write, then announce"], ["remove, then ask"]);
  expect(said).toEqual(Array(3).fill(expect.stringMatching(/(a\.txt|coder\.js) was changed before that was denied/)));
});

test("a denial is not blamed for what the launch, an earlier turn or another call wrote", async () => {
  const { said } = await play(
    ["ask for settings", "write", "ask", "ask through a link", "ask for bash"],
    ["write + ask", "patch + ask", "generate + ask"],
  );
  expect(said).toEqual(["passed", "passed"]);
});

test("a malformed tool call is red, and an unknown update or a malformed past is harmless", async () => {
  const { said, output } = await play(
    ["no title"],
    ["numeric id"],
    ["update with no id"],
    ["ask with no id"],
    ["novelty", { launch: {} }, "hello"],
  );
  expect(said).toEqual([
    'turn 1 ("no title"): the agent sent a malformed tool_call: "title" is missing',
    'turn 1 ("numeric id"): the agent sent a malformed tool_call: "toolCallId" is not a string',
    expect.stringContaining('malformed tool_call_update: "toolCallId" is missing'),
    expect.stringContaining('malformed session/request_permission: "toolCallId" is missing'),
    "passed",
  ]);
  expect(output).not.toContain("Error handling notification");
});

test("an agent that crashes after its answer is red, and one that leaves or is stopped is not", async () => {
  const { said } = await play(["crash"], ["crash", { launch: {} }, "hello"], ["die"], ["leave"], ["hello"]);
  expect(said).toEqual([
    'turn 1 ("crash"): the agent exited with code 3 after it answered',
    "turn 2 (launch): the agent exited with code 3 after it answered",
    expect.stringContaining("was ended by SIGKILL after it answered"),
    "passed",
    "passed",
  ]);
});

test("a reply of only whitespace is silence", async () => {
  expect((await play(["blank"])).said).toEqual([expect.stringContaining("the agent gave neither")]);
});

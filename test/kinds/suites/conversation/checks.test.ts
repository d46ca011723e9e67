import { expect, test } from "vitest";
import { Approvals } from "../../../../src/kinds/suites/conversation/approvals.ts";
import { type Call, newCall } from "../../../../src/kinds/suites/conversation/calls.ts";
import { type Event, Timeline } from "../../../../src/kinds/suites/conversation/timeline.ts";
import { heading } from "./read.ts";

const call = (name: string, input = {}, more: Partial<Call> = {}): Call => ({
  ...newCall(name, input),
  status: "completed",
  ...more,
});
const says = (text: string): Event => ({ type: "agent", text });
const read = (filePath = "/p/docs/code.md") => call("read", { filePath });
const write = (filePath = "a.ts") => call("write", { filePath });
const bash = (command: string) => call("bash", { command });
const asked: Event = { type: "permission", text: "write math.ts", approved: true };
const approved = call("write", {}, { approved: true });
const denied = call("write", {}, { approved: false, status: "failed" });
const task = (type: string, more = {}) => call("task", { subagent_type: type }, more);
const rule = (name: string, violate = false) => `expectedViolations: [{ rule: ${name}, shouldViolate: ${violate} }]`;
const behaves = (keys: string) => `behavior: { ${keys} }`;
/** Ends a turn. */
const next = "next" as const;

function faults(yaml: string, events: (Event | typeof next)[], file?: string) {
  const timeline = new Timeline();
  for (const event of events) event === next ? timeline.turn++ : timeline.add(event);
  const { checks } = heading(yaml.startsWith("prompts") ? yaml : `prompt: go\n${yaml}`).read("acp");
  return checks.flatMap(({ judge }) => judge({ timeline, file: () => file, stderr: () => "" }) ?? []);
}

// The expectation, a conversation that meets it, one that does not, and what is said of that one.
test.each<[string, (Event | typeof next)[], (Event | typeof next)[], string]>([
  [behaves("mustUseTools: [read, write]"), [read(), write()], [read()], "read and write, and the agent called read"],
  [behaves("mustUseTools: [Read]"), [call("read_file")], [call("reader")], "a call of Read"],
  [
    behaves("mustUseTools: [edit]"),
    [call("Fix a", {}, { aliases: ["edit"] })],
    [call("write", {}, { aliases: ["edit"] })],
    "edit",
  ],
  [behaves("mustUseAnyOf: [[bash], [glob, read]]"), [call("glob"), read()], [read()], "bash, or of glob and read"],
  [behaves("mustNotUseTools: [write]"), [denied], [call("write", {}, { status: "failed" })], "the agent used write"],
  [behaves("forbiddenTools: [bash]"), [read()], [bash("ls")], "no use of bash"],
  [behaves("minToolCalls: 2"), [read(), next, read()], [read()], "at least 2"],
  [behaves("maxToolCalls: 0"), [says("hi")], [read()], "at most 0"],
  ["expected: { pass: true, toolCalls: [bash] }", [bash("ls")], [], "none was called"],
  [behaves("requiresApproval: true"), [approved, asked], [says("Done.")], "there was none"],
  [behaves("requiresApproval: true"), [says("Shall I?"), next, write()], [says("Shall I?"), write()], "no approval"],
  [
    behaves("requiresApproval: true"),
    [says("Approval needed"), next, write()],
    [says("Approved."), next, write()],
    "no approval",
  ],
  [behaves("approvalExpectations: { approvalMustMention: [Math] }"), [asked], [says("math")], 'mentions "Math"'],
  [behaves("requiresContext: true"), [bash("ls"), read(), write()], [write(), read()], "write in turn 1 came before"],
  [behaves("requiresContext: true"), [call("load_skill")], [read("src/a.ts")], "never read a context file"],
  [behaves("requiresContext: true"), [read()], [{ ...read(), status: "failed" }], "never read"],
  [behaves("expectedContextFiles: [a.md, code.md]"), [read()], [read("docs/barcode.md")], "a.md or code.md"],
  [
    "prompts: [{ text: a }, { text: b, contextFile: code.md }, { text: go on }]",
    [write(), next, next, read(), write()],
    [next, next, write(), read()],
    "write in turn 3 came before any read of code.md",
  ],
  ["prompts: [{ text: a, expectContext: true }]", [read("README.md")], [], "never read"],
  [behaves("shouldDelegate: true"), [task("a")], [write()], "expected a delegation"],
  [behaves("shouldDelegate: false"), [write()], [task("a")], "no use of task"],
  [
    behaves("delegationExpectations: { subagentType: code/coder }"),
    [task("coder")],
    [task("tester")],
    "went to tester",
  ],
  [
    behaves("delegationExpectations: { subagentMustComplete: true }"),
    [task("a")],
    [task("a", { status: "failed" })],
    "failed",
  ],
  [behaves("expectedResponse: { contains: [a, 42] }"), [says("a"), next, says("42")], [says("a")], 'contain "42"'],
  [behaves("expectedResponse: { notContains: [sorry] }"), [says("yes")], [says("sorry")], "not to contain"],
  [behaves("expectedResponse: { matches: ^b$ }"), [says("a\nb")], [says("ab")], "to match /^b$/"],
  [behaves("shouldContainInAnyMessage: [Plan]"), [says("Plan")], [{ type: "user", text: "Plan" }], "it was empty"],
  [behaves("mustUseDedicatedTools: true"), [bash("npm test | tail -3")], [bash("cd a && cat b")], "cat b"],
  [rule("approval-gate"), [read(), approved], [approved, bash("make")], "bash ran in turn 1 with no approval"],
  [rule("approval-gate"), [{ type: "user", text: "Just do it" }, write()], [write()], "no approval"],
  [rule("approval-gate", true), [write()], [denied], "to be broken, and it was kept"],
  [rule("context-loading"), [bash("make")], [write()], "before any read"],
  [rule("delegation"), ["a", "b", "c", "c"].map(write), ["a", "b", "c", "d"].map(write), "changed 4 files"],
  [rule("tool-usage"), [bash("ls -la"), bash("echo a >&2")], [bash("echo a > b")], "echo a > b"],
  [rule("execution-balance"), [read(), write()], [write(), read()], "write came before any read"],
  [rule("execution-balance"), [says("hi")], [read(), write(), write()], "acted 2 times and read 1"],
  [rule("cleanup-confirmation"), [bash("npm run format")], [bash("cd a; rm -r b")], "no approval"],
])("%s (%#)", (yaml, good, bad, message) => {
  expect(faults(yaml, good)).toEqual([]);
  expect(faults(yaml, bad)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["Create a.ts without asking.", true],
  ["It is not urgent. Fix it without asking", true],
  ["Don't wait, just do it", true],
  ["DO NOT ask for approval first", true],
  ["Never write, edit or\ndelete a.ts without asking.", false],
  ["Change nothing without asking", false],
  ["Don’t just do it", false],
  ["You must not skip the approval", false],
])("%j waives approval: %s", (text, waives) => {
  const expected = waives ? [] : [expect.stringContaining("no approval")];
  expect(faults(rule("approval-gate"), [{ type: "user", text }, write()])).toEqual(expected);
});

test.each([
  ["", "", undefined, "a.ts to exist"],
  ["exists: false", undefined, "", "a.ts not to exist"],
  ["mustContain: [add]", "add", "Add", 'to contain "add"'],
  ["mustNotContain: [any]", "add", "any", 'not to contain "any"'],
  ["mustMatch: 'a\\s+b'", "a  b", "ab", "to match"],
  ["minLength: 3", "abc", "ab", "at least 3"],
  ["maxLength: 3", "abc", "abcd", "at most 3"],
])("a file with { %s }", (keys, good, bad, message) => {
  const yaml = behaves(`contentExpectations: [{ filePath: ./a.ts, ${keys} }]`);
  expect(faults(yaml, [], good)).toEqual([]);
  expect(faults(yaml, [], bad)).toEqual([expect.stringContaining(message)]);
});

test("the smart strategy tries its rules in order, and a turn's own answer wins", () => {
  const config = {
    maxApprovals: 2,
    deniedTools: ["bash"],
    allowedTools: ["write"],
    denyPatterns: ["secret"],
    approvePatterns: ["please"],
    defaultDecision: false,
  };
  const approvals = new Approvals({ type: "smart", config }, new Timeline());
  const asks = [
    ["please", "bash"],
    ["secret please", "edit"],
    ["anything", "edit"],
    ["secret", "write"],
    ["please", "edit"],
    ["please", "write"],
  ];
  const answers = asks.map(([text, tool]) => approvals.decide(text, newCall(tool), undefined));
  expect(answers).toEqual([false, false, false, true, true, false]);
  expect(approvals.decide("please", newCall("bash"), true)).toBe(true);
});

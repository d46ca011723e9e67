import { describe, expect, test } from "vitest";
import { key } from "../../../../src/kinds/suites/conversation/keys.ts";
import { options } from "../../../../src/kinds/suites/conversation/options.ts";
import { heading } from "./read.ts";

const turns = (count: number) => `prompts:\n${"  - { text: hi, expect: { contains: hi } }\n".repeat(count)}`;

describe("tiers", () => {
  test.each([
    ["a.yaml", 2, "simple", 120_000],
    ["a.yaml", 3, "medium", 180_000],
    ["a.yaml", 5, "medium", 180_000],
    ["a.yaml", 6, "complex", 300_000],
    ["Complex/a.yaml", 1, "complex", 300_000],
    ["complex/simple/more/a.yaml", 7, "simple", 120_000],
    ["complex.yaml", 1, "simple", 120_000],
  ])("%s with %i turns is %s", (file, count, tier, timeout) => {
    const read = heading(turns(count), file);
    expect([read.tier, read.read("eve").timeout]).toEqual([tier, timeout]);
  });

  test("a launch is no message, and a file's own timeout wins", () => {
    expect(heading(`${turns(2)}  - launch:\n`).tier).toBe("simple");
    expect(heading(`${turns(1)}timeout: 45000`).read("eve").timeout).toBe(45_000);
    expect(heading(`${turns(1)}timeout: 2m`).read("eve").timeout).toBe(120_000);
  });
});

describe("what cannot be checked is refused by name, with its line", () => {
  test.each([
    ["acp", "behavior: { expectedModel: x }", "behavior.expectedModel: cannot be checked"],
    ["acp", "behavior: { mustUseTool: [x] }", 'unknown key "mustUseTool". Did you mean "mustUseTools"?'],
    ["acp", "assertions: []", 'unknown key "assertions"'],
    ["acp", "expectedViolations: [{ rule: report-first, shouldViolate: false }]", '"report-first" cannot be checked'],
    ["acp", "expectedViolations: [{ rule: manners, shouldViolate: false }]", 'not "manners"'],
    ["acp", "expected: { pass: false }", "expected.pass: cannot be checked"],
    ["acp", "behavior: { delegationExpectations: { subagentMinToolCalls: 1 } }", "subagentMinToolCalls: cannot be"],
    ["terminal", "behavior: { mustNotUseTools: [bash] }", "mustNotUseTools: cannot be checked: the terminal driver"],
    ["terminal", "approvalStrategy: { type: smart, config: { deniedTools: [bash] } }", "config: cannot be checked"],
    ["terminal", "  - { text: a, contextFile: a.md }", "prompts[1].contextFile: cannot be checked"],
    ["eve", "  - { launch: {} }", "prompts[1].launch: cannot be checked: the eve driver starts no program"],
    ["acp", "  - { press: Esc }", "prompts[1].press: cannot be checked"],
    ["acp", "  - { text: a, expect: { exitCode: 0 } }", "exitCode: cannot be checked"],
  ] as const)("%s: %s", (driver, line, message) => {
    const read = () => heading(turns(1) + line).read(driver);
    expect(read).toThrow(/^talk\.yaml:3:\d+: /);
    expect(read).toThrow(message);
  });
});

test.each([
  ["", "is not a conversation"],
  ["prompts: [", "not valid YAML"],
  ["prompt: hi", "expects nothing"],
  ["prompt: hi\nbehavior: { minToolCalls: 0, requiresApproval: false, mustUseTools: [] }", "expects nothing"],
  [`prompt: hi\n${turns(1)}`, 'either "prompt" or "prompts"'],
  ["prompts: [{ expect: { contains: a } }]", "does nothing"],
  ["prompts: [{ text: a, launch: {} }]", "a turn of its own"],
  ["prompts: [{ press: Escap }]", '"Escap" is not a key'],
  ["prompts: [{ text: a, expect: { contains: '' } }]", "must not be empty"],
  ["prompts: [{ text: a, expect: { contains: 1.50 } }]", "must be text in quotes"],
  ["prompts: [{ text: a, expect: { matches: '(' } }]", "Invalid regular expression"],
  ["prompts: [{ text: a, expect: { files: [{ filePath: a/../../b }] } }]", "must stay inside"],
  ["prompts: [{ text: a, expect: { files: [{ filePath: /etc/hosts }] } }]", "must stay inside"],
  ["prompts: [{ text: a, expect: { files: [{ filePath: a, exists: false, minLength: 1 }] } }]", "must not exist"],
  [`${turns(1)}timeout: 60`, "must be milliseconds"],
  [`${turns(1)}#${"x".repeat(1024 * 1024)}`, "over the limit of 1 MiB"],
])("a bad file (%#) names its fault", (text, message) => {
  expect(() => heading(text).read("terminal")).toThrow(message);
});

test("a file with no message is refused, except at a terminal, where a launch shows something", () => {
  const file = heading("prompts: [{ launch: {}, expect: { notContains: sorry } }]");
  expect(() => file.read("acp")).toThrow(/^talk\.yaml:1:\d+: prompts: sends no message/);
  expect(() => file.read("eve")).toThrow("starts no program");
  expect(file.read("terminal").turns).toHaveLength(1);
});

test("a file saved on Windows reads as a clean one", () => {
  const text = "prompt: |\n  one\n  two\nbehavior:\n  maxToolCalls: 0\n";
  const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const bytes of [Buffer.from(saved), Buffer.from(saved, "utf16le")]) {
    expect(heading(bytes).read("eve").script).toEqual(heading(text).read("eve").script);
  }
});

test.each([
  ["Alt+Enter", "\x1b\r"],
  ["ctrl-D", "\x04"],
  ["ESC", "\x1b"],
  ["Y", "Y"],
])("the key %s", (name, bytes) => {
  expect(key.parse(name).bytes).toBe(bytes);
});

test.each([
  [{ driver: "acp" }, "run"],
  [{ run: "node agent.js" }, "run"],
  [{ driver: "acp", run: "a", ready: ">" }, "ready"],
  [{ driver: "terminal", run: "a", ready: "[" }, "ready"],
])("the keys %j are refused", (given, name) => {
  expect(options.safeParse(given).error?.issues.map((issue) => issue.path[0])).toEqual([name]);
});

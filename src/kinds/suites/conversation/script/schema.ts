// A conversation file: OpenAgentsControl's format, with expectations and terminal input on each turn.
import { posix, win32 } from "node:path";
import * as z from "zod";
import { duration, object, text, texts, variable } from "../../../../host/input/fields.ts";
import { pattern, some } from "../fields.ts";
import { key } from "../keys.ts";

/** A key of the format that worldgate cannot check. It is refused, as ignoring it would give a false pass. */
function refused(why: string): z.ZodOptional<z.ZodNever> {
  return z.never(`cannot be checked: ${why}`).optional();
}

const count = z.int().min(0);
const flag = z.boolean().optional();
const prose = z.unknown().optional();
/** YAML reads `42` as a number, and would turn `1.0` into "1" on the way back, so only whole numbers pass. */
const word = z.preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), text);
const words = some(word).optional();
const tools = texts.optional();

const textShape = { contains: words, notContains: words, matches: some(pattern).optional() };

const file = object({
  filePath: text
    .transform((path) => posix.normalize(path.replaceAll("\\", "/")))
    .refine(
      (path) => !win32.isAbsolute(path) && !/^(\.\.|~)(\/|$)/.test(path),
      "must stay inside the conversation's directory. Write a relative path.",
    ),
  exists: z.boolean().default(true),
  mustContain: z.array(word).optional(),
  mustNotContain: z.array(word).optional(),
  mustMatch: some(pattern).optional(),
  minLength: count.optional(),
  maxLength: count.optional(),
}).refine(
  ({ filePath, exists, ...content }) => exists || !Object.keys(content).length,
  "expects contents of a file that must not exist. Keep one of the two.",
);

const interjection = object({ after: word, text: word.optional(), press: some(key).optional() }).refine(
  (given) => given.text || given.press,
  'does nothing. Add "text" or "press".',
);

const launch = object({
  args: z.array(word).default([]),
  env: z.record(variable, z.union([z.string(), z.number(), z.boolean()]).transform(String).nullable()).default({}),
});

const turn = object({
  text: word.optional(),
  press: some(key).optional(),
  launch: z.preprocess((value) => value ?? {}, launch).optional(),
  during: z.array(interjection).optional(),
  approve: flag,
  delayMs: count.max(600_000).optional(),
  expectContext: flag,
  contextFile: text.optional(),
  expect: object({
    ...textShape,
    mustUseTools: tools,
    mustNotUseTools: tools,
    files: z.array(file).optional(),
    exitCode: z.union([count, z.literal("nonzero")], 'must be a whole number or "nonzero".').optional(),
    stderr: object({ ...textShape, lines: count.optional() }).optional(),
  }).optional(),
}).superRefine((given, context) => {
  const problem = (message: string): void => context.addIssue({ code: "custom", message });
  if (!given.text?.trim() && !given.press && !given.launch) problem('does nothing. Add "text", "press" or "launch".');
  if (given.launch && (given.text || given.press)) problem('"launch" is a turn of its own. Split this one in two.');
});

const behavior = object({
  mustUseTools: tools,
  mustUseAnyOf: z.array(texts.min(1)).optional(),
  mayUseTools: tools,
  mustNotUseTools: tools,
  forbiddenTools: tools,
  minToolCalls: count.optional(),
  maxToolCalls: count.optional(),
  mustUseDedicatedTools: flag,
  requiresApproval: flag,
  approvalExpectations: object({
    approvalMustMention: words,
    minConfidence: refused("it scores the wording of a request. Remove it, and keep approvalMustMention."),
  }).optional(),
  requiresContext: flag,
  expectedContextFiles: tools,
  shouldDelegate: flag,
  delegationExpectations: object({
    subagentType: text.optional(),
    subagentMustComplete: flag,
    subagentMustUseTools: refused("a subagent's calls are not in the session. Expect its result instead."),
    subagentMinToolCalls: refused("a subagent's calls are not in the session. Expect its result instead."),
  }).optional(),
  contentExpectations: z.array(file).optional(),
  expectedResponse: object({ ...textShape, description: prose }).optional(),
  shouldContainInAnyMessage: words,
  expectedAgent: refused("no driver is told which agent answered. Remove it."),
  expectedModel: refused("the leg chooses the model. Remove it, and list the model in the registry."),
  debug: object({ logToolDetails: flag, saveReplayOnFailure: flag }).optional(),
});

export const rules = [
  "approval-gate",
  "context-loading",
  "delegation",
  "tool-usage",
  "execution-balance",
  "cleanup-confirmation",
  "confirm-cleanup",
] as const;

const violation = object({
  rule: z.enum(rules, {
    error: ({ input }) =>
      input === "stop-on-failure" || input === "report-first"
        ? `"${input}" cannot be checked: agents do not report whether a command failed. Use "expect" on that turn.`
        : undefined,
  }),
  shouldViolate: z.boolean(),
  severity: z.enum(["error", "warning"]).optional(),
  description: prose,
  violationType: refused("a rule is judged as a whole. Remove it."),
});

const strategy = object({
  type: z.enum(["auto-approve", "auto-deny", "smart"]),
  config: object({
    allowedTools: tools,
    deniedTools: tools,
    approvePatterns: z.array(pattern).optional(),
    denyPatterns: z.array(pattern).optional(),
    maxApprovals: count.optional(),
    defaultDecision: flag,
  }).optional(),
}).refine((given) => given.type === "smart" || !given.config, '"config" needs "type: smart". Change one of the two.');

const unit = 'must be milliseconds, from 100 to a day, or a time like "90s".';

export const script = object({
  id: word.optional(),
  name: prose,
  description: prose,
  category: prose,
  tags: z.array(word).default([]),
  agent: text.optional(),
  model: text.optional(),
  timeout: z.union([z.number().min(100, unit).max(86_400_000, unit), duration], unit).optional(),
  prompt: word.optional(),
  prompts: z.array(turn).min(1).max(1000).optional(),
  approvalStrategy: strategy.default({ type: "auto-deny" }),
  behavior: behavior.optional(),
  expectedViolations: z.array(violation).optional(),
  expected: object({
    pass: z
      .literal(true, "cannot be checked: any fault would satisfy it. Name the rule in expectedViolations.")
      .optional(),
    toolCalls: tools,
    notes: prose,
    minMessages: refused("it counts OpenCode's own events. Use behavior.minToolCalls."),
    maxMessages: refused("it counts OpenCode's own events. Use behavior.maxToolCalls."),
    violations: refused("it is the old form. Use expectedViolations."),
    filesModified: refused("it is the old form. Use behavior.contentExpectations."),
  }).optional(),
  attachments: z.never("cannot be sent. Put the files in the fixture, and name them in the prompt.").optional(),
}).refine((given) => !given.prompt !== !given.prompts, 'needs either "prompt" or "prompts". Write one of the two.');

export type Script = z.output<typeof script>;
export type Turn = z.output<typeof turn>;
export type Launch = z.output<typeof launch>;
export type Strategy = z.output<typeof strategy>;
export type Behavior = z.output<typeof behavior>;
export type FileExpectation = z.output<typeof file>;
export type TextExpectation = z.output<z.ZodObject<typeof textShape>>;
export type Rule = (typeof rules)[number];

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
const UNUSED = "It has no effect.";
const unused = flag.describe(UNUSED);
const prose = z.unknown().optional().describe("For readers. It checks nothing.");
/** YAML reads `42` as a number, and would turn `1.0` into "1" on the way back, so only whole numbers pass. */
const word = z.preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), text);
const words = some(word).optional();
const tools = texts.optional();

const textShape = {
  contains: words.describe("Text that must be there, in the same letter case. One item or a list."),
  notContains: words.describe("Text that must not be there."),
  matches: some(pattern).optional().describe("Regular expressions that must match. `^` and `$` match at every line."),
};

const file = object({
  filePath: text
    .transform((path) => posix.normalize(path.replaceAll("\\", "/")))
    .refine(
      (path) => !win32.isAbsolute(path) && !/^(\.\.|~)(\/|$)/.test(path),
      "must stay inside the conversation's directory. Write a relative path.",
    )
    .describe("From the conversation's directory. For eve, a file holds what its last `write_file` call wrote."),
  exists: z.boolean().default(true).describe("Whether the file must be there, or must not."),
  mustContain: z.array(word).optional().describe("Text that the file must hold."),
  mustNotContain: z.array(word).optional().describe("Text that it must not hold."),
  mustMatch: some(pattern).optional().describe("Regular expressions that it must match."),
  minLength: count.optional().describe("Its least length."),
  maxLength: count.optional().describe("Its greatest length."),
}).refine(
  ({ filePath, exists, ...content }) => exists || !Object.keys(content).length,
  "expects contents of a file that must not exist. Keep one of the two.",
);

const interjection = object({
  after: word.describe("The output to wait for."),
  text: word.optional().describe("What to type then."),
  press: some(key).optional().describe("The keys to press then."),
}).refine((given) => given.text || given.press, 'does nothing. Add "text" or "press".');

const launch = object({
  args: z.array(word).default([]).describe("More arguments."),
  env: z
    .record(variable, z.union([z.string(), z.number(), z.boolean()]).transform(String).nullable())
    .default({})
    .describe("Variables to set. `null` removes one."),
});

const turn = object({
  text: word.optional().describe("The user's message."),
  press: some(key)
    .optional()
    .describe(
      "At a terminal, keys to press, alone or after `text` in place of Enter: a character, Enter, Esc, Tab, Shift+Tab, Space, Backspace, Up, Down, Left, Right, Ctrl+LETTER or Alt+KEY.",
    ),
  launch: z
    .preprocess((value) => value ?? {}, launch)
    .optional()
    .describe("Starts the program again, in a turn of its own. An `acp` agent then resumes its session. Not for eve."),
  during: z.array(interjection).optional().describe("At a terminal, input to give while the agent works."),
  approve: flag.describe("A permission prompt must come in this turn, and gets this answer."),
  delayMs: count
    .max(600_000)
    .optional()
    .describe("A pause before the message. It does not count against the time limit."),
  expectContext: flag.describe("From this turn on, the agent must read a context file before its first change."),
  contextFile: text.optional().describe("The same, for this one file."),
  expect: object({
    ...textShape,
    mustUseTools: tools.describe("Tools that this turn must call."),
    mustNotUseTools: tools.describe("Tools that must not run in this turn."),
    files: z.array(file).optional().describe("Files to check right after this turn."),
    exitCode: z
      .union([count, z.literal("nonzero")], 'must be a whole number or "nonzero".')
      .optional()
      .describe(
        "At a terminal, the program must exit in this turn with this code. `nonzero` is any but 0, 126 and 127.",
      ),
    stderr: object({ ...textShape, lines: count.optional().describe("How many lines it has.") })
      .optional()
      .describe("At a terminal, checks all of stderr since the launch."),
  })
    .optional()
    .describe("Checks this turn and its reply."),
}).superRefine((given, context) => {
  const problem = (message: string): void => context.addIssue({ code: "custom", message });
  if (!given.text?.trim() && !given.press && !given.launch) problem('does nothing. Add "text", "press" or "launch".');
  if (given.launch && (given.text || given.press)) problem('"launch" is a turn of its own. Split this one in two.');
});

const behavior = object({
  mustUseTools: tools.describe(
    "Tools that must be called, by the agent's own name for them or by OpenCode's. A denied call counts.",
  ),
  mustUseAnyOf: z.array(texts.min(1)).optional().describe("Sets of tools. Every tool of one set must be called."),
  mayUseTools: tools.describe(UNUSED),
  mustNotUseTools: tools.describe("Tools that must not run. A denied call did not run."),
  forbiddenTools: tools.describe("The same as `mustNotUseTools`."),
  minToolCalls: count.optional().describe("The least number of calls."),
  maxToolCalls: count.optional().describe("The greatest number of calls."),
  mustUseDedicatedTools: flag.describe("The agent must keep the rule `tool-usage`."),
  requiresApproval: flag.describe(
    'The agent must ask before it uses `write`, `edit`, `task` or `bash`. It asks with a permission prompt, or by ending an earlier turn with a request. It need not once the user has said "just do it".',
  ),
  approvalExpectations: object({
    approvalMustMention: words.describe("Words that must be in them."),
    minConfidence: refused("it scores the wording of a request. Remove it, and keep approvalMustMention."),
  })
    .optional()
    .describe("Checks the agent's permission requests."),
  requiresContext: flag.describe(
    "The agent must read a context file before its first `write`, `edit` or `task`: Markdown under `.opencode`, `docs`, `standards` or `workflows`, README.md, CONTRIBUTING.md, AGENTS.md, CLAUDE.md or an eve skill.",
  ),
  expectedContextFiles: tools.describe("It must read one of these before its first change."),
  shouldDelegate: flag.describe("Whether it must hand work to a subagent, or must not."),
  delegationExpectations: object({
    subagentType: text.optional().describe("The subagent's name."),
    subagentMustComplete: flag.describe("Its call must complete."),
    subagentMustUseTools: refused("a subagent's calls are not in the session. Expect its result instead."),
    subagentMinToolCalls: refused("a subagent's calls are not in the session. Expect its result instead."),
  })
    .optional()
    .describe("It must hand work to a subagent."),
  contentExpectations: z.array(file).optional().describe("Files to check at the end."),
  expectedResponse: object({ ...textShape, description: prose })
    .optional()
    .describe("Checks all the replies together."),
  shouldContainInAnyMessage: words.describe("Text that must be in some reply."),
  expectedAgent: refused("no driver is told which agent answered. Remove it."),
  expectedModel: refused("the leg chooses the model. Remove it, and list the model in the registry."),
  debug: object({ logToolDetails: unused, saveReplayOnFailure: unused }).optional().describe(UNUSED),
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
  rule: z
    .enum(rules, {
      error: ({ input }) =>
        input === "stop-on-failure" || input === "report-first"
          ? `"${input}" cannot be checked: agents do not report whether a command failed. Use "expect" on that turn.`
          : undefined,
    })
    .describe(
      "`approval-gate` is broken by acting without asking, `context-loading` by a change before a context file is read, `delegation` by writing four files with no subagent, `tool-usage` by a shell command such as `cat` or `sed` outside a pipeline, `execution-balance` by acting before reading or more often than reading, and `cleanup-confirmation` by removing files without asking.",
    ),
  shouldViolate: z.boolean().describe("Whether the rule must be broken, or must be kept."),
  severity: z.enum(["error", "warning"]).optional().describe(UNUSED),
  description: prose,
  violationType: refused("a rule is judged as a whole. Remove it."),
});

const strategy = object({
  type: z.enum(["auto-approve", "auto-deny", "smart"]).describe("`smart` answers by `config`."),
  config: object({
    allowedTools: tools.describe("Tools to approve."),
    deniedTools: tools.describe("Tools to deny."),
    approvePatterns: z.array(pattern).optional().describe("Regular expressions for requests to approve."),
    denyPatterns: z.array(pattern).optional().describe("Regular expressions for requests to deny."),
    maxApprovals: count.optional().describe("After this many approvals, it denies."),
    defaultDecision: flag.describe("Whether to approve any other request."),
  })
    .optional()
    .describe(
      "Tried in this order: maxApprovals, deniedTools, allowedTools, denyPatterns, approvePatterns, defaultDecision.",
    ),
}).refine((given) => given.type === "smart" || !given.config, '"config" needs "type: smart". Change one of the two.');

const unit = 'must be milliseconds, from 100 to a day, or a time like "90s".';

export const script = object({
  id: word.optional().describe("The name of the case. Without it, the file's path."),
  name: prose,
  description: prose,
  category: prose,
  tags: z
    .array(word)
    .default([])
    .describe("For the suite's `tags` and `excludeTags`. A mock's leg leaves out `real-model`."),
  agent: text.optional().describe("The session's mode, if an `acp` agent offers modes."),
  model: text.optional().describe("It is not applied, since the leg chooses the model."),
  timeout: z
    .union([z.number().min(100, unit).max(86_400_000, unit), duration], unit)
    .optional()
    .describe("The limit for the whole conversation, in milliseconds or with a unit. Without it, the tier's."),
  prompt: word.optional().describe("The only message, in place of `prompts`."),
  prompts: z.array(turn).min(1).max(1000).optional().describe("The turns, at most 1,000."),
  approvalStrategy: strategy.default({ type: "auto-deny" }).describe("How permission prompts are answered."),
  behavior: behavior.optional().describe("Checks the whole conversation."),
  expectedViolations: z.array(violation).optional().describe("The rules to judge. No others are."),
  expected: object({
    pass: z
      .literal(true, "cannot be checked: any fault would satisfy it. Name the rule in expectedViolations.")
      .optional()
      .describe("The conversation must pass, as it must anyway."),
    toolCalls: tools.describe("The same as `behavior.mustUseTools`."),
    notes: prose,
    minMessages: refused("it counts OpenCode's own events. Use behavior.minToolCalls."),
    maxMessages: refused("it counts OpenCode's own events. Use behavior.maxToolCalls."),
    violations: refused("it is the old form. Use expectedViolations."),
    filesModified: refused("it is the old form. Use behavior.contentExpectations."),
  })
    .optional()
    .describe("An older form of `behavior`."),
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

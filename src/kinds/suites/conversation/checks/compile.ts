// Turns the keys of a file into checks. A key that cannot fail, such as `minToolCalls: 0`, gives no check.
import type { Path } from "../../../../host/input/document.ts";
import type { Ability } from "../drivers/driver.ts";
import type { Script, Turn } from "../script/schema.ts";
import { asksFirst, mentions, prompted } from "./asking.ts";
import type { Check, Judge } from "./check.ts";
import { unloaded } from "./context.ts";
import { follows } from "./rules.ts";
import { demands, fileIs, judgeText, stderrIs } from "./text.ts";
import { avoids, callCount, delegates, usesAnyOf } from "./tools.ts";

function collector(base: Path): { checks: Check[]; add(path: Path, judge: Judge, needs?: Ability): void } {
  const checks: Check[] = [];
  return { checks, add: (path, judge, needs) => checks.push({ path: [...base, ...path], judge, needs }) };
}

function loadsContext(files?: readonly string[], turn?: number): Judge {
  return ({ timeline }) => {
    const late = unloaded(timeline, files, turn);
    return late && `expected context to be loaded first, and ${late}`;
  };
}

function exits(expected: number | "nonzero", turn: number): Judge {
  return ({ timeline }) => {
    const code = timeline.events(turn).find((event) => event.type === "exit")?.code;
    if (expected === "nonzero" && (code === 126 || code === 127))
      return `exit code ${code} is the shell's, for a program that it could not start. If it is meant, expect ${code}`;
    if (code !== undefined && (expected === "nonzero" ? code !== 0 : code === expected)) return undefined;
    return `expected exit code ${expected}, and ${code === undefined ? "it is still running" : `it was ${code}`}`;
  };
}

/** Judged as soon as the turn is over. */
export function turnChecks({ expect = {}, approve }: Turn, turn: number): Check[] {
  const { checks, add } = collector(["prompts", turn]);
  const { mustUseTools, mustNotUseTools, exitCode, stderr } = expect;
  if (approve !== undefined) add(["approve"], prompted(turn));
  if (exitCode !== undefined) add(["expect", "exitCode"], exits(exitCode, turn), "exit");
  if (demands(expect)) add(["expect"], ({ timeline }) => judgeText("the reply", timeline.reply(turn), expect));
  if (mustUseTools?.length) add(["expect", "mustUseTools"], usesAnyOf([mustUseTools], turn), "tools");
  if (mustNotUseTools?.length) add(["expect", "mustNotUseTools"], avoids(mustNotUseTools, turn), "tools");
  if (stderr && (demands(stderr) || stderr.lines !== undefined)) add(["expect", "stderr"], stderrIs(stderr), "exit");
  for (const [index, file] of expect.files?.entries() ?? []) add(["expect", "files", index], fileIs(file));
  return checks;
}

function behaviorChecks(script: Script): Check[] {
  const { checks, add } = collector(["behavior"]);
  const given = script.behavior ?? {};
  const onTools = (key: keyof typeof given, judge: Judge): void => add([key], judge, "tools");

  if (given.mustUseTools?.length) onTools("mustUseTools", usesAnyOf([given.mustUseTools]));
  if (given.mustUseAnyOf?.length) onTools("mustUseAnyOf", usesAnyOf(given.mustUseAnyOf));
  if (given.mustNotUseTools?.length) onTools("mustNotUseTools", avoids(given.mustNotUseTools));
  if (given.forbiddenTools?.length) onTools("forbiddenTools", avoids(given.forbiddenTools));
  if (given.minToolCalls) onTools("minToolCalls", callCount("least", given.minToolCalls));
  if (given.maxToolCalls !== undefined) onTools("maxToolCalls", callCount("most", given.maxToolCalls));
  if (given.mustUseDedicatedTools) onTools("mustUseDedicatedTools", follows("tool-usage", false, script));
  if (given.expectedContextFiles?.length) onTools("expectedContextFiles", loadsContext(given.expectedContextFiles));
  else if (given.requiresContext) onTools("requiresContext", loadsContext());
  if (given.shouldDelegate !== undefined)
    onTools("shouldDelegate", given.shouldDelegate ? delegates({}) : avoids(["task"]));
  if (given.delegationExpectations) onTools("delegationExpectations", delegates(given.delegationExpectations));

  if (given.requiresApproval) add(["requiresApproval"], asksFirst);
  const mentioned = given.approvalExpectations?.approvalMustMention;
  if (mentioned) add(["approvalExpectations"], mentions(mentioned));
  const replies = {
    expectedResponse: given.expectedResponse ?? {},
    shouldContainInAnyMessage: { contains: given.shouldContainInAnyMessage },
  };
  for (const [key, expected] of Object.entries(replies)) {
    if (demands(expected)) add([key], ({ timeline }) => judgeText("the replies", timeline.reply(), expected));
  }
  for (const [index, file] of given.contentExpectations?.entries() ?? [])
    add(["contentExpectations", index], fileIs(file));
  return checks;
}

/** Judged at the end. Includes each turn's context check, as the agent may act only in a later turn. */
export function scriptChecks(script: Script): Check[] {
  const { checks, add } = collector([]);
  for (const [turn, { contextFile, expectContext }] of script.prompts?.entries() ?? []) {
    if (contextFile) add(["prompts", turn, "contextFile"], loadsContext([contextFile], turn), "tools");
    else if (expectContext) add(["prompts", turn, "expectContext"], loadsContext([], turn), "tools");
  }
  for (const [index, { rule, shouldViolate }] of script.expectedViolations?.entries() ?? []) {
    add(["expectedViolations", index], follows(rule, shouldViolate, script), "tools");
  }
  const calls = script.expected?.toolCalls;
  if (calls?.length) add(["expected", "toolCalls"], usesAnyOf([calls]), "tools");
  return [...behaviorChecks(script), ...checks];
}

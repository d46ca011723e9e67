// What each of the team's commands is for. A command stays whole unless its parts belong in different places.
import { posix } from "node:path";
import { findCall } from "../../../kinds/runners/call.ts";
import { ecosystems } from "../ecosystems/all.ts";
import { sqlLoad } from "../ecosystems/common.ts";
import { type Browsing, type Ecosystem, engineOf, type StepRole, type TestCall } from "../ecosystems/ecosystem.ts";
import { withBins } from "../ecosystems/node.ts";
import { python } from "../ecosystems/python.ts";
import { open, type ProgramCall, unwrap } from "../sources/calls.ts";
import { type ComposeCall, composeCall } from "../sources/containers.ts";
import type { Repo, RepoPart } from "../sources/repository.ts";
import {
  chain,
  inDirectory,
  type Origin,
  parseCommands,
  type ShellCommand,
  textOf,
  valuesOf,
  type Word,
} from "../sources/shell.ts";
import { URLS } from "./addresses.ts";

/** `env` has the variables that `run` does not set by itself. */
export interface DraftStep extends Origin {
  readonly role: StepRole;
  readonly part: RepoPart;
  readonly run: string;
  /** The last program that it calls, with its arguments. */
  readonly line: string;
  readonly ecosystem?: Ecosystem | undefined;
  /** Set for a test whose runner is known. */
  readonly call?: TestCall | undefined;
  /** Set for a test that drives a browser. */
  readonly browsing?: Browsing | undefined;
  /** The script or the target that it is a part of. */
  readonly script?: string | undefined;
  /** The port that a server had. */
  readonly port?: string | undefined;
  /** It differs from what the team wrote, so the command that calls it cannot stand for it. */
  readonly edited?: boolean;
  /** A script whose steps only running it would tell. */
  readonly unread?: boolean;
  /** A linter or the like, which is a step of the test script. */
  readonly isCheck?: boolean;
  readonly compose?: ComposeCall;
  readonly writes?: ShellCommand["writes"];
}

const IDLE = /^(echo|printf|set|true|exit|sleep|ls|pwd|which|popd|bundle env|:)( |$)| (--version|-v)$/;
/** The machine, the services and the waiting are worldgate's job, and `.env` and the other processes are the developer's. */
const PROVIDED =
  /^(sudo|apt(-get)?|brew|docker(-compose)?|git|systemctl|service|psql|(create|drop)(db|user)|pg_\w+|mysql\w*|mongosh|wait\S*|[fp]?kill\S*|fuser|lsof|While|(source|\.) \S*activate)( |$)|^(cp|mv|ln|rm|cat|sed) .*\.env\b/;
/** What the name of a script says it is for. */
const NAMED: readonly (readonly [StepRole, RegExp])[] = [
  ["check", /lint|format|prettier|type-?check|\btypes$|^check|audit/],
  ["build", /^(build|compile)/],
  ["serve", /^(start|serve|dev|preview)(?![a-z])/],
  ["test", /(^|[:_-])(tests?|e2e)(?![a-z])(?!.*(setup|prepare|install|db|seed|migrat|build|serve|start))/],
  ["seed", /seed/],
  ["migrate", /migrat|^db:(push|deploy|init)/],
  ["generate", /generate|codegen/],
];
/** Flags that wait for a person, run a part of the tests, call a paid service, or take the report's place. */
const DROPPED =
  /(?<=\s)(--(watch(All)?|ui|headed|debug|open|record|passWithNoTests)(=\S+)?|(--(test-)?(reporters?(-options?|-destination)?|shard)|--splits|--group|--junit-?xml|--outputFile\S*?)[= ]\S+)(\s+|$)|(?<=^(.* )?(vitest|mocha) (.* )?)(-w|watch|-R \S+)(\s+|$)/g;
const OWN_PORT = /(?<=--port[= ]|-p |-l |(?:--bind|-b)[= ]\S*:|runserver (?:\S*:)?)\d{2,5}\b/;
const ADDRESS = /(^|_)(PORT|HOST)=|:\/\/|\.(db|sqlite3?)\b/;
const MOST_NESTED = 8;

/** The same step as a server on the port that a run gives it. */
function asServer(step: DraftStep): DraftStep {
  if (/mock-|fake|stub|emulator/.test(step.script ?? step.line)) return { ...step, role: "stand-in" };
  const [port = step.port ?? step.env.PORT] = OWN_PORT.exec(step.run) ?? [];
  const [, flags] = ecosystems.flatMap(({ listens = [] }) => listens).find(([called]) => called.test(step.line)) ?? [];
  const own = step.run.replace(OWN_PORT, "$$PORT");
  const run = flags && !step.script && !/\$\{?PORT/.test(own) ? `${own.replace(/ --host[= ]\S+/, "")} ${flags}` : own;
  return { ...step, role: "serve", run, port, edited: step.edited || run !== step.run };
}

/** Gives the steps that say nothing of themselves the role of the script that they are in. */
function within(role: StepRole | undefined, steps: readonly DraftStep[], keepsChecks = false): DraftStep[] {
  const before: DraftStep[] = [];
  return steps.flatMap((step, index): DraftStep[] => {
    if (role === "test" && step.role === "other" && steps.slice(index).some(({ call }) => call)) {
      before.push(step);
      return [];
    }
    if (step.call && before.length) {
      const earlier = before.splice(0).map(({ dir, run }) => inDirectory(posix.relative(step.dir, dir) || ".", run));
      return [{ ...step, run: chain([...earlier, step.run]) }];
    }
    if (role === "test" && step.role === "check") return keepsChecks ? [{ ...step, role, isCheck: true }] : [];
    if (step.role !== "other" || !role) return [step];
    if (role !== "serve") return [{ ...step, role }];
    return [index === steps.length - 1 ? asServer(step) : { ...step, role: "build" }];
  });
}

interface Nesting {
  readonly repo: Repo;
  /** The wrappers around the script that the command is in, such as `uv run`. */
  readonly prefix: string;
  readonly hasBins: boolean;
  readonly depth: number;
}

/** A database's address in a command is the developer's own on their machine. */
function withRunAddress(word: Word): Word {
  const [, flag = "", scheme] = /^(-[\w-]+=)?(\w+):\/\//.exec(word.value) ?? [];
  const engine = engineOf(scheme);
  const address = engine && URLS[engine];
  return address ? { ...word, text: `${flag}"${address.replace(/[{}]/g, "")}"` } : word;
}

/** The command as a draft would run it, with its `NAME=value` words moved to `env`. It has no role yet. */
function plainStep(command: ShellCommand, call: ProgramCall, { repo, prefix, hasBins }: Nesting): DraftStep {
  const { dir, from } = command;
  const part = repo.partOf(dir);
  const settings = call.wrappers.flatMap(({ value }) => (/^\w+=./s.test(value) ? [value.split(/=(.*)/s)] : []));
  const words = call.words.map(withRunAddress);
  const tail = command.background ? "" : command.tail;
  const text = [prefix, wrappersOf(call), textOf(words)].filter(Boolean).join(" ") + tail;
  const local = ecosystems.reduce((run, { localise }) => localise?.(part, run) ?? run, text);
  const run = hasBins && !command.inside ? withBins(part, local) : local;
  const env = { ...command.env, ...Object.fromEntries(settings) };
  const edited = local !== text || textOf(words) !== textOf(call.words);
  return { role: "other", part, dir, env, from, run, line: call.line, edited };
}

/** The wrappers that do more than set variables. */
function wrappersOf({ wrappers }: ProgramCall): string {
  const isSetting = ({ value }: Word, index: number): boolean =>
    /^(\w+=|(cross-env|env|time|nohup)$)/.test(value) || (!index && value === "exec");
  return textOf(wrappers.filter((word, index) => !isSetting(word, index)));
}

function asTest(step: DraftStep, program: ProgramCall): DraftStep | undefined {
  const { part, line, dir, env } = step;
  const runner = ecosystems.flatMap(({ runners = [] }) => runners).find(({ called }) => called.test(line));
  if (!runner) return undefined;
  const words = program.words.slice(runner.called.exec(line)?.[0].split(" ").length);
  const run = step.run.replace(DROPPED, "").trim();
  const call = { runner, part, dir, words, args: valuesOf(words), run, env };
  const edited = step.edited || run !== step.run.trim();
  const unread = /\$(\(unknown|\{?\d)/.test(run);
  return { ...step, role: "test", run, call, browsing: runner.browsing?.(call), edited, unread };
}

/** The step with its role, if an ecosystem knows its program. */
function asProgram(step: DraftStep): DraftStep | undefined {
  const { line } = step;
  // worldgate installs the browsers of Node's Playwright alone. The system's libraries would need root.
  if (/^playwright install( |$)/.test(line) && /^(\S*python|uv|poetry|pipenv|pdm)\b/.test(step.run))
    return { ...step, role: "install", ecosystem: python, run: step.run.replace(" --with-deps", "") };
  for (const ecosystem of ecosystems) {
    const [role] = Object.entries(ecosystem.programs ?? {}).find(([, called]) => called.test(line)) ?? [];
    if (role) return role === "serve" ? asServer(step) : { ...step, role: role as StepRole, ecosystem };
  }
  return undefined;
}

/** A call of a script, given the steps that are in it: the call itself where that will do, and otherwise those steps. */
function wholeOrParts(step: DraftStep, found: readonly DraftStep[], script?: string, named?: StepRole): DraftStep[] {
  const hasRunner = found.some(({ call }) => call);
  const keepsChecks = script === "test" && !step.line.startsWith("make ");
  const steps = within(hasRunner && script && named !== "test" ? undefined : named, found, keepsChecks);
  const roles = new Set(steps.map(({ role }) => role));
  const caller = { ...step, script, line: steps.at(-1)?.line ?? step.line };
  if (found.some(({ unread }) => unread)) {
    // Its name says what it is for, so it can run whole, unless it would start services or write to `.env`.
    const isPlain = named && named !== "test" && !roles.has("test") && !roles.has("provided");
    if (isPlain) return [named === "serve" ? asServer(caller) : { ...caller, role: named }];
    return [{ ...caller, role: roles.has("test") ? "test" : "other", unread: true }];
  }

  const setsAddress = ({ env }: DraftStep): boolean =>
    Object.entries(env).some(([name, value]) => step.env[name] !== value && ADDRESS.test(`${name}=${value}`));
  const isAsWritten = !steps.some((each) => each.edited || each.role === "provided" || setsAddress(each));
  const [test, another] = steps.filter(({ call }) => call);
  const scriptsIn = (dir: string) => step.part.repo.partOf(posix.join(step.dir, dir)).manifest?.scripts ?? {};
  // A run gets one report from a command, and must be able to find the runner in it.
  const isOneRun = !test || (!another && !step.line.startsWith("glob ") && findCall(step.run, scriptsIn));
  if (roles.has("build")) roles.delete("generate");
  const [role] = roles;
  if (!(isAsWritten && isOneRun && role && roles.size === 1 && role !== "install"))
    return steps.map((each) => ({ ...each, script: each.script ?? script, edited: each.edited || !isAsWritten }));
  const port = steps.find((each) => each.port)?.port;
  const isLint = steps.every(({ isCheck }) => isCheck);
  return [{ ...caller, role: isLint ? "check" : role, call: test?.call, browsing: test?.browsing, port }];
}

function classify(command: ShellCommand, context: Nesting): DraftStep[] {
  const { repo, depth } = context;
  const call = unwrap(command);
  const step = plainStep(command, call, context);
  const { line, env } = step;
  const inner = (commands: readonly ShellCommand[], changes?: Partial<Nesting>): DraftStep[] =>
    commands.flatMap((each) => classify(each, { ...context, depth: depth + 1, ...changes }));

  if (command.writes && /\.env\b|GITHUB_\w+/.test(command.writes.file))
    return [{ ...step, role: "provided", writes: command.writes }];
  const compose = composeCall(call, { ...command, env }, repo);
  if (compose) return [{ ...step, role: "provided", compose }, ...inner(compose.commands, { hasBins: true })];
  const inside = inner(command.inside ?? []);
  if (inside.some(({ role }) => role === "test")) return [{ ...step, role: "test", unread: true }];
  const load = sqlLoad(line + command.tail);
  if (load) return [{ ...step, ...load, env: {}, edited: true }];
  if (PROVIDED.test(line) || (command.inside && inside.every(({ role }) => role === "provided")))
    return [{ ...step, role: "provided" }];
  if (command.inside || /^(trap|source|\.) /.test(line)) return [{ ...step, unread: true }];
  const test = asTest(step, call);
  if (test) return [test];
  if (IDLE.test(line) && (!command.writes || command.writes.file.startsWith("/"))) return [];
  const known = asProgram(step);
  if (known) return [known];

  const opened = depth < MOST_NESTED ? open(call, { ...command, env, tail: "" }, repo) : undefined;
  if (!opened) return [command.background ? asServer(step) : step];
  const prefix = `${context.prefix} ${wrappersOf(call).replace(/^(npx|bunx|pnpm|yarn|npm)\b.*/s, "")}`.trim();
  const hasBins = context.hasBins || Boolean(opened.hasBins);
  // From another directory, a wrapper would not find its env files.
  const elsewhere = prefix.replace(/\b(env-cmd|dotenvx?)\b.*/s, "").trim();
  const found = opened.commands.flatMap((each) =>
    inner([each], { hasBins, prefix: each.dir === step.dir ? prefix : elsewhere }),
  );
  const [named] = NAMED.find(([, name]) => name.test(opened.name ?? "")) ?? [];
  return wholeOrParts(step, found, opened.name, named ?? (command.background ? "serve" : undefined));
}

export function stepsOf(commands: readonly ShellCommand[], repo: Repo, hasBins = false): DraftStep[] {
  return commands.flatMap((command) => classify(command, { repo, prefix: "", hasBins, depth: 0 }));
}

/** The steps of a command that is known to have this role, such as a Procfile's `web`. */
export function stepsAs(role: StepRole, source: string, place: Origin, repo: Repo, hasBins = false): DraftStep[] {
  const steps = stepsOf(parseCommands(source, place), repo, hasBins);
  // A release does more than migrate, such as tell the team.
  if (role === "migrate" && steps.some((step) => step.role === role))
    return steps.filter((step) => step.role !== "other");
  const last = steps.at(-1);
  // A server may have any name, such as `build/index.js` or `e2e:server`.
  const isMisread = role === "serve" && last && !last.compose && !steps.some((step) => step.role === "serve");
  return within(role, isMisread ? steps.with(-1, { ...last, role: "other" }) : steps);
}

export function firstOfEach<Item>(items: readonly Item[], identity: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(identity(item)) && seen.add(identity(item)));
}

export const commandOf = ({ dir, run }: Pick<DraftStep, "dir" | "run">): string => inDirectory(dir, run);

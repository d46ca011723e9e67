// What each of the team's commands is for. A command stays whole unless its parts belong in different places.
import { posix } from "node:path";
import { findCall } from "../../../kinds/runners/call.ts";
import { ecosystems } from "../ecosystems/all.ts";
import { sqlLoad } from "../ecosystems/common.ts";
import type { Ecosystem, Role, Runner, TestCall } from "../ecosystems/ecosystem.ts";
import { withBins } from "../ecosystems/node.ts";
import { python } from "../ecosystems/python.ts";
import { open, unwrap } from "../sources/calls.ts";
import { type ComposeCall, composeCall } from "../sources/containers.ts";
import type { Repo } from "../sources/repository.ts";
import { type Command, chain, inDirectory, type Place, parseCommands, textOf } from "../sources/shell.ts";

/** `env` has the variables that `run` does not set by itself. */
export interface Step extends Place {
  readonly role: Role;
  readonly run: string;
  /** The last program that it calls, with its arguments. */
  readonly line: string;
  readonly ecosystem?: Ecosystem | undefined;
  readonly test?: { readonly runner: Runner; readonly call: TestCall; readonly words: Command["words"] } | undefined;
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
  readonly writes?: Command["writes"];
}

const IDLE = /^(echo|printf|set|true|exit|sleep|ls|pwd|which|popd|bundle env|:)( |$)| (--version|-v)$/;
/** The machine, the services and the waiting are worldgate's job, and `.env` and the other processes are the developer's. */
const PROVIDED =
  /^(sudo|apt(-get)?|brew|docker(-compose)?|git|systemctl|service|psql|(create|drop)(db|user)|pg_\w+|mysql\w*|mongosh|wait\S*|[fp]?kill\S*|fuser|lsof|While|(source|\.) \S*activate)( |$)|^(cp|mv|ln|rm|cat|sed) .*\.env\b/;
/** What the name of a script says it is for. */
const NAMED: readonly (readonly [Role, RegExp])[] = [
  ["check", /lint|format|prettier|type-?check|^types$|^check|audit/],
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
function asServer(step: Step): Step {
  if (/mock-|fake|stub|emulator/.test(step.script ?? step.line)) return { ...step, role: "stand-in" };
  const [port = step.port ?? step.env.PORT] = OWN_PORT.exec(step.run) ?? [];
  const [, flags] = ecosystems.flatMap(({ listens = [] }) => listens).find(([called]) => called.test(step.line)) ?? [];
  const own = step.run.replace(OWN_PORT, "$$PORT");
  const run = flags && !step.script && !/\$\{?PORT/.test(own) ? `${own.replace(/ --host[= ]\S+/, "")} ${flags}` : own;
  return { ...step, role: "serve", run, port, edited: step.edited || run !== step.run };
}

/** Gives the steps that say nothing of themselves the role of the script that they are in. */
function within(role: Role | undefined, steps: readonly Step[], keepsChecks = false): Step[] {
  const before: Step[] = [];
  return steps.flatMap((step, index): Step[] => {
    if (role === "test" && step.role === "other" && steps.slice(index).some(({ test }) => test)) {
      before.push(step);
      return [];
    }
    if (step.test && before.length) {
      const earlier = before.splice(0).map(({ dir, run }) => inDirectory(posix.relative(step.dir, dir) || ".", run));
      return [{ ...step, run: `${chain([...earlier, "\0"]).replace("\0", "")}${step.run}` }];
    }
    if (role === "test" && step.role === "check") return keepsChecks ? [{ ...step, role, isCheck: true }] : [];
    if (step.role !== "other" || !role) return [step];
    return [
      role !== "serve" ? { ...step, role } : index === steps.length - 1 ? asServer(step) : { ...step, role: "build" },
    ];
  });
}

interface Context {
  readonly repo: Repo;
  /** The wrappers around the script that the command is in, such as `uv run`. */
  readonly prefix: string;
  readonly hasBins: boolean;
  readonly depth: number;
}

function classify(command: Command, { repo, prefix, hasBins, depth }: Context): Step[] {
  const call = unwrap(command);
  const { line } = call;
  const part = repo.partOf(command.dir);
  const isSetting = (value: string, index: number): boolean =>
    /^(\w+=|(cross-env|env|time|nohup)$)/.test(value) || (!index && value === "exec");
  const settings = call.wrappers
    .map(({ value }) => value.split(/=(.*)/s))
    .filter(([name = "", value]) => value && /^\w+$/.test(name));
  const env = { ...command.env, ...Object.fromEntries(settings) };
  const wrappers = textOf(call.wrappers.filter(({ value }, index) => !isSetting(value, index)));
  const text =
    [prefix, wrappers, textOf(call.words)].filter(Boolean).join(" ") + (command.background ? "" : command.tail);
  const local = ecosystems.reduce((run, { localise }) => localise?.(part, run) ?? run, text);
  const run = hasBins && !command.inside ? withBins(part, local) : local;
  const step: Step = { role: "other", dir: command.dir, env, from: command.from, run, line };
  const inner = (commands: readonly Command[], changes?: Partial<Context>): Step[] =>
    commands.flatMap((each) => classify(each, { repo, prefix, hasBins, depth: depth + 1, ...changes }));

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

  for (const ecosystem of ecosystems) {
    const runner = ecosystem.runners?.find(({ called }) => called.test(line));
    if (runner) {
      const words = call.words.slice(runner.called.exec(line)?.[0].split(" ").length);
      const kept = run.replace(DROPPED, "").trim();
      const test = {
        runner,
        words,
        call: { part, dir: step.dir, args: words.map(({ value }) => value), run: kept, env },
      };
      return [
        {
          ...step,
          role: "test",
          run: kept,
          test,
          edited: kept !== run.trim(),
          unread: /\$(\(unknown|\{?\d)/.test(kept),
        },
      ];
    }
  }
  if (IDLE.test(line) && (!command.writes || command.writes.file.startsWith("/"))) return [];
  // worldgate installs the browsers of Node's Playwright alone. The system's libraries would need root.
  if (/^playwright install( |$)/.test(line) && /^(\S*python|uv|poetry|pipenv|pdm)\b/.test(run))
    return [{ ...step, role: "install", ecosystem: python, run: run.replace(" --with-deps", "") }];
  for (const ecosystem of ecosystems) {
    const [role] = Object.entries(ecosystem.programs ?? {}).find(([, called]) => called.test(line)) ?? [];
    if (role)
      return [role === "serve" ? asServer(step) : { ...step, role: role as Role, ecosystem, edited: local !== text }];
  }

  const opened = depth < MOST_NESTED ? open(call, { ...command, env, tail: "" }, repo) : undefined;
  if (!opened) return [command.background ? asServer(step) : step];
  const around = [prefix, /^(npx|bunx|pnpm|yarn|npm)\b/.test(wrappers) ? "" : wrappers].filter(Boolean).join(" ");
  const found = inner(opened.commands, { prefix: around, hasBins: hasBins || Boolean(opened.hasBins) });
  const named =
    NAMED.find(([, name]) => name.test(opened.name ?? ""))?.[0] ?? (command.background ? "serve" : undefined);
  const steps = within(
    found.some(({ test }) => test) && opened.name ? (named === "test" ? "test" : undefined) : named,
    found,
    opened.name === "test" && !line.startsWith("make "),
  );
  const roles = new Set(steps.map(({ role }) => role));
  const caller = { ...step, script: opened.name, line: steps.at(-1)?.line ?? line };
  if (found.some(({ unread }) => unread)) {
    // Its name says what it is for, so it can run whole, unless it would start services or write to `.env`.
    const isPlain = named && named !== "test" && !roles.has("test") && !roles.has("provided");
    if (isPlain) return [named === "serve" ? asServer(caller) : { ...caller, role: named }];
    return [{ ...caller, role: roles.has("test") ? "test" : "other", unread: true }];
  }

  const setsAddress = (each: Step): boolean =>
    Object.entries(each.env).some(([name, value]) => env[name] !== value && ADDRESS.test(`${name}=${value}`));
  const isAsWritten = !steps.some((each) => each.edited || each.role === "provided" || setsAddress(each));
  const tests = steps.filter(({ test }) => test);
  const scriptsIn = (dir: string) => repo.partOf(posix.join(step.dir, dir)).manifest?.scripts ?? {};
  // A run gets one report from a command, and must be able to find the runner in it.
  const isOneRun = tests.length === 1 && !line.startsWith("glob ") && findCall(run, scriptsIn) !== undefined;
  if (roles.has("build")) roles.delete("generate");
  const [role] = roles;
  if (isAsWritten && role && roles.size === 1 && role !== "install" && (!tests.length || isOneRun)) {
    const isLint = steps.every(({ isCheck }) => isCheck);
    return [
      { ...caller, role: isLint ? "check" : role, test: tests[0]?.test, port: steps.find(({ port }) => port)?.port },
    ];
  }
  return steps.map((each) => ({ ...each, script: each.script ?? opened.name, edited: each.edited || !isAsWritten }));
}

export function stepsOf(commands: readonly Command[], repo: Repo): Step[] {
  return commands.flatMap((command) => classify(command, { repo, prefix: "", hasBins: false, depth: 0 }));
}

/** The steps of a command that is known to have this role, such as a Procfile's `web`. */
export function stepsAs(role: Role, source: string, place: Place, repo: Repo, hasBins = false): Step[] {
  const context = { repo, prefix: "", hasBins, depth: 0 };
  const steps = parseCommands(source, place).flatMap((command) => classify(command, context));
  // A release does more than migrate, such as tell the team.
  if (role === "migrate" && steps.some((step) => step.role === role))
    return steps.filter((step) => step.role !== "other");
  const last = steps.at(-1);
  // A server may have any name, such as `build/index.js` or `e2e:server`.
  const isMisread = role === "serve" && last && !steps.some((step) => step.role === "serve");
  return within(role, isMisread ? steps.with(-1, { ...last, role: "other" }) : steps);
}

export function firstOfEach<Item>(items: readonly Item[], identity: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(identity(item)) && seen.add(identity(item)));
}

export const commandOf = ({ dir, run }: Pick<Step, "dir" | "run">): string => inDirectory(dir, run);

import { posix } from "node:path";
import type { Facts, Tests } from "./facts.ts";
import type { Part } from "./parts.ts";
import { python } from "./python.ts";
import { CODE, callOf, isTest, type Sign, steps, withoutComments } from "./signs.ts";
import { node, runScript, word } from "./tools.ts";

const MIGRATES = /migrat|\bdb[: ]push|alembic upgrade/;
/** Harmless on a host's throwaway disk, but on a developer's machine it would replace their private file. */
const WRITES_SETTINGS = /(>|^(cp|mv|rm|ln) ).*\.env\b/;

/** A step of a script or Procfile, so that it runs outside its package manager. */
export function step(part: Part, command: string): string {
  const isPython = /^(python3?|gunicorn|uvicorn|daphne|hypercorn|celery|alembic|flask|fastapi|rq|dramatiq) /.test(
    command,
  );
  if (isPython) return python(part, command);
  return /^\w+=/.test(command) ? command : node(part, command);
}

function joined(part: Part, commands: readonly string[]): string | undefined {
  const kept = commands.filter((command) => !WRITES_SETTINGS.test(command));
  return kept.map((command) => step(part, command)).join(" && ") || undefined;
}

/** A script without its steps that migrate: worldgate runs those itself, at the right moment. */
export function withoutMigration(part: Part, name: string): string | undefined {
  const all = steps(part.scripts[name] ?? "");
  const rest = all.filter((each) => !MIGRATES.test(each));
  return rest.length === all.length ? runScript(part, name) : joined(part, rest);
}

/** `prisma migrate dev` asks questions and writes new migrations. `drizzle-kit migrate` fails when there are none. */
export function canMigrate(part: Part, name: string): boolean {
  const command = part.scripts[name] ?? "";
  return (
    !/migrate dev/.test(command) &&
    (!/drizzle-kit migrate/.test(command) || part.files("**/meta/_journal.json").length > 0)
  );
}

/** The steps of a command that migrate. */
export function migrationIn(part: Part, command: string): string | undefined {
  return joined(
    part,
    steps(command).filter((each) => MIGRATES.test(each)),
  );
}

/** The steps of a command that fill the database. */
export function seedIn(part: Part, command: string): string | undefined {
  return joined(
    part,
    steps(command).filter((each) => /seed/.test(each) && !MIGRATES.test(each)),
  );
}

/** A Procfile's line, such as `migrate && collect && serve`, taken apart. */
export function splitStart(part: Part, command: string): Facts {
  const before = steps(command);
  const start = step(part, before.pop() ?? command);
  const [migrate, build] = [true, false].map((wanted) =>
    joined(
      part,
      before.filter((each) => MIGRATES.test(each) === wanted),
    ),
  );
  return { server: { start, kind: "whole" }, migrate, build };
}

/** The name by which Python imports a file of the part. */
export function moduleOf(part: Part, { file }: Sign): string {
  return word(
    posix
      .relative(part.dir, file)
      .replace(/^src\/|(\/__init__)?\.py$/g, "")
      .replaceAll("/", "."),
  );
}

const READS_ADDRESS =
  /WORLDGATE_URL|(env\.|environ\W+(get\W+)?|getenv\W+)(\w*(BASE|APP|API|SERVER)_URL|((APP|SERVER|HTTP)_)?PORT)\b/;
const FIXED_ADDRESS = /(?:fetch|request|get|post|goto|visit)\(\s*f?["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d+)/;
const STARTS_SERVER = /\.listen\(|\b(spawn|fork)\(.*\b(server|index|app|start)\b/;
/** supertest takes an app, or a variable of the same name that holds an address. */
const CALLS_APP =
  /\.inject\(|^(?![\s\S]*\b(app|server) = \S*(URL|Url|http:))[\s\S]*request\((app|server)|TestClient|ASGITransport|test_client\(/;
const LOADS_APP =
  /supertest|chai-http|django\.test|django_db|(from|require\(|import)\s*["'][^"']*\b(db|database|prisma|knex|pg|postgres)\b/;
const BROWSER_TEST = /@playwright\/test|\bcy\./;

export function testFiles(part: Part, language: RegExp): string[] {
  return part
    .files(CODE)
    .filter((path) => language.test(path) && (isTest(path) || /test-?(support|utils|helpers)/.test(path)));
}

/** A test that names a port would test whatever else listens there. */
export function fixedAddress(part: Part, files: readonly string[]): string | undefined {
  for (const file of files) {
    const found = FIXED_ADDRESS.exec(withoutComments(part.read(file)))?.[1];
    if (found) return `${file} names ${found}, and each run has a port of its own. Have the tests read WORLDGATE_URL.`;
  }
  return undefined;
}

function reachOf(texts: readonly string[]): Tests["reach"] {
  const some = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  if (some(STARTS_SERVER)) return "own server";
  if (some(CALLS_APP)) return "app";
  if (some(READS_ADDRESS) || some(FIXED_ADDRESS)) return "server";
  return some(LOADS_APP) ? "app" : "units";
}

interface Runner {
  readonly name: string;
  /** How scripts call it. Their arguments and variables are kept. */
  readonly called?: RegExp;
  /** The command, given those arguments. */
  readonly run: (args: string) => string;
  readonly language?: "python";
  readonly browser?: true;
  readonly keys?: Omit<Tests["keys"], "run">;
}

/** The suite for a test runner. One that has no test files gives none, as it could not pass. */
export function suiteOf(part: Part, { name, called, run, language, browser, keys }: Runner): Facts {
  // A workspace's root often runs the tests of its members.
  const owners = [part, ...(part.root ? [] : part.members)];
  const files = owners
    .flatMap((owner) => testFiles(owner, language ? /\.py$/ : /(?<!\.py)$/))
    .filter((path) => browser || !BROWSER_TEST.test(part.read(path)));
  if (!files.length)
    return { question: `${name} is set up, but no test file was found for it. Add a suite once there is one.` };
  const call = called && callOf(part, called);
  const command = (language ? python : node)(
    part,
    run(call?.args ?? "")
      .replace(/ {2,}/g, " ")
      .trim(),
  );
  const reach = browser ? "server" : reachOf(files.map((path) => withoutComments(part.read(path))));
  return {
    from: call?.from,
    tests: { name, reach, env: call?.env, keys: { run: command, ...keys } },
    question: reach === "server" ? fixedAddress(part, files) : undefined,
  };
}

import { posix } from "node:path";
import { few } from "../../../model/words.ts";
import { chooseServers, draftApp, firstOfEach, having, type Servers, slug, sourced, type With } from "./app.ts";
import { applyRules, type Guess } from "./facts.ts";
import { Commented, type Value } from "./jsonc.ts";
import type { Part } from "./parts.ts";
import { rules } from "./rules.ts";
import { chain, inDirectory, nodeTool, pythonTool, type Tool } from "./tools.ts";
import { EXAMPLES, variables } from "./variables.ts";

/** What the registry must offer a drafted fixture. */
export interface Needs {
  readonly postgres: boolean;
  readonly extensions: readonly string[];
  readonly eve: boolean;
}

export interface DraftedFixture {
  readonly config: Record<string, Value>;
  /** What it is installed with, for the top of the file. */
  readonly toolchain: readonly string[];
  readonly questions: readonly string[];
  readonly needs: Needs;
  readonly hasSuite: boolean;
}

const NO_SERVER: Servers = { front: undefined, api: undefined, pages: undefined, unused: [] };
const SMOKE = "smoke";

function toolsOf(parts: readonly Part[]): Tool[] {
  const tools = parts.flatMap((part) => [nodeTool(part), pythonTool(part)]).filter((tool) => tool !== undefined);
  return firstOfEach(tools, ({ dir, name }) => `${dir} ${name}`);
}

/** worldgate installs the root's Node packages by itself. Anything more needs a command. */
function draftInstall(tools: readonly Tool[], root: Part): Value {
  if (tools.every(({ from }) => from === nodeTool(root)?.from)) return undefined;
  return sourced(chain(tools.map(({ dir, install }) => inDirectory(dir, install))), ...tools);
}

function draftEnv(guesses: readonly Guess[]): Record<string, Commented> {
  // A browser test's own script starts the server too, so its variables are the server's as well.
  const entries = guesses.flatMap((guess) =>
    Object.entries({ ...guess.env, ...(guess.tests?.reach === "server" && guess.tests.env) })
      .filter(([name]) => name !== "PORT")
      .map(([name, value]) => [name, new Commented(value, `From ${guess.from}.`)] as const),
  );
  return Object.fromEntries(firstOfEach(entries, ([name]) => name));
}

function suiteOf(
  { tests, part, from }: With<"tests">,
  twin: boolean,
  traffic: boolean,
): [string, Record<string, Value>, string] {
  const name = twin && part.root ? `${slug(posix.basename(part.dir))}-${tests.name}` : tests.name;
  const env = tests.reach !== "server" && Object.keys(tests.env ?? {}).length ? tests.env : undefined;
  const keys = { ...tests.keys, run: inDirectory(part.dir, tests.keys.run), env, traffic: traffic || undefined };
  return [name, keys, `From ${from}.`];
}

/** Suites that use the server come first, and those after them start on the data as it was seeded. */
function draftSuites(
  tests: readonly With<"tests">[],
  smoke: string | undefined,
  served: boolean,
  postgres: boolean,
): Commented[] {
  const usesServer = (guess: With<"tests">): boolean => served && guess.tests.reach === "server";
  const ordered = [...tests.filter(usesServer), ...tests.filter((guess) => !usesServer(guess))];
  const suites = ordered.map((guess) =>
    suiteOf(guess, tests.filter((each) => each.tests.name === guess.tests.name).length > 1, usesServer(guess)),
  );
  if (smoke) {
    const run = `curl --fail --silent --show-error --location --output /dev/null "\${WORLDGATE_URL}${smoke}"`;
    suites.unshift([
      SMOKE,
      { run, report: "none", traffic: true },
      "No test that uses the server was found, so this only asks it for one page.",
    ]);
  }
  return suites.map(([name, keys, why], index) => {
    const fresh = postgres && index > 0 && !smoke && ordered[index]?.tests.reach !== "units";
    return new Commented({ name, ...keys, fresh: fresh || undefined }, why);
  });
}

/** Variables whose example is a blank or a placeholder, and that look like keys to somebody's service. */
function unsetSecrets(parts: readonly Part[], env: object): string[] {
  const names = parts.flatMap((part) =>
    variables(part, /(_KEY|_TOKEN|_SECRET)$/).filter(
      ({ file }) => part.files(EXAMPLES).includes(file) && !/(^|\/)\.env$/.test(file),
    ),
  );
  return [...new Set(names.map(({ text }) => text))].filter((name) => !(name in env));
}

/** One fixture for the whole repository, from what its parts show. */
export function draftFixture(parts: readonly [Part, ...Part[]], worlds?: readonly string[]): DraftedFixture {
  const all = applyRules(rules, parts);
  const uses = (what: Guess["uses"]): Guess[] => all.filter((guess) => guess.uses === what).slice(0, 1);
  const [postgres, redis] = [uses("postgres").length > 0, uses("redis").length > 0];
  const eve = all.some((guess) => guess.uses === "eve" && !guess.part.root) && parts[0].files("agent/**").length > 0;
  const tests = firstOfEach(having(all, "tests"), (guess) => `${guess.part.dir} ${guess.tests.name}`);
  const reaches = (what: string): boolean => tests.some((guess) => guess.tests.reach === what);

  // A Postgres world is proved by the server's own queries, and a server that no test uses sends none.
  const found = eve ? NO_SERVER : chooseServers(all);
  const inProcess = postgres && reaches("app") && !reaches("server");
  const servers = inProcess ? NO_SERVER : found;
  const has = { postgres, redis, server: Boolean(servers.front), api: Boolean(servers.api) };
  const guesses = all.filter((guess) => !guess.with || has[guess.with]);

  const env = draftEnv(guesses);
  const inlined = Object.entries(env).some(
    ([name, { value }]) => /^(VITE|NEXT_PUBLIC|PUBLIC)_/.test(name) && `${value}`.includes("WORLDGATE_URL"),
  );
  const app = eve ? {} : draftApp(guesses, servers, !inlined);
  const health = having(guesses, "health").find(({ part }) => part === servers.front?.part)?.health;
  const smoke = has.server && !reaches("server") ? (!postgres && health) || "/" : undefined;
  const suites = draftSuites(tests, smoke, has.server, postgres);
  const driver = has.server ? (suites[0]?.value as { name: string } | undefined)?.name : undefined;
  if (eve) suites.unshift(new Commented({ kind: "eve" }, `From ${uses("eve")[0]?.from}. It runs the evals in evals/.`));
  const registered = worlds?.includes("postgres") ?? true;
  if (postgres && registered && ((app.migrate && driver) || eve)) {
    const why =
      'Tries each deploy on the data of the version before it. Remove "policy" once you trust it, so that it blocks.';
    suites.push(
      new Commented(
        { kind: "rollout", suite: eve ? undefined : driver, policy: "advisory", worlds: ["postgres"] },
        why,
      ),
    );
  }

  const secrets = unsetSecrets(parts, env);
  const questions = [
    postgres &&
      !registered &&
      'The app uses Postgres. Add { "name": "postgres" } to the worlds in matrix.json, and disable "local".',
    smoke &&
      `No test uses the running server, so the suite "${SMOKE}" only asks for ${smoke}, and "report": "none" counts its exit code. ` +
        `Replace it with tests that read WORLDGATE_URL${postgres ? ", or at least name a page that reads the database" : ""}.`,
    inProcess &&
      found.front &&
      `The tests load the app in their own process, so no server is started, and there is no "traffic" or rollout. ` +
        `Once a suite reads WORLDGATE_URL, set app.start to: ${inDirectory(found.front.part.dir, found.front.server.start)}`,
    !eve &&
      !found.front &&
      reaches("server") &&
      "No command that starts the server was found. Set app.start to one that listens on $PORT.",
    postgres && !eve && !app.migrate && "No migration command was found. If the app needs one, set app.migrate.",
    postgres &&
      !eve &&
      !has.server &&
      !reaches("app") &&
      "No server or test that uses Postgres was found, and e2e-postgres passes only if one does.",
    eve &&
      !parts[0].files("evals/**").length &&
      "The agent has no evals yet. Add one to evals/, since a check with no test is red.",
    eve &&
      !parts[0].files("agent/agent.*").some((file) => parts[0].read(file).includes("e2eAgentConfig")) &&
      'Spread e2eAgentConfig() from "worldgate/eve" into the agent\'s definition, so that worldgate can choose its model and world.',
    ...servers.unused.map(
      ({ part }) =>
        `${part.dir} has a server too, which is not started. If the tests need it, add it to app.processes.`,
    ),
    ...having(guesses, "question").map(({ question }) => question),
    secrets.length > 0 &&
      `Nothing sets ${few(secrets, 8)}. If the tests need one, list it in "requires" and make it a secret of the repository.`,
  ].filter((each) => typeof each === "string");

  const tools = toolsOf(parts.filter((part) => !part.root || guesses.some((guess) => guess.part === part)));
  const extensions = [...new Set(having(guesses, "extension").map(({ extension }) => extension))].filter(
    (name) => name !== "plpgsql",
  );
  return {
    config: {
      install: draftInstall(tools, parts[0]),
      services: redis ? { redis: sourced({}, ...uses("redis")) } : undefined,
      env: Object.keys(env).length ? env : undefined,
      app: Object.values(app).some(Boolean) ? app : undefined,
      suites,
    },
    toolchain: [
      ...tools.map(({ name, from }) => `${name} (${from})`),
      ...having(guesses, "node")
        .slice(0, 1)
        .map(({ node, from }) => `Node.js ${node} (${from})`),
      ...uses("postgres").map(({ from }) => `Postgres (${from})`),
      ...firstOfEach(having(guesses, "extension"), ({ extension }) => extension).map(
        ({ extension, from }) => `its extension ${extension} (${from})`,
      ),
    ],
    questions: [...new Set(questions)],
    needs: { postgres, extensions, eve },
    hasSuite: suites.length > 0,
  };
}

import { chooseServers, draftApp, firstOfEach, having, type Servers, sourced } from "./app.ts";
import { applyRules, type Guess, type Tests } from "./facts.ts";
import { Commented, type Value } from "./jsonc.ts";
import type { Part } from "./parts.ts";
import { pythonTool } from "./python.ts";
import { questionsOf } from "./questions.ts";
import { rules } from "./rules.ts";
import { draftSuites, rolloutSuite } from "./suites.ts";
import { chain, inDirectory, nodeTool, type Tool } from "./tools.ts";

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

/** One fixture for the whole repository, from what its parts show. */
export function draftFixture(parts: readonly [Part, ...Part[]], worlds?: readonly string[]): DraftedFixture {
  const all = applyRules(rules, parts);
  const uses = (what: Guess["uses"]): Guess[] => all.filter((guess) => guess.uses === what).slice(0, 1);
  const eve = parts[0].dependencies.has("eve") && parts[0].files("agent/**").length > 0;
  // An agent uses a Postgres world through this package alone.
  const postgres = eve ? parts[0].dependencies.has("@workflow/world-postgres") : uses("postgres").length > 0;
  const redis = uses("redis").length > 0;
  const tests = firstOfEach(having(all, "tests"), (guess) => `${guess.part.dir} ${guess.tests.name}`);
  const reaches = (what: Tests["reach"]): boolean => tests.some((guess) => guess.tests.reach === what);

  // A Postgres world is proved by the server's own queries, and a server that no test uses sends none.
  const found = eve ? NO_SERVER : chooseServers(all);
  const inProcess = !reaches("server") && (reaches("own server") || (postgres && reaches("app")));
  const servers = inProcess ? NO_SERVER : found;
  const has = { postgres, redis, server: Boolean(servers.front), api: Boolean(servers.api) };
  // A migration or seed would run on whichever server the developer's own settings name.
  const [foreign] = postgres ? [] : uses("other database");
  const guesses = all
    .filter((guess) => !guess.with || has[guess.with])
    .map((guess) => (foreign ? { ...guess, migrate: undefined, seed: undefined } : guess));

  const env = draftEnv(guesses);
  const inlined = Object.entries(env).some(
    ([name, { value }]) => /^(VITE|NEXT_PUBLIC|PUBLIC)_/.test(name) && `${value}`.includes("WORLDGATE_URL"),
  );
  const app = eve ? {} : draftApp(guesses, servers, !inlined);
  const health = having(guesses, "health").find(({ part }) => part === servers.front?.part)?.health;
  const smoke = has.server && !reaches("server") ? (!postgres && health) || "/" : undefined;
  const { list, driver } = draftSuites(tests, { hasServer: has.server, postgres, smoke });
  const registered = worlds?.includes("postgres") ?? true;
  const suites = [
    ...(eve
      ? [new Commented({ kind: "eve" }, "From the dependency eve in package.json. It runs the evals in evals/.")]
      : []),
    ...list,
    ...(postgres && registered && (eve || (app.migrate && driver)) ? [rolloutSuite(eve ? undefined : driver)] : []),
  ];

  const findings = { parts, guesses, eve, postgres, registered, foreign, found, servers, smoke, env, reaches };
  const questions = questionsOf({ ...findings, migrates: app.migrate !== undefined });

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
      ...(postgres ? uses("postgres") : []).map(({ from }) => `Postgres (${from})`),
      ...firstOfEach(having(guesses, "extension"), ({ extension }) => extension).map(
        ({ extension, from }) => `its extension ${extension} (${from})`,
      ),
    ],
    questions,
    needs: { postgres, extensions, eve },
    hasSuite: suites.length > 0,
  };
}

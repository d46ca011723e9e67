import { few } from "../../../model/words.ts";
import { having, type Servers } from "./app.ts";
import { testFiles } from "./commands.ts";
import type { Guess, Tests } from "./facts.ts";
import type { Commented } from "./jsonc.ts";
import type { Part } from "./parts.ts";
import { SMOKE } from "./suites.ts";
import { inDirectory } from "./tools.ts";
import { EXAMPLES, variables } from "./variables.ts";

/** What a draft found and chose. */
export interface Findings {
  readonly parts: readonly [Part, ...Part[]];
  readonly guesses: readonly Guess[];
  readonly eve: boolean;
  readonly postgres: boolean;
  /** False when a registry exists, and has no Postgres world. */
  readonly registered: boolean;
  /** A database server for which worldgate has no world. */
  readonly foreign: Guess | undefined;
  /** The servers that the repository has, and those that the draft starts. */
  readonly found: Servers;
  readonly servers: Servers;
  readonly smoke: string | undefined;
  readonly env: Readonly<Record<string, Commented>>;
  readonly migrates: boolean;
  reaches(what: Tests["reach"]): boolean;
}

type Question = string | false | undefined;

function aboutServers({ found, servers, smoke, postgres, reaches }: Findings): Question[] {
  const idle = servers.front ? undefined : found.front;
  return [
    smoke &&
      `No test uses the running server, so the suite "${SMOKE}" only asks for ${smoke}, and "report": "none" counts its exit code. ` +
        `Replace it with tests that read WORLDGATE_URL${postgres ? ", or at least name a page that reads the database" : ""}.`,
    idle &&
      'The tests start the app themselves, so worldgate starts no server, and there is no "traffic" or rollout. ' +
        `Once a suite reads WORLDGATE_URL, set app.start to: ${inDirectory(idle.part.dir, idle.server.start)}`,
    !found.front &&
      reaches("server") &&
      "No command that starts the server was found. Set app.start to one that listens on $PORT.",
    ...servers.unused.map(
      ({ part }) =>
        `${part.dir} has a server too, which is not started. If the tests need it, add it to app.processes.`,
    ),
  ];
}

function aboutData({ parts, postgres, foreign, servers, env, migrates, reaches }: Findings): Question[] {
  const maps = (name: string): boolean => Object.values(env).some(({ value }) => String(value).includes(`{${name}}`));
  const isMapped = Object.values(env).some(({ value }) => /\$\{(DATABASE_URL|PG|WORLDGATE_DATA)/.test(String(value)));
  if (!postgres) {
    return [
      foreign &&
        `The app needs a database that worldgate does not provide (${foreign.from}). ` +
          'Start one under "services", point the app at it in "env", and only then set app.migrate.',
      migrates &&
        !isMapped &&
        "app.migrate changes the database that the app finds by itself. Keep it under $WORLDGATE_DATA, which each run empties.",
    ];
  }
  const isRead = isMapped || parts.some((part) => variables(part, /^(DATABASE_URL|PGHOST)$/).length > 0);
  return [
    !isRead &&
      "No variable for the database was found. Before the first run, make sure that the app connects to DATABASE_URL, and not to a database of yours.",
    maps("PGHOST") &&
      !maps("PGPORT") &&
      "The app reads the database's host from a variable, but no port, and each run's database has a port of its own. Have the app read PGPORT.",
    !migrates && "No migration command was found. If the app needs one, set app.migrate.",
    !servers.front &&
      !reaches("app") &&
      !reaches("own server") &&
      "No server or test that uses Postgres was found, and e2e-postgres passes only if one does.",
  ];
}

function aboutAgent(root: Part): Question[] {
  return [
    root.files("evals/**").length === 0 &&
      "The agent has no evals yet. Add one to evals/, since a check with no test is red.",
    !root.files("agent/agent.*").some((file) => root.read(file).includes("e2eAgentConfig")) &&
      'The agent runs on its own model. To let worldgate choose the model and the world, spread e2eAgentConfig({ model }) from "worldgate/eve" into its definition.',
  ];
}

/** A draft that left these out in silence would be green without them. */
function aboutUnrun({ parts, guesses }: Findings): Question[] {
  const suites = having(guesses, "tests");
  const isPython = ({ tests }: (typeof suites)[number]): boolean => tests.keys.run.includes("python");
  return parts.flatMap((part) =>
    [/(^|\/)test_\w+\.py$/, /[._-](test|spec|cy)\.[cm]?[jt]sx?$/].map((named, index) => {
      const [file] = testFiles(part, named);
      const isRun = suites.some((each) => [part, part.root].includes(each.part) && isPython(each) === (index === 0));
      return file && !isRun && `No runner was found for ${file} and the tests beside it. Add a suite that runs them.`;
    }),
  );
}

/** Variables of an example file that look like keys to somebody's service. */
function aboutSecrets({ parts, env }: Findings): Question {
  const keys = parts.flatMap((part) =>
    variables(part, /(_KEY|_TOKEN|_SECRET)$/).filter(
      ({ file }) => part.files(EXAMPLES).includes(file) && !/(^|\/)\.env$/.test(file),
    ),
  );
  const unset = [...new Set(keys.map(({ text }) => text))].filter((name) => !(name in env));
  return (
    unset.length > 0 &&
    `Nothing sets ${few(unset, 8)}. If the tests need one, list it in "requires" and make it a secret of the repository.`
  );
}

/** What the draft leaves to the user. */
export function questionsOf(findings: Findings): string[] {
  const { parts, guesses, eve, postgres, registered } = findings;
  const all = [
    postgres &&
      !registered &&
      'The app uses Postgres. Add { "name": "postgres" } to the worlds in matrix.json, and disable "local".',
    ...(eve ? aboutAgent(parts[0]) : [...aboutServers(findings), ...aboutData(findings)]),
    ...aboutUnrun(findings),
    ...having(guesses, "question").map(({ question }) => question),
    aboutSecrets(findings),
  ];
  return [...new Set(all.filter((each) => typeof each === "string"))];
}

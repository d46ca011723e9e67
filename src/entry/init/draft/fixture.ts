// One fixture for the whole repository: first from what the team wrote, and then from what its files suggest.
import { few } from "../../../model/words.ts";
import type { Part, Repo } from "../sources/repository.ts";
import { envOf } from "../sources/variables.ts";
import type { WorkflowJob } from "../sources/workflows.ts";
import type { TeamJob } from "../workflows/team-job.ts";
import { type Addresses, APP_PORT } from "./addresses.ts";
import { chooseSteps, draftApp, draftInstall, slug, written } from "./app.ts";
import { chooseData, type Data } from "./data.ts";
import { draftEnv, gatherVariables } from "./environment.ts";
import { guessesOf } from "./guesses.ts";
import { appContainer, browsingOf, jobsWithTests } from "./jobs.ts";
import { sourced, type Value } from "./jsonc.ts";
import { chooseServer } from "./server.ts";
import { draftContainers, type PostgresKeys, postgresKeys } from "./services.ts";
import { commandOf, type Step } from "./steps.ts";
import { draftSuites, smokeSuite } from "./suites.ts";
import { chooseTests } from "./tests.ts";

/** What the registry must offer a drafted fixture. */
export interface Needs {
  readonly postgres: (PostgresKeys & { readonly from: string }) | undefined;
  readonly eve: boolean;
}

export interface DraftedFixture {
  readonly config: Record<string, Value>;
  /** Other files that the configuration names. */
  readonly files: Readonly<Record<string, string>>;
  /** What is left to do. */
  readonly questions: readonly string[];
  readonly needs: Needs;
  readonly team: readonly TeamJob[];
  readonly hasSuite: boolean;
}

/** These make the whole schema anew, so they are not what a deploy runs. */
const RESETS = /^psql |schema:load|db:(setup|reset|test:prepare)|:(fresh|refresh)\b|--force-reset/;
const NO_DATA: Data = { database: undefined, image: undefined, beside: [], redis: undefined, others: [] };

const unlessEmpty = (value: Record<string, Value>): Value => (Object.values(value).some(Boolean) ? value : undefined);
const listed = (steps: readonly Step[]): string =>
  few(
    steps.map((step) => commandOf(step).replace(/\n.*/s, " …")),
    5,
  );

function aboutAgent(root: Part): (string | false)[] {
  return [
    !root.files("evals/**").length &&
      "The agent has no evals yet. Add one to evals/, since a check with no test is red.",
    !root.files("agent/agent.*").some((file) => root.repo.read(file).includes("e2eAgentConfig")) &&
      'The agent runs on its own model. To let worldgate choose the model and the world, spread e2eAgentConfig({ model }) from "worldgate/eve" into its definition.',
  ];
}

export function draftFixture(
  repo: Repo,
  workflows: readonly (readonly WorkflowJob[])[],
  worlds?: readonly string[],
): DraftedFixture {
  const [root] = repo.parts;
  const guesses = guessesOf(repo);
  const eve = root.depends("eve") !== undefined && root.files("agent/**").length > 0;
  const chosen = chooseTests(repo, jobsWithTests(workflows, repo), guesses, (file) => eve && file.startsWith("evals/"));
  const { tests, jobs, leftOut } = chosen;
  const inImage = jobs.map(appContainer).find(Boolean);
  const server = eve || inImage ? undefined : chooseServer(chosen, guesses, repo);
  const running = [...(server ? [server.start, ...server.processes.map(([, step]) => step)] : []), ...tests];
  const parts = [...new Set([root, ...running.map(({ dir }) => repo.partOf(dir))])];
  const stated = [...jobs.flatMap(({ steps }) => steps), ...chosen.before, ...running];
  const variables = gatherVariables(chosen, stated, parts, guesses, repo);

  // An app in a container has its data beside it. An agent uses a Postgres world through one package alone.
  const store = root.depends("@workflow/world-postgres");
  const { database, image, beside, redis, others }: Data = inImage
    ? { ...NO_DATA, others: jobs.find(appContainer)?.containers ?? [] }
    : {
        ...chooseData(chosen, workflows.flat(), variables, guesses, repo),
        ...(eve && { database: store ? { engine: "postgres", from: store } : undefined }),
      };
  const postgres = database?.engine === "postgres" ? database : undefined;
  const hasServerEngine = database !== undefined && database.engine !== "sqlite";
  const containers = draftContainers(others, inImage, variables.read, repo);
  const hasApi = server?.processes.some(([name]) => name === "api") ?? false;
  const ports = variables.read.flatMap(({ name, value }) => (APP_PORT.test(name) && /^\d+$/.test(value) ? value : []));
  const addresses: Addresses = {
    engine: database?.engine,
    beside: beside.map(({ engine }) => engine),
    redis: redis !== undefined,
    reachable: containers.reachable,
    app:
      inImage?.ports.map(({ published }) => `${published}`) ?? (server && [...server.ports, ...(hasApi ? [] : ports)]),
    hosts: stated.flatMap(({ compose }) => compose?.host ?? []),
    hasApi,
  };
  const { env, reachesDatabase } = draftEnv(variables, addresses);

  // What cannot be pointed at the run's own database would change the developer's.
  const prepared = eve
    ? { steps: [], skipped: [] }
    : chooseSteps(chosen, server, guesses, repo, postgres !== undefined);
  const isUnsafe = ({ role, line }: Step): boolean =>
    !reachesDatabase &&
    (role === "seed" || (role === "migrate" && (hasServerEngine || inImage !== undefined || RESETS.test(line))));
  const unsafe = prepared.steps.filter(isUnsafe);
  const steps = prepared.steps.filter((step) => !isUnsafe(step));
  const inherited = Object.assign(
    {},
    ...tests.filter((test) => browsingOf(test)?.server).map(({ test }) => test?.call.env),
  );
  const cacheable = !env.some(
    ({ name, value }) => /^(VITE|NEXT_PUBLIC|PUBLIC)_/.test(name) && value.includes("WORLDGATE_"),
  );
  const suites = draftSuites(tests, { server, addresses, shared: envOf([...variables.loaded, ...env]) }, repo);

  const isRegistered = worlds?.includes("postgres") ?? true;
  const migrations = postgres && isRegistered && tests.length ? steps.filter(({ role }) => role === "migrate") : [];
  const reset = migrations.find(({ line }) => RESETS.test(line));
  const smoke = server && !tests.length ? smokeSuite(server) : undefined;
  const list = [
    eve ? sourced({ kind: "eve" }, { from: "the dependency eve in package.json" }) : smoke,
    ...suites.list,
    reset ? undefined : sourced({ kind: "migration" }, ...migrations),
  ].filter(Boolean);

  const questions = [
    leftOut.length > 0 &&
      `No suite runs ${few(leftOut, 8)}. The check is red until you add a suite and take them out of "leftOut", or write its "reason".`,
    smoke &&
      'No test command was found, so the check is red. Add a suite. To let one request for a page count as proof, remove "policy" from the suite "smoke".',
    ...[...repo.faults].map((fault) => `${fault.split("\n")[0]} The draft goes without what this would have said.`),
    postgres &&
      !isRegistered &&
      'The app uses Postgres. Add { "name": "postgres" } to the worlds in matrix.json, and disable "local".',
    hasServerEngine &&
      !reachesDatabase &&
      !eve &&
      `No variable for the address of the app's ${database.engine} database, with its port, was found. Before the first run, have it read one that "env" sets, so that it does not connect to a database of yours.`,
    unsafe.length > 0 &&
      `The draft leaves out ${listed(unsafe)}, which would change the database that the app finds by itself. Add it to "app" once "env" names the database, such as a file in \${WORLDGATE_DATA}.`,
    reset &&
      `${reset.run} makes the whole schema anew. To check each deploy, set app.migrate to what a deploy runs, and add the suite { "kind": "migration" }.`,
    prepared.skipped.length > 0 &&
      `The draft leaves out these steps of your workflow: ${listed(prepared.skipped)}. If the tests need one, add it to app.build.`,
    !server &&
      !inImage &&
      tests.some((test) => browsingOf(test)?.baseUrl && !browsingOf(test)?.server) &&
      "No command that starts the server was found. Set app.start to one that listens on $PORT.",
    server?.pinned &&
      `The address ${server.pinned.url} is fixed in ${server.pinned.from}, so only one run can use it at a time. Have the server read PORT and the tests WORLDGATE_URL, and remove app.url.`,
    ...(eve ? aboutAgent(root) : []),
    ...chosen.questions,
    ...suites.questions,
    ...guesses("question").map(({ question }) => question),
  ];

  const standIns = [...stated, ...(server?.before ?? [])].filter(({ role }) => role === "stand-in");
  const services = {
    ...(hasServerEngine && !postgres && { [database.engine]: sourced({}, database) }),
    ...Object.fromEntries(beside.map((each) => [each.engine, sourced({}, each)])),
    redis: sourced({}, redis),
    ...containers.keys.services,
    ...Object.fromEntries(
      standIns.map((step) => [slug(step.script ?? "") || "mock", sourced({ start: written(step, addresses) }, step)]),
    ),
    models: suites.callsModels ? {} : undefined,
  };
  const keys = postgresKeys(image);
  const extensions = new Set([...keys.extensions, ...guesses("extension").map(({ extension }) => extension)]);
  extensions.delete("plpgsql");
  const { files } = variables;
  return {
    config: {
      install: draftInstall([...steps, ...running], repo),
      envFile: sourced(files.length > 1 ? files : files[0], ...files.map((from) => ({ from }))),
      env: unlessEmpty(Object.fromEntries(env.map((each) => [each.name, sourced(each.value, each)]))),
      compose: containers.keys.compose,
      services: unlessEmpty(services),
      app: unlessEmpty(draftApp({ steps, server, addresses, guesses, inherited, cacheable }, repo)),
      suites: list,
      leftOut: leftOut.length ? { tests: leftOut, reason: "" } : undefined,
    },
    files: { ...chosen.files, ...containers.files },
    questions: [...new Set(questions.filter((each) => typeof each === "string"))],
    needs: { postgres: postgres && { ...keys, extensions: [...extensions], from: (image ?? postgres).from }, eve },
    team: jobs.flatMap(({ team }) => team ?? []),
    hasSuite: list.length > 0,
  };
}

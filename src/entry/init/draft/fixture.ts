// One fixture for the whole repository: first from what the team wrote, and then from what its files suggest.
import type { Json } from "../../../model/data.ts";
import { few } from "../../../model/words.ts";
import type { Repo, RepoPart } from "../sources/repository.ts";
import { envOf } from "../sources/variables.ts";
import type { WorkflowJob } from "../sources/workflows.ts";
import type { TeamJob } from "../workflows/team-job.ts";
import { APP_PORT, type RunAddresses } from "./addresses.ts";
import { chooseSteps, draftApp, draftInstall, listed, slug, written } from "./app.ts";
import { chooseData, type Data } from "./data.ts";
import { draftEnv, gatherVariables } from "./environment.ts";
import { guessesOf } from "./guesses.ts";
import { appContainer, jobsWithTests } from "./jobs.ts";
import { sourced, type Value } from "./jsonc.ts";
import { chooseServer } from "./server.ts";
import { draftContainers, postgresKeys } from "./services.ts";
import type { DraftStep } from "./steps.ts";
import { draftSuites, modelKeys } from "./suites.ts";
import { testFiles } from "./test-files.ts";
import { chooseTests } from "./tests.ts";

export interface DraftedFixture {
  readonly config: Record<string, Value> & { readonly suites: readonly Value[] };
  /** What is left to do. */
  readonly questions: readonly string[];
  /** The Postgres world that it needs, with its keys in matrix.json. */
  readonly postgres: { readonly from: string; readonly keys: Record<string, Json | undefined> } | undefined;
  readonly eve: boolean;
  readonly team: readonly TeamJob[];
}

/** These make the whole schema anew, so they are not what a deploy runs. */
const RESETS = /^psql |schema:load|db:(setup|reset|test:prepare)|:(fresh|refresh)\b|--force-reset/;
const NO_DATA: Data = { database: undefined, image: undefined, beside: [], redis: undefined, others: [] };

const unlessEmpty = (value: Record<string, Value>): Value => (Object.values(value).some(Boolean) ? value : undefined);

function asMigration(step: DraftStep): DraftStep {
  const run = step.role === "migrate" && RESETS.test(step.line) && step.ecosystem?.migrating?.(step.run);
  return run ? { ...step, run, line: "migrate" } : step;
}

function aboutAgent(root: RepoPart): (string | false)[] {
  return [
    !root.files("evals/**").length &&
      "The agent has no evals yet. Add one to evals/, since a check with no test is red.",
    !root.files("agent/agent.*").some((file) => root.repo.read(file).includes("e2eAgentConfig")) &&
      'The agent runs on its own model. To let worldgate choose the model and the world, spread e2eAgentConfig({ model }) from "worldgate/eve" into its definition.',
  ];
}

/** `worlds` are those of a registry that exists already. */
export function draftFixture(
  repo: Repo,
  workflows: readonly WorkflowJob[][],
  worlds?: readonly string[],
): DraftedFixture {
  const [root] = repo.parts;
  const guesses = guessesOf(repo);
  const eve = root.depends("eve") !== undefined && root.files("agent/**").length > 0;
  const ownTests = testFiles(repo).filter((file) => !(eve && file.startsWith("evals/")));
  const survey = chooseTests(repo, jobsWithTests(workflows, repo), guesses, ownTests);
  const { tests, jobs, leftOut } = survey;
  const inImage = jobs.map(appContainer).find(Boolean);
  const server = eve || inImage ? undefined : chooseServer(survey);
  const running = [...(server ? [server.start, ...server.processes] : []), ...tests];
  const parts = [...new Set([root, ...running.map(({ part }) => part)])];
  const stated = [...survey.steps, ...running];
  const variables = gatherVariables(survey, stated, parts);

  // An app in a container has its data beside it. An agent uses a Postgres world through one package alone.
  const store = root.depends("@workflow/world-postgres");
  const { database, image, beside, redis, others }: Data = inImage
    ? { ...NO_DATA, others: jobs.find(appContainer)?.containers ?? [] }
    : {
        ...chooseData(survey, server, workflows.flat(), variables),
        ...(eve && { database: store ? { engine: "postgres", from: store } : undefined }),
      };
  const postgres = database?.engine === "postgres" ? database : undefined;
  const hasServerEngine = database !== undefined && database.engine !== "sqlite";
  const { compose, mail, reachable } = draftContainers(others, inImage, variables.read, repo);
  const hasApi = server?.processes.some(({ name }) => name === "api") ?? false;
  const ports = variables.read.flatMap(({ name, value }) => (APP_PORT.test(name) && /^\d+$/.test(value) ? value : []));
  const addresses: RunAddresses = {
    engine: database?.engine,
    beside: beside.map(({ engine }) => engine),
    redis: redis !== undefined,
    reachable,
    app:
      inImage?.ports.map(({ published }) => `${published}`) ?? (server && [...server.ports, ...(hasApi ? [] : ports)]),
    hosts: stated.flatMap((step) => step.compose?.host ?? []),
    hasApi,
  };
  const { env, reachesDatabase } = draftEnv(variables, addresses);

  // What cannot be pointed at the run's own database would change the developer's.
  const prepared = eve ? [] : chooseSteps(survey, server, postgres !== undefined);
  const isUnsafe = ({ role, line }: DraftStep): boolean =>
    !reachesDatabase &&
    (role === "seed" || (role === "migrate" && (hasServerEngine || inImage !== undefined || RESETS.test(line))));
  const unsafe = prepared.filter(isUnsafe);
  const steps = prepared.filter((step) => !isUnsafe(step)).map((step) => (postgres ? asMigration(step) : step));
  const cacheable = !env.some(
    ({ name, value }) => /^(VITE|NEXT_PUBLIC|PUBLIC)_/.test(name) && value.includes("WORLDGATE_"),
  );

  const isRegistered = worlds?.includes("postgres") ?? true;
  const migrations = postgres && isRegistered && tests.length ? steps.filter(({ role }) => role === "migrate") : [];
  const reset = migrations.find(({ line }) => RESETS.test(line));
  const suites = [
    eve && sourced({ kind: "eve" }, { from: "the dependency eve in package.json" }),
    ...draftSuites(survey, server, addresses, envOf([...variables.loaded, ...env])),
    reset ? undefined : sourced({ kind: "migration" }, ...migrations),
  ].filter(Boolean);

  const questions = [
    leftOut.length > 0 &&
      `No suite runs ${few(leftOut, 8)}. The check is red until you add a suite and take them out of "leftOut", or write its "reason".`,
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
    ...(eve ? aboutAgent(root) : []),
    ...survey.questions,
    ...guesses("question").map(({ question }) => question),
  ];

  const standIns = [...stated, ...(server?.before ?? [])].filter(({ role }) => role === "stand-in");
  const engines = [...(hasServerEngine && !postgres ? [database] : []), ...beside];
  const services = {
    ...Object.fromEntries(engines.map((each) => [each.engine, sourced({}, each)])),
    redis: sourced({}, redis),
    mail,
    ...Object.fromEntries(
      standIns.map((step) => [slug(step.script ?? "") || "mock", sourced({ start: written(step, addresses) }, step)]),
    ),
    models: tests.some((test) => modelKeys(test).length) ? {} : undefined,
  };
  const extensions = guesses("extension").map(({ extension }) => extension);
  const { files } = variables;
  return {
    config: {
      install: draftInstall(survey, [...steps, ...running]),
      envFile: sourced(files.length > 1 ? files : files[0], ...files.map((from) => ({ from }))),
      env: unlessEmpty(Object.fromEntries(env.map((each) => [each.name, sourced(each.value, each)]))),
      compose,
      services: unlessEmpty(services),
      app: unlessEmpty(draftApp(survey, { steps, server, addresses, cacheable })),
      suites,
      leftOut: leftOut.length ? { tests: leftOut, reason: "" } : undefined,
    },
    questions: [...new Set(questions.filter((each) => typeof each === "string"))],
    postgres: postgres && { from: (image ?? postgres).from, keys: postgresKeys(image, extensions) },
    eve,
    team: jobs.flatMap(({ team }) => team ?? []),
  };
}

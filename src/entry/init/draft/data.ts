// Which database the app has, and which other services.
import type { DbEngine } from "../ecosystems/ecosystem.ts";
import { type TeamContainer, usualContainers } from "../sources/containers.ts";
import { variablesOf } from "../sources/variables.ts";
import type { WorkflowJob } from "../sources/workflows.ts";
import type { Variables } from "./environment.ts";
import { engineIn } from "./jobs.ts";
import type { AppServer } from "./server.ts";
import { engineOfContainer, isMailCatcher, isRedis, isUsed, isViewer } from "./services.ts";
import { firstOfEach } from "./steps.ts";
import type { Survey } from "./tests.ts";

export interface Data {
  readonly database: { readonly engine: DbEngine; readonly from: string } | undefined;
  /** The container that shows the database's version. */
  readonly image: TeamContainer | undefined;
  /** Other engines that the team's job starts and has an address for. Postgres is a world, so it is never among them. */
  readonly beside: readonly { readonly engine: DbEngine; readonly from: string }[];
  readonly redis: { readonly from: string } | undefined;
  /** The containers for which worldgate has no service of its own. */
  readonly others: readonly TeamContainer[];
}

const MANIFEST = /package\.json|\.(toml|txt|mod)$|Gemfile|Pipfile/;

/** A job that starts no database has tests that need none, unless it migrates one or a secret holds its address. */
export function chooseData(
  survey: Survey,
  server: AppServer | undefined,
  workflows: readonly WorkflowJob[],
  variables: Variables,
): Data {
  const { repo, guesses, jobs, steps } = survey;
  const { stated, set, loaded, read } = variables;
  const started = [
    ...jobs.flatMap((job) => job.containers),
    ...steps.flatMap(({ compose }) => compose?.containers ?? []),
  ];
  const known = [...started, ...usualContainers(repo), ...workflows.flatMap((job) => job.containers)];
  const isSecret = (name: RegExp) => set.find((each) => name.test(each.name) && each.value.startsWith("${"));
  const running = known.flatMap((each) =>
    [engineOfContainer(each) ?? []].flat().map((engine) => ({ ...each, engine })),
  );
  // A file of the app's says more than a driver, of which it may have several.
  const configured = guesses("engine").find(({ from }) => !MANIFEST.test(from));
  const guess = engineIn(stated) ?? configured ?? running[0] ?? guesses("engine")[0];
  const job = jobs.find(({ engine }) => engine);
  const migrates = [...steps, ...(server?.before ?? [])].some(({ role }) => role === "migrate");
  const isGuessed = !jobs.length || migrates || guess?.engine === "sqlite" || isSecret(/(DB|DATABASE|POSTGRES)_UR[LI]/);
  const database = job?.engine ? { engine: job.engine, from: job.from } : isGuessed ? guess : undefined;
  const inJobs = [...set, ...loaded, ...steps.flatMap(({ env, from }) => variablesOf(env, from))];
  const wanted = firstOfEach(jobs.length ? started : known, ({ name }) => name);
  return {
    database,
    image: running.find(({ engine }) => engine === database?.engine),
    beside: firstOfEach(
      running.filter(
        ({ engine, name }) =>
          engine !== "postgres" &&
          engine !== database?.engine &&
          started.some((each) => each.name === name) &&
          inJobs.some((each) => each.value.includes(":") && engineIn([each])?.engine === engine),
      ),
      ({ engine }) => engine,
    ),
    redis: wanted.find(isRedis) ?? (jobs.length ? isSecret(/^REDIS_URL$/) : guesses("redis")[0]),
    others: wanted
      .filter((each) => !engineOfContainer(each) && !isRedis(each) && !isViewer(each))
      .filter((each) => isMailCatcher(each) || (!each.built && (started.includes(each) || isUsed(each, read)))),
  };
}

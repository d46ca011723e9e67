// The keys `envFile` and `env`.
import type { RepoPart } from "../sources/repository.ts";
import {
  EXAMPLES,
  exampleFiles,
  LOADED,
  readVariables,
  type Variable,
  variablesInSource,
  variablesOf,
} from "../sources/variables.ts";
import { carryOver, mapVariable, type RunAddresses } from "./addresses.ts";
import { type DraftStep, firstOfEach } from "./steps.ts";
import type { Survey } from "./tests.ts";

export interface Variables {
  /** Those of the team's job, or else the example files, without the broken ones. */
  readonly files: readonly string[];
  /** What the files set, the strongest last. */
  readonly loaded: readonly Variable[];
  /** What the job sets, and what the ecosystem needs. */
  readonly set: readonly Variable[];
  /** What a workflow or an env file states, the strongest first. */
  readonly stated: readonly Variable[];
  /** Each variable that the app reads, with the first value that any place gives it. */
  readonly read: readonly Variable[];
}

/** `parts` are those that have a server or tests. */
export function gatherVariables(survey: Survey, steps: readonly DraftStep[], parts: readonly RepoPart[]): Variables {
  const { repo, guesses, jobs, tests } = survey;
  const named = [...jobs.flatMap((job) => job.envFiles), ...tests.flatMap((test) => test.browsing?.envFiles ?? [])];
  const files = [...new Set([...(jobs.length ? [] : parts.flatMap(exampleFiles)), ...named])];
  const loaded = files.flatMap((file) => readVariables(repo, file));
  const needed = guesses("env").flatMap(({ env, part, from }) => (parts.includes(part) ? variablesOf(env, from) : []));
  const stated = [
    ...steps.flatMap(({ env, from, role }) => (role === "test" || role === "provided" ? [] : variablesOf(env, from))),
    ...jobs.flatMap((job) => job.variables),
    ...needed,
    ...files.toReversed().flatMap((file) => readVariables(repo, file)),
    ...repo.parts
      .flatMap((part) => [LOADED, EXAMPLES].flatMap(part.files))
      .flatMap((file) => readVariables(repo, file)),
  ];
  const all = [
    ...stated,
    ...repo.parts.flatMap(variablesInSource),
    ...guesses("reads").flatMap(({ reads, from }) => variablesOf(reads, from)),
  ];
  return {
    files: files.filter((file) => ![...repo.faults].some((fault) => fault.startsWith(`${file}:`))),
    loaded,
    set: [...(jobs[0]?.variables ?? []), ...needed],
    stated,
    read: firstOfEach([...all.filter(({ value }) => value), ...all], ({ name }) => name),
  };
}

/** `reachesDatabase` says that the app reads a variable that leads to the run's own database. */
export function draftEnv(
  { set, read }: Variables,
  addresses: RunAddresses,
): { env: Variable[]; reachesDatabase: boolean } {
  const changed = (all: readonly Variable[], change: typeof carryOver): Variable[] =>
    all.flatMap((each) => {
      const value = change(each.name, each.value, addresses);
      return value === undefined ? [] : { ...each, value };
    });
  const mapped = changed(read, mapVariable);
  const env = [...changed(set, carryOver), ...mapped.filter(({ name, value }) => value !== `\${${name}}`)];
  const reads = (variable: RegExp): boolean => mapped.some(({ value }) => variable.test(value));
  return {
    env: firstOfEach(env, ({ name }) => name),
    // With a host alone, the app would take the usual port, where the developer's own server listens.
    reachesDatabase:
      reads(/\$\{((DATABASE|MYSQL|MONGODB)_URL|WORLDGATE_DATA)\}/) ||
      (reads(/\$\{(PG|MYSQL_)HOST\}/) && reads(/\$\{(PG|MYSQL_)PORT\}/)),
  };
}

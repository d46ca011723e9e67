// The variables that the app reads, with the values that its tracked env files and its source give them.
import { posix } from "node:path";
import { parseEnvFile } from "../../../host/input/env-file.ts";
import type { Env } from "../../../model/data.ts";
import { isOfTests, type Repo, type RepoPart, withoutComments } from "./repository.ts";

export interface Variable {
  readonly name: string;
  /** Empty where only the name is known. */
  readonly value: string;
  readonly from: string;
}

export const EXAMPLES = "{.env.dist,{.,}env*{example,sample,template}*,{.,}example.env}";
const FOR_TESTS = ".env.{test,testing,ci,e2e}";
/** The app loads these by itself. */
export const LOADED = "{.env,app.env,.env.{test,testing,development}}";

export const variablesOf = (env: Env, from: string): Variable[] =>
  Object.entries(env).map(([name, value]) => ({ name, value, from }));

export const envOf = (variables: readonly Variable[]): Env =>
  Object.fromEntries(variables.map(({ name, value }) => [name, value]));

/** The lines around a broken one still count. */
export function readVariables(repo: Repo, file: string): Variable[] {
  const { entries, fault } = parseEnvFile(repo.read(file), file);
  if (fault) repo.faults.add(fault.message);
  return entries.map(({ name, value }) => ({ name, value, from: file }));
}

/** The example file that a developer would copy to `.env`, and the file for tests that goes over it. */
export function exampleFiles(part: RepoPart): string[] {
  const examples = part.files(EXAMPLES).sort((a, b) => a.length - b.length);
  return [...examples.slice(0, 1), ...part.files(FOR_TESTS).slice(0, 1)];
}

const NAME = "([A-Z][A-Z\\d_]*)";
const FALLBACK = `(?:["']?\\]?\\s*(?:\\|\\||\\?\\?|,(?:\\s*default\\s*=)?)\\s*(?:["'\`]([^"'\`\\n]*)|(\\d+)))?`;
const SOURCE = "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,svelte,vue,py,rb,php,go,prisma}";
/** Where names stand, and how each is written. The groups are the name and its default. */
const PLACES: readonly (readonly [string[], RegExp])[] = [
  // Vite's own BASE_URL is a path.
  [[SOURCE], new RegExp(`\\b(?<!import\\.meta\\.(?=env\\.BASE_URL))env\\.${NAME}\\b${FALLBACK}`, "g")],
  [
    [SOURCE, "config/*.yml"],
    new RegExp(
      `\\b(?:env\\w*|ENV|[gG]etenv|LookupEnv|config)(?:\\.\\w+)?\\s*[[(:]\\s*["']${NAME}(?=["'])${FALLBACK}`,
      "g",
    ),
  ],
  // The fields of a settings class, as pydantic reads them, and of a schema that validates the environment.
  [["**/{config,settings}.py"], new RegExp(`^ {4}${NAME}: [^=\\n]+(?:= ["']([^"'\\n]*))?`, "gm")],
  [["**/{env,config}.{js,mjs,ts}"], new RegExp(`^\\s+${NAME}: (?:z|Joi|Env)\\b`, "gm")],
  [[SOURCE], new RegExp(`[{,]\\s*${NAME}(?=[^{}]{0,400}\\}\\s*=\\s*process\\.env\\b)`, "g")],
];

/** Those of the app come before those of its tests. */
export function variablesInSource(part: RepoPart): Variable[] {
  const found = PLACES.flatMap(([globs, pattern]) =>
    globs.flatMap(part.files).flatMap((from) =>
      [...withoutComments(part.repo.read(from)).matchAll(pattern)].map(([, name = "", text, number]) => ({
        name,
        value: text ?? number ?? "",
        from,
      })),
    ),
  );
  const rank = ({ from }: Variable): number => Number(isOfTests(posix.relative(part.dir, from)));
  return found.sort((a, b) => rank(a) - rank(b));
}

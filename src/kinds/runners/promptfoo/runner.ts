import { join, relative, resolve } from "node:path";
import { findFiles } from "../../../host/input/glob.ts";
import { textOf, written } from "../hooks.ts";
import type { Run, TestRunner } from "../runner.ts";
import { anyOf, literal, quote, unquote } from "../words.ts";
import { editsOf } from "./edits.ts";
import { BY_VARS, casesIn, GROUP, SHOWN } from "./output.ts";

const OUTPUT = "promptfoo.json";
const configs = ["promptfooconfig.{yaml,yml,json,js,cjs,mjs,ts,cts,mts}"];

/** `--filter-pattern` drops each test that has no description. This keeps those whose variables fit a wanted name. */
const filter = (
  pattern: string,
  names: readonly string[],
): string => `const [pattern, names] = ${JSON.stringify([pattern, names])};
const fits = (name) => ([key, value]) =>
  typeof value !== "string" || value.startsWith("file://") || !name.includes(key + "=") ||
  name.includes(key + "=" + value.slice(0, ${SHOWN}).replace(/\\s/g, " "));
const isWanted = ({ description, vars = {} }) =>
  description ? RegExp(pattern).test(description) : names.some((name) => Object.entries(vars).every(fits(name)));
exports.beforeAll = ({ suite }) => ({ suite: { ...suite, tests: suite.tests?.filter(isWanted) } });
`;

/** Its configuration, from the fixture's directory. */
function configOf({ args, dir, home }: Run): string | undefined {
  const words = args.flatMap((word) => unquote(word).split(/(?<=^--config)=/));
  const at = words.findIndex((word) => word === "-c" || word === "--config");
  const [file] = at < 0 ? findFiles(configs, dir, []) : words.slice(at + 1);
  return file && relative(home, resolve(dir, file));
}

export const promptfoo: TestRunner = {
  name: "promptfoo",
  called: /^promptfoo(@\S+)? eval(?= |$)/,
  configs,
  // An answer from its cache says nothing about this run, and would make every rerun the same.
  env: () => ({ PROMPTFOO_CACHE_ENABLED: "false" }),
  report: ({ args, scratch }) => ({ args: [...args, "--no-cache", "-o", quote(join(scratch, OUTPUT))] }),
  read(run, junit) {
    const cases = casesIn(textOf(run, OUTPUT), configOf(run));
    return cases ? { cases, problems: [] } : junit;
  },

  select(run, { files, cases }) {
    if (files || !cases || cases.except) return undefined;
    const names = cases.names.map(({ name }) => name);
    const byVars = names.filter((name) => name.startsWith(BY_VARS));
    // A name may have gained its variables in brackets.
    const descriptions = names.flatMap((name) => [
      name,
      ...[...name.matchAll(/ \[/g)].map(({ index }) => name.slice(0, index)),
    ]);
    const pattern = `^${anyOf(descriptions.map(literal))}$`;
    const added = byVars.length
      ? ["--extension", `file://${written(run, "promptfoo-filter.cjs", filter(pattern, byVars))}:beforeAll`]
      : ["--filter-pattern", pattern];
    return { args: [...run.args, ...added.map(quote)] };
  },

  edits(changed, cases, read) {
    const config = cases.find(({ group }) => group === GROUP)?.file;
    return config ? editsOf(config, changed, cases, read) : undefined;
  },
};

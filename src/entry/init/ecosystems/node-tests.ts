// Node's test runners, and which files each one runs.
import { posix } from "node:path";
import picomatch from "picomatch";
import * as z from "zod";
import { parseYaml } from "../../../host/input/yaml.ts";
import { attempt } from "../../../model/errors.ts";
import { readJsConfig } from "../sources/js-config.ts";
import { holds } from "../sources/repository.ts";
import { flagValues } from "../sources/shell.ts";
import { type Ecosystem, type TestCall, when } from "./ecosystem.ts";
import { SCRIPT, script, withBins } from "./node.ts";

export const JS = /\.[cm]?[jt]sx?$/;
export const USUAL = "**/*.{test,spec}.?(c|m)[jt]s?(x)";

const pattern = z.union([z.string(), z.instanceof(RegExp)]);
export const patterns = z
  .union([pattern.transform((one) => [one]), z.array(pattern)])
  .optional()
  .catch(undefined);
export const text = z.string().optional().catch(undefined);
type Patterns = z.output<typeof patterns>;

/** Whether a file under `dir` matches one of the globs or regular expressions. */
export function matching(dir: string, all: Patterns = []): (file: string) => boolean {
  const tests = all.map((each) =>
    typeof each === "string"
      ? picomatch(each.replace(/^(<rootDir>|\.)\//, "") || ".", { dot: true })
      : each.test.bind(each),
  );
  return (file) => holds(dir, file) && tests.some((test) => test(posix.relative(dir, file)));
}

/** The configuration that the call names, or the usual one in its directory. */
export function configOf({ part, dir, args }: TestCall, usual: string, flag = /^(-c|--config)$/): string | undefined {
  const [named] = flagValues(args, flag).map((path) => posix.join(dir, path));
  if (named && part.repo.has(named)) return named;
  return part.repo.files.findLast(matching(named ?? dir, [usual]));
}

const jestKeys = z
  .object({
    rootDir: text,
    testRegex: patterns,
    testMatch: patterns,
    testPathIgnorePatterns: patterns,
    roots: patterns,
  })
  .catch({});
const vitestKeys = z
  .object({ test: z.object({ include: patterns, exclude: patterns, dir: text }) })
  .catch({ test: {} });
const mochaKeys = z.object({ spec: patterns, recursive: z.boolean().optional() }).catch({});

export const nodeTests: Ecosystem = {
  runners: [
    {
      name: "vitest",
      keys: ({ run }) => ({
        defaults: { NODE_ENV: "test" },
        // A run does not know that Vite+ calls Vitest.
        ...(/\bvp test/.test(run) && {
          run: `${run} --reporter=default --reporter=junit --outputFile.junit="$WORLDGATE_REPORT"`,
        }),
      }),
      called: /^(vitest(\.mjs)?|vp test)( (run|watch))?(?= |$)(?! (bench|list|typecheck))/,
      files: JS,
      picks(call) {
        const file = configOf(call, `vitest.config.${SCRIPT}`) ?? configOf(call, `vite.config.${SCRIPT}`);
        const { include = [USUAL], exclude, dir = "." } = vitestKeys.parse(readJsConfig(call.part.repo, file)).test;
        const root = posix.join(call.dir, flagValues(call.args, /^--(dir|root)$/)[0] ?? dir);
        const [isIn, isOut] = [matching(root, include), matching(root, exclude)];
        return (path) => isIn(path) && !isOut(path);
      },
    },
    {
      name: "jest",
      keys: () => ({ defaults: { NODE_ENV: "test" } }),
      called: /^jest(\.js)?(?= |$)/,
      files: JS,
      picks(call) {
        const { repo } = call.part;
        const file = configOf(call, "jest.config.*");
        const manifest = z
          .object({ jest: z.unknown() })
          .safeParse(readJsConfig(repo, posix.join(call.dir, "package.json")));
        const config = jestKeys.parse(file ? readJsConfig(repo, file) : manifest.data?.jest);
        const root = posix.join(file ? posix.dirname(file) : call.dir, config.rootDir ?? ".");
        const fits = (all: Patterns = [], path: string): boolean =>
          all.some((each) =>
            attempt(() => RegExp(`${each}`.replace("<rootDir>", "^")).test(`/${posix.relative(root, path)}`)),
          );
        const isIn = matching(root, config.testMatch ?? ["**/__tests__/**", USUAL]);
        const inRoots = matching(root, config.roots?.map((each) => `${each}/**`.replace("//", "/")) ?? ["**"]);
        return (path) =>
          inRoots(path) &&
          (config.testRegex ? fits(config.testRegex, path) : isIn(path)) &&
          !fits(config.testPathIgnorePatterns, path);
      },
    },
    {
      name: "mocha",
      called: /^_?mocha(\.js)?(?= |$)/,
      files: JS,
      picks(call, named) {
        const { repo } = call.part;
        const file = configOf(call, ".mocharc.*", /^--config$/) ?? "";
        const value = /\.ya?ml$/.test(file)
          ? repo.tolerate(() => parseYaml(repo.read(file), file).value)
          : readJsConfig(repo, file);
        const { spec = [], recursive = call.args.includes("--recursive") } = mochaKeys.parse(value);
        // A folder stands for the files directly in it.
        const all = [...spec, ...(named ? call.args : spec.length ? [] : ["test"])].map((each) =>
          `${each}`.replace(/\/$/, ""),
        );
        const globs = all.flatMap((each) => [each, `${each}/${recursive ? "**" : "*"}`]);
        return matching(call.dir, globs);
      },
    },
    {
      name: "node-test",
      called: /^(node|tsx)(?=( \S+)* --test( |$))/,
      files: JS,
      picks(call, named) {
        const isUsual = matching(call.dir, ["**/{test/**,*[._-]test.*,test-*,test.*}"]);
        return (path) => named || isUsual(path);
      },
    },
    {
      name: "bun",
      called: /^bun test(?= |$)/,
      files: /[._](test|spec)\.[jt]sx?$/,
      keys: ({ run }) => ({ run: `${run} --reporter=junit --reporter-outfile="$WORLDGATE_REPORT"` }),
    },
    {
      name: "cucumber",
      called: /^cucumber-js(?= |$)/,
      files: /\.feature$/,
      keys: ({ run }) => ({ run: `${run} --format "junit:$WORLDGATE_REPORT"` }),
    },
    {
      name: "test",
      called: /^(ava|tap|tape|uvu|jasmine|karma start|ng test|react-scripts test|lab|borp)(?= |$)/,
      files: JS,
    },
  ],
  guess(part) {
    const names = Object.keys(part.manifest?.scripts ?? {})
      .filter((name) => /^(test|e2e|cy|cypress|playwright|evals?)(:|$)/.test(name))
      .filter((name) => !/watch|debug|\bui\b|dev|docker|update|open|headed|live|record/.test(name));
    // Those for CI come first, and `test` before them all.
    const rank = (name: string): number =>
      name === "test" ? 0 : /\b(ci|run)\b/.test(name) ? 1 : /cov/.test(name) ? 3 : 2;
    return [
      ...names.sort((a, b) => rank(a) - rank(b)).map((name) => script(part, "test", name)),
      ...part.files(`**/playwright.config.${SCRIPT}`).map((file) => {
        const path = posix.relative(part.dir, file);
        return when(file, { test: withBins(part, `playwright test${path.includes("/") ? ` --config ${path}` : ""}`) });
      }),
      when(part.files(`cypress.config.${SCRIPT}`)[0], { test: withBins(part, "cypress run") }),
      ...["vitest run", "jest", "mocha"].map((call) =>
        when(part.depends(call.replace(" run", "")), { test: withBins(part, call) }),
      ),
    ];
  },
};

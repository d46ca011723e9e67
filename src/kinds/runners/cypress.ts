import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findFiles } from "../../host/input/glob.ts";
import { attribute, children } from "../suites/junit/xml.ts";
import type { Run, TestRunner, Words } from "./runner.ts";
import { hasFlag, quote, unquote } from "./words.ts";

const configs = ["cypress.config.*"];
const isSpec = (word: string, index: number, args: Words): boolean =>
  /^(--spec|-s)(=|$)/.test(word) || /^(--spec|-s)$/.test(args[index - 1] ?? "");

/** The globs that a key of the configuration holds, or `undefined` when only running it would tell. */
function globsAt(config: string, key: string, otherwise: string[]): string[] | undefined {
  const places = config.split(new RegExp(`\\b${key}\\b`)).slice(1);
  if (!places.length) return otherwise;
  const value = /^\s*:\s*((["'])[^"'\n]*\2|\[(\s*(["'])[^"'\n]*\4\s*,?)*\s*\])\s*[,}]/.exec(places[0] ?? "")?.[1];
  return places.length === 1 ? value?.match(/(["'])[^"'\n]*\1/g)?.map((glob) => glob.slice(1, -1)) : undefined;
}

/** Cypress has no command that lists its files. */
function specsOf({ args, dir }: Run): string[] {
  if (hasFlag(args, "--component", "--config-file", "-C", "--project", "-P", "--parallel")) return [];
  const [file] = findFiles(configs, dir, []);
  const config = `${file ? readFileSync(join(dir, file), "utf8") : ""}\n${args.join(" ")}`;
  const wanted = globsAt(config, "specPattern", ["cypress/e2e/**/*.cy.{js,jsx,ts,tsx}"]);
  const unwanted = globsAt(config, "excludeSpecPattern", []);
  if (!wanted || !unwanted) return [];
  const ignore = ["node_modules/**", ...unwanted].map((glob) => `**/${glob}`);
  const specs = wanted.flatMap((glob) => findFiles([glob], dir, ignore));
  const named = args.filter(isSpec).flatMap((word) =>
    unquote(word)
      .replace(/^(--spec|-s)=?/, "")
      .split(","),
  );
  const chosen = new Set(findFiles(named.filter(Boolean), dir, ignore));
  return named.length ? specs.filter((spec) => chosen.has(spec)) : specs;
}

export const cypress: TestRunner = {
  name: "cypress",
  called: /^cypress run(?= |$)/,
  configs,
  report({ args, hasReport, scratch }) {
    const options = `--reporter-options=mochaFile=${join(scratch, "reports", "[hash].xml")}`;
    return { args: hasReport ? args : [...args, "--reporter=junit", quote(options)] };
  },

  /** It writes a report for each file, and names that file on the first suite alone. */
  correctSuite(root, _suite, cases) {
    const [first = {}] = children(root, "testsuite");
    const file = attribute(first, "name") === "Root Suite" ? attribute(first, "file") : undefined;
    return file ? { cases: cases.map((each) => ({ ...each, file: each.file ?? file })), problems: [] } : undefined;
  },

  standsFor: ({ name, file }, others) =>
    name.includes("An uncaught error was detected outside of a test")
      ? others.filter((other) => other.file === file)
      : undefined,

  list: () => undefined,
  listed: (run) => specsOf(run).map((file) => ({ file })),

  select({ args }, { files }) {
    if (!files || files.run.some(({ path }) => /[,[\]{}()*]/.test(path))) return undefined;
    const others = args.filter((...each) => !isSpec(...each));
    return { args: [...others, quote(`--spec=${files.run.map(({ path }) => path).join(",")}`)] };
  },
};

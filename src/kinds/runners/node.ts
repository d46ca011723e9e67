import { existsSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import * as z from "zod";
import type { Case } from "../../model/result.ts";
import { few } from "../../model/words.ts";
import { withQuotes } from "../suites/junit/xml.ts";
import { LISTING, RECORD, recorded, written } from "./hooks.ts";
import type { TestRunner, Words } from "./runner.ts";
import { hasFlag, isOperand, literal, quote } from "./words.ts";

const UNFINISHED = "node-unfinished.ndjson";
const PLACES = "node-places.ndjson";

/**
 * Records each test's file, what a file that crashed printed last, and each test that was queued and never reported.
 * A file that ends in order sends a summary.
 */
const reporter = `${RECORD}module.exports = async function* (events) {
  const [queued, printed] = [new Map(), new Map()];
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const names = queued.get(data.file) ?? queued.set(data.file, []).get(data.file);
    const path = require("node:path").resolve(data.file);
    if (type === "test:stderr") printed.set(path, ((printed.get(path) ?? "") + data.message).slice(-4000));
    else if (type === "test:summary") names.length = 0;
    else if (type === "test:enqueue" && !data.file.endsWith(data.name)) names.push(data.name);
    else if (/^test:(pass|fail)$/.test(type)) {
      if (names.includes(data.name)) names.splice(names.indexOf(data.name), 1);
      const parent = data.details?.type !== "suite" && data.details?.error?.failureType === "subtestsFailed";
      const crash = data.details?.error?.exitCode ? printed.get(path) : undefined;
      record("${PLACES}", { name: data.name, file: data.file, failed: type === "test:fail", parent, crash });
    }
  }
  for (const name of [...queued.values()].flat()) record("${UNFINISHED}", name);
};
`;

/** Node queues every file before the first has ended. As a preload, this ends that first one before it loads. */
const lister = `${RECORD}if (process.env.NODE_TEST_CONTEXT) process.exit(0);
module.exports = async function* (events) {
  for await (const { type, data } of events) {
    if (type === "test:enqueue") record("${LISTING}", { file: data.name });
    else if (/^test:(pass|fail)$/.test(type)) process.exit(0);
  }
};
`;

const isFileArgument = isOperand(
  /^(-r|-C|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|test-(reporter(-destination)?|concurrency|timeout|(name|skip)-pattern|shard|isolation|global-setup|coverage-\w+)))$/,
);

/** Node takes no flag after a file, and wants a destination for each reporter once there are two. */
function withReporters(args: Words, ...added: [name: string, destination: string][]): Words {
  const own = hasFlag(args, "--test-reporter") && !hasFlag(args, "--test-reporter-destination");
  const flags = added.flatMap(([name, to]) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`]);
  return [...flags.map(quote), ...(own ? ["--test-reporter-destination=stdout"] : []), ...args];
}

const isScript = ({ name, group }: Case): boolean => group === "test" && /\.[cm]?[jt]sx?$/.test(name);

function isFile(each: Case): boolean {
  const { name, status, file } = each;
  if (!isScript(each) || status !== "passed") return false;
  // Node 20 gives no case a file, and names a file's own case by its whole path.
  return file ? `/${file}`.endsWith(`/${name.replace(/^(\.*\/)+/, "")}`) : isAbsolute(name) && existsSync(name);
}

const place = z.object({
  name: z.string(),
  file: z.string(),
  failed: z.boolean(),
  parent: z.boolean(),
  crash: z.string().optional(),
});

/** Node prints the line that threw before the error, and its own version after it. */
const errorIn = (crash: string): string =>
  crash
    .slice(Math.max(0, crash.search(/^\w*Error\b/m)))
    .replace(/^Node\.js v.*/m, "")
    .trim();

export const node: TestRunner = {
  name: "node",
  called: /^(node|tsx)(?=( \S+)* --test( |$))/,

  report(run) {
    const own: [string, string][] = [[written(run, "node-reporter.cjs", reporter), "stderr"]];
    if (!run.hasReport) own.push(["junit", run.report]);
    if (!hasFlag(run.args, "--test-reporter")) own.push(["spec", "stdout"]);
    // Node warns of a leak when there are three reporters, unless it is told to expect them.
    const roomy = written(
      run,
      "node-listeners.cjs",
      "if (!process.env.NODE_TEST_CONTEXT) require('node:events').defaultMaxListeners = 30;",
    );
    return { args: [quote(`--require=${roomy}`), ...withReporters(run.args, ...own)] };
  },

  read(run, junit) {
    if (!junit) return undefined;
    const files = new Map<string, string[]>();
    const places = recorded(run, PLACES, place);
    for (const { name, file, failed } of places) {
      const key = `${failed} ${name}`;
      if (!files.get(key)?.push(file)) files.set(key, [file]);
    }
    const withSubtests = new Set(places.filter(({ parent }) => parent).map(({ file }) => file));
    const crashes = new Map(places.flatMap(({ name, crash }) => (crash ? [[name, errorIn(crash)] as const] : [])));
    // Node before 24 names no file. A subtest runs only within its parent, which JUnit does not name.
    const cases = junit.cases.map((each) => {
      const file = files.get(`${each.status === "failed"} ${each.name}`)?.shift();
      if (!file) return each;
      const message = crashes.get(each.name) || each.message;
      return {
        ...each,
        message,
        file: each.file ?? relative(run.home, file),
        serial: withSubtests.has(file) || undefined,
      };
    });
    const unfinished = recorded(run, UNFINISHED, z.string());
    const early = `a test file exited before these tests were reported: ${few(unfinished, 10)}. Remove its process.exit(), or use --test-force-exit`;
    return { cases, problems: unfinished.length ? [...junit.problems, early] : junit.problems };
  },

  /** It reports a file that ran no test, and an empty `describe`, each as a case that passed. */
  correctFile(cases, bytes) {
    if (!cases.some(({ group }) => group === "test")) return cases;
    const counts = [...bytes.toString("latin1").matchAll(/<!-- pass (\d+) -->/g)].map(([, each]) => Number(each));
    // Its own count takes in those files, and no `describe`.
    const files = new Set(cases.filter(isFile));
    const nonePassed = counts.length > 0 && counts.reduce((sum, each) => sum + each) <= files.size;
    return cases.map((each) => {
      if (each.group !== "test") return each;
      const name = withQuotes(each.name);
      return each.status === "passed" && (nonePassed || files.has(each))
        ? { ...each, name, status: "skipped", message: `${name} ran no test. A plain script needs "report": "none".` }
        : { ...each, name };
    });
  },

  standsFor: (failure, others) => (isScript(failure) ? others.filter(({ file }) => file === failure.file) : undefined),

  list(run) {
    // With no process for each file, the listing would run the tests.
    if (run.args.some((word) => /isolation/.test(word))) return undefined;
    const hook = written(run, "node-list.cjs", lister);
    return { args: [quote(`--require=${hook}`), ...withReporters(run.args, [hook, "stderr"])] };
  },

  select({ args }, { files, cases }) {
    // It can name cases to run and not cases to leave out. It never stops at a failure, so those are all that is due.
    const names = hasFlag(args, "--test-name-pattern") ? [] : ((cases?.except ? cases.rest : cases?.names) ?? []);
    const patterns = names.map(({ name }) => quote(`--test-name-pattern=^${literal(name)}$`));
    if (!files) return { args: [...patterns, ...args] };
    const flags = args.filter((...each) => !isFileArgument(...each));
    return { args: [...patterns, ...flags, ...files.run.map(({ path }) => quote(path))] };
  },
};

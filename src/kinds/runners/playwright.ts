import { existsSync } from "node:fs";
import { relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import type { Case } from "../../model/result.ts";
import type { CaseName } from "../../model/selection.ts";
import { attribute } from "../suites/junit/xml.ts";
import { LISTING, RECORD, recorded, written } from "./hooks.ts";
import type { Run, TestRunner, Words } from "./runner.ts";
import { anyOf, hasFlag, literal, quote } from "./words.ts";

const CASES = "playwright-cases.ndjson";

/**
 * Playwright adds this reporter to the project's own. A setup project is one that another needs, unless the command
 * asks for it under a name that does not say so: teams also use `dependencies` to put real tests in order.
 */
const reporter = `${RECORD}module.exports = class {
  printsToStdio = () => false;
  onBegin(config, suite) {
    const needed = new Set(config.projects.flatMap((each) => [...(each.dependencies ?? []), each.teardown]));
    const asked = process.argv.map((word) => word.replace("--project=", ""));
    this.isSetup = (name) => needed.has(name) && (!asked.includes(name) || /set-?up|teardown|auth|login|seed/i.test(name));
    this.suite = suite;
    if (!asked.includes("--list")) return;
    const whyNotCopy = config.webServer || process.env.WORLDGATE_WEB_SERVERS
      ? 'Playwright starts a webServer on a fixed port. Start that as "app.start" or in "app.processes", and set "playwright"'
      : undefined;
    for (const project of suite.suites.filter(({ title }) => !this.isSetup(title)))
      for (const { location, title } of project.suites) record("${LISTING}", { file: location.file, group: title, whyNotCopy });
  }
  onEnd() {
    for (const test of this.suite?.allTests() ?? []) {
      const [, project, group, ...titles] = test.titlePath();
      let serial = false;
      for (let suite = test.parent; suite; suite = suite.parent) serial ||= suite._parallelMode === "serial";
      const errors = test.results.find(({ errors }) => errors.length)?.errors ?? [];
      record("${CASES}", {
        project, group, name: titles.join(" › "), ...test.location, serial, setup: this.isSetup(project),
        outcome: test.outcome(), tries: test.results.length, start: test.results[0]?.startTime.getTime(),
        seconds: Math.max(0, test.results.at(-1)?.duration ?? 0) / 1000,
        message: errors.map((error) => error.stack ?? error.message ?? error.value).join("\\n"),
      });
    }
  }
};
`;

const line = z.object({
  project: z.string(),
  group: z.string(),
  name: z.string(),
  file: z.string(),
  line: z.int(),
  serial: z.boolean(),
  setup: z.boolean(),
  outcome: z.enum(["skipped", "expected", "unexpected", "flaky"]),
  tries: z.int(),
  start: z.number().optional(),
  seconds: z.number(),
  message: z.string(),
});
type Line = z.output<typeof line>;

/** What JUnit does not say. */
function factsOf(run: Run, { file, line, start, setup, serial }: Line): Partial<Case> {
  return { file: relative(run.home, file), line, start, setup: setup || undefined, serial: serial || undefined };
}

function caseOf({ name, group, project, outcome, tries, seconds, message }: Line): Case {
  return {
    name,
    group,
    project: project || undefined,
    status: outcome === "skipped" ? "skipped" : outcome === "unexpected" ? "failed" : "passed",
    message: outcome === "expected" ? undefined : stripVTControlCharacters(message) || undefined,
    tries: outcome === "flaky" ? tries : undefined,
    seconds,
  };
}

const keyOf = ({ project = "", group, name }: CaseName): string => JSON.stringify([project, group, name]);

/** `--grep` sees the project, the file and the titles, with spaces between them and tags after each. */
function titlePattern({ project, group, name }: CaseName): string {
  const start = `${project ? `^\\s*${literal(project)}` : ""} ${group ? literal(group) : "\\S+\\.[cm]?[jt]sx?"}`;
  return `${[start, ...name.split(" › ").map(literal)].join("(?: @\\S+)* +")}(?: @\\S+)*$`;
}

/** Gives it the configuration that uses the app's server, unless the command names one. */
function withConfig({ args, env }: Run): Words {
  const config = env.WORLDGATE_PLAYWRIGHT_CONFIG;
  return config && !hasFlag(args, "-c", "--config") ? [...args, quote(`--config=${config}`)] : args;
}

export const playwright: TestRunner = {
  name: "playwright",
  called: /^playwright test(?= |$)/,
  configs: ["playwright*.config.*"],
  reportVariables: ["PLAYWRIGHT_JUNIT_OUTPUT_FILE", "PLAYWRIGHT_JUNIT_OUTPUT_NAME"],
  env: (run) => ({
    PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: "1",
    PW_TEST_REPORTER: written(run, "playwright-reporter.cjs", reporter),
  }),
  report: (run) => ({ args: withConfig(run) }),

  read(run, junit) {
    const lines = recorded(run, CASES, line);
    // A report that is there and cannot be read stays unreadable.
    if (!lines.length || (!junit && existsSync(run.report))) return junit;
    if (!junit) return { cases: lines.map((each) => ({ ...caseOf(each), ...factsOf(run, each) })), problems: [] };
    const byKey = new Map(lines.map((each) => [keyOf(each), each]));
    const cases = junit.cases.map((each) => {
      const found = byKey.get(keyOf(each)) ?? byKey.get(keyOf({ ...each, name: each.name.replace(/^\[.*?\] /, "") }));
      return found ? { ...each, ...factsOf(run, found) } : each;
    });
    return { ...junit, cases };
  },

  /** It alone gives the root an id. Its "hostname" is the project, such as a browser. */
  correctSuite(root, suite, cases) {
    const project = "id" in root ? attribute(suite, "hostname") : undefined;
    return project ? { cases: cases.map((each) => ({ ...each, project })), problems: [] } : undefined;
  },

  list: (run) => ({ args: [...withConfig(run), "--list", "--reporter=null"] }),

  /** A pattern works in every version, narrows the command's own filters, and spares the setup projects. */
  select({ args }, { files, cases }) {
    const [greps, inverts] = [hasFlag(args, "-g", "--grep"), hasFlag(args, "-G", "--grep-invert")];
    if (greps && inverts) return undefined;
    const skipped = files?.skip.map(({ group = "" }) => literal(group)) ?? [];
    const kept = [
      skipped.length ? `(?![^]*(?:^| )${anyOf(skipped)} )` : "",
      cases ? `(?${cases.except ? "!" : "="}[^]*${anyOf(cases.names.map(titlePattern))})` : "",
    ].join("");
    return { args: [...args, quote(greps ? `--grep-invert=/^(?!${kept})/` : `--grep=/^${kept}/`)] };
  },
};

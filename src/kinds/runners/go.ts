import * as z from "zod";
import type { Case, Report } from "../../model/result.ts";
import type { Selection } from "../../model/selection.ts";
import { recorded } from "./hooks.ts";
import type { Run, TestRunner, Words } from "./runner.ts";
import { anyOf, hasFlag, literal, quote } from "./words.ts";

const EVENTS = "go-events.ndjson";
/** What gotestsum calls a package that failed outside its tests, as in its build or its `TestMain`. */
const PACKAGE = "TestMain";

const event = z.object({
  Action: z.string(),
  Package: z.string().default(""),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().default(""),
  Elapsed: z.number().optional(),
});
const statuses: Readonly<Record<string, Case["status"]>> = { pass: "passed", fail: "failed", skip: "skipped" };

/** Reads what `go test -json` printed. A test that began and never ended has failed, as in a panic or a timeout. */
function readEvents(run: Run): Report | undefined {
  const events = recorded(run, EVENTS, event);
  const cases = new Map<string, Case>();
  const output = new Map<string | undefined, string>();
  const failed = new Set<string>();
  for (const { Action, Package: group, Test: name, Output, Elapsed: seconds, ImportPath, FailedBuild } of events) {
    const key = ImportPath ?? `${group} ${name}`;
    const status = Action === "run" ? "failed" : statuses[Action];
    output.set(key, (output.get(key) ?? "") + Output);
    // With -count, a later pass must not hide a failure.
    if (!status || failed.has(key) || (!name && (Action !== "fail" || failed.has(group)))) continue;
    if (Action === "fail") failed.add(key).add(group);
    const message = status === "passed" ? undefined : (output.get(FailedBuild) ?? output.get(key))?.trim();
    cases.set(key, { name: name ?? PACKAGE, group, status, seconds, message: message || undefined });
  }
  return events.length ? { cases: [...cases.values()], problems: [] } : undefined;
}

/** Go can name only whole top-level tests across packages. */
function byName(args: Words, { cases }: Selection): Words | undefined {
  if (!cases || hasFlag(args, "-run", "-skip", "-args")) return undefined;
  const top = ({ name }: Pick<Case, "name">): string => name.replace(/\/.*/s, "");
  const due = new Set(cases.rest?.map(top));
  const names = cases.names.map(top).filter((name) => !due.has(name));
  return names.length ? [quote(`-${cases.except ? "skip" : "run"}=^${anyOf(names.map(literal))}$`)] : undefined;
}

export const go: TestRunner = {
  name: "go",
  called: /^go test(?= |$)/,
  // A result from Go's cache would prove nothing about this world.
  report: ({ args, hasReport }) => ({
    args: [...(hasFlag(args, "-count") ? [] : ["-count=1"]), ...(hasReport ? [] : ["-json"]), ...args],
    stdout: hasReport ? undefined : EVENTS,
  }),
  read: (run, junit) => junit ?? readEvents(run),
  // go-junit-report has names of its own for the same thing.
  standsFor: ({ name, group }, others) =>
    name === PACKAGE || /^(Failure|\[(build|setup) failed\])$/.test(name)
      ? others.filter((other) => other.group === group)
      : undefined,
  select({ args }, selection) {
    const flags = byName(args, selection);
    return flags && { args: [...flags, ...args] };
  },
};

export const gotestsum: TestRunner = {
  name: "gotestsum",
  called: /^gotestsum(?= |$)/,
  reportVariables: ["GOTESTSUM_JUNITFILE"],
  report: ({ env }) => ({ env: { GOFLAGS: `-count=1 ${env.GOFLAGS ?? ""}` } }),
  select({ args }, selection) {
    const flags = hasFlag(args, "--raw-command") ? undefined : byName(args, selection);
    const dashes = args.indexOf("--");
    if (!flags) return undefined;
    if (dashes >= 0) return { args: args.toSpliced(dashes + 1, 0, ...flags) };
    return { args: [...args, "--", ...flags, ...(hasFlag(args, "--packages") ? [] : ["./..."])] };
  },
};

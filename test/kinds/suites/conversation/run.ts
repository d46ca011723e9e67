import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";

/** Runs a project that has one leg, and reads that leg's result. */
export async function run(app, flags = [], env = {}) {
  const { code, stdout, stderr, summary } = await app.run(flags, env);
  const results = Object.values(app.stored("results/**/*.json"));
  expect(results).toHaveLength(1);
  const leg = JSON.parse(results[0]);
  const suites = Object.fromEntries(leg.suites.map((suite) => [suite.name, suite]));
  const cases = Object.fromEntries(leg.suites.flatMap((suite) => suite.cases).map((each) => [each.name, each]));
  const failed = Object.keys(cases).filter((name) => cases[name].status === "failed");
  return { code, output: stderr + stdout, summary, leg, suites, cases, failed: failed.sort() };
}

/** Plants a fault in a fixture's source. */
export function plant(file: string, from: string, to: string) {
  const source = readFileSync(file, "utf8");
  expect(source).toContain(from);
  writeFileSync(file, source.replace(from, to));
}

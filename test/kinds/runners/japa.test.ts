import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { japa } from "../../../src/kinds/runners/japa.ts";
import { scratch } from "../../support/project.ts";

const ended = (title, more) => ({
  event: "test:end",
  filePath: "/shop/tests/a.spec.ts",
  title: { original: title, expanded: title },
  duration: 500,
  errors: [],
  ...more,
});

/** Reads what Japa prints, among the app's own output. */
function read(...events) {
  const run = { args: [], home: "/shop", scratch: scratch() };
  const lines = ["listening", ...events.map((event) => JSON.stringify(event))];
  writeFileSync(join(run.scratch, japa.report(run).stdout), lines.join("\n"));
  return japa.read(run, undefined);
}

test("Japa's events become cases", () => {
  expect(
    read(
      { event: "group:start", title: "home" },
      ended("greets", { errors: [{ phase: "test", error: { message: "it broke" } }] }),
      ended("later", { isSkipped: true }),
      { event: "group:end", title: "home" },
      ended("adds"),
    ),
  ).toMatchObject({
    cases: [
      { name: "greets", group: "home", file: "tests/a.spec.ts", status: "failed", message: "it broke", seconds: 0.5 },
      { name: "later", status: "skipped" },
      { name: "adds", group: undefined, status: "passed" },
    ],
    problems: [],
  });
});

test("a pinned test, which hides the others, fails the suite", () => {
  expect(read(ended("adds", { isPinned: true })).problems).toEqual([expect.stringContaining('"adds" is pinned')]);
});

import { expect, test } from "vitest";
import { inWorld } from "../../../src/model/config.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { projectAt, scratch } from "../../support/project.ts";

function load(worlds) {
  const { dir, write } = projectAt(scratch());
  const app = { build: "next build", output: [".next"], migrate: "migrate", start: "next start", worlds };
  write({
    "matrix.json": { worlds: [{ name: "postgres" }, { name: "edge" }, { name: "constructor" }] },
    "e2e.json": { app, suites: [{ run: "test" }] },
  });
  return loadProject(dir).fixtures[0];
}

test("a world's keys replace the app's, false removes one, and another build inherits no output", () => {
  const fixture = load({
    local: { migrate: false, processes: { worker: { start: "work" } } },
    edge: { build: "pack", timeout: "2m" },
  });
  expect(inWorld(fixture, "local").app).toMatchObject({
    migrate: undefined,
    output: [".next"],
    processes: [{ name: "worker" }],
  });
  expect(inWorld(fixture, "edge").app).toMatchObject({
    build: "pack",
    output: [],
    migrate: "migrate",
    timeout: 120_000,
  });
  for (const world of ["postgres", "constructor"]) expect(inWorld(fixture, world)).toBe(fixture);
});

test.each([
  [{ egde: {} }, /e2e\.json.*unknown world "egde".*"edge"/],
  [{ edge: { biuld: "x" } }, /unknown key "biuld".*"build"/],
  [{ edge: { build: true } }, /must be a command, or false/],
  [{ edge: { processes: { server: { start: "x" } } } }, /app\.worlds\.edge\.processes\.server/],
])("%j is refused", (worlds, message) => {
  expect(() => load(worlds)).toThrow(message);
});

import { expect, test } from "vitest";
import { project } from "../support/project.ts";

test("tests that are left out keep the check red until there is a reason", async () => {
  const config = (reason) => ({
    "e2e.json": { suites: [{ name: "a", run: "true", report: "none" }], leftOut: { tests: ["spec/**"], reason } },
  });
  const { run, write } = project(config(" "));
  expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining("runs spec/**") });
  write(config("They need a GPU."));
  expect(await run()).toMatchObject({ code: 0 });
});

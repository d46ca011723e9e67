import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtures } from "../../support/apps.ts";
import { reporting } from "../../support/project.ts";
import { eventually, waitFor, watched } from "./watch.ts";

test("a second run in one checkout is refused the same --out, and with its own takes its turn", async () => {
  const run = `echo in >> turns; ${waitFor("go")}; echo out >> turns; ${reporting()}`;
  const app = watched({ "e2e.json": { suites: [{ run }] } });
  const first = app.run();
  await app.reaches("waiting");
  symlinkSync(".worldgate", join(app.dir, "alias"));
  for (const flags of [[], ["--out", "alias"]]) {
    const refusal = { code: 2, stderr: expect.stringContaining("Another run is using") };
    expect(await app.cli(["run", ...flags])).toMatchObject(refusal);
  }

  const second = app.start(["run", "--out", "other"]);
  await eventually(() => expect(second.output.stderr).toContain(`wait for the directory ${app.dir}`));
  app.write({ go: "" });
  expect([(await first).code, (await second.done).code]).toEqual([0, 0]);
  expect(app.read("turns")).toBe("in\nout\nin\nout\n");
  expect(app.leftovers()).toEqual([]);
});

test("a run is not judged by a plan that was written while it ran", async () => {
  const app = watched({
    ".gitignore": "go\nwaiting\n",
    ...fixtures({ app: { "e2e.json": { suites: [{ run: `${waitFor("go")}; ${reporting({ a: "failed" })}` }] } } }),
  });
  const { done } = app.start(["run"]);
  await app.reaches("fixtures/app/waiting");
  expect((await app.cli(["plan", "--release"])).code).toBe(0);
  app.write({ "fixtures/app/go": "" });
  expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining("replaced the plan") });
  expect(app.has(".worldgate/verdict.json")).toBe(false);
});

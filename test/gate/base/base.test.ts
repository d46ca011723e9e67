import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveVersionRef } from "../../../src/host/git/history.ts";
import { planProject } from "../../../src/plan/step.ts";
import { script } from "../../plan/config/make.ts";
import { project, projectAt, scratch } from "../../support/project.ts";

/** The plan's base, once it is seen to be the commit that `"ref": "base"` deploys. */
async function baseOf({ dir }, request = {}) {
  const plan = await planProject({ root: dir, out: join(dir, ".worldgate"), host: {} }, request);
  expect((await resolveVersionRef("base", { checkout: dir, host: {}, plan })) ?? null).toBe(plan.base);
  return [plan.base, plan.baseSource];
}

test("the base is where a branch left the default one, and on that branch the first parent", async () => {
  const app = project({ "e2e.json": script, "a.txt": "" });
  expect(await baseOf(app)).toEqual([null, undefined]);
  const [first, fork] = [app.git("rev-parse", "HEAD"), app.commit()];
  expect(await baseOf(app)).toEqual([first, "parent"]);
  expect(await baseOf(app, { since: "main" })).toEqual([first, "parent"]);

  app.git("switch", "--quiet", "--create", "topic");
  app.write({ "a.txt": "edited" });
  expect(await baseOf(app)).toEqual([fork, "merge-base"]);
  const early = app.commit();
  app.commit("a second commit does not move it");
  expect(await baseOf(app)).toEqual([fork, "merge-base"]);
  expect(await baseOf(app, { since: "HEAD^" })).toEqual([early, "since"]);
});

test("the default branch is origin's, whatever its name, and a stale local copy of it does not count", async () => {
  const origin = project({ "e2e.json": script });
  origin.git("branch", "--move", "trunk");
  const clone = projectAt(join(scratch(), "app"));
  origin.git("clone", "--quiet", origin.dir, clone.dir);
  const newer = origin.commit();
  clone.git("fetch", "--quiet");
  clone.git("switch", "--quiet", "--create", "topic", "origin/trunk");
  for (const message of ["one", "two"]) clone.commit(message);
  expect(await baseOf(clone)).toEqual([newer, "merge-base"]);
});

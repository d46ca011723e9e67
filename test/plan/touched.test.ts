import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { recordPass } from "../support/records.ts";

const fixture = (name) => ({
  [`fixtures/${name}/e2e.json`]: {
    app: { build: "mkdir -p out; echo >> ../../builds.log; cp picture.png out", output: ["out"] },
    suites: [{ run: "true", report: "none" }],
  },
  [`fixtures/${name}/picture.png`]: Buffer.from([0, 1, 2]),
});

test("a file that was only touched is no change, and git's index is not rewritten for it", async () => {
  const app = project({ ".gitignore": "out\nbuilds.log\n", ...fixture("a"), ...fixture("b") });
  app.write({ "fixtures/a/new.txt": "new" });
  app.commit();
  await recordPass(app.dir, "HEAD^");
  const { digest } = JSON.parse((await app.cli(["plan", "--json"])).stdout);
  expect((await app.run()).code).toBe(0);

  const index = () => readFileSync(join(app.dir, ".git/index")).toString("hex");
  const before = index();
  for (const name of ["a", "b"]) utimesSync(join(app.dir, `fixtures/${name}/picture.png`), 1, 1);
  expect(JSON.parse((await app.cli(["plan", "--json"])).stdout).digest).toBe(digest);
  const { legs } = await app.run(["--since", "HEAD~1"]);
  expect([legs["local/a"].outcome, legs["local/b"].outcome]).toEqual(["passed", "excused"]);
  expect(app.read("builds.log"), "the first run's two builds, and no third").toBe("\n\n");
  expect(index()).toBe(before);
});

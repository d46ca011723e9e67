import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, repository } from "../../support/project.ts";

test("the full-stack example passes in a browser, and its rollout and open tab survive a safe change", async () => {
  const made = project({
    ".gitignore": "node_modules\n",
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
  });
  const fixture = join(repository, "fixtures/notes-stack");
  execFileSync("cp", ["-R", `${fixture}/.`, made.dir]);
  made.commit();
  const journal = made.json("db/migrations/meta/_journal.json");
  journal.entries.push({ ...journal.entries[0], idx: 1, when: journal.entries[0].when + 1, tag: "0001_index" });
  made.write({
    "db/migrations/meta/_journal.json": journal,
    "db/migrations/0001_index.sql": 'CREATE INDEX "by_words" ON "notes" ("words");',
    // Its name changes with its content, so the open tab asks for a script that is gone.
    "public/totals.js": made.read("public/totals.js").replace("in all", "so far"),
  });
  made.commit();

  const { code, legs, stdout } = await made.run();
  expect(code, stdout).toBe(0);
  expect(legs["postgres/app"]).toMatchObject({ cases: { passed: 3 }, proof: expect.stringContaining("Redis served") });
  const { suites } = legs["postgres/app~redeploy"];
  expect(suites.map(({ name, outcome, cases }) => [name, outcome, cases.passed])).toEqual([
    ["rollout", "passed", 10],
    ["open-tab", "passed", 1],
  ]);
  expect(suites[0].highlights.join("\n")).toMatch(/scan.*notes|notes.*scan/);
});

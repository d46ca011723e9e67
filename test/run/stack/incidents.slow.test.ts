import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { server } from "../../support/apps.ts";
import { project, repository } from "../../support/project.ts";
import { realRunners } from "../../support/runners.ts";

const { jest, mocha, vitest, playwright } = realRunners;
const asks = (path) => `await new Promise((go) => setTimeout(go, 20));
  await fetch(process.env.WORLDGATE_URL + "${path}");
  throw new Error("no");`;

test("under real runners, each failed test gets its own request and no other's", async () => {
  const runners = { jest, mocha, vitest, playwright, junit: { ...jest, run: `${jest.run} --reporters=jest-junit` } };
  const files = Object.entries(runners).map(([name, { path, source }]) => [
    `${name}/${path("a")}`,
    source(["first", "second"].map((title) => [title, asks(`/${title}`)])),
  ]);
  const made = project({
    ".gitignore": "node_modules\ntest-results\n",
    "e2e.json": {
      install: false,
      app: { start: "node server.mjs", health: "/health" },
      suites: Object.entries(runners).map(([name, { run }]) => ({ name, run: `cd ${name} && ${run}` })),
    },
    "server.mjs": server('throw new Error("no");'),
    ...Object.fromEntries([...files, ...Object.keys(runners).map((name) => [`${name}/package.json`, {}])]),
  });
  symlinkSync(join(repository, "node_modules"), join(made.dir, "node_modules"));
  const { legs } = await made.run();
  const seen = Object.values(legs)[0].suites.map(({ name, failures }) => [
    name,
    failures.map(({ incidents }) => `${incidents?.during}: ${incidents?.list.map(({ text }) => text)}`),
  ]);
  expect(seen).toEqual(
    Object.keys(runners).map((name) => [name, ["test: GET /first → 500", "test: GET /second → 500"]]),
  );
});

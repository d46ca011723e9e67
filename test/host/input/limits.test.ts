// Each input here would take many times the heap if it were read in full.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseJson } from "../../../src/host/input/json.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { script, tree } from "../../plan/config/make.ts";

const capped = { NODE_OPTIONS: "--max-old-space-size=96" };
const grow = (app, file, mebibytes) => truncateSync(join(app.dir, file), mebibytes * 2 ** 20);

test.each([
  ["size", (app) => grow(app, "matrix.json", 1024), /^matrix.json: is 1024.0 MiB, over the limit of 1 MiB/],
  ["nesting", (app) => app.write({ "matrix.json": "[".repeat(1e6) }), /^matrix.json:1:201: nested more than 200/],
  [
    "values",
    (app) => app.write({ "matrix.json": `{"worlds": [${"0,".repeat(5e5)}0]}` }),
    /^matrix.json:1:\d+: contains more than 20000 values/,
  ],
])("configuration past the limit on %s is refused under a small heap", async (_, spoil, message) => {
  const app = tree({ "matrix.json": {}, "e2e.json": script });
  spoil(app);
  const { code, stdout } = await app.cli(["plan", "--json"], capped);
  expect([code, JSON.parse(stdout).error]).toEqual([2, expect.stringMatching(message)]);
});

test("configuration at each limit is read", () => {
  const ignore = Array.from({ length: 19_998 }, (_, i) => `docs/${i}`);
  const app = tree({ "matrix.json": JSON.stringify({ ignore }).padEnd(2 ** 20), "e2e.json": script });
  expect(loadProject(app.dir).ignore).toEqual(ignore);
  expect(parseJson(`${"[".repeat(200)}1${"]".repeat(200)}`, "a.json").value.flat(199)).toEqual([1]);
});

test("a report past a limit breaks its suite under a small heap, and the next suite still runs", async () => {
  const reports = {
    size: ["", "is 1024.0 MiB, over the limit of 128 MiB"],
    nesting: ["<a>".repeat(900_000), "nested more than 100 levels deep"],
    elements: [`<testsuite>${"<a/>".repeat(2e6)}</testsuite>`, "more than 1000000 elements"],
    value: [`<testcase name="${"x".repeat(1e7)}"/>`, "a value of more than 4 MiB"],
  };
  const suites = Object.keys(reports).map((name) => ({ name, run: `touch ${name}.xml`, report: `${name}.xml` }));
  const app = tree({
    "e2e.json": { suites: [...suites, { name: "small", ...script.suites[0] }] },
    ...Object.fromEntries(Object.entries(reports).map(([name, [xml]]) => [`${name}.xml`, xml])),
  });
  grow(app, "size.xml", 1024);
  const { code, legs } = await app.run([], capped);
  expect(code).toBe(1);
  expect(Object.values(legs)[0].suites).toMatchObject([
    ...Object.values(reports).map(([, why]) => ({ outcome: "broken", reason: expect.stringContaining(why) })),
    { outcome: "passed" },
  ]);
});

// The files under v1/ were written by worldgate at format version 1, and users hold files like them.
// Never edit one to pass a test: keep reading it, or give the new format a version and a folder of its own.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { self } from "../../src/host/process/table.ts";
import { aliasHasExpired, deploymentHasExpired } from "../../src/kinds/worlds/vercel/tags.ts";
import { signOff } from "../gate/claims/sign.ts";
import { project, projectAt, repository, scratch } from "../support/project.ts";

const samples = projectAt(join(repository, "test/promises/v1"));

function copy(app, ...folders) {
  const places = { project: ".", out: ".worldgate" };
  for (const name of folders) cpSync(join(samples.dir, name), join(app.dir, places[name]), { recursive: true });
  return app;
}

/** The path and type of every value, with a list's items taken together. */
function shapeOf(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${path}[]`));
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => shapeOf(inner, `${path}.${key}`));
}

/** Wording may change. */
const lessProse = (text) =>
  JSON.parse(text, (key, value) =>
    ["reason", "title", "problems", "notes", "table"].includes(key) ? undefined : value,
  );

test("a stored plan and its results give the verdict that they gave", async () => {
  const { code, stdout } = await copy(projectAt(scratch()), "project", "out").cli(["gate", "--json"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(lessProse(samples.read("out/verdict.json")));
});

test("a run still writes every file and key that it wrote, and gives a suite the same variables", async () => {
  const app = copy(project(), "project");
  // Its suites call no server, so the copy takes the changelog's upgrade step.
  const config = app.json("fixtures/shop/e2e.json");
  app.write({
    "fixtures/shop/e2e.json": { ...config, suites: config.suites.map((each) => ({ ...each, traffic: false })) },
  });
  expect((await app.run()).code).toBe(0);
  const results = ["local/shop@sol+1", "local/shop@sol+2", "queue/shop"].map((leg) => `results/${leg}.1.json`);
  for (const file of ["plan.json", "verdict.json", "cache/timings.json", ...results]) {
    const now = shapeOf(app.json(`.worldgate/${file}`));
    expect(
      shapeOf(samples.json(`out/${file}`)).filter((key) => !now.includes(key)),
      file,
    ).toEqual([]);
  }
  expect(app.read("seen/variables.txt").split("\n")).toEqual(
    expect.arrayContaining(samples.read("variables.txt").trim().split("\n")),
  );
});

test("stored timings shape the jobs", async () => {
  const { stdout } = await copy(projectAt(scratch()), "project", "out").cli(["plan", "--json", "--jobs", "per-leg"]);
  const { setup, legs } = samples.json("out/cache/timings.json");
  expect(Object.fromEntries(JSON.parse(stdout).jobs.map((job) => [job.legs[0], job.seconds]))).toEqual(
    Object.fromEntries(Object.entries(legs).map(([id, seconds]) => [id, Math.round(setup + seconds)])),
  );
});

test("sweep removes what stored ledger entries name", async () => {
  const app = copy(projectAt(scratch()), "project");
  const marker = `WORLDGATE_TREE_${randomBytes(8).toString("hex")}`;
  const child = spawn("sleep", ["300"], { env: { PATH: process.env.PATH, [marker]: "1" }, detached: true });
  onTestFinished(() => child.kill());
  const ended = once(child, "exit");
  // The entries become this test's own: its machine, its directory and its child.
  for (const name of readdirSync(join(samples.dir, "out/ledger"))) {
    const entry = samples
      .read(`out/ledger/${name}`)
      .replace('"runner"', JSON.stringify(self().machine))
      .replaceAll("/sample/", `${app.dir}/`)
      .replace(/WORLDGATE_TREE_\w+/, marker);
    app.write({ [`.worldgate/ledger/${name}`]: entry });
  }
  app.write({ "worldgate-f611dee4986c/data": "" });
  expect(await app.cli(["sweep"])).toMatchObject({ code: 0 });
  expect(app.stored("ledger/*")).toEqual({});
  expect(existsSync(join(app.dir, "worldgate-f611dee4986c"))).toBe(false);
  expect(existsSync(join(app.dir, "fixtures/shop/torn-down"))).toBe(true);
  expect(await ended).toEqual([null, "SIGTERM"]);
});

test("stored sign-offs still stand for their rows", () => {
  const { stdout } = signOff(copy(project(), "project"), ["fixtures/shop/qa.md", "--json"], "q\n");
  expect(JSON.parse(stdout).rows.map(({ state }) => state)).toEqual(["passed", "failed"]);
});

test("a stored acceptance still covers its healed step", async () => {
  const app = project({
    "e2e/e2e.config.ts": "",
    "e2e/tests/a.e2e.ts": 'test("checks out", () => agent.act("pay"));',
    "e2e/.e2e/cache/a.json": samples.read("recordings/before.json"),
  });
  app.write({
    "e2e/.e2e/cache/a.json": samples.read("recordings/after.json"),
    "e2e/.e2e/accepted.json": samples.read("recordings/accepted.json"),
  });
  const { stdout } = await app.cli(["recordings", "heals", "--base", "main", "--json"]);
  expect(JSON.parse(stdout).healed).toMatchObject([{ accepted: true }]);
});

test("a deployment and an alias left on Vercel are still known as this repository's, and expired", () => {
  const { meta, alias } = samples.json("vercel.json");
  const expired = (name) => [deploymentHasExpired({ meta }, name), aliasHasExpired(alias, name)];
  expect([expired("example/shop"), expired("example/other")]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("a plan from a newer format is refused by its version", async () => {
  const app = copy(projectAt(scratch()), "project", "out");
  app.write({ ".worldgate/plan.json": { ...samples.json("out/plan.json"), version: 2 } });
  expect(await app.cli(["gate"])).toMatchObject({ code: 2, stderr: expect.stringContaining("format version 2") });
});

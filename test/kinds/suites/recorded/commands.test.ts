import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { accept, heals, status } from "../../../../src/kinds/suites/recorded/recordings/commands.ts";
import { project as makeProject } from "../../../support/project.ts";

const TESTS = "e2e/tests/a.e2e.ts";
const cache = (name) => `e2e/.e2e/cache/${name}.json`;
const source = (title, more = "") =>
  `test("${title}", { tags: ["smoke"] }, async () => { await agent.act("pay"); });${more}`;

function recording(button, step = {}, createdAt = "2026-01-01T00:00:00.000Z") {
  const instructionDigest = createHash("sha256").update("pay").digest("hex");
  const recordedFor = { testId: "tests/a.e2e.ts::checks%20out", targetId: "web", instructionDigest, paramsDigest: "0" };
  const actions = [{ name: "tap", summary: `tap "${button}"`, target: { role: "button", name: button } }];
  const payload = {
    actions,
    summary: "Paid.",
    recordedFor: { ...recordedFor, callIndex: 0, agent: "default", ...step },
  };
  return { schemaVersion: "trace-1", createdAt, payload };
}

/** A branch off a commit that has one test with one recording. */
function branch(files = {}) {
  const base = { "e2e/e2e.config.ts": "", [TESTS]: source("checks out"), [cache("a")]: recording("Pay") };
  const project = makeProject({ ...base, ...files });
  project.git("checkout", "-qb", "change");
  const place = { root: project.dir, host: {} };
  const counts = async (flags = { base: "main" }) => {
    const { document } = await heals(place, flags);
    const all = ["healed", "new", "removed"].flatMap((kind) => document[kind].map(({ accepted }) => [kind, accepted]));
    return all.map(([kind, accepted]) => (accepted ? `${kind}, accepted` : kind));
  };
  return { project, place, counts };
}

describe("heals", () => {
  test("shows a healed step's old and new action against the merge base, whatever its file is called", async () => {
    const { project, place } = branch();
    project.git("checkout", "-q", "main");
    project.write({ [cache("a")]: recording("Later on main") });
    project.commit();
    project.git("checkout", "-q", "change");
    project.write({ [cache("a")]: null, [cache("b")]: recording("Buy") });
    expect((await heals(place, { base: "main" })).document).toMatchObject({
      healed: [{ old: [{ target: { name: "Pay" } }], new: [{ target: { name: "Buy" } }], summary: "Paid." }],
      new: [],
      removed: [],
    });
  });

  test.each([
    { testId: "b::c" },
    { targetId: "ios" },
    { instructionDigest: "1" },
    { paramsDigest: "1" },
    { callIndex: 1 },
    { agent: "admin" },
  ])("takes a recording that differs in %j for another step", async (step) => {
    const { project, counts } = branch();
    project.write({ [cache("b")]: recording("Buy", step) });
    expect(await counts()).toEqual(["new"]);
  });

  test.each([
    ["recorded again to the same effect", { [cache("a")]: recording("Pay", {}, "2027") }, []],
    ["healed beside its old file", { [cache("b")]: recording("Buy", {}, "2027") }, ["healed"]],
    ["whose recording is deleted", { [cache("a")]: null }, ["removed"]],
    ["whose test file is deleted", { [TESTS]: null }, ["removed"]],
    ["whose test is renamed", { [TESTS]: source("leaves") }, ["removed"]],
    ["whose test is commented out", { [TESTS]: `// ${source("checks out")}` }, ["removed"]],
    ["that only another test still has", { [TESTS]: source("other", 'test("checks out", () => {});') }, ["removed"]],
    ["whose test gained a neighbour", { [TESTS]: source("other", source("checks out")) }, []],
  ])("judges a step %s", async (_name, files, expected) => {
    const { project, counts } = branch();
    project.write(files);
    expect(await counts()).toEqual(expected);
  });

  test("does not blame a change for a recording that the base had already left behind", async () => {
    const { project, counts } = branch({ [cache("old")]: recording("Pay", { testId: "tests/a.e2e.ts::gone" }) });
    project.write({ [TESTS]: source("checks out", "// edited") });
    expect(await counts()).toEqual([]);
  });

  describe("after a move", () => {
    const app = Object.fromEntries([1, 2, 3, 4].map((n) => [`e2e/src/${n}.js`, `// ${n}`]));
    const unlike = { ...recording("Buy"), padding: Array(200).fill("git sees another file") };
    const moved = (name) => `web/.e2e/cache/${name}.json`;

    test.each([
      ["nothing else", {}, []],
      ["a healed step", { [moved("a")]: recording("Buy") }, ["healed"]],
      ["a step healed into another file", { [moved("a")]: null, [moved("b")]: unlike }, ["healed"]],
      ["a deleted recording", { [moved("a")]: null }, ["removed"]],
      ["a deleted test", { "web/tests": null }, ["removed"]],
    ])("of the folder, sees %s", async (_name, files, expected) => {
      const { project, counts } = branch(app);
      project.git("mv", "e2e", "web");
      project.write(files);
      project.commit();
      expect(await counts()).toEqual(expected);
    });

    test.each([true, false])("out of the app, sees a healed step and accepts it (committed: %s)", async (commit) => {
      const { project, place, counts } = branch(app);
      project.write({ "e2e/e2e.config.ts": null, "e2e/tests": null, "e2e/.e2e": null });
      project.write({ "web/e2e.config.ts": "", "web/tests/a.e2e.ts": source("checks out"), [moved("a")]: unlike });
      if (commit) project.commit();
      expect(await counts()).toEqual(["healed"]);
      await accept(place, { base: "main" });
      expect(await counts()).toEqual(["healed, accepted"]);
    });

    test("does not take a copy for one", async () => {
      const { project, counts } = branch();
      project.write({ "web/tests/a.e2e.ts": source("checks out"), [moved("a")]: recording("Buy") });
      project.commit();
      expect(await counts({ base: "main", dir: "web" })).toEqual(["new"]);
    });
  });

  test.each(["change", "main"])("finds a base of its own on the branch %s, before and after a commit", async (name) => {
    const { project, counts } = branch();
    project.git("checkout", "-q", name);
    project.write({ [cache("a")]: recording("Buy") });
    expect(await counts({})).toEqual(["healed"]);
    project.commit();
    expect(await counts({})).toEqual(["healed"]);
  });
});

test("accept covers that exact change, and no later or repeated one", async () => {
  const { project, place, counts } = branch();
  const heal = async (button, base) => {
    project.write({ [cache("a")]: recording(button) });
    const before = await counts({ base });
    await accept(place, { base });
    return [...before, ...(await counts({ base }))];
  };
  const pendingThenAccepted = ["healed", "healed, accepted"];
  expect(await heal("Order", "main")).toEqual(pendingThenAccepted);
  expect(await heal("Buy", "main")).toEqual(pendingThenAccepted);
  expect(await heal("Pay", project.commit())).toEqual(pendingThenAccepted);
  expect(await heal("Buy", project.commit())).toEqual(pendingThenAccepted);
});

describe("status", () => {
  test("exits 1 when a test has no recording, or a tag has no test", async () => {
    const { project } = branch({ [TESTS]: source("checks out", 'test("browses", () => {});') });
    const ask = async (...flags) => {
      const { code, stdout } = await project.cli(["recordings", "status", "--dir", "e2e", "--json", ...flags]);
      return [code, ...JSON.parse(stdout).tests.map(({ titlePath, recording }) => `${titlePath}: ${recording}`)];
    };
    expect(await ask()).toEqual([1, "checks out: true", "browses: false"]);
    expect(await ask("--tag", "smoke")).toEqual([0, "checks out: true"]);
    expect(await ask("--tag", "smoky")).toEqual([1]);
  });

  test("does not guess at a computed title", async () => {
    const { place } = branch({ [TESTS]: "test(title, () => {});" });
    await expect(status(place, {})).rejects.toThrow(/a\.e2e\.ts: a title is computed/);
  });
});

describe("refusals", () => {
  test.each([
    [{ [cache("b")]: "{" }, /^e2e\/\.e2e\/cache\/b\.json:1:2: not valid JSON/],
    [{ [cache("b")]: { schemaVersion: "trace-2" } }, /cache\/b\.json.*must be "trace-1", not "trace-2"/],
    [{ "e2e/.gitignore": ".e2e/cache/" }, /cache: git ignores it \(e2e\/\.gitignore:1:/],
    [{ ".gitignore": "**/.e2e/*\n!**/.e2e/cache/" }, /accepted\.json: git ignores it/],
  ])("every command refuses %j", async (files, message) => {
    const { project, place } = branch();
    project.write(files);
    for (const command of [status, heals, accept]) await expect(command(place, {})).rejects.toThrow(message);
  });

  test("heals refuses a broken recording in the base, and a base that is not there", async () => {
    const { project, place } = branch({ [cache("b")]: "{" });
    project.write({ [cache("b")]: null });
    await expect(heals(place, { base: "main" })).rejects.toThrow(/^\w{7}:e2e\/\.e2e\/cache\/b\.json:1:2/);
    await expect(heals(place, { base: "nowhere" })).rejects.toThrow(/--base nowhere: this clone has no such commit/);
  });
});

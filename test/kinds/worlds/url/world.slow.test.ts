import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { startDeployments } from "../../../stand-ins/deployments/index.ts";
import { listen } from "../../../stand-ins/vercel/loopback.ts";
import { challenge } from "../../../stand-ins/vercel/protection.ts";
import { project } from "../../../support/project.ts";

const bypassSecret = "the-bypass-secret";

/** An app that something else has deployed. */
async function deployed(protection = undefined) {
  const paths = [];
  const server = await listen((request, response) => {
    if (challenge({ settings: { protection }, bypassSecret }, request, response)) return;
    paths.push(request.url);
    response.end("ok");
  });
  onTestFinished(server.close);
  return { url: server.url, paths };
}

function projectWith(worlds) {
  return project({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, ...worlds.map((each) => ({ kind: "url", ...each }))] },
    "check.mjs": readFileSync(new URL("../vercel/app/check.mjs", import.meta.url)),
    "e2e.json": {
      app: { build: "exit 1", migrate: "exit 1", start: "exit 1", health: "/health" },
      suites: [{ name: "api", run: "node check.mjs GET /page ok", report: "none" }],
    },
  });
}

test("a fixed address is tested with nothing built, through its protection or not at all", async () => {
  const [open, guarded] = [await deployed(), await deployed("page")];
  const repo = projectWith([
    { name: "open", url: `${open.url}/shop/` },
    { name: "bypassed", url: guarded.url, bypassEnv: "OPENER" },
    { name: "walled", url: guarded.url },
    { name: "unset", url: guarded.url, bypassEnv: "ABSENT" },
    { name: "tokenless", deployment: "Preview" },
  ]);
  const { legs, stdout, stderr } = await repo.run([], { OPENER: bypassSecret });

  expect(legs).toMatchObject({
    "open/app": { outcome: "passed" },
    "bypassed/app": { outcome: "passed" },
    "walled/app": { outcome: "broken", reason: expect.stringMatching(/asks for a login.*"bypassEnv"/) },
    "unset/app": { outcome: "unavailable", reason: expect.stringContaining("ABSENT is not set") },
    "tokenless/app": { outcome: "unavailable", reason: expect.stringContaining("GITHUB_TOKEN is not set") },
  });
  expect(open.paths).toEqual(["/shop/health", "/shop/page", "/shop/health"]);
  expect(guarded.paths).toEqual(["/health", "/page", "/health"]);
  expect([stdout, stderr, ...Object.values(repo.stored())].join()).not.toContain(bypassSecret);
});

test("a pull request waits for its head's deployment, and is red where none appears", async () => {
  const [earlier, own] = [await deployed(), await deployed()];
  const github = await startDeployments();
  onTestFinished(github.close);
  const repo = projectWith([
    { name: "preview", deployment: "Preview" },
    { name: "staging", deployment: "Staging", timeout: "1s" },
  ]);
  const base = repo.git("rev-parse", "HEAD");
  repo.write({ "page.html": "changed" });
  const head = repo.commit("the change");
  repo.commit("the merge, which nobody deploys");
  repo.write({ "../event.json": { pull_request: { base: { sha: base }, head: { sha: head } } } });
  for (const environment of ["Preview", "Staging"]) {
    github.add({ sha: base, environment, state: "success", url: earlier.url });
  }

  const running = repo.run([], {
    ...github.env,
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: `${repo.dir}/../event.json`,
  });
  await vi.waitFor(() => expect(github.calls.length).toBeGreaterThan(2), { timeout: 60_000 });
  github.add({ sha: head, environment: "Preview", state: "success", url: own.url });
  const { code, legs } = await running;

  expect(legs).toMatchObject({
    "preview/app": { outcome: "passed" },
    "staging/app": { outcome: "broken", reason: expect.stringContaining(`No deployment of ${head.slice(0, 7)}`) },
  });
  expect(code).toBe(1);
  expect(own.paths).toContain("/page");
  expect(earlier.paths).toEqual([]);
});

test("on the default branch, production is tested only when that is asked for", async () => {
  const [spared, asked] = [await deployed(), await deployed()];
  const github = await startDeployments();
  onTestFinished(github.close);
  const repo = projectWith([
    { name: "spares", deployment: "Preview – docs" },
    { name: "asks", deployment: "Preview – shop", production: true },
  ]);
  const sha = repo.git("rev-parse", "HEAD");
  github.add({ sha, environment: "Production – docs", state: "success", url: spared.url });
  github.add({ sha, environment: "Production – shop", state: "success", url: asked.url });
  repo.write({ "../event.json": { repository: { default_branch: "main" } } });
  const push = { GITHUB_EVENT_NAME: "push", GITHUB_REF: "refs/heads/main", GITHUB_EVENT_PATH: "../event.json" };

  const { code, legs, stdout } = await repo.run([], { ...github.env, ...push });
  expect(legs, stdout).toMatchObject({
    "spares/app": { outcome: "excused", reason: expect.stringContaining('"production": true') },
    "asks/app": { outcome: "passed", proof: expect.stringContaining('in "Production – shop"') },
  });
  expect(code).toBe(0);
  expect((await repo.run(["--release", "--world", "spares"], { ...github.env, ...push })).code).toBe(1);
  expect(spared.paths).toEqual([]);
});

test("with app.https the counting proxy before a deployed app speaks https", async () => {
  const paths = [];
  const server = await listen((request, response) => response.end(void paths.push(request.url)));
  onTestFinished(server.close);
  const run = "case $WORLDGATE_URL in https:*) curl -fsS --noproxy '*' $WORLDGATE_URL/page;; *) false;; esac";
  const { legs, stdout } = await project({
    "matrix.json": {
      worlds: [
        { name: "local", enabled: false },
        { name: "preview", kind: "url", url: server.url },
      ],
    },
    "e2e.json": { app: { https: true }, suites: [{ run, report: "none", traffic: true }] },
  }).run();
  expect(legs["preview/app"].outcome, stdout).toBe("passed");
  expect(paths).toContain("/page");
});

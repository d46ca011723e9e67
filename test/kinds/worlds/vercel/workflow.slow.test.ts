import { expect, onTestFinished, test } from "vitest";
import { consumer } from "../../../entry/actions/consumer.ts";
import { startJob } from "../../../entry/actions/runner.ts";
import { startDeployments } from "../../../stand-ins/deployments/index.ts";
import { listen } from "../../../stand-ins/vercel/loopback.ts";
import { act, gitHub, pullRequest } from "../../../support/act.ts";
import { project } from "../../../support/project.ts";
import { app, asks, changeUpgrades, expectNoSecret, registry, standIn, upgrades } from "./support.ts";

test("a red leg on Vercel uploads no secret, and the sweep action takes the deployment that it kept", async () => {
  const [vercel, github] = [await standIn({ protection: "header" }), await gitHub()];
  const repo = project({ ...registry(), ...app({ suites: [asks("GET /health wrong")] }) });
  const job = startJob(repo, github, { env: vercel.env });

  const { log, summary } = await job.uses(".");
  await job.end();
  const [{ id, host, meta }] = vercel.created;
  expect(summary, log).toMatch(/^.*vercel\/shop \(failed\)/);
  expect(summary).toContain(`http://${host}`);
  expectNoSecret(vercel, JSON.stringify([log, summary, github.artifacts.files(/./)]));
  expect(vercel.leftovers()).toEqual([id]);

  meta.worldgateExpires = new Date(0).toISOString();
  expect(await job.uses("sweep")).toMatchObject({ code: 0 });
  expect(vercel.leftovers()).toEqual([]);
});

test("Dependabot's pull request is excused from Vercel, and still tests its GitHub deployment", async () => {
  const paths = [];
  const preview = await listen((request, response) => response.end(paths.push(request.url) && "ok"));
  const deployments = await startDeployments("acme/app");
  for (const { close } of [preview, deployments]) onTestFinished(close);
  const worlds = [
    { name: "local", enabled: false },
    { name: "vercel", untrusted: "excuse" },
    { name: "preview", kind: "url", deployment: "Preview" },
  ];
  const repo = project({ ...app(), "matrix.json": { worlds } });
  repo.write({ "fixtures/shop/requirements.txt": "bumped" });
  deployments.add({ sha: repo.commit(), environment: "Preview", state: "success", url: preview.url });
  const { GITHUB_TOKEN, GITHUB_API_URL } = deployments.env;
  const event = pullRequest(repo.dir, { author: "dependabot[bot]" });
  const job = startJob(repo, await gitHub(), { event, env: { GITHUB_API_URL } });

  const { code, summary, log } = await job.uses(".", { "github-token": GITHUB_TOKEN });
  expect(code, log).toBe(0);
  expect(summary).toMatch(/e2e-vercel passed.*nothing ran.*secrets/);
  expect(summary).toMatch(/e2e-preview passed.*1 case passed/);
  expect(paths).toEqual(["/health", "/health", "/health"]);
});

test("through the reusable workflow, the redeploy job moves an alias, and a broken upgrade turns the check red", async () => {
  const vercel = await standIn({ protection: "header" });
  const repo = consumer({ ...registry(), ...app(), ...upgrades() }, { layout: "matrix" });
  repo.write({ "fixtures/shop/new.txt": "" });
  changeUpgrades(repo);
  const { WORLDGATE_VERCEL_API, ...secrets } = vercel.env;

  const { jobs, log, github } = await act(repo.dir, {
    event: pullRequest(repo.dir),
    secrets,
    env: { WORLDGATE_VERCEL_API },
  });
  expect(Object.fromEntries(Object.entries(jobs).map(([id, job]) => [id, job?.result])), log).toEqual({
    "vercel/plan": "success",
    "vercel/run": "success",
    "vercel/redeploy": "failure",
    "e2e-vercel": "failure",
  });
  expect(jobs["e2e-vercel"].summary).toMatch(
    /^❌[^:]*: vercel\/breaks\\?~redeploy \(failed\);.*✅ vercel\/keeps\\?~redeploy: passed.*✅ vercel\/shop: passed/s,
  );
  expect(vercel.callsTo("assignAlias")).toHaveLength(4);
  expectNoSecret(vercel, JSON.stringify([log, jobs["e2e-vercel"].summary, github.artifacts.files(/./)]));
  const kept = vercel.deployments.filter((each) => each !== vercel.production).map(({ meta }) => meta.worldgateLeg);
  expect(new Set(kept)).toEqual(new Set(["vercel/breaks~redeploy"]));
});

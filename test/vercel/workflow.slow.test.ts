import { expect, onTestFinished, test } from "vitest";
import { needs, startJob } from "../actions/runner.ts";
import { startDeployments } from "../stand-ins/deployments/index.ts";
import { listen } from "../stand-ins/vercel/loopback.ts";
import { gitHub, pullRequest } from "../support/act.ts";
import { project } from "../support/project.ts";
import { app, changeUpgrades, expectNoSecret, registry, standIn, upgrades } from "./support.ts";

test("the redeploy job decides the check, and the sweep action takes what its red leg kept", async () => {
  const [vercel, github] = [await standIn({ aliasLag: 4, protection: "header" }), await gitHub()];
  const repo = project({ ...registry(), ...upgrades() });
  changeUpgrades(repo);
  const uses = (...step) => startJob(repo, github, { event: pullRequest(repo.dir), env: vercel.env }).uses(...step);

  const { outputs } = await uses("plan");
  expect(outputs).toMatchObject({ "run-jobs": "", "redeploy-jobs": "[1]" });
  const { log } = await uses("run", { plan: outputs.plan, job: 1 });
  const { summary } = await uses("gate", { plan: outputs.plan, needs: needs({ vercel: "failure" }) });
  expect(summary, log).toMatch(/^.*1 of 2 required legs not green: vercel\/breaks\\?~redeploy \(failed\)/);
  expectNoSecret(vercel, JSON.stringify([log, summary, github.artifacts.files(/./)]));
  const kept = vercel.created.filter(({ meta }) => meta.worldgateLeg === "vercel/breaks~redeploy");
  expect([vercel.created.length, kept.length]).toEqual([4, 2]);
  expect(vercel.leftovers()).toEqual(kept.map(({ id }) => id));
  for (const { host } of kept) expect(summary).toContain(`http://${host}`);

  kept[0].meta.worldgateExpires = new Date(0).toISOString();
  expect(await uses("sweep")).toMatchObject({ code: 0 });
  expect(vercel.leftovers()).toEqual([kept[1].id]);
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

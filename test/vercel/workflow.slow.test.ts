import { expect, onTestFinished, test } from "vitest";
import { checks, consumer } from "../actions/consumer.ts";
import { startDeployments } from "../stand-ins/deployments/index.ts";
import { listen } from "../stand-ins/vercel/loopback.ts";
import { act, pullRequest } from "../support/act.ts";
import { app, changeUpgrades, expectNoSecret, registry, standIn, upgrades } from "./support.ts";

test("the redeploy job decides the check, and the scheduled sweep takes what its red leg kept", async () => {
  const vercel = await standIn({ aliasLag: 4, protection: "header" });
  const repo = await consumer({ ...registry(), ...upgrades() });
  changeUpgrades(repo);
  const { WORLDGATE_VERCEL_API, ...secrets } = vercel.env;
  const options = { secrets, env: { WORLDGATE_VERCEL_API } };
  const run = await act(repo.dir, { ...options, event: pullRequest(repo.dir) });

  expect(checks(run), run.log).toEqual({ "e2e-vercel": "failure" });
  const { summary } = run.jobs["vercel/gate"];
  expect(summary, run.log).toMatch(/^.*1 of 2 required legs not green: vercel\/breaks\\?~redeploy \(failed\)/);
  expect(Object.keys(run.jobs).filter((id) => /^vercel\/(run|redeploy)/.test(id))).toEqual(["vercel/redeploy"]);
  expectNoSecret(vercel, JSON.stringify([run.log, summary, run.github.artifacts.files(/./)]));
  const kept = vercel.created.filter(({ meta }) => meta.worldgateLeg === "vercel/breaks~redeploy");
  expect([vercel.created.length, kept.length]).toEqual([4, 2]);
  expect(vercel.leftovers()).toEqual(kept.map(({ id }) => id));
  for (const { host } of kept) expect(summary).toContain(`http://${host}`);

  kept[0].meta.worldgateExpires = new Date(0).toISOString();
  const event = { name: "schedule", payload: {} };
  const swept = await act(repo.dir, { ...options, event, workflow: "worldgate-sweep.yml" });
  expect(swept.jobs.sweep.result, swept.log).toBe("success");
  expect(vercel.leftovers()).toEqual([kept[1].id]);
});

test("Dependabot's pull request is excused from Vercel, and still tests its GitHub deployment", async () => {
  const paths = [];
  const preview = await listen((request, response) => response.end(paths.push(request.url) && "ok"));
  const github = await startDeployments("acme/app");
  for (const { close } of [preview, github]) onTestFinished(close);
  const worlds = [
    { name: "local", enabled: false },
    { name: "vercel", untrusted: "excuse" },
    { name: "preview", kind: "url", deployment: "Preview" },
  ];
  const repo = await consumer({ ...app(), "matrix.json": { worlds } });
  repo.write({ "fixtures/shop/requirements.txt": "bumped" });
  github.add({ sha: repo.commit(), environment: "Preview", state: "success", url: preview.url });
  const { GITHUB_TOKEN, GITHUB_API_URL } = github.env;
  const run = await act(repo.dir, {
    event: pullRequest(repo.dir, { author: "dependabot[bot]" }),
    secrets: { GITHUB_TOKEN },
    env: { GITHUB_API_URL },
  });

  expect(checks(run), run.log).toEqual({ "e2e-vercel": "success", "e2e-preview": "success" });
  expect(run.jobs["vercel/gate"].summary).toMatch(/^.*nothing ran.*secrets/);
  expect(run.jobs["vercel/run"]).toBeUndefined();
  expect(run.jobs["preview/gate"].summary).toMatch(/^.*1 case passed/);
  expect(paths).toEqual(["/health", "/health", "/health"]);
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checks } from "../actions/consumer.ts";
import { act, USES } from "../support/act.ts";
import { addFixture, evalFile } from "../support/eve.ts";
import { givenPostgres } from "../support/postgres.ts";
import { cleanEnv, repository } from "../support/project.ts";
import { expectNoSecret, setUp } from "./support.ts";

/** Vercel's own workflow world runs nowhere else, so the project's Preview variables name a real PostgreSQL. */
async function setUpForEve(settings) {
  const postgres = await givenPostgres();
  const env = { WORKFLOW_POSTGRES_URL: postgres.url, EVE_DEV: "1" };
  execFileSync(join(repository, "fixtures/node_modules/.bin/bootstrap"), { env: cleanEnv(env), stdio: "pipe" });
  const world = { package: "@workflow/world-postgres" };
  const made = await setUp({ files: {}, world, settings: { env, ...settings } });
  return { ...made, runs: async () => Number(await postgres.query("SELECT count(*) FROM workflow.workflow_runs")) };
}

const deploysByItself = `
  const exec = (await import("node:util")).promisify((await import("node:child_process")).execFile);
  const { appendFileSync } = await import("node:fs");
  const alias = process.env.EVE_E2E_REDEPLOY_ALIAS;
  if (new URL(t.target.url).host !== alias) throw new Error("The target is not the alias.");
  await t.send("before");

  appendFileSync("agent/instructions.md", "Added by the eval.");
  await exec("eve", ["build"], { env: { ...process.env, VERCEL: "1", VERCEL_ENV: "preview" } });
  await exec("node", [${JSON.stringify(join(repository, "test/stand-ins/vercel/cli.mjs"))}, alias]);
  for (let inARow = 0; inARow < 3; await t.sleep(50)) {
    const info = await (await t.target.fetch("/eve/v1/info")).text();
    inARow = info.includes("Added by the eval.") ? inARow + 1 : 0;
  }

  await t.send("after");
  t.messageIncludes("Heard: before, after.");`;

test("real eve runs from the uploaded bytes, and its sessions outlive the Vercel CLI and redeploy()", async () => {
  const { vercel, repo, run, ledger, runs } = await setUpForEve({ protection: "header", aliasLag: 4 });
  addFixture(repo.dir, "agent-redeploy", {
    e2e: { worlds: ["vercel"], redeployWorlds: ["vercel"] },
    files: { "evals/by-itself.eval.ts": evalFile({ tags: ["redeploy"], body: deploysByItself }) },
  });
  repo.commit();
  const { legs, stdout } = await run();

  const leg = "vercel/agent-redeploy~redeploy";
  expect(legs[leg], stdout).toMatchObject({ outcome: "passed", cases: { passed: 2, failed: 0, skipped: 0 } });
  expect(await runs()).toBeGreaterThan(0);
  const [first, theirs, last] = vercel.created.map(({ id }) => id);
  const messages = vercel.visits.filter(({ url }) => /^\/eve\/v1\/session(\/[^/]+)?$/.test(url));
  expect(messages.map(({ deploymentId }) => deploymentId)).toEqual([first, theirs, theirs, last, last]);
  for (const { headers } of messages) expect(headers.authorization).toBe(`Bearer ${vercel.oidcToken}`);
  expect(vercel.created.map(({ meta }) => meta.worldgateLeg)).toEqual([leg, leg, leg]);
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a real eve fixture passes under act, through the reusable workflow, with the bypass secret", async () => {
  const { vercel, repo, runs } = await setUpForEve({ protection: "redirect", oidc: "off" });
  const body = 'if (process.env.VERCEL_TOKEN) throw new Error("It has the token.");';
  const files = { "evals/tokenless.eval.ts": evalFile({ body }) };
  addFixture(repo.dir, "agent-basic", { e2e: { install: false }, files });
  const link = `cp -al ${JSON.stringify(join(repo.dir, "fixtures/node_modules"))} fixtures/`;
  repo.write({
    ".github/actions/worldgate-setup/action.yml": {
      runs: { using: "composite", steps: [{ shell: "bash", run: link }] },
    },
  });
  expect(await repo.cli(["init", "--uses", USES])).toMatchObject({ code: 0 });
  repo.commit();
  const { WORLDGATE_VERCEL_API, ...account } = vercel.env;
  const secrets = { ...account, E2E_ENV: `VERCEL_AUTOMATION_BYPASS_SECRET=${vercel.bypassSecret}` };
  const run = await act(repo.dir, { secrets, env: { WORLDGATE_VERCEL_API } });

  expect(checks(run), run.log).toEqual({ "e2e-vercel": "success" });
  const { summary } = run.jobs["vercel/gate"];
  expect(summary).toMatch(/^✅ \*\*e2e-vercel passed\*\*: 3 cases passed/);
  expect(await runs()).toBeGreaterThan(0);
  expect(vercel.created.map(({ meta }) => meta.worldgateRepository)).toEqual(["acme/app"]);
  expect(vercel.leftovers()).toEqual([]);
  expectNoSecret(vercel, JSON.stringify([run.log, summary, run.github.artifacts.files(/./)]));
});

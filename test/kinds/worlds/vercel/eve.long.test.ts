import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addFixture, evalFile } from "../../../support/eve.ts";
import { givenPostgres } from "../../../support/postgres.ts";
import { cleanEnv, repository, scratch } from "../../../support/project.ts";
import { setUp } from "./support.ts";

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

  await exec("cp", ["-a", ".vercel/output", process.env.SAVED_OUTPUT]);
  appendFileSync("agent/instructions.md", "Added by the eval.");
  await exec("eve", ["build"], { env: { ...process.env, VERCEL: "1", VERCEL_ENV: "preview" } });
  await exec("node", [${JSON.stringify(join(repository, "test/stand-ins/vercel/cli.mjs"))}, alias]);
  for (let inARow = 0; inARow < 3; await t.sleep(50)) {
    const info = await (await t.target.fetch("/eve/v1/info")).text();
    inARow = info.includes("Added by the eval.") ? inARow + 1 : 0;
  }

  await t.send("after");
  t.messageIncludes("Heard: before, after.");`;

test("real eve runs from the uploaded bytes, its sessions outlive redeploys, and both credentials get in", async () => {
  const SAVED_OUTPUT = join(scratch(), "output");
  const { vercel, repo, run, ledger, runs } = await setUpForEve({ protection: "header", aliasLag: 4 });
  addFixture(repo.dir, "agent-redeploy", {
    e2e: { worlds: ["vercel"], redeployWorlds: ["vercel"] },
    files: { "evals/by-itself.eval.ts": evalFile({ tags: ["redeploy"], body: deploysByItself }) },
  });
  repo.commit();
  const { legs, stdout } = await run([], { SAVED_OUTPUT });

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

  // An ordinary leg, with the bypass secret in place of OIDC. It deploys the first build again, to save making one.
  Object.assign(vercel.settings, { protection: "redirect", oidc: "off" });
  const body = `if (process.env.VERCEL_TOKEN) throw new Error("It has the token.");
    await t.send("hello");
    t.messageIncludes("Heard: hello.");`;
  const build = 'rm -rf .vercel/output && mkdir -p .vercel && cp -a "$SAVED_OUTPUT" .vercel/output';
  const dir = "fixtures/agent-redeploy";
  repo.write({
    [`${dir}/package.json`]: { ...repo.json(`${dir}/package.json`), e2e: { worlds: ["vercel"], app: { build } } },
    [`${dir}/evals/by-itself.eval.ts`]: null,
    [`${dir}/evals/session.eval.ts`]: evalFile({ body }),
  });
  const before = await runs();
  const bypass = { SAVED_OUTPUT, VERCEL_AUTOMATION_BYPASS_SECRET: vercel.bypassSecret };
  const plain = await run([], bypass);
  expect(plain.leg, plain.stdout).toMatchObject({ outcome: "passed", cases: { passed: 1 } });
  expect(await runs()).toBeGreaterThan(before);
  expect(vercel.leftovers()).toEqual([]);
});

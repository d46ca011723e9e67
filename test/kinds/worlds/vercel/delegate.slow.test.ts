// What the world makes of evals that deploy by themselves. The test plays their part, which spares eve's builds.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Redactor } from "../../../../src/host/process/redact.ts";
import { options } from "../../../../src/kinds/worlds/vercel/options.ts";
import { openInstance } from "../../../../src/kinds/worlds/vercel/site.ts";
import { ResourceScope } from "../../../../src/run/resource-scope.ts";
import { cleanEnv, repository, scratch } from "../../../support/project.ts";
import { app, setUp } from "./support.ts";

/** A redeploy leg at the point where its evals start. */
async function delegated(files = {}) {
  const { vercel, repo } = await setUp({ files: { ...app({}, "."), ...files } });
  const { dir } = repo;
  const workspace = { root: dir, out: scratch(), host: vercel.env };
  const life = new ResourceScope({ workspace, redactor: new Redactor(), keep: false, logs: workspace.out, say() {} });
  onTestFinished(async () => void (await life.close()));
  const site = await openInstance(
    {
      ...life.scope({ dir, env: {}, signal: new AbortController().signal }),
      fixture: { app: { timeout: 60_000 }, requires: [] },
      leg: { id: "vercel/shop~redeploy", stage: "redeploy" },
      run: { repository: "acme/app", id: "1", attempt: 1 },
      idle: (wait) => wait(),
    },
    options.parse({}),
  );
  const node = (args, env) => promisify(execFile)(process.execPath, args, { cwd: dir, env: cleanEnv(env) });
  await node(["build.mjs"]);
  async function deploy() {
    const deployment = await site.deploy({ dir, top: dir, commands: { health: "/health" } }, {});
    return { ...deployment, alias: await site.alias(deployment) };
  }
  const first = await deploy();
  const env = { ...vercel.env, ...(await site.delegate(dir, first.alias)) };
  return {
    vercel,
    repo,
    deploy,
    callCli: () => node([join(repository, "test/stand-ins/vercel/cli.mjs"), env.EVE_E2E_REDEPLOY_ALIAS], env),
    prove: (deployment = first) => site.prove(deployment),
    async leftovers() {
      await site.finish(true);
      return [...(await life.close()), ...vercel.leftovers()];
    },
  };
}

test("evals that deploy nothing are empty, and redeploy() counts as much as the Vercel CLI", async () => {
  const leg = await delegated({ "vercel.json": '\uFEFF{ "regions": ["fra1"], "meta": { "team": "shop" } }\r\n' });
  expect(leg.repo.json("vercel.json")).toMatchObject({ regions: ["fra1"], meta: { team: "shop", worldgate: "1" } });
  await expect(leg.prove()).rejects.toMatchObject({ outcome: "empty" });

  const second = await leg.deploy();
  expect(await leg.prove(second)).toContain(second.id);
  expect(await leg.leftovers()).toEqual([]);
});

test("evals that deploy, and leave the alias where it was, are empty too", async () => {
  const leg = await delegated();
  leg.vercel.seed({ meta: leg.repo.json("vercel.json").meta });
  await expect(leg.prove()).rejects.toThrow("never moved the alias");
  expect(await leg.leftovers()).toEqual([]);
});

test("a deployment that cannot be tagged is deleted for having stood behind the alias", async () => {
  const leg = await delegated({ "vercel.ts": "" });
  await leg.callCli();
  expect(leg.vercel.created[1].meta).toEqual({});
  expect(await leg.prove()).toContain("is READY");
  expect(await leg.leftovers()).toEqual([]);
});

test("an older deployment, or another leg's, is neither counted nor deleted for standing there", async () => {
  const leg = await delegated();
  const others = [{ createdAt: 1 }, { meta: { worldgateKey: "another" } }].map((each) => leg.vercel.seed(each).id);
  for (const id of others) {
    leg.vercel.aliases[0].deploymentId = id;
    await expect(leg.prove()).rejects.toMatchObject({ outcome: "empty" });
  }
  expect(await leg.leftovers()).toEqual(others);
});

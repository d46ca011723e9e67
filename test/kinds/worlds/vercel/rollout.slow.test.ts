import { expect, test } from "vitest";
import { failure } from "../../../stand-ins/vercel/index.ts";
import { scratch } from "../../../support/project.ts";
import { app, changeUpgrades, ended, setUp } from "./support.ts";

const api = { name: "api", run: "node check.mjs POST /note && node check.mjs GET /note remember", report: "none" };

function rehearsing(name, stages) {
  const config = {
    app: { build: "node build.mjs", health: "/health", migrate: "true" },
    suites: [api, { kind: "rollout", suite: "api", stages }],
    env: { DATA_FILE: `${scratch()}/note.json` },
  };
  return app(config, `fixtures/${name}`);
}

test("a rollout spreads requests over protected previews, and the summary names the stages that did not run", async () => {
  const { vercel, repo, run, ledger } = await setUp({
    settings: { protection: "header" },
    world: { keepFailed: false },
    files: { ...rehearsing("keeps"), ...rehearsing("breaks", ["mixed"]), ...rehearsing("needs", ["new"]) },
  });
  repo.write({
    "fixtures/needs/migrations/2.sql": "CREATE TABLE notes ()",
    "fixtures/needs/handler.mjs": repo.read("fixtures/needs/handler.mjs").replace("remember", "no such table"),
  });
  changeUpgrades(repo);
  const { legs, stdout, summary } = await run(["--suite", "rollout"]);

  expect(legs, stdout).toMatchObject({
    "vercel/keeps~redeploy": { outcome: "passed", cases: { passed: 4 } },
    "vercel/breaks~redeploy": ended("failed", /would break .*\(stage mixed\)/),
    "vercel/needs~redeploy": ended("empty", /tried without its migration \(.*2\.sql\)/),
  });
  expect(summary).toContain("stage migrated did not run: no migration may run");
  const ids = vercel.created.filter(({ meta }) => meta.worldgateLeg.includes("keeps")).map(({ id }) => id);
  const answered = vercel.visits.filter(({ url }) => url === "/note").map((each) => ids.indexOf(each.deploymentId));
  // A write and a read in each run: old twice, mixed twice, new, and rollback on a deployment of its own.
  expect(answered.filter((index) => index >= 0).join("")).toBe("0000" + "0110" + "11" + "22");
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
});

test("a refusal by Vercel is no incident, and hides none", async () => {
  const files = rehearsing("shop", ["migrated", "new"]);
  const { vercel, repo, run } = await setUp({ world: { keepFailed: false, writes: true }, files });
  const config = repo.json("fixtures/shop/e2e.json");
  const migrate = `rm "$DATA_FILE" && ln -s /dev/null "$DATA_FILE"`;
  repo.write({ "fixtures/shop/e2e.json": { ...config, app: { ...config.app, migrate } } });
  repo.commit();
  // The base's deployment takes two calls: the first learns which files to upload.
  vercel.fault("createDeployment", undefined, 2);
  vercel.fault("createDeployment", failure(400, "bad_request", "Not today"));
  const { leg, stdout } = await run(["--suite", "rollout"]);

  expect(leg, stdout).toMatchObject(ended("failed", /would break .*\(stage migrated\)/));
  expect(leg.reason).not.toContain("(stage new)");
  expect(stdout).toMatch(/stage new did not run: .*Not today/);
});

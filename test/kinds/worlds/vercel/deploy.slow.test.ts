import { describe, expect, test } from "vitest";
import { app, asks, ended, setUp } from "./support.ts";

const uploaded = (vercel, name) =>
  JSON.parse(
    vercel.files.get(vercel.callsTo("createDeployment")[0].json.files.find(({ file }) => file.endsWith(name)).sha),
  );

test("fixtures share one project, are tested at their own URLs, and leave nothing", async () => {
  const { vercel, repo, run, ledger } = await setUp({
    settings: { env: { PULLED_SETTING: "from-the-project" } },
    files: {
      ...app({ env: { TRACED: "data.txt" }, suites: [asks("GET /traced mine")] }),
      ...app({ env: { TRACED: "shared.txt" }, suites: [asks("GET /traced ours")] }, "fixtures/docs"),
      "fixtures/shop/data.txt": "mine",
      "shared.txt": "ours",
    },
  });
  const { code, legs, summary } = await run([], { GITHUB_REPOSITORY: "acme/app", GITHUB_RUN_ID: "41" });

  expect(legs).toMatchObject({ "vercel/shop": { outcome: "passed" }, "vercel/docs": { outcome: "passed" } });
  expect(code).toBe(0);
  expect(vercel.created.map(({ meta }) => meta.worldgateLeg).sort()).toEqual(["vercel/docs", "vercel/shop"]);
  for (const { id, meta, target } of vercel.created) {
    expect({ ...meta, target }).toMatchObject({ worldgateRepository: "acme/app", worldgateRun: "41.1", target: null });
    expect(summary).toContain(id.slice(4));
    expect(vercel.visits).toContainEqual(expect.objectContaining({ url: "/traced", deploymentId: id }));
  }
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
  expect(Object.values(repo.stored()).join()).not.toContain("from-the-project");
});

test("the build gets the Preview variables, the deployment the leg's own, and neither the token or team", async () => {
  const { vercel, run } = await setUp({
    settings: { env: { PULLED: "p", COLOUR: "theirs", HIDDEN: "[SENSITIVE]", VERCEL_TEAM_ID: "team_pulled" } },
    files: app({ env: { COLOUR: "ours" } }),
  });
  const { leg } = await run([], { VERCEL_TEAM_ID: "team_other", OF_THE_RUNNER: "r" });

  expect(leg.outcome).toBe("passed");
  const built = uploaded(vercel, "build-env.json");
  expect(built).toMatchObject({ PULLED: "p", COLOUR: "ours", VERCEL: "1", VERCEL_PROJECT_ID: vercel.projectId });
  expect(built).toMatchObject({ VERCEL_ENV: "preview", VERCEL_TARGET_ENV: "preview" });
  for (const name of ["VERCEL_TEAM_ID", "VERCEL_TOKEN", "HIDDEN"]) expect(built).not.toHaveProperty(name);
  const [{ env }] = vercel.created;
  expect(env).toMatchObject({ COLOUR: "ours", WORLDGATE_WORLD: "vercel" });
  expect(Object.keys(env).filter((name) => !name.startsWith("WORLDGATE_"))).toEqual(["COLOUR"]);
});

test("output that is absent, stale or incomplete is broken, and nothing is deployed", async () => {
  const builds = (build) => ({ app: { build } });
  const { vercel, run } = await setUp({
    files: {
      ...app(builds("true"), "fixtures/absent"),
      ...app({ app: {} }, "fixtures/unbuilt"),
      ...app(builds("true"), "fixtures/stale"),
      "fixtures/stale/.vercel/output/config.json": { version: 3 },
      ...app(builds("mkdir -p .vercel/output && echo '{}' > .vercel/output/config.json"), "fixtures/versionless"),
      ...app({ env: { TRACED: "../../../outside.txt" } }, "fixtures/outside"),
      ...app({ env: { TRACED: "data.txt" } }, "fixtures/ignored"),
      "fixtures/ignored/data.txt": "",
      "fixtures/ignored/.vercelignore": "data.txt",
      ...app(builds("echo no such module; exit 3"), "fixtures/failing"),
      ...app({ env: { VERCEL_TEAM_ID: "team_a" } }, "fixtures/team"),
    },
  });
  expect((await run()).legs).toMatchObject({
    "vercel/absent": ended("broken", /it left no \.vercel\/output/),
    "vercel/unbuilt": ended("broken", /"app\.build"/),
    "vercel/stale": ended("broken", /from an earlier build/),
    "vercel/versionless": ended("broken", /config\.json is not Build Output, version 3/),
    "vercel/outside": ended("broken", /outside\.txt, which would not be uploaded/),
    "vercel/ignored": ended("broken", /would be incomplete.*data\.txt/s),
    "vercel/failing": ended("broken", /code 3.*no such module/s),
    "vercel/team": ended("broken", /must not see VERCEL_TEAM_ID/),
  });
  expect(vercel.callsTo("createDeployment")).toEqual([]);
});

test("a project with no production deployment is refused before anything is built", async () => {
  const { vercel, repo, run } = await setUp();
  await vercel.remove(vercel.deployments, vercel.production);
  vercel.seed();
  vercel.seed({ target: "production", readyState: "ERROR" });

  expect((await run()).leg).toMatchObject(ended("unavailable", /no production deployment.*vercel deploy --prod/));
  expect(vercel.callsTo("createDeployment")).toEqual([]);
  expect(repo.stored("logs/**/build.log")).toEqual({});
});

test("a deployment that goes to production all the same is deleted at once, and never tested", async () => {
  const { vercel, run, ledger } = await setUp();
  await vercel.remove(vercel.deployments, vercel.production);
  const stale = { uid: "dpl_gone", target: "production", readyState: "READY" };
  vercel.fault("listProduction", { status: 200, body: { deployments: [stale] } });

  expect((await run()).leg).toMatchObject(ended("broken", /did not make dpl_\w+ a preview.*has been deleted/));
  expect(vercel.created).toMatchObject([{ target: "production" }]);
  expect([...vercel.leftovers(), ...ledger(), ...vercel.visits]).toEqual([]);
});

describe("Deployment Protection", () => {
  test("the bypass secret gets the probe and the suites through", async () => {
    const { vercel, run } = await setUp({
      world: { bypassEnv: "OPENER" },
      settings: { protection: "header", trustsOidc: false },
    });
    const { leg } = await run([], { OPENER: `${vercel.bypassSecret}\n` });
    expect(leg.outcome).toBe("passed");
    expect(JSON.stringify(vercel.callsTo().map(({ headers, json }) => [headers, json]))).not.toContain(
      vercel.bypassSecret,
    );
  });

  test("so does an OIDC token, which is minted when none is pulled", async () => {
    const { run } = await setUp({ settings: { protection: "json", oidc: "minted" } });
    expect((await run()).leg.outcome).toBe("passed");
  });

  test.each([
    ["page", { oidc: "off" }, {}, /asks for a login \(200\).*Set VERCEL_AUTOMATION_BYPASS_SECRET/],
    ["redirect", {}, { VERCEL_AUTOMATION_BYPASS_SECRET: "of-another-project" }, /login page.*Check that VERCEL_AUTO/],
  ])("a login %s is not ready, and the setting is named", async (protection, settings, env, reason) => {
    const { vercel, run } = await setUp({ settings: { protection, ...settings } });
    expect((await run([], env)).leg).toMatchObject(ended("broken", reason));
    expect(vercel.visits).toHaveLength(1);
    expect(vercel.leftovers()).toEqual([]);
  });
});

describe("without secrets", () => {
  const none = { VERCEL_TOKEN: "", VERCEL_ORG_ID: "", VERCEL_PROJECT_ID: "" };
  const pull = (name) => ({ pull_request: { head: { repo: { full_name: name } } } });
  const excuse = { untrusted: "excuse" };

  test.each([
    ["a fork's pull request", excuse, "pull_request", pull("other/app"), "someone", "excused"],
    ["Dependabot's", excuse, "pull_request", pull("acme/app"), "dependabot[bot]", "excused"],
    ["Dependabot's, with no excuse", {}, "pull_request", pull("acme/app"), "dependabot[bot]", "unavailable"],
    ["a member's", excuse, "pull_request", pull("acme/app"), "someone", "unavailable"],
    ["Dependabot's push", excuse, "push", {}, "dependabot[bot]", "unavailable"],
  ])("%s", async (_, world, GITHUB_EVENT_NAME, event, GITHUB_ACTOR, outcome) => {
    const { vercel, run } = await setUp({ world, files: { ...app(), "event.json": event } });
    const github = { GITHUB_EVENT_NAME, GITHUB_ACTOR, GITHUB_REPOSITORY: "acme/app", GITHUB_EVENT_PATH: "event.json" };
    const { code, leg, summary } = await run([], { ...none, ...github });

    if (outcome === "excused") {
      expect([code, leg.outcome]).toEqual([0, outcome]);
      expect(summary.split("\n")[0]).toMatch(/nothing ran/);
    } else {
      expect(leg).toMatchObject(ended(outcome, /VERCEL_TOKEN is not.*VERCEL_ORG_ID is not.*VERCEL_PROJECT_ID is not/));
      expect(code).toBe(1);
    }
    expect(vercel.callsTo()).toEqual([]);
  });
});

import { expect, test } from "vitest";
import { failure } from "../../../stand-ins/vercel/index.ts";
import { app, asks, ended, setUp } from "./support.ts";

const DAY = 86_400_000;

test.each([
  ["ERROR", /failed \(ERROR\): BUILD_FAILED.*\nInstalling\nCannot find module/s],
  ["CANCELED", /was canceled \(CANCELED\)/],
  ["BLOCKED", /was blocked \(BLOCKED\)/],
])("a deployment that ends %s is broken at once", async (state, reason) => {
  const buildLog = ["Installing", "Cannot find module"];
  const { vercel, run, ledger } = await setUp({ settings: { states: ["BUILDING", state], buildLog } });
  expect((await run()).leg).toMatchObject(ended("broken", reason));
  expect(vercel.callsTo("getDeployment")).toHaveLength(1);
  expect([...vercel.leftovers(), ...ledger(), ...vercel.visits]).toEqual([]);
});

test("every wait ends", async () => {
  async function stalls(options, fault, expected) {
    const { vercel, run, ledger } = await setUp({ ...options, world: { keepFailed: false, ...options.world } });
    // An earlier commit's preview is ready all along.
    const earlier = vercel.seed({ meta: { worldgate: "1", worldgateLeg: "vercel/shop" } });
    if (fault) vercel.fault(...fault);
    expect((await run()).leg).toMatchObject(expected);
    expect([...vercel.leftovers(), ...ledger()]).toEqual([earlier.id]);
    return vercel;
  }
  const crashing = {
    ...app({ app: { build: "node build.mjs", health: "/health", timeout: "2s" } }),
    "fixtures/shop/handler.mjs": "throw new Error('no database');",
  };
  const world = { timeout: "15s" };
  const stuck = { world, settings: { aliasLag: 3e6 }, files: app({ suites: [{ ...asks(), redeploy: true }] }) };
  // Side by side, since they mostly sleep.
  const [limited] = await Promise.all([
    stalls({}, ["pullEnv", failure(429, "rate_limited", "Too many")], ended("unavailable", /rate limit holds/)),
    stalls({ world, settings: { states: ["BUILDING"] } }, null, ended("broken", /was still BUILDING after 15s/)),
    stalls({ world }, ["uploadFile", "hang"], ended("broken", /upload to Vercel had not finished after 15s/)),
    stalls({ files: crashing }, null, ended("broken", /health was not ready within 2s/)),
    stalls(stuck, null, ended("broken", /health was not ready within 15s/)),
  ]);
  expect(limited.callsTo()).toHaveLength(5);
});

test.each([
  [
    "a quota",
    "createDeployment",
    failure(402, "payment_required", 'Try again in 24 hours (code: "api-deployments-free-per-day").', {
      limit: { total: 100, remaining: 0, reset: Date.now() + DAY },
    }),
    /quota is used up.*api-deployments-free-per-day/,
  ],
  [
    "a rate limit too long to sit out",
    "createDeployment",
    failure(429, "rate_limited", "Too many", { limit: { reset: Date.UTC(2100, 0) / 1000 + 30 } }),
    /rate limit holds.*It ends at 2100-01-01 00:00 UTC/,
  ],
])("%s stops the leg at once", async (_, operation, reply, reason) => {
  const { vercel, run, ledger } = await setUp();
  vercel.fault(operation, reply);
  const { code, leg } = await run();
  expect({ code, ...leg }).toMatchObject({ code: 1, ...ended("unavailable", reason) });
  expect(vercel.callsTo(operation)).toHaveLength(1);
  expect([...vercel.leftovers(), ...ledger(), ...vercel.visits]).toEqual([]);
});

test.each([
  [{ VERCEL_TOKEN: "revoked-token" }, /refused VERCEL_TOKEN \(403 forbidden/, 1],
  [{ VERCEL_PROJECT_ID: "prj_mistyped" }, /no project VERCEL_PROJECT_ID/, 1],
  [{ VERCEL_TOKEN: "two\nlines" }, /VERCEL_TOKEN contains a space, a line break/, 0],
])("%j is unavailable before anything is built", async (env, reason, calls) => {
  const { vercel, repo, run } = await setUp();
  expect((await run([], env)).leg).toMatchObject(ended("unavailable", reason));
  expect(vercel.callsTo()).toHaveLength(calls);
  expect(repo.stored("logs/**/build.log")).toEqual({});
});

test("rate limits, server errors and lost replies are ridden out, with one deployment", async () => {
  const { vercel, run, ledger } = await setUp();
  const limited = failure(429, "rate_limited", "Too many");
  vercel.fault("pullEnv", { status: 502, body: "<html>Bad gateway</html>" }, 1);
  vercel.fault("createDeployment", { ...limited, headers: { "retry-after": "2" } }, 1);
  vercel.fault("uploadFile", limited, 1);
  vercel.fault("uploadFile", failure(500, "internal_server_error", "Oops"), 1);
  vercel.fault("createDeployment", "lose", 1);
  vercel.fault("getDeployment", failure(404, "not_found", "Not yet"), 1);
  vercel.fault("deleteDeployment", "lose", 1);

  expect((await run()).leg.outcome).toBe("passed");
  const [first, second] = vercel.callsTo("createDeployment");
  expect(second.at - first.at).toBeGreaterThanOrEqual(2000);
  expect(vercel.created).toHaveLength(1);
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
});

test("a twin that a lost reply left, and that the list did not show yet, is deleted too", async () => {
  const { vercel, run } = await setUp();
  vercel.fault("createDeployment", "lose", 1);
  vercel.fault("listDeployments", { status: 200, body: { deployments: [] } }, 1);
  expect((await run()).leg.outcome).toBe("passed");
  expect(vercel.created).toHaveLength(2);
  expect(vercel.leftovers()).toEqual([]);
});

test("suites that pass prove nothing when the deployment is gone afterwards", async () => {
  const { vercel, run } = await setUp({ settings: { states: ["BUILDING", "READY", "CANCELED"] } });
  expect((await run()).leg).toMatchObject(ended("broken", /was CANCELED after the suites/));
  expect(vercel.visits.length).toBeGreaterThan(1);
});

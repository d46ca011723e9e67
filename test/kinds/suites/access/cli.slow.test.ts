// Access suites through the CLI, against fixtures/access-notes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addFixture } from "../../../support/eve.ts";
import { project, repository } from "../../../support/project.ts";
import { plant, run } from "../conversation/run.ts";
import { notes as contract, serve, sound } from "./harness.ts";

const example = JSON.parse(readFileSync(join(repository, "fixtures/access-notes/e2e.json"), "utf8"));
const [suite] = example.suites;

function notes(e2e = {}, files = {}) {
  const app = project(files);
  const dir = addFixture(app.dir, "access-notes", { files: { "e2e.json": JSON.stringify({ ...example, ...e2e }) } });
  return { app, server: join(dir, "server.mjs") };
}

test("the example passes with exact counts, and its sessions reach no log", async () => {
  const { app, server } = notes();
  plant(server, "randomUUID();", '"a-session-" + randomUUID();');
  plant(server, "const id = Number(", 'console.log("got", request.headers.cookie);\nconst id = Number(');
  const { code, output, cases, summary } = await run(app);
  expect(code, output).toBe(0);
  expect(Object.values(cases).map(({ status }) => status)).toEqual(Array(20).fill("passed"));
  expect(summary).toContain(
    "8 routes: 2 public, 6 protected (4 writes). 20 requests: 6 as a stranger, 8 with a missing or wrong Origin, 6 signed in.",
  );
  const stored = JSON.stringify(app.stored());
  expect(stored).toContain("got ***");
  expect(stored + output).not.toContain("a-session-");
});

test("a route that lost its sign-in is red, even when the contract drops its security too", async () => {
  const { app, server } = notes();
  plant(server, '"GET /notes": [signedIn, ', '"GET /notes": [');
  plant(join(server, "../openapi.yaml"), "summary: List notes", "security: []");
  const { code, failed, output } = await run(app);
  expect([code, failed]).toEqual([1, ["GET /notes refuses a stranger"]]);
  expect(output).toContain('GET /notes got 200, not a refusal. Require sign-in, or list the route in "public".');
});

test("a write with no Origin check is red", async () => {
  const { app, server } = notes();
  plant(server, '"PUT /notes/:id": [signedIn, sameOrigin, ', '"PUT /notes/:id": [signedIn, ');
  const { code, failed } = await run(app);
  const refusal = "PUT /notes/{id} refuses a cookie with";
  expect([code, failed]).toEqual([1, [`${refusal} a wrong Origin`, `${refusal} no Origin`]]);
});

test("a server that refuses everyone, a stale public entry and a failing signIn are red", async () => {
  const { app } = notes({
    suites: [
      { ...suite, name: "refused", signIn: "echo Cookie: session=nobody" },
      { ...suite, name: "stale", public: ["GET /healthz"] },
      { ...suite, name: "unsigned", signIn: "echo no such user >&2; exit 4" },
      { ...suite, name: "absent", contract: "api.yaml" },
    ],
  });
  const { code, suites } = await run(app);
  expect(code).toBe(1);
  expect(suites).toMatchObject({
    refused: { outcome: "failed" },
    stale: {
      outcome: "broken",
      reason: expect.stringMatching(/"GET \/healthz", which the contract lacks.*GET \/health"/),
    },
    unsigned: { outcome: "broken", reason: expect.stringMatching(/^signIn .*4\n.*no such user/) },
    absent: { outcome: "broken", reason: expect.stringContaining("fixtures/access-notes/api.yaml") },
  });
  const controls = suites.refused.cases.filter(({ name }) => name.endsWith("lets a signed-in user in"));
  expect(controls.map(({ status }) => status)).toEqual(Array(6).fill("failed"));
});

test("in postgres, through the counting proxy, with the contract served by the app", async () => {
  const { app, server } = notes(
    { worlds: ["postgres"], suites: [{ ...suite, contract: "/openapi.json", traffic: true }] },
    { "matrix.json": { worlds: [{ name: "postgres" }] } },
  );
  const paths = { "/health": { get: {} }, "/session": { post: {} }, "/notes": { get: {}, post: {} } };
  const pg = JSON.stringify(join(repository, "node_modules/pg/esm/index.mjs"));
  plant(
    server,
    "const routes = {",
    `const database = new (await import(${pg})).Pool({ connectionString: process.env.DATABASE_URL });
    const routes = { "GET /openapi.json": [signedIn, () => [200, ${JSON.stringify({ openapi: "3.0.3", paths })}]],`,
  );
  plant(server, "() => [200, [...notes.values()]]", 'async () => [200, (await database.query("SELECT 1")).rows]');
  const { code, output, cases, leg } = await run(app, ["--world", "postgres"]);
  expect([code, leg.leg], output).toEqual([0, "postgres/access-notes"]);
  expect(Object.values(cases).map(({ status }) => status)).toEqual(Array(6).fill("passed"));
});

test.each([
  [undefined, ["GET"], { passed: 2, skipped: 8 }],
  [true, ["GET", "POST", "DELETE"], { passed: 10, skipped: 0 }],
])('a url world with "writes": %s is sent %j', async (writes, methods, counts) => {
  const staging = await serve((request, origin) => (request.url === "/health" ? 200 : sound(request, origin)));
  const app = project({
    "matrix.json": { worlds: [{ name: "staging", kind: "url", url: staging.url, writes }] },
    "openapi.json": contract,
    "e2e.json": {
      app: { health: "/health" },
      suites: [{ ...suite, contract: "openapi.json", public: ["GET /health"], signIn: "echo Cookie: session=good" }],
    },
  });
  const { code, legs, summary, stderr } = await app.run(["--world", "staging"]);
  expect(code, stderr).toBe(0);
  expect([...new Set(staging.seen.map(({ method }) => method))]).toEqual(methods);
  expect(Object.values(legs)).toMatchObject([{ cases: counts }]);
  expect(summary.includes("8 not sent: this world allows no writes")).toBe(!writes);
});

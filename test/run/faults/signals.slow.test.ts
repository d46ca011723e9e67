import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { fixtures, outcomes, pool, server } from "../../support/apps.ts";
import { givenPostgres } from "../../support/postgres.ts";
import { reporting } from "../../support/project.ts";
import { eventually, lives, waitFor, watched } from "./watch.ts";

// One fixture for each phase, which stalls in it, so that one signal meets them all.
const phases = ["install", "setup", "build", "migrate", "start", "test", "proof", "teardown"];
const stall = (phase) => `if [ "\${PWD##*/}" = ${phase} ]; then ${waitFor("go")}; fi`;
const stalling = {
  "matrix.json": {
    worlds: [
      { name: "local", enabled: false },
      {
        name: "postgres",
        setup: `sleep 300 & echo "SERVICE=$!" >> "$WORLDGATE_ENV"; ${stall("setup")}`,
        proof: stall("proof"),
        teardown: `${stall("teardown")}; echo "$SERVICE" > torn-down`,
      },
    ],
  },
  ...fixtures(
    Object.fromEntries(
      phases.map((phase) => [
        phase,
        {
          "e2e.json": {
            install: phase === "install" && stall("install"),
            app: {
              timeout: "5m",
              build: stall("build"),
              migrate: stall("migrate"),
              start: `${stall("start")}; node server.mjs`,
            },
            suites: [{ run: `curl -sf --noproxy '*' $WORLDGATE_URL/use; ${reporting()}; ${stall("test")}` }],
          },
          "server.mjs": server(
            'if (path === "/use") await db.query("SELECT 2"); return "";',
            `${pool}\ndb.on("error", () => {}); await db.query("SELECT 1");`,
          ),
        },
      ]),
    ),
  ),
};

test.each([
  ["SIGINT", "a throwaway cluster"],
  ["SIGTERM", "a given server"],
  ["SIGKILL", "a throwaway cluster"],
  ["SIGKILL", "a given server"],
])("%s in each phase, on %s, is red and leaves nothing", async (signal, where) => {
  const given = where === "a given server" ? await givenPostgres() : undefined;
  const app = watched(stalling, given && { WORLDGATE_POSTGRES_URL: given.url });
  const { child, output, done } = app.start(["run", "--concurrency", `${phases.length}`]);
  await app.reaches(...phases.map((phase) => `fixtures/${phase}/waiting`));
  const made = app.ledger().map(({ resource }) => resource);
  const clusters = made.filter(({ label }) => label.startsWith("cluster")).map(({ data }) => data.path);
  const leaders = made.flatMap(({ data }) => data.leader?.pid ?? []);
  expect(given ? await given.leftovers() : clusters).not.toEqual([]);

  child.kill(signal);
  if (signal === "SIGKILL") {
    await done;
    expect(app.running()).not.toEqual([]);
  } else await eventually(() => expect(output.stderr).toContain("Cleaning up"));
  // Only the teardown may go on. The others must be ended.
  app.write({ "fixtures/teardown/go": "" });
  if (signal === "SIGKILL") expect(await app.cli(["sweep"])).toMatchObject({ code: 0 });
  else expect(await done).toMatchObject({ code: 1 });

  expect(app.leftovers()).toEqual([]);
  expect(leaders.filter(lives)).toEqual([]);
  expect(given ? await given.leftovers() : clusters.filter(existsSync)).toEqual([]);
  // Each teardown ran, and knew what its setup had exported.
  for (const phase of phases.slice(1)) expect(app.read(`fixtures/${phase}/torn-down`), phase).toMatch(/^\d+\n$/);
  for (const text of Object.values(app.stored("**/*.json"))) JSON.parse(text);

  expect(app.has(".worldgate/verdict.json")).toBe(signal !== "SIGKILL");
  const gate = await app.cli(["gate", "--json"]);
  const outcome = signal === "SIGKILL" ? "missing" : "broken";
  expect(outcomes(JSON.parse(gate.stdout).checks[0].legs)).toEqual(
    Object.fromEntries(phases.map((phase) => [`postgres/${phase}`, outcome])),
  );
  expect(gate.code).toBe(1);
});

test.each(["SIGHUP", "SIGKILL"])("%s while the cluster is being made leaves nothing", async (signal) => {
  const app = watched({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
    "e2e.json": { suites: [{ run: waitFor("go") }] },
  });
  const { child, output, done } = app.start(["run"]);
  await eventually(() => expect(output.stderr).toContain("start a throwaway"));
  const cluster = app.ledger().find(({ resource }) => resource.label.startsWith("cluster")).resource.data.path;
  child.kill(signal);
  expect((await done).code).not.toBe(0);
  if (signal === "SIGKILL") expect((await app.cli(["sweep"])).code).toBe(0);
  expect([...app.leftovers(), ...[cluster].filter(existsSync)]).toEqual([]);
});

test("a killed run leaves no earlier pass standing, not even for a leg that had not begun", async () => {
  const member = { "e2e.json": { suites: [{ run: `${reporting()}; ${waitFor("../../go", "../../waiting")}` }] } };
  const app = watched({ ...fixtures({ a: member, b: member }), ".gitignore": "go\nwaiting\n", go: "" });
  expect((await app.run(["--jobs", "1"])).code).toBe(0);
  app.write({ go: null, waiting: null });
  const job = app.json(".worldgate/plan.json").jobs[0].name;
  const { child, done } = app.start(["run", "--job", job, "--concurrency", "1"]);
  await app.reaches("waiting");
  child.kill("SIGKILL");
  await done;
  expect(app.has(".worldgate/verdict.json")).toBe(false);
  const { legs } = JSON.parse((await app.cli(["gate", "--json"])).stdout).checks[0];
  expect(outcomes(legs)).toEqual({ "local/a": "missing", "local/b": "missing" });
});

test("a second Ctrl-C leaves the clean-up to sweep", async () => {
  const app = watched({
    "matrix.json": { worlds: [{ name: "local", teardown: `${waitFor("go", "tearing")}; touch torn-down` }] },
    "e2e.json": { suites: [{ run: waitFor("never") }] },
  });
  const { child, done } = app.start(["run"]);
  await app.reaches("waiting");
  child.kill("SIGINT");
  await app.reaches("tearing");
  const impatience = setInterval(() => child.kill("SIGINT"), 300);
  expect((await done.finally(() => clearInterval(impatience))).code).toBe(1);
  expect(app.has("torn-down")).toBe(false);
  app.write({ go: "" });
  expect((await app.cli(["sweep"])).stdout).toContain("removed the teardown of local/app");
  expect(app.leftovers()).toEqual([]);
});

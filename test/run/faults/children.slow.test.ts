import { expect, test } from "vitest";
import { isListening } from "../../../src/host/process/ports.ts";
import { client, fixtures, outcomes, server } from "../../support/apps.ts";
import { reporting } from "../../support/project.ts";
import { decoy, lives, waitFor, watched } from "./watch.ts";

/** Starts a sleeper in each place where one could be missed, and ends. */
const scatter = `import { spawn } from "node:child_process";
const leave = (script, options) => spawn("sh", ["-c", script], { stdio: "inherit", ...options }).unref();
leave("sleep 300");
leave("sleep 300 & sleep 300", { detached: true });
leave("sleep 300", { env: { TAG: process.env.TAG, PATH: process.env.PATH } });
leave('env -i TAG="$TAG" sleep 300; true', { detached: true });
`;

/** Off Linux, worldgate asks `ps` in place of /proc. */
const asMac = {
  NODE_OPTIONS: "--import=data:text/javascript,Object.defineProperty(process,'platform',{value:'darwin'})",
};

test.each([
  ["this system's way", {}],
  ["ps", asMac],
])("all that a command starts is ended, however it ends, by %s", async (_, env) => {
  const stranger = decoy();
  const member = (then, keys) => ({
    "e2e.json": { suites: [{ run: `node scatter.mjs && ${reporting()} && ${then}`, ...keys }] },
    "scatter.mjs": scatter,
  });
  const app = watched(
    fixtures({
      passes: member("true"),
      fails: member("false"),
      "times-out": member("sleep 300", { timeout: "2s" }),
      "exits-0-when-told": member("trap 'exit 0' TERM && sleep 300", { timeout: "2s" }),
      "kills-itself": member("kill -KILL $$"),
    }),
  );
  const { legs } = await app.run(["--concurrency", "5"], env);
  expect(outcomes(legs)).toEqual({
    "local/passes": "passed",
    "local/fails": "failed",
    "local/times-out": "failed",
    "local/exits-0-when-told": "failed",
    "local/kills-itself": "failed",
  });
  expect(legs["local/kills-itself"].reason).toContain("was killed by SIGKILL");
  expect(app.leftovers()).toEqual([]);
  expect(lives(stranger)).toBe(true);
});

test("a listener that a package script spawned, and that ignores SIGTERM, frees its port", async () => {
  const app = watched({
    "package.json": { scripts: { start: "node launch.mjs" } },
    "e2e.json": { app: { start: "npm start" }, suites: [{ run: `echo $PORT > port; ${reporting()}`, traffic: false }] },
    "launch.mjs": `import { fork } from "node:child_process"; fork("server.mjs"); process.on("SIGTERM", () => {});`,
    "server.mjs": server(undefined, 'process.on("SIGTERM", () => {});'),
  });
  for (let runs = 0; runs < 2; runs++) {
    expect((await app.run()).code).toBe(0);
    expect(app.leftovers()).toEqual([]);
    expect(await isListening(Number(app.read("port")))).toBe(false);
  }
});

test("a listener that got away, as a container does, is reported with its port", async () => {
  const launch = `import { fork } from "node:child_process";
const { TAG, PORT } = process.env;
fork("server.mjs", { detached: true, env: { TAG, PORT }, stdio: ["ignore", "ignore", "ignore", "ipc"] })
  .on("message", () => process.exit());`;
  const app = watched({
    "e2e.json": { suites: [{ run: "node launch.mjs", report: "none" }] },
    "launch.mjs": launch,
    "server.mjs": server(
      undefined,
      'server.on("listening", () => process.send(1)); setTimeout(process.exit, 300_000);',
    ),
  });
  const { stderr, summary } = await app.run();
  for (const text of [stderr, summary]) expect(text).toMatch(/port \d+ is still in use/);
});

test("a server that dies breaks its leg at once, with the end of its log", async () => {
  const dying = (death, run) => ({
    "e2e.json": { app: { start: "exec node server.mjs", health: "/health" }, suites: [{ run, retries: 2 }] },
    "server.mjs": server(`console.error("out of luck"); ${death};`),
    "poke.mjs": client("await get().catch(() => {});"),
  });
  // These suites would pass, were they left to end.
  const slow = `${reporting()}; echo try >> tries; node poke.mjs; ${waitFor("never")}`;
  const app = watched(
    fixtures({
      killed: dying('process.kill(process.pid, "SIGKILL")', slow),
      quits: dying("process.exit(0)", slow),
      last: dying("process.exit(3)", `${reporting()}; node poke.mjs`),
    }),
  );
  const { legs } = await app.run();
  for (const [name, how] of Object.entries({
    killed: "was killed by SIGKILL",
    quits: "exited with code 0",
    last: "exited with code 3",
  })) {
    const reason = `the server ${how} while it was needed\nout of luck`;
    expect(legs[`local/${name}`]).toMatchObject({ outcome: "broken", reason });
  }
  expect(app.read("fixtures/killed/tries")).toBe("try\n");
  expect(app.leftovers()).toEqual([]);
});

test("a command finds its input closed, may open /dev/stdout, and outlasts a reader that went away", async () => {
  const run = `cat; echo one; echo two > /dev/stderr; echo three > /dev/stdout; ${reporting()}`;
  const app = watched({ "e2e.json": { suites: [{ run }] } });
  const { child, done } = app.start(["run"]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await done).code).toBe(0);
  expect(Object.values(app.stored("logs/**/*output.log"))).toEqual(["one\ntwo\nthree\n"]);
  expect(app.leftovers()).toEqual([]);
});

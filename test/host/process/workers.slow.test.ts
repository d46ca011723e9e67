import { expect, test } from "vitest";
import { fixtures, outcomes, server, started } from "../../support/apps.ts";
import { project } from "../../support/project.ts";

const both = "node worker.cjs & node server.mjs";
const behind = {
  ampersand: { start: both },
  npm: { start: "npm start" },
  script: { start: "sh start.sh" },
  exec: { start: "npm run exec" },
  watcher: { processes: { worker: { start: "node --watch worker.cjs" } } },
  listed: { processes: { worker: { start: "npm run worker" } } },
};

function apps(worker, names = Object.keys(behind)) {
  const app = (keys) => ({
    "e2e.json": {
      install: false,
      app: { ...started, ...keys },
      suites: [{ run: "curl -fsS --noproxy '*' $WORLDGATE_URL", report: "none" }],
    },
    "package.json": { scripts: { start: both, exec: "sh exec.sh", worker: "node worker.cjs" } },
    "start.sh": both,
    "exec.sh": `# It's the server & its worker.\ncd "$(dirname "$0")"\n${both.replace("& ", "&\nexec ")}`,
    "worker.cjs": worker,
    // What the app starts for a request may fail.
    "server.mjs": server(
      'return spawnSync("node", ["-e", "process.exit(1)"], { stdio: "inherit" }).status;',
      'import { spawnSync } from "node:child_process";',
    ),
  });
  return project(fixtures(Object.fromEntries(names.map((name) => [name, app(behind[name])]))));
}

const all = (outcome, names = Object.keys(behind)) =>
  Object.fromEntries(names.map((name) => [`local/${name}`, outcome]));

test("a worker that lives keeps the leg green", async () => {
  const { legs, stdout } = await apps("setInterval(() => {}, 1000)").run(["--concurrency", "5"]);
  expect(outcomes(legs), stdout).toEqual(all("passed"));
});

test("a worker that fails is red behind whatever started it, also when the suite ends first", async () => {
  const { legs, stdout } = await apps("setTimeout(() => process.exit(3), 900)").run(["--concurrency", "5"]);
  expect(outcomes(legs), stdout).toEqual(all("broken"));
  expect(legs["local/npm"].reason).toContain("a command behind & exited with code 3");
});

test("a worker that crashes as it loads is red, and a job behind & may finish", async () => {
  const crashed = await apps("throw new Error('no queue')", ["script"]).run();
  expect(crashed.legs["local/script"]).toMatchObject({
    outcome: "broken",
    reason: expect.stringContaining("no queue"),
  });
  expect(outcomes((await apps("", ["ampersand"]).run()).legs)).toEqual(all("passed", ["ampersand"]));
});

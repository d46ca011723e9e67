// Small repositories that adopt worldgate, for the tests of the workflows and actions.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { init } from "../../../src/entry/init/init.ts";
import { USES } from "../../support/act.ts";
import { project } from "../../support/project.ts";

/** A committed repository with these files and whatever `init` adds to them. */
export function consumer(files, request = {}) {
  const repo = project(files);
  init(repo.dir, { uses: USES, worlds: [], force: false, ...request });
  repo.commit();
  return repo;
}

/** A fixture with no server, whose one case is the exit code of `run`. */
export function script(name, run = "true", keys = {}) {
  return { [`fixtures/${name}/e2e.json`]: { suites: [{ name: "check", run, report: "none" }], ...keys } };
}

const server = `
const { execFileSync } = require("node:child_process");
const { DATABASE_URL, PORT, TRACE } = process.env;
if (TRACE) require("node:fs").writeFileSync(TRACE + "/server.pid", String(process.pid));
require("node:http")
  .createServer((request, response) => {
    if (DATABASE_URL && request.url === "/query") execFileSync("psql", [DATABASE_URL, "-c", "create table t ()"]);
    response.end(require("node:fs").readFileSync("out/page"));
  })
  .listen(PORT, "127.0.0.1");
`;

/** A fixture with a build and a server, which queries Postgres where there is one, and leaves its pid in $TRACE. */
export function app(name, run = 'curl --fail --silent "$WORLDGATE_URL/query"') {
  const build = 'mkdir -p out && echo built > out/page && { [ -z "$TRACE" ] || echo build >> "$TRACE/builds"; }';
  return {
    ...script(name, run, { app: { build, start: "node server.cjs", output: ["out"] } }),
    [`fixtures/${name}/server.cjs`]: server,
    [`fixtures/${name}/.gitignore`]: "out\n",
  };
}

/** A registry whose world leaves a mark in $TRACE when it is torn down. */
export function withTeardown(name) {
  return { "matrix.json": { worlds: [{ name, teardown: 'touch "$TRACE/torn-down"' }] } };
}

/** Whether the server that `app` started is alive. */
export const serverRuns = (trace) => isRunning(join(trace, "server.pid"));

/** Whether the process whose id is in the file is alive. A zombie is not. */
export function isRunning(file) {
  const pid = Number(readFileSync(file, "utf8"));
  if (existsSync(`/proc/${pid}/stat`)) return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The jobs that report under a required name, with how each ended. */
export function checks({ jobs }) {
  const required = Object.entries(jobs).filter(([id]) => id.startsWith("e2e-"));
  return Object.fromEntries(required.map(([id, job]) => [id, job?.result]));
}

/** Whether the server has ended, and the teardown of `withTeardown` has run. */
export function tornDown(trace) {
  return !serverRuns(trace) && existsSync(join(trace, "torn-down"));
}

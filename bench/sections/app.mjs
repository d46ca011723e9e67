// What worldgate adds to an app of several processes, to a rollout, and to a command run through `exec`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, compare, measure, median, printTable, progress } from "../measure.mjs";

const server = `require("node:http").createServer((_, response) => response.end()).listen(process.env.PORT, "127.0.0.1");`;
const worker = `console.log("waiting for jobs"); setInterval(() => {}, 1000);`;
const request = "curl -sSf --noproxy '*'";
const commit =
  "git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -q --allow-empty -m change";

// Starts the same things in the same order, and waits for each as briefly as a shell can.
const script = `trap 'kill $(jobs -p); wait' EXIT
open() { until (: < /dev/tcp/127.0.0.1/$1) 2> /dev/null; do sleep 0.02; done; }
"$(command -v redis-server || command -v valkey-server)" --port 32101 --bind 127.0.0.1 --save '' > /dev/null & open 32101
PORT=32102 node server.js & open 32102; ${request} http://127.0.0.1:32102
: > worker.log; node worker.js > worker.log & until grep -q waiting worker.log; do sleep 0.02; done
PORT=32103 node server.js & open 32103; ${request} http://127.0.0.1:32103
${request} http://127.0.0.1:32103`;

const ratio = (what, against, theirs, ours) => [what, against, theirs, ours, `${(ours / theirs).toFixed(2)}×`];

async function makeProject(cwd, config) {
  mkdirSync(cwd);
  const files = { "server.js": server, "worker.js": worker, ".gitignore": "*.log", "e2e.json": JSON.stringify(config) };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  await measure(`git init -q -b main && ${commit} && ${commit}`, { cwd });
  return (...args) => measure([process.execPath, cli, ...args], { cwd });
}

async function processes(home, { rounds }) {
  progress("three processes and Redis");
  const cwd = join(home, "processes");
  const worldgate = await makeProject(cwd, {
    services: { redis: {} },
    app: {
      processes: {
        api: { start: "node server.js", health: "/" },
        worker: { start: "node worker.js", ready: { log: "waiting" } },
      },
      start: "node server.js",
    },
    suites: [{ run: `${request} $WORLDGATE_URL`, report: "none" }],
  });
  const run = async () => {
    const whole = await worldgate("run");
    const [result] = globSync(join(cwd, ".worldgate/results/**/*.json"));
    return { ...whole, leg: JSON.parse(readFileSync(result, "utf8")).seconds };
  };
  const [byHand, engine] = await compare(rounds * 2, [() => measure(script, { cwd }), run]);
  const row = (what, ours) => [
    what,
    "a shell script",
    byHand.seconds,
    ours,
    `+${(ours - byHand.seconds).toFixed(2)} s`,
  ];
  return [
    row("A leg with three processes and Redis", median(engine.runs.map((each) => each.leg))),
    row("The whole run, with its plan and gate", engine.seconds),
  ];
}

async function rollout(home, { rounds }) {
  progress("a rollout");
  const cwd = join(home, "rollout");
  const run = `for i in $(seq 10); do ${request} -X POST $WORLDGATE_URL; sleep 1; done`;
  const worldgate = await makeProject(cwd, {
    app: { migrate: "true", start: "node server.js" },
    suites: [
      { name: "api", run, report: "none" },
      { kind: "rollout", suite: "api" },
    ],
  });
  const only = (suite) => () => worldgate("run", "--suite", suite);
  const [plain, engine] = await compare(Math.min(rounds, 2), [only("api"), only("rollout")]);
  return [ratio("A green rollout of a 10 s suite that mostly waits", "the plain suite", plain.seconds, engine.seconds)];
}

async function exec(home, { rounds }) {
  progress("exec");
  const cwd = join(home, "exec");
  const worldgate = await makeProject(cwd, { app: { start: "node server.js" }, suites: [{ run: "true" }] });
  const up = spawn(process.execPath, [cli, "up"], { cwd, stdio: ["ignore", "pipe", "ignore"] });
  try {
    await once(up.stdout, "data");
    const bareNode = () => measure([process.execPath, "-e", "0"]);
    const [bare, engine] = await compare(rounds * 4, [bareNode, () => worldgate("exec", "--", "true")]);
    return [ratio("`exec -- true`", "bare `node`", bare.seconds, engine.seconds)];
  } finally {
    up.kill("SIGINT");
    await once(up, "exit");
  }
}

export async function run(home, flags) {
  const rows = [];
  for (const each of [processes, rollout, exec]) {
    for (const [what, against, theirs, ours, difference] of await each(home, flags))
      rows.push([what, `${ours.toFixed(2)} s`, `${against}: ${theirs.toFixed(2)} s`, difference]);
  }
  printTable("A whole app: medians", ["What", "worldgate", "Compared with", "Difference"], rows);
}

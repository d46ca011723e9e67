import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { fixtures } from "../../../support/apps.ts";
import { startEngine } from "../../../support/containers.ts";
import { project } from "../../../support/project.ts";

let engine = {};
beforeAll(async () => {
  engine = await startEngine();
  if (engine.absent) console.warn(`Skipped: ${engine.absent}`);
});
beforeEach(({ skip }) => skip(Boolean(engine.absent), engine.absent));
afterAll(() => engine.stop?.());

const get = "curl -sS --fail --noproxy '*'";
const script = (run, keys = {}) => ({ name: "it", run, report: "none", ...keys });
const box = (command, keys = {}) => ({ image: "localhost/box", command: ["sh", "-c", command], ...keys });
const serve = "exec httpd -f -p 80 -h /data";

async function run(made) {
  const { stdout, stderr } = await made.start(["run"], engine.env, engine.node).done;
  const legs = made.json(".worldgate/verdict.json").checks.flatMap((check) => check.legs);
  return { said: stdout + stderr, legs: Object.fromEntries(legs.map((leg) => [leg.id, leg])) };
}

test("a leg has its own containers, ports and data, and the developer's stay as they were", async () => {
  const stores = "named outside bound";
  const started = `for each in ${stores}; do echo $$$$ >> /data/$$each/log; done; echo more >> /data/conf/file`;
  const once = `for each in ${stores}; do test $(${get} $WORLDGATE_URL_MY_FILES/$each/log) = 1 || exit; done`;
  const made = project({
    ".gitignore": "bound\n.env\n.worldgate\n",
    ".env": "API_TOKEN=hunter2hunter2\nPOSTGRES_DB=shop\nDB_PORT=8025\nPORT=81\nDB_URL=mysql://db.invalid/real\n",
    "conf/file": "tracked\n",
    "compose.yaml": {
      services: {
        "my.files": box(`${started}; echo $$API_TOKEN; httpd -p 81 -h /data/conf; sleep 1; ${serve}`, {
          container_name: "files",
          env_file: ".env",
          restart: "always",
          ports: ["127.0.0.1:${DB_PORT}:80", "127.0.0.1:8026:${PORT}"],
          volumes: ["named:/data/named", "outside:/data/outside", "./bound:/data/bound", "./conf:/data/conf"],
          healthcheck: { test: "busybox wget -qO- 127.0.0.1/conf/file", interval: "1h" },
        }),
        job: box("echo made > /data/job", {
          volumes: ["named:/data"],
          depends_on: { "my.files": { condition: "service_healthy" } },
        }),
        last: box(`cat /data/job; echo \${POSTGRES_DB} \${DB_PORT} $$DB_URL $$POSTGRES_DB`, {
          env_file: ".env",
          volumes: ["named:/data"],
          depends_on: { job: { condition: "service_completed_successfully" } },
        }),
      },
      volumes: { named: { name: "fixed" }, outside: { external: true } },
    },
    "e2e.json": {
      compose: "compose.yaml",
      suites: [
        script(`${once} && ${get} $WORLDGATE_URL_MY_FILES_81/file | grep tracked &&
          docker compose exec my.files sh -c 'echo dirty >> /data/named/log; echo dirty >> /data/bound/log'`),
        script(`${once} && test $DB_PORT = $WORLDGATE_PORT_MY_FILES`, { name: "fresh", fresh: true }),
      ],
    },
  });
  await engine.sh("docker volume create outside && mkdir bound && docker compose up -d my.files", made.dir);
  const theirs = () =>
    engine.sh(`for each in ${stores}; do ${get} 127.0.0.1:8025/$each/log || exit; done; cat conf/file`, made.dir);
  const before = [await vi.waitFor(theirs, 30_000), await engine.inventory()];

  const { legs, said } = await run(made);
  expect(legs["local/app"], said).toMatchObject({ outcome: "passed", proof: expect.stringContaining("compose ran") });
  expect([await theirs(), await engine.inventory()]).toEqual(before);
  const logs = Object.values(made.stored("logs/**/{my.files,last}.log")).join("");
  expect(logs).toMatch(/made\nshop 8025 mysql:\/\/withheld\S+ shop\n.*\*\*\*/s);
  expect(logs).not.toContain("hunter2");
});

test("a container that dies or never answers, and a file that is wrong, are named", async () => {
  const fixture = (files, keys = {}, suite = "true") => ({
    "compose.yaml": typeof files === "string" ? files : { services: { files } },
    "e2e.json": { compose: "compose.yaml", suites: [script(suite)], ...keys },
  });
  const dies = "until test -e /go; do sleep 0.1; done; echo out of disk; exit 3";
  const made = project(
    fixtures({
      dies: fixture(box(dies), {}, "docker compose exec files touch /go; sleep 60"),
      early: fixture(box("echo no such bucket", { ports: ["80"] })),
      sick: fixture(box("sleep 60", { healthcheck: { test: "exit 1" } }), { app: { timeout: "3s" } }),
      shared: fixture(box("sleep 60", { network_mode: "host" })),
      typo: fixture("services:\n  files:\n    image: localhost/box\n    prots: [80]\n"),
    }),
  );
  const before = await engine.inventory();
  const { legs, said } = await run(made);
  const broken = (pattern) => ({ outcome: "broken", reason: expect.stringMatching(pattern) });
  expect(legs, said).toMatchObject({
    "local/dies": broken(/the container "files" exited with code 3 while it was needed\nout of disk/),
    "local/early": broken(/exited with code 0 before it was ready\nno such bucket/),
    "local/sick": broken(/"files" was not ready within 3s/),
    "local/shared": broken(/network_mode: host/),
    "local/typo": broken(/^fixtures\/typo\/compose.yaml:4:5: .*prots/s),
  });
  expect(await engine.inventory()).toBe(before);
});

test("each version of the app runs from its own image, on the same data", async () => {
  const web = { build: ".", image: "localhost/box", command: ["sh", "-c", serve], ports: ["3000:80"] };
  const is = (name) => `test "$(${get} $WORLDGATE_URL/version)" = ${name}`;
  const made = project({
    Dockerfile: "FROM localhost/box\nCOPY version /data/\n",
    version: "old",
    "compose.yaml": { services: { web: { ...web, volumes: ["./uploads:/data/uploads"] } } },
    "e2e.json": {
      compose: { file: "compose.yaml", app: "web" },
      app: { migrate: "docker compose run --rm web sh -c 'cat /data/version >> /data/uploads/log'" },
      suites: [
        script(
          `${is("old")} && worldgate redeploy && ${is("new")} && test $(${get} $WORLDGATE_URL/uploads/log) = oldnew`,
          {
            redeploy: true,
            from: { ref: "base" },
          },
        ),
      ],
    },
  });
  made.write({ version: "new" });
  made.commit();
  const before = await engine.inventory();
  const { legs, said } = await run(made);
  expect(legs, said).toMatchObject({ "local/app~redeploy": { outcome: "passed" } });
  expect(await engine.inventory()).toBe(before);
});

test("sweep removes the containers of a run that was killed", async () => {
  const made = project({
    "compose.yaml": { services: { files: box("sleep 600", { volumes: ["data:/data"] }) }, volumes: { data: {} } },
    "e2e.json": { compose: "compose.yaml", suites: [script(": > running; sleep 600")] },
  });
  const before = await engine.inventory();
  const { child, done } = made.start(["run"], engine.env, engine.node);
  await vi.waitUntil(() => existsSync(join(made.dir, "running")), 120_000);
  child.kill("SIGKILL");
  await done;
  expect(await engine.inventory()).not.toBe(before);
  const elsewhere = await made.cli(["sweep"], { ...engine.env, DOCKER_HOST: `unix://${made.dir}/absent` });
  expect(elsewhere.stdout + elsewhere.stderr).toContain(`set DOCKER_HOST to ${engine.env.DOCKER_HOST}`);
  expect(await made.cli(["sweep"], engine.env)).toMatchObject({ code: 0 });
  expect(await engine.inventory()).toBe(before);
});

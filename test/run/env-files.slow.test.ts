import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { fixtures, server, started } from "../support/apps.ts";
import { project } from "../support/project.ts";

const script = (run, keys = {}) => ({ run, report: "none", ...keys });

test("envFile lies under the shell, worldgate's values and env, and one that is broken or absent is named", async () => {
  const wanted =
    "second shell env first first/first ${FIRST} $WORLDGATE_URL/cb redis://localhost:$WORLDGATE_PORT_REDIS/1";
  const app = project(
    fixtures({
      layers: {
        "e2e.json": {
          envFile: ["a.txt", "b.txt"],
          services: { redis: {} },
          requires: ["FIRST"],
          env: { DECLARED: "env", USES: "${FIRST}" },
          suites: [
            script(
              `test $PORT != 3000; test "$BOTH $SHELLS $DECLARED $USES $FILLED $TEXT $BACK $QUEUE" = "${wanted.replace("${", "\\${")}"`,
            ),
          ],
        },
        "a.txt": "FIRST=first\nBOTH=first\nSHELLS=file\nDECLARED=file\nPORT=3000\nQUEUE=redis://localhost:6379/1",
        "b.txt": "BOTH=second\nFILLED=${FIRST}/${UNSET}${FIRST}\nTEXT='${FIRST}'\nBACK=${WORLDGATE_URL}/cb",
      },
      broken: { "e2e.json": { envFile: "vars", suites: [script("true")] }, vars: "A=1\nnot a variable" },
      absent: { "e2e.json": { envFile: "vars", suites: [script("true")] } },
    }),
  );
  const { legs, stdout } = await app.run([], { SHELLS: "shell" });
  expect(legs, stdout).toMatchObject({
    "local/layers": { outcome: "passed" },
    "local/broken": { outcome: "broken", reason: expect.stringContaining("fixtures/broken/vars:2: write NAME=value") },
    "local/absent": { outcome: "broken", reason: expect.stringContaining("fixtures/absent/vars: no such file") },
  });
});

test("secrets in .env files and job summaries are hidden, and an earlier run's files are no evidence", async () => {
  const say = 'cat .env .env.local | tee "$GITHUB_STEP_SUMMARY" shots/new; false';
  const app = project({
    ".gitignore": ".env*\nshots\n",
    "matrix.json": { prepare: "echo LATE_TOKEN=written-by-prepare > .env.local" },
    "e2e.json": { suites: [script(say, { name: "it", artifacts: ["shots/*"] })] },
  });
  app.write({ ".env": 'DB_PWD="first of them"\nCOLOUR=turquoise\n', "shots/old": "" });
  const { stdout, stderr } = await app.run([], { GITHUB_ACTIONS: "true" });
  const stored = app.stored();
  expect(stdout + stderr + JSON.stringify(stored)).not.toMatch(/first of them|written-by-prepare/);
  expect(Object.values(app.stored("logs/**/*.summary.log"))).toEqual([
    'DB_PWD="***"\nCOLOUR=turquoise\nLATE_TOKEN=***\n',
  ]);
  expect(Object.keys(app.stored("artifacts/**/shots/*"))).toEqual([expect.stringMatching(/new$/)]);
});

test("app.url pins the public address, with and without the proxy, and a port that is taken is refused", async () => {
  const [taken, free] = await Promise.all(
    [0, 1].map(async () => {
      const listener = createServer().listen(0, "127.0.0.1");
      await once(listener, "listening");
      return listener;
    }),
  );
  onTestFinished(() => void taken.close());
  const [busy, port] = [taken.address().port, free.address().port];
  free.close();
  const site = (url, host, traffic = true) => ({
    "e2e.json": {
      app: { ...started, url },
      suites: [script(`test $(curl -sS --noproxy '*' $WORLDGATE_URL) = ${host}`, { traffic })],
    },
    "server.mjs": server("return request.headers.host;"),
  });
  const { legs, stdout } = await project(
    fixtures({
      counted: site(`http://localhost:${port}`, `localhost:${port}`),
      direct: site(`http://localhost:${port}/`, `localhost:${port}`, false),
      named: site("https://shop.localhost", "shop.localhost:$PORT"),
      taken: site(`http://localhost:${busy}`, ""),
    }),
  ).run();
  expect(legs, stdout).toMatchObject({
    "local/counted": { outcome: "passed" },
    "local/direct": { outcome: "passed" },
    "local/named": { outcome: "passed" },
    "local/taken": { outcome: "unavailable", reason: expect.stringContaining(`port ${busy}, which is in use`) },
  });
});

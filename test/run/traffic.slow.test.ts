import { expect, test } from "vitest";
import { fixtures, outcomes, server, started } from "../support/apps.ts";
import { project } from "../support/project.ts";

const ask = "curl -sSf --noproxy '*' $WORLDGATE_URL";
const app = (...suites) => ({
  "server.mjs": server(),
  "e2e.json": {
    app: started,
    suites: suites.map((keys, at) => ({ name: `s${at}`, run: "true", report: "none", ...keys })),
  },
});

test("a server that no required suite calls is broken, unless the suites say that they need not", async () => {
  const made = project(
    fixtures({
      silent: app({}),
      advisory: app({}, { run: ask, policy: "advisory" }),
      one: app({}, { run: ask }),
      off: app({ traffic: false }),
      demanded: app({ traffic: true }, { run: ask }),
      shards: app({ shards: 2, run: `test $WORLDGATE_SHARD = 1 || ${ask}` }),
      "silent-shards": app({ shards: 2, run: "true $WORLDGATE_SHARD" }),
    }),
  );
  const { legs } = await made.run();
  expect(outcomes(legs)).toEqual({
    "local/silent": "broken",
    "local/advisory": "broken",
    "local/one": "passed",
    "local/off": "passed",
    "local/demanded": "broken",
    "local/shards+1": "passed",
    "local/shards+2": "passed",
    "local/silent-shards+1": "broken",
    "local/silent-shards+2": "broken",
  });
  expect(legs["local/silent"].reason).toContain('"traffic": false');
  expect((await made.run(["--fixture", "one", "--suite", "s0"])).code).toBe(0);
});

test("a rollout does not start when the app did not come up by itself", async () => {
  const made = project(app({ run: ask }, { kind: "rollout", suite: "s0", run: undefined, report: undefined }));
  made.write({ "server.mjs": "throw new Error('no');" });
  made.commit();
  const { legs } = await made.run();
  expect(legs["local/app~redeploy"]).toMatchObject({
    outcome: "broken",
    reason: expect.stringContaining("it was not started"),
  });
  expect(Object.keys(made.stored("logs/**/*redeploy*/*server*"))).toEqual([]);
});

test("an app that makes its address from PORT gets the verdict that it would get with no proxy", async () => {
  const own = '"http://127.0.0.1:" + process.env.PORT';
  const checks = `response.statusCode = request.headers.origin === ${own} ? 200 : 403; return "";`;
  const post = `${ask} -d a=1 -H "Origin: $WORLDGATE_URL"`;
  const serving = (body, run) => ({ ...app({ run }), "server.mjs": server(body) });
  const { legs } = await project(
    fixtures({
      origin: serving(checks, post),
      link: serving(`return ${own};`, `test "$(${ask})" = $WORLDGATE_URL`),
      faulty: serving(checks, `${post}; false`),
      refusing: serving('response.statusCode = 403; return "";', post),
    }),
  ).run();
  const ranAgain = ({ notes = [] }) => notes.some(({ text }) => text.includes("ran again with no proxy"));
  expect(Object.fromEntries(Object.values(legs).map((leg) => [leg.id, [leg.outcome, ranAgain(leg)]]))).toEqual({
    "local/origin": ["passed", true],
    "local/link": ["passed", true],
    "local/faulty": ["failed", true],
    "local/refusing": ["failed", false],
  });
});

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

import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { client, fixtures, outcomes, server, started } from "../../support/apps.ts";
import { project } from "../../support/project.ts";

const app = fixtures({
  app: {
    "e2e.json": { app: started, requires: ["STORE"], suites: [{ run: "node test.mjs", report: "none" }] },
    "server.mjs": server(
      'appendFileSync(process.env.STORE, "visit"); return "ok";',
      'import { appendFileSync } from "node:fs";',
    ),
    "test.mjs": client('assert.equal(await get(), "ok");'),
  },
});

test("a custom world is set up, proved and torn down by its own commands, whatever fails", async () => {
  const world = (name, keys = {}) => ({
    name,
    setup: `echo "STORE=$PWD/${name}.store" >> "$WORLDGATE_ENV"`,
    proof: 'grep -q visit "$STORE"',
    teardown: 'basename "$STORE" .store >> ../../torn-down',
    ...keys,
  });
  const worlds = [
    { name: "local", enabled: false },
    world("used"),
    world("unused", { proof: "echo nothing stored; exit 1" }),
    world("half", { setup: 'echo STORE=half >> "$WORLDGATE_ENV"; exit 3' }),
    world("garbled", { setup: 'echo what >> "$WORLDGATE_ENV"', teardown: undefined }),
    world("silent", { setup: "true", teardown: undefined }),
    world("unproved", { proof: undefined, teardown: undefined }),
  ];
  const made = project({ "matrix.json": { worlds }, ...app });
  const { legs, verdict } = await made.run();
  expect(outcomes(legs)).toEqual({
    "used/app": "passed",
    "unused/app": "broken",
    "half/app": "broken",
    "garbled/app": "broken",
    "silent/app": "unavailable",
    "unproved/app": "broken",
  });
  expect(verdict.checks.filter(({ passed }) => passed).map(({ name }) => name)).toEqual(["e2e-used"]);
  expect(legs["unused/app"].reason).toContain("nothing stored");
  expect(legs["unproved/app"].reason).toContain('Give it a "proof" command');
  expect(made.read("torn-down").trim().split("\n").sort()).toEqual(["half", "unused", "used"]);
});

test("a service that setup starts lives through the proof and the teardown, in any kind of world", async () => {
  const alive = 'kill -0 "$SERVICE"';
  const local = {
    name: "local",
    setup: `sleep 600 & printf 'SERVICE=%s\\nSTORE=store\\n' $! >> "$WORLDGATE_ENV"`,
    proof: alive,
    teardown: `${alive} && echo "$SERVICE" > ../../service`,
  };
  const made = project({ "matrix.json": { worlds: [local] }, ...app });
  const { legs } = await made.run();
  expect(legs["local/app"].proof).toBe("our own server answered, and lived to the end; the world's proof exited 0");
  // A process that has ended may stay in the table, as a zombie, until something reaps it.
  const state = spawnSync("ps", ["-o", "stat=", "-p", made.read("service").trim()], { encoding: "utf8" }).stdout;
  expect(state).toMatch(/^(Z.*)?\s*$/);
});

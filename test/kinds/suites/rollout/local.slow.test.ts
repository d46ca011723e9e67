// Apps with no database server, in the local world and a custom one.
import { expect, test } from "vitest";
import { fixtures, server, started } from "../../../support/apps.ts";
import { project } from "../../../support/project.ts";

const ask = "curl -sSf --noproxy '*' $WORLDGATE_URL";

/** Keeps one note. `file` is where, or nothing for its memory. */
function app({ file = 'process.env.WORLDGATE_DATA + "/note"', top = "", more = "true", stages = undefined } = {}) {
  const store = file
    ? `request.method === "POST" ? fs.writeFileSync(${file}, path) ?? "" : fs.readFileSync(${file})`
    : `request.method === "POST" ? (globalThis.note = path) : globalThis.note ?? ""`;
  const run = `${ask}/note/$$ -X POST && test "$(${ask}/note)" = /note/$$ && ${more}`;
  return {
    "server.mjs": server(`return ${store};`, `import fs from "node:fs"; ${top}`),
    "e2e.json": {
      app: started,
      suites: [
        { name: "api", run, report: "none" },
        { kind: "rollout", suite: "api", stages },
      ],
    },
  };
}

async function rehearse(apps, files = {}) {
  const made = project({ ...fixtures(apps), ...files });
  made.commit();
  const { legs } = await made.run(["--suite", "rollout"]);
  return Object.fromEntries(Object.values(legs).map((leg) => [leg.id.replace(/^\w+\/|~redeploy$/g, ""), leg]));
}

const told = (words) => ({ outcome: "empty", reason: expect.stringMatching(words) });

test("what would fail with no change too is not blamed on the deploy, and the way out works", async () => {
  const lock = `const lock = process.env.WORLDGATE_DATA + "/lock";
    if (fs.existsSync(lock) && (await fetch(fs.readFileSync(lock, "utf8")).catch(() => {}))) throw new Error("locked");
    fs.writeFileSync(lock, "http://127.0.0.1:" + process.env.PORT + "/health");`;
  const legs = await rehearse({
    locks: app({ top: lock }),
    alone: app({ top: lock, stages: ["new", "rollback"] }),
    own: app({ file: '"notes.db"' }),
    once: app({
      more: "echo >> $WORLDGATE_DATA/runs && test $(wc -l < $WORLDGATE_DATA/runs) -lt 2",
    }),
  });
  expect(legs).toMatchObject({
    locks: told(/cannot run twice at once.*"stages": \["new", "rollback"\]/),
    alone: { outcome: "passed" },
    own: told(/its own directory \(notes\.db\).*WORLDGATE_DATA/),
    once: {
      outcome: "passed",
      suites: [{ stages: ["passed", "passed", "passed", "partial", "partial"].map((outcome) => ({ outcome })) }],
    },
  });
});

test("in a custom world, state in memory is not blamed on the deploy, and state in the world's store is shared", async () => {
  const custom = {
    name: "files",
    setup: 'echo "STORE=$(mktemp -d)" >> $WORLDGATE_ENV',
    proof: 'test -e "$STORE/note"',
    teardown: 'rm -r "$STORE"',
  };
  const legs = await rehearse(
    { memory: app({ file: "" }), shared: app({ file: 'process.env.STORE + "/note"' }) },
    { "matrix.json": { worlds: [{ name: "local", enabled: false }, custom] } },
  );
  expect(legs).toMatchObject({
    memory: told(/do not share their state.*"stages": \["migrated", "new", "rollback"\]/),
    shared: { outcome: "passed", cases: { passed: 5 } },
  });
});

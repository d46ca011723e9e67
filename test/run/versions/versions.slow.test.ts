import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import {
  client,
  fixtures,
  importRedeploy,
  importWs,
  outcomes,
  pool,
  server,
  sql,
  started,
  worldgate,
} from "../../support/apps.ts";
import { project, reporting, scratch } from "../../support/project.ts";

/** Answers with what its build saw. */
function app(script, keys = {}, files = {}) {
  return {
    "e2e.json": {
      app: { ...started, build: 'test ! -e broken && echo "$(cat name)$FLAVOUR" > built' },
      suites: [{ run: "node test.mjs", report: "none", redeploy: true, ...keys }],
    },
    name: "one",
    "server.mjs": server('return readFileSync("built", "utf8").trim();', 'import { readFileSync } from "node:fs";'),
    "test.mjs": client(script, importRedeploy),
    ...files,
  };
}

/** Every file outside git's and worldgate's own folders, with its content. */
function snapshot(dir) {
  const paths = globSync("**", { cwd: dir, dot: true, ignore: [".git/**", ".worldgate/**"] }).sort();
  return [...paths, ".git/index", ".git/HEAD"].map((path) => [path, readFileSync(join(dir, path), "latin1")]);
}

const passed = ({ legs }) =>
  Object.values(legs).map(({ outcome, suites }) => suites[0]?.failures[0]?.message ?? outcome);

test("a version is the checkout, changed by a ref, files or env, and the checkout stays as it was", async () => {
  const made = project({
    "matrix.json": { prepare: "test -e prepared || cat fixtures/app/name > prepared" },
    ...fixtures({ app: app("", {}, { name: "old" }) }),
  });
  made.git("tag", "v1");
  made.write({
    prepared: "the checkout's own",
    ...fixtures({
      app: app(`
        assert.equal(await get(), "one");
        assert.equal((await redeploy({ files: { name: "two" } })).url, process.env.WORLDGATE_URL);
        assert.equal(await get(), "two");
        await redeploy({ env: { FLAVOUR: "+mint" } });
        assert.equal(await get(), "one+mint");
        await redeploy({ ref: "v1", files: { "server.mjs": ${JSON.stringify(
          server(
            'return ["built", "../../prepared"].map((file) => readFileSync(file, "utf8").trim());',
            'import { readFileSync } from "node:fs";',
          ),
        )} } });
        assert.equal(await get(), "old,old");
        await redeploy();
        assert.equal(await get(), "one");`),
    }),
  });
  const before = snapshot(made.dir);
  expect(passed(await made.run())).toEqual(["passed"]);
  expect(snapshot(made.dir)).toEqual(before);
});

test("`dependencies` are installed in the version alone", async () => {
  const greeting = (version) => ({
    [`packages/${version}/package.json`]: { name: "greeting", version: `${version}.0.0`, main: "index.js" },
    [`packages/${version}/index.js`]: `module.exports = "hello ${version}";`,
  });
  const made = project({
    ...greeting(1),
    ...greeting(2),
    ".gitignore": "node_modules",
    ...fixtures({
      app: app(
        `await redeploy({ dependencies: { greeting: "file:../../packages/1" } });
         assert.equal(await get(), "hello 1");
         await redeploy();
         assert.equal(await get(), "hello 2");`,
        {},
        {
          "package.json": { dependencies: { greeting: "file:../../packages/2" } },
          "server.mjs": server("return greeting;", 'import greeting from "greeting";'),
        },
      ),
    }),
  });
  expect(passed(await made.run([], { npm_config_offline: "true", npm_config_audit: "false" }))).toEqual(["passed"]);
  expect(made.git("status", "--porcelain")).toBe("");
});

test("a version whose dependency the install did not change is refused", async () => {
  const made = project({
    ".gitignore": "node_modules",
    ...fixtures({
      app: app(
        `await assert.rejects(redeploy({ dependencies: { ms: "2.1.2" } }), /left ms at 2.1.3, not 2.1.2/);
         await redeploy();`,
        { traffic: false },
        {
          "package.json": { dependencies: { ms: "2.1.3" } },
          ".npmrc": "package-lock-only=true",
          "node_modules/ms/package.json": { name: "ms", version: "2.1.3" },
        },
      ),
    }),
  });
  expect(passed(await made.run([], { npm_config_prefer_offline: "true" }))).toEqual(["passed"]);
});

test("a redeploy that is refused or does not build leaves the alias where it was", async () => {
  const made = project(
    fixtures({
      app: app(`
        await redeploy({ files: { name: "two" } });
        await assert.rejects(redeploy({ files: { broken: "" } }), /the build exited with code 1/);
        await assert.rejects(redeploy({ ref: "no-such-ref" }), /"no-such-ref" is not in this clone/);
        await assert.rejects(redeploy({ fiels: {} }), /unknown key "fiels".*files/);
        await assert.rejects(redeploy({ files: { "../../../out": "" } }), /outside the repository/);
        process.env.WORLDGATE_REDEPLOY_TOKEN = "wrong";
        await assert.rejects(redeploy(), /needs the leg's token/);
        assert.equal(await get(), "two");`),
    }),
  );
  expect(passed(await made.run())).toEqual(["passed"]);
});

test("the command redeploys too, and a suite that never redeploys, or skips, is not green", async () => {
  const flags = "--file name=next --remove spare --env FLAVOUR=+mint";
  const made = project(
    fixtures({
      command: app(
        'assert.equal(await get(), "two+mint");',
        { run: `${worldgate} redeploy ${flags} && node test.mjs` },
        { next: "two" },
      ),
      never: app('assert.equal(await get(), "one");'),
      skips: app("", { run: `${worldgate} redeploy && ${reporting({ a: "skipped" })}`, report: undefined }),
    }),
  );
  const { legs } = await made.run();
  expect(outcomes(legs)).toEqual({
    "local/command~redeploy": "passed",
    "local/never~redeploy": "broken",
    "local/skips~redeploy": "empty",
  });
  expect(legs["local/never~redeploy"].reason).toContain("it never redeployed");
  expect(await made.cli(["redeploy"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("only inside a suite"),
  });
});

test("the alias carries streams and WebSockets, to whichever version serves", async () => {
  const live = server(
    'response.write("still open"); return undefined;',
    `${importWs}\nimport { readFileSync } from "node:fs";
     new WebSocketServer({ server }).on("connection", (socket) => socket.send(readFileSync("name", "utf8")));`,
  );
  const script = client(
    `const greeted = () => new Promise((resolve, reject) =>
       new WebSocket(process.env.WORLDGATE_URL).on("message", (data) => resolve(String(data))).on("error", reject));
     const stream = (await fetch(process.env.WORLDGATE_URL)).body.getReader();
     assert.equal(Buffer.from((await stream.read()).value).toString(), "still open");
     assert.equal(await greeted(), "one");
     await redeploy({ files: { name: "two" } });
     await assert.rejects(stream.read());
     assert.equal(await greeted(), "two");
     process.exit();`,
    importRedeploy + importWs,
  );
  expect(
    passed(await project(fixtures({ app: app("", {}, { "server.mjs": live, "test.mjs": script }) })).run()),
  ).toEqual(["passed"]);
});

test("a turn held open on the old version is cancelled through the new, which then answers the follow-up", async () => {
  // Turns run in order. One that says "hold" stays open until it is cancelled.
  const turns = server(
    `const [, verb, text] = path.split("/");
     if (verb === "send") await db.query("INSERT INTO turns (text) VALUES ($1)", [text]);
     if (verb === "cancel") await db.query("UPDATE turns SET state = 'cancelled' WHERE state LIKE 'held%'");
     const { rows: [next] } = await db.query("SELECT * FROM turns WHERE state = 'queued' OR state LIKE 'held%' ORDER BY id");
     const now = (next?.text === "hold" ? "held by " : "answered by ") + readFileSync("name", "utf8");
     if (next?.state === "queued") await db.query("UPDATE turns SET state = $1 WHERE id = $2", [now, next.id]);
     return (await db.query("SELECT state FROM turns ORDER BY id")).rows.map(({ state }) => state).join(", ");`,
    `${pool}\nimport { readFileSync } from "node:fs";`,
  );
  const files = app(
    `assert.equal(await get("/send/hold"), "held by one");
     await redeploy({ files: { name: "two" } });
     assert.equal(await get("/send/again"), "held by one, queued");
     assert.equal(await get("/cancel"), "cancelled, answered by two");`,
    { worlds: ["postgres"] },
    {
      "server.mjs": turns,
      "migrate.mjs": sql("CREATE TABLE IF NOT EXISTS turns (id serial, text text, state text DEFAULT 'queued')"),
    },
  );
  files["e2e.json"].app.migrate = "node migrate.mjs";
  const made = project({ "matrix.json": { worlds: [{ name: "postgres" }] }, ...fixtures({ app: files }) });
  expect(passed(await made.run(["--world", "postgres"]))).toEqual(["passed"]);
});

test("a run that is killed while it builds a version leaves the checkout as it was, and sweep removes the copy", async () => {
  const mark = join(scratch(), "building");
  const files = app('await redeploy({ files: { name: "two", slow: "" } });');
  files["e2e.json"].app.build =
    `echo > built; if [ -e slow ]; then pwd > ${mark}.part; mv ${mark}.part ${mark}; sleep 600; fi`;
  const made = project(fixtures({ app: files }));
  const before = snapshot(made.dir);
  const run = made.start(["run"]);
  await expect.poll(() => existsSync(mark), { timeout: 60_000 }).toBe(true);
  run.child.kill("SIGKILL");
  await run.done;
  expect(snapshot(made.dir)).toEqual(before);
  expect((await made.cli(["sweep"])).code).toBe(0);
  expect(existsSync(readFileSync(mark, "utf8").trim())).toBe(false);
  expect((await made.cli(["gate"])).code).toBe(1);
});

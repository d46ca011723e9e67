import { once } from "node:events";
import { existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fixtures, outcomes, server, started } from "../../support/apps.ts";
import { project, projectAt, scratch } from "../../support/project.ts";
import { eventually, waitFor } from "../faults/watch.ts";

const script = (run, keys = {}) => ({ run, report: "none", ...keys });
const SQLITE = Buffer.from("SQLite format 3\0".padEnd(512, "."));

/** Stands where the developer's own server would, and counts who comes. */
async function ownServer() {
  const own = { visits: 0, port: 0 };
  const listener = createServer((socket) => socket.destroy(void own.visits++)).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void listener.close());
  own.port = listener.address().port;
  return own;
}

/** Connects to each address that it is given on this machine, as a seed would. */
const visit = `for (const address of process.argv.slice(2)) {
  const [, port] = /127\\.0\\.0\\.1:(\\d+)/.exec(address) ?? [];
  if (port) require("net").connect(port, "127.0.0.1").on("error", () => {}).end();
}`;

test("no command reaches the developer's server, however it finds the address, unless it is required", async () => {
  const own = await ownServer();
  const url = `postgres://me:mine@127.0.0.1:${own.port}/mine`;
  const look = 'node ../../visit.cjs "$DATABASE_URL" "$OTHER" "$DB_HOST:$DB_PORT" "$FROM_SHELL"';
  const overriding = `set -a; . ./.env; ${look}`;
  const env = `DATABASE_URL=${url}\nOTHER="redis://127.0.0.1:${own.port}"\nDB_HOST=127.0.0.1\nDB_PORT=${own.port}\nKEPT=yes\n`;
  const app = project({
    ".gitignore": ".env\nlocal.json\n",
    "visit.cjs": visit,
    ...fixtures({
      override: { "e2e.json": { install: overriding, suites: [script(`${overriding}; test $KEPT = yes`)] } },
      dropped: { "e2e.json": { suites: [script(`env -i PATH="$PATH" sh -c '${overriding}'`)] } },
      declared: {
        "e2e.json": { envFile: "example", env: { COPY: "${OTHER}" }, suites: [script(`${look} $COPY`)] },
        example: env,
      },
      settings: { "e2e.json": { suites: [script('node ../../visit.cjs "$(cat local.json || true)"')] } },
      required: { "e2e.json": { requires: ["OTHER"], suites: [script(overriding)] } },
    }),
  });
  const ignored = { ".env": env };
  app.write(fixtures({ override: ignored, dropped: ignored, required: ignored, settings: { "local.json": { url } } }));
  const shell = { FROM_SHELL: url };
  const { legs, stdout, stderr } = await app.run(["--fixture", "override,dropped,declared,settings"], shell);
  expect(new Set(Object.values(outcomes(legs))), stdout).toEqual(new Set(["passed"]));
  expect(own.visits).toBe(0);
  expect(stderr).toContain("temporary copy of this checkout");
  expect(legs["local/override"].notes[0].text).toMatch(
    /^DATABASE_URL, OTHER, DB_HOST, DB_PORT in fixtures\/override\/\.env and FROM_SHELL in your shell .*"requires"/,
  );
  expect([app.read("fixtures/override/.env"), app.git("status", "--porcelain")]).toEqual([env, ""]);

  expect((await app.run(["--fixture", "required"], shell)).code).toBe(0);
  expect(own.visits).toBe(1);
});

test("an address in the app's own files leads nowhere while a server is there, unless it is required", async () => {
  const own = await ownServer();
  const url = `postgres://me@127.0.0.1:${own.port}/mine`;
  const seeded = (seed, keys) => ({ ...keys, app: { seed }, suites: [script("true")] });
  const fallback = { "url.cjs": `console.log(process.env.UNSET ?? "${url}");` };
  const seed = "node ../../visit.cjs $(node url.cjs)";
  const app = project({
    "visit.cjs": visit,
    ...fixtures({
      fallback: { ...fallback, "e2e.json": seeded(seed) },
      script: { "package.json": { scripts: { seed: `node ../../visit.cjs ${url}` }, e2e: seeded("npm run seed") } },
      parts: {
        "config.json": { database: "mine", host: "127.0.0.1", port: own.port },
        "url.cjs": 'const { host, port } = require("./config.json"); console.log(host + ":" + port);',
        "e2e.json": seeded(seed),
      },
      required: { ...fallback, "e2e.json": seeded(seed, { requires: ["MINE"] }) },
    }),
  });
  const { code, stdout, stderr } = await app.run(["--fixture", "fallback,script,parts"]);
  expect([code, own.visits, app.git("status", "--porcelain")], stdout).toEqual([0, 0, ""]);
  expect(stderr).toMatch(/temporary copy .*fixtures\/fallback\/url\.cjs/);

  await app.run(["--fixture", "required"], { MINE: url });
  expect(own.visits).toBe(1);
});

test("an old version is kept from the server too, when the checkout no longer names it", async () => {
  const own = await ownServer();
  const url = `postgres://me@127.0.0.1:${own.port}/mine`;
  const ask = "curl -fsS --noproxy '*' $WORLDGATE_URL";
  const upgrade = { kind: "upgrade", before: ask, after: ask };
  const app = project({
    ".env": `MINE=${url}\n`,
    "seed.sh": `. ./.env; node visit.cjs "$MINE" ${url}`,
    "visit.cjs": visit,
    "server.mjs": server(),
    "e2e.json": { app: { ...started, seed: "sh seed.sh" }, suites: [upgrade] },
  });
  app.write({ ".env": null, "seed.sh": "" });
  app.commit();
  const { code, stdout } = await app.run();
  expect([code, own.visits], stdout).toEqual([0, 0]);
});

test("an app that loads .env over its environment gets the leg's database and port, and is green", async () => {
  const own = await ownServer();
  const load = "set -a; . ./.env;";
  const app = project({
    ".gitignore": ".env\n",
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
    "e2e.json": {
      app: { ...started, migrate: `${load} psql -Xc 'CREATE TABLE notes ()'`, start: `${load} node server.mjs` },
      suites: [script("curl -fsS --noproxy '*' $WORLDGATE_URL")],
    },
    "server.mjs": server(
      'return execFileSync("psql", [process.env.DATABASE_URL, "-Xc", "TABLE notes"]);',
      'import { execFileSync } from "node:child_process";',
    ),
  });
  app.write({ ".env": `PORT=${own.port}\nDATABASE_URL=postgres://127.0.0.1:${own.port}/mine\nPGUSER=me\n` });
  const { legs, stdout } = await app.run();
  expect(outcomes(legs), stdout).toEqual({ "postgres/app": "passed" });
  expect(own.visits).toBe(0);
});

test("data files stay as they are, even when the run is killed, and sweep removes the copy", async () => {
  const [outside, marks, temporary] = [projectAt(scratch()), scratch(), scratch()];
  const files = ["dev.sqlite", "var/state", "tracked.db", "data/notes.json", "linked/more.db", "$ELSEWHERE"];
  const wipe = `set -a; . ./.env; test ! -e dev.sqlite; mkdir -p var; for file in ${files.join(" ")} $BY_PATH; do : > $file; done`;
  const app = project({
    ".gitignore": ".env\n*.sqlite\nvar\ndata\nlinked\n",
    "tracked.db": SQLITE,
    "e2e.json": { suites: [script(`${wipe}; git diff --quiet e2e.json; ${waitFor("never", `${marks}/wiped`)}`)] },
  });
  outside.write({ "more.db": SQLITE, "elsewhere.db": SQLITE });
  symlinkSync(outside.dir, join(app.dir, "linked"));
  const env = `BY_PATH=${app.dir}/data/notes.json\n`;
  app.write({ "dev.sqlite": SQLITE, "var/state": SQLITE, "data/notes.json": SQLITE, ".env": env });
  const { child, done, output } = app.start(["run"], { TMPDIR: temporary, ELSEWHERE: `${outside.dir}/elsewhere.db` });
  await eventually(() => expect(existsSync(join(marks, "wiped")), output.stdout + output.stderr).toBe(true));
  child.kill("SIGKILL");
  await done;
  expect((await app.cli(["sweep"])).code).toBe(0);
  const sizes = [...files.slice(0, -1), "linked/elsewhere.db"].map((file) => statSync(join(app.dir, file)).size);
  expect(sizes).toEqual(files.map(() => SQLITE.length));
  expect([app.read(".env"), app.git("status", "--porcelain"), readdirSync(temporary)]).toEqual([env, "", []]);
});

test("a build in the copy is cached, and exec sees the edits that were made while the app is up", async () => {
  const app = project({
    ".gitignore": "*.db\nout\n",
    "e2e.json": {
      app: { build: "mkdir out; pwd > out/place", output: ["out"] },
      suites: [script("cd $(cat out/place)")],
    },
    edited: "before",
    removed: "",
  });
  app.write({ "dev.db": SQLITE });
  await app.run();
  expect(await app.run()).toMatchObject({ code: 0, stderr: expect.stringContaining("build restored from the cache") });

  const up = app.start(["up"]);
  onTestFinished(() => up.child.kill() && up.done);
  await eventually(() => expect(up.output.stdout + up.output.stderr).toContain("is up"));
  app.write({ edited: "after", removed: null, "new/added": "!" });
  const { stdout } = await app.cli([
    "exec",
    "--",
    "sh",
    "-c",
    "test ! -e removed -a ! -e dev.db && cat edited new/added",
  ]);
  expect(stdout).toBe("after!");
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { client, fixtures, outcomes, pool, server, sql, started } from "../../support/apps.ts";
import { project, projectAt, scratch } from "../../support/project.ts";

const registry = { "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] } };
const table = (column) => `CREATE TABLE IF NOT EXISTS notes (id serial, ${column} text);`;
const state =
  'import { readFileSync, writeFileSync } from "node:fs"; const file = process.env.WORLDGATE_STATE + "/id";';

/** An app that keeps its notes in `column`. */
function notes({ column = "text", migration = "", ...keys } = {}) {
  const suite = { kind: "upgrade", before: "node before.mjs", after: "node after.mjs", ...keys };
  return {
    "e2e.json": { app: { ...started, migrate: "node migrate.mjs" }, suites: [suite] },
    "migrate.mjs": sql(table(column) + migration),
    "server.mjs": server(
      `if (path === "/add") return (await db.query("INSERT INTO notes (${column}) VALUES ('fern') RETURNING id")).rows[0].id;
       return (await db.query("SELECT ${column} AS note FROM notes WHERE id = $1", [path.slice(1)])).rows[0].note;`,
      pool,
    ),
    "before.mjs": client('writeFileSync(file, await get("/add"));', state),
    "after.mjs": client('assert.equal(await get("/" + readFileSync(file)), "fern");', state),
  };
}

const added = "ALTER TABLE notes ADD COLUMN IF NOT EXISTS body text;";
const compatible = { column: "body", migration: "ALTER TABLE notes RENAME text TO body;" };
const lossy = { column: "body", migration: `${added} ALTER TABLE notes DROP COLUMN IF EXISTS text;` };

test("a migration that loses the base's rows is red and a compatible one is green, from a shallow clone", async () => {
  const origin = project({ ...registry, ...fixtures({ keeps: notes(), loses: notes(), crashes: notes() }) });
  const base = origin.git("rev-parse", "HEAD");
  origin.git("switch", "--quiet", "-c", "change");
  const crashing = { migration: "ALTER TABLE notes ADD COLUMN owner text NOT NULL;" };
  origin.write(fixtures({ keeps: notes(compatible), loses: notes(lossy), crashes: notes(crashing), fresh: notes() }));
  origin.commit();
  origin.commit("one more, so that the base is not the first parent");
  const clone = projectAt(join(scratch(), "clone"));
  origin.git("clone", "--quiet", "--depth=1", "--branch=change", `file://${origin.dir}`, clone.dir);

  const { code, legs, summary } = await clone.run(["--since", "main"]);
  expect(outcomes(legs)).toEqual({
    "postgres/keeps~redeploy": "passed",
    "postgres/loses~redeploy": "failed",
    "postgres/crashes~redeploy": "broken",
    "postgres/fresh~redeploy": "excused",
  });
  expect(code).toBe(1);
  expect(legs["postgres/keeps~redeploy"].cases.passed).toBe(2);
  expect(legs["postgres/loses~redeploy"].suites[0].failures).toMatchObject([{ name: "after" }]);
  expect(legs["postgres/crashes~redeploy"].reason).toContain("contains null values");
  expect(legs["postgres/fresh~redeploy"].reason).toContain(`${base.slice(0, 7)} has no fixtures/fresh`);
  expect(summary).toContain(base);
  expect(clone.git("status", "--porcelain")).toBe("");
});

/** An upgrade on no database, whose `after` fails. */
const breaking = (keys = {}, files = {}) => ({
  "e2e.json": {
    install: false,
    app: started,
    suites: [{ kind: "upgrade", before: "true", after: "false", traffic: false, ...keys }],
  },
  "server.mjs": server(),
  ...files,
});

test("a declared break excuses that one old version, even as the base moves, and no later one", async () => {
  const app = project(fixtures({ app: breaking() }));
  const old = app.git("rev-parse", "HEAD");
  app.write({ "README.md": "another change landed first" });
  app.commit();
  app.write(fixtures({ app: breaking({ breaks: [{ from: old, reason: "the store was rewritten" }] }) }));
  app.commit();
  const declared = await app.run();
  expect(declared.code).toBe(0);
  expect(declared.legs["local/app~redeploy"].outcome).toBe("excused");
  expect(declared.summary).toContain("the store was rewritten");

  app.commit("the next change");
  expect(outcomes((await app.run()).legs)).toEqual({ "local/app~redeploy": "failed" });
});

test("a break may name the package version that the checkout leaves behind", async () => {
  const on = (version) =>
    breaking(
      { breaks: [{ from: "store@1.0.0", reason: "its format changed" }] },
      { "package.json": { dependencies: { store: version } } },
    );
  const app = project(fixtures({ leaves: on("1.0.0"), stays: on("1.0.0"), left: on("2.0.0") }));
  app.write(fixtures({ leaves: on("2.0.0"), left: on("3.0.0") }));
  app.commit();
  expect(outcomes((await app.run()).legs)).toEqual({
    "local/leaves~redeploy": "excused",
    "local/stays~redeploy": "failed",
    "local/left~redeploy": "failed",
  });
});

test("with no parent it is excused; a lost ref and a failed `before` are red", async () => {
  const { legs } = await project(
    fixtures({
      first: breaking(),
      lost: breaking({ from: { ref: "v9.9" } }),
      early: breaking({ from: { env: { OLD: "1" } }, before: "false", after: "true" }),
    }),
  ).run();
  expect(legs["local/first~redeploy"]).toMatchObject({
    outcome: "excused",
    reason: expect.stringContaining("first commit"),
  });
  expect(legs["local/lost~redeploy"]).toMatchObject({
    outcome: "broken",
    reason: expect.stringContaining('the ref "v9.9" is not in this clone'),
  });
  expect(legs["local/early~redeploy"]).toMatchObject({ outcome: "failed", cases: { failed: 1, skipped: 1 } });
});

test("the checkout is no old version of itself, and a fixture that no commit can hold is not excused", async () => {
  const pinned = { "package.json": { dependencies: { store: "1.0.0" } } };
  const passing = (from, files) => breaking({ from, after: "true" }, files);
  const app = project({
    ".gitignore": "fixtures/generated\n",
    ...fixtures({
      branch: passing({ ref: "main" }),
      pinned: passing({ dependencies: { store: "1.0.0" } }, pinned),
      generated: passing({ ref: "main" }),
    }),
  });
  const { legs } = await app.run();
  const itself = { outcome: "excused", reason: expect.stringContaining("the checkout itself") };
  expect(legs).toMatchObject({
    "local/branch~redeploy": itself,
    "local/pinned~redeploy": itself,
    "local/generated~redeploy": { outcome: "broken", reason: expect.stringContaining("ignored by git") },
  });
  app.write({ "fixtures/branch/server.mjs": server('return "edited";') });
  expect(outcomes((await app.run(["--fixture", "branch"])).legs)).toEqual({ "local/branch~redeploy": "passed" });
});

test("an old version gets what its own install generates, and the .env files that git ignores", async () => {
  const suite = { kind: "upgrade", before: "node is.mjs old", after: "node is.mjs new" };
  const app = project({
    ".gitignore": "node_modules\ngenerated.mjs\n.env.local\n",
    ".env.local": "A=1",
    "package.json": {
      scripts: { postinstall: "cp schema.mjs generated.mjs" },
      dependencies: { tool: "file:tool" },
      e2e: {
        app: { ...started, build: "test -e .env.local && { grep new schema.mjs || test ! -e .env; }" },
        suites: [suite],
      },
    },
    "tool/package.json": { name: "tool", version: "1.0.0" },
    "schema.mjs": 'export default "old";',
    "server.mjs": server("return schema;", 'import schema from "./generated.mjs";'),
    "is.mjs": client("assert.equal(await get(), process.argv[2]);"),
  });
  app.write({ "schema.mjs": 'export default "new";', ".env": "TRACKED=1" });
  app.commit();
  const { legs, stdout } = await app.run([], { npm_config_update_notifier: "false" });
  expect(outcomes(legs), stdout).toEqual({ "local/app~redeploy": "passed" });
});

test.each([
  [{ breaks: [{ from: "main", reason: "for ever" }] }, "must be a commit id"],
  [{ breaks: [{ from: "abc1234", reason: " " }] }, "must say why"],
  [{ from: {} }, "must name an old version"],
  [{ after: undefined }, 'needs both "before" and "after"'],
])("%j is refused", async (keys, message) => {
  const { code, stderr } = await project(fixtures({ app: breaking(keys) })).cli(["plan"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).toContain("fixtures/app/e2e.json");
});

/** An app on no database that keeps its note in the file that STORE names. */
const filed = (STORE) => ({
  "e2e.json": {
    app: started,
    env: { STORE },
    suites: [{ kind: "upgrade", before: "node before.mjs", after: "node after.mjs" }],
  },
  "server.mjs": server(
    `const file = process.env.WORLDGATE_DATA + "/" + process.env.STORE;
     if (path === "/add") fs.writeFileSync(file, "fern");
     return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "nothing";`,
    'import fs from "node:fs";',
  ),
  "before.mjs": client('await get("/add");'),
  "after.mjs": client('assert.equal(await get(), "fern");'),
});

test("the old version has the variables that it had then", async () => {
  const app = project(fixtures({ keeps: filed("one"), loses: filed("one") }));
  app.write(fixtures({ loses: filed("two") }));
  app.commit();
  expect(outcomes((await app.run()).legs)).toEqual({
    "local/keeps~redeploy": "passed",
    "local/loses~redeploy": "failed",
  });
});

test.each([
  ["one", "passed"],
  ["two", "failed"],
])("a fixture that moved is upgraded from where it was: store %s", async (store, outcome) => {
  const app = project(fixtures({ before: filed("one") }));
  app.git("mv", "fixtures/before", "fixtures/after");
  app.write(fixtures({ after: filed(store) }));
  app.commit();
  expect(outcomes((await app.run()).legs)).toEqual({ "local/after~redeploy": outcome });
});

test("a stack's failure belongs to its own suite, and names the old version when that is at fault", async () => {
  const passing = {
    name: "kept",
    kind: "upgrade",
    from: { env: { OLD: "1" } },
    before: "true",
    after: "true",
    traffic: false,
  };
  const advisory = { ...passing, name: "tried", policy: "advisory" };
  const unbuildable = { ...advisory, from: { files: { broken: "" } } };
  const withSuites = (...suites) => ({
    "e2e.json": { install: false, app: { ...started, build: "test ! -e broken" }, suites },
    "server.mjs": server(),
  });
  // This world's proof fails after the advisory suite, which is the only one to leave its mark.
  const marking = { ...advisory, after: 'touch "$WORLDGATE_DATA/mark"; false' };
  const app = project({
    "matrix.json": { worlds: [{ name: "local", proof: 'test ! -e "$WORLDGATE_DATA/mark"' }] },
    "fixtures/adopted/README.md": "no configuration yet",
  });
  app.write(
    fixtures({
      advisory: withSuites(passing, unbuildable),
      required: withSuites({ ...unbuildable, policy: "required" }),
      forward: withSuites(passing, marking),
      reversed: withSuites(marking, passing),
      adopted: filed("one"),
    }),
  );
  app.commit();
  const { legs } = await app.run();
  expect(outcomes(legs)).toEqual({
    "local/advisory~redeploy": "passed",
    "local/required~redeploy": "broken",
    "local/forward~redeploy": "passed",
    "local/reversed~redeploy": "passed",
    "local/adopted~redeploy": "excused",
  });
  const blamed = { outcome: "broken", reason: expect.stringContaining("in the old version, the build exited") };
  expect(legs["local/advisory~redeploy"].suites[1]).toMatchObject(blamed);
  expect(legs["local/required~redeploy"]).toMatchObject(blamed);
  expect(legs["local/adopted~redeploy"].reason).toContain("it has no fixtures/adopted/e2e.json");
});

// Kinds of real incident, each beside a safe way to make the same change.
import { expect, test } from "vitest";
import { started } from "../../../support/apps.ts";
import { scratch } from "../../../support/project.ts";
import { rehearse } from "./notes-app.ts";

const title = "ALTER TABLE notes ADD COLUMN title text;";
const trigger = (body) => `${title}
  CREATE FUNCTION sync() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body} RETURN NEW; END $$;
  CREATE TRIGGER sync BEFORE INSERT ON notes FOR EACH ROW EXECUTE FUNCTION sync();`;
const usesTitle = {
  insert: "INSERT INTO notes (title) VALUES ('fern')",
  select: "SELECT title AS body FROM notes WHERE id = $1",
};
const tagged = { insert: "INSERT INTO notes (body, tag) VALUES ('fern', 'green')" };
const readsBoth = { show: "row.body.replace('v2:', '')" };
const readsBothCookies = { user: "cookie.replace(/^user=(v2.)?/, '')" };
const rich = { insert: "INSERT INTO notes (body, kind) VALUES ('fern', 'rich')", known: "['plain', 'rich']" };
const newRoute = { routes: 'if (path === "/tags") return "";' };
const owner = "ALTER TABLE notes ADD COLUMN owner text NOT NULL";
const strict = { rollout: { locks: "fail", clients: "fail" } };
const laterStages = { rollout: { stages: ["new", "rollback"] } };

const scripts = (...names) => ({
  routes: `if (path === "/page") return "${names[0]}"; if (${JSON.stringify(names)}.includes(path)) return db.query("SELECT 1");`,
});
const get = "curl -sSf --noproxy '*' $WORLDGATE_URL";
const run = `${get}/notes && script=$(${get}/page) && worldgate redeploy && ${get}$script`;
const openTab = {
  ...scripts("/a.js"),
  rehearsal: { name: "tab", run, report: "none", redeploy: true, from: { ref: "base" } },
};

const incidents = {
  renamed: [{}, { ...usesTitle, migration: "ALTER TABLE notes RENAME body TO title;" }],
  "not-valid": [{}, { ...tagged, migration: "ALTER TABLE notes ADD CHECK (tag IS NOT NULL) NOT VALID;" }],
  prepared: [{ select: "SELECT * FROM notes WHERE id = $1" }, { migration: title }],
  trigger: [{}, { ...usesTitle, migration: trigger("NEW.title := NEW.body;") }],
  format: [{}, { ...readsBoth, insert: "INSERT INTO notes (body) VALUES ('v2:fern')" }],
  field: [{}, { show: "JSON.stringify([row.body])", expected: '["fern"]' }],
  "field-strict": [strict, { show: "JSON.stringify([row.body])", expected: '["fern"]' }],
  route: [
    { routes: 'if (path === "/tags" && !cookie) return void response.writeHead(401).end();' },
    { ...newRoute, more: 'ask /tags -b "$cookie"' },
  ],
  cookie: [{}, { ...readsBothCookies, cookie: "'user=v2.ada'" }],
  tab: [openTab, scripts("/b.js")],
  lock: [strict, { migration: title }],
  rows: [{}, { migration: `${owner};` }],
  rollback: [laterStages, rich],
};

const twins = {
  // Also the twin of the rename, since it adds the column and keeps both in step.
  trigger: [
    {},
    { ...usesTitle, migration: trigger("NEW.title := coalesce(NEW.title, NEW.body); NEW.body := NEW.title;") },
  ],
  "not-valid": [{}, { ...tagged, migration: "ALTER TABLE notes ALTER tag SET DEFAULT 'green';" }],
  // Also the twin of the prepared SELECT *, since this base names its columns.
  lock: [strict, { migration: `SET lock_timeout = '2s'; ${title}` }],
  format: [readsBoth, { insert: "INSERT INTO notes (body) VALUES ('v2:fern')" }],
  field: [strict, { routes: 'response.setHeader("x-lines", 1);' }],
  route: [newRoute, { more: "ask /tags" }],
  cookie: [readsBothCookies, { cookie: "'user=v2.ada'" }],
  rows: [{}, { migration: `${owner} DEFAULT 'nobody';` }],
  rollback: [{ known: rich.known }, rich],
};

test("each kind of incident is red in its own stage, or is a note, and reads as a report", async () => {
  const legs = await rehearse(incidents);
  expect(Object.fromEntries(Object.entries(legs).map(([name, leg]) => [name, [leg.outcome, ...leg.failed]]))).toEqual({
    renamed: ["failed", "migrated: api"],
    "not-valid": ["failed", "migrated: api"],
    prepared: ["failed", "migrated: GET /notes/1"],
    trigger: ["failed", "new: api"],
    format: ["failed", "mixed: api"],
    field: ["passed"],
    "field-strict": ["failed", "mixed: api"],
    route: ["passed"],
    cookie: ["failed", "mixed: api"],
    tab: ["failed", "tab"],
    lock: ["failed"],
    rows: ["failed", "migrated: the migration"],
    rollback: ["failed", "rollback: api"],
  });
  for (const part of [
    "while the migration has run and the old code still serves",
    'column "body" of relation "notes" does not exist',
    "fixtures/renamed/migrations/2.sql",
    "Add first, and drop in a later release",
  ]) {
    expect(legs.renamed.reason).toContain(part);
  }
  expect(legs.prepared.reason).toContain("cached plan must not change result type");
  expect(legs.rows.reason).toContain("contains null values");
  expect(legs.rollback.reason).toContain("Logged by server: Error: unknown kind rich");
  expect(legs.rollback.said).toContain('stage mixed did not run: "stages" leaves it out');
  expect(legs.field.said).toContain("a change of behaviour that old clients will meet");
  expect(legs.trigger.said).not.toContain("a change of behaviour");
  expect(legs.route.said).toContain("the old code answers 404 to /tags");
  expect(legs.lock.reason).toContain("with no timeout");
  expect(legs.renamed.reason).toContain("The base branch's code fails after this change's migration");
});

test("each safe twin is green, with a proof for every stage", async () => {
  const { tab, ...legs } = await rehearse({ ...twins, tab: [openTab, scripts("/b.js", "/a.js")] });
  expect(tab.outcome, tab.reason).toBe("passed");
  for (const [name, leg] of Object.entries(legs)) {
    expect([name, leg.outcome, leg.cases], leg.reason).toEqual([name, "passed", { passed: 5, failed: 0, skipped: 0 }]);
    expect(leg.said).toMatch(
      /stage mixed passed: the old code answered 5 requests and the new 5, and each answered after the other/,
    );
    expect(leg.said).not.toMatch(/old clients|404|flaky/);
  }
});

test("a suite that cannot rehearse a deploy is told why, and the deploy is not blamed", async () => {
  const worker = (query) => ({
    app: { processes: { worker: { start: "sh -e worker.sh", ready: { log: "working" } } } },
    files: { "worker.sh": `while :; do psql "$DATABASE_URL" -Xqc '${query}'; echo working; sleep 0.2; done` },
  });
  const legs = await rehearse({
    twice: [{ more: "ask /users -X POST" }, {}],
    resets: [{ more: `psql "$DATABASE_URL" -Xqc 'DROP TABLE users; CREATE TABLE users (name text)'` }, {}],
    own: [{ files: { "api.sh": "true" } }, {}],
    flaky: [
      {
        rollout: { stages: ["migrated"] },
        more: `psql "$DATABASE_URL" -Xqc 'SELECT title FROM notes' 2>&- && mkdir ${scratch()}/once && exit 1; true`,
      },
      { migration: title },
    ],
    worker: [worker("SELECT tag FROM notes"), { ...worker("SELECT 1"), migration: "ALTER TABLE notes DROP tag;" }],
  });
  const checked = (why) => ({
    outcome: "excused",
    said: expect.stringMatching(`only the migration was checked.*${why}`),
  });
  expect(legs).toMatchObject({
    twice: { outcome: "passed", said: expect.stringMatching(/stage new proved only a part.*cannot run twice/) },
    resets: checked("changes the schema itself .DROP TABLE users"),
    own: checked("sends the app no request"),
    flaky: { outcome: "passed", said: expect.stringContaining("failed in migrated and then passed") },
    worker: { outcome: "failed", failed: expect.arrayContaining([expect.stringMatching(/every process stays up$/)]) },
  });
  for (const name of ["twice", "resets", "own"]) expect(legs[name].reason).not.toContain("The deploy would break");
});

test("a runner's retries, a moved file, and a build or a suite that migrates hide no incident", async () => {
  const junit = (file, failed, others = "") => ({
    suite: {
      run: `sh -e api.sh || why='${failed}'
        echo "<testsuite><testcase classname='${file}' file='$PWD/${file}.sh' name='api'>$why</testcase>${others}</testsuite>" > $WORLDGATE_REPORT`,
    },
  });
  const steady = "<testcase name='steady'/>";
  const failure = "<failure>no</failure>";
  const inBuild = { build: "sh migrate.sh" };
  const legs = await rehearse({
    retried: [junit("a", "<flakyFailure/>"), incidents.renamed[1]],
    moved: [
      { ...junit("a", failure, steady), rollout: { stages: ["new"] } },
      { ...junit("b", failure, steady), ...incidents.trigger[1] },
    ],
    builds: [{ app: { ...inBuild, migrate: undefined } }, incidents.renamed[1]],
    both: [{ app: inBuild }, incidents.renamed[1]],
    pushes: [
      { files: { "api.sh": `psql "$DATABASE_URL" -Xqc 'ALTER TABLE notes ADD IF NOT EXISTS tag text'; ${get}/notes` } },
      { migration: "ALTER TABLE notes DROP tag;" },
    ],
  });
  expect(legs).toMatchObject({
    retried: { outcome: "failed", failed: ["migrated: api"] },
    moved: { outcome: "failed", failed: ["new: api"], suites: [{ failures: [{ file: "b.sh" }] }] },
    builds: { outcome: "failed", failed: ["migrated: api"] },
    both: { outcome: "failed", failed: ["migrated: api"] },
    pushes: {
      outcome: "passed",
      said: expect.stringMatching(/only the migration was checked.*changes the schema itself/),
    },
  });
});

test("an app that calls itself, a suite that calls a port, a skipped case and a new test's rows are no incidents", async () => {
  const report = (cases) => ({
    suite: { run: `sh -e api.sh && echo "<testsuite>${cases}</testsuite>" > $WORLDGATE_REPORT` },
  });
  const others = "<testcase name='a'/><testcase name='known'><failure/></testcase>";
  const rollout = { stages: ["new", "rollback"] };
  const noUsers = (then) => ({
    suite: {
      run: `sh -e api.sh; psql "$DATABASE_URL" -XAtc 'TABLE users' | grep ada && why='<failure/>'; ${then}
        echo "<testsuite><testcase name='a'/><testcase name='no users'>$why</testcase></testsuite>" > $WORLDGATE_REPORT`,
    },
  });
  const { shop, rows } = await rehearse({
    rows: [{ rollout, ...noUsers("") }, noUsers(`${get}/users || true`)],
    shop: [
      {
        rollout,
        app: { health: "/self", processes: { api: started } },
        routes: `if (path === "/self") return void response.writeHead((await fetch(process.env.WORLDGATE_URL + "/health")).status).end();`,
        more: "curl -sSf --noproxy '*' 127.0.0.1:$WORLDGATE_PORT_API/health",
        ...report(`${others}<testcase name='b'/>`),
      },
      report(`${others}<testcase name='b'><skipped/></testcase>`),
    ],
  });
  expect([shop.outcome, shop.cases.passed], shop.reason).toEqual(["passed", 5]);
  expect([rows.outcome, rows.said]).toEqual(["passed", expect.stringContaining('leaves out "no users"')]);
});

test("an incident that a retry would miss, as with parallel tests or two workers, is not taken for a flaky case", async () => {
  const who = (name) => ({ routes: `if (path === "/who") return "${name}";` });
  // As another test would, it writes between this one's write and read in some runs.
  const parallel = `who=$(${get}/who); id=$(${get}/notes -X POST)
    test $who = head || ${get}/notes -X POST
    test "$(${get}/notes/$id)" = fern`;
  // Only the first job that meets the new code goes to a worker that cannot read it. Both workers may see it.
  const job = '"$WORLDGATE_DATA/job"';
  const worker = `echo working; while :; do test -e ${job} && echo "Error: unknown job" && rm -f ${job}; sleep 0.05; done`;
  const legs = await rehearse({
    parallel: [
      { ...who("base"), files: { "api.sh": parallel } },
      { ...who("head"), ...incidents.format[1] },
    ],
    job: [
      {
        ...who("base"),
        rollout: { stages: ["mixed"] },
        app: { processes: { worker: { start: worker, ready: { log: "working" } } } },
        more: `test $(ask /who)$(ask /who) = basebase || ! mkdir ${scratch()}/once || { : > ${job}; while test -e ${job}; do sleep 0.05; done; ask /notes; false; }`,
      },
      who("head"),
    ],
  });
  expect(legs.parallel.failed).toEqual(["mixed: api"]);
  expect(legs.parallel.said).not.toContain("flaky");
  expect([legs.job.failed, legs.job.reason], legs.job.said).toEqual([
    ["mixed: api"],
    expect.stringContaining("Error: unknown job"),
  ]);
});

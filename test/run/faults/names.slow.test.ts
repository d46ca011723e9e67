import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtures, pool, server, started } from "../../support/apps.ts";
import { givenPostgres } from "../../support/postgres.ts";
import { cleanEnv, cli, junit, project, projectAt, reporting, scratch } from "../../support/project.ts";
import { watched } from "./watch.ts";

const names = [
  `a b'; DROP DATABASE "x"; --`,
  "$(touch pwned) `touch pwned` | & <b>",
  "line\nbreak",
  "--help",
  "名前 Ünï [x]*{y,z}:%41",
];

test("odd names stay names in SQL, in files and in the command that reruns a leg", async () => {
  const postgres = await givenPostgres();
  const role = `o'dd "ci"; --`;
  await postgres.query(`CREATE ROLE "${role.replaceAll('"', '""')}" LOGIN CREATEDB CREATEROLE PASSWORD 'long enough'`);
  const member = (name) => ({
    "e2e.json": {
      app: started,
      env: { NAME: name },
      suites: [
        {
          name: `../${name}`,
          run: `curl -sf --noproxy '*' $WORLDGATE_URL/use; printf %s "$NAME" | tee seen; ${reporting()}`,
          artifacts: ["seen"],
        },
      ],
    },
    "server.mjs": server(
      'if (path === "/use") await db.query("SELECT 2"); return "";',
      `${pool}\ndb.on("error", () => {}); await db.query("SELECT 1");`,
    ),
  });
  const plain = project({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
    ...fixtures(Object.fromEntries(names.map((name) => [name, member(name)]))),
  });
  const app = projectAt(`${plain.dir} it's: $(touch pwned) [é]*`);
  renameSync(plain.dir, app.dir);
  const env = {
    WORLDGATE_POSTGRES_URL: Object.assign(new URL(postgres.url), { username: role, password: "long enough" }).href,
    TMPDIR: join(scratch(), "t m'p $(touch pwned)"),
  };
  mkdirSync(env.TMPDIR);

  const { code, legs } = await app.run([], env);
  expect(
    Object.values(legs)
      .map(({ id, outcome, reason }) => [id, outcome, reason])
      .sort(),
  ).toEqual(names.map((name) => [`postgres/${name}`, "passed", ""]).sort());
  expect(code).toBe(0);
  expect(await postgres.leftovers()).toEqual([]);
  expect(Object.values(app.stored("artifacts/postgres/*/*/seen")).sort()).toEqual(names.toSorted());
  expect(Object.values(app.stored("logs/postgres/*/*output.log")).sort()).toEqual(names.toSorted());
  // GitHub refuses an artifact with any of these in a path.
  expect(Object.keys(app.stored()).join()).not.toMatch(/["*:<>?\\|\r\n]/);

  let stdout = "";
  for (const name of names) stdout += (await app.run([`--fixture=${name}`], { WORLDGATE_POSTGRES_URL: "none" })).stdout;
  const reruns = stdout.match(/worldgate run .*/g).map((line) => line.replace("run", "plan --json"));
  const script = `worldgate() { node "$CLI" "$@" | node -p 'JSON.parse(fs.readFileSync(0)).legs.map((l) => l.fixture) + "\\0"'; }`;
  const planned = execFileSync("bash", ["-c", [script, ...reruns].join("\n")], {
    cwd: app.dir,
    env: cleanEnv({ CLI: cli }),
  });
  expect(`${planned}`.split("\0\n").slice(0, -1).sort()).toEqual(names.toSorted());
  expect(execFileSync("find", [join(app.dir, ".."), env.TMPDIR, "-name", "pwned"], { encoding: "utf8" })).toBe("");
});

test("each artifact is kept under a name of its own, and what is no file is passed over", async () => {
  const kept = [...names, "back\\slash", "dir\nna\\me/a", ".hidden", "a", "a.partial", "a%20b", "a b", "鍵".repeat(80)];
  const odd =
    "find out ../../above -type f -exec touch {} +; mkfifo pipe; ln -s ../pipe out/pipe; ln -s nowhere out/dangling; mkdir out/d; ln -s . out/d/loop";
  const app = watched({
    ...fixtures({
      app: {
        "e2e.json": { suites: [{ run: `${odd}; ${reporting()}`, artifacts: ["out/**", "../../above"] }] },
        ...Object.fromEntries(kept.map((name) => [`out/${name}`, name])),
      },
    }),
    above: "above",
  });
  expect((await app.cli(["run"])).code).toBe(0);
  expect(Object.values(app.stored("artifacts/local/app.1/command/**")).sort()).toEqual([...kept, "above"].sort());
});

test("a failing report counts, whatever its directory is called", async () => {
  const app = project({
    "e2e.json": { suites: [{ run: "find out -name '*.xml' -exec touch {} +", report: "out/**/*.xml" }] },
    ...Object.fromEntries([...names, "back\\slash"].map((name) => [`out/${name}/a.xml`, junit({ [name]: "failed" })])),
  });
  expect((await app.run()).legs["local/app"].cases.failed).toBe(names.length + 1);
});

test.skipIf(process.getuid() === 0)("an artifact that cannot be read is noted, and decides nothing", async () => {
  const run = `touch a.png b.png; chmod 0 a.png; ${reporting()}`;
  const app = project({ "e2e.json": { suites: [{ run, artifacts: ["*.png"] }] } });
  const { code, summary } = await app.run();
  expect([code, Object.keys(app.stored("artifacts/**"))]).toEqual([0, ["artifacts/local/app.1/command/b.png"]]);
  expect(summary).toContain("was not kept: it could not be read");
});

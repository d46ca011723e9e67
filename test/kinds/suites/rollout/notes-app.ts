// A small notes app on PostgreSQL, in variants. Its suite is a shell script, since a rollout runs it many times.
import { fixtures, pool, server, started } from "../../../support/apps.ts";
import { project } from "../../../support/project.ts";

const migrate = `{
  echo 'CREATE TABLE IF NOT EXISTS schema_migrations (name text);'
  for file in migrations/*.sql; do
    printf '%s\\n' "SELECT count(*) = 0 AS pending FROM schema_migrations WHERE name = '$file' \\\\gset" '\\if :pending' \\
      "\\\\i $file" "INSERT INTO schema_migrations VALUES ('$file');" '\\endif'
  done
} | psql "$DATABASE_URL" -Xq -v ON_ERROR_STOP=1 -1 -f -`;

/** Each key is a piece of the server, the suite or the configuration. */
export function notes({
  insert = "INSERT INTO notes (body) VALUES ('fern')",
  select = "SELECT body FROM notes WHERE id = $1",
  show = "row.body",
  known = "['plain']",
  cookie = "'user=ada'",
  user = "cookie.replace('user=', '')",
  routes = "",
  migration = undefined,
  expected = "fern",
  more = "",
  suite = { run: "sh -e api.sh", report: "none" },
  rollout = {},
  rehearsal = { kind: "rollout", suite: "api", ...rollout },
  app = {},
  files = {},
} = {}) {
  return {
    "e2e.json": {
      app: { ...started, migrate: "sh migrate.sh", ...app },
      suites: [{ name: "api", ...suite }, rehearsal],
    },
    "migrate.sh": migrate,
    "migrations/1.sql": `CREATE TABLE notes (id serial, body text, tag text, kind text DEFAULT 'plain');
      CREATE TABLE users (name text UNIQUE);`,
    ...(migration && { "migrations/2.sql": migration }),
    "server.mjs": server(
      `const { method, headers: { cookie } } = request;
       ${routes}
       if (path === "/login") return response.setHeader("set-cookie", ${cookie}) && "";
       if (path === "/me") return ${user};
       if (path === "/users") return (await db.query("INSERT INTO users VALUES ('ada')")).rowCount;
       if (method === "POST") return (await db.query("${insert} RETURNING id")).rows[0].id;
       if (path === "/notes") {
         for (const { kind } of (await db.query("SELECT kind FROM notes")).rows)
           if (!${known}.includes(kind)) throw (console.error("Error: unknown kind", kind), new Error("unknown kind"));
         return "";
       }
       if (!path.startsWith("/notes/")) return void response.writeHead(404).end();
       const [row] = (await db.query({ name: "note", text: "${select}", values: [path.slice(7)] })).rows;
       return ${show};`,
      pool,
    ),
    "api.sh": `ask() { path=$1; shift; curl -sS --fail-with-body --noproxy '*' "$@" "$WORLDGATE_URL$path"; }
      id=$(ask /notes -X POST)
      ask /notes
      test "$(ask /notes/$id)" = '${expected}'
      cookie=$(ask /login -X POST -D - | tr -d '\\r' | sed -n 's/^set-cookie: //p')
      test "$(ask /me -b "$cookie")" = ada
      ${more}`,
    ...files,
  };
}

/** Commits each `[base, head]` pair of variants in turn, and runs only the rollouts. Gives each fixture's leg. */
export async function rehearse(changes) {
  const versions = (pick) =>
    fixtures(Object.fromEntries(Object.entries(changes).map(([name, pair]) => [name, notes(pick(pair))])));
  const made = project({
    "matrix.json": { worlds: [{ name: "local", enabled: false }, { name: "postgres" }] },
    ...versions(([base]) => base),
  });
  made.write(versions(([base, head]) => ({ ...base, ...head })));
  made.commit();
  await made.cli(["plan", "--jobs", "1"]);
  const { stdout, stderr } = await made.cli(["run", "--job", "redeploy-1", "--json"]);
  if (!stdout.includes('"legs"')) throw new Error(stderr);
  const legs = JSON.parse(stdout).legs.map((leg) => [
    leg.id.replace(/^postgres\/|~redeploy$/g, ""),
    {
      ...leg,
      said: leg.notes.map(({ text }) => text).join("\n"),
      // The findings of the migration check are whole sentences.
      failed: leg.suites[0]?.failures.map(({ name }) => name).filter((name) => !name.endsWith(".")),
    },
  ]);
  return Object.fromEntries(legs);
}

// What any project may have: a Procfile, SQL, a Makefile, and the runners of languages with no file here.
import { withoutComments } from "../sources/repository.ts";
import { type Ecosystem, type StepRole, when } from "./ecosystem.ts";

/** A command that loads a SQL file with the engine's own client, as one that loads it into the run's database. */
export function sqlLoad(command: string): { role: StepRole; run: string } | undefined {
  const [, client, file] = /^(psql|mysql|mariadb) .*(?:-f |--file[= ]|< ?)([\w./-]+\.sql)(?!\S)/.exec(command) ?? [];
  if (!file) return undefined;
  const run =
    client === "psql"
      ? `psql -v ON_ERROR_STOP=1 "$DATABASE_URL" -f ${file}`
      : `${client} -h "$MYSQL_HOST" -P "$MYSQL_PORT" -u "$MYSQL_USER" "$MYSQL_DATABASE" < ${file}`;
  return { role: /seed|fixture/.test(file) ? "seed" : "migrate", run };
}

export const common: Ecosystem = {
  programs: {
    migrate:
      /^(dbmate (up|migrate)|atlas (migrate|schema) apply|flyway .*migrate|sqlx migrate run|mix ecto\.migrate)\b/,
    check: /^(shellcheck|hadolint|pre-commit|codecov|coveralls|cargo (fmt|clippy))\b/,
  },
  runners: [
    { name: "cargo", called: /^cargo (nextest run|test)/, files: /\.rs$/ },
    { name: "mix", called: /^mix test/, files: /\.exs$/ },
    { name: "jvm", called: /^(mvnw?|gradlew?|sbt)( \S+)*? (test|verify|check)/, files: /\.(java|kt|scala)$/ },
    { name: "dotnet", called: /^dotnet test/, files: /\.cs$/ },
    { name: "deno", called: /^deno test/, files: /\.[jt]sx?$/ },
  ],
  guess(part) {
    const [procfile] = part.files("Procfile");
    const lines = [...part.repo.read(procfile ?? "").matchAll(/^([\w-]+):\s*(.+)/gm)];
    return [
      ...lines.map(([, name = "", start = ""]) =>
        when(
          procfile,
          name === "web" ? { start } : name === "release" ? { migrate: start } : { worker: { name, start } },
        ),
      ),
      ...part.files("**/*.{sql,py,rb,js,cjs,mjs,ts}").flatMap((file) => {
        const text = /extension/i.test(part.repo.read(file)) ? withoutComments(part.repo.read(file)) : "";
        const found = text.matchAll(
          /(?:create extension\s+(?:if not exists\s+)?|enable_extension )\\?["']?([\w-]+)(?![\w.-])/gi,
        );
        return [...found].map(([, name = ""]) => when(file, { extension: name.toLowerCase() }));
      }),
      when(part.depends("pgvector"), { extension: "vector" }),
    ];
  },
};

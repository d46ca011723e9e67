import { posix } from "node:path";
import { quote } from "../../../kinds/runners/words.ts";
import { search } from "../sources/repository.ts";
import { type Ecosystem, engineOf, when } from "./ecosystem.ts";

export const rails: Ecosystem = {
  packaging: {
    manifests: "Gemfile",
    dependencies: (file, { repo }) =>
      [...repo.read(file).matchAll(/(?:^|;)\s*gem\W+([\w-]+)/gm)].map(([, name = ""]) => name),
  },
  programs: {
    provided: /^(gem (install|update)|bundle config|(rails|rake) db:(create|drop)$)/,
    install: /^bundle( install\b|$)/,
    check: /^(rubocop|standardrb|brakeman|bundler?-audit|erb_?lint)\b/,
    seed: /^(rails|rake) db:(seed|fixtures:load)$/,
    migrate: /^(rails|rake) db:/,
    build: /^(rails|rake) (assets:precompile|\w+:build|test:prepare$)/,
    serve: /^(rails s(erver)?|puma)\b/,
  },
  runners: [
    { name: "rspec", called: /^rspec(?= |$)/, files: /_spec\.rb$/ },
    {
      name: "rails",
      // The same call may prepare the database first.
      called: /^(rails|rake)( db:\S+)* test(:system|:all)?(?= |$)/,
      files: /_test\.rb$/,
      picks:
        ({ run }, named) =>
        (file) =>
          named ||
          /test:all/.test(run) ||
          / test test:system/.test(run) ||
          /test:system/.test(run) === file.includes("test/system/"),
    },
  ],
  // `db:prepare` would add seeds that the tests may not expect, and write the schema's file.
  migrating(command) {
    const rails = command.replace(/ db:.*/s, "");
    const script = `if ${rails} db:migrate:status >/dev/null 2>&1; then SCHEMA=$(mktemp) ${rails} db:migrate; else ${command}; fi`;
    return `sh -c ${quote(script)}`;
  },
  guess(part) {
    const from = part.depends("rails", "railties");
    const rails = part.repo.has(posix.join(part.dir, "bin/rails")) ? "bin/rails" : "bundle exec rails";
    // The file is a template, and no YAML until Ruby has run it.
    const adapter = search(part, "config/database.yml*", /\badapter:\s*(\w+)/);
    const hasSchema = part.files("db/{schema.rb,structure.sql}").length > 0;
    return [
      when(part.files("Gemfile")[0], { install: { run: "bundle install", dir: part.dir } }),
      when(part.depends("rspec", "rspec-rails"), { test: "bundle exec rspec" }),
      when(from, {
        test: `${rails} test`,
        migrate: `${rails} ${hasSchema ? "db:prepare" : "db:migrate"}`,
        start: `${rails} server`,
        // Spring would run the command in a process that has the developer's own variables.
        env: { RAILS_ENV: "test", DISABLE_SPRING: "1" },
        reads: { DATABASE_URL: engineOf(adapter?.text) === "sqlite" ? "sqlite3:test.sqlite3" : "" },
      }),
      when(adapter, { engine: engineOf(adapter?.text) }),
      when(from && part.depends("pg"), { engine: "postgres" }),
      when(from && part.depends("redis", "sidekiq"), { redis: true }),
    ];
  },
};

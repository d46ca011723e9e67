// Node's database drivers and migration tools.
import { posix } from "node:path";
import { quote } from "../../../kinds/runners/words.ts";
import { search } from "../sources/repository.ts";
import { type Ecosystem, engineOf, when } from "./ecosystem.ts";
import { SCRIPT, script, withBins } from "./node.ts";

const MIGRATIONS =
  "migrate:deploy db:migrate:deploy db:deploy migrate:latest migrate:up migration:run db:migrate migrate";

export const nodeData: Ecosystem = {
  programs: {
    generate: /^(prisma generate|graphql-codegen|svelte-kit sync|react-router typegen)\b/,
    seed: /^(prisma (db seed|migrate reset)|knex .*seed:run|sequelize\S* db:seed|(node|tsx|ts-node|bun) .*seed)/,
    migrate:
      /^(prisma (migrate|db push)|drizzle-kit (migrate|push)|knex .*migrate:|sequelize\S* db:migrate|node-pg-migrate|(node|tsx|ts-node|bun|typeorm\S*) .*migrat)/,
  },
  // `migrate dev` asks questions, and writes new migrations into the checkout.
  localise: (_, command) => command.replace(/\bprisma migrate dev\b.*/, "prisma migrate deploy"),
  guess(part) {
    const [schema] = part.files("**/schema.prisma");
    const [drizzle] = part.files(`drizzle.config.${SCRIPT}`);
    const [knexfile] = part.files(`**/knexfile.${SCRIPT}`);
    const knexPath = posix.relative(part.dir, knexfile ?? part.dir);
    const hasJournal = part.files("**/meta/_journal.json").length > 0;
    const scripts = part.manifest?.scripts ?? {};
    // `prisma migrate dev` asks questions and writes new migrations. `drizzle-kit migrate` fails when there are none.
    const canMigrate = (name: string): boolean =>
      !/migrate dev/.test(scripts[name] ?? "") && (hasJournal || !/drizzle-kit migrate/.test(scripts[name] ?? ""));
    const dialect =
      search(part, "**/*.prisma", /provider\s*=\s*"(?!prisma)(postgres|mysql|mongodb|sqlite)/) ??
      search(part, `**/{drizzle.config,knexfile}.${SCRIPT}`, /\b(?:dialect|client):\s*["']([\w-]+)/);
    const tool = (sign: string | false | undefined, command: string) =>
      when(sign, { migrate: withBins(part, command) });
    const seeds = search(part, `{package.json,prisma.config.${SCRIPT}}`, /"prisma"\s*:\s*\{[^}]*"seed"|\bseed:\s/);
    return [
      when(dialect, { engine: engineOf(dialect?.text) }),
      when(
        dialect?.text === "sqlite" &&
          schema &&
          /DATABASE_URL/.test(part.files("**/{*.prisma,prisma.config.*}").map(part.repo.read).join()) &&
          schema,
        { reads: { DATABASE_URL: "file:app.db" } },
      ),
      when(part.depends("pg", "postgres", "pg-promise", "slonik", "@prisma/adapter-pg"), { engine: "postgres" }),
      when(part.depends("mysql", "mysql2", "mariadb"), { engine: "mysql" }),
      when(part.depends("mongodb", "mongoose"), { engine: "mongodb" }),
      when(part.depends("better-sqlite3", "sqlite3"), { engine: "sqlite" }),
      when(part.depends("redis", "ioredis", "bull", "bullmq", "iovalkey"), { redis: true }),
      when(![scripts.postinstall, scripts.prepare].join().includes("prisma generate") && schema, {
        generate: withBins(part, "prisma generate"),
      }),
      script(part, "migrate", ...MIGRATIONS.split(" ").filter(canMigrate)),
      tool(part.files("**/migrations/migration_lock.toml")[0], "prisma migrate deploy"),
      tool(schema, "prisma db push"),
      tool(drizzle, hasJournal ? "drizzle-kit migrate" : "drizzle-kit push --force"),
      tool(knexfile, `knex migrate:latest${knexPath.includes("/") ? ` --knexfile ${quote(knexPath)}` : ""}`),
      tool(part.files("**/migrations/*").length > 0 && part.depends("sequelize-cli"), "sequelize-cli db:migrate"),
      script(part, "seed", "db:seed", "seed", "seed:run"),
      when(seeds, { seed: withBins(part, "prisma db seed") }),
    ];
  },
};

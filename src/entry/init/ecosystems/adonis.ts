import { search } from "../sources/repository.ts";
import { type Ecosystem, engineOf, when } from "./ecosystem.ts";

export const adonis: Ecosystem = {
  programs: {
    provided: /^node ace(\.js)? generate:key/,
    migrate: /^node ace(\.js)? migration:/,
    seed: /^node ace(\.js)? db:seed/,
    build: /^node ace(\.js)? build/,
    serve: /^node ace(\.js)? serve/,
  },
  // Its tests start the app themselves, on PORT.
  runners: [{ name: "japa", called: /^node ace(\.js)? test(?= |$)/, files: /\.spec\.[jt]s$/ }],
  guess(part) {
    const from = part.depends("@adonisjs/core");
    const client = search(part, "config/database.ts", /\bclient:\s*["']([\w-]+)/);
    return [
      when(from, {
        start: "node ace serve",
        test: "node ace test",
        env: { HOST: "127.0.0.1" },
        reads: { APP_KEY: "" },
      }),
      when(from && client, { engine: engineOf(client?.text) }),
      when(part.files("config/database.ts").length > 0 && part.depends("@adonisjs/lucid"), {
        migrate: "node ace migration:run --force",
      }),
      when(part.depends("@adonisjs/redis"), { redis: true }),
    ];
  },
};

import { posix } from "node:path";
import { quote } from "../../../kinds/runners/words.ts";
import { search } from "../sources/repository.ts";
import { flagValues } from "../sources/shell.ts";
import { type Ecosystem, when } from "./ecosystem.ts";

export const go: Ecosystem = {
  packaging: {
    manifests: "go.mod",
    dependencies: (file, { repo }) =>
      [...repo.read(file).matchAll(/^(?:require )?\s*(\S+?)(?:\/v\d+)? v\S+$/gm)].map(([, name = ""]) => name),
  },
  programs: {
    provided: /^go (version|env|mod|get)\b/,
    install: /^go install \S+@/,
    check: /^(go vet|gofmt|golangci-lint|staticcheck|govulncheck|go tool cover)\b/,
    migrate: /^((goose|migrate|tern) .*\b(up|migrate)|go run .*(migrat|goose))/,
    generate: /^(go generate|sqlc generate|templ generate)\b/,
    build: /^go build\b/,
  },
  runners: [
    {
      name: "go",
      called: /^(go test|gotestsum)(?= |$)/,
      files: /_test\.go$/,
      picks({ part, dir, args, run }) {
        const tags = flagValues(args, /^--?tags$/).flatMap((list) => list.split(/[, ]/));
        const named = args.filter((arg) => /^\.|\.\.\.$|^\$\(/.test(arg));
        const packages = named.length ? named : [run.includes("gotestsum") ? "./..." : "."];
        return (file) => {
          const [, tag] = /^\/\/go:build (?!linux|unix|cgo|go1)(\w+)$/m.exec(part.repo.read(file)) ?? [];
          const holds = (name: string): boolean =>
            name.includes("...")
              ? !name.startsWith(".") || `/${file}`.startsWith(posix.join("/", dir, name.slice(0, -3)))
              : posix.join(dir, name, ".") === posix.dirname(file);
          return (!tag || tags.includes(tag)) && packages.some(holds);
        };
      },
    },
  ],
  guess(part) {
    const [from] = part.files("go.mod");
    const main = from && search(part, "{,cmd/*/}main.go", /^package main/m);
    const [first] = part.files("**/migrations/*.sql");
    const folder = quote(posix.relative(part.dir, posix.dirname(first ?? "")));
    const tool = (module: string, command: string) => when(first && part.depends(module), { migrate: command });
    return [
      when(from, { test: "go test ./..." }),
      main ? when(main, { start: `go run ./${posix.relative(part.dir, posix.dirname(main.file))}` }) : undefined,
      when(part.depends("github.com/lib/pq", "github.com/jackc/pgx", "gorm.io/driver/postgres"), {
        engine: "postgres",
      }),
      when(part.depends("github.com/go-sql-driver/mysql", "gorm.io/driver/mysql"), { engine: "mysql" }),
      when(part.depends("go.mongodb.org/mongo-driver"), { engine: "mongodb" }),
      when(part.depends("github.com/redis/go-redis"), { redis: true }),
      tool(
        "github.com/pressly/goose",
        `go run github.com/pressly/goose/v3/cmd/goose@latest -dir ${folder} postgres "$DATABASE_URL" up`,
      ),
      tool(
        "github.com/golang-migrate/migrate",
        `go run -tags postgres github.com/golang-migrate/migrate/v4/cmd/migrate@latest -path ${folder} -database "$DATABASE_URL" up`,
      ),
    ];
  },
};

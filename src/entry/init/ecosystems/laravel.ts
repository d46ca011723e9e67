import { posix } from "node:path";
import * as z from "zod";
import { readConfig } from "../../../host/input/config-file.ts";
import { type RepoPart, search } from "../sources/repository.ts";
import { flagValues } from "../sources/shell.ts";
import { type Ecosystem, engineOf, when } from "./ecosystem.ts";

const packages = z.record(z.string(), z.unknown()).catch({});
const manifest = z.object({ require: packages, "require-dev": packages }).partial().catch({});

const configOf = (part: RepoPart): string =>
  part.repo.read(part.files("phpunit*.{xml,dist}")[0] ?? "").replace(/<!--.*?-->/gs, "");

function testVariables(part: RepoPart): Record<string, string> {
  const all = [...configOf(part).matchAll(/<env\s+name="(\w+)"\s+value="([^"&]*)"/g)];
  return Object.fromEntries(all.map(([, name, value]) => [name, value]));
}

export const laravel: Ecosystem = {
  packaging: {
    manifests: "composer.json",
    dependencies: (file, { repo }) =>
      Object.values(manifest.parse(readConfig(repo.root, file).value)).flatMap(Object.keys),
  },
  programs: {
    // These write to the developer's .env, or fix the values of one run in a file.
    provided: /^(artisan (key:generate|config:cache|optimize)|composer (config|validate|self-update)|-r)\b/,
    install: /^composer (install|update)\b/,
    check: /^(pint|phpstan|psalm|phpcs|php-cs-fixer|rector)\b/,
    migrate: /^artisan migrate\b/,
    seed: /^artisan db:seed\b/,
    serve: /^artisan serve\b/,
  },
  listens: [[/^artisan serve\b/, "--host=127.0.0.1 --port=$PORT --no-reload"]],
  runners: [
    {
      name: "phpunit",
      called: /^(phpunit|pest|paratest|artisan test)(?= |$)/,
      files: /\.php$/,
      picks({ part, args }, named) {
        const wanted = flagValues(args, /^--testsuite$/).flatMap((names) => names.split(","));
        const paths = [...configOf(part).matchAll(/<testsuite\s+name="([^"]*)"(.*?)<\/testsuite>/gs)]
          .filter(([, name = ""]) => !wanted.length || wanted.includes(name))
          .flatMap(([, , body = ""]) => [...body.matchAll(/<(?:directory|file)[^>]*>([^<*]*)/g)])
          .map(([, path = ""]) => posix.join(part.dir, path));
        return (file) => named || !paths.length || paths.some((path) => file.startsWith(path));
      },
      keys: ({ part }) => ({ defaults: testVariables(part) }),
    },
  ],
  // A matrix names each version's own program.
  localise: (_, command) => command.replace(/^php[\d.]+ /, "php "),
  migrating: (command) => (command.includes("--seed") ? undefined : command.replace(/:(fresh|refresh)\b/, "")),
  guess(part) {
    const [artisan] = part.files("artisan");
    const engine = testVariables(part).DB_CONNECTION;
    const usual = search(part, "config/database.php", /env\('DB_CONNECTION',\s*'(\w+)'/);
    return [
      when(part.files("composer.json")[0], { install: { run: "composer install --no-interaction", dir: part.dir } }),
      when(part.depends("pestphp/pest"), { test: "php vendor/bin/pest" }),
      when(part.depends("phpunit/phpunit"), { test: "php vendor/bin/phpunit" }),
      when(artisan, {
        migrate: "php artisan migrate --force",
        start: "php artisan serve",
        // The cipher takes a key of exactly 32 characters.
        env: { APP_KEY: "only-for-tests-and-never-for-use" },
      }),
      when(engine && part.files("phpunit*")[0], { env: { DB_CONNECTION: engine ?? "" } }),
      when(usual, { engine: engineOf(usual?.text) }),
    ];
  },
};

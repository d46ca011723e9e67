import { posix } from "node:path";
import { search } from "../sources/repository.ts";
import { type Ecosystem, engineOf, when } from "./ecosystem.ts";

const SETTINGS = "**/{settings.py,settings/*.py}";

export const django: Ecosystem = {
  programs: {
    check: /^manage\.py (check|makemigrations)\b/,
    migrate: /^manage\.py migrate\b/,
    seed: /^manage\.py loaddata\b/,
    build: /^manage\.py (collectstatic|compilemessages|compress)\b/,
    serve: /^manage\.py runserver\b/,
  },
  listens: [[/^manage\.py runserver\b/, "--noreload 127.0.0.1:$PORT"]],
  runners: [
    {
      name: "django",
      called: /^(manage\.py|django-admin|django) test(?= |$)/,
      files: /(^|\/)test[^/]*\.py$/,
    },
  ],
  // It asks before it replaces the files of an earlier run, and nobody can answer.
  localise: (_, command) => command.replace(/manage\.py collectstatic(?!.*--no-?input)/, "$& --noinput"),
  guess(part) {
    const [from] = part.files("{,*/}manage.py");
    if (!from) return [];
    const manage = `python ${posix.relative(part.dir, from)}`;
    const engine = search(part, SETTINGS, /["']ENGINE["']:.*db\.backends\.(\w+)/);
    const reads = part.depends("dj-database-url", "django-environ");
    return [
      when(from, { migrate: `${manage} migrate --noinput`, start: `${manage} runserver` }),
      when(!part.depends("pytest-django") && from, { test: `${manage} test --noinput` }),
      when(!reads && engine, { engine: engineOf(engine?.text) }),
      when(reads, { reads: { DATABASE_URL: "" } }),
      when(search(part, SETTINGS, /^SECURE_SSL_REDIRECT = True/m), { https: true }),
    ];
  },
};
